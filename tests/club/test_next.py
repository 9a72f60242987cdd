"""`gmd next` opens the next sign-up under the same config, and loses nothing on the way."""

import json
import sqlite3
from contextlib import closing

import pytest

from gmd.config import load_config
from gmd.config.sequel import of_the_current_game
from gmd.record.verify import verify
from tests.club.helpers import CLUB, FIVE, all_accept, gmd, invited, signed_up, table, told_host, town_wins
from tests.support.club import HOST, address_of
from tests.support.marks import long


@pytest.mark.parametrize("keys", [{}, long({"club": CLUB})], ids=["no club", "club"])
def test_a_second_game_is_played_under_the_running_daemon_with_the_config_untouched(play, keys):
    game = play(FIVE, seats=5, **keys)
    written, first = game.path.read_bytes(), game.daemon.moderator.history().deal
    assert gmd(game, "next", "Весна")[1].says("wrong_phase")
    town_wins(game)
    game.cli("announce", "Всем спасибо")
    assert gmd(game, "next", "Весна")[0] == 0
    game.tick()
    assert (game.status.phase, signed_up(game), invited(game)) == ("signup", [], sorted(FIVE))
    assert "Весна" in game.last("Кот").subject
    assert json.loads(gmd(game, "status", "--json")[1])["phase"] == "signup"
    all_accept(game)
    second = game.daemon.moderator.history()
    assert (second.name, game.status.phase, signed_up(game)) == ("Весна", "day", list(FIVE))
    assert not second.deal.pinned and second.deal.seed != first.seed and not second.interventions
    game.start().tick()
    town_wins(game)
    assert not verify(game.last("Кот", "final").attachment("game.json"), second.deal.seal).faults
    assert game.host("следующая игра: Лето").says("next_opened", name="Лето")
    assert invited(game) == sorted([*FIVE, *FIVE])
    assert game.path.read_bytes() == written
    assert table(game)[0] == 2
    assert bool(list(game.folder.rglob("*club*"))) == bool(keys)


def test_the_last_game_stays_readable(between, tmp_path):
    mailed = between.last("Кот", "final")
    assert gmd(between, "export", tmp_path / "a.json")[0] == 0
    assert (tmp_path / "a.json").read_text() == mailed.attachment("game.json")
    all_accept(between)
    between.cli("start")
    assert gmd(between, "export", tmp_path / "b.json")[0] == 1
    assert gmd(between, "chronicle", tmp_path / "b.html", "--game", 1)[0] == 0
    assert (tmp_path / "b.html").read_text() == mailed.attachment("chronicle.html")
    assert gmd(between, "chronicle", tmp_path / "c.html", "--game", 3)[0] == 1


@pytest.mark.soak
def test_a_reply_to_the_last_games_letter_still_proves_the_host_and_no_player(finished):
    summary, role = finished.last(HOST, "summary"), finished.last("Кот", "role")
    finished.cli("next", "Весна")
    assert finished.say(HOST, "статус", reply=summary).says("status")
    all_accept(finished)
    assert finished.say("Кот", "выхожу из игры", reply=role).says("confirm_withdrawal")


@pytest.mark.soak
def test_the_record_is_append_only_again_in_the_database_and_its_copy(between):
    for file in (between.folder / "gmd.sqlite3", *between.folder.glob("*.backups/*.copy")):
        with closing(sqlite3.connect(file)) as database:
            triggers = database.execute(
                "SELECT count(*) FROM sqlite_master WHERE type = 'trigger'"
            ).fetchone()
            assert (triggers, database.execute("SELECT * FROM night").fetchall()) == ((6,), [])
    assert not told_host(between, "backups_failing")


@pytest.mark.parametrize(
    "words", [long("Весна --ruleset no-pm --theme pirates"), "«Весна», правила: no-pm, тема pirates"]
)
def test_it_may_name_another_ruleset_and_theme(play, words):
    game = play(FIVE, rules={"last_duel": "mafia"}, roles=list(FIVE.values()))
    town_wins(game)
    assert game.host(f"следующая игра {words}").says("next_opened", name="Весна", ruleset="no-pm")
    config = game.start().daemon.moderator.config
    assert (config.ruleset.name, config.rules, config.cast) == ("no-pm", {}, [])
    assert config.setup.theme.terms
    all_accept(game)
    for nick in ("Аня", "Боря", "Гоша"):
        game.write(nick, "")
    game.tick(seconds=1)
    assert game.cli("start", yes=True)[0] == "done"
    assert game.daemon.moderator.history().deal.ruleset == "no-pm"


@pytest.mark.soak
def test_what_cannot_be_played_is_refused_with_its_cause_and_nothing_changes(finished):
    for words, cause in (
        ("А --ruleset clasic", "classic"),
        ("А --theme nowhere", "nowhere"),
        ("А" * 101, "100"),
    ):
        result, text = finished.cli("next", words)
        assert (result, cause in text) == ("next_refused", True)
    (finished.folder / "gmd.sqlite3.games").write_text("in the way")
    assert finished.cli("next", "Весна")[0] == "next_refused"
    assert finished.host("следующая игра Весна") and told_host(finished, "next_refused")
    assert (finished.status.phase, invited(finished)) == ("over", [])


@pytest.mark.soak
def test_a_remark_that_starts_like_the_command_is_asked_about(finished):
    for remark in ("Следующая игра будет в марте", "Next Friday we rest"):
        assert finished.host(remark).says("confirm_next")
    assert finished.status.phase == "over"
    assert finished.host_confirms("новая игра весенняя").says("next_opened")


