"""Proof-reads a host's templates by playing one day with them, on a scratch database and with no mail."""

import traceback
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2.nodes import Macro

from gmd.base.clock import ManualClock
from gmd.base.suggestions import closest
from gmd.config import Config
from gmd.config.schema import PlayerSection
from gmd.letters.renderer import Note, Renderer, renderer_for
from gmd.moderator.cycle import deadlines, ending, night
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound.receipts import Receipts
from gmd.moderator.service import open_moderator
from gmd.reading.letter import Letter

PLAYERS = 17  # enough for most roles


def template_faults(config: Config) -> list[str]:
    renderer = Renderer(config.game_info, config.game.templates, forgiving=False)
    try:
        faults = _misfits(renderer, config.game.templates) if config.game.templates else []
        if not faults:
            _play_a_day(config, renderer)
    except Exception as error:
        frames = [
            frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")
        ]
        return [f"{frames[-1].filename}, line {frames[-1].lineno}: {error}" if frames else str(error)]
    return faults


def _misfits(renderer: Renderer, folder: Path) -> list[str]:
    """Files that override nothing, and phrasebooks that lack a phrase."""
    faults = []
    built_in = renderer_for(renderer.game_info).environment
    known = built_in.list_templates()
    for file in sorted(folder.rglob("*.j2")):
        name = file.relative_to(folder).as_posix()
        if name not in known:
            guess = closest(name, known)
            faults.append(f"{file} overrides no template" + (f"; did you mean {guess}?" if guess else ""))
            continue
        renderer.environment.get_template(name)
        ours, theirs = (
            _macro_names(renderer, path) for path in (Path(str(built_in.get_template(name).filename)), file)
        )
        if missing := ours - theirs:
            faults.append(f"{file} lacks the macros {', '.join(sorted(missing))}")
    return faults


def _macro_names(renderer: Renderer, file: Path) -> set[str]:
    return {macro.name for macro in renderer.environment.parse(file.read_text("utf-8-sig")).find_all(Macro)}


def _play_a_day(config: Config, renderer: Renderer) -> None:
    clock = ManualClock(datetime(2030, 1, 14, tzinfo=UTC))
    players = tuple(PlayerSection(nick=f"Player{n}", address=f"p{n}@gmd.invalid") for n in range(PLAYERS))
    with TemporaryDirectory() as folder:
        changes = {
            "database": Path(folder, "proof"),
            "start": "now",
            "roles": (),
            "carry_over": None,
            "backups": None,
            "publish": "auto",
        }
        config = config.model_copy(
            update={"game": config.game.model_copy(update=changes), "players": players}
        )
        with open_moderator(config, clock) as moderator:
            moderator.enrol(config)
            moderator.renderer = renderer
            moderator.moderate(clock())
            with moderator.transaction() as s:
                s.now = s.day.deadline - deadlines.SECOND
                deadlines.remind(s)
                replies = Receipts()
                replies.add(
                    ReceivedLetter(1, s.now, Letter(), s.roster.seated[0], "", None, True, [Note("no_order")])
                )
                replies.send(s)
                night.resolve(s)
                night.publish_when_due(s)
                ending.end_game(s)
