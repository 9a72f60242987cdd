"""A module a phrasebook: `FACTS` has a value for its own arguments, `VARIANTS` the further values to try."""
