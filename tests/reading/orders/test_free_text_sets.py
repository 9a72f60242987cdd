"""Whole letters from tests/cases/free-text-*.toml. Run this file as a script to score any such set."""

import sys
import tomllib
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from gmd.tools.read_letter import read_file, reader_for

SETS = sorted((Path(__file__).parents[2] / "cases").glob("free-text*.toml"))


def verdict(letter, read):
    """`wrong` counts what was not ordered, `silent` loses an order unasked, `asked` asks needlessly."""
    wanted, ask = set(letter["orders"]), letter.get("ask")
    refused = {text.rsplit(": ", 1)[0] for text in read["refused"]}
    counted = set(read["orders"]) | (refused & wanted)
    if counted - wanted:
        return "wrong"
    if not (read["unclear"] or refused - wanted):
        return "silent" if ask == "must" or wanted - counted else "right"
    return "right" if ask == "may" or (ask == "must" and counted == wanted) else "asked"


def verdicts(path, folder):
    letters, body = tomllib.loads(path.read_text("utf-8"))["lines"], folder / "letter.txt"
    anybodys = reader_for(letters[0]["as"], path, Path())
    for letter in letters:
        body.write_text(letter["text"], "utf-8")
        yield verdict(letter, read_file(body, replace(anybodys, nick=letter["as"]))), letter["text"]


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_a_set_has_no_more_misses_than_its_file_admits(path, tmp_path):
    misses = [(result, text) for result, text in verdicts(path, tmp_path) if result != "right"]
    admitted = tomllib.loads(path.read_text("utf-8")).get("misses", {})
    assert not Counter(result for result, _ in misses) - Counter(admitted), misses


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        scored = [pair for name in sys.argv[1:] for pair in verdicts(Path(name), Path(scratch))]
    print(*(f"{result}: {text!r}" for result, text in scored if result != "right"), sep="\n")
    print(dict(Counter(result for result, _ in scored)))
