"""Games that a released gmd played still verify and play on. Each release has a folder of them here."""

import json
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import gmd
from gmd.record.export import export
from gmd.record.verify import verify
from tests.support.club import CLASSIC, NO_PM, moscow
from tests.support.crowd import play_out

SEALS = sorted(Path(__file__).parent.glob("*/*.seal"))
each_game = pytest.mark.parametrize("seal", SEALS, ids=lambda path: f"{path.parent.name}-{path.stem}")

SETTINGS = {"classic": (CLASSIC, {}), "no-pm": (NO_PM, {"posts_per_day": 0})}
DAY_AND_DEAD = {"classic": (1, {"Вера"}), "no-pm": (2, {"Вера", "Глеб"})}

# Where a later gmd might add a field, by the line that it would follow.
LAST_FIELDS = {
    "record/deal.py": ("    bonuses: tuple[str, ...]\n", "    hands: tuple[Hand, ...]  # in seat order\n"),
    "rules/orders.py": ("    executor: str | None = None\n",),
    "rules/table.py": ("    warnings: int = 0\n",),
    "rules/classic/state.py": ("    deadline_minute_counts: bool = True\n",),
    "rules/no_pm/state.py": ("    deadline_minute_counts: bool = False\n",),
    "rules/events.py": ("    quorum: int = 0\n",),
}


@each_game
def test_its_export_verifies_against_the_seal_that_the_players_were_sent(seal):
    text = seal.with_suffix(".json").read_text("utf-8")
    result = verify(text, seal.read_text())
    assert (result.faults, result.unverified, result.nights) == ((), (), len(json.loads(text)["days"]))


@each_game
def test_its_database_plays_on_to_an_export_with_the_same_seal(new_club, seal):
    players, rules = SETTINGS[seal.stem]
    club = new_club(players, ruleset=seal.stem, table_talk=True, rules=rules)
    with closing(sqlite3.connect(club.folder / "gmd.sqlite3")) as database:
        database.executescript(seal.with_suffix(".sql").read_text("utf-8"))
    club.clock.set(moscow(2, "13:00"))
    (waiting,) = club.start().tick()
    assert (waiting.kind, "Кот" in waiting.text, "Кот" in waiting.html) == ("receipt", True, True)
    assert (club.status.day, club.dead, club.standing("Маша")) == (*DAY_AND_DEAD[seal.stem], ["heal Кот"])
    play_out(club, random.Random(3))
    assert verify(export(club.daemon.moderator.history()), seal.read_text()).ok


def test_they_verify_under_a_gmd_whose_records_have_more_fields(tmp_path):
    later = shutil.copytree(Path(gmd.__file__).parent, tmp_path / "gmd")
    for name, lines in LAST_FIELDS.items():
        source = (later / name).read_text("utf-8")
        for line in lines:
            assert source.count(line) == 1
            source = source.replace(line, f"{line}    novelty: int = 7\n")
        (later / name).write_text(source, "utf-8")
    for seal in SEALS:
        command = ["-m", "gmd", "verify", seal.with_suffix(".json"), "--seal", seal.read_text()]
        done = subprocess.run([sys.executable, *command], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
