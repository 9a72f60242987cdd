import re
from dataclasses import replace
from datetime import timedelta

import pytest

from gmd.base.clock import ManualClock
from gmd.config import load_config
from gmd.demo.servers import Servers
from gmd.tools.check import FALSE_DATE, Mark, check_up
from tests.support.club import moscow
from tests.support.providers import PROVIDERS, Gmail, Outlook, Yandex


@pytest.fixture(autouse=True)
def few_bot_games(monkeypatch):
    monkeypatch.setattr("gmd.tools.cast_notes.MOST_GAMES", 5)


def findings(club):
    return list(check_up(load_config(club.path), club.clock, wait=lambda seconds: None))


def failures(club):
    failed = [finding for finding in findings(club) if finding.mark is Mark.FAIL]
    assert all(finding.hint for finding in failed)
    return [finding.text for finding in failed]


def test_a_sound_setup_passes_and_its_probe_does_not_disturb_the_game(new_club):
    club = new_club()
    assert failures(club) == []
    assert list(club.folder.glob("gmd.sqlite3*")) == []
    club.start().tick()
    assert club.status.phase == "day"


def test_an_unwise_cast_and_the_draw_rate_are_mentioned_and_fail_nothing(new_club):
    found = findings(new_club({}, start="full", seats=9, roles=["don red", "doctor", "doctor"]))
    assert {"cast", "draws"} <= {finding.text.partition(":")[0] for finding in found}
    assert Mark.FAIL not in {finding.mark for finding in found}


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
        "volume: about 60 letters a day, against a limit of 30"
    ]


@pytest.mark.parametrize(
    ("name", "text", "finding"),
    [
        ("ru/morning.j2", "<p>\n{{ seat.nik }}</p>", "morning.j2, line 2"),
        ("ru/report.j2", "{% if %}", "report.j2, line 1"),
        ("ru/mornin.j2", "", "did you mean ru/morning.j2?"),
        ("ru/notes.j2", "{% macro no_ordr() %}{% endmacro %}", "did you mean no_order?"),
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


@pytest.mark.parametrize("kind", PROVIDERS)
def test_each_provider_passes(new_club, kind):
    with kind(ManualClock(moscow(1))) as servers:
        assert failures(new_club(servers=servers)) == []


def test_a_provider_that_leaves_no_id_of_ours_fails(new_club):
    class Stripping(Outlook):
        async def at_data(self, letter):
            return await super().at_data(replace(letter, raw=re.sub(rb"References: .*\n", b"", letter.raw)))

    with Stripping(ManualClock(moscow(1))) as servers:
        [failure] = failures(new_club(servers=servers))
    assert "no reply would prove anything" in failure


def test_a_notice_of_the_limit_is_not_taken_for_the_probe(new_club):
    with Gmail(ManualClock(moscow(1))) as servers:
        servers.use_up()
        [failure] = failures(new_club(servers=servers))
    assert "over its sending limit" in failure


def test_the_probe_is_found_behind_a_withheld_letter(new_club):
    class Jammed(Yandex):
        async def at_data(self, letter):
            await self._store.append(b"Subject: advert\r\n\r\n", letter.at, withheld="no")
            return await super().at_data(letter)

    with Jammed(ManualClock(moscow(1))) as servers:
        assert failures(new_club(servers=servers)) == []


@pytest.mark.parametrize(
    ("game", "letters", "mark"),
    [
        ({}, 60, Mark.NOTE),
        ({"one_morning_letter": True}, 52, Mark.OK),
        ({"table_talk": True}, 105, Mark.NOTE),
    ],
)
def test_the_volume_includes_talk_and_a_tight_one_suggests_one_morning_letter(new_club, game, letters, mark):
    club = new_club(mail={"daily_limit": 70}, **game)
    [volume] = [one for one in findings(club) if one.text.startswith("volume")]
    assert (f"about {letters} letters" in volume.text, volume.mark) == (True, mark)
    assert ("one_morning_letter" in volume.hint) == (mark is Mark.NOTE)


def test_a_backups_folder_that_cannot_be_made_fails(new_club):
    assert [text.split(":")[0] for text in failures(new_club(backups="password/copies"))] == ["backups"]
