"""`gmd club`. Like `gmd status`, it imports only what its answer needs, and takes no lock on the game."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from gmd.base.errors import GmdError, UsageError
from gmd.base.language import tr
from gmd.club import games, members, records
from gmd.club.file import ClubFile
from gmd.club.table import table_of
from gmd.config import Config, load_config
from gmd.moderator.club import access

SITE = "club-site"


def club(arguments: Namespace) -> int:
    action, words = arguments.action, arguments.words
    if action == "merge":
        from gmd.cli import desk

        arguments.name, arguments.words = "merge", [", ".join(words)] if len(words) == 2 else words
        return desk.command(arguments)
    if (action == "import") != bool(words) and not (action == "site" and len(words) == 1):
        raise UsageError(
            tr("write `gmd club`, `gmd club site [FOLDER]`, `gmd club import FILE...` or `gmd merge A B`")
        )
    config = load_config(arguments.config)
    if config.game.club or action == "import":
        return _run(config, arguments)
    with TemporaryDirectory(prefix="gmd-") as folder:  # with no club file, this database's own games
        game = config.game.model_copy(update={"club": Path(folder, "own games")})
        return _run(config.model_copy(update={"game": game}), arguments)


def _run(config: Config, arguments: Namespace) -> int:
    action, words = arguments.action, arguments.words
    with access.club_of(config, looking=True) as file:
        behind = access.lags_behind(config, file)
    with access.club_of(config, looking=not behind and action != "import") as file:
        if behind:
            from gmd.moderator.club import sync

            sync.catch_up(config, file)
        failures = _import(config, file, words) if action == "import" else 0
        text = _as_json(file) if arguments.json else table_of(file)
    if action == "import":
        access.back_up(config)
        return int(bool(failures))
    if action != "site":
        print(text, flush=True)  # the site may take a while, or fail
    if action == "site" or not arguments.json:
        folder = Path(words[0]) if words else config.folder / SITE
        page = access.write_site(config, folder, anew=action == "site")
        print(tr("The club's site: {file}", file=page))
    return 0


def _import(config: Config, file: ClubFile, paths: list[str]) -> int:
    """Returns how many could not be taken in."""
    from gmd.moderator.club import sync

    failures = 0
    for path in map(Path, paths):
        try:
            name = sync.take_in(config, file, path)
            print(tr('{path}: the game "{name}" is in the club', path=path, name=name))
        except GmdError as error:
            failures += 1
            print(f"gmd: {error}", file=sys.stderr)
    games.rate(file)
    return failures


def _as_json(file: ClubFile) -> str:
    players = [
        {"nick": m.nick, "games": m.games, "wins": m.wins, "rating": m.rating, "id": m.id}
        for m in members.table(file)
    ]
    return json.dumps({"games": records.count_games(file), "players": players}, ensure_ascii=False)
