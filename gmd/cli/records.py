from argparse import Namespace
from collections.abc import Callable

from gmd.base.errors import GmdError
from gmd.base.language import tr
from gmd.cli.desk import game_at
from gmd.cli.later_flags import with_later_flags
from gmd.letters import chronicle as chronicles
from gmd.moderator.club.access import backups_of
from gmd.moderator.service import Moderator
from gmd.record import export as exports
from gmd.store.filed_games import FiledGames, last_attachment


def _write(arguments: Namespace, name: str, of_this_game: Callable[[Moderator], str]) -> int:
    arguments = with_later_flags(arguments)
    with game_at(arguments.config, looking=True) as moderator:
        text = _of_an_earlier_game(moderator, arguments.game, name) or of_this_game(moderator)
    file = arguments.output or arguments.file
    file.write_text(text, encoding="utf-8")
    print(tr("Wrote {file}.", file=file))
    return 0


def _of_an_earlier_game(moderator: Moderator, number: int | None, name: str) -> str | None:
    """Until the next game is dealt, the last one is meant."""
    with moderator.reading() as s:
        current = s.state.number
        number = number or (current if s.dealt else current - 1)
    if number in (0, current):
        return None
    filed = FiledGames(backups_of(moderator.config))
    if number > current:
        raise GmdError(
            tr("there is no game {number}; the current one is {current}", number=number, current=current)
        )
    if (path := filed.all().get(number)) is None:
        raise GmdError(
            tr(
                "game {number} is not in {folder}; `gmd restore` brings it back",
                number=number,
                folder=filed.folder,
            )
        )
    return last_attachment(path, name)


def chronicle(arguments: Namespace) -> int:
    return _write(arguments, "chronicle.html", lambda m: chronicles.write_chronicle(m.renderer, m.history()))


def export(arguments: Namespace) -> int:
    return _write(arguments, "game.json", lambda moderator: exports.export(moderator.history()))
