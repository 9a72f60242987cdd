"""Providers that word and place their refusals otherwise than the four we know, and polls far apart."""

from datetime import timedelta

import pytest

from gmd.store.tables import Delivery
from tests.daemon.test_providers import run_for
from tests.support.club import CLASSIC, HOST, address_of, moscow
from tests.support.providers import ACCEPTED, Gmail, Provider, Yandex

pytestmark = pytest.mark.soak

SPAM = "554 5.7.1 Message rejected under suspicion of SPAM"


class Rationing(Provider):
    """It takes `ration` more letters, and answers the rest with `refusal`."""

    daily_limit = ration = 500
    genuine = "mx.example; dmarc=pass"
    refusal = ""

    async def at_data(self, letter):
        if not self.ration:
            return self._limited(self.refusal)
        self.ration -= 1
        return await self._send(letter)


def everybody_has_one(club, kind):
    return all(len(club.inbox(nick, kind)) == 1 for nick in CLASSIC)


@pytest.mark.parametrize(
    "refusal", ["550 Not now", "552 5.2.2 You have exceeded your daily sending quota", SPAM]
)
def test_a_limit_that_frees_a_few_letters_at_a_time_loses_none(on, refusal):
    club = on(Rationing).start()
    club.servers.refusal = refusal
    for ration in (5, 3, 3, 500):
        club.servers.ration = ration
        club.tick(hours=26)
    assert everybody_has_one(club, "role")
    assert club.status.day == 0
    assert not any(alert.says("undelivered") for alert in club.inbox(HOST, "alert"))


def test_a_day_of_try_later_for_everybody_loses_no_letter(on):
    club = on(Rationing).start()
    club.servers.refusal, club.servers.ration = "450 Not now", 5
    club.tick()
    club.servers.ration = 1
    club.tick(minutes=1)
    run_for(club, hours=27, every=timedelta(hours=3))
    club.servers.ration = 500
    club.tick(hours=1)
    assert everybody_has_one(club, "role")


def test_a_block_is_found_though_only_the_host_is_written_to(on):
    club = on(Yandex).start()
    club.tick()
    club.servers.block()
    for _ in range(4):
        club.host("статус")
        club.start().tick(hours=1)
    assert len(club.servers.over_limit) == 2
    assert club.status.sending_resumes_at > club.servers.blocked_until


def test_a_block_is_found_though_the_hosts_address_is_dead(on):
    club = on(Yandex).start()
    club.servers.dead = {HOST}
    club.tick()
    club.servers.block()
    club.say("Кот", "Линч: Лев")
    assert club.status.sending_resumes_at > club.servers.blocked_until


def test_with_nobody_to_test_the_account_on_the_poll_still_ends(club):
    club.servers.refuse = dict.fromkeys((HOST, club.servers.address), "550 5.1.1 No such user")
    club.host("статус")
    club.servers.refuse[address_of("Кот")] = "554 Nope"
    club.say("Кот", "Линч: Лев")
    assert [letter.kind for letter in club.outgoing(Delivery.WAITING)] == ["receipt"]


def test_a_sender_refused_for_hours_in_unknown_words_is_taken_for_a_block(club, monkeypatch):
    async def refuse(*_):
        return "550 5.7.1 Access denied"

    monkeypatch.setattr(club.servers._office, "handle_MAIL", refuse, raising=False)
    club.say("Кот", "Линч: Лев")
    run_for(club, hours=8)
    assert club.status.sending_resumes_at - club.clock() > timedelta(hours=20)


def test_the_host_is_not_asked_about_every_letter_to_a_refused_address(club):
    club.servers.refuse[address_of("Кот")] = SPAM
    for _ in range(4):
        club.say("Кот", "Линч: Лев")
    assert len(club.inbox(HOST, "alert")) == 1
    assert club.say("Вера", "Линч: Лев").says("counted")


