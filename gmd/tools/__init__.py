"""What `gmd check` and `gmd read` do. Neither changes a game."""
