from datetime import UTC, datetime

import pytest

from gmd.base.clock import ManualClock
from gmd.demo.phpbb import StandInForum
from gmd.forum.errors import ForumError
from gmd.forum.phpbb.board import PhpbbBoard
from gmd.forum.web import Caps


@pytest.fixture
def clock():
    return ManualClock(datetime(2026, 3, 2, 12, tzinfo=UTC))


@pytest.fixture
def forum(clock):
    with StandInForum(clock) as forum:
        forum.join("gmd", "пароль & 1", moderator=True)
        for name in ("Маша", "Кот", "Лев"):
            forum.join(name, "secret")
        yield forum


@pytest.fixture
def connect(forum, clock):
    """Makes a board that remembers nothing, as after a restart."""
    boards = []

    def make(name="gmd", **caps):
        account = forum.account(forum.members[name])
        boards.append(PhpbbBoard(account, clock, lambda s: clock.advance(seconds=s), Caps(**caps)))
        return boards[-1]

    yield make
    for board in boards:
        board.close()


@pytest.fixture
def board(connect):
    return connect()


@pytest.fixture
def thread(forum):
    return forum.open_thread("Лев", "Голосование", "Начали")


@pytest.fixture
def fails():
    """`fails(Trouble.X, call, *arguments)` gives the error's text."""

    def check(trouble, call, *arguments, **named):
        with pytest.raises(ForumError) as caught:
            call(*arguments, **named)
        assert caught.value.trouble is trouble, caught.value
        return str(caught.value)

    return check
