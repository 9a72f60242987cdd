"""A game master for forum Mafia, played by email."""
