"""Jinja lets a later key of a table silently replace an earlier one."""

from pathlib import Path

from jinja2 import Environment, nodes

TEMPLATES = Path(__file__).parents[2] / "templates"


def test_no_table_of_words_repeats_a_key():
    parser, paths = Environment(), list(TEMPLATES.glob("*/*words.j2"))
    assert paths
    for path in paths:
        for table in parser.parse(path.read_text("utf-8")).find_all(nodes.Dict):
            keys = [pair.key.value for pair in table.items if isinstance(pair.key, nodes.Const)]
            assert [key for key in keys if keys.count(key) > 1] == [], path
