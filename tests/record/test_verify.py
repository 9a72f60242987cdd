import json
from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest

from gmd.base.errors import GmdError, UsageError
from gmd.record.codec import load
from gmd.record.deal import Deal
from gmd.record.export import export
from gmd.record.history import Intervention, PlayedDay, Remark
from gmd.record.moves import Move, replay
from gmd.record.verify import verify
from gmd.rules.acts import CloseVoting, CountPosts, Excuse, Grant, Loss, Penalise, Remove, Warn
from gmd.rules.orders import Order
from gmd.rules.ruleset import ENGINE_VERSION
from gmd.rules.table import Card
from tests.record.histories import START, bot_history
from tests.rules.tables import CLASSIC, NO_PM

HISTORY = bot_history(CLASSIC)
TEXT, SEAL = export(HISTORY), HISTORY.deal.seal


@pytest.fixture
def file():
    return json.loads(TEXT)


def verified(file, seal=SEAL):
    return verify(json.dumps(file), seal)


def spare_the_victims(file):
    day = file["days"][0]
    day["moves"] = [move for move in day["moves"] if move["deed"]["verb"] != "kill"]
    day["dusk"]["orders"] = [filed for filed in day["dusk"]["orders"] if filed["slot"] != "kill"]


def rig_a_lot(file):
    events = (event for day in file["days"] for event in day["night"]["events"])
    drawn = next(event for event in events if len(event.get("candidates", ())) > 1)
    drawn["chosen"] = [next(nick for nick in drawn["candidates"] if [nick] != drawn["chosen"])]


def swap_two_roles(file):
    first, *rest = file["deal"]["hands"]
    other = next(hand for hand in rest if hand["card"] != first["card"])
    first["card"], other["card"] = other["card"], first["card"]


def claim_another_engine(file):
    for day in file["days"]:
        day["night"]["engine"] = ENGINE_VERSION + 1


@pytest.mark.parametrize("ruleset", [CLASSIC, NO_PM], ids=lambda ruleset: ruleset.name)
@pytest.mark.parametrize("seed", "abcd")
def test_an_honest_game_verifies(ruleset, seed):
    history = bot_history(ruleset, seed)
    result = verify(export(history), history.deal.seal)
    assert (result.ok, result.seal, result.nights) == (True, history.deal.seal, len(history.days))
    assert result.lots == export(history).count('"Drawn"')
    assert result.caveats == result.interventions == result.pinned == result.other_engine == ()


