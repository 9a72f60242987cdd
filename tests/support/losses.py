"""Ways to lose a game's database, and the host's way to get it back."""

import shutil

from gmd.config import load_config
from gmd.letters.renderer import renderer_for
from gmd.tools.restore import restore as restore_game
from tests.support.phrases import Text


def database(club):
    return club.folder / "gmd.sqlite3"


def backups(club):
    return club.folder / club.sections["game"].get("backups", "gmd.sqlite3.backups")


def live_copy(club):
    (file,) = backups(club).glob("*.copy")
    return file


def overwrite(file, start=0, length=20_000):
    with file.open("r+b") as stream:
        stream.seek(start)
        stream.write(b"\xff" * length)


def deleted(club):
    """As by a power cut: the backups stay as they were while the daemon ran, their log unmerged."""
    kept = shutil.copytree(backups(club), club.folder / "kept")
    club.stop()
    shutil.rmtree(backups(club))
    kept.rename(backups(club))
    database(club).unlink()


def header_overwritten(club):
    club.stop()
    overwrite(database(club))


def pages_overwritten(club):
    club.stop()
    overwrite(database(club), 8192)


def cut_short(club):
    club.stop()
    file = database(club)
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


def deleted_and_restarted(club):
    deleted(club)
    club.start().tick()
    club.stop()


LOSSES = (deleted, header_overwritten, deleted_and_restarted, pages_overwritten, cut_short)


def restore(club, source=None):
    """What `gmd restore --yes` does and prints, on the game's clock."""
    config, plan = load_config(club.path), []
    report = restore_game(config, club.clock, lambda notes: plan.extend(notes) or True, source)
    return Text(renderer_for(config.game_info).text("terminal", notes=plan + report))
