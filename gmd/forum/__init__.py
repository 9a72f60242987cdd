"""Reads and writes a forum. It knows nothing of Mafia or the database."""
