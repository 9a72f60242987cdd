from argparse import Namespace
from pathlib import Path

from gmd.base.language import LANGUAGES, tr
from gmd.base.resources import resource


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
        tr("Wrote {written} files to {folder}", written=written, folder=folder)
        + (tr(", and left alone {kept} that were there.", kept=kept) if kept else ".")
    )
    print(
        tr(
            'Edit what you like, set templates = "{folder}" under [game], and run `gmd check`.',
            folder=folder.as_posix(),
        )
    )
    return 0
