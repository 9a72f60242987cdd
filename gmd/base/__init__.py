"""Small pieces that every layer may use, and that know nothing of the game."""
