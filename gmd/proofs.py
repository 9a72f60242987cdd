"""Proof-reads a host's templates by playing one day with them, on a scratch database and with no mail."""

import traceback
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2.nodes import Macro

from gmd.clock import ManualClock
from gmd.config import Config
from gmd.config.schema import PlayerSection
from gmd.letters.press import Note, Press, press_for
from gmd.moderator import ending, nightfall, timekeeping
from gmd.moderator.replies import Replies
from gmd.moderator.service import open_moderator
from gmd.moderator.visit import Visit
from gmd.reading.letter import Letter
from gmd.rules.options import closest

PLAYERS = 17  # enough for most roles


def template_faults(config: Config) -> list[str]:
    press = Press(config.masthead, config.game.templates, forgiving=False)
    try:
        faults = _misfits(press, config.game.templates) if config.game.templates else []
        if not faults:
            _play_a_day(config, press)
    except Exception as error:
        frames = [
            frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")
        ]
        return [f"{frames[-1].filename}, line {frames[-1].lineno}: {error}" if frames else str(error)]
    return faults


def _misfits(press: Press, folder: Path) -> list[str]:
    """Files that override nothing, and phrasebooks that lack a phrase."""
    faults = []
    built_in = press_for(press.masthead).environment
    known = built_in.list_templates()
    for file in sorted(folder.rglob("*.j2")):
        name = file.relative_to(folder).as_posix()
        if name not in known:
            guess = closest(name, known)
            faults.append(f"{file} overrides no template" + (f"; did you mean {guess}?" if guess else ""))
            continue
        press.environment.get_template(name)
        ours, theirs = (
            _macro_names(press, path) for path in (Path(str(built_in.get_template(name).filename)), file)
        )
        if missing := ours - theirs:
            faults.append(f"{file} lacks the macros {', '.join(sorted(missing))}")
    return faults


def _macro_names(press: Press, file: Path) -> set[str]:
    return {macro.name for macro in press.environment.parse(file.read_text("utf-8-sig")).find_all(Macro)}


def _play_a_day(config: Config, press: Press) -> None:
    clock = ManualClock(datetime(2030, 1, 14, tzinfo=UTC))
    players = tuple(PlayerSection(nick=f"Player{n}", address=f"p{n}@gmd.invalid") for n in range(PLAYERS))
    with TemporaryDirectory() as folder:
        changes = {
            "database": Path(folder, "proof"),
            "start": "now",
            "roles": (),
            "carry_over": None,
            "publish": "auto",
        }
        config = config.model_copy(
            update={"game": config.game.model_copy(update=changes), "players": players}
        )
        with open_moderator(config, clock) as moderator:
            moderator.enrol(config)
            moderator.press = press
            moderator.moderate(clock())
            with moderator.sitting() as s:
                s.now = s.day.deadline - timekeeping.SECOND
                timekeeping.remind(s)
                replies = Replies()
                replies.add(Visit(1, s.now, Letter(), s.roster.seated[0], "", None, True, [Note("no_order")]))
                replies.send(s)
                nightfall.resolve(s)
                nightfall.publish_when_due(s)
                ending.end_game(s)