def test_a_full_mailbox_does_not_stop_the_digests_of_the_others(play):
    club = play(table_talk=True, digest_minutes=60)
    club.servers.refuse[address_of("Кот")] = "452 4.2.2 mailbox full"
    club.say("Кот", "всем: раз")
    club.tick(hours=1)
    club.say("Вера", "всем: два")
    assert "два" in club.last("Борис", "digest")


def test_a_limit_that_is_told_in_notices_for_two_days_loses_no_letter(on):
    club = on(Gmail).start()
    for hours in (0, 6, 6, 13):
        club.clock.advance(hours=hours)
        club.servers.use_up()
        club.tick()
        club.tick()
    run_for(club, hours=26, every=timedelta(hours=13))
    assert everybody_has_one(club, "role")


def test_a_letter_that_was_put_off_many_times_outlives_its_first_notice_of_a_limit(on, monkeypatch):
    club = on(Gmail).start()
    club.tick()
    club.clock.advance(hours=1)
    with monkeypatch.context() as greylisting:
        greylisting.setattr(club.servers, "at_rcpt", lambda address: "450 4.2.0 Greylisted")
        club.say("Кот", "Линч: Лев")
        run_for(club, minutes=6, every=timedelta(minutes=2))
    club.servers.use_up()
    run_for(club, minutes=12, every=timedelta(minutes=6))
    assert len(club.servers.over_limit) == 1
    club.tick(hours=25)
    assert club.last("Кот", "receipt").says("counted")


def test_notices_about_one_address_are_not_believed_for_ever_while_other_mail_goes(club):
    notice = "You have reached a limit for sending mail. Your message was not sent."
    club.host("пауза")
    for hours in (6, 6, 13, 25):
        club.orders(**dict.fromkeys(CLASSIC, "роль"))
        club.write("mailer-daemon@example.org", notice, reply=club.inbox("Кот", "role")[0])
        club.tick()
        club.tick(hours=hours)
    assert any(alert.says("undelivered", nick="Кот") for alert in club.inbox(HOST, "alert"))


class Terse(Gmail):
    """Its notice of the limit names the recipient, if `names`, but not the letter."""

    names = True

    async def at_data(self, letter):
        if not self._is_spent():
            return await self._send(letter)
        failed = f"X-Failed-Recipients: {letter.recipient}\n" * self.names
        notice = (
            f"From: {self.daemon}\nSubject: Message not sent\nMessage-ID: <{len(self.attempts)}@terse>\n"
            f"{failed}\nYou have exceeded your daily sending quota.\n"
        )
        await self._store.append(notice.encode(), letter.at)
        return self._limited(ACCEPTED)


def test_a_notice_that_names_only_the_recipient_queues_his_last_letter_again(on):
    club = on(Terse).start()
    club.servers.use_up(Terse.daily_limit - 14)
    for hours in (0, 1, 24, 1):
        club.tick(hours=hours)
    assert everybody_has_one(club, "role")
    assert everybody_has_one(club, "report")
    assert club.status.day == 0


def test_a_notice_that_names_nothing_is_told_to_the_host(on):
    club = on(Terse).start()
    club.tick()
    club.servers.names = False
    club.servers.use_up()
    club.say("Кот", "Линч: Лев")
    club.servers._counted.clear()
    club.tick(minutes=1)
    assert club.last(HOST, "alert").says("limit_notice")


def test_with_hourly_polls_no_clan_talk_is_gathered_past_the_deadline(play):
    club = play(mail={"daily_limit": 65, "poll_seconds": 3600})
    for time, word in (("21:30", "раз"), ("22:30", "два")):
        club.clock.set(moscow(1, time))
        club.orders(Лютик=f"клану: {word}")
    assert "два" in club.last("Заяц")
    assert club.outgoing(Delivery.WAITING) == []


def test_a_withheld_answer_from_another_address_holds_the_night(on):
    club = on(Yandex).start()
    club.tick()
    letter = club.letter("kot@work.example", "Линч: Лев", reply=club.last("Кот", "role"))
    club.servers.deliver(letter, withheld="no")
    run_for(club, minutes=2, every=timedelta(seconds=20))
    assert club.last(HOST, "alert").says("letter_withheld", nick="Кот", decides=True)
