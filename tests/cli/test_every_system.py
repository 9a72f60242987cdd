"""What differs between Windows and the rest: the lock, Ctrl+C, privacy, encodings, paths and commands."""

import logging
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
import trustme

from gmd.cli import main
from gmd.cli.log_file import LogFile
from gmd.config import load_config
from gmd.config.command_line import split_command
from gmd.mail.account import Security, Server, token_from
from gmd.mail.link import Link
from gmd.store import files
from gmd.store.lock import is_in_use
from tests.support.marks import long
from tests.support.privacy import is_private

GMD = [sys.executable, "-m", "gmd"]
WINDOWS = sys.platform == "win32"
windows_only = pytest.mark.skipif(not WINDOWS, reason="about Windows; `make test-windows` runs it")

# Ctrl+C reaches all that share a console, so the daemon is started from one of its own.
PRESS_CTRL_C = """
import os, signal, subprocess, sys
daemon = subprocess.Popen(sys.argv[1:], stderr=subprocess.PIPE)
next(line for line in daemon.stderr if b"watching" in line)
signal.signal(signal.SIGINT, signal.SIG_IGN)
os.kill(0, signal.CTRL_C_EVENT) if sys.platform == "win32" else daemon.send_signal(signal.SIGINT)
try:
    print(daemon.communicate(timeout=60)[1].split()[-1].decode(), daemon.returncode)
finally:
    daemon.kill()
"""


@pytest.fixture
def config(new_club, tmp_path):
    """In a folder with Cyrillic, spaces and what a URI would escape, with a path as the system writes it."""
    club = new_club()
    club.configure("mail", poll_seconds=3600)
    folder = shutil.copytree(club.folder, tmp_path / "Мои игры #1 100%")
    path = folder / club.path.name
    backups = f'[game]\nbackups = "{folder / "новые" / "backups"}"'
    path.write_text(path.read_text("utf-8").replace("[game]", backups), "utf-8")
    return path


def test_ctrl_c_stops_the_daemon_in_the_middle_of_a_long_wait(config):
    flags = subprocess.CREATE_NO_WINDOW if WINDOWS else 0
    command = [sys.executable, "-c", PRESS_CTRL_C, *GMD, "run", "-c", config]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, creationflags=flags)
    assert done.stdout.split() == [b"stopped", b"0"], done.stderr


def test_a_running_game_is_private_and_locked_until_its_daemon_is_killed(config, capsys):
    database, before = config.with_name("gmd.sqlite3"), set(config.parent.iterdir())
    with subprocess.Popen([*GMD, "run", "-c", config], stderr=subprocess.PIPE) as daemon:
        try:
            next(line for line in daemon.stderr if b"watching" in line)
            made = {*config.parent.glob("gmd.*"), *config.parent.glob("новые/**/*")} - before
            secret = {file for file in made if file.suffix != ".lock" and "-journal" not in file.name}
            assert {".sqlite3", ".sqlite3-wal", ".log", ".copy"} <= {file.suffix for file in secret}
            assert [file for file in secret if not is_private(file)] == []
            assert is_in_use(database) and main(["restore", "--yes", "-c", str(config)]) == 1
            assert "already running" in capsys.readouterr().err
        finally:
            daemon.kill()
    for file in config.parent.glob("gmd.sqlite3*"):
        if file.suffix != ".lock":
            file.unlink()
    assert main(["restore", "--yes", "-c", str(config)]) == 0
    assert not is_in_use(database) and Path(f"{database}.lock").exists() and is_private(database)


def test_the_check_of_privacy_tells_an_ordinary_file(tmp_path):
    (tmp_path / "plain").touch()
    (tmp_path / "plain").chmod(0o644)
    assert not is_private(Path(sys.executable) if WINDOWS else tmp_path / "plain")


def test_a_copy_is_renewed_while_another_program_has_it_open(club):
    database, copy = club.folder / "gmd.sqlite3", club.folder / "copy.sqlite3"
    files.clone(database, copy)
    club.say("Кот", "Линч: Лев")
    with closing(files.connect(copy)):
        assert not files.same_rows(database, copy)
        files.clone(database, copy)
    assert files.same_rows(database, copy)


