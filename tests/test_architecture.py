"""What docs/architecture.md and docs/api.md promise, as far as import-linter does not hold it."""

import ast
import re
from configparser import ConfigParser
from pathlib import Path

import pytest

from gmd.store.tables import Game

ROOT = Path(__file__).parents[1]
MODERATOR = ROOT / "gmd" / "moderator"


def layers(contract):
    config = ConfigParser()
    config.read(ROOT / ".importlinter")
    return re.findall(r"[\w.]+", config[f"importlinter:contract:{contract}"]["layers"])


def test_every_module_of_the_moderator_is_in_a_layer():
    paths = (path.relative_to(MODERATOR).with_suffix("") for path in MODERATOR.rglob("[a-z]*.py"))
    layered = set(layers("moderator"))
    assert [path for path in paths if not layered & {".".join(path.parts), path.parts[0]}] == []


def test_the_page_lists_the_layers_in_their_order():
    table = (ROOT / "docs" / "architecture.md").read_text("utf-8").split("\n\n")[2]
    listed = [name for row in table.splitlines() for name in re.findall(r"`(\w+)/?`", row.split("|")[1])]
    assert listed == [name for name in layers("layers") if name not in ("__main__", "compat")]


def test_only_its_owner_changes_the_games_row():
    writers = {
        path.name
        for path in (ROOT / "gmd").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and node.attr in Game.model_fields
        if ast.unparse(node.value).endswith(("game", "row"))
    }
    assert writers == {"game_state.py"}


def test_no_template_tests_a_rulings_number_or_a_rulesets_name():
    test = re.compile(r"\.(?:ruling|ruleset)\s*(?:==|!=|(?:not )?in\b)")
    templates = list((ROOT / "templates").rglob("*.j2"))
    assert templates and [path.name for path in templates if test.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("number", range(3))
def test_the_examples_of_the_api_run(number, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(
        re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text("utf-8"), re.DOTALL)[number],
        {},
    )
