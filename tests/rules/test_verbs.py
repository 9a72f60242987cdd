"""Verbs, the spelling of orders, and the names of events."""

import pytest

from gmd.record.codec import dump_deed, dump_events, load_deed, load_events
from gmd.rules.custom.events import Acted
from gmd.rules.events import ALL, HOST, Event, Tallied, event
from gmd.rules.held_night import LeftClan, Pardoned
from gmd.rules.orders import Order
from gmd.rules.verbs import Takes


@pytest.mark.parametrize(
    ("order", "spelt"),
    [
        (Order("swap", "Ann", second="Bob", takes=Takes.PAIR), "swap Ann and Bob"),
        (Order("redirect", "Ann", second="Bob", takes=Takes.FROM_TO), "redirect Ann to Bob"),
        (Order("leave", "Ann", takes=Takes.NOTHING), "leave"),
        (Order("leave", takes=Takes.NOTHING), "leave nobody"),
        (Order("medkit", "Ann"), "medkit"),
    ],
)
def test_an_order_is_spelt_as_its_verb_takes_it_even_once_stored(order, spelt):
    assert str(order) == str(load_deed(dump_deed(order))) == spelt


def test_two_events_cannot_share_a_name():
    with pytest.raises(TypeError, match="already has an event named Died"):
        event(type("Died", (Event,), {}))


@pytest.mark.parametrize(
    ("ruling", "audience", "as_cast"), [("N13", ALL, True), ("N13", HOST, False), ("C23", ALL, False)]
)
def test_an_open_vote_stored_without_its_mark_gets_it(ruling, audience, as_cast):
    [stored] = dump_events([Tallied((), (), (), ruling=ruling, audience=audience)])
    del stored["as_cast"]
    assert load_events([stored])[0].as_cast is as_cast


@pytest.mark.parametrize(
    ("told", "flag"),
    [
        (Pardoned("Кот", by_host=True, ruling="H2"), "by_host"),
        (Pardoned("Кот", ruling="U14"), "by_host"),
        (LeftClan("Кот", "red", by_host=True, ruling="H4"), "by_host"),
        (LeftClan("Кот", "red", ruling="U17"), "by_host"),
        (Acted("Кот", "hunter", ("Лев",), ordered=False, triggered_kill=True, ruling="U8"), "triggered_kill"),
        (Acted("Кот", "hunter", ("Лев",), ordered=False, ruling="U12"), "triggered_kill"),
    ],
)
def test_an_event_stored_without_a_later_flag_gets_it_from_its_ruling(told, flag):
    [stored] = dump_events([told])
    del stored[flag]
    assert load_events([stored]) == (told,)
