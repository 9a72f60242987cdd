"""A raw letter's headers and MIME parts, and whether a person or a machine sent it."""