def test_the_log_stays_private_when_it_turns_over_and_loses_nothing_to_a_viewer(tmp_path):
    handler = LogFile(tmp_path / "log", "a", 12, 2, "utf-8")
    handler.handle(logging.makeLogRecord({"msg": "first line"}))
    with (tmp_path / "log").open():
        handler.handle(logging.makeLogRecord({"msg": "second line"}))
    handler.handle(logging.makeLogRecord({"msg": "third line"}))
    handler.close()
    logs = list(tmp_path.iterdir())
    assert len(logs) > 1 and all(map(is_private, logs))
    assert "".join(file.read_text() for file in logs).count("line") == 3


@pytest.mark.parametrize(("code_page", "saved_as"), [("cp866", "cp1251"), long("cp1252", "utf-16")])
def test_russian_passes_through_pipes_under_any_code_page(play, code_page, saved_as):
    club, words = play(), "Ночь будет долгой, ёлки зелёные"
    done = subprocess.run(
        [*GMD, "announce", "-", "-c", club.path],
        input=f"{words}\r\n".encode(saved_as),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": code_page},
    )
    club.tick()
    assert done.returncode == 0 and not done.stdout.decode("utf-8").isascii()
    assert words in club.last("Маша")


@windows_only
def test_the_daemon_runs_with_no_console_at_all(config):
    windowless = Path(sys.executable).with_name("pythonw.exe")
    command = [windowless, "-m", "gmd", "run", "--once", "-c", config]
    assert subprocess.run(command, creationflags=subprocess.DETACHED_PROCESS).returncode == 0
    assert config.with_name("gmd.sqlite3").exists()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (r"C:\Tools\oama.exe access a@example.org", [r"C:\Tools\oama.exe", "access", "a@example.org"]),
        (r'"C:\Program Files\т.exe" --in="D:\a b\" ""', [r"C:\Program Files\т.exe", "--in=D:\\a b\\", ""]),
        (r"py C:\Users\O'Brien\token.py 'a b'", ["py", r"C:\Users\O'Brien\token.py", "a b"]),
        (r"\\server\share\t .\new", [r"\\server\share\t", r".\new"]),
        (r"tools\token.cmd", [r"tools\token.cmd"]),
        ("sh -c 'cat \"my token\"'", ["sh", "-c", 'cat "my token"']),
        (r"my\ tool", ["my\\", "tool"] if WINDOWS else ["my tool"]),
    ],
)
def test_a_token_command_keeps_the_backslashes_of_its_paths(text, words):
    assert split_command(text) == words


@pytest.mark.parametrize("text", ["py C:\token.py", 'C:\\a.exe "b', 'tool "b'])
def test_a_token_command_that_cannot_be_meant_is_refused(text):
    with pytest.raises(ValueError, match=r"quot"):
        split_command(text)


def test_a_token_command_in_the_config_runs_from_an_awkward_folder(config):
    script = config.with_name("token.py")
    script.write_text(r"import sys; sys.stdout.buffer.write(b'\xef\xbb\xbft0ken\r\n')")
    setting = f"""[mail]\ntoken_command = '"{sys.executable}" "{script}"'"""
    config.write_text(config.read_text("utf-8").replace("[mail]", setting), "utf-8")
    assert load_config(config).mail.account().secret() == "t0ken"


def test_on_windows_the_usual_roots_are_trusted_unless_the_host_names_his_own(tmp_path, monkeypatch):
    monkeypatch.setattr("gmd.mail.link.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("certifi.where", lambda: tmp_path / "usual.pem")
    for name in ("usual", "own"):
        trustme.CA(organization_name=name).cert_pem.write_to_path(tmp_path / f"{name}.pem")

    def trusted(ca_file):
        context = Link("IMAP", Server("127.0.0.1", 993, Security.TLS), ca_file).tls_context()
        return str([root["subject"] for root in context.get_ca_certs()])

    assert "'usual'" in trusted(None) and "'usual'" not in trusted(tmp_path / "own.pem")


@windows_only
def test_a_batch_file_is_found_by_its_bare_name(tmp_path, monkeypatch):
    (tmp_path / "fetch-token.cmd").write_text("@echo t0ken\n")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert token_from(["fetch-token"]) == "t0ken"
