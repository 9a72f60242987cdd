import pytest

from gmd.store.tables import Incoming
from tests.support.club import HOST, address_of, moscow
from tests.support.losses import database, live_copy

DMARC_FAIL = {"Authentication-Results": "mx.example.org; dmarc=fail header.from=example.org"}


def test_replies_go_only_to_the_registered_address(club):
    tagged = address_of("Кот").replace("@", "+x@")
    club.write(
        tagged,
        "роль",
        subject="[mafia] - Кот",
        headers={"Reply-To": "spy@example.org", "Cc": "spy@example.org"},
    )
    assert {mail.to for mail in club.tick()} == {address_of("Кот")}


def test_a_stranger_naming_a_player_gets_one_fixed_text(club):
    for nick in ("Лютик", "Лютик", "Кот"):
        club.say("spy@example.org", "роль\nУбийство: Вера", subject=f"[mafia] - {nick}")
    club.say("other@example.org", "Линч: Лев", subject="[mafia] - Кот")
    (first,), (second,) = club.inbox("spy@example.org"), club.inbox("other@example.org")
    assert first.text == second.text
    assert club.standing("Лютик") == club.standing("Кот") == []


def test_untagged_mail_from_strangers_is_left_alone_and_not_kept(club):
    assert club.say("aunt@example.org", "Линч: Лев", subject="Рецепт") is None
    with club.daemon.moderator.transaction() as s:
        assert s.session.get(Incoming, 1).raw == b""


@pytest.mark.parametrize("lines", [1, 2000])
@pytest.mark.parametrize("header", [b"X-Mailer: phone", b"Auto-Submitted: auto-generated"])
def test_a_strangers_letter_leaves_no_bytes_in_the_database_or_its_copy(club, lines, header):
    head = b"From: aunt@example.org\r\nSubject: pie\r\n%b\r\n\r\n" % header
    club.servers.deliver(head + b"three eggs\r\n" * lines)
    club.tick()
    club.stop()
    assert [b"three eggs" in file(club).read_bytes() for file in (database, live_copy)] == [False, False]


def test_all_strangers_share_a_small_daily_allowance(play):
    club = play(mail={"replies_to_strangers": 3})
    for number in range(10):
        club.write(f"spy{number}@example.org", "Линч: Лев", subject="[mafia] - Кот")
    assert len(club.tick()) == 3


def test_replies_to_one_sender_are_capped_while_his_orders_count(play):
    club = play(mail={"replies_per_sender": 3})
    for target in ("Лев", "Заяц", "Вера", "Маша", "Борис"):
        club.say("Кот", f"Линч: {target}")
    assert [receipt.shows("last_reply") for receipt in club.inbox("Кот", "receipt")] == [False, False, True]
    assert club.standing("Кот") == ["lynch Борис"]


@pytest.mark.parametrize(
    "headers", [{"Auto-Submitted": "auto-replied"}, {"Precedence": "bulk", "Return-Path": "<>"}]
)
def test_automatic_mail_is_never_answered_or_counted(club, headers):
    assert club.say("Кот", "Линч: Лев", headers=headers) is None
    assert club.standing("Кот") == []


@pytest.mark.parametrize("headers", [{"Precedence": "bulk"}, {"Return-Path": "<>"}])
def test_one_weak_sign_of_a_robot_counts_and_a_loop_with_it_ends_at_the_cap(play, headers):
    club = play(mail={"replies_per_sender": 3})
    receipt = club.say("Кот", "Линч: Лев", headers=headers)
    assert club.standing("Кот") == ["lynch Лев"]
    for _ in range(10):
        receipt = receipt and club.say("Кот", "Я в отпуске", reply=receipt, headers=headers)
    assert len(club.inbox("Кот", "receipt")) == 3


def test_a_letter_that_fails_dmarc_is_held_until_the_player_confirms(club):
    receipt = club.say("Кот", "Линч: Лев", headers=DMARC_FAIL)
    club.say("Кот", "да", headers=DMARC_FAIL)
    club.say("Кот", "да")
    assert club.standing("Кот") == []
    club.say("Кот", "да", reply=receipt, headers=DMARC_FAIL)
    assert club.standing("Кот") == ["lynch Лев"]


def test_with_proof_by_key_only_private_letters_and_his_own_key_prove(play):
    club = play(proof="key")
    own, others = club.last("Кот", "role"), club.last("Вера", "role")
    club.say("Кот", "Линч: Лев")
    club.say("Кот", "Линч: Лев", reply=club.last("Кот", "report"))
    club.say("Кот", "Линч: Лев", reply=others)
    club.say("Кот", f"Линч: Лев\n{others.key}")
    club.say("Борис", f"Линч: Лев\n{own.key}")
    assert club.standing("Кот") == club.standing("Борис") == []
    club.say("Кот", "Линч: Лев", reply=own)
    assert club.standing("Кот") == ["lynch Лев"]
    assert not club.say("Кот", f"Линч: Заяц\nключ: {own.key.upper()}").says("doubt")
    assert club.standing("Кот") == ["lynch Заяц"]


