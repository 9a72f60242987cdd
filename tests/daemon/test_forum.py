"""The mail guarantees, on a forum that fails and under a daemon that is killed."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from threading import Event

import pytest

from gmd.config import load_config
from gmd.forum_errands import Round
from gmd.rules.events import Died
from gmd.tools.check_forum import forum_findings
from gmd.tools.restore import restore
from tests.daemon.test_crashes import Assassin, Killed
from tests.support.club import HOST, NO_PM
from tests.support.forum import PASSWORD
from tests.support.marks import long


@pytest.fixture
def game(on_phpbb):
    return on_phpbb().start()


def alerts(club, code):
    return [facts for mail in club.inbox(HOST, "alert") for facts in mail.facts(code)]


def logins(board):
    return sum("password" in request.form for request in board.requests)


@pytest.mark.parametrize(("switch", "trouble"), [("down", "outage"), long("garbled", "unreadable")])
def test_no_night_falls_on_a_thread_unread_since_the_deadline(game, switch, trouble):
    club, voting = game.club, game.voting
    game.all_vote("Кот")
    game.poll()
    game.all_vote("Вера")
    setattr(game.board, switch, True)
    club.night()
    for _ in range(3):
        club.tick(minutes=10)
    assert club.status.day == 1 and club.say("Маша", "статус").says("standings")
    assert [facts["trouble"] for facts in alerts(club, "forum_trouble")] == [trouble]
    assert [facts["why"] for facts in alerts(club, "night_awaits_votes")] == ["unread"]
    setattr(game.board, switch, False)
    club.tick(minutes=10)
    assert club.dead == {"Вера"} and len(alerts(club, "forum_back")) == 1
    assert len(set(game.ours(voting))) == len(game.ours(voting))


def test_the_host_falls_back_on_votes_and_the_posts_catch_up(game):
    club = game.club
    game.board.down = True
    club.night()
    club.cli("votes", "\n".join(f"{nick}: Кот" for nick in NO_PM))
    assert club.dead == {"Кот"} and club.last(HOST, "forum").tells(Died, nick="Кот")
    game.board.down = False
    club.tick(minutes=10)
    assert game.thread("День 1. Голосование").locked and game.ours(game.talk)[0].tells(Died, nick="Кот")


@pytest.mark.soak
def test_an_empty_thread_or_one_opened_late_is_not_taken_for_silence(on_phpbb):
    game = on_phpbb()
    game.board.down = True
    club = game.start().club
    game.board.down = False
    club.tick_at(club.status.deadline - timedelta(minutes=10))
    game.pass_the_deadline()
    club.cli("deadline", "+10m")
    game.vote(Вера="Кот")
    club.night()
    assert [facts["why"] for facts in alerts(club, "night_awaits_votes")] == ["empty", "opened_late"]
    assert club.dead == set()


def test_a_refused_password_is_not_sent_again_until_it_changes(game):
    club, board = game.club, game.board
    board.change_password("gmd", "другой")
    club.cli("announce", "Привет")
    tried = logins(board)
    for _ in range(2):
        club.start().tick(hours=1)
    assert logins(board) == tried and len(alerts(club, "forum_trouble")) == 1
    assert PASSWORD.encode() not in (club.folder / "gmd.sqlite3").read_bytes()
    (club.folder / "forum-password").write_text("другой")
    game.poll()
    assert "Привет" in game.ours(game.talk)[-1]


@pytest.mark.soak
def test_after_a_captcha_it_waits_for_the_host(game):
    club, board = game.club, game.board
    board.captcha = True
    club.cli("announce", "Привет")
    board.captcha, asked = False, len(board.requests)
    club.tick(hours=1)
    assert len(board.requests) == asked and alerts(club, "forum_trouble")[0]["trouble"] == "captcha"
    club.host("форум повторить")
    assert "Привет" in game.ours(game.talk)[-1]


@pytest.mark.soak
def test_posts_that_await_approval_are_not_repeated(on_phpbb):
    game = on_phpbb(moderator=False)
    game.account.newcomer, game.board.shows_own_unapproved = True, False
    club = game.start().club
    for _ in range(2):
        club.start().tick(minutes=10)
    assert [len(thread.rows) for thread in game.board.threads.values()] == [1, 1]
    assert len(alerts(club, "forum_wants_approval")) == 1
    game.account.newcomer = False
    game.board.approve()
    club.tick(minutes=10)
    game.all_vote("Кот")
    club.night()
    assert club.dead == {"Кот"}


@pytest.mark.soak
def test_a_text_that_the_forum_refuses_goes_to_the_host_and_holds_back_no_other(game):
    game.board.max_length = 200
    game.club.host("объявление: " + "долго " * 50)
    game.club.host("объявление: коротко")
    assert "долго" in alerts(game.club, "post_not_taken")[0]["bbcode"]
    assert "коротко" in game.ours(game.talk)[-1]


@pytest.mark.soak
def test_it_polls_gently(game):
    asked = len(game.board.requests)
    for _ in range(12):
        game.club.tick(seconds=10)
    assert len(game.board.requests) - asked == 2


def test_a_forum_that_hangs_holds_up_no_letter(game):
    club, asked, answer = game.club, Event(), Event()

    def hang(_request):
        asked.set()
        answer.wait(30)

    game.all_vote("Кот")
    game.board.on_request, club.daemon._running = hang, True
    game.poll()
    assert asked.wait(30)
    assert club.say("Глеб", "Карцер: Маша").says("counted") and club.standing("Вера") == []
    answer.set()
    club.daemon._forum._under_way[1].result(30)
    club.daemon._running = False
    club.tick()
    assert club.standing("Вера") == ["vote Кот"]


def two_days(game, tick):
    club = game.club
    club.start().fix_chance("same")
    tick()
    game.all_vote("Кот")
    club.clock.advance(minutes=2)
    tick()
    club.clock.set(club.status.deadline + timedelta(minutes=5))
    tick()


def test_a_kill_after_any_answer_of_the_forum_repeats_and_loses_no_post(on_phpbb, monkeypatch):
    calm, shaken = on_phpbb(), on_phpbb()
    two_days(calm, calm.club.tick)
    run, kills = Round.run, set()

    def fatal_run(self, board, clock):
        """Dies once with each number of errands done, and none of them recorded."""
        errands = self.errands
        for done in range(len(errands) + 1):
            if (point := (errands[0], done)) not in kills:
                kills.add(point)
                run(Round(errands[:done]), board, clock)
                raise Killed
        run(self, board, clock)

    def tick():
        while True:
            try:
                return shaken.club.tick()
            except Killed:
                shaken.club.start()

    monkeypatch.setattr(Round, "run", fatal_run)
    two_days(shaken, tick)
    assert shaken.everything == calm.everything and len(kills) > 15
    assert shaken.club.dead == {"Кот"}


class ForumAssassin(Assassin):
    """Tells its moments apart by the posts recorded, and not by the clock, which every login moves."""

    def strike(self, moment, site=()):
        if self.armed and site:
            with closing(sqlite3.connect(self.club.folder / "gmd.sqlite3")) as database:
                point = moment, site, *database.execute("SELECT count(*), count(posted_at) FROM bulletin")
            if point not in self.kills:
                self.kills.add(point)
                raise Killed


@pytest.mark.soak
def test_a_kill_at_any_commit_repeats_and_loses_no_post(on_phpbb, monkeypatch):
    calm, shaken = on_phpbb(), on_phpbb()
    two_days(calm, calm.club.tick)
    assassin = ForumAssassin(shaken.club, monkeypatch)
    two_days(shaken, assassin.tick)
    assert shaken.everything == calm.everything and len(assassin.kills) > 15
    assert shaken.club.dead == {"Кот"}


@pytest.mark.soak
def test_a_report_that_the_forum_will_not_take_goes_to_the_host_once(on_phpbb):
    game = on_phpbb()
    game.account.may_post = False
    club = game.start().club
    club.start().tick(minutes=10)
    assert len(club.inbox(HOST, "forum")) == len(alerts(club, "forum_trouble")) == 1
    assert [note.code for note in club.daemon.moderator.troubles()] == ["forum_unwell"]


@pytest.mark.soak
def test_a_post_whose_answer_is_lost_is_not_made_again(game):
    def hang_up(request):
        if "message" in request.form:
            raise ConnectionError

    game.board.on_served = hang_up
    game.club.cli("announce", "Привет")
    game.board.on_served = lambda _request: None
    game.club.tick(minutes=5)
    assert sum("Привет" in text for text in game.ours(game.talk)) == 1


@pytest.mark.parametrize("copy_is_lost", [False, True])
@pytest.mark.soak
def test_a_restored_game_finds_its_posts_and_its_threads(game, copy_is_lost):
    club = game.club
    game.all_vote("Кот")
    club.night()
    game.all_vote("Вера")
    threads = list(game.board.threads)
    club.stop()
    for file in [
        *club.folder.glob("gmd.sqlite3"),
        *club.folder.glob("*.backups/*.copy" if copy_is_lost else "-"),
    ]:
        file.unlink()
    restore(load_config(club.path), club.clock, lambda _plan: True)
    club.start().tick()
    assert list(game.board.threads) == threads and len(game.ours(game.talk)) == 1
    club.night()
    assert club.dead == {"Кот", "Вера"}


def check(game):
    club = game.club
    findings = forum_findings(load_config(club.path), club.clock, lambda s: club.clock.advance(seconds=s))
    return [finding.text for finding in findings if finding.mark == "FAIL"]


def test_check_tries_the_login_the_rights_and_the_clock_and_posts_nothing(on_phpbb):
    game = on_phpbb()
    assert check(game) == []
    game.account.may_post, game.board.clock_ahead = False, timedelta(minutes=3)
    assert "may not open threads" in check(game)[0] and "ahead of this machine" in check(game)[-1]
    game.board.change_password("gmd", "другой")
    assert len(check(game)) == 1 and not game.board.threads


def test_a_game_with_no_forum_loads_no_web_client():
    code = "import sys, gmd.daemon, gmd.cli.desk; assert not {'httpx', 'gmd.forum_link'} & {*sys.modules}"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
