import pytest

from gmd.rules.classic.events import Appointed, CopyJudged
from gmd.rules.events import Checked, Died, Drawn, Row, Tallied
from gmd.rules.orders import Order
from tests.support.club import CLASSIC, HOST, address_of, moscow


def test_a_receipt_says_what_was_counted_refused_standing_and_missing(club):
    club.clock.set(moscow(1, "14:03:10"))
    receipt = club.say("Лютик", "Убийство: Вера\nЛечение: Кот\nза Зайца: охота Борис")
    assert "14:03:11" in receipt
    assert receipt.says("counted", order=Order("kill", "Вера"))
    assert receipt.refusals == {"heal Кот": "not_yours"}
    seat = receipt.view["seat"]
    assert seat.standing == (Order("kill", "Вера"), Order("hunt", "Борис", member="Заяц"))
    assert {"lynch", "check"} <= set(seat.unsent)
    assert "23:00:59" in receipt


def test_letters_of_one_poll_share_a_receipt_and_apply_by_arrival(club):
    club.write("Кот", "Линч: Лев", at=moscow(1, "12:10"))
    club.write("Кот", "Линч: Заяц", at=moscow(1, "12:05"))
    (receipt,) = club.tick(hours=1)
    assert receipt.text.index("Заяц") < receipt.text.index("Лев")
    assert club.standing("Кот") == ["lynch Лев"]


def test_a_letter_overtaken_on_its_way_does_not_replace_a_later_one(club):
    club.write("Кот", "Линч: Лев", at=moscow(1, "12:10"))
    club.tick(hours=1)
    club.write("Кот", "Линч: Заяц", at=moscow(1, "12:05"), folder="Spam")
    club.tick()
    assert club.standing("Кот") == ["lynch Лев"]


def test_the_receipt_warns_of_a_kill_on_a_clanmate(club):
    assert club.word("cautions", "kill_on_clanmate") in club.say("Лютик", "Убийство: Заяц")


def test_a_reply_counts_its_new_text_only(club):
    role = club.last("Кот", "role")
    quoted = "".join(f"> {line}\n" for line in club.say("Кот", "Линч: Заяц").text.splitlines())
    club.say(
        "Кот",
        f"вешаем Льва\n\n1 февр. 2027 г., в 12:00, gmd <mafia@example.org> написал:\n{quoted}",
        reply=role,
    )
    assert club.standing("Кот") == ["lynch Лев"]


@pytest.mark.parametrize("subject", ["", "мой ход", "[mafia]", "Кот", "Re: привет"])
def test_a_player_who_forgets_the_tag_or_nick_is_heard_and_reminded(club, subject):
    assert club.say("Кот", "Линч: Лев", subject=subject).says("subject_reminder", nick="Кот")
    assert club.standing("Кот") == ["lynch Лев"]


@pytest.mark.parametrize("subject", ["Re[2]: [MAFIA] — кот", "Отв: [ mafia ]-Кот", "Кот - [mafia]"])
def test_any_spelling_of_the_subject_will_do(club, subject):
    assert not club.say("Кот", "Линч: Лев", subject=subject).says("subject_reminder")


def test_a_subject_naming_another_player_is_refused(club):
    assert club.say("Кот", "Линч: Лев", subject="[mafia] - Маша").says("subject_names_another", other="Маша")
    assert club.standing("Кот") == club.standing("Маша") == []


@pytest.mark.parametrize(
    "letter", [{"text": "", "subject": "[mafia] - Кот: линч Лев"}, {"text": "Привет\n-- \nЛинч: Лев"}]
)
def test_an_order_in_the_subject_or_the_signature_is_asked_about(club, letter):
    receipt = club.say("Кот", **letter)
    assert club.standing("Кот") == []
    club.say("Кот", "да", reply=receipt)
    assert club.standing("Кот") == ["lynch Лев"]


@pytest.mark.parametrize("yes", ["да", "Да!", "yes"])
@pytest.mark.parametrize("as_reply", [True, False])
def test_a_typo_leaves_the_earlier_order_until_a_yes(club, yes, as_reply):
    club.say("Кот", "Линч: Лев")
    receipt = club.say("Кот", "Линч: Лютек")
    assert "│ Линч: Лютек" in receipt
    assert receipt.says("doubt", why="typo", guess=[Order("lynch", "Лютик")])
    assert "Лютик" in receipt
    assert club.standing("Кот") == ["lynch Лев"]
    club.say("Кот", yes, reply=receipt if as_reply else None)
    assert club.standing("Кот") == ["lynch Лютик"]


def test_a_yes_does_not_undo_a_clear_order_sent_since(club):
    receipt = club.say("Кот", "Линч: Лютек")
    club.say("Кот", "Линч: Лев")
    assert club.say("Кот", "да", reply=receipt).says("nothing_to_confirm")
    assert club.standing("Кот") == ["lynch Лев"]


def test_a_no_drops_the_question(club):
    receipt = club.say("Кот", "Линч: Лютек")
    club.say("Кот", "нет", reply=receipt)
    club.say("Кот", "да", reply=receipt)
    assert club.standing("Кот") == []