def test_the_seal_follows_the_documented_recipe(file):
    text = json.dumps(file["deal"], sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    assert sha256(text.encode()).hexdigest() == file["seal"]


def test_the_layout_of_the_file_and_of_the_players_seal_do_not_matter(file):
    assert verify("\N{BYTE ORDER MARK}" + json.dumps(file, sort_keys=True), f" {SEAL.upper()}\n").ok


def test_the_file_holds_no_letter_and_no_clan_talk():
    text = export(replace(HISTORY, clan_talk=(Remark(0, START, "red", "P1", "between us"),)))
    assert "987654321" not in text and "between us" not in text


def test_a_running_game_is_not_exported():
    with pytest.raises(GmdError, match="not over"):
        export(replace(HISTORY, over=False))


def test_pins_are_named():
    result = verify(export(bot_history(CLASSIC, pins={"P3": Card("doctor")})))
    assert (result.ok, result.pinned) == (True, ("P3",))
    assert "against the file alone" in result.caveats[0]


@pytest.mark.parametrize(
    ("forge", "fault"),
    [
        (swap_two_roles, "does not match the seal in the file"),
        (rig_a_lot, "falls on"),
        (spare_the_victims, "Day 0: the night's orders lead to another table"),
        (lambda file: file["days"][1]["moves"].pop(), "Day 1: the day's moves lead to another table"),
        (lambda file: file["days"].pop(1), "Day 2: day 1 should stand here"),
        (lambda file: file["days"][-1]["night"]["morning"].update(winners=None), "(winners)"),
        (lambda file: file["deal"]["options"].update(lynch_tie="all"), "does not match the seal"),
    ],
)
def test_a_forgery_fails(file, forge, fault):
    forge(file)
    result = verified(file)
    assert not result.ok
    assert fault in " ".join(result.faults)


def test_a_resealed_deal_still_has_to_follow_from_the_seed(file):
    swap_two_roles(file)
    file["seal"] = load(Deal, file["deal"]).seal
    assert verified(file, None).faults[0].startswith("The seed deals")


def test_another_honest_game_fails_against_the_players_own_seal():
    result = verify(export(bot_history(CLASSIC, "other")), SEAL)
    assert result.faults == ("The deal does not match the seal that you gave.",)


def test_another_engine_that_agrees_is_only_reported(file):
    claim_another_engine(file)
    result = verified(file)
    assert (result.ok, result.other_engine) == (True, tuple(day.number for day in HISTORY.days))


def test_another_engine_that_differs_is_neither_a_fault_nor_verified(file):
    claim_another_engine(file)
    spare_the_victims(file)
    result = verified(file)
    assert (result.ok, result.faults, result.unverified) == (False, (), (0,))
    assert result.nights == len(HISTORY.days) - 1
    assert result.caveats[0].startswith("Day 0 is NOT verified")


@pytest.mark.parametrize(
    "forge",
    [rig_a_lot, lambda file: file["days"][0]["night"]["morning"]["players"]["P1"].update(role="seducer")],
)
def test_another_engine_excuses_neither_a_lot_nor_a_role(file, forge):
    claim_another_engine(file)
    forge(file)
    assert verified(file).faults


def test_a_last_day_without_a_night_goes_by_the_engine_of_the_file(file):
    file["days"][-1].update(night=None, moves=[])
    assert verified(file).faults
    file["engine"] += 1
    result = verified(file)
    assert (result.ok, result.faults, result.unverified) == (False, (), (HISTORY.days[-1].number,))


def test_the_hosts_hand_is_listed_in_a_game_he_stopped():
    first = HISTORY.days[0]
    first = replace(first, night=replace(first.night, runs=2))
    ann, bob, *_ = (player.nick for player in first.night.morning.living)
    moves = (
        Move(START, Order("lynch", bob), ann, by_host=True),
        Move(START, Grant(ann, "vest"), by_host=True),
        Move(START, Remove(bob), by_host=True),
    )
    dusk = replay(CLASSIC, first.night.morning, moves)
    days = (first, PlayedDay(1, START, moves, dusk.events, dusk.table, None, ""))
    given = ((1, "remove", bob), (1, "stop", ""), (None, "start", ""), (0, "undo", ""))
    commands = tuple(Intervention(START, *command) for command in given)
    result = verify(export(replace(HISTORY, days=days, interventions=commands)), SEAL)
    assert result.ok and "ends without a result" in result.caveats[0]
    assert result.interventions == (
        'Before the game: the host gave the command "start".',
        "Day 0: the night was resolved 2 times before it was published.",
        "Day 0: the night was published, then undone by the host; that night is not in this file.",
        f'Day 1: the host entered "lynch {bob}" for {ann}.',
        f"Day 1: the host gave {ann} a vest.",
        f"Day 1: the host removed {bob}.",
        'Day 1: the host gave the command "stop".',
    )


@pytest.mark.parametrize(
    ("act", "line"),
    [
        (Warn("P1", automatic=True), "the program warned P1"),
        (Penalise(("P1", "P2"), Loss.VOTES), "the host took the day's votes from P1, P2"),
        (CloseVoting(), "the host closed the open vote"),
        (CountPosts({"P1": 3}, by_host=True), "the host counted posts: P1 3"),
        (Excuse("P1"), "the host excused P1 for too few posts"),
    ],
)
def test_every_act_has_its_sentence(act, line):
    day = replace(HISTORY.days[0], moves=(Move(START, act),))
    assert verify(export(replace(HISTORY, days=(day,)))).interventions == (f"Day 0: {line}.",)


@pytest.mark.parametrize(
    "text", ["", "[]", "{}", '{"format": 1}', '{"format": 2}', "[" * 100_000, TEXT[:-99]], ids=range(7)
)
def test_what_is_no_game_is_a_usage_error(text):
    with pytest.raises(UsageError):
        verify(text)


def test_a_damaged_file_never_ends_in_a_traceback():
    rng, outcomes = Random(0), set()
    short = export(replace(HISTORY, days=HISTORY.days[:2]))
    for _ in range(300):
        node = file = json.loads(short)
        if rng.random() < 0.5:
            claim_another_engine(file)
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not node[key] or not isinstance(node[key], dict | list) or rng.random() < 0.1:
                break
            node = node[key]
        node[key] = rng.choice([None, -1, "", "Nemo", "\ud800", [], {}, [[]], {"type": 1}])
        try:
            outcomes.add(verified(file).ok)
        except UsageError:
            outcomes.add("refused")
    assert {False, "refused"} <= outcomes
