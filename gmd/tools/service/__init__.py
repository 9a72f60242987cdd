"""`gmd service`: has the system keep a game's daemon running, as the host's own user."""

from gmd.base.language import translatable

SLEEP_NOTICE = translatable(
    "While this computer is asleep or off, nothing is lost: letters wait in the mailbox, and count by when "
    "they arrived. But nobody gets an answer, and the night is late: it is resolved when the computer is "
    "back."
)
