"""Material for the letter tests: awkward names, a sample of every phrase, and the events of many games."""

from dataclasses import fields
from datetime import UTC, date, datetime
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from types import SimpleNamespace as Like
from typing import get_args

from jinja2.runtime import Macro

from gmd.bots.game import play
from gmd.letters import views
from gmd.letters.game_info import GameInfo
from gmd.letters.renderer import PHRASEBOOKS, Note, renderer_for
from gmd.moderator.cycle.deadlines import ClockView
from gmd.moderator.outbound.summary import LetterLine, OrderLine
from gmd.moderator.public_status import Status
from gmd.moderator.violations_vote import Count
from gmd.record.moves import Move
from gmd.rules import acts
from gmd.rules.catalog import RULESET_NAMES, ruleset_named
from gmd.rules.custom.state import Step
from gmd.rules.deal import cast_for
from gmd.rules.events import Warned
from gmd.rules.lots import Lots
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason, Refusal
from gmd.rules.ruleset import Outcome
from gmd.setup import Setup
from tests.letters.phrases.rulings import settled_night

LANGUAGES = ("ru", "en")
RULESETS = {name: ruleset_named(name) for name in RULESET_NAMES}
EDITIONS = [(ruleset, language) for ruleset in RULESETS for language in LANGUAGES]
NOON = datetime(2027, 2, 1, 9, tzinfo=UTC)  # in Moscow

# Nicks that read as an order, a command, a channel or markup.
NICKS = ("Kill Bill", "Стол", "Bill", "Pause", "Анна-Мария", "Анна", "<b>R&D</b>", "Всем", "[i]*Don*")
GAME_NAME = "Mafia: <i>lynch</i> Bill"
HOSTILE = "Линч: Анна\nlynch Bill\nда\nklan: x\nclan: hello\npause\n1: yes, 2\n◇ gmd\nvote Bill"

BOOKS = {
    f"{path.stem}.j2": import_module(f"tests.letters.phrases.{path.stem}")
    for path in Path(__file__).parent.glob("phrases/[a-z]*.py")
}
NO_BOOK = Like(FACTS={}, VARIANTS={})


def renderer(ruleset, language, overrides=None):
    glossary = Setup(RULESETS[ruleset], language).glossary
    game_info = GameInfo(
        GAME_NAME, ruleset, language, "mafia", "mafia@example.org", "Europe/Moscow", True, glossary
    )
    return renderer_for(game_info, overrides)


def phrases(renderer):
    """Every macro of the phrasebooks, by name."""
    books = (renderer.macros(book).items() for book in PHRASEBOOKS)
    return {name: macro for book in books for name, macro in book if isinstance(macro, Macro)}


def option_values(ruleset):
    declared = fields(ruleset.options({}))
    values = {f.name: get_args(f.type) or ((False, True) if f.type is bool else (0, 2)) for f in declared}
    if ruleset.name == "custom":
        del values["setup"]  # the first report shows the cast itself
        values["resolution"] = ("natural", [Step.KILL, Step.BLOCK], list(Step))
    return values


def full_table(ruleset, rules=None, *, detective=False):
    """The first morning of a game with every role and bonus."""
    cards = [*map(ruleset.card, reversed(ruleset.definitions))] or cast_for(ruleset, 32, (), ())
    if detective and "detective" in ruleset.roles:
        cards = [ruleset.card("detective") if card.role == "commissar" else card for card in cards]
    nicks = [*NICKS, *(f"Player{n}" for n in range(len(cards) - len(NICKS)))]
    items = dict.fromkeys(nicks[::4], ruleset.bonuses)
    return ruleset.start(dict(zip(nicks, cards, strict=True)), ruleset.options(rules or {}), items)


@cache
def happenings(name):
    """Pairs of an event and the players at that time, from bot games under all sorts of options."""
    ruleset, rng, found = RULESETS[name], Random(name), []
    for number in range(3 if ruleset.definitions else 8):
        rules = {key: rng.choice(values) for key, values in option_values(ruleset).items()}
        days = list(play(ruleset, full_table(ruleset, rules, detective=number % 2), f"game {number}"))
        found += [(event, day.dusk.players) for day in days for event in (*day.events, *day.night.events)]
        found += _by_the_host(ruleset, days[0].dusk)
    if "voting" in option_values(ruleset):
        table = full_table(ruleset, {"voting": "forum"})
        spoilt = acts.CountVotes((acts.ThreadVote(NICKS[2], None, acts.Fault.EDITED),), acts.Source.LIST)
        shown = ruleset.shown_votes(ruleset.intervene(table, spoilt).table, final=True)
        found += [(event, table.players) for event in shown]
    table = full_table(ruleset)
    for jester in (player.nick for player in table.living if player.role == "jester"):
        dusk = ruleset.submit(table, jester, Order(ruleset.vote, jester)).table
        found += [(event, table.players) for event in ruleset.night(dusk, Lots("jest", 1)).events]
    return found


def _by_the_host(ruleset, table):
    """What bots never cause: the host's acts, and two days on which nobody writes."""
    nick = next(filed.order.target for filed in table.orders if filed.order.target)
    events = list(settled_night(ruleset, table))
    for act in (
        acts.Warn(nick),
        *(acts.Grant(nick, item) for item in ruleset.bonuses),
        *(acts.Penalise((nick,), loss) for loss in acts.Loss),
        acts.CountPosts(dict.fromkeys(NICKS, 1)),
        acts.Remove(nick),
    ):
        if isinstance(outcome := ruleset.intervene(table, act), Outcome):
            table, events = outcome.table, [*events, *outcome.events]
    for day in range(3):
        if table.winners is None:
            night = ruleset.night(table, Lots("silence", day))
            table, events = night.table, [*events, *night.events]
    return [(event, table.players) for event in events]


