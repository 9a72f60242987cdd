"""The outside contract: commands, flags, output and exit statuses."""

import json
import re
import signal
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from gmd.base.clock import ManualClock, system_clock
from gmd.cli import main
from gmd.config import load_config
from gmd.rules.events import Hit
from tests.support.club import CLASSIC, HOST, MOSCOW, address_of
from tests.support.phrases import Text
from tests.support.privacy import is_private

CASES = Path(__file__).parents[1] / "cases"
GMD = [sys.executable, "-m", "gmd"]


@pytest.fixture
def gmd(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        output = capsys.readouterr()
        return status, Text(output.out + output.err)

    return run


@pytest.fixture
def club(new_club):
    """A game on the system clock, for the CLI to run."""
    return new_club(clock=system_clock, night_minutes=0)


def run_once(club):
    return subprocess.run([*GMD, "run", "--once", "-c", club.path], capture_output=True, text=True)


def test_help_shows_the_first_four_commands_first_and_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *GMD[1:], "--help"], capture_output=True, text=True
    )
    first = done.stdout.split("\n\n")[2].splitlines()
    assert [line.split()[0] for line in first[:5]] == ["Start", "init", "check", "run", "status"]
    assert [name for name in ("sqlalchemy", "pydantic", "jinja2") if name in done.stderr] == []


@pytest.mark.parametrize(
    "command",
    [["judge", CASES / "no-pm.toml"], ["read", __file__, "--as", "Кот", "--cast", CASES / "lines.toml"]],
)
def test_judge_and_read_do_without_the_database_layer(command):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *GMD[1:], *command], capture_output=True, text=True
    )
    assert (done.returncode, "sqlalchemy" in done.stderr) == (0, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["statsu"], "did you mean 'status'?"),
        ([], "required"),
        (["status", "-c", "nowhere.toml"], "`gmd init` writes one"),
        (["judge", "nowhere.toml"], "No such file"),
        (["read", "nowhere.eml"], "No such file"),
        (["simulate", "--players", "3"], "needs 5 players"),
        (["simulate", "--games", "0"], "above 0"),
        (["simulate", "--ruleset", "nopm"], 'did you mean "no-pm"?'),
        (["verify", CASES / "classic.toml"], "gmd:"),
    ],
)
def test_wrong_usage_exits_2_with_the_cause(gmd, arguments, message):
    status, output = gmd(*arguments)
    assert status == 2
    assert message in output


def test_init_writes_a_config_once(gmd, tmp_path):
    path = tmp_path / "config.toml"
    assert [gmd("init", "-c", path)[0] for _ in range(2)] == [0, 1]
    assert load_config(path).game.seats == 24


def test_judge_explains_checks_and_prints_json(gmd, tmp_path):
    case = tmp_path / "case.toml"
    case.write_text(
        'ruleset = "classic"\n[players]\nDon = "don red"\nAnn = "civilian"\nBob = "civilian"\n'
        '[[case]]\nname = "one"\n[[case.day]]\norders = ["Don: kill Ann", "Ann: kill Bob"]\n'
    )
    day = {
        "refused": ["Ann: kill Bob"],
        "deaths": {"Ann": ["clan_kill"]},
        "checks": {},
        "revived": [],
        "winners": None,
    }
    assert json.loads(gmd("judge", case, "--json")[1]) == {"name": "one", "days": [day]}
    assert "[C15]" in gmd("judge", case)[1]
    russian = gmd("judge", case, "--language", "ru")[1]
    assert (russian.tells(Hit, attacker="Don", target="Ann"), bool(re.search("[а-я]", russian))) == (
        True,
        True,
    )
    assert gmd("judge", case, "--check")[0] == 1
    assert gmd("judge", CASES / "classic.toml", "--check") == (0, "94 passed, 0 failed\n")


def test_read_shows_what_stands_after_the_whole_letter(gmd, tmp_path, club):
    body = tmp_path / "body.txt"
    body.write_text("Линч: Кот\nЛинч: Лев\nЛечение: Кот\nПроверка: Лютек\n> Линч: Маша")
    for source in (["--cast", CASES / "lines.toml"], ["-c", club.path]):
        facts = json.loads(gmd("read", body, "--as", "Рысь", *source, "--json")[1])
        assert (facts["kind"], facts["orders"], facts["unclear"]) == (
            "human",
            ["lynch Лев"],
            ["Проверка: Лютек"],
        )
        assert facts["refused"] == ["heal Кот: not yours (C3)"]
    assert list(club.folder.glob("gmd.sqlite3*")) == []


def test_simulate_prints_wins_that_sum_to_the_games(gmd, club):
    for setup in (["--players", 12, "--ruleset", "no-pm"], ["-c", club.path]):
        facts = json.loads(gmd("simulate", *setup, "--games", 20, "--json")[1])
        assert facts["games"] == sum(facts["wins"].values()) == 20
        assert "draw" in facts["wins"]


