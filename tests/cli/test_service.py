"""`gmd service`, with its files in a temporary home and stand-ins for the systems' managers."""

import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from gmd.cli import main, service
from gmd.store.lock import sole_use
from gmd.tools.service import manager
from gmd.tools.service.launchd import Launchd
from gmd.tools.service.systemd import Systemd
from gmd.tools.service.task_scheduler import TaskScheduler

AWKWARD = "Моя игра 100% $HOME & O'Brien"
every_system = pytest.mark.parametrize("kind", [Systemd, Launchd, TaskScheduler])


class StandIn:
    """systemctl, loginctl, launchctl and schtasks, as far as knowing one service goes."""

    def __init__(self):
        self.calls, self.known, self.failing = [], False, ()

    def run(self, command, **_):
        self.calls.append(command)
        words = set(command)
        if words & set(self.failing):
            return subprocess.CompletedProcess(command, 1, b"", b"Access is denied.\r\n")
        works = True
        if words & {"enable", "bootstrap", "/Create"}:
            works, self.known = not self.known, True
        elif words & {"disable", "bootout", "/Delete"}:
            works, self.known = self.known, False
        elif words & {"is-enabled", "is-active", "print", "/Query", "/Run"}:
            works = self.known
        return subprocess.CompletedProcess(command, int(not works), b"", b"")


@pytest.fixture
def system(monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    if not hasattr(os, "getuid"):
        monkeypatch.setattr(os, "getuid", lambda: 501, raising=False)
    stand_in = StandIn()
    monkeypatch.setattr(manager, "subprocess", SimpleNamespace(**vars(subprocess) | {"run": stand_in.run}))
    return stand_in


@pytest.fixture
def club(new_club):
    return new_club()


@pytest.fixture
def gmd(system, club, kind, monkeypatch, capsys):
    monkeypatch.setitem(service.MANAGERS, sys.platform, kind)

    def run(action):
        return main(["service", action, "-c", str(club.path)]), "".join(capsys.readouterr())

    return run


@every_system
def test_install_twice_then_remove_twice(gmd, system, club, kind):
    file = kind(club.path).file
    assert gmd("status")[0] == 1
    for _ in range(2):
        status, said = gmd("install")
        assert (status, system.known) == (0, True) and "nothing is lost" in said and "night is late" in said
    assert file.is_file()
    status, said = gmd("status")
    assert status == 1 and "is installed" in said and "not running" in said
    club.path.unlink()
    assert [gmd("remove")[0], system.known, file.exists(), gmd("remove")[0]] == [0, False, False, 0]


@every_system
def test_a_refusal_by_the_system_is_passed_on_and_its_file_can_be_removed(gmd, system, club, kind):
    system.failing = ("daemon-reload", "bootstrap", "/Create")
    status, said = gmd("install")
    assert status == 1 and "Access is denied." in said
    assert (gmd("remove")[0], kind(club.path).file.exists()) == (0, False)


@pytest.mark.parametrize("kind", [Systemd])
def test_the_host_is_told_of_a_login_bound_service_and_of_a_daemon_in_a_window(gmd, system, club):
    system.failing = ("enable-linger",)
    with sole_use(club.folder / "gmd.sqlite3"):
        status, said = gmd("install")
    assert status == 0 and "enable-linger" in said and "Ctrl+C" in said


@pytest.mark.skipif(sys.platform == "win32", reason="makes a symbolic link")
@pytest.mark.parametrize("kind", [Systemd])
def test_a_unit_that_could_not_be_stopped_is_not_called_removed(gmd, system, club, kind):
    gmd("install")
    file = kind(club.path).file
    (file.parent / "default.target.wants").mkdir()
    (file.parent / "default.target.wants" / file.name).symlink_to(file)
    system.failing = ("systemctl",)
    assert (gmd("remove")[0], file.exists()) == (1, True)


@pytest.mark.parametrize("kind", [Systemd])
def test_a_password_that_only_this_terminal_has_is_refused(gmd, system, club, monkeypatch):
    monkeypatch.setenv("GMD_PASSWORD", club.servers.password)
    club.configure("mail", password_file="")
    status, said = gmd("install")
    assert (status, system.calls) == (2, []) and "gmd password" in said


@pytest.mark.parametrize("kind", [Launchd])
def test_the_services_own_command_plays_the_game_and_status_tells_how_it_goes(gmd, club, kind):
    gmd("install")
    agent = plistlib.loads(kind(club.path).file.read_bytes())
    assert agent["RunAtLoad"] and agent["KeepAlive"] == {"SuccessfulExit": False}
    (club.folder / "schedule.py").write_text("raise SystemExit(9)")
    needed = {name: os.environ[name] for name in ("PYTHONPATH", "SYSTEMROOT") if name in os.environ}

    def start():
        command, variables = [*agent["ProgramArguments"], "--once"], agent["EnvironmentVariables"] | needed
        return subprocess.run(command, cwd=agent["WorkingDirectory"], env=variables, capture_output=True)

    assert start().returncode == 0 and club.servers.sent
    with sole_use(club.folder / "gmd.sqlite3"):
        assert gmd("status")[0] == 0
    (club.folder / "gmd.sqlite3").write_bytes(b"damaged" * 1000)
    assert start().returncode == 1
    status, said = gmd("status")
    assert status == 1 and "gmd restore" in said


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit_and_reads_an_awkward_path_as_it_is(system, tmp_path):
    unit = Systemd(tmp_path / AWKWARD / 'a "b" \\n.toml')
    unit.write()
    variables = os.environ | {"XDG_RUNTIME_DIR": str(tmp_path)}

    def verify(**more):
        command = ["systemd-analyze", "--user", "--man=no", "verify", unit.file]
        return subprocess.run(command, env=variables | more, capture_output=True, text=True)

    done = verify()
    assert (done.returncode, [line for line in done.stderr.splitlines() if unit.name in line]) == (0, [])
    assert f"WorkingDirectory: {unit.config.parent}\n" in verify(SYSTEMD_LOG_LEVEL="debug").stdout


def test_the_windows_task_runs_on_battery_without_end_and_comes_back(system, tmp_path):
    task = TaskScheduler(tmp_path / AWKWARD / "config.toml")
    tree = ElementTree.fromstring(task.definition())
    values = {element.tag.partition("}")[2]: element.text for element in tree.iter()}
    assert values["Arguments"] == f'-P -m gmd run -c "{task.config}"'
    assert Path(values["Command"].strip('"')).is_file()
    assert ("pythonw" in values["Command"]) == (sys.platform == "win32")
    assert values["DisallowStartIfOnBatteries"] == values["StopIfGoingOnBatteries"] == "false"
    assert (values["ExecutionTimeLimit"], values["Interval"]) == ("PT0S", "PT1M")
    assert values["MultipleInstancesPolicy"] == "IgnoreNew"


def test_each_config_has_a_service_of_its_own_however_it_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paths = (Path("config.toml"), tmp_path / "a" / ".." / "config.toml", Path("other.toml"))
    first, same, other = (Systemd(path).name for path in paths)
    assert first == same != other
