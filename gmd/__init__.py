"""A game master for forum Mafia, played by email."""

from gmd import moved

moved.install()
