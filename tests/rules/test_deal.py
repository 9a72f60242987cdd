from collections import Counter
from itertools import permutations

import pytest

from gmd.rules.deal import cast_for, deal
from gmd.rules.lots import Lots, PinError
from gmd.rules.options import RulesError
from gmd.rules.table import Card
from tests.rules.tables import CLASSIC, NO_PM

CHI_SQUARE_999 = {4: 18.47, 23: 49.73}  # by degrees of freedom


def cards(ruleset, text):
    return [ruleset.card(card) for card in text.split(",") if card]


def assert_uniform(draws, outcomes):
    counts = Counter(draws)
    due = counts.total() / len(outcomes)
    assert sum((counts[outcome] - due) ** 2 / due for outcome in outcomes) < CHI_SQUARE_999[len(outcomes) - 1]


def clans(*roles):
    return ",".join(f"{role} {clan}" for clan in ("red", "black") for role in roles)


FULL = ("don", "killer", "bodyguard", "thug")


@pytest.mark.parametrize(
    ("ruleset", "seats", "roles"),
    [
        (CLASSIC, 5, "don red"),
        (CLASSIC, 11, "don red,killer red,bodyguard red"),
        (CLASSIC, 12, clans("don", "killer")),
        (CLASSIC, 15, clans("don", "killer", "bodyguard")),
        (CLASSIC, 16, clans("don", "killer", "bodyguard") + ",escort,maniac"),
        (CLASSIC, 24, clans(*FULL) + ",escort,maniac"),
        (CLASSIC, 29, clans(*FULL, "artist") + ",escort,escort,maniac"),
        (CLASSIC, 33, clans(*FULL, "artist", "artist") + ",escort,escort,maniac,seducer"),
        (NO_PM, 7, "mafioso"),
        (NO_PM, 8, "boss,mafioso"),
        (NO_PM, 10, "boss,mafioso,cop"),
        (NO_PM, 15, "boss,mafioso,mafioso,cop,maniac"),
        (NO_PM, 16, "boss,killer,mafioso,mafioso,cop,maniac"),
        (NO_PM, 17, "boss,killer,mafioso,mafioso,cop,maniac,necromancer"),
    ],
)
def test_default_cast(ruleset, seats, roles):
    due = cards(ruleset, roles + ",commissar,doctor")
    due += [Card("civilian")] * (seats - len(due))
    assert Counter(cast_for(ruleset, seats, [], [])) == Counter(due)


@pytest.mark.parametrize(
    ("ruleset", "seats", "listed", "pins", "message"),
    [
        (CLASSIC, 4, "", "", "needs 5 players"),
        (CLASSIC, 2, "don red,doctor,escort", "", "lists 3 roles for 2"),
        (CLASSIC, 9, "doctor", "", "one member of the mafia"),
        (CLASSIC, 9, "", "seducer", 'no free "seducer"'),
    ],
)
def test_limits(ruleset, seats, listed, pins, message):
    with pytest.raises(RulesError, match=message):
        cast_for(ruleset, seats, cards(ruleset, listed), cards(ruleset, pins))


def test_a_table_pinned_in_full_is_dealt_as_given():
    pins = cards(NO_PM, "boss,maniac,doctor")
    assert cast_for(NO_PM, 3, [], pins) == pins


@pytest.mark.parametrize(
    ("ruleset", "seats", "listed", "doubts"),
    [
        (CLASSIC, 9, "don red,don black,escort,escort", ""),
        (CLASSIC, 9, "don red,doctor,doctor", "doubled_roles"),
        (CLASSIC, 9, "don red,escort,escort,escort", "doubled_roles"),
        (CLASSIC, 9, "don red,don black,don blue", "more_than_two_clans"),
        (NO_PM, 7, "boss,mafioso", "mafia_over_a_quarter"),
        (NO_PM, 14, "boss,boss,maniac", "doubled_roles maniac_at_small_table"),
        (NO_PM, 9, "boss,commissar,detective", "commissar_with_detective"),
        (NO_PM, 16, "mafioso,detective,necromancer", "necromancer_at_small_table detective_without_boss"),
    ],
)
def test_unwise_casts_are_only_doubted(ruleset, seats, listed, doubts):
    assert ruleset.cast_doubts(cast_for(ruleset, seats, cards(ruleset, listed), [])) == doubts.split()


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"lynch_ties": "all"}, 'did you mean "lynch_tie"'),
        ({"lynch_tie": "both"}, '"nobody" or "all" or "lot"'),
        ({"extra_strike": "true"}, "without quotes"),
        ({"posts_per_day": True}, "a whole number"),
    ],
)
def test_bad_options(rules, message):
    with pytest.raises(RulesError, match=message):
        NO_PM.options(rules)


def test_some_defaults_follow_other_settings():
    assert (NO_PM.options({}).strict_nicks, NO_PM.options({}).posts_per_day) == (False, 0)
    assert NO_PM.options({"voting": "open"}).strict_nicks
    assert not NO_PM.options({"voting": "open", "strict_nicks": False}).strict_nicks
    assert NO_PM.options({}, table_talk=True).posts_per_day == 5


def test_the_deal_is_uniform_around_a_pin():
    free = cards(CLASSIC, "don red,doctor,escort,civilian")
    pin = {"E": Card("maniac")}
    deals = (tuple(deal("ABCDE", [*free, pin["E"]], pin, str(seed)).values()) for seed in range(4800))
    assert_uniform(deals, [(*order, pin["E"]) for order in permutations(free)])


def test_the_deal_ignores_the_order_of_seats_and_cards():
    cast = cast_for(CLASSIC, 6, [], [])
    assert deal("ABCDEF", cast, {}, "s") == deal("FEDCBA", cast[::-1], {}, "s")


def test_lots_are_uniform_over_seeds_and_over_days():
    nicks = tuple("ABCDE")
    assert_uniform((Lots(str(seed), 1).choose("hunter", nicks) for seed in range(5000)), nicks)
    assert_uniform((Lots("seed", day).choose("hunter", nicks) for day in range(5000)), nicks)


def test_known_lots():
    """Worked out with sha256sum. Exported games depend on these never changing."""
    nicks = ("Ann", "Bob", "Cat", "Лютик")
    assert Lots("seed", 0).shuffle("deal", nicks) == ("Ann", "Bob", "Cat", "Лютик")
    assert Lots("seed", 3).shuffle("hunter", nicks) == ("Cat", "Ann", "Bob", "Лютик")


def test_a_pin_must_be_in_the_draw():
    lots = Lots("seed", 0, {"lynch": "Bob"})
    assert lots.choose("lynch", ("Ann", "Bob")) == "Bob"
    with pytest.raises(PinError, match="among Ann, Cat"):
        lots.choose("lynch", ("Ann", "Cat"))
