"""Letters written as people write them, from the mailbox to the receipt."""

import pytest

from tests.support.club import NO_PM


@pytest.fixture
def no_pm(play):
    return lambda **rules: play(NO_PM, ruleset="no-pm", rules=rules)


def test_with_open_voting_a_bare_or_declined_nick_is_a_vote_and_costs_nothing(no_pm):
    club = no_pm(voting="open")
    for text, nick in (("Борис", "Борис"), ("Голосую против Кота", "Кот"), ("Против Маши", "Маша")):
        assert not club.say("Лютик", text).says("inexact_vote")
        assert club.standing("Лютик") == [f"vote {nick}"]


def test_with_closed_voting_a_bare_nick_from_a_role_is_asked_about_and_ok_confirms(no_pm):
    club = no_pm()
    receipt = club.say("Лютик", "Борис")
    assert (receipt.says("doubt"), club.standing("Лютик")) == (True, [])
    club.say("Лютик", "ок", reply=receipt)
    assert club.standing("Лютик") == ["vote Борис"]


@pytest.mark.parametrize("text", ["Голос: Бориз", "Бориз", "голосую за Борю"])
def test_with_strict_nicks_an_inexact_one_takes_back_the_earlier_vote(no_pm, text):
    club = no_pm(voting="open")
    club.say("Вера", "Кот")
    receipt = club.say("Вера", text)
    assert receipt.says("inexact_vote") and receipt.says("earlier_vote_dropped")
    assert club.standing("Вера") == []


def test_with_strict_nicks_a_slip_that_the_same_letter_mends_costs_nothing(no_pm):
    club = no_pm(strict_nicks=True)
    assert not club.say("Вера", "Голос: Боря\nГолос: Борис").says("inexact_vote")
    assert club.standing("Вера") == ["vote Борис"]


def test_a_receipt_tells_of_a_name_that_nothing_used_while_a_slot_is_empty(no_pm):
    club = no_pm()
    text = "Маша у нас засиделась. Голосую против Кота"
    assert club.say("Лютик", text).says("unused_names", nicks=["Маша"])
    assert not club.say("Лютик", f"{text}\nБлок: Вера\nУбийство: Борис").says("unused_names")
    assert not club.say("Кот", text).says("unused_names")


def test_so_does_the_receipt_for_a_letter_with_no_order(no_pm):
    receipt = no_pm().say("Лютик", "Маша у нас засиделась")
    assert receipt.says("no_order") and receipt.says("unused_names", nicks=["Маша"])


@pytest.mark.parametrize("nick", ["▸ Стрелка", "Отправлено с iPhone", "Кот │ Лев"])
def test_sign_up_refuses_a_nick_that_could_not_be_voted_for(play, nick):
    lobby = play({}, start="full", seats=5)
    assert lobby.say("a@example.org", "", subject=f"[mafia] - {nick}").says("name_unfit", what="nick")