def test_a_yes_after_the_deadline_is_late_and_means_nothing_the_next_day(club):
    receipt = club.say("Кот", "Линч: Лютек")
    club.clock.set(moscow(1, "23:02"))
    assert club.say("Кот", "да", reply=receipt).says("late")
    club.night()
    assert club.say("Кот", "да", reply=receipt).says("nothing_to_confirm")
    assert club.standing("Кот") == []


def test_open_doubts_and_letters_without_orders_reach_the_host(club):
    club.orders(Кот="Линч: Лютек", Борис="Доброго вечера, я ещё думаю")
    club.night()
    summary = club.last(HOST, "summary")
    assert "│ Линч: Лютек" in summary
    assert "│ Доброго вечера, я ещё думаю" in summary


def test_help_status_and_role_are_the_players_own(club):
    club.say("Маша", "Лечение: Кот")
    advice = club.say("Маша", "помощь")
    assert (advice.says("help"), club.word("labels", "poison") in advice) == (True, True)
    assert f"▸ {club.word('labels', 'heal')}: Кот" in club.say("Маша", "status")
    club.say("Маша", "роль")
    assert [club.word("about", "doctor") in mail for mail in club.inbox("Маша", "role")] == [True, True]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("Линч: Лев\n" * 201, "orders"),
        ("Линч: Лев\n" + "а" * 1_100_000, "size"),
        ("Линч: Лев\n" + ">" * 51 + " x", "nesting"),
    ],
    ids=["orders", "size", "nesting"],
)
def test_a_letter_past_a_limit_is_refused_and_its_sender_told(club, text, limit):
    assert club.say("Кот", text).says("over_limit", limit=limit)
    assert club.standing("Кот") == []


def test_an_appointment_is_announced_without_the_nick(club):
    club.say("Лютик", "Назначение: Лев как громила")
    news = club.last("Кот", "announcement")
    assert news.tells(Appointed, clan="red", role="thug", nick=None)
    assert "Лев" not in news
    assert club.last("Лев", "notice").tells(Appointed, role="thug", nick="Лев")
    assert club.say("Лев", "бью Кота").says("counted", order=Order("beat", "Кот"))


def test_the_morning_brings_results_a_report_and_a_summary(club):
    club.clock.set(moscow(1, "22:58:01"))
    club.orders(
        Лютик="Убийство: Вера\nза Зайца: охота Борис",
        Заяц="Охота: Кот (на усмотрение дона)",
        Рысь="Проверка: Заяц\nЛинч: Лев",
        Кот="Линч: Лев",
    )
    sent = club.night()
    assert club.dead == {"Вера", "Борис", "Лев"}
    mornings = [mail for mail in sent if mail.kind == "morning"]
    assert [mail.to for mail in mornings] == list(map(address_of, CLASSIC))
    assert len({mail.subject for mail in mornings}) == 1
    assert club.last("Рысь", "morning").tells(Checked, suspect="Заяц", answer="mafia")
    assert club.last("Кот", "morning").view["results"] == ()
    report, summary = club.last("Вера", "report"), club.last(HOST, "summary")
    assert report.tells(Died, nick="Вера", role="civilian", causes=("clan_kill",))
    assert report.tells(Tallied, rows=(Row("Лев", ("Рысь", "Кот")),))
    assert summary.tells(CopyJudged, order=Order("hunt", "Борис", member="Заяц"), stood=True, ruling="C6")
    assert summary.tells(Drawn, lot="killer")
    (orders,) = summary.facts("orders_of_the_day")
    kill = orders["lines"]["Лютик"][0].move
    assert (kill.deed, kill.at, kill.letter) == (Order("kill", "Вера"), moscow(1, "22:58:01"), 1)
    assert orders["silent"] == ["Лютик", "Заяц", "Лев", "Маша", "Борис", "Вера"]

    second = club.night()
    assert sorted(mail.kind for mail in second if mail.to == address_of("Вера")) == ["report"]
    assert club.say("Вера", "Линч: Кот").refusals == {"lynch Кот": "sender_dead"}


def test_the_end_tells_everybody_the_winners_and_all_roles(play, caplog):
    caplog.set_level("INFO", "gmd")
    club = play({"Лютик": "don red", "Кот": "civilian", "Вера": "doctor"})
    club.orders(Кот="Линч: Лютик", Вера="Линч: Лютик")
    club.night()
    assert club.status.phase == "over"
    for reader in ("Лютик", "Кот", "Вера", HOST):
        final = club.last(reader, "final")
        assert [team.side for team in final.view["table"].winners] == ["town"]
        assert f"Вера — {club.word('roles', 'doctor')}" in final
    assert "gmd next NAME" in caplog.text
    assert club.say("Кот", "Линч: Вера").says("game_is_over")


def test_every_letter_is_automatic_typed_and_for_one_reader(club):
    club.say("Кот", "Линч: Лев")
    club.night()
    for mail in club.mail:
        assert mail["Auto-Submitted"].startswith("auto-")
        assert mail.kind
        assert (mail["To"], mail["Cc"]) == (mail.to, None)
        assert not any(nick in mail.subject for nick in CLASSIC)
