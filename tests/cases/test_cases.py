import json
import subprocess
import sys
from pathlib import Path

import pytest

from gmd.base.errors import UsageError
from gmd.cases import play, read_cases, read_cast
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason, Refusal

FOLDER = Path(__file__).parent
FILES = sorted([*FOLDER.glob("classic*.toml"), *FOLDER.glob("no-pm*.toml"), *FOLDER.glob("custom*.toml")])
CASES = [pytest.param(case, id=f"{path.stem}: {case.name}") for path in FILES for case in read_cases(path)]

CAST = """
[players]
Don = "don red"
Ann = "civilian"
Bob = "civilian"
"""
CASE = CAST + '[[case]]\nname = "what if"\n'
DAY = CASE + "[[case.day]]\n"


@pytest.fixture
def judge(tmp_path):
    def judge(text, seed="0"):
        path = tmp_path / "dispute.toml"
        path.write_text(text, encoding="utf-8")
        return play(read_cases(path)[0], seed)

    return judge


@pytest.mark.parametrize("case", CASES)
def test_rule_case(case):
    played = play(case, "0")
    assert played.differences() == []
    assert [line for day in played.days for line, refusal in day.refused if refusal is None] == []


def test_summary_is_the_json_line(judge):
    played = judge(DAY + 'orders = ["Don: kill Ann", "Don: check Bob", "Bob: heal Ann"]')
    assert json.loads(json.dumps(played.summary())) == {
        "name": "what if",
        "days": [
            {
                "refused": ["Bob: heal Ann"],
                "deaths": {"Ann": ["clan_kill"]},
                "checks": {"Don": "peaceful"},
                "revived": [],
                "winners": None,
            }
        ],
    }


def test_a_day_keeps_what_was_accepted_and_why_the_rest_was_not(judge):
    (day,) = judge(DAY + 'orders = ["Don: kill Ann", "Don: kill Don", "Ann: good morning"]').days
    assert day.accepted == (("Don", Order("kill", "Ann")),)
    assert day.refused == (("Don: kill Don", Refusal(Reason.TARGET_SELF, "C4")), ("Ann: good morning", None))


def test_differences_name_the_day_and_both_values(judge):
    played = judge(DAY + 'orders = ["Don: kill Ann"]\nexpect.winners = []')
    assert played.differences() == [
        'day 0: deaths: expected {}, got {"Ann": ["clan_kill"]}',
        "day 0: winners: expected [], got null",
    ]


def test_an_unpinned_lot_follows_the_seed(judge):
    text = DAY + 'orders = ["Ann: hunt Bob", "Bob: hunt Ann"]'
    assert {nick for seed in "0123456" for nick in judge(text, seed).days[0].verdict.deaths} == {"Ann", "Bob"}


def test_russian_nicks_and_personas_are_declined(judge):
    played = judge("""
        players = { "Кот" = "don red", "Маша" = "civilian", "Лютик" = "civilian" }
        personas = { "Лютик" = "Федор Сумкин" }
        [[case]]
        day = [{ orders = ["Кот: убиваю Машу", "Кот: проверяю Сумкина"] }]
    """)
    assert played.days[0].accepted == (("Кот", Order("kill", "Маша")), ("Кот", Order("check", "Лютик")))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('ruleset = "clasic"' + DAY, 'ruleset: "clasic" is no ruleset; did you mean "classic"?'),
        ("cases = 1" + DAY, 'cases: no such key; did you mean "case"?'),
        (CAST, "case: write at least one [[case]] section"),
        (CAST + "[case]\nname = 'x'", "with double brackets"),
        ("[[case]]\n[[case.day]]", "players: name the players"),
        (DAY.replace("don red", "don"), 'players.Don: "don" needs a clan'),
        (DAY.replace('"don red"', "1"), "players.Don: must be text in quotes"),
        (CASE, 'case "what if": day: write at least one [[case.day]]'),
        (CASE + "rules = { lynch_ty = 'all' }", 'case "what if": rules.lynch_ty: no such option'),
        (CASE + "rules = 3", "rules: must be a table"),
        (CASE + "items = { Anne = ['vest'] }", 'items.Anne: no such player; did you mean "Ann"?'),
        (CASE + "items = { Ann = ['tank'] }", 'items: Ann: "tank" is no bonus'),
        (DAY + "order = []", 'case "what if", day 0: order: no such key; did you mean "orders"?'),
        (DAY + "orders = 'Don: kill Ann'", "orders: must be a list"),
        (DAY + "orders = [1]", "orders: must be text in quotes"),
        (DAY + "orders = ['kill Ann']", '"kill Ann" has no sender'),
        (DAY + "orders = ['Dom: kill Ann']", 'is no player; did you mean "Don"?'),
        (DAY + "expect.death = {}", 'expect.death: no such key; did you mean "deaths"?'),
        (DAY + "expect.deaths = { Ann = 'lynch' }", "expect.deaths.Ann: must be a list"),
        (DAY + "silent = ['Rob']", 'silent: "Rob" is no player'),
        (DAY + "draws = { hunt = 'Ann' }", 'draws.hunt: no such lot; did you mean "hunter"?'),
        (DAY + "draws = { hunter = 'Ann' }", "day 0: draws.hunter: pinned on Ann, but this lot is not drawn"),
        (DAY + "orders = ['Bob: hunt Don']\ndraws = { hunter = 'Ann' }", "but the draw is among Bob"),
        (DAY + "others_vote = 'Don'\n[[case.day]]", "day 1: the game ended the night before"),
        (DAY + "others_vote = 'Ann'\n[[case.day]]\nothers_vote = 'Ann'", "nobody may vote for Ann"),
    ],
)
def test_a_mistake_is_named_with_its_place(judge, text, message):
    with pytest.raises(UsageError, match=r"dispute\.toml") as raised:
        judge(text)
    assert message in str(raised.value)


def test_a_cast_ignores_other_keys(tmp_path):
    path = tmp_path / "cast.toml"
    path.write_text("lines = [1]" + CAST + '[personas]\nAnn = "Frodo"')
    cast = read_cast(path)
    assert (cast.ruleset.name, cast.personas) == ("classic", {"Ann": "Frodo"})
    assert list(cast.table.players) == ["Don", "Ann", "Bob"]


def test_latin_cases_load_neither_the_database_nor_the_dictionary():
    script = (
        "import pathlib, sys; from gmd.cases import play, read_cases;"
        "play(read_cases(pathlib.Path(sys.argv[1]))[0], '0');"
        "print({'sqlmodel', 'pymorphy3'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", script, FILES[0]], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "set()"
