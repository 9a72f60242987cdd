"""`gmd init` and `gmd password`, answered at the keyboard."""

import io
import os
import re
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from gmd.base import zones
from gmd.base.clock import system_clock
from gmd.base.errors import UsageError
from gmd.base.language import speaking
from gmd.base.resources import resource
from gmd.cli import main
from gmd.config import load_config
from gmd.config.mail import PROVIDERS as PRESETS
from gmd.daemon import open_daemon
from gmd.demo.servers import Servers
from gmd.tools.wizard import providers
from tests.support.privacy import is_private
from tests.support.typing_host import CTRL_C, DOWN, UP, keep_on_loopback, typing, use_memory_keyring

ADDRESS, PASSWORD = "mafia@yandex.ru", "s3cret \\ word"
ENGLISH, RUSSIAN, GO_ON = "", UP, ""
CONFIG = Path("config.toml")


@pytest.fixture
def servers(monkeypatch, tmp_path):
    folder = tmp_path / "Моя игра"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr("gmd.tools.cast_notes.MOST_GAMES", 2)
    monkeypatch.setattr("gmd.tools.check.template_faults", lambda config: [])  # slow, and tested elsewhere
    monkeypatch.setattr(zones, "get_localzone_name", lambda: "Asia/Omsk")
    with Servers(system_clock, ADDRESS, PASSWORD) as servers:
        keep_on_loopback(monkeypatch, servers)
        yield servers


@pytest.fixture
def ring(monkeypatch):
    return use_memory_keyring(monkeypatch, open_to_services=False)


@pytest.fixture
def gmd(servers, ring, monkeypatch, capsys):
    for command in ("init", "password"):
        monkeypatch.setattr(f"gmd.cli.{command}.is_interactive", lambda: True)
    monkeypatch.setenv("COLUMNS", "400")

    def run(command, *answers):
        with typing(*answers):
            status = main(command.split())
        said = "".join(capsys.readouterr())
        assert PASSWORD not in said
        return status, said

    return run


def usual(*, language=ENGLISH, seats="", address=ADDRESS, password=PASSWORD):
    """Enter, wherever Enter will do."""
    return [language, "", "", seats, address, "host@example.org", "", "", password]


def test_a_russian_host_gets_a_config_and_an_announcement_by_which_a_player_signs_up(gmd, servers):
    name = 'Братва и "кольцо" \\ [b]'
    answers = [
        RUSSIAN,
        name,
        DOWN,
        "9",
        "Mafia@Yandex.ru",
        "host@example.org",
        "22,00",
        "казань",
        PASSWORD,
        GO_ON,
    ]
    status, said = gmd("init", *answers)
    game, text = load_config(CONFIG).game, CONFIG.read_text("utf-8")
    assert (status, game.name, game.ruleset, game.language, game.seats) == (0, name, "no-pm", "ru", 9)
    assert (game.deadline, game.timezone, game.holidays) == (timedelta(hours=22), "Europe/Moscow", "RU")
    assert "id.yandex.ru" in said and name in said
    assert len(text.splitlines()) < 30 and "ящик игры" in text and "s3cret" not in text
    assert is_private(Path("password.txt"))

    subject = re.search(r"с темой: (.+)", said)[1].replace("ВашНик", "Lutik")
    with open_daemon(CONFIG, system_clock) as daemon:
        daemon.tick()
        servers.deliver(f"From: lutik@example.org\r\nSubject: {subject}\r\n\r\n".encode())
        daemon.tick()
        assert [player.nick for player in daemon.moderator.status().players] == ["Lutik"]


def test_wrong_answers_are_asked_again_and_a_slip_in_the_domain_is_noticed(gmd):
    status, said = gmd(
        "init",
        *[ENGLISH, "x" * 101, "", "", "3", "many", "101", "7"],
        *["mafia", "mafia@yandex", "mafia@hotmail.com", "mafia@yandx.ru", ""],
        *[
            "mafia+me@ya.ru",
            "host@mail.com",
            DOWN,
            "25:00",
            "9.30",
            "Atlantis",
            "new york",
            " ",
            PASSWORD,
            GO_ON,
        ],
    )
    config = load_config(CONFIG)
    assert (status, config.mail.address, config.host.address) == (0, ADDRESS, "host@mail.com")
    assert (config.seats, config.game.timezone, config.game.holidays) == (7, "America/New_York", "US")
    assert config.game.deadline == timedelta(hours=9, minutes=30)
    for cause in ("100 characters", "5 players", "Outlook.com", "two different", "Atlantis", "Nothing was"):
        assert cause in said


def test_a_wrong_password_is_mended_and_a_neighbouring_game_is_left_alone(gmd):
    Path("password.txt").write_text("another game's")
    status, said = gmd("init -c second.toml", *usual(password="ыускуе"), GO_ON, "", PASSWORD)
    config = load_config(Path("second.toml"))
    assert (status, config.mail.account().secret(), config.game.timezone) == (0, PASSWORD, "Asia/Omsk")
    assert "another layout" in said and 'gmd run -c "second.toml"' in said
    assert config.game.database.name == "second.sqlite3"
    assert Path("password.txt").read_text() == "another game's"


def test_a_table_too_large_for_the_provider_is_mended(gmd):
    to_the_rules = UP * 2
    status, said = gmd("init", *usual(seats="100"), GO_ON, to_the_rules, "", "12")
    assert (status, load_config(CONFIG).seats) == (0, 12) and "FAIL" in said


