"""Who takes part: the roster, sign-up, and what passes between games."""
