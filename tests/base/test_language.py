"""Which language the terminal speaks, and that every message has its Russian."""

import ast
import re
import sys
import tomllib
from argparse import SUPPRESS
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

import gmd
from gmd.base import language
from gmd.base.language import CATALOGUES, speaking, terminal_language, tr, tr_finished
from gmd.cli.parser import build_parser
from gmd.cli.translated_parser import PLACEHOLDER

VARIABLES = ("GMD_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
TAKE_A_MESSAGE = ("tr", "tr_terminal", "translatable", "log.info", "log.warning", "log.error")
GUESS = 'did you mean "{word}"?'


@pytest.fixture
def environment(monkeypatch):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    return monkeypatch


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_UA.KOI8-U", "GMD_LANG": ""}, "ru"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "ru:en"}, "ru"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "ru:en"}, "en"),
        ({"LC_ALL": "ru_RU.UTF-8", "GMD_LANG": "en"}, "en"),
        ({"LC_ALL": "C", "GMD_LANG": '"RU" '}, "ru"),  # as cmd.exe keeps `set GMD_LANG="RU" `
    ],
)
def test_the_terminal_follows_gmd_lang_and_then_the_locale(environment, variables, expected):
    for name, value in variables.items():
        environment.setenv(name, value)
    assert terminal_language() == expected


@pytest.mark.parametrize(("identifier", "expected"), [(0x0419, "ru"), (0x0819, "ru"), (0x0409, "en")])
def test_with_no_locale_it_follows_windows(environment, identifier, expected):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    environment.setattr(language, "sys", SimpleNamespace(platform="win32"))
    environment.setitem(sys.modules, "ctypes", SimpleNamespace(windll=SimpleNamespace(kernel32=kernel)))
    assert terminal_language() == expected


def test_a_block_speaks_its_own_language_and_values_stay_text():
    with speaking("ru"):
        assert tr(GUESS, word="{0}") == "может быть, «{0}»?"
    assert tr(GUESS, word="{0}") == 'did you mean "{0}"?'


def test_finished_english_is_translated_if_it_fits_a_message():
    with speaking("ru"):
        assert tr_finished('did you mean "a.b"?', GUESS) == "может быть, «a.b»?"
        assert tr_finished("something new", GUESS) == "something new"


@cache
def calls():
    """Each call that takes a message: its file, the function, the message and the keywords."""
    sources = {path: path.read_text("utf-8") for path in Path(gmd.__file__).parent.rglob("*.py")}
    return [
        (name, function, node.args[0], {keyword.arg for keyword in node.keywords})
        for name, source in sources.items()
        if "gmd.base.language" in source or "getLogger" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and (function := ast.unparse(node.func)) in TAKE_A_MESSAGE
    ]


def messages():
    return {text.value for _, _, text, _ in calls() if isinstance(text, ast.Constant)} | set(help_texts())


def help_texts():
    """Help is translated as it is shown, so whatever the parser holds is a message."""
    parser = build_parser()
    yield from parser._groups
    yield from PLACEHOLDER.findall(parser.usage)
    for command in parser._commands.choices.values():
        yield command.description
        yield from PLACEHOLDER.findall(command.format_usage())
        yield from (action.help for action in command._actions if action.help not in (None, SUPPRESS))


@cache
def translations():
    return [
        pair for file in CATALOGUES.glob("*.toml") for pair in tomllib.loads(file.read_text("utf-8")).items()
    ]


def placeholders(text):
    """The names in braces, and a log line's %s and %d, which must keep their order."""
    return set(re.findall(r"(?<!{){(\w+)[^{}]*}", text)) | set(
        enumerate(re.findall(r"%\+?[sdg]", re.sub("{.*?}", "", text)))
    )


def test_every_message_has_its_russian():
    assert sorted(messages() - dict(translations()).keys()) == []


def test_no_translation_is_left_over_or_given_in_two_ways():
    assert sorted(dict(translations()).keys() - messages()) == []
    assert sorted(set(translations()) - dict(translations()).items()) == []


def test_a_translation_has_the_placeholders_of_its_message():
    assert [pair for pair in translations() if placeholders(pair[0]) != placeholders(pair[1])] == []


def test_a_message_is_a_plain_literal_and_is_given_its_values():
    for file, function, text, keywords in calls():
        assert not isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp), (file, ast.unparse(text))
        if function in ("tr", "tr_terminal") and isinstance(text, ast.Constant) and None not in keywords:
            assert placeholders(text.value) == keywords, (file, text.value)
            assert keywords or "{{" not in text.value, (file, text.value)
