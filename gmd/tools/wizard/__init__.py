"""`gmd init` in a terminal: asks, checks, and writes a short config."""
