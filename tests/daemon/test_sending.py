from datetime import timedelta

import pytest

from tests.support.club import CLASSIC, HOST, address_of, moscow

BOUNCE = """From: MAILER-DAEMON@example.org
Subject: Undelivered Mail
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: message/delivery-status

Final-Recipient: rfc822; {to}
Action: {action}
Status: {status}

--b
Content-Type: message/rfc822

{original}
--b--
"""


def bounce(mail, action="failed", status="5.1.1"):
    return BOUNCE.format(to=mail.to, action=action, status=status, original=mail.raw.decode()).encode()


def test_a_temporary_refusal_is_retried_with_back_off_across_restarts(club):
    club.servers.refuse[address_of("Кот")] = "451 4.2.0 try later"
    club.orders(Кот="Линч: Лев", Вера="Линч: Лев")
    assert len(club.inbox("Вера", "receipt")) == 1
    club.tick(seconds=5)
    club.servers.refuse.clear()
    assert club.start().tick(seconds=19) == []
    assert [mail.to for mail in club.tick(seconds=1)] == [address_of("Кот")]


def test_a_permanent_refusal_is_told_to_the_host_alone_and_blocks_nobody(new_club):
    club = new_club()
    club.servers.refuse[address_of("Лютик")] = "550 5.1.1 no such user"
    club.start().tick()
    assert all(club.inbox(nick, "role") for nick in CLASSIC if nick != "Лютик")
    alert = club.last(HOST, "alert")
    assert alert.says("undelivered", nick="Лютик")
    assert "no such user" in alert
    assert club.word("roles", "don") not in alert
    assert club.tick(hours=1) == []
    assert "no such user" in club.host("исходящие")


def test_a_bounce_is_told_to_the_host_without_the_secret_and_a_delay_is_not(club):
    role = club.last("Лютик", "role")
    club.servers.deliver(bounce(role, "delayed", "4.4.1"))
    assert club.tick() == []
    club.servers.deliver(bounce(role))
    (alert,) = club.tick()
    assert (alert.to, alert.says("undelivered", nick="Лютик")) == (HOST, True)
    assert [club.word("roles", "don") in mail for mail in (role, alert)] == [True, False]


def test_the_hosts_own_bounce_starts_no_loop(club):
    club.servers.deliver(bounce(club.last(HOST, "summary")))
    assert club.tick() == []


def test_a_recipient_who_never_takes_mail_is_given_up_on(club):
    club.cli("pause")
    club.servers.refuse[address_of("Кот")] = "452 4.2.2 mailbox full"
    club.say("Кот", "Линч: Лев")
    for _ in range(9):
        club.tick(hours=3)
    assert "mailbox full" in club.last(HOST, "alert")


def test_a_day_whose_letters_were_held_back_gets_a_later_deadline(new_club):
    club = new_club()
    club.servers.smtp_down = True
    club.start().tick()
    club.servers.smtp_down = False
    club.tick_at(moscow(1, "15:01"))
    assert club.status.deadline == moscow(2, "23:00")
    assert club.last("Кот", "announcement").says("deadline_moved_by_mail")


def test_a_delay_that_leaves_min_day_hours_moves_nothing(new_club):
    club = new_club()
    club.servers.smtp_down = True
    club.start().tick()
    club.servers.smtp_down = False
    club.tick_at(moscow(1, "15:00"))
    assert club.status.deadline == moscow(1, "23:00")


def test_a_day_never_closes_while_its_letters_are_unsent(club):
    club.servers.smtp_down = True
    club.night()
    for day in (2, 3, 4):
        club.tick_at(moscow(day, "23:30"))
    assert (club.status.day, club.status.phase) == (1, "day")
    club.servers.smtp_down = False
    club.tick(hours=2)
    assert len(club.inbox("Кот", "morning")) == 1
    assert club.status.deadline - club.clock() >= timedelta(hours=8)


def test_the_daily_limit_holds_and_keeps_room_for_the_morning(play):
    club = play(mail={"daily_limit": 50})
    for _ in range(3):
        club.orders(**dict.fromkeys(CLASSIC, "Линч: никого\nклану: привет"))
    assert len(club.mail) == 50 - (2 * 8 + 5)
    morning = club.night()
    assert (
        [mail.kind for mail in morning].count("report")
        == [mail.kind for mail in morning].count("morning")
        == 8
    )
    assert "receipt" not in {mail.kind for mail in morning}
    for _ in range(3):
        club.tick(hours=23)
    times = [delivery.at for delivery in club.servers.sent]
    assert max(sum(end - timedelta(days=1) < at <= end for at in times) for end in times) <= 50


def test_a_reminder_that_could_not_leave_in_time_is_dropped(club):
    club.servers.smtp_down = True
    club.tick_at(moscow(1, "20:00"))
    club.servers.smtp_down = False
    club.tick_at(moscow(1, "23:02"))
    assert club.inbox("Кот", "reminder") == []


def test_a_server_that_refuses_everybody_for_a_while_loses_no_letter(club):
    club.servers.refuse = dict.fromkeys(map(address_of, [HOST, *CLASSIC]), "554 Transaction failed")
    club.night()
    club.tick(minutes=5)
    club.servers.refuse = {}
    club.tick(minutes=5)
    assert all(len(club.inbox(nick, kind)) == 1 for nick in CLASSIC for kind in ("morning", "role"))
    assert (len(club.inbox(HOST, "summary")), club.inbox(HOST, "alert")) == (2, [])


@pytest.mark.soak
def test_one_full_mailbox_is_reported_early_and_stretches_one_day_only(club):
    club.servers.refuse[address_of("Вера")] = "452 4.2.2 mailbox full"
    club.night()
    club.tick()
    assert club.last(HOST, "alert").says("delivery_delayed", nick="Вера")
    while club.clock() < moscow(5, "12:00"):
        club.tick(hours=1)
    assert (club.status.day, len(club.inbox("Кот", "announcement"))) == (3, 1)