def test_an_unknown_provider_is_asked_for_its_servers(gmd, servers):
    imap, smtp = f"127.0.0.1:{servers.imap_port}", f"smtp://127.0.0.1 {servers.smtp_port}"
    first = [ENGLISH, "", UP, "", "mafia@example.org", "", "no such:port", imap, "", smtp, "", ADDRESS]
    servers.imap_down = True
    to_save = "2"
    status, said = gmd("init", *first, "host@example.org", "", "", PASSWORD, GO_ON, to_save)
    account = load_config(CONFIG).mail.account()
    assert (status, account.user, account.secret()) == (1, ADDRESS, PASSWORD)
    assert (account.imap, account.smtp) == (servers.account().imap, servers.account().smtp)
    assert "does not answer" in said and "gmd check" in said


def test_another_mailbox_is_not_sent_the_first_ones_password(gmd):
    to_the_address = DOWN * 2
    status, said = gmd(
        "init",
        *usual(address="other@gmail.com", password="gmail's"),
        to_the_address,
        ADDRESS,
        PASSWORD,
        GO_ON,
    )
    assert (status, load_config(CONFIG).mail.provider) == (0, "yandex") and "refused" not in said


def test_ctrl_c_leaves_nothing_behind(gmd, ring):
    assert gmd("init", *usual(), CTRL_C)[0] == 130
    assert (list(Path().iterdir()), ring.kept) == ([], {})


def test_an_existing_config_and_a_bad_folder_are_refused_before_any_question(gmd):
    assert [gmd("init --example")[0], gmd("init")[0], gmd("init -c config.toml/game.toml")[0]] == [0, 1, 1]
    assert CONFIG.read_bytes() == resource("config.example.toml").read_bytes()


def test_the_keyring_is_used_where_a_service_can_read_it(gmd, monkeypatch, servers):
    ring = use_memory_keyring(monkeypatch, open_to_services=True)
    assert gmd("init", *usual(), GO_ON)[0] == 0
    assert (list(Path().iterdir()), ring.kept) == ([CONFIG], {("gmd", ADDRESS): PASSWORD})
    assert load_config(CONFIG).mail.account().secret() == PASSWORD

    ring.kept.clear()
    with pytest.raises(UsageError, match="gmd password"):
        load_config(CONFIG).mail.account()
    assert (gmd("password", "wrong")[0], ring.kept) == (1, {})
    assert (gmd("password", PASSWORD)[0], ring.kept) == (0, {("gmd", ADDRESS): PASSWORD})
    ring.locked = True
    status, said = gmd("password", PASSWORD)
    assert status == 2 and "password_file" in said


def test_a_keyring_that_fails_gives_way_to_a_file_which_a_script_can_change(gmd, monkeypatch):
    use_memory_keyring(monkeypatch, open_to_services=True).locked = True
    assert gmd("init", *usual(), GO_ON)[0] == 0
    file = load_config(CONFIG).mail.password_file
    file.unlink()
    monkeypatch.setattr("gmd.cli.password.is_interactive", lambda: False)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{PASSWORD}\r\n".encode("utf-16"))))
    assert gmd("password")[0] == 0
    assert load_config(CONFIG).mail.account().secret() == PASSWORD and is_private(file)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_in_a_real_terminal_the_password_is_not_shown(new_club):
    screen, terminal = os.openpty()
    with Servers(system_clock, password="qzqz qzqz") as servers, os.fdopen(screen, "r+b", 0) as host:
        club = new_club(servers=servers)
        (club.folder / "password").unlink()
        command = [sys.executable, "-m", "gmd", "password", "-c", club.path]
        with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal):
            os.close(terminal)
            shown = b""
            while b"password:" not in shown:
                shown += host.read(4096)
            host.write(b"qzqz qzqz\r")
            while b"Ctrl+C" not in shown:
                shown += host.read(4096)
    assert b"qz" not in shown and (club.folder / "password").read_text() == "qzqz qzqz\n"


def test_with_no_terminal_nothing_is_asked_or_imported_for_asking(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "gmd", "init", "-c", tmp_path / "c.toml"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    assert (tmp_path / "c.toml").read_bytes() == resource("config.example.toml").read_bytes()
    assert not re.search(rb"questionary|rich|keyring|pydantic", done.stderr)


@pytest.mark.parametrize(
    ("domain", "provider"),
    [("ya.ru", "yandex"), ("bk.ru", "mailru"), ("googlemail.com", "gmail"), ("live.co.uk", "outlook"),
     ("fastmail.com", "fastmail"), ("mail.ru.example.org", ""), ("hotmail.ru.example.org", "")],
)  # fmt: skip
def test_the_provider_is_guessed_from_the_whole_domain(domain, provider):
    assert providers.guess_provider(f"mafia@{domain}") == provider
    assert {*providers.PROVIDERS, providers.OUTLOOK} == set(PRESETS)


@pytest.mark.parametrize(
    ("machine", "language", "zone"),
    [("Europe/Kyiv", "ru", "Europe/Kyiv"), ("Etc/UTC", "ru", "Europe/Moscow"), (None, "en", "UTC")],
)
def test_the_zone_is_the_machines_unless_that_says_nothing(monkeypatch, machine, language, zone):
    monkeypatch.setattr(zones, "get_localzone_name", lambda: machine)
    with speaking(language):
        assert zones.guess_zone() == zone


@pytest.mark.parametrize(
    ("typed", "city", "country"),
    [("Киев", "Kyiv", "UA"), ("europe/minsk", "Minsk", "BY"), ("Алматы", "Almaty", "KZ"), ("utc", "UTC", "")],
)
def test_a_zone_is_named_by_its_city_and_brings_its_holidays(typed, city, country):
    zone = zones.read_zone(typed)
    assert (zones.city_of(zone, "en"), zones.country_of(zone)) == (city, country)
