"""`gmd roles`."""

import tomllib

import pytest

from gmd.cli import main
from gmd.config import load_config
from gmd.rules.catalog import build_ruleset

LIBRARY = build_ruleset("custom")
CONFIG = """
[game]
ruleset = "{ruleset}"
[host]
address = "host@example.org"
[mail]
address = "gm@example.org"
provider = "yandex"
"""
HERBALIST = """
[role.herbalist]
name = "Травница"
side = "town"
abilities = [{ verb = "brew", words = ["отвар"], does = "protect", uses = 2 }]
"""


@pytest.fixture
def roles(capsys):
    def run(*arguments):
        code, printed = main(["roles", *map(str, arguments)]), capsys.readouterr()
        return code, printed.out + printed.err

    return run


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_list_has_every_role_with_its_name_and_every_set_up(roles, language):
    code, text = roles("--language", language)
    assert code == 0
    for id_, named in (*LIBRARY.definitions.items(), *LIBRARY.setups.items()):
        assert f"▸ {id_} — {named.name.said(language)}" in text


def test_what_is_shown_of_each_role_can_be_pasted_into_a_config_as_it_is(roles, tmp_path):
    shown = {id_: roles(id_, "--language", "ru")[1] for id_ in LIBRARY.definitions}
    assert all([*tomllib.loads(text)["role"]] == [id_] for id_, text in shown.items())
    (tmp_path / "config.toml").write_text(CONFIG.format(ruleset="custom") + "".join(shown.values()))
    config = load_config(tmp_path / "config.toml")
    assert config.role.keys() == shown.keys()
    assert config.ruleset.definitions == LIBRARY.definitions


@pytest.mark.parametrize("asked", ["Jailkeeper", "тюремщик", "jailer"])
def test_a_role_is_found_by_any_of_its_names(roles, asked):
    assert "[role.jailkeeper]" in roles(asked)[1]


@pytest.mark.parametrize(
    ("asked", "hint"),
    [
        ("docter", 'did you mean "doctor"?'),
        ("Некромат", 'did you mean "necromancer"?'),
        ("zzz", "`gmd roles` lists"),
    ],
)
def test_an_unknown_role_gets_a_hint(roles, asked, hint):
    code, text = roles(asked)
    assert code == 2
    assert f'"{asked}" is no role in the library; {hint}' in text


@pytest.mark.parametrize("ruleset", ["custom", "classic"])
def test_a_configs_own_roles_are_listed_and_described_in_its_language(roles, tmp_path, ruleset):
    (config := tmp_path / "config.toml").write_text(CONFIG.format(ruleset=ruleset) + HERBALIST)
    assert "herbalist — Травница" in roles("-c", config)[1]
    card = roles("травница", "-c", config)[1]
    assert "Травница" in card and "Отвар" in card
    assert ("решает ведущий" in card) == (ruleset == "classic")
