import pytest

from tests.support.club import CLASSIC, HOST, address_of, moscow


@pytest.mark.parametrize(
    ("minute_counts", "arrival", "counts"),
    [
        (True, "23:00:59", True),
        (True, "23:01:00", False),
        (False, "22:59:59", True),
        (False, "23:00:00", False),
    ],
)
def test_the_deadline_is_strict_to_the_second(play, minute_counts, arrival, counts):
    club = play(rules={"deadline_minute_counts": minute_counts})
    club.write("Лютик", "Убийство: Вера", at=moscow(1, arrival))
    club.night()
    assert club.dead == ({"Вера"} if counts else set())
    assert club.last("Лютик", "receipt").says("late", arrived=moscow(1, arrival)) is not counts
    assert club.standing("Лютик") == []


def test_the_date_header_counts_for_nothing(club):
    club.write(
        "Лютик", "Убийство: Вера", at=moscow(1, "23:02"), headers={"Date": "Mon, 1 Feb 2027 13:00:00 +0300"}
    )
    club.write(
        "Заяц", "Охота: Кот", at=moscow(1, "13:00"), headers={"Date": "Tue, 2 Feb 2027 13:00:00 +0300"}
    )
    club.night()
    assert club.dead == {"Кот"}
    (listed,) = club.last(HOST, "summary").facts("letter_lines")[0]["lines"]
    assert (listed.nick, listed.arrived, listed.fate) == ("Лютик", moscow(1, "23:02"), "late")


def test_the_night_waits_for_night_minutes(club):
    club.tick_at(moscow(1, "23:04:59"))
    assert (club.status.phase, club.status.day) == ("night", 0)
    club.tick_at(moscow(1, "23:05"))
    assert (club.status.phase, club.status.day, club.status.deadline) == ("day", 1, moscow(2, "23:00"))


def test_a_fetch_begun_too_early_resolves_nothing_however_long_it_took(club):
    club.clock.set(moscow(1, "23:30"))
    club.daemon.moderator.moderate(fetch_began=moscow(1, "23:04:59"))
    assert club.status.day == 0


def test_a_fresh_letter_in_the_hour_after_the_deadline_needs_confirming(club):
    club.tick_at(moscow(1, "23:05"))
    receipt = club.say("Кот", "Линч: Лев")
    assert receipt.says("held_for_new_day", day=1)
    assert club.standing("Кот") == []
    club.say("Кот", "да", reply=receipt)
    assert club.standing("Кот") == ["lynch Лев"]


def test_in_that_hour_only_an_answer_to_the_new_day_counts_at_once(club):
    club.tick_at(moscow(1, "23:05"))
    club.say("Кот", "Линч: Лев", reply=club.last("Кот", "report"))
    club.say("Вера", "Линч: Лев", reply=club.last("Вера", "role"))
    club.clock.set(moscow(2, "00:00:01"))
    club.say("Борис", "Линч: Лев")
    assert [len(club.standing(nick)) for nick in ("Кот", "Вера", "Борис")] == [1, 0, 1]


def test_a_timely_letter_shown_only_after_the_night_goes_to_the_host(club):
    club.night()
    club.write("Кот", "Линч: Лев", at=moscow(1, "23:00:30"))
    club.tick()
    assert club.standing("Кот") == []
    assert club.last("Кот", "receipt").says("seen_too_late")
    assert club.last(HOST, "alert").says("late_letter", nick="Кот")


def test_after_downtime_one_night_is_resolved_and_the_day_opens_from_now(club):
    club.stop()
    club.write("Лютик", "Убийство: Вера", at=moscow(1, "22:00"))
    club.write("Лютик", "Убийство: Кот", at=moscow(2, "22:00"))
    club.clock.set(moscow(4, "18:00"))
    club.start().tick()
    club.tick(minutes=10)
    assert (club.status.day, club.status.deadline, club.dead) == (1, moscow(5, "23:00"), {"Вера"})
    assert club.standing("Лютик") == []


def test_those_without_a_vote_get_one_reminder(club):
    club.orders(Кот="Линч: Лев", Вера="Линч: никого", Рысь="Проверка: Лев")
    assert club.tick_at(moscow(1, "19:59:59")) == []
    reminded = [mail.to for mail in club.tick_at(moscow(1, "20:00")) if mail.kind == "reminder"]
    assert reminded == [address_of(nick) for nick in CLASSIC if nick not in ("Кот", "Вера")]
    assert club.start().tick(hours=1) == []


def test_a_calendar_edit_applies_from_the_next_unannounced_deadline(club):
    club.configure(deadline="9:00", days_off=["2027-02-02"])
    club.tick()
    assert club.status.deadline == moscow(1, "23:00")
    club.night()
    assert club.status.deadline == moscow(3, "09:00")


def test_three_nights_without_a_death_alert_the_host(club):
    for _ in range(3):
        assert club.inbox(HOST, "alert") == []
        club.night()
    assert club.last(HOST, "alert").says("quiet_nights", count=3)
