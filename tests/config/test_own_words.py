"""The words of a host's own role may not take over another order of its holder."""

import re
from pathlib import Path

import pytest

from gmd.base.errors import UsageError
from gmd.config import load_config
from gmd.rules.custom import library

LIBRARY = Path(library.__file__).parent
MAIL = '[host]\naddress = "host@example.org"\n[mail]\naddress = "gm@example.org"\nprovider = "yandex"'


@pytest.fixture
def load(tmp_path):
    def load_roles(ruleset, roles):
        (tmp_path / "config.toml").write_text(f'[game]\nruleset = "{ruleset}"\n{MAIL}\n{roles}')
        return load_config(tmp_path / "config.toml")

    return load_roles


def witch(side, word):
    peek = '{ verb = "peek", words = ["гадание"], does = "inspect" }'
    curse = f'{{ verb = "curse", words = ["{word}"], does = "kill" }}'
    return f'[role.Witch]\nside = "{side}"\nabilities = [{peek}, {curse}]'


@pytest.mark.parametrize(
    ("ruleset", "side", "word", "meaning"),
    [
        ("custom", "town", "Голос", 'a word for the order "lynch"'),
        ("custom", "mafia", "убиваю", 'a word for the order "kill"'),
        ("classic", "town", "охота", 'a word for the order "hunt"'),
        ("no-pm", "alone", "голосую", 'a word for the order "vote"'),
        ("custom", "town", "статус", "a word that players write to the game"),
        ("classic", "town", "никого", "a word that players write to the game"),
    ],
)
def test_a_word_that_its_holder_needs_for_something_else_is_refused(load, ruleset, side, word, meaning):
    with pytest.raises(
        UsageError, match=re.escape(f'witch.abilities[2].words: "{word}" is already {meaning}')
    ):
        load(ruleset, witch(side, word))


@pytest.mark.parametrize("ruleset", ["custom", "classic", "no-pm"])
@pytest.mark.parametrize("word", ["убиваю", "выстрел", "стреляю", "лечу"])
def test_a_word_of_another_roles_order_may_be_shared(load, ruleset, word):
    assert word in load(ruleset, witch("town", word)).ruleset.verb_specs["curse"].words


def test_every_role_of_the_library_can_be_copied(load):
    files = (LIBRARY / f"{side}.toml" for side in ("town", "mafia", "alone"))
    assert len(load("custom", "\n".join(file.read_text() for file in files)).role) > 45
