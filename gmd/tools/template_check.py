"""Proof-reads a host's templates by playing one day with them, on a scratch database and with no mail."""

import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import nodes
from jinja2.meta import find_referenced_templates

from gmd.base.clock import ManualClock
from gmd.base.language import tr
from gmd.base.resources import resource
from gmd.base.suggestions import closest
from gmd.base.toml import read_text
from gmd.config import Config
from gmd.config.schema import PlayerSection
from gmd.letters.definitions import Source
from gmd.letters.loader import BUILT_IN_LINES, DEFINITION, PHRASEBOOKS
from gmd.letters.renderer import Note, Renderer, renderer_for
from gmd.moderator.cycle import deadlines, ending, night
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound.receipts import Receipts
from gmd.moderator.service import open_moderator
from gmd.reading.letter import Letter
from gmd.rules.deal import cast_for

PLAYERS = 17  # enough for most roles


def template_faults(config: Config) -> list[str]:
    renderer = Renderer(config.game_info, config.game.templates, forgiving=False)
    try:
        faults = list(_strays(renderer, config.game.templates)) if config.game.templates else []
        if not faults:
            _play_a_day(config, renderer)
    except Exception as error:
        frames = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename.endswith(".j2") and (frame.lineno or 0) < BUILT_IN_LINES
        ]
        return [
            tr("{file}, line {line}: {error}", file=frames[-1].filename, line=frames[-1].lineno, error=error)
            if frames
            else str(error)
        ]
    return faults


def _strays(renderer: Renderer, folder: Path) -> Iterator[str]:
    """Files and macros that override nothing and that nothing uses, as a misspelt name would be."""
    environment, built_in = renderer.environment, renderer_for(renderer.game_info).environment
    known = built_in.list_templates()
    files = {file: file.relative_to(folder).as_posix() for file in sorted(folder.rglob("*.j2"))}
    trees = {file: environment.parse(read_text(file), name, str(file)) for file, name in files.items()}
    used = {name for tree in trees.values() for name in _names_used(tree)}
    for file, name in files.items():
        if name not in known:
            if file.name not in used:
                yield tr("{file} overrides no template{guess}", file=file, guess=_guess(name, known))
            continue
        if file.parent.name == renderer.game_info.language or file.parent == folder:
            environment.get_template(file.name)
        own, stock = Source.of(name, trees[file]), _stock_names(name, renderer.game_info.language)
        for defined, node in own.definitions.items():
            idle = isinstance(node, nodes.Macro | nodes.Assign) and defined not in {*stock, *used}
            if idle and not own.is_released(defined, node) and (guess := _guess(defined, stock)):
                yield tr(
                    "{file}, line {line}: {defined} overrides nothing{guess}",
                    file=file,
                    line=node.lineno,
                    defined=defined,
                    guess=guess,
                )


def _names_used(tree: nodes.Template) -> Iterator[str]:
    yield from (node.name for node in tree.find_all(nodes.Name) if node.ctx == "load")
    yield from (node.attr for node in tree.find_all(nodes.Getattr))
    yield from filter(None, find_referenced_templates(tree))


def _stock_names(name: str, language: str) -> list[str]:
    """What a built-in template defines. A phrase may be overridden from any phrasebook."""
    root, path = resource("templates"), Path(name)
    folder = (root / name).parent if (root / name).is_file() else root / language
    files = (folder / book for book in (PHRASEBOOKS if path.name in PHRASEBOOKS else [path.name]))
    return [found for file in files for found in DEFINITION.findall(file.read_text("utf-8"))]


def _guess(name: str, known: list[str]) -> str:
    return tr("; did you mean {guess}?", guess=guess) if (guess := closest(name, known)) else ""


def _play_a_day(config: Config, renderer: Renderer) -> None:
    clock = ManualClock(datetime(2030, 1, 14, tzinfo=UTC))
    roles = [""] * (config.seats if config.ruleset.named_setup else PLAYERS)
    if config.ruleset.definitions and not config.ruleset.named_setup:  # no other cast has his own roles
        roles = [*map(str, cast_for(config.ruleset, config.seats, config.cast, [*config.pins.values()]))]
    players = tuple(
        PlayerSection(nick=f"Player{n}", address=f"p{n}@gmd.invalid", role=role)
        for n, role in enumerate(roles)
    )
    with TemporaryDirectory() as folder:
        changes = {
            "database": Path(folder, "proof"),
            "start": "now",
            "roles": (),
            "carry_over": None,
            "backups": None,
            "club": None,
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


def guessed_forms(config: Config) -> dict[str, tuple[str, ...]]:
    """The theme's names that the dictionary lacks, each with the other cases that letters will print."""
    return {term.name: term.forms[1:] for term in config.setup.theme.terms.values() if term.guessed}
