import gc
import logging
import os
from contextlib import ExitStack
from functools import partial
from itertools import count

import pytest
from hypothesis import settings

from gmd.base.clock import ManualClock
from gmd.demo.phpbb import StandInForum
from tests.support import phrases, shortcuts
from tests.support.club import Club, moscow
from tests.support.forum import ForumGame

os.environ["GMD_LANG"] = "en"  # whatever the developer's locale
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The modules and the collected tests live to the end, so the garbage collector need not visit them."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True, scope="session")
def one_dictionary():
    with pytest.MonkeyPatch.context() as patch:
        shortcuts.keep_the_dictionary(patch)
        yield


@pytest.fixture(autouse=True)
def phrases_of_one_test():
    yield
    phrases.forget()


@pytest.fixture
def new_club(tmp_path, caplog, request):
    """Sets games up without starting them. A logged error fails any test not marked `logs_errors`."""
    clubs, numbers = [], count()

    def make(*players, **settings):
        clubs.append(Club(tmp_path / f"game{next(numbers)}", *players, **settings))
        return clubs[-1]

    with shortcuts.taken():
        yield make
        for club in reversed(clubs):
            club.close()
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("setup") + caplog.get_records("call")
        assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture
def on(new_club):
    """Sets a game up on a provider, without starting it."""
    with ExitStack() as stack:

        def make(provider, *players, **settings):
            clock = ManualClock(moscow(1))
            servers = stack.enter_context(provider(clock))
            return new_club(*players, servers=servers, clock=clock, **settings)

        yield make


@pytest.fixture
def play(new_club):
    """Starts games, each with its first poll done."""

    def start(*players, **settings):
        club = new_club(*players, **settings).start()
        club.tick()
        return club

    return start


@pytest.fixture
def club(play):
    """A classic game of eight, at noon on day 0."""
    return play()


@pytest.fixture
def on_phpbb(new_club):
    """Sets games up on a stand-in forum, without starting them."""
    with ExitStack() as boards:
        yield partial(ForumGame, new_club, lambda clock: boards.enter_context(StandInForum(clock)))
