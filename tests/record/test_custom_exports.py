"""A game of defined roles verifies from its export alone."""

import json

import pytest

from gmd.base.errors import UsageError
from gmd.record.export import export
from gmd.record.verify import verify
from gmd.rules.catalog import build_ruleset
from gmd.rules.custom import library
from tests.record.histories import bot_history

OWN = {"doctor": {"side": "town", "abilities": [{"verb": "brew", "does": "protect", "chance": 0.5}]}}
HISTORY = bot_history(build_ruleset("custom", {}, OWN))
MATRIX = build_ruleset("custom", {"setup": "matrix6"})


def test_it_needs_neither_the_config_nor_todays_library(monkeypatch):
    monkeypatch.delattr(library, "role_tables")
    monkeypatch.delattr(library, "setup_tables")
    resaved = json.dumps(json.loads(export(HISTORY)), sort_keys=True)
    result = verify(resaved, HISTORY.deal.seal)
    assert (result.ok, result.nights) == (True, len(HISTORY.days))
    assert '"brew"' in json.dumps(json.loads(resaved)["days"])


def test_a_changed_definition_breaks_the_seal():
    file = json.loads(export(HISTORY))
    file["deal"]["roles"]["doctor"]["abilities"][0]["chance"] = 1
    assert "The deal does not match the seal in the file." in verify(json.dumps(file)).faults


@pytest.mark.parametrize("seed", "abc")
def test_a_drawn_cast_verifies(seed):
    assert verify(export(bot_history(MATRIX, seed, seats=9))).ok


def test_a_cast_that_the_seed_did_not_draw_is_a_fault_even_if_it_was_sealed(monkeypatch):
    honest = MATRIX.drawn_cast(9, "seed")
    rigged = next(cast for cast in MATRIX.possible_casts(9) if cast != honest)
    monkeypatch.setattr(MATRIX, "drawn_cast", lambda seats, seed: rigged)
    [fault] = verify(export(bot_history(MATRIX, seats=9))).faults
    assert fault.startswith('The seed gives the set-up "matrix6" another cast')


def test_a_file_with_countless_possible_casts_is_refused_at_once():
    file = json.loads(export(bot_history(MATRIX, seats=9)))
    file["deal"]["setups"]["matrix6"]["draws"] *= 50
    with pytest.raises(UsageError, match="1 to 100 possible casts"):
        verify(json.dumps(file))
