from argparse import Namespace
from pathlib import Path

from gmd.base.resources import resource
from gmd.cli.parser import LANGUAGES


def templates(arguments: Namespace) -> int:
    """Export. A file that is there already may hold the host's work, and is left alone."""
    folder: Path = arguments.out or arguments.folder or Path("my-letters")
    built_in, written, kept = resource("templates"), 0, 0
    for part in ("", *([arguments.language] if arguments.language else LANGUAGES)):
        (folder / part).mkdir(parents=True, exist_ok=True)
        for file in filter(Path.is_file, (built_in / part).iterdir()):
            try:
                with (folder / part / file.name).open("xb") as copy:
                    copy.write(file.read_bytes())
                written += 1
            except FileExistsError:
                kept += 1
    print(
        f"Wrote {written} files to {folder}" + (f", and left alone {kept} that were there." if kept else ".")
    )
    print(f'Edit what you like, set templates = "{folder.as_posix()}" under [game], and run `gmd check`.')
    return 0
