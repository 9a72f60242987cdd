from argparse import Namespace

from gmd.base.language import tr
from gmd.cli.desk import game_at
from gmd.letters import chronicle as chronicles
from gmd.record import export as exports


def _write(arguments: Namespace, text: str) -> int:
    file = arguments.output or arguments.file
    file.write_text(text, encoding="utf-8")
    print(tr("Wrote {file}.", file=file))
    return 0


def chronicle(arguments: Namespace) -> int:
    with game_at(arguments.config, looking=True) as moderator:
        return _write(arguments, chronicles.write_chronicle(moderator.renderer, moderator.history()))


def export(arguments: Namespace) -> int:
    with game_at(arguments.config, looking=True) as moderator:
        return _write(arguments, exports.export(moderator.history()))