def test_a_game_through_the_command_line(gmd, club, tmp_path):
    config = ["-c", club.path]
    assert json.loads(gmd("status", "--json", *config)[1])["phase"] == "signup"
    assert gmd("pause", *config)[0] == 1
    assert run_once(club).returncode == 0
    status = json.loads(gmd("status", "--json", *config)[1])
    assert (status["phase"], status["day"]) == ("day", 0)
    assert status["players"] == [{"nick": nick, "alive": True} for nick in CLASSIC]
    assert datetime.fromisoformat(status["deadline"]) > system_clock()

    assert gmd("order", "Лютик:", "убийство", "Вера", *config)[0] == 0
    assert gmd("deadline", "soon", *config)[0] == 2
    assert gmd("chronicle", tmp_path / "now.html", *config)[0] == 0
    assert gmd("export", tmp_path / "game.json", *config)[0] == 1
    status, question = gmd("stop", *config)
    assert (status, "gmd confirm" in question) == (1, True)
    assert gmd("stop", "--yes", *config)[0] == 0
    assert "gmd next NAME" in run_once(club).stderr
    assert club.inbox("Кот", "final")
    gmd("export", tmp_path / "game.json", *config)
    status, verdict = gmd("verify", tmp_path / "game.json")
    assert (status, "kill Вера" in verdict) == (0, True)
    log = club.folder / "gmd.sqlite3.log"
    assert "dealt to 8 players" in log.read_text() and is_private(log)


def test_run_once_exits_1_if_the_mailbox_cannot_be_read(club):
    club.servers.imap_down = True
    done = run_once(club)
    assert (done.returncode, "cannot read the mailbox" in done.stderr) == (1, True)
    assert club.inbox("Кот") == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_the_daemon_polls_takes_commands_and_stops_on_sigterm(gmd, club):
    club.configure("mail", poll_seconds=0.05)
    with subprocess.Popen([*GMD, "run", "-c", club.path], stderr=subprocess.PIPE, text=True) as daemon:
        try:
            assert any("sent" in line for line in daemon.stderr)
            assert "already running" in run_once(club).stderr
            assert gmd("tell", "Кот", "привет", "-c", club.path)[0] == 0
            assert any("sent 1" in line for line in daemon.stderr)
        finally:
            daemon.send_signal(signal.SIGTERM)
        assert (daemon.stderr.read().split()[-1], daemon.wait()) == ("stopped", 0)
    assert (club.mail[-1].to, "привет" in club.mail[-1]) == (address_of("Кот"), True)


def health(gmd, club):
    """The exit status, the words and the JSON's verdict."""
    status, words = gmd("status", "--healthy", "-c", club.path)
    json_status, facts = gmd("status", "--healthy", "--json", "-c", club.path)
    assert (json_status, json.loads(facts)["healthy"]) == (status, status == 0)
    return status, words


@pytest.fixture
def club_since(new_club):
    """Starts a game whose first poll was this long ago by the system clock."""

    def start(**span):
        club = new_club(clock=ManualClock(system_clock() - timedelta(**span))).start()
        club.tick()
        return club

    return start


def test_a_game_that_has_never_run_is_not_healthy_and_asking_makes_no_database(gmd, club):
    status, words = health(gmd, club)
    assert (status, words.says("not_polling", at=None), words.says("healthy")) == (1, True, False)
    assert list(club.folder.glob("gmd.sqlite3*")) == []


def test_healthy_fails_after_a_silence_and_passes_after_the_next_poll(gmd, club_since):
    club = club_since(hours=1)
    status, words = health(gmd, club)
    assert (status, words.says("not_polling"), words.says("healthy")) == (1, True, False)
    assert gmd("status", "-c", club.path)[0] == 0
    club.tick(hours=1)
    status, words = health(gmd, club)
    assert (status, words.says("not_polling"), words.says("healthy")) == (0, False, True)


def test_status_says_until_when_sending_rests(gmd, club_since):
    club = club_since(seconds=10)
    assert not gmd("status", "-c", club.path)[1].says("sending_rests")
    assert "sending_resumes_at" not in json.loads(gmd("status", "--json", "-c", club.path)[1])
    spam = "554 5.7.1 Message rejected under suspicion of SPAM"
    club.servers.refuse = dict.fromkeys(map(address_of, [HOST, *CLASSIC]), spam)
    club.orders(Кот="Линч: Лев", Вера="Линч: Лев")

    facts = json.loads(gmd("status", "--json", "-c", club.path)[1])
    until = datetime.fromisoformat(facts["sending_resumes_at"])
    assert until - club.clock() > timedelta(hours=24)
    status, words = gmd("status", "-c", club.path)
    assert (status, words.says("status"), words.says("sending_rests", until=until)) == (0, True, True)
    assert f"{until.astimezone(MOSCOW):%H:%M:%S}" in words
    status, words = health(gmd, club)
    assert (status, words.says("sending_rests", until=until), words.says("not_polling")) == (1, True, False)


def test_status_after_a_first_start_that_failed(gmd, club):
    club.configure(carry_over="missing.sqlite3")
    assert gmd("start", "-c", club.path)[0] == 2
    assert json.loads(gmd("status", "--json", "-c", club.path)[1])["phase"] == "signup"
