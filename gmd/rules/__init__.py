"""The games. Pure: no I/O, clock, wording or global randomness."""
