"""The terminal in Russian, as a host meets it."""

import logging
import re
import threading
from pathlib import Path

import pytest

from gmd.base.language import speaking
from gmd.cli import main
from gmd.cli.parser import build_parser
from gmd.cli.translated_log import TranslatedFormatter

EXPORT = Path(__file__).parents[1] / "released" / "b67be5e" / "no-pm.json"
ENGLISH = re.compile(r"\b(?:the|and|is|not|of|to|usage|options|default|arguments?|error)\b")


@pytest.fixture
def gmd(monkeypatch, capsys):
    """Runs a command at a Russian terminal, and returns its exit status and all that it printed."""
    monkeypatch.setenv("GMD_LANG", "ru")

    def run(*words):
        try:
            status = main([*map(str, words)])
        except SystemExit as stop:
            status = stop.code
        text = "".join(capsys.readouterr())
        assert ENGLISH.findall(re.sub(r"\S*[/\\]\S*", "", text)) == []
        return status, text

    return run


def test_all_help_is_russian(gmd, monkeypatch):
    parser = build_parser()
    monkeypatch.setattr("gmd.cli.build_parser", lambda: parser)
    for words in ([], *([name] for name in parser._commands.choices)):
        status, text = gmd(*words, "--help")
        assert (status, text[:10]) == (0, "вызов: gmd")


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ([], "не хватает: КОМАНДА"),
        (["chek"], "может быть, 'check'?"),
        (["verify"], "не хватает: ФАЙЛ"),
        (["check", "-c"], "после -c/--config нужно значение"),
        (["check", "--now"], "лишнее или непонятное: --now"),
        (["demo", "--language", "de"], "значения 'de' нет"),
        (["simulate", "--games", "0"], "не целое число больше 0"),
        (["simulate", "--players", "3"], "игроков нужно не меньше 5"),
        (["verify", "nothing.json"], "нет такого файла"),
        (["verify", __file__], "это не JSON (строка "),
        (["status", "-c", "nothing.toml"], "такого файла настроек нет"),
    ],
)
def test_a_mistake_is_named_in_russian(gmd, words, fault):
    status, text = gmd(*words)
    assert status == 2
    assert fault in text


def test_verify_and_simulate(gmd):
    status, text = gmd("verify", EXPORT)
    assert (status, "ведущий вынес предупреждение игроку Лев" in text) == (0, True)
    status, text = gmd("verify", EXPORT, "--seal", "00")
    assert (status, text.splitlines()[-1]) == (1, "ПРОВЕРКА НЕ ПРОЙДЕНА.")
    assert "\nгород " in gmd("simulate", "--games", 2, "--players", 8)[1]


def test_status_and_restore_of_an_english_game(gmd, play):
    club = play(language="en")
    club.stop()
    assert "идёт день 0" in gmd("status", "-c", club.path)[1]
    assert "ничего не изменено" in gmd("restore", "-c", club.path)[1]


def test_a_config_error_is_mailed_in_the_games_language_at_any_terminal(gmd, play, request):
    request.node.add_marker("logs_errors")
    club = play(language="en")
    club.path.write_text(club.path.read_text("utf-8").replace("[game]", "[game]\ndedline = 1"), "utf-8")
    [alert] = club.tick()
    assert "no such key" in alert.text


def test_check_is_russian_whether_the_servers_work_or_not(gmd, new_club, monkeypatch):
    monkeypatch.setattr("gmd.tools.cast_notes.MOST_GAMES", 2)
    club = new_club()
    monkeypatch.setattr("gmd.cli.check.system_clock", club.clock)
    status, text = gmd("check", "-c", club.path)
    assert (status, text[:2], "Всё готово" in text) == (0, "ок", True)
    (club.folder / "password").write_text("wrong")
    assert "ОШИБКА  IMAP: сервер IMAP 127.0.0.1" in gmd("check", "-c", club.path)[1]


def test_the_log_follows_the_terminal_and_not_the_game(monkeypatch):
    record = logging.makeLogRecord({"msg": "night %d is resolved", "args": (3,)})
    with speaking("ru"):
        assert TranslatedFormatter().format(record) == "night 3 is resolved"
    monkeypatch.setenv("GMD_LANG", "ru")
    assert TranslatedFormatter().format(record) == "ночь 3 посчитана"


@pytest.mark.parametrize("beside", [False, True])
def test_a_forums_error_is_mailed_in_the_games_language(on_phpbb, beside):
    club = on_phpbb().club
    club.configure("forum", password_file="wrong")
    (club.folder / "wrong").write_text("wrong")
    club.start().daemon._running = beside
    sent = club.tick()
    for thread in threading.enumerate():
        if thread.name == "forum":
            thread.join()
    assert any("не подошёл" in mail.text for mail in sent + club.tick())
