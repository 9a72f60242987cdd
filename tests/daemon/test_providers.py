"""Games through servers that misbehave as real providers do."""

import random
from collections import Counter
from datetime import timedelta

import pytest

from gmd.record.export import export
from gmd.record.verify import verify
from gmd.store.tables import Delivery
from tests.support.club import CLASSIC, HOST, address_of, moscow
from tests.support.crowd import turns
from tests.support.marks import long
from tests.support.providers import PROVIDERS, Gmail, MailRu, Outlook, Yandex

CROWD = dict.fromkeys((f"Player{letter * 3}" for letter in "abcdefghijklmnopqrstuvwx"), "civilian")
CROWD |= zip(list(CROWD), ("don red", "killer red", "thug red", "commissar", "doctor"), strict=False)
EVERY_DAY = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
NEIGHBOURS = ("Заяц", "Лев", "Рысь")


def run_for(club, *, every=timedelta(hours=1), **span):
    until = club.clock() + timedelta(**span)
    while club.clock() < until:
        club.tick_at(club.clock() + every)


def drain(club):
    """Poll until nothing is left to send and every notice has been read."""
    for minutes in (0, 0, 1, 1, 2, 5, 15, *[60] * 30):
        tried = len(club.servers.attempts)
        club.tick(minutes=minutes)
        if len(club.servers.attempts) == tried and not club.outgoing(Delivery.WAITING):
            return
    raise AssertionError("the outbox does not empty")


@pytest.mark.parametrize("provider", [one if one is Gmail else long(one) for one in PROVIDERS])
def test_24_players_finish_a_game_at_the_providers_limit_and_nothing_is_lost(on, provider):
    club = on(
        provider, CROWD, mail={"daily_limit": provider.daily_limit}, one_morning_letter=True, days=EVERY_DAY
    )
    club.start().fix_chance("providers")
    club.servers.dead = {address_of(gone := "Playerxxx")}
    rng, ruleset = random.Random(1), club.daemon.moderator.config.ruleset
    drain(club)
    while club.status.phase != "over":
        # The town finds a mafioso every day, which keeps the game short.
        suspect = next(player.nick for player in club.table.living if player.clan)
        day, texts = club.status.day, turns(ruleset, club.table, rng, suspect)
        club.clock.advance(hours=1)
        if day == 1:
            club.servers.use_up()  # its owner has written from the mailbox
        for nick, text in texts.items():
            if nick != gone:
                club.write(nick, text, reply=club.last(nick, "morning" if day else "role"))
        club.tick()
        assert all(club.standing(nick) for nick in texts if nick != gone)
        drain(club)
        club.tick_at(max(club.clock(), club.status.deadline + timedelta(minutes=5)))
        drain(club)
        assert club.status.phase == "over" or club.status.day > day

    history = club.daemon.moderator.history()
    assert verify(export(history), history.deal.seal).ok
    assert all(move.proven for day in history.days for move in day.moves)
    assert club.servers.over_limit
    written = Counter(
        (letter.address, letter.kind)
        for letter in club.outgoing()
        if letter.state is not Delivery.DROPPED
        and letter.address not in (address_of(gone), club.servers.address)
    )
    assert Counter((mail.to, mail.kind) for mail in club.mail) == written
    assert all(len(club.inbox(nick, "final")) == 1 for nick in CROWD if nick != gone)
    assert any(alert.says("undelivered", nick=gone) for alert in club.inbox(HOST, "alert"))


@pytest.mark.parametrize(
    "reply",
    [
        "550 5.7.1 No such user!",
        "550 non-local recipient verification failed",
        "554 Transaction failed",
        "554 5.7.1 Message rejected under suspicion of SPAM",
        "550 5.7.1 Too many invalid recipients, limit exceeded",
        "535 5.7.8 Не принято",
    ],
)
@pytest.mark.soak
def test_dead_neighbours_hold_up_nobody_whatever_the_reply_says(new_club, reply):
    club = new_club()
    club.servers.refuse = dict.fromkeys(map(address_of, NEIGHBOURS), reply)
    sent = club.start().tick()
    assert sent[0].to == HOST
    assert all(
        club.inbox(nick, "role") and club.inbox(nick, "report") for nick in CLASSIC.keys() - NEIGHBOURS
    )
    told = " ".join(alert.text for alert in club.inbox(HOST, "alert"))
    assert all(address_of(nick) in told for nick in NEIGHBOURS)
    assert club.say("Кот", "Линч: Лев").says("counted")
    club.night()
    assert club.status.day == 1


@pytest.mark.parametrize(
    "reply", ["451 Ratelimit exceeded", "421 4.7.0 Try again later", "450 4.2.0 Greylisted"]
)
def test_neighbours_who_are_put_off_hold_up_nobody_and_lose_nothing(new_club, reply):
    club = new_club()
    club.servers.refuse = dict.fromkeys(map(address_of, NEIGHBOURS), reply)
    club.start().tick()
    assert all(club.inbox(nick, "role") for nick in CLASSIC.keys() - NEIGHBOURS)
    club.servers.refuse = {}
    club.tick(minutes=30)
    assert all(len(club.inbox(nick, "role")) == 1 for nick in CLASSIC)


def test_a_dead_address_of_the_host_holds_up_no_player(new_club):
    club = new_club()
    club.servers.refuse = dict.fromkeys(map(address_of, (HOST, "Лютик")), "554 Transaction failed")
    club.start().tick()
    assert all(club.inbox(nick, "role") for nick in CLASSIC if nick != "Лютик")


