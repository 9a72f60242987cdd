"""Letters that the server lists but will not send."""

import pytest

from gmd.mail.account import Trouble
from gmd.mail.imap import LetterWithheldError
from gmd.mail.mailbox import UNDATED, Mailbox
from gmd.reading.letter import read_letter
from tests.mail.helpers import NOW, fails, letter
from tests.support.providers import Yandex
from tests.support.withholding import Withheld


@pytest.fixture
def provider(clock):
    with Yandex(clock) as running:
        yield running


@pytest.fixture
def poll(provider, keep):
    """The letters that one poll brings, and the places of those that it waits for."""
    mailbox, cursors = keep(Mailbox(provider.account())), {}

    def poll(give_up=()):
        letters = []
        try:
            for batch in mailbox.fetch(cursors, give_up):
                cursors[batch.folder] = batch.cursor
                letters += batch.letters
        except LetterWithheldError as error:
            assert (error.folder, error.validity, error.uid) == error.letters[0]
            return letters, error.letters
        return letters, ()

    return poll


def subjects(letters):
    return [read_letter(one.raw).subject for one in letters]


@pytest.mark.parametrize(
    ("way", "arrived", "sender"),
    [
        (Withheld.NO, NOW, "lutik@example.org"),
        (Withheld.EMPTY, NOW, "lutik@example.org"),
        (Withheld.UNLISTED, UNDATED, ""),
        (Withheld.SILENT, UNDATED, ""),
    ],
)
def test_it_stops_only_its_own_folder_and_only_until_it_is_given_up(provider, poll, way, arrived, sender):
    provider.deliver(letter(1))
    provider.deliver(letter(2), withheld=way)
    provider.deliver(letter(3))
    provider.deliver(letter(4), folder="Spam")
    letters, awaited = poll()
    assert (subjects(letters), [(folder, uid) for folder, _, uid in awaited]) == (
        ["1", "4"],
        [("INBOX", 102)],
    )
    assert poll() == ([], awaited)
    (lost, third), still = poll(awaited)
    assert (lost.withheld, lost.whole, lost.arrived) == (True, False, arrived)
    assert (read_letter(lost.raw).sender, read_letter(lost.raw).text) == (sender, "")
    assert (subjects([third]), third.withheld, still) == (["3"], False, ())
    assert poll() == ([], ())


@pytest.mark.parametrize("way", Withheld)
def test_a_run_of_them_is_named_in_one_poll(provider, poll, way):
    for number in range(30):
        provider.deliver(letter(number), folder="Spam" if number % 2 else "INBOX", withheld=way)
    provider.deliver(letter(30), folder="Spam")
    letters, awaited = poll()
    assert (letters, len(awaited)) == ([], 30)
    letters, awaited = poll(awaited)
    assert ([one.withheld for one in letters], awaited) == ([True] * 30 + [False], ())


def test_one_that_comes_at_the_last_try_is_an_ordinary_letter(provider, poll):
    provider.deliver(letter(1), folder="Spam", withheld=Withheld.NO)
    _, awaited = poll()
    provider.release()
    [came], _ = poll(awaited)
    assert (came.withheld, read_letter(came.raw).text) == (False, "Линч: Борис")


def test_a_server_that_sends_nothing_is_an_outage_and_nothing_is_given_up(provider, poll):
    provider.deliver(letter(1))
    provider.deliver(letter(2), withheld=Withheld.NO)
    _, awaited = poll()
    provider.release()
    provider.refuse_fetches()
    with fails(Trouble.SERVER, "could not be FETCHed"):
        poll(awaited)
    provider.refuse_fetches(False)
    assert subjects(poll()[0]) == ["2"]
