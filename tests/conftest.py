import logging
from itertools import count

import pytest
from hypothesis import settings

from tests.support import phrases
from tests.support.club import Club

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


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

    yield make
    for club in reversed(clubs):
        club.close()
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("setup") + caplog.get_records("call")
        assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []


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
