"""A game killed at every commit and every send is the same game."""

import random
import sqlite3
import sys
from collections import Counter
from contextlib import closing, contextmanager
from datetime import timedelta
from functools import cache

import pytest

from gmd import daemon
from gmd.mail.sender import Sender
from gmd.reading.commands import Command
from gmd.record.export import export
from gmd.rules.events import Checked, Died
from gmd.store.database import Database
from gmd.store.tables import Delivery
from tests.support.club import HOST
from tests.support.crowd import turns
from tests.support.marks import long
from tests.support.providers import Gmail

FIVE = {"Лютик": "don red", "Заяц": "killer red", "Рысь": "commissar", "Маша": "doctor", "Кот": "civilian"}
PROGRESS = """SELECT (SELECT count(*) FROM outgoing WHERE state = 'sent'), (SELECT count(*) FROM outgoing),
    (SELECT count(*) FROM incoming), (SELECT count(*) FROM verdict), (SELECT fetch_tries FROM game)"""


class Killed(BaseException):
    """Nothing in the program may catch this, as nothing can catch SIGKILL."""


def _remembering(load_config):
    """An unchanged config is read once: it would be much of each restart."""
    load = cache(lambda path, _: load_config(path))
    return lambda path: load(path, path.read_bytes())


class Assassin:
    """Kills the daemon once on each side of every send, and of every commit that changes something.

    Without `every_letter` it spares the sending of each poll's letters after the first, which is all alike.
    """

    def __init__(self, club, monkeypatch, *, every_letter=True):
        self.club, self.armed, self.kills, self.every_letter = club, False, set(), every_letter
        self.sent_before = 0
        monkeypatch.setattr(daemon, "load_config", _remembering(daemon.load_config))
        transaction, send = Database.transaction, Sender.send

        @contextmanager
        def fatal_transaction(database):
            frames = [sys._getframe(depth) for depth in (2, 3, 4)]
            site = tuple((frame.f_code.co_name, frame.f_lineno) for frame in frames)
            with transaction(database) as session:
                sqlite = session.connection().connection.driver_connection
                changes = sqlite.total_changes
                yield session
                session.flush()
                if changed := sqlite.total_changes != changes:
                    self.strike("before commit", site)
            if changed:
                self.strike("after commit", site)

        def fatal_send(*arguments):
            self.strike("before send")
            send(*arguments)
            self.strike("after send")

        monkeypatch.setattr(Database, "transaction", fatal_transaction)
        monkeypatch.setattr(Sender, "send", fatal_send)

    def strike(self, moment, site=()):
        if self.armed:
            with closing(sqlite3.connect(self.club.folder / "gmd.sqlite3")) as database:
                sent, *progress = database.execute(PROGRESS).fetchone()
            if not self.every_letter:
                sent = min(sent, self.sent_before + 1)
            point = (moment, site, self.club.clock(), sent, *progress)
            if point not in self.kills:
                self.kills.add(point)
                raise Killed

    def tick(self):
        self.sent_before = len(self.club.outgoing(Delivery.SENT))
        while True:
            self.armed = True
            try:
                return self.club.tick()
            except Killed:
                self.armed = False
                self.club.start()
            finally:
                self.armed = False


def play_through(club, tick, seed, nights=9):
    rng = random.Random(seed)
    tick()
    for number, nick in enumerate(("Лютик", "Заяц", "Рысь", "Маша", "Кот")):
        club.write(
            f"p{number}@example.org", "", subject=f"[mafia] - {nick}", headers={"Message-ID": f"<{number}@x>"}
        )
    tick()
    while club.status.phase != "over":
        club.clock.advance(hours=2)
        for nick, text in turns(club.daemon.moderator.config.ruleset, club.table, rng).items():
            club.write(
                f"p{list(club.table.players).index(nick)}@example.org", text, subject=f"[mafia] - {nick}"
            )
        tick()
        club.clock.set(club.status.deadline + timedelta(minutes=5))
        tick()
        if not (nights := nights - 1) and club.status.phase != "over":
            club.daemon.moderator.command(Command("stop", ""), confirmed=True)
            tick()


