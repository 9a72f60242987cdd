import pytest

from tests.club.helpers import CLUB, FIVE, town_wins


@pytest.fixture
def running(play):
    return play(FIVE, club=CLUB)


@pytest.fixture
def finished(running):
    town_wins(running)
    return running


@pytest.fixture
def between(finished):
    """The second game's sign-up."""
    assert finished.cli("next", "Весна")[0] == "done"
    return finished
