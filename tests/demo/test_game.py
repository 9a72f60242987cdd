"""Whole demo games at small tables."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest
from sqlmodel import select

from gmd import bots
from gmd.base.clock import system_clock
from gmd.base.errors import UsageError
from gmd.cli import main
from gmd.config import load_config
from gmd.demo import director
from gmd.demo.folder import Folder
from gmd.demo.game import DemoResult, play_demo
from gmd.demo.script import load_script
from gmd.letters.game_info import GameInfo
from gmd.letters.renderer import renderer_for
from gmd.moderator.service import open_moderator
from gmd.record.history import History
from gmd.rules.catalog import ruleset_named
from gmd.rules.deal import MAX_SEATS
from gmd.rules.events import Checked
from gmd.store.tables import Fate, Verdict
from tests.support import shortcuts


@pytest.fixture(autouse=True)
def with_shortcuts():
    with shortcuts.taken():
        yield


@dataclass(frozen=True)
class Played:
    folder: Path
    result: DemoResult
    beliefs: list[bots.Knowledge]
    history: History
    fates: Counter


@pytest.fixture(scope="module", params=[("classic", "ru"), ("no-pm", "en"), ("custom", "ru")], ids="-".join)
def played(request, tmp_path_factory):
    ruleset, language = request.param
    folder, beliefs, decide = tmp_path_factory.mktemp("demo"), [], bots.strategy_for(ruleset_named(ruleset))

    def watched(knowledge, rng):
        beliefs.append(knowledge)
        return decide(knowledge, rng)

    with pytest.MonkeyPatch.context() as patch, shortcuts.taken():
        patch.setattr(bots, "strategy_for", lambda _: watched)
        result = play_demo(folder, ruleset=ruleset, language=language, players=8, seed="a", narrate=id)
    with open_moderator(load_config(folder / "game" / "config.toml"), system_clock) as moderator:
        with moderator.transaction() as s:
            fates = Counter(s.session.exec(select(Verdict.fate)))
        return Played(folder, result, beliefs, moderator.history(), fates)


def test_the_game_is_played_to_a_win(played):
    assert played.history.over
    assert played.result.winners == played.history.table.winners
    assert played.result.nights == len(played.history.days)
    assert played.history.deal.seal in played.result.chronicle.read_text(encoding="utf-8")


def test_the_export_verifies(played, capsys):
    assert main(["verify", str(played.folder / "game.json")]) == 0
    assert "Verified" in capsys.readouterr().out


def test_the_bots_learn_the_truth_from_their_letters(played):
    ruleset, days = played.history.deal.rules(), played.history.days
    assert any(belief.checks for belief in played.beliefs)
    for belief in played.beliefs:
        table = next(day.dusk for day in days if day.number == belief.day)
        player = table.players[belief.nick]
        past = [event for day in days if day.number < belief.day for event in day.night.events]
        checks = {e.suspect: e.answer for e in past if isinstance(e, Checked) and e.checker == belief.nick}
        assert belief.role == player.role
        assert belief.living == tuple(player.nick for player in table.living)
        assert belief.mates == {mate.nick: mate.role for mate in table.clan(player.clan) if mate.alive}
        assert belief.checks == checks
        assert set(belief.verbs) - {"appoint"} <= set(ruleset.verbs(table, belief.nick))


def test_every_letter_is_understood_and_one_is_late(played):
    assert played.fates[Fate.LATE] == 1
    assert not played.fates.keys() & {Fate.NO_ORDER, Fate.HELD, Fate.REFUSED, Fate.BROKEN, Fate.STRANGER}
    assert played.history.prologue
    assert played.history.clan_talk
    assert any((played.folder / "letters").glob("*-reminder-*.eml"))


def test_the_index_links_every_letter(played):
    links = set(re.findall(r'href="(letters/[^"]+)"', played.result.index.read_text(encoding="utf-8")))
    assert links == {f"letters/{file.name}" for file in (played.folder / "letters").iterdir()}
    assert len(links) == 2 * played.result.letters


def test_a_seed_plays_the_same_game_again_in_the_same_folder(tmp_path):
    first, second = [], []
    play_demo(tmp_path, ruleset="no-pm", players=4, seed="c", narrate=first.append)
    (tmp_path / "notes.txt").write_text("mine")
    play_demo(tmp_path, ruleset="no-pm", players=4, seed="c", narrate=second.append)
    assert first == second
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_theme_is_played_even_if_it_takes_the_bots_names_and_with_the_report_apart(tmp_path):
    theme, out = tmp_path / "theme.toml", tmp_path / "demo"
    theme.write_text('roles = { civilian = "Заяц", don = "Аптекарь" }\norders = { lynch = "Чёрная метка" }')
    result = play_demo(out, players=5, seed="a", theme=str(theme), one_morning_letter=False, narrate=id)
    chronicle = result.chronicle.read_text(encoding="utf-8")
    assert result.winners
    assert all(name in chronicle for name in ("Заяц1", "Аптекарь", "Чёрная метка"))
    assert any((out / "letters").glob("*-report-lutik.eml"))


def test_an_endless_game_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(director, "NIGHT_LIMIT", 0)
    result = play_demo(tmp_path, players=5, narrate=id)
    assert result.winners == ()
    words = renderer_for(GameInfo("", "classic", "ru")).macros("chronicle-words.j2")
    assert words["result"](None).strip() in result.chronicle.read_text(encoding="utf-8")


def test_an_earlier_demos_letters_are_cleared_away(tmp_path):
    folder = Folder(tmp_path)
    folder.claim()
    (folder.letters / "9999-role-lutik.eml").touch()
    folder.claim()
    assert not any(folder.letters.iterdir())


def test_somebody_elses_folder_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for taken in (tmp_path, tmp_path / "index.html"):
        with pytest.raises(UsageError, match="no earlier demo"):
            play_demo(taken)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("players", [4, MAX_SEATS + 1])
def test_an_impossible_table_is_refused_before_anything_is_written(tmp_path, players):
    with pytest.raises(UsageError, match="from 5 to 100 players"):
        play_demo(tmp_path / "demo", players=players)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_largest_table_has_no_twins(language):
    parts = load_script(language).parts(MAX_SEATS)
    assert len({part.nick for part in parts}) == len({part.address for part in parts}) == MAX_SEATS
