from argparse import Namespace
from pathlib import Path

from gmd.base.clock import system_clock
from gmd.base.errors import GmdError
from gmd.base.language import current_language, tr
from gmd.base.os_errors import reason_of
from gmd.base.resources import resource
from gmd.cli.console import is_interactive
from gmd.cli.later_flags import with_later_flags


def init(arguments: Namespace) -> int:
    arguments = with_later_flags(arguments)
    path: Path = arguments.config
    example = arguments.example  # None from a program that knows of no questions
    russian = example and current_language() == "ru"
    try:
        if is_interactive() and example is False and not path.exists():
            return _interview(path)
        with path.open("xb") as file:
            file.write(resource("config.example.ru.toml" if russian else "config.example.toml").read_bytes())
    except FileExistsError:
        raise GmdError(
            tr(
                "{path} exists already and is left as it is; edit it and run `gmd check`, "
                "or start another game in a new folder",
                path=path,
            )
        ) from None
    print(
        tr("Wrote {path}. Fill in its [host] and [mail], set GMD_PASSWORD, and run `gmd check`.", path=path)
    )
    return 0


def _interview(path: Path) -> int:
    folder = path.absolute().parent
    try:  # now, rather than after all the answers
        folder.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
        path.unlink()
    except OSError as error:
        raise GmdError(
            tr(
                "nothing can be written in {folder} ({cause}); go to a folder of your own with `cd`",
                folder=folder,
                cause=reason_of(error),
            )
        ) from None
    from gmd.tools.wizard.interview import interview

    return 0 if interview(path, system_clock) else 1
