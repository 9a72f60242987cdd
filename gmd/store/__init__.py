"""One SQLite file a game: its tables, its migrations and its transactions."""
