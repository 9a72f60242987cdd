"""A game killed at every commit and every send is the same game."""

import random
import sqlite3
import sys
from collections import Counter
from contextlib import closing, contextmanager
from datetime import timedelta

import pytest

from gmd.mail.sender import Sender
from gmd.record.export import export
from gmd.store.database import Database
from tests.support.crowd import turns

PROGRESS = """SELECT (SELECT count(*) FROM outgoing WHERE state = 'sent'), (SELECT count(*) FROM outgoing),
    (SELECT count(*) FROM incoming), (SELECT count(*) FROM verdict)"""


class Killed(BaseException):
    """Nothing in the program may catch this, as nothing can catch SIGKILL."""


class Assassin:
    """Kills the daemon once on each side of every commit and every send."""

    def __init__(self, club, monkeypatch):
        self.club, self.armed, self.kills = club, False, set()
        transaction, send = Database.transaction, Sender.send

        @contextmanager
        def fatal_transaction(database):
            frames = [sys._getframe(depth) for depth in (2, 3, 4)]
            site = tuple((frame.f_code.co_name, frame.f_lineno) for frame in frames)
            with transaction(database) as session:
                yield session
                self.strike("before commit", site)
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
                point = (moment, site, self.club.clock(), database.execute(PROGRESS).fetchone())
            if point not in self.kills:
                self.kills.add(point)
                raise Killed

    def tick(self):
        while True:
            self.armed = True
            try:
                return self.club.tick()
            except Killed:
                self.armed = False
                self.club.start()
            finally:
                self.armed = False


def play_through(club, tick, seed):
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


@pytest.mark.parametrize(("ruleset", "seed"), [("classic", "1"), ("no-pm", "2")])
def test_a_game_killed_at_every_commit_and_send_is_the_same_game(new_club, monkeypatch, ruleset, seed):
    calm, shaken = (new_club({}, ruleset=ruleset, start="full", seats=5).start() for _ in range(2))
    for club in (calm, shaken):
        club.tick()  # the host's welcome, whose key is still random
        club.fix_chance(seed)
    play_through(calm, calm.tick, seed)
    assassin = Assassin(shaken, monkeypatch)
    play_through(shaken, assassin.tick, seed)

    assert export(shaken.daemon.moderator.history()) == export(calm.daemon.moderator.history())
    once = list({mail.raw: mail for mail in shaken.mail[1:]}.values())
    assert [(mail.to, mail.text) for mail in once] == [(mail.to, mail.text) for mail in calm.mail[1:]]
    kills = Counter(moment for moment, *_ in assassin.kills)
    assert kills["before send"] == kills["after send"] == len(once)
    assert min(kills["before commit"], kills["after commit"]) > len(once)
    # A letter is repeated, byte for byte, only for a kill between its sending and its commit.
    assert len(shaken.mail) - 1 - len(once) <= kills["after send"] + kills["before commit"]
    assert len({mail["Message-ID"] for mail in shaken.mail[1:]}) == len(once)
