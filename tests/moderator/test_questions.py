"""A player's question reaches the host at once, and the host's plain reply reaches that player alone."""

import pytest

from gmd.reading.intent import words_for_the_host
from gmd.reading.orders import read_orders
from tests.support import losses
from tests.support.club import HOST, NO_PM, address_of

QUESTION = "Уважаемый ведущий, а если меня изобьют, мой голос посчитают?"


def ask(club, nick="Кот", text=QUESTION):
    club.say(nick, text)
    return club.last(HOST, "question")


def reply(club, question, text, **letter):
    """All that is sent for the host's reply."""
    club.write(HOST, text, reply=question, **letter)
    return club.tick(seconds=1)


def test_what_is_for_the_host(club):
    table, names = club.daemon.moderator.cast()
    view = club.daemon.moderator.config.ruleset.sender_view(table, "Маша")

    def passed_on(text):
        return bool(words_for_the_host(text, read_orders(text, view, names)))

    for_him = [
        QUESTION,
        "а когда срок",
        "Подскажите пожалуйста как отменить ход",
        "Ведущий, я уезжаю до пятницы",
        "Добрый день, уважаемая ведущая!\nЛинч Кот\nЗавтра буду без связи весь день",
        "Линч Кот\nА себя лечить можно?",
        "Если я вылечу Кота, он об этом узнает?",
        "Dear host, I will be away on Friday",
        "can I change my vote",
        "Почему?",
    ]
    not_for_him = [
        "Линч Кот",
        "Линч Кот?",
        "статус?",
        "помощь",
        "Уважаемый ведущий!\nЛинч Кот\nС уважением, Маша",
        "Ведущий, голосую за Кота",
        "Ведущий вчера хорошо написал",
        "Линч Кот\nhttps://forum.example.org/viewtopic.php?t=5",
        "клану: кого убиваем?",
        "> Кого лечите?\nЛечу Кота",
        "ага",
    ]
    assert [text for text in for_him if not passed_on(text)] == []
    assert [text for text in not_for_him if passed_on(text)] == []


@pytest.mark.parametrize(
    ("settings", "asked", "answer"),
    [
        ({}, QUESTION, "Да, посчитают."),
        ({"ruleset": "no-pm", "language": "en"}, "What happens if I miss a vote?", "no"),
    ],
)
def test_a_question_and_its_answer(play, settings, asked, answer):
    club = play(NO_PM, **settings) if settings else play()
    receipt = club.say("Кот", asked)
    assert receipt.says("message_taken", channel="host")
    assert not receipt.says("no_order") and not receipt.says("doubt")
    question = club.last(HOST, "question")
    assert question.says("question", nick="Кот", text=asked)
    assert club.cli("questions")[1].facts("open_questions")[0]["questions"][0].text == asked

    sent = reply(club, question, answer)
    assert {mail.to for mail in sent} == {HOST, address_of("Кот")}
    assert club.last("Кот").says("host_answers", text=answer) and asked not in club.last("Кот")
    assert club.cli("questions")[1].says("open_questions", questions=[])


def test_orders_beside_a_question_count(club):
    assert club.say("Маша", "Линч Кот\nА себя лечить можно?").says("message_taken", channel="host")
    assert club.standing("Маша") == ["lynch Кот"]


def test_nothing_of_ours_travels_with_the_answer(club):
    club.night()
    summary, key = club.last(HOST, "summary"), club.last(HOST, "welcome").key
    pasted = next(line for line in summary.text.splitlines() if "Лютик (" in line)
    question = ask(club)
    quoted = "\n".join(f"> {line}" for line in question.text.splitlines())
    for text in (
        f"Посчитают.\n\n1 февр. 2027 г., в 12:00, Мафия <mafia@example.org> написал(а):\n\n{quoted}",
        f"{quoted}\n\nПосчитают.",
        f"Посчитают.\n\n{question.text}",
        f"Посчитают.\n{summary.text}",
        f"Посчитают.\n{pasted}",
        f"ключ: {key}\nПосчитают.",
    ):
        (letter,) = (mail for mail in reply(club, question, text) if mail.to != HOST)
        assert letter.says("host_answers", text="Посчитают."), text
        assert question["Message-ID"] not in letter.raw.decode()
    assert [mail.to for mail in reply(club, question, quoted)] == [HOST]


def test_commands_in_a_reply_never_reach_the_player_and_prose_is_never_obeyed(club):
    question = ask(club)
    for prose in ("Ход засчитан, не волнуйтесь", "Написать можно так: линч и ник", "Пауза будет завтра"):
        reply(club, question, prose)
        assert club.last("Кот").says("host_answers", text=prose)
    for doubtful in ("Конечно.\nход Маша: лечение Кот", "Предупреждение Льву я снял"):
        (answer,) = reply(club, question, doubtful)
        assert answer.says("answer_or_command")
    assert club.standing("Маша") == [] and club.table.players["Лев"].warnings == 0

    (answer,) = reply(club, question, "стол")
    assert answer.says("question_still_open") and answer.says("secret_table")
    reply(club, question, "ход Маша: лечение Кот\nигроку Кот: всё в порядке")
    assert club.standing("Маша") == ["heal Кот"]
    assert club.last("Кот").says("from_the_host", text="всё в порядке")


def test_only_the_host_answers_and_only_the_one_who_asked_is_answered(club):
    question = ask(club)
    club.write(HOST, "Лютик — дон", subject=f"Re: {question.subject}")
    assert [mail.to for mail in club.tick()] == [HOST]

    club.say("Запасной", "", subject="[mafia] - Запасной")
    club.cli("replace", "Кот", yes=True)
    (answer,) = reply(club, question, "Посчитают.")
    assert answer.says("nobody_to_answer")
    assert club.cli("questions")[1].says("open_questions", questions=[])


def test_the_terminal_answers_and_dismisses_and_a_restore_keeps_the_question(club):
    first, second = (ask(club, nick).facts("how_to_answer")[0]["number"] for nick in ("Кот", "Вера"))
    losses.deleted(club)
    losses.restore(club)
    club.start()
    assert club.cli("answer", f"{first} Посчитают")[0] == "done"
    assert club.last("Кот").says("host_answers", text="Посчитают")
    assert [club.cli("dismiss", str(second))[0] for _ in range(2)] == ["done", "no_such_question"]
    assert club.cli("answer", "999 Посчитают")[0] == "nobody_to_answer"


def test_questions_have_a_daily_cap(club):
    for number in range(12):
        club.write("Кот", f"А что будет в день {number}?")
    assert sum(mail.kind == "question" for mail in club.tick()) == 10
    assert club.last("Кот").says("message_refused", reason="too_many")


def test_an_unproven_question_waits_for_its_yes(play):
    club = play(proof="key")
    held = club.say("Кот", QUESTION)
    assert not club.inbox(HOST, "question")
    club.say("Кот", "да", reply=held)
    reply(club, club.last(HOST, "question"), "Посчитают.")
    assert club.last("Кот").says("host_answers")


def test_thanks_after_the_game(club):
    club.cli("stop", yes=True)
    assert club.say("Вера", "Спасибо за игру!").says("thanks_for_playing", again=False)
    assert not club.inbox(HOST, "question")
    receipt = club.say("Кот", "Спасибо за игру! Я в следующую тоже", reply=club.last("Кот", "final"))
    assert receipt.says("thanks_for_playing", again=True)
    assert club.last(HOST, "question").says("question", nick="Кот")