def test_public_letters_hold_no_key_and_no_private_message_id(club):
    club.night()
    for mail in club.mail:
        if mail.kind in ("report", "forum"):
            assert "gmd-" not in mail.text + mail.html
            assert mail["References"] is None


def test_revoking_ends_the_key_and_the_old_letters(play):
    club = play(proof="key")
    role = club.last("Кот", "role")
    club.cli("revoke", "Кот")
    new_key = club.last("Кот", "notice").key
    club.say("Кот", f"Линч: Лев\n{role.key}", reply=role)
    assert club.standing("Кот") == []
    club.say("Кот", f"Линч: Лев\n{new_key}")
    assert club.standing("Кот") == ["lynch Лев"]


@pytest.mark.parametrize("words", ["не я", "Not me!"])
def test_not_me_voids_the_letter_and_puts_the_seat_on_key(club, words):
    club.say("Кот", "Линч: Лев", reply=club.last("Кот", "role"))
    receipt = club.say("Кот", "Линч: Маша\nОхота: Вера")
    assert club.say("Кот", words, reply=receipt).says("disowned", in_time=True)
    assert club.standing("Кот") == ["lynch Лев"]
    assert club.last(HOST, "alert").says("letter_disowned", nick="Кот", in_time=True)
    club.start().say("Кот", "Линч: Маша")
    assert club.standing("Кот") == ["lynch Лев"]


def test_a_forger_cannot_disown_the_real_letter(club):
    club.say("Кот", "Линч: Лев")
    club.say("Кот", "не я")
    assert club.standing("Кот") == ["lynch Лев"]


def test_disowning_a_proven_letter_replaces_the_key(club):
    old = club.last("Кот", "role").key
    club.say("Кот", "не я", reply=club.say("Кот", f"Линч: Маша\n{old}"))
    assert club.last("Кот", "role").key != old
    club.say("Кот", f"Линч: Маша\n{old}")
    assert club.standing("Кот") == []


def test_not_me_after_the_deadline_goes_to_the_host(club):
    receipt = club.say("Кот", "Линч: Маша")
    club.clock.set(moscow(1, "23:02"))
    assert club.say("Кот", "не я", reply=receipt).says("disowned", in_time=False)
    assert club.standing("Кот") == ["lynch Маша"]
    assert club.last(HOST, "alert").says("letter_disowned", nick="Кот", in_time=False)
    club.host("аннулировать 1")
    assert club.standing("Кот") == []


def test_the_summary_flags_an_unproven_letter_that_replaced_a_proven_order(club):
    club.say("Кот", "Линч: Лев", reply=club.last("Кот", "role"))
    club.orders(Кот="Линч: Маша", Вера="Линч: Лев")
    club.say("Вера", "Линч: Маша")
    club.night()
    flagged = [line for line in club.last(HOST, "summary").text.splitlines() if "⚠" in line]
    assert [line.split()[1] for line in flagged] == ["Кот"]


def test_the_hosts_commands_always_need_proof(club):
    question = club.say(HOST, "пауза")
    club.say(HOST, "да")
    club.say(HOST, "пауза", reply=club.last(HOST, "forum"))
    club.say("Кот", "пауза", reply=club.last("Кот", "role"))
    assert not club.status.paused
    club.say(HOST, "да", reply=question)
    assert club.status.paused
    club.say(HOST, f"продолжить\n{club.last(HOST, 'welcome').key}")
    assert not club.status.paused


def test_giving_up_a_seat_in_the_game_needs_proof_and_goes_to_the_host(club):
    question = club.say("Кот", "выхожу из игры")
    assert club.inbox(HOST, "alert") == []
    club.say("Кот", "да", reply=question)
    assert club.last(HOST, "alert").says("wants_to_leave", nick="Кот")


def test_a_yes_or_not_me_in_reply_to_a_clanmate_is_not_about_the_last_receipt(play):
    club = play(proof="key")
    club.say("Заяц", "Линч: Кот", reply=club.last("Заяц", "role"))
    club.say("Лютик", "клану: кто проболтался? ты с нами?", reply=club.last("Лютик", "role"))
    talk = club.last("Заяц", "notice")
    club.say("Заяц", "Не я", reply=talk)
    club.say("Заяц", "Линч: Лютик")
    club.say("Заяц", "да", reply=talk)
    assert club.standing("Заяц") == ["lynch Кот"]


def test_a_question_still_goes_out_past_the_reply_cap(play):
    club = play(mail={"replies_per_sender": 2})
    for _ in range(3):
        club.say("Кот", "Линч: Лев")
    club.say("Кот", "да", reply=club.say("Кот", "Линч: Лютек"))
    assert club.standing("Кот") == ["lynch Лютик"]


def test_an_unproven_letter_after_the_deadline_is_simply_late(club):
    club.clock.set(moscow(1, "23:02"))
    assert club.say("Кот", "Линч: Лев", headers=DMARC_FAIL).says("late")
