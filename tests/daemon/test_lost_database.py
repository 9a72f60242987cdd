"""A game whose database is lost at every step, and restored each time, is the same game."""

import random
from collections import Counter
from contextlib import contextmanager, suppress
from datetime import timedelta
from itertools import cycle

import pytest

from gmd.config import load_config
from gmd.mail.sender import Sender
from gmd.moderator.service import open_moderator
from gmd.reading.commands import Command
from gmd.record.export import export
from gmd.store import files
from gmd.store.database import Database
from gmd.store.live_copy import LiveCopy
from tests.support import losses, phrases
from tests.support.club import HOST
from tests.support.crowd import turns
from tests.support.marks import long

NICKS = ("Лютик", "Заяц", "Рысь", "Маша", "Кот", "Борис")
ROLES = {
    "classic": ("don red", "killer red", "commissar", "doctor", "civilian", "civilian"),
    "no-pm": ("boss", "killer", "commissar", "doctor", "civilian", "civilian"),
}


class Lost(BaseException):
    """The machine stops here."""


class Calm:
    def __init__(self, club):
        self.club = club

    def poll(self):
        self.club.tick()

    def terminal(self, name, words=""):
        with open_moderator(load_config(self.club.path), self.club.clock) as moderator:
            assert moderator.command(Command(name, words), confirmed=True)[0].result == "done"
        self.poll()


class Shaken(Calm):
    """Loses the database in every poll, each time in another way and at another point.

    At every commit it also requires the copy, which is all that a restore reads, to equal the database.
    """

    def __init__(self, club, monkeypatch):
        super().__init__(club)
        self.losses, self.count = cycle(losses.LOSSES), Counter()
        self.points = zip(cycle(("copied", "committed", "sent")), cycle((1, 2, 1, 4)))
        self.armed, self.changed, self.point, self.seen = False, False, None, Counter()
        transaction, record, send = Database.transaction, LiveCopy.record, Sender.send

        @contextmanager
        def checked_transaction(database):
            self.changed = False
            with transaction(database) as session:
                yield session
            if self.armed and self.changed:
                assert files.same_rows(database.path, losses.live_copy(club))
                self.strike("committed")

        def fatal_record(*arguments):
            record(*arguments)
            self.changed = True
            self.strike("copied")

        def fatal_send(*arguments):
            send(*arguments)
            self.strike("sent")

        monkeypatch.setattr(Database, "transaction", checked_transaction)
        monkeypatch.setattr(LiveCopy, "record", fatal_record)
        monkeypatch.setattr(Sender, "send", fatal_send)

    def strike(self, moment):
        self.seen[moment] += self.armed
        if self.armed and (moment, self.seen[moment]) == self.point:
            self.count[moment] += 1
            raise Lost

    def poll(self):
        self.point, self.seen = next(self.points), Counter()
        self.tick()
        next(self.losses)(self.club)
        losses.restore(self.club)
        self.club.start()
        self.count["restored"] += 1
        self.point = None
        self.tick()

    def tick(self):
        self.armed = True
        with suppress(Lost):
            self.club.tick()
        self.armed = False


def play_through(run, seed):
    club, rng = run.club, random.Random(seed)
    welcome = club.last(HOST, "welcome")

    def step(host="", **letters):
        club.clock.advance(minutes=10)
        for nick, text in letters.items():
            club.write(nick, text)
        if host:
            club.write(HOST, host, reply=welcome)
        run.poll()

    def night():
        club.clock.set(club.status.deadline + timedelta(minutes=5))
        run.poll()

    club.write("Новичок", "Запишите в запас")
    run.poll()
    run.terminal("start")
    votes = dict.fromkeys(NICKS, "Голос: Борис")
    step("объявление: играем честно", **votes | {"Лютик": "Голос: Борис\nУбийство: Кот\nклану: берём Кота"})
    night()
    run.terminal("order", "Маша: лечение Кот")
    step("пересчитать")
    run.terminal("publish")
    assert "Кот" not in club.dead
    run.terminal("replace", "Заяц")
    club.clock.advance(hours=2)
    orders = turns(club.daemon.moderator.config.ruleset, club.table, rng)
    orders["Новичок"] = orders.pop("Заяц")
    orders["Лютик"] += "\nклану: привет новенькому"
    step("предупреждение Рысь: флуд", **orders)
    night()
    run.terminal("publish")
    if club.status.phase != "over":
        run.terminal("stop")
    assert not any("привет новенькому" in mail for mail in club.inbox("Заяц"))
    assert any("привет новенькому" in mail for mail in club.inbox("Новичок"))
    return export(club.daemon.moderator.history())


def letters(club, *, to_host):
    """Each once, less what a restore or an empty database tells the host."""
    mail = [m for m in {m.raw: m for m in club.mail}.values() if (m.to == HOST) == to_host]
    extra = [m for m in mail if to_host and (m.kind in ("alert", "welcome") or m.says("command_unproven"))]
    return [(m.to, without_gap_line(m)) for m in mail if m not in extra]


def without_gap_line(mail):
    """That line rides in the host's next letter, which may be the notice of a restore."""
    paragraphs = mail.text.split("\n\n")
    if not mail.says("polling_gap"):
        return paragraphs
    return [text for text in paragraphs if not phrases.says(text, "polling_gap")]


@pytest.mark.parametrize(("ruleset", "seed"), [long("classic", "1"), ("no-pm", "2")])
def test_a_game_lost_at_every_step_is_the_same_game(new_club, monkeypatch, ruleset, seed):
    players = dict(zip(NICKS, ROLES[ruleset], strict=True))
    settings = {"ruleset": ruleset, "start": "manual", "publish": "hold", "seats": 6}
    settings["rules"] = {"posts_per_day": 0} if ruleset == "no-pm" else {}
    calm, shaken = (new_club(players, mail={"daily_limit": 5000}, **settings) for _ in range(2))
    for club in (calm, shaken):
        club.start().fix_chance(seed).tick()
        for nick in NICKS:
            club.write(nick, "Играю")
    game = play_through(Calm(calm), seed)
    run = Shaken(shaken, monkeypatch)
    assert play_through(run, seed) == game
    for to_host in (False, True):
        assert letters(shaken, to_host=to_host) == letters(calm, to_host=to_host)
    assert len(shaken.mail) - len({mail.raw for mail in shaken.mail}) == run.count["sent"]
    assert min(run.count[moment] for moment in ("copied", "committed", "sent")) >= 2
    told = {mail.raw for mail in shaken.inbox(HOST, "alert") if mail.says("restored")}
    assert len(told) == run.count["restored"]
