"""The old forms of functions whose parameters have changed. Only the table of moved names refers to them."""