@pytest.mark.parametrize(
    ("ruleset", "seed", "nights", "every_letter"),
    [
        ("classic", "1", 1, True),
        ("no-pm", "2", 9, False),
        long("classic", "1", 9, True),
        long("no-pm", "2", 9, True),
    ],
)
def test_a_game_killed_at_every_commit_and_send_is_the_same_game(
    new_club, monkeypatch, ruleset, seed, nights, every_letter
):
    calm, shaken = (new_club({}, ruleset=ruleset, start="full", seats=5).start() for _ in range(2))
    for club in (calm, shaken):
        club.tick()  # the host's welcome, whose key is still random
        club.fix_chance(seed)
    play_through(calm, calm.tick, seed, nights)
    assassin = Assassin(shaken, monkeypatch, every_letter=every_letter)
    play_through(shaken, assassin.tick, seed, nights)

    assert_the_same_game(calm, shaken, assassin, calm_sends=1)
    assert len(clock_checks(calm)) == sum(bool(day.night) for day in calm.daemon.moderator.history().days)


def meet_every_mishap(club, tick):
    club.servers.use_up()
    club.tick()  # the provider takes the deal, and sends a notice of its limit for each letter
    tick()
    assert (club.mail, bool(club.status.sending_resumes_at)) == ([], True)
    club.clock.advance(hours=24, minutes=1)
    tick()
    assert all(club.inbox(nick, "role") for nick in FIVE)

    club.write("Заяц", "Линч: Кот")
    club.write("Лютик", "клану: привет")
    club.write("rys@work.example", "Проверка: Заяц", reply=club.last("Рысь", "role"))
    tick()
    assert club.last("Заяц", "receipt").says("clan_talk")
    club.write("Рысь", "да", reply=club.last("Рысь", "receipt"))
    tick()

    club.servers.deliver(club.letter("Кот", "Линч: Заяц"), withheld="empty")
    for _ in range(4):
        club.clock.advance(minutes=1)
        tick()
    club.clock.set(club.status.deadline + timedelta(minutes=5))
    tick()
    assert club.last(HOST, "alert").says("night_awaits_withheld")
    club.write(HOST, "ход Кот: линч Кот\nпересчитать\nопубликовать", reply=club.last(HOST, "summary"))
    tick()
    morning = club.last("Рысь", "morning")
    assert morning.tells(Checked, suspect="Заяц")
    assert morning.tells(Died, nick="Кот")
    club.daemon.moderator.command(Command("stop", ""), confirmed=True)
    tick()


@pytest.mark.soak
@pytest.mark.parametrize("every_letter", [False, True])
def test_so_is_one_that_meets_a_limit_another_address_and_a_withheld_letter(on, monkeypatch, every_letter):
    calm, shaken = (on(Gmail, FIVE, one_morning_letter=True).start().fix_chance("3") for _ in range(2))
    meet_every_mishap(calm, calm.tick)
    assassin = Assassin(shaken, monkeypatch, every_letter=every_letter)
    meet_every_mishap(shaken, assassin.tick)
    assert_the_same_game(calm, shaken, assassin, calm_sends=0)


def clock_checks(club):
    return {sent.raw for sent in club.servers.sent if sent.recipient == club.servers.address}


def assert_the_same_game(calm, shaken, assassin, calm_sends):
    """`calm_sends` letters had left before the killing began."""
    assert export(shaken.daemon.moderator.history()) == export(calm.daemon.moderator.history())
    once = list({mail.raw: mail for mail in shaken.mail}.values())
    assert len({mail["Message-ID"] for mail in shaken.mail}) == len(once)
    # The host's welcome was written while his key was still random.
    got, due = ([(m.to, m.text) for m in sent if m.kind != "welcome"] for sent in (once, calm.mail))
    assert got == due
    assert len(clock_checks(shaken)) == len(clock_checks(calm))
    sends = len(once) + len(clock_checks(shaken)) - calm_sends
    kills = Counter(moment for moment, *_ in assassin.kills)
    assert kills["before send"] == kills["after send"] > 0
    assert min(kills["before commit"], kills["after commit"]) > kills["after send"]
    assert kills["after send"] == sends or not assassin.every_letter
    # A letter is repeated, byte for byte, only for a kill between its sending and its commit.
    assert len(shaken.mail) - len(once) <= kills["after send"] + kills["before commit"]
