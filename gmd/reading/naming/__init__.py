"""Spelling, declension, and which player a piece of text names."""
