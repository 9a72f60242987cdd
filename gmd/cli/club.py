"""`gmd club`. Like `gmd status`, it opens the game without loading the moderator's service."""

import json
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from gmd.base.clock import system_clock
from gmd.base.errors import GmdError, UsageError
from gmd.base.language import tr
from gmd.club import games, members, records
from gmd.club.file import ClubFile
from gmd.club.table import table_of
from gmd.config import Config, load_config, sequel
from gmd.letters.renderer import renderer_for
from gmd.moderator.club import access, sync
from gmd.moderator.game_state import is_founded, stored_sequel
from gmd.moderator.outbound import notices
from gmd.moderator.transaction import GameTransaction
from gmd.store.database import Database

SITE = "club-site"


def club(arguments: Namespace) -> int:
    action, words = arguments.action, arguments.words
    if action == "merge":
        from gmd.cli import desk

        arguments.name, arguments.words = "merge", [", ".join(words)] if len(words) == 2 else words
        return desk.command(arguments)
    if (action == "import") != bool(words) and not (action == "site" and len(words) == 1):
        raise UsageError(
            tr(
                "write `gmd club`, `gmd club site [FOLDER]`, `gmd club import FILE...` or `gmd merge A B`"
            )
        )
    config = load_config(arguments.config)
    _bring_up_to_date(config)
    if action == "import":
        return _import(config, [Path(word) for word in words])
    if action == "site":
        print(
            tr("The club's site: {file}", file=access.write_site(config, Path(words[0] if words else SITE)))
        )
        return 0
    with access.club_of(config) as file:
        text = _as_json(file) if arguments.json else table_of(file)
    print(text)
    return 0


def _bring_up_to_date(config: Config) -> None:
    """The daemon may have been killed between a game's end and its record."""
    if config.game.database.exists():
        with (
            closing(Database(config.game.database, config.game.backups)) as database,
            database.transaction() as session,
        ):
            if is_founded(session):
                config = sequel.in_force(config, stored_sequel(session))
                renderer = renderer_for(config.game_info, config.game.templates)
                sync.bring_up_to_date(s := GameTransaction(session, config, renderer, system_clock()))
                notices.send_alerts(s)


def _import(config: Config, paths: list[Path]) -> int:
    failed = 0
    with access.club_of(config) as file:
        for path in paths:
            try:
                print(
                    tr(
                        '{path}: the game "{name}" is in the club',
                        path=path,
                        name=sync.take_in(config, file, path),
                    )
                )
            except GmdError as error:
                failed += 1
                print(f"gmd: {error}", file=sys.stderr)
        games.rate(file)
    _bring_up_to_date(config)
    return int(bool(failed))


def _as_json(file: ClubFile) -> str:
    players = [
        {"nick": m.nick, "games": m.games, "wins": m.wins, "rating": m.rating, "id": m.id}
        for m in members.table(file)
    ]
    return json.dumps({"games": records.count_games(file), "players": players}, ensure_ascii=False)
