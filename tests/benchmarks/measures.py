"""One function a target. Times are medians, in milliseconds."""

import gc
import os
import random
import subprocess
import sys
from datetime import timedelta
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from gmd.base.clock import system_clock
from gmd.bots.simulate import simulate
from gmd.config import load_config
from gmd.moderator.service import open_moderator
from gmd.reading.commands import Command
from gmd.rules.catalog import RULESETS, build_ruleset
from gmd.rules.deal import cast_for
from tests.benchmarks import slow_letters
from tests.benchmarks.mailbag import bare_intake, bare_send, fill, game
from tests.benchmarks.rows import Row, peak_mb
from tests.support.club import HOST
from tests.support.crowd import turns

GMD = [sys.executable, "-m", "gmd"]


def timed(work):
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def _bot_game(ruleset, seed):
    rules = build_ruleset(ruleset)
    return simulate(rules, cast_for(rules, 24, [], []), rules.options({}), 200, seed).seconds * 1000 / 200


def engine():
    runs = [(_bot_game("classic", seed), _bot_game("custom", seed)) for seed in "01234"]
    classic, custom = map(median, zip(*runs, strict=True))
    loop = median(timed(lambda: sum(n * n for n in range(100_000))) for _ in range(9))
    yield Row("a classic bot game of 24, ms", classic, 13, loop, "summing 100,000 squares")
    yield Row("a custom bot game of 24, ms", custom, 2 * classic, classic, "a classic one")


def _intake(letters, rounds, *, quoting, embedded):
    ours, bare, undecoded = [], [], []
    with game(50, embedded=embedded) as club:
        for _ in range(rounds):
            fill(club, letters, quoting=quoting)
            before = len(club.mail)
            script = partial(bare_intake, club.servers, letters)
            for times, work in (
                (ours, club.daemon.tick),
                (bare, script),
                (undecoded, partial(script, decode=False)),
            ):
                gc.collect()  # or whichever comes first would pay for the garbage of `fill`
                times.append(timed(work))
            assert [mail.says("counted") for mail in club.mail[before:]] == [True] * 50
    return median(ours), median(bare), median(undecoded)


def intake():
    for shape, quoting, embedded in (
        ("phone replies", True, False),
        ("one-line letters", False, False),
        ("one-liners, embedded", False, True),
    ):
        ours, bare, undecoded = _intake(1000, 5, quoting=quoting, embedded=embedded)
        yield Row(
            f"intake of 1,000 {shape}, ms", ours, bare, bare, f"bare script; {undecoded:.0f} without decoding"
        )


def _first_poll(letters):
    with game(50) as club:
        fill(club, letters)
        return timed(club.daemon.tick)


def growth():
    small, large = (median(_first_poll(letters) for _ in range(3)) for letters in (1000, 10_000))
    yield Row("intake of 10,000 phone replies, ms", large, 12 * small, small, "of 1,000")


def idle():
    with game(24) as few, game(24) as many:
        for club, letters in ((few, 10), (many, 10_000)):
            fill(club, letters, quoting=False)
            club.tick()
        polls = [(timed(few.daemon.tick), timed(many.daemon.tick)) for _ in range(200)]
    small, large = map(median, zip(*polls, strict=True))
    yield Row("an idle poll with 10,000 letters, ms", large, 1.1 * small, small, "with 10")


def latency():
    receipts, dawns, rng = [], [], random.Random(0)
    for _ in range(3):
        with game(24) as club:
            fill(club, 1)
            receipts.append(
                (timed(club.daemon.tick), timed(partial(bare_send, club.servers, club.mail[-1:])))
            )
            club.orders(**turns(RULESETS["classic"], club.table, rng))
            club.clock.set(club.status.deadline + timedelta(minutes=5))
            before = len(club.mail)
            dawns.append(
                (timed(club.daemon.tick), timed(partial(bare_send, club.servers, club.mail[before:])))
            )
    for what, target, pairs in (
        ("poll to receipt, ms", 1000, receipts),
        ("dawn to the last letter, ms", 2000, dawns),
    ):
        ours, bare = map(median, zip(*pairs, strict=True))
        yield Row(what, ours, target, bare, "bare smtplib, same letters")


def _wait_for(daemon, *log_lines):
    for words in log_lines:
        assert any(words in line for line in daemon.stderr)


def memory():
    """A usual game is 24 players, ten days and 600 letters in. Here each day brings 600."""
    with game(24, clock=system_clock, night_minutes=0, holidays="RU", deal=False) as club:
        command = [*GMD, "run", "-c", club.path]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as daemon:
            try:
                _wait_for(daemon, "dealt", "sent")
                at_the_deal = peak_mb(daemon.pid)
                with open_moderator(load_config(club.path), system_clock) as moderator:
                    for day in range(10):
                        fill(club, 600)
                        moderator.command(Command("close", str(day)))
                        _wait_for(daemon, "is published", "sent")
                for text in ("стоп", "да"):
                    club.write(HOST, text, reply=club.last(HOST, "answer" if text == "да" else "summary"))
                    _wait_for(daemon, "the host's stop", "sent")
                peak = peak_mb(daemon.pid)
            finally:
                daemon.terminate()
    yield Row("the daemon through 6,000 letters, peak MB", peak, 120, at_the_deal, "just after the deal")


def _in_turn(*commands):
    """Each command's time. An installed gmd has its bytecode, so a first run, not counted, writes it."""
    with TemporaryDirectory() as cache:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        run = partial(subprocess.run, env=environment, stdout=subprocess.DEVNULL, check=True)
        runs = [[timed(partial(run, command)) for command in commands] for _ in range(12)]
    return map(median, zip(*runs[1:], strict=True))


def help_time():
    ours, bare = _in_turn([*GMD, "--help"], [sys.executable, "-c", ""])
    yield Row("gmd --help, ms", ours, 300, bare, "bare Python")


def status_time():
    imports = [sys.executable, "-c", "import imapclient, jinja2, sqlmodel, schedule, dateutil"]
    with game(24, clock=system_clock, embedded=True, holidays="RU") as club:
        fill(club, 48)
        club.daemon.tick()
        ours, bare = _in_turn([*GMD, "status", "-c", club.path], imports)
    yield Row("gmd status, ms", ours, 1.3 * bare, bare, "importing the five packages")


def slowest_letter():
    times, sizes = {}, {}
    for name in slow_letters.LETTERS:
        seconds, peak = subprocess.check_output([sys.executable, "-m", slow_letters.__name__, name]).split()
        times[name], sizes[name] = float(seconds) * 1000, float(peak)
    for what, figures, target in (("CPU ms", times, 2000), ("peak MB", sizes, 250)):
        worst, plain = max(figures, key=figures.get), figures[slow_letters.PLAIN]
        yield Row(f"the worst letter, {what}", figures[worst], target, plain, f"one line (worst: {worst})")
