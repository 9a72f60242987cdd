"""What keeps `gmd status` quick. `make bench` measures the time itself."""

import subprocess
import sys

from gmd.config import load_config
from gmd.letters.glossary import Glossary

SCRIPT = "import sys; from gmd.cli import main; main(); print(*sys.modules, file=sys.stderr)"
NEEDLESS = {"alembic", "gmd.moderator.service", "gmd.reading.letter", "imapclient", "pymorphy3", "rapidfuzz"}


def test_status_loads_neither_the_mail_nor_the_moderator(club):
    command = [sys.executable, "-c", SCRIPT, "status", "-c", club.path]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert "Лютик" in run.stdout
    assert not NEEDLESS & set(run.stderr.split())


def test_a_plain_game_has_the_stock_names_and_so_takes_its_templates_ready_compiled(club):
    assert load_config(club.path).game_info.glossary == Glossary()
