import json
from argparse import Namespace
from pathlib import Path

from gmd.base.errors import UsageError
from gmd.tools.read_letter import Reader, read_file, reader_for


def read(arguments: Namespace) -> int:
    reader = reader_for(arguments.nick, arguments.cast, arguments.config) if arguments.nick else None
    if arguments.cast and not reader:
        raise UsageError("--cast needs --as NICK: orders are read as one player's")
    for file in arguments.files:
        _show(file, reader, as_json=arguments.json)
    return 0


def _show(file: Path, reader: Reader | None, *, as_json: bool) -> None:
    facts = read_file(file, reader)
    if as_json:
        print(json.dumps(facts, ensure_ascii=False))
        return
    print(f"{file}:")
    for key, value in facts.items():
        lines = value.splitlines() if isinstance(value, str) else value
        for number, line in enumerate(lines):
            print(f"  {'' if number else key + ':':<10}{line}")