@pytest.mark.soak
def test_an_edit_of_the_file_takes_over_and_a_newly_listed_player_is_listed(between):
    between.listed.append({"nick": "Глеб", "address": address_of("Глеб")})
    between.configure(name="Поправка")
    between.tick()
    assert between.daemon.moderator.config.game.name == "Поправка"
    assert [player.nick for player in between.daemon.moderator.config.players] == ["Глеб"]
    assert between.last("Глеб").says("welcome")


def test_letters_around_the_command_are_each_read_once_by_their_own_game(finished):
    finished.write("Кот", "ведущему: до")
    finished.write(HOST, "следующая игра Весна", reply=finished.last(HOST, "summary"))
    finished.write("Глеб", "")
    finished.tick(seconds=1)
    assert signed_up(finished) == ["Глеб"]
    assert len(told_host(finished, "question", text="до")) == 1
    assert finished.say(HOST, "после", reply=finished.last(HOST, "question")).says("answer_sent")
    assert finished.last("Кот").says("host_answers", text="после")
    with finished.daemon.moderator.transaction() as s:  # as after the server has renumbered the mailbox
        s.session.connection().exec_driver_sql("UPDATE folder_cursor SET validity = 0")
    assert finished.start().tick(seconds=1) == []


def test_the_last_letters_that_wait_still_leave_and_the_daily_limit_goes_on_counting(play):
    game = play(FIVE)
    sent = len(game.servers.sent)
    game.configure("mail", daily_limit=sent + 3)
    game.tick()
    game.cli("stop", yes=True)
    game.cli("next", "Весна")
    assert len(game.servers.sent) <= sent + 3 and not game.inbox("Кот", "final")
    for _ in range(3):
        game.tick(hours=25)
    assert game.last("Кот", "final").attachment("game.json")
    assert invited(game) == sorted(FIVE)
    assert max(sum(0 <= (b.at - a.at).days < 1 for b in game.mail) for a in game.mail) <= sent + 3


@pytest.mark.soak
def test_invitations_take_half_a_days_limit_and_none_follows_the_deal_or_a_sign_up(finished):
    finished.tick(days=2)
    finished.configure("mail", daily_limit=9)
    finished.tick()
    finished.cli("next", "Весна")
    first = invited(finished)
    assert 0 < len(first) <= 4
    for nick in set(FIVE) - set(first):
        finished.write(nick, "")
    finished.tick(seconds=1)
    finished.tick(days=2)
    assert invited(finished) == first


@pytest.mark.soak
def test_bans_and_bonuses_pass_on_with_no_club(play):
    game = play(FIVE, seats=5)
    for words in ("grant Кот medkit next", "grant Маша pistol", "ban Лютик"):
        game.cli(*words.split(" ", 1))
    town_wins(game)
    game.cli("next", "Весна")
    assert invited(game) == ["Вера", "Кот", "Маша", "Рысь"]
    assert game.say("Лютик", "").says("signup_banned")
    game.cli("grant", "Вера vest")
    all_accept(game, invited(game))
    game.say("Глеб", "")
    hands = game.daemon.moderator.history().deal.hands
    assert {h.nick: h.bonuses for h in hands if h.bonuses} == {
        "Кот": ("medkit",),
        "Маша": ("pistol",),
        "Вера": ("vest",),
    }


def test_the_poll_stays_open_through_the_sign_up_and_the_next_game(finished):
    finished.cli("incident", "Лютик подглядывал | бан | выговор")
    finished.cli("poll")
    finished.cli("next", "Весна")
    assert finished.say("Кот", "1: да, 1", reply=finished.last("Кот", "poll")).says("ballot_counted")
    assert signed_up(finished) == []
    all_accept(finished, ["Рысь", "Маша", "Кот", "Вера"])
    finished.say("Глеб", "")
    finished.cli("start", yes=True)
    assert finished.say("Маша", "1: нет", reply=finished.last("Маша", "poll")).says("ballot_counted")
    assert not finished.say("Глеб", "1: да").says("ballot_counted")
    finished.cli("tally")
    (count,) = finished.last("Лютик").facts("poll_tally")[0]["counts"]
    assert (count.yes, count.no) == (["Кот"], ["Маша"])
    assert not finished.inbox("Глеб", "announcement")
    assert finished.cli("ban", "Лютик")[0] == "done"
    assert finished.say("Лютик", "да", reply=finished.last("Лютик", "invitation")).says("signup_banned")
    assert len(finished.cli("incident", "Новое | выговор")[1].facts("incident_listed")[0]["incidents"]) == 1


@pytest.mark.soak
def test_the_poll_may_be_opened_after_next(between):
    between.cli("incident", "Лютик подглядывал | бан")
    assert between.cli("poll")[0] == "done"
    assert between.say("Вера", "1: да", reply=between.last("Вера", "poll")).says("ballot_counted")


@pytest.mark.soak
def test_the_tools_that_read_only_the_config_know_the_next_game(finished):
    finished.cli("next", "Весна --ruleset no-pm")
    assert gmd(finished, "simulate", "--games", 1, "--ruleset", "no-pm")[0] == 0
    config = of_the_current_game(load_config(finished.path))
    assert (config.game.name, config.game.ruleset, config.players) == ("Весна", "no-pm", ())
