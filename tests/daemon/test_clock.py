"""A wrong clock on gmd's machine, and a gmd that has stopped."""

import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from gmd.base.clock import ManualClock
from gmd.demo.servers import Servers
from tests.support.club import CLASSIC, HOST, moscow


class SkewedClock(ManualClock):
    """`now` is the true time, by which the servers go. Calling it gives the machine's."""

    lead = timedelta()

    def __call__(self):
        return self.now + self.lead


@pytest.fixture
def skewed(new_club):
    clock = SkewedClock(moscow(1))
    with Servers(lambda: clock.now) as servers:
        yield lambda *players, **settings: new_club(*players, servers=servers, clock=clock, **settings)


@pytest.mark.parametrize(("lead", "mended"), [(3, False), (3, True), (120, True)])
def test_a_first_start_with_the_clock_ahead_drops_no_later_signup(skewed, lead, mended):
    club = skewed({}, start="manual")
    club.clock.lead = timedelta(hours=lead)
    club.start().tick()
    if mended:
        club.clock.lead = timedelta()
    assert club.say("Лютик", "").says("seated")


def test_a_signup_that_a_clock_days_ahead_makes_look_old_is_told_to_the_host(skewed):
    club = skewed({}, start="manual")
    club.clock.lead = timedelta(days=5)
    club.start().tick()
    club.say("Лютик", "")
    assert club.last(HOST, "alert").says("old_mail_appeared", count=1)


def test_one_poll_five_days_ahead_resolves_no_night_and_loses_nothing(skewed):
    club = skewed().start()
    club.tick()
    club.clock.lead = timedelta(days=5)
    (alert,) = club.tick(minutes=1)
    assert alert.says("clock_wrong", minutes=5 * 24 * 60, ahead=True)
    club.clock.lead = timedelta()
    assert club.say("Лютик", "Убийство: Вера").says("counted")
    assert (club.status.day, club.status.deadline) == (0, moscow(1, "23:00"))
    assert club.daemon.moderator.troubles() == []
    club.night()
    assert club.dead == {"Вера"}


@pytest.mark.parametrize("hours", [3, -3])
def test_while_the_clocks_disagree_the_night_waits_and_orders_go_by_arrival(skewed, hours):
    club = skewed().start()
    club.tick()
    club.clock.lead = timedelta(hours=hours)
    club.clock.set(moscow(1, "22:00"))
    club.orders(Лютик="Убийство: Вера")
    for _ in range(12):
        club.tick(minutes=30)
    assert (club.dead, club.inbox("Кот", "morning")) == (set(), [])
    assert [alert.says("clock_wrong", minutes=180) for alert in club.inbox(HOST, "alert")] == [True]
    assert [note.code for note in club.daemon.moderator.troubles()] == ["clock_wrong"]
    assert len(club.servers.sent) - len(club.mail) <= 9
    club.clock.lead = timedelta()
    club.tick(minutes=1)
    assert club.dead == {"Вера"}
    assert club.last(HOST, "alert").says("clock_right")


def test_a_clock_a_minute_ahead_does_not_end_the_day_early(skewed):
    club = skewed(night_minutes=0).start()
    club.clock.lead = timedelta(seconds=90)
    club.tick()
    club.tick_at(moscow(1, "23:00"))
    club.orders(Лютик="Убийство: Вера")
    club.tick(minutes=1)
    assert club.dead == {"Вера"}


def test_a_day_opened_before_the_clock_went_back_takes_orders(skewed):
    club = skewed(publish="hold", publish_after_minutes=60).start()
    club.tick()
    club.tick_at(moscow(1, "23:05"))
    club.clock.lead = timedelta(days=2)
    club.tick(minutes=1)
    club.clock.lead = timedelta()
    assert club.say("Кот", "Линч: Лев", reply=club.last("Кот", "morning")).says("counted")
    assert club.last(HOST, "alert").says("clock_went_back")


def test_a_check_that_never_comes_back_delays_the_night_ten_minutes(club, monkeypatch):
    async def lose(*_):
        pass

    monkeypatch.setattr(club.servers._office, "_to_inbox", lose)
    club.tick_at(moscow(1, "23:05"))
    club.tick(minutes=9)
    assert club.status.day == 0
    club.tick(minutes=1)
    assert all(club.inbox(nick, "morning") for nick in CLASSIC)


def test_the_next_letter_to_the_host_after_a_gap_says_so_once(club):
    club.tick(minutes=20)
    assert not club.host("статус").says("polling_gap")
    stopped = club.clock()
    club.clock.advance(hours=4)
    assert club.start().tick() == []
    assert club.host("статус").says("polling_gap", until=stopped + timedelta(hours=4))
    assert not club.host("статус").says("polling_gap")


@pytest.fixture
def watchdog():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.fetched.append(self.path)
            self.send_response(server.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.fetched, server.status, server.url = (
            [],
            200,
            f"http://127.0.0.1:{server.server_port}/ping/s3cret",
        )
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        yield server
        server.shutdown()


def test_the_heartbeat_is_fetched_once_a_minute_and_only_while_all_is_well(play, watchdog):
    club = play(heartbeat_url=watchdog.url)
    for _ in range(6):
        club.tick(seconds=10)
    assert watchdog.fetched == ["/ping/s3cret"] * 2
    club.servers.imap_down = True
    club.tick(minutes=10)
    assert [note.code for note in club.daemon.moderator.troubles()] == ["not_polling"]
    club.servers.imap_down, club.servers.smtp_down = False, True
    club.write("Кот", "Линч: Лев")
    for _ in range(8):
        club.tick(minutes=10)
    assert len(watchdog.fetched) == 2 + 3  # the first failures to send are no alarm yet


def test_a_failing_watchdog_does_not_touch_the_game_or_get_into_the_log(play, watchdog, caplog):
    watchdog.status = 500
    club = play(heartbeat_url=watchdog.url)
    club.night()
    assert (club.status.day, caplog.text.count("heartbeat_url"), "s3cret" in caplog.text) == (1, 1, False)


def test_after_a_first_start_with_the_clock_ahead_a_turn_counts_if_it_or_an_earlier_one_has_a_key(skewed):
    club = skewed()
    club.clock.lead = timedelta(hours=3)
    club.start().tick()
    assert club.say("Кот", f"Линч: Лев\n{club.last('Кот', 'role').key}").says("counted")
    assert club.say("Вера", "Линч: Лев").says("counted")