def notes(name, renderer):
    """Every phrase in all its variants, once with its flags and lists set and once without."""
    for code, macro in phrases(renderer).items():
        book = next((BOOKS[file] for file in BOOKS if code in renderer.macros(file)), NO_BOOK)
        for full in (True, False):
            facts = _facts(name, full) | book.FACTS
            for variant in (_variants(facts) | book.VARIANTS).get(code, [{}]):
                given = facts | variant
                yield Note(code, **{argument: given[argument] for argument in macro.arguments})


def _each(argument, values):
    return [{argument: value} for value in (values.split() if isinstance(values, str) else values)]


def _variants(facts):
    channels = "clan table host note"
    refusals = (
        "too_long too_many not_playing no_clan holds_an_order no_notes still_alive no_table_talk night dead"
    )
    return {
        "refused": _each("refusal", map(Refusal, Reason)),
        "over_limit": _each("limit", "size nesting orders"),
        "name_unfit": _each("flaw", "empty too_long reserved"),
        "message_taken": _each("channel", channels),
        "message_refused": _each("reason", refusals),
        "wrong_phase": _each("phase", "signup day night over"),
        "wrong_standing": _each("standing", "invited seated reserve"),
        "bonus_promised": _each("item", "vest pistol medkit"),
        "command": _each("name", "help confirm tell add-address"),
        "usage": _each("name", "tell deadline"),
        "letters": _each("lines", [facts["letter_lines"]]),
        "letter_lines": _each("lines", [facts["letter_lines"]]),
        "orders_of_the_day": _each("lines", [facts["order_lines"]]),
        "day_off": _each("day", [date(2027, 3, 8)]),
        "day_is_past": _each("day", [date(2027, 3, 8)]),
        "already_off": _each("day", [date(2027, 3, 8)]),
        "rerun": _each("new", [facts["events"]]),
    }


@cache
def _facts(name, full):
    """A value for every name that a phrase gives an argument."""
    ruleset = RULESETS[name]
    table = full_table(ruleset)
    nick = NICKS[0] if full else NICKS[1]
    order, events = Order(ruleset.vote, "Bill"), [Warned(nick, 1, ruling="§7")]
    town = views.town_view(table, {nick: "Линч Анна"})
    counted = Note("counted", order=order)
    unsent = Like(address="a@example.org", kind="role", created_at=NOON, error="550 no")
    fates = ["counted", "answered", "no_order", "late", "held", "refused", "broken", "automatic", "stranger"]

    def same(names, value):
        return dict.fromkeys(names.split(), value)

    def some(*items):
        return list(items) if full else []

    return {
        **same("count number day place taken seats limit sent lapsed code", 21 if full else 2),
        **same("nick other reserve name words", nick),
        **same("address old new sender", "bill@example.org"),
        **same("text line reason error cause", HOSTILE),
        **same("arrived deadline at moment", NOON),
        **same("proven in_time new_key open from_letter for_next happened by_mail rerun replaced", full),
        **same("roles_revealed over ends_game past", full),
        **same("candidates silent", some(*NICKS[:3])),
        **same("lines unread unclear", some(*HOSTILE.split("\n"))),
        **same("guess orders standing", some(order, Order("kill", nick))),
        **same("events gone to_all", some(*events)),
        **same("notes parts", some(counted)),
        **same("deferred failed", some(unsent)),
        **same("persona penalty", "Анна" if full else ""),
        **same("nicks others", NICKS[:3] if full else NICKS[1:2]),
        **same("note learned", counted),
        "order": order,
        "refusal": Refusal(Reason.NOT_IN_RULES),
        "why": "no reason",
        "key": "gmd-abcdefghijklmnop",
        "what": "nick" if full else "persona",
        "channel": "clan",
        "side": "mafia" if full else None,
        "loss": "votes" if full else "orders",
        "kind": "role" if full else "",
        "least": 5 if full else 0,
        "role": "commissar",
        "options": {"commissar_note": full},
        "numbers": [1, 2],
        "seat": views.seat_view(ruleset, table, nick),
        "town": town,
        "table": table,
        "cast": table.players,
        "clock": ClockView(1, NOON, open=full, paused=False),
        "status": Status("day" if full else "signup", 1, NOON, town.citizens, seats=40, reserve=int(full)),
        "people": dict.fromkeys(table.players, unsent),
        "waiting": some(Like(nick=nick, persona="Bill", standing="reserve", address="bill@example.org")),
        "posts": [Like(nick=nick, at=NOON, text=HOSTILE)],
        "incidents": [Like(text=HOSTILE, penalties=["ban Bill", "warn Bill"])],
        "counts": [Count(HOSTILE, [nick], [], [("ban Bill", [nick])])],
        "kinds": {"role": 2},
        "resumes_at": NOON if full else None,
        "acts": some(Like(at=NOON, by_mail=True, command="announce", words=HOSTILE, result="done")),
        "told": {nick: events},
        "letter_lines": some(*(LetterLine(1, NOON, nick, fate, True, HOSTILE) for fate in fates)),
        "order_lines": {nick: [OrderLine(Move(NOON, order, nick, letter=1), full, suspect=full)]},
    }
