"""From a stored letter to its effect on the game."""
