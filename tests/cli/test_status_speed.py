"""What keeps `gmd status` quick. `make bench` measures the time itself."""

import subprocess
import sys
from datetime import timedelta

from gmd.config import load_config
from gmd.letters.glossary import Glossary
from gmd.moderator.public_status import saved_status
from gmd.reading.commands import Command

SCRIPT = "import sys; from gmd.cli import main; main(); print(*sys.modules, file=sys.stderr)"
NEEDLESS = {"alembic", "gmd.moderator.service", "gmd.reading.letter", "imapclient", "pymorphy3", "rapidfuzz"}


def test_status_loads_neither_the_mail_nor_the_moderator(club):
    command = [sys.executable, "-c", SCRIPT, "status", "-c", club.path]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert "Лютик" in run.stdout
    assert not NEEDLESS & set(run.stderr.split())


def test_a_plain_game_has_the_stock_names_and_so_takes_its_templates_ready_compiled(club):
    assert load_config(club.path).game_info.glossary == Glossary()


def test_the_saved_status_is_the_true_one_or_none(club):
    def saved():
        return saved_status(load_config(club.path), club.clock())

    club.tick()
    assert saved() == club.status
    club.daemon.moderator.command(Command("remove", "Кот"), confirmed=True)
    assert saved() is None
    club.tick()
    assert saved() == club.status
    club.clock.set(club.status.deadline + timedelta(minutes=1))
    assert saved() is None
    club.night()
    assert saved() == club.status
    file = club.folder / "gmd.sqlite3.status"
    assert "commissar" not in file.read_text("utf-8")
    file.write_text("{")
    assert saved() is None
