"""The club file: members, the results of finished games, ratings, and what passes from game to game."""
