"""The chronicle: what it tells after the game, and what it keeps back during it."""

from dataclasses import replace
from functools import cache
from html.parser import HTMLParser

import pytest

from gmd.commands import COMMANDS
from gmd.letters import views
from gmd.letters.chronicle import write_chronicle
from gmd.letters.chronicle_view import Life, annals
from gmd.letters.game_info import GameInfo
from gmd.letters.renderer import renderer_for
from gmd.record.history import Intervention, Remark
from gmd.rules.events import ALL, Died, Revived, Tallied
from gmd.rules.table import Side
from gmd.setup import Setup
from tests.letters.specimens import RULESETS
from tests.record import histories
from tests.record.histories import START, bot_history

HOSTILE = '"><script>alert(1)</script><hr><img src=x>'
every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)
every_language = pytest.mark.parametrize("language", ["ru", "en"])


class Page(HTMLParser):
    def __init__(self, history, language="ru"):
        super().__init__()
        self.tags, self.text = [], ""
        ruleset = RULESETS[history.deal.ruleset]
        game = GameInfo(history.name, ruleset.name, language, glossary=Setup(ruleset, language).glossary)
        self.html = write_chronicle(renderer_for(game), history)
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def count(self, name):
        return sum(tag == name for tag, _ in self.tags)


@cache
def finished(ruleset):
    return replace(
        bot_history(RULESETS[ruleset], "secret-seed"),
        interventions=(Intervention(START, 1, "grant", "Подопечный"),),
        clan_talk=(Remark(1, START, "red", "P1", "шёпотом"),),
    )


def running(history, nights=2):
    """The game in the middle of the day after these nights."""
    return replace(
        history, days=(*history.days[:nights], replace(history.days[nights], night=None)), over=False
    )


def with_night_events(history, index, *events):
    days = list(history.days)
    days[index] = replace(days[index], night=replace(days[index].night, events=events))
    return replace(history, days=tuple(days))


def without_secrets(history):
    """The same public story, with every role changed and no order, private event or clan talk."""

    def blank(table):
        civilians = (replace(p, role="civilian", side=Side.TOWN, clan=None) for p in table.players.values())
        return replace(table.changing(*civilians), orders=())

    def public(day):
        night = day.night and replace(
            day.night, events=views.public(day.night.events), morning=blank(day.night.morning), runs=3
        )
        return replace(day, moves=(), events=views.public(day.events), dusk=blank(day.dusk), night=night)

    hands = tuple(replace(hand, card="civilian", bonuses=("vest",)) for hand in history.deal.hands)
    deal = replace(history.deal, seed="another", salt="pepper", hands=hands)
    return replace(history, deal=deal, days=tuple(map(public, history.days)), interventions=(), clan_talk=())


@every_ruleset
@every_language
def test_a_finished_game_is_told_in_full(ruleset, language):
    history = finished(ruleset)
    page = Page(history, language)
    for fact in (history.deal.seal, "secret-seed", "Подопечный", "шёпотом", *history.table.players):
        assert fact in page.text
    anchors = {attrs["id"] for _, attrs in page.tags if "id" in attrs}
    assert {f"day-{day.number}" for day in history.days} <= anchors
    assert {attrs["href"] for _, attrs in page.tags if "href" in attrs} == {f"#{name}" for name in anchors}


@every_ruleset
def test_every_counted_vote_is_a_line(ruleset):
    history = finished(ruleset)
    tallies = [[e for e in day.night.events if isinstance(e, Tallied)][-1] for day in history.days]
    votes = sum(len(row.voters + row.dead_voters) for tally in tallies for row in tally.rows)
    assert Page(history).count("path") == votes > 0


@every_ruleset
def test_the_page_runs_and_fetches_nothing(ruleset):
    page = Page(finished(ruleset))
    assert not {tag for tag, _ in page.tags} & {"script", "link", "img", "iframe", "object"}
    assert not any(mark in page.html for mark in ("url(", "@import", "http:", "https:"))


@every_ruleset
def test_a_running_game_looks_the_same_whatever_its_secrets(ruleset):
    for nights in range(len(finished(ruleset).days)):
        real = running(finished(ruleset), nights)
        twin = without_secrets(real)
        assert replace(annals(real), seal="") == replace(annals(twin), seal="")
        assert Page(real).html == Page(twin).html.replace(twin.deal.seal, real.deal.seal)


def test_closed_votes_are_drawn_only_after_the_game():
    assert Page(running(finished("no-pm"))).count("path") == 0
    assert Page(running(finished("classic"))).count("path") > 0


def test_a_role_that_the_obituary_hides_stays_hidden():
    history = running(finished("classic"), 1)
    don = next(player.nick for player in history.days[0].dusk.living if player.role == "don")
    history = with_night_events(history, 0, Died(don, ("lynch",), ruling="C24", audience=ALL))
    figure = annals(history).figures[don]
    assert (figure.alive, figure.role, figure.side, figure.clan) == (False, None, None, None)
    word = renderer_for(GameInfo("", "classic", "ru")).macros("classic.j2")["roles"]["don"]
    assert word in Page(finished("classic")).text and word not in Page(history).text


def test_a_story_waits_for_its_night():
    history = running(finished("classic"), 1)
    days = tuple(replace(day, story=f"рассказ {day.number}") for day in history.days)
    text = Page(replace(history, days=days)).text
    assert "рассказ 0" in text
    assert "рассказ 1" not in text


def test_the_revived_live_twice():
    history = running(finished("no-pm"), 3)
    history = with_night_events(history, 0, Died("P1", ("maniac",), ruling="", audience=ALL))
    history = with_night_events(history, 1, Revived("P1", ruling="", audience=ALL))
    history = with_night_events(history, 2)
    assert annals(history).figures["P1"].lives == (Life(1, 1, ended=True), Life(3, 4, ended=False))


def test_a_stopped_game_has_no_winners():
    stopped = replace(running(finished("classic")), over=True)
    assert not any(figure.won for figure in annals(stopped).figures.values())
    assert "Ведущий остановил игру" in Page(stopped).text


@every_language
def test_every_intervention_has_its_words(language):
    words = renderer_for(GameInfo("", "classic", language)).macros("chronicle-words.j2")
    assert set(words["commands"]) == {name for name, spec in COMMANDS.items() if spec.intervenes}


@every_ruleset
@every_language
def test_hostile_words_stay_text(ruleset, language, monkeypatch):
    monkeypatch.setattr(histories, "NICKS", [f"{HOSTILE}{seat}" for seat in range(18)])
    history = bot_history(RULESETS[ruleset])
    history = replace(
        history,
        name=HOSTILE,
        prologue=HOSTILE,
        personas=dict.fromkeys(history.table.players, HOSTILE),
        days=tuple(replace(day, story=HOSTILE) for day in history.days),
        interventions=(Intervention(START, None, "warn", HOSTILE),),
        clan_talk=(Remark(1, START, HOSTILE, HOSTILE, HOSTILE),),
    )
    page = Page(history, language)
    assert page.count("script") == page.count("img") == page.count("hr") == 0
    assert f"{HOSTILE}17" in page.text
    assert "&lt;" not in page.text  # nothing is escaped twice
