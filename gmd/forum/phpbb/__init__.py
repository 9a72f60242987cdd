"""phpBB 3.3, through the pages that a member sees. It goes by status and markup, so any language will do."""

from gmd.base.clock import Clock
from gmd.forum.board import Account, Board, Wait


def connect(account: Account, clock: Clock, wait: Wait) -> Board:
    from gmd.forum.phpbb.board import PhpbbBoard  # reading saved pages does without httpx

    return PhpbbBoard(account, clock, wait)
