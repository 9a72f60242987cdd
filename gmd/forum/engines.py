"""The engines by name. Each is a module of `gmd.forum` whose `connect` makes a `Board`."""

import time
from importlib import import_module

from gmd.base.clock import Clock, system_clock
from gmd.base.language import tr
from gmd.forum.board import Account, Board, Wait

ENGINES = ("phpbb",)


def board_for(engine: str, account: Account, clock: Clock = system_clock, wait: Wait = time.sleep) -> Board:
    """Makes no request. The engine is imported only now, since most games have no forum."""
    if engine not in ENGINES:
        raise ValueError(tr("there is no forum engine {engine!r}", engine=engine))
    board: Board = import_module(f"gmd.forum.{engine}").connect(account, clock, wait)
    return board
