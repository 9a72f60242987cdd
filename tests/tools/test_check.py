from datetime import timedelta

import pytest

from gmd.base.clock import ManualClock
from gmd.config import load_config
from gmd.demo.servers import Servers
from gmd.tools.check import FALSE_DATE, Mark, check_up
from tests.support.club import moscow


def failures(club):
    findings = list(check_up(load_config(club.path), club.clock, wait=lambda seconds: None))
    failed = [finding for finding in findings if finding.mark is Mark.FAIL]
    assert all(finding.hint for finding in failed)
    return [finding.text for finding in failed]


def test_a_sound_setup_passes_and_its_probe_does_not_disturb_the_game(new_club):
    club = new_club()
    assert failures(club) == []
    assert list(club.folder.glob("gmd.sqlite3*")) == []
    club.start().tick()
    assert club.status.phase == "day"


def test_a_wrong_password_fails_both_logins(new_club):
    club = new_club()
    (club.folder / "password").write_text("wrong")
    assert [text.split(":")[0] for text in failures(club)] == ["IMAP", "SMTP"]


@pytest.mark.parametrize(
    ("server_time", "finding"),
    [
        (FALSE_DATE, "takes them from the sender's Date header"),
        (moscow(1) + timedelta(minutes=2), "clock: 120 s"),
    ],
)
def test_false_arrival_times_and_skew_are_found(new_club, server_time, finding):
    with Servers(ManualClock(server_time)) as servers:
        assert [finding in text for text in failures(new_club(servers=servers))] == [True]


def test_a_probe_that_never_arrives_is_reported(new_club):
    club = new_club(mail={"address": "other@example.org", "user": "mafia@example.org"})
    assert failures(club) == ["letter to itself: not there after 90 s"]


def test_a_limit_too_low_for_the_table_fails(new_club):
    assert failures(new_club(mail={"daily_limit": 30})) == [
        "volume: about 47 letters a day, against a limit of 30"
    ]


@pytest.mark.parametrize(
    ("name", "text", "finding"),
    [
        ("ru/morning.j2", "<p>\n{{ seat.nik }}</p>", "morning.j2, line 2"),
        ("ru/report.j2", "{% if %}", "report.j2, line 1"),
        ("ru/mornin.j2", "", "did you mean ru/morning.j2?"),
        ("ru/notes.j2", "", "lacks the macros"),
    ],
)
def test_a_fault_in_the_hosts_templates_is_found_and_placed(new_club, name, text, finding):
    club = new_club(templates="own")
    (club.folder / "own/ru").mkdir(parents=True)
    (club.folder / "own" / name).write_text(text)
    assert [finding in text for text in failures(club)] == [True]


def test_the_examples_addresses_are_not_taken_for_real_ones(new_club, monkeypatch):
    monkeypatch.setattr("gmd.tools.check.Mailbox", None)  # no server may be tried
    club = new_club(mail={"imap": {"host": "imap.example.org"}})
    assert failures(club) == ["config: host.address, mail.address, mail.imap still as in the example"]
