"""The daily limit: what is merged, what waits, and who is told."""

import random
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from tests.support.club import CLASSIC, HOST, address_of, moscow

MAFIA = (
    "don red",
    "killer red",
    "bodyguard red",
    "thug red",
    "don black",
    "killer black",
    "bodyguard black",
    "thug black",
)
TABLE = dict(
    zip((f"Player{c * 3}" for c in "abcdefghijklmnopqrstuvwx"), (*MAFIA, *["civilian"] * 16), strict=True)
)


def test_clan_talk_rides_in_a_receipt_that_asks_nothing(club):
    club.write("Заяц", "Линч: Кот")
    club.write("Лев", "Линч: Бориз")
    club.write("Лютик", "клану: привет")
    sent = club.tick()
    heard = [(mail.to, mail.kind) for mail in sent if mail.says("clan_talk")]
    assert heard == [(address_of("Заяц"), "receipt"), (address_of("Лев"), "notice")]
    assert club.last("Заяц").says("counted")
    assert "привет" in club.last("Заяц").html


def test_talk_that_cannot_leave_gathers_into_one_letter_a_reader(club):
    club.servers.smtp_down = True
    for word in ("раз", "два", "три"):
        club.say("Лютик", f"клану: {word}")
    club.servers.smtp_down = False
    club.tick(minutes=5)
    (letter,) = club.inbox("Заяц", "notice")
    assert [word for word in ("раз", "два", "три") if f"│ {word}" in letter] == ["раз", "два", "три"]


@pytest.mark.soak
def test_at_a_limit_of_300_all_clan_talk_arrives_within_the_hour_and_before_the_deadline(new_club):
    club = new_club(TABLE, mail={"daily_limit": 300}, table_talk=True, digest_minutes=60)
    club.clock.set(moscow(1, "07:00"))
    club.start().tick()
    rng, nicks, said = random.Random(1), list(TABLE), {}
    for step in range(47):
        club.clock.advance(minutes=20)
        said[f"слово{step}."] = (writer := rng.choice(nicks[:8])), club.clock()
        club.write(writer, f"клану: слово{step}.")
        club.write(rng.choice(nicks[8:]), "Линч: Playeraaa\nвсем: привет")
        club.tick()
    club.tick_at(moscow(1, "22:56"))
    for word, (writer, at) in said.items():
        for mate in {nick for nick in nicks if TABLE[nick].split()[-1] == TABLE[writer].split()[-1]} - {
            writer
        }:
            (letter,) = (mail for mail in club.inbox(mate) if word in mail)
            assert letter.at - at <= timedelta(hours=1)
    times = [[mail.at for mail in club.inbox(nick, "digest")] for nick in TABLE]
    assert times[0]
    assert all(own == times[0] for own in times)
    assert any(alert.says("digest_waits") for alert in club.inbox(HOST, "alert"))
    assert any(
        mail.says("message_delayed") for mail in club.inbox(nicks[-1], "receipt") + club.inbox(nicks[-2])
    )
    assert sum(mail.kind == "morning" for mail in club.night()) == len(TABLE)


def test_a_public_letter_that_does_not_fit_goes_to_nobody_until_it_does(play):
    club = play(mail={"daily_limit": 25})
    club.cli("announce", "Всем привет")
    club.cli("pause")
    (alert,) = club.tick(minutes=10)
    assert alert.says("limit_reached", count=18)
    sent = club.tick(hours=24)
    assert [mail.says("letter_was_delayed") for mail in sent if mail.says("from_the_host")] == [True] * 9


def test_one_morning_letter_carries_the_report_to_the_living_and_the_dead_get_it_alone(play):
    club = play(one_morning_letter=True, days=["mon", "tue", "wed"])
    seal = club.daemon.moderator.history().deal.seal
    assert [(mail.kind, seal in mail) for mail in club.inbox("Кот")] == [("role", True)]
    club.say("Лютик", "Убийство: Вера")
    assert [(m.kind, "Вера" in m) for m in club.night() if m.to == address_of("Кот")] == [("morning", True)]
    kinds = {mail.to: mail.kind for mail in club.night() if mail.kind in ("morning", "report")}
    assert kinds == {address_of(nick): "report" if nick == "Вера" else "morning" for nick in CLASSIC}


def test_with_one_morning_letter_a_replacement_still_gets_the_reports(play):
    club = play(one_morning_letter=True)
    club.say("Глеб", "")
    club.cli("replace", "Кот", yes=True)
    assert club.daemon.moderator.history().deal.seal in club.last("Глеб", "report")
    assert club.inbox(HOST, "report") == []


def test_a_digest_is_stored_once_and_a_long_one_is_split(play):
    club = play(table_talk=True)
    rng = random.Random(1)
    for nick in (*CLASSIC, *CLASSIC):
        club.write(nick, "всем: " + " ".join("".join(rng.choices("бвгджз", k=9)) for _ in range(480)))
    for _ in range(3):
        club.tick(minutes=1)
    club.tick(hours=3)
    digests = club.inbox("Кот", "digest")
    assert sum(digest.text.count("│") for digest in digests) == 16
    assert max(len(digest.html.encode()) for digest in digests) < 74_000
    with closing(sqlite3.connect(club.folder / "gmd.sqlite3")) as database:
        query = "SELECT count(DISTINCT body_id), sum(length(html)) FROM outgoing WHERE kind = 'digest'"
        assert database.execute(query).fetchone() == (len(digests), 0)
