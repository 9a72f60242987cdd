"""The marks that frame every letter we send.

Some clients quote a letter without marking the quote. The frame lets the reader find our own words in a
reply all the same, so that an example or an old order in them is never taken for the player's.
"""

OPENING = "◆ gmd"
CLOSING = "◇ gmd"