def test_a_spam_block_is_waited_out_in_silence_across_a_restart(on, caplog):
    club = on(Yandex).start()
    club.tick()
    club.servers.block()
    club.orders(Кот="Линч: Лев", Вера="Линч: Лев")
    until = club.status.sending_resumes_at
    assert until - club.clock() > timedelta(hours=24)
    assert until.isoformat() in caplog.text
    assert club.cli("status")[1].count(f"{until.astimezone(moscow(1).tzinfo):%H:%M:%S}") == 1
    club.start()
    run_for(club, hours=24)
    assert len(club.servers.over_limit) == 2
    assert [note.code for note in club.daemon.moderator.troubles()] == ["sending_rests"]

    run_for(club, hours=2)
    assert len(club.servers.over_limit) == 2
    assert all(len(club.inbox(nick, "morning")) == 1 for nick in CLASSIC)
    assert club.last("Кот", "receipt").says("letter_was_delayed")
    assert club.inbox(HOST, "alert")[0].says("sending_was_blocked")
    assert club.status.deadline - club.last("Кот", "morning").at >= timedelta(hours=8)


def test_a_refusal_of_everybody_in_unknown_words_is_taken_for_a_block_after_hours(club):
    club.servers.refuse = dict.fromkeys(map(address_of, [HOST, *CLASSIC]), "554 Nope")
    club.say("Кот", "Линч: Лев")
    run_for(club, hours=8)
    assert club.status.sending_resumes_at - club.clock() > timedelta(hours=20)
    club.servers.refuse = {}
    run_for(club, hours=26, every=timedelta(hours=13))
    assert len(club.inbox("Кот", "receipt")) == 1


def test_a_minute_of_rate_limit_costs_minutes_and_no_alarm(on):
    club = on(MailRu, CROWD).start()
    run_for(club, minutes=8, every=timedelta(seconds=30))
    assert club.servers.over_limit
    assert all(len(club.inbox(nick)) == 2 for nick in CROWD)
    assert club.inbox(HOST, "alert") == []


@pytest.mark.soak
def test_a_limit_that_arrives_as_bounces_queues_the_letters_again_and_holds_the_day(on):
    club = on(Gmail).start()
    club.tick()
    club.clock.set(moscow(1, "23:05"))
    club.servers.use_up()
    run_for(club, minutes=1, every=timedelta(seconds=20))
    tried = len(club.servers.attempts)
    run_for(club, hours=5)
    assert (len(club.servers.attempts), club.inbox("Кот", "morning")) == (tried, [])
    run_for(club, hours=24)
    assert club.status.day == 1
    assert all(
        len(club.inbox(nick, "morning")) == 1 and len(club.inbox(nick, "report")) == 2 for nick in CLASSIC
    )
    assert club.status.deadline - club.last("Кот", "morning").at >= timedelta(hours=8)


def test_a_notice_of_a_limit_that_one_player_wrote_stops_nobody_else(club):
    notice = "You have reached a limit for sending mail. Your message was not sent."
    club.write("mailer-daemon@example.org", notice, reply=club.last("Кот", "role"))
    club.tick()
    assert club.say("Вера", "Линч: Лев").says("counted")


def test_the_hosts_yes_counts_though_the_provider_replaces_message_ids(on):
    club = on(Outlook).start()
    club.tick()
    held = club.say(HOST, "пауза")
    assert held.says("command_unproven")
    club.say(HOST, "да", reply=held)
    assert club.status.paused


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_letter_that_the_provider_marks_as_forged_is_held(on, provider):
    club = on(provider).start()
    club.tick()
    club.servers.deliver(club.letter("Кот", "Линч: Лев"), forged=True)
    club.servers.deliver(club.letter("Вера", "Линч: Лев"))
    club.tick(minutes=2)
    assert (club.standing("Кот"), club.standing("Вера")) == ([], ["lynch Лев"])


def withhold(club, sender, how, folder="INBOX"):
    club.servers.deliver(club.letter(sender, "Линч: Лев"), withheld=how, folder=folder)
    club.write("Вера", "Линч: Борис", folder=folder)
    run_for(club, minutes=2, every=timedelta(seconds=20))
    (alert,) = club.inbox(HOST, "alert")
    assert club.standing("Вера") == ["lynch Борис"]
    return alert.facts("letter_withheld")[0]


def test_an_advert_that_cannot_be_fetched_is_named_and_the_night_falls(on):
    club = on(Yandex).start()
    club.tick()
    facts = withhold(club, "ads@shop.example", "no", "Spam")
    assert (facts["sender"], facts["folder"], facts["decides"]) == ("ads@shop.example", "Spam", False)
    club.night()
    assert club.status.day == 1


@pytest.mark.parametrize(("how", "nick"), [("empty", "Кот"), ("silent", "")])
def test_one_that_may_be_a_players_holds_the_night_until_the_host_decides(on, how, nick):
    club = on(Yandex).start()
    club.tick()
    assert withhold(club, "Кот", how)["nick"] == nick
    club.night()
    club.tick(hours=3)
    assert (club.status.phase, club.inbox("Кот", "morning")) == ("night", [])
    assert club.last(HOST, "alert").says("night_awaits_withheld")
    club.host("ход Кот: линч Борис\nпересчитать\nопубликовать")
    assert club.dead == {"Борис"}


def test_he_may_decide_by_day(on):
    club = on(Yandex).start()
    club.tick()
    assert club.host(f"аннулировать {withhold(club, 'Кот', 'no')['number']}").says("withheld_dismissed")
    club.night()
    assert club.status.day == 1
