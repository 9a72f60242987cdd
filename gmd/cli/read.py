import json
import sys
from argparse import Namespace
from pathlib import Path

from gmd.base.errors import UsageError
from gmd.base.language import current_language, tr
from gmd.cli.later_flags import with_later_flags
from gmd.tools.read_in_russian import RussianWording
from gmd.tools.read_letter import CANONICAL, Reader, read_file, reader_for


def read(arguments: Namespace) -> int:
    arguments = with_later_flags(arguments)
    if arguments.thread:
        if arguments.nick or arguments.cast:
            raise UsageError(tr("--thread reads a forum's pages, and takes neither --as nor --cast"))
        _show_thread(arguments.files, as_json=arguments.json)
        return 0
    reader = reader_for(arguments.nick, arguments.cast, arguments.config) if arguments.nick else None
    if arguments.cast and not reader:
        raise UsageError(tr("--cast needs --as NICK: orders are read as one player's"))
    for file in arguments.files:
        _show(file, reader, as_json=arguments.json)
    return 0


def _show(file: Path, reader: Reader | None, *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(read_file(file, reader), ensure_ascii=False))
        return
    wording = RussianWording(reader) if current_language() == "ru" else CANONICAL
    facts = {wording.word(key): value for key, value in read_file(file, reader, wording).items()}
    width = max(map(len, facts)) + 2
    print(f"{file}:")
    for key, value in facts.items():
        lines = value.splitlines() if isinstance(value, str) else value
        for number, line in enumerate(lines):
            print(f"  {'' if number else key + ':':<{width}}{line}")


def _show_thread(files: list[Path], *, as_json: bool) -> None:
    from gmd.tools.read_thread import read_thread  # letters do without the parser of pages

    thread = read_thread(files)
    for post in thread.posts:
        at = post.at.isoformat()
        if as_json:
            facts = {"id": post.id, "author": post.author, "at": at, "text": post.text, "edited": post.edited}
            print(json.dumps(facts, ensure_ascii=False))
        else:
            print(f"#{post.id} {post.author}, {at}{tr(', edited') if post.edited else ''}")
            for line in post.text.splitlines() or [tr("(no words of his own)")]:
                print(f"  {line}")
    if thread.missing:
        print(
            tr("gmd: these pages lack {missing} of the thread's posts", missing=thread.missing),
            file=sys.stderr,
        )
