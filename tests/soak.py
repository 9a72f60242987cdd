"""Plays a whole game against a real `gmd run` that is killed with SIGKILL over and over.

Usage: python -m tests.soak [SEED]. Exits 1 if a letter was lost or doubled, or a night went wrong.
"""

import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlmodel import select

from gmd.base.clock import system_clock
from gmd.config import load_config
from gmd.moderator.service import open_moderator
from gmd.reading.commands import Command
from gmd.record.export import export
from gmd.record.verify import verify
from gmd.store.tables import Delivery, Fate, Night, Outgoing, Verdict
from tests.support.club import Club, Mail
from tests.support.crowd import turns

PLAYERS = 12
MAX_KILLS = 600


class Soak:
    def __init__(self, club, moderator, rng):
        self.club, self.moderator, self.rng = club, moderator, rng
        self.kills = self.written = 0

    def rows(self, *what):
        with self.moderator.transaction() as s:
            return s.session.exec(select(*what)).all()

    def run_until(self, done):
        """Start and kill the daemon until it has got this far and emptied its outbox."""
        while not done() or Delivery.WAITING in self.rows(Outgoing.state):
            if self.kills >= MAX_KILLS:
                sys.exit("the game makes no progress")
            command = [sys.executable, "-m", "gmd", "run", "-c", self.club.path]
            with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as daemon:
                if not any("watching" in line for line in daemon.stderr):
                    sys.exit("the daemon did not start")
                time.sleep(self.rng.uniform(0, 0.6))
                daemon.kill()
            self.kills += 1

    def play(self):
        moderator = self.moderator
        self.run_until(lambda: moderator.status().phase == "day")
        while (status := moderator.status()).phase != "over":
            for nick, text in turns(moderator.config.ruleset, moderator.cast()[0], self.rng).items():
                self.club.write(nick, text, reply=self.club.last(nick, "report"))
                self.written += 1
            self.run_until(lambda: len(self.rows(Verdict.fate)) >= self.written)
            moderator.command(Command("close", str(status.day)))
            self.run_until(lambda: (now := moderator.status()).day > status.day or now.phase == "over")

    def faults(self):
        history = self.moderator.history()
        sent = [Mail(letter.recipient, letter.raw) for letter in self.club.servers.sent]  # clock checks too
        copies = Counter(mail["Message-ID"] for mail in sent)
        once = Counter(mail.kind for mail in {mail.raw: mail for mail in sent}.values())
        repeats = copies.total() - len(copies)
        print(
            f"{len(history.days)} nights, {self.kills} kills, {self.written} letters in, "
            f"{len(copies)} out, {repeats} repeated"
        )
        checks = {
            "every letter was counted once": self.rows(Verdict.fate) == [Fate.COUNTED] * self.written,
            "every queued letter arrived": set(copies) == set(self.rows(Outgoing.message_id)),
            "a repeat is the same bytes": once.total() == len(copies),
            "a kill repeats one letter at most": repeats <= self.kills,
            "every night was resolved once": len(self.rows(Night.id)) == len(history.days),
            "one role and one report a day each": (once["role"], once["report"])
            == (PLAYERS, PLAYERS * (len(history.days) + 1)),
            "the game verifies": verify(export(history)).ok,
        }
        return [check for check, holds in checks.items() if not holds]


def main(seed="0"):
    with TemporaryDirectory() as folder:
        players = {f"Игрок{number}": "" for number in range(PLAYERS)}
        mail = {"poll_seconds": 0.05, "daily_limit": 100_000, "replies_per_sender": 1000}
        club = Club(Path(folder), players, clock=system_clock, night_minutes=0, mail=mail)
        with open_moderator(load_config(club.path), system_clock) as moderator:
            moderator.enrol(moderator.config)
            soak = Soak(club, moderator, random.Random(seed))
            soak.play()
            faults = soak.faults()
        club.close()
    print("\n".join(f"NOT SO: {fault}" for fault in faults) or "nothing lost, nothing doubled")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
