"""The terminal in Russian, as a host meets it."""

import json
import logging
import re
import socket
import sys
import threading
from pathlib import Path

import pytest

from gmd.base.clock import system_clock
from gmd.base.language import speaking
from gmd.cli import main
from gmd.cli.parser import build_parser
from gmd.cli.translated_log import TranslatedFormatter
from gmd.config import load_config
from gmd.config.sequel import Sequel
from gmd.moderator.inbound.intake import _LOGGED_AS
from gmd.reading.letter import Limit, SenderKind
from gmd.reading.orders.results import Channel, Request
from gmd.store.tables import Fate
from gmd.tools.read_in_russian import WORDS

EXPORT = Path(__file__).parents[1] / "released" / "b67be5e" / "no-pm.json"
CASES = Path(__file__).parents[1] / "cases"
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
        (["service"], "не хватает: ДЕЙСТВИЕ"),
        (["service", "stop"], "ДЕЙСТВИЕ: значения 'stop' нет"),
        (["simulate", "--ruleset", "без личек", "--players", "3"], "игроков нужно не меньше"),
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


def test_read_words_a_letter_as_its_receipt_would_and_leaves_json_to_scripts(gmd, tmp_path, capsys):
    body = tmp_path / "письмо.txt"
    body.write_text("Линч: Лев\nЛечение: Кот\nПроверка: Лютек\nпомощь\nведущему: привет", "utf-8")
    words = ["read", str(body), "--as", "Рысь", "--cast", str(CASES / "lines.toml")]
    text = gmd(*words)[1].partition("\n")[2]
    assert re.search(r"ходы: +Линч: Лев", text)
    assert "Лечение: Кот: у этой роли нет такого хода (C3)" in text
    assert re.findall("[a-z]+", text) == []
    main([*words, "--json"])
    assert json.loads(capsys.readouterr().out)["orders"] == ["lynch Лев"]


def test_every_fixed_word_of_read_and_of_the_log_has_its_russian():
    said = {*SenderKind, *Request, *(f"message to {channel}" for channel in Channel)}
    assert said | {f"the letter is over the limit of {limit}" for limit in Limit} <= set(WORDS)
    assert _LOGGED_AS.keys() == set(Fate)


def test_the_log_counts_letters_in_russian(gmd, play, caplog):
    club = play()
    club.servers.deliver(b"From: nobody@example.org\r\nSubject: hello\r\n\r\nhello\r\n")
    with caplog.at_level(logging.INFO):
        club.tick()
    [*_, line] = (TranslatedFormatter().format(r) for r in caplog.records if r.msg.startswith("read "))
    assert re.fullmatch(r"[^a-z]+", line)


@pytest.fixture
def config(tmp_path):
    def write(lines):
        path = tmp_path / "config.toml"
        mail = '[host]\naddress = "h@example.org"\n[mail]\naddress = "gm@example.org"\nprovider = "yandex"\n'
        path.write_text(f"{mail}{lines}\n", "utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("key", "written", "meant"),
    [
        ("ruleset", "без лички", "no-pm"),
        ("ruleset", "Мафия без личек", "no-pm"),
        ("timezone", "Москва", "Europe/Moscow"),
        ("timezone", "Казань", "Europe/Moscow"),
        ("timezone", "МСК+2", "Asia/Yekaterinburg"),
        ("holidays", "РФ", "RU"),
    ],
)
def test_a_config_takes_the_words_that_init_and_the_manual_use(config, key, written, meant):
    assert getattr(load_config(config(f'[game]\n{key} = "{written}"')).game, key) == meant


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ('[game]\nlast_duel = "мафия"', "в разделе [rules]"),
        ('дуэль = "мафия"', "в разделе [rules]"),
        ('password = "hunter2"', "`gmd password`"),
        ("[правила]", "правила: такого ключа нет"),
        ("[[игроки]]", "игроки: такого ключа нет"),
        ("[rules]\n[rules]", "раздел rules повторяется"),
        ('[game]\ntimezone = "Урюпинск"', "крупный город"),
    ],
)
def test_a_slip_in_the_config_is_told_how_to_mend(gmd, config, lines, advice):
    status, text = gmd("status", "-c", config(lines))
    assert (status, advice in text, "hunter2" in text) == (2, True, False), text


def test_the_russian_example_has_the_keys_and_values_of_the_english_one(gmd, tmp_path):
    russian, english = tmp_path / "ru.toml", tmp_path / "en.toml"
    assert (gmd("init", "--example", "-c", russian)[0], gmd("init", "-c", english)[0]) == (0, 0)
    texts = [path.read_text("utf-8") for path in (russian, english)]
    assert [bool(ENGLISH.search(text)) for text in texts] == [False, True]
    keys = [re.findall(r"(?m)^(?:# )?(\w+ =|\[\S+\])", text) for text in texts]
    assert keys[0] == keys[1]
    assert load_config(russian).model_dump() == load_config(english).model_dump()


def test_naming_the_same_ruleset_in_russian_keeps_the_next_games_rules(config):
    file = load_config(config('[rules]\nдуэль = "мафия"'))
    sequel = Sequel.after(file, 2, system_clock(), "Весна", "классика", None)
    assert sequel.over(file).rules == {"last_duel": "mafia"}


def test_web_says_what_to_do_with_its_link_and_that_a_port_is_taken(gmd, config, monkeypatch):
    monkeypatch.setattr("gmd.cli.web.signal.signal", lambda *_: None)
    monkeypatch.setattr("gmd.cli.web.PageServer.run", lambda server: None)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "в браузере" in gmd("web", "-c", config(""))[1]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, text = gmd("web", "-c", config(""), "--port", taken.getsockname()[1])
    assert (status, "уже занят" in text) == (1, True)
