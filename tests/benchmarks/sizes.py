"""The targets that are counts and sizes, and so do not depend on the machine."""

import random
from bisect import bisect_right
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from gmd.demo.game import play_demo
from gmd.demo.servers import Servers
from gmd.rules.catalog import RULESETS
from tests.benchmarks.mailbag import game, phone_reply
from tests.benchmarks.rows import Row
from tests.support.crowd import turns

SEEDS = "12345"
POSTS_A_DAY = 3  # of each living player
MB = 10**6


def _busiest_day(seed, *, one_morning_letter):
    """The most letters that the game handed to SMTP in any 24 hours."""
    started = []

    def servers(clock):
        started.append(Servers(clock))
        return started[0]

    with TemporaryDirectory() as folder, patch("gmd.demo.game.Servers", servers):
        play_demo(Path(folder), seed=seed, narrate=lambda _: None, one_morning_letter=one_morning_letter)
    times = sorted(letter.at for letter in started[0].sent if letter.sender == started[0].address)
    return max(bisect_right(times, at + timedelta(days=1)) - first for first, at in enumerate(times))


def mail_volume():
    one, two = (max(_busiest_day(seed, one_morning_letter=on) for seed in SEEDS) for on in (True, False))
    yield Row("a demo's busiest 24 hours, letters", one, 130, two, "without one_morning_letter")


def _play_a_talkative_day(club, rng, words):
    """Everybody sends his turn, and the living talk, over ten hours. Returns the bytes that they sent."""
    table, sent = club.table, 0
    letters = list(turns(RULESETS["classic"], table, rng).items())
    for player in table.living * POSTS_A_DAY:
        letters.append((player.nick, "всем: " + " ".join(rng.choices(words, k=rng.randint(5, 100)))))
    rng.shuffle(letters)
    club.clock.set(club.status.deadline - timedelta(hours=10))
    for hour in range(10):
        for nick, text in letters[hour::10]:
            raw = phone_reply(club, nick, text, club.last(nick))
            club.servers.deliver(raw)
            sent += len(raw)
        club.tick(minutes=55)
    club.night()
    return sent


def database():
    rng = random.Random(0)
    # Made-up words, which compress worse than real ones.
    words = ["".join(rng.choices("абвгдежзийклмнопрстуя", k=rng.randint(2, 9))) for _ in range(5000)]
    with game(100, embedded=True, table_talk=True) as club:
        came = sum(_play_a_talkative_day(club, rng, words) for _ in range(4))
        assert club.status.day == 4 and len(club.inbox(club.listed[0]["nick"], "digest")) >= 12
        club.stop()
        size = (club.folder / "gmd.sqlite3").stat().st_size
    yield Row("100 players' four days of talk, database MB", size / MB, 20, came / MB, "their letters")
