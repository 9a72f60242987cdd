"""A game as a record: its sealed deal, its moves and its nights, as JSON and back. Pure."""
