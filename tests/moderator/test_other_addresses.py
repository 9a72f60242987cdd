"""Letters that a player sends from an address other than the one he signed up with."""

import pytest

from tests.support.club import HOST

WORK = "kot@work.example"


@pytest.mark.parametrize(
    ("own", "alias"), [("kot@icloud.com", "kot@me.com"), ("k.ot@yandex.ru", "k-ot@ya.ru")]
)
def test_a_known_alias_counts_and_is_answered_at_the_registered_address(new_club, own, alias):
    club = new_club()
    next(player for player in club.listed if player["nick"] == "Кот")["address"] = own
    club.configure()
    club.start().tick()
    club.write(alias, "Линч: Лев", subject="[mafia] - Кот")
    assert [(mail.to, mail.says("counted")) for mail in club.tick()] == [(own, True)]


@pytest.mark.parametrize("by_key", [False, True])
def test_another_address_that_answers_his_letter_is_held_until_he_confirms_from_his_own(club, by_key):
    role = club.last("Кот", "role")
    letter = (
        {"text": f"Линч: Лев\n{role.key}", "subject": "[mafia] - Кот"}
        if by_key
        else {"text": "Линч: Лев", "reply": role}
    )
    assert club.say(WORK, **letter) is None
    held = club.last("Кот", "receipt")
    assert (held.says("held_unproven"), held.says("from_other_address", address=WORK)) == (True, True)
    assert club.last(HOST, "alert").says("writes_from_elsewhere", nick="Кот", address=WORK)
    club.say(WORK, "да", reply=held)
    assert club.standing("Кот") == []
    club.say("Кот", "да", reply=held)
    assert club.standing("Кот") == ["lynch Лев"]


def test_the_summary_lists_one_that_he_never_confirmed(club):
    club.say(WORK, "Линч: Лев", reply=club.last("Кот", "role"))
    club.night()
    assert f"{WORK}: Линч: Лев" in club.last(HOST, "summary")


def test_an_answer_to_a_public_letter_names_nobody(club):
    club.say(WORK, "Линч: Лев", reply=club.last("Кот", "report"))
    assert club.inbox("Кот", "receipt") == club.inbox(HOST, "alert") == []


def test_a_command_from_another_address_of_the_host_waits_for_his_own(club):
    club.say(WORK, "пауза", reply=club.last(HOST, "welcome"))
    assert not club.status.paused
    club.say(HOST, "да", reply=club.last(HOST, "answer"))
    assert club.status.paused
