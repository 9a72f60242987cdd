import re

import pytest

from gmd.config import load_config
from gmd.rules.deal import cast_for
from gmd.tools.cast_notes import cast_notes, draw_rate


@pytest.fixture
def set_up(new_club):
    def load(**settings):
        config = load_config(new_club({}, start="full", seats=10, **settings).path)
        return config, cast_for(config.ruleset, config.seats, config.cast, [])

    return load


def test_what_the_rules_advise_against_is_named(set_up):
    notes = cast_notes(*set_up(roles=["don red", "don black", "don blue", "doctor", "doctor"]))
    assert [text for text, _ in notes] == [
        'cast: 2 players are "doctor", where the rules have 1',
        "cast: more than two clans",
    ]
    assert list(cast_notes(*set_up())) == []


def test_the_draw_rate_is_that_of_the_hosts_own_rules(set_up):
    text, hint = draw_rate(*set_up())
    assert 10 < int(re.search(r"(\d+)% of 200", text)[1]) < 50
    assert "last_duel" in hint
    text, hint = draw_rate(*set_up(rules={"last_duel": "town"}))
    assert (text.startswith("draws: 0%"), hint) == (True, "")
