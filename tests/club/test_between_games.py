"""A letter from somebody who is not in this game goes where it was meant."""

import pytest

from gmd.reading.club_requests import ClubRequest, asks_for_a_place, read_club_requests
from tests.club.helpers import CLUB, FIVE, all_accept, invited, signed_up, told_host, town_wins
from tests.support.club import HOST
from tests.support.marks import long

COMPLAINT = "ведущему: у меня претензия"


@pytest.mark.parametrize(
    "text",
    ["да", "Да!", "Да, с удовольствием", "буду", "+", "Я в деле", "хочу играть", "Yes please", "I'm in"],
)
def test_a_yes(text):
    assert asks_for_a_place(text, invited=True)


@pytest.mark.parametrize(
    "text",
    [
        *("нет", "Не буду играть", "давайте в следующий раз", "да, но попозже", "Спасибо", "а когда начало?"),
        *("ведущему: хочу играть", "I can't play this time", "может, буду", "не приглашать", "> да"),
    ],
)
def test_no_yes(text):
    assert not asks_for_a_place(text, invited=True)


@pytest.mark.parametrize(
    ("text", "request_", "more"),
    [
        ("Статистика", ClubRequest.RECORD, False),
        ("Привет! Пришлите мою статистику, пожалуйста.", ClubRequest.RECORD, False),
        ("stats\nlynch Bill", ClubRequest.RECORD, True),
        ("«Не приглашать»", ClubRequest.NO_INVITATIONS, False),
        ("Больше не приглашайте меня, спасибо", ClubRequest.NO_INVITATIONS, False),
        ("Please don't invite me again", ClubRequest.NO_INVITATIONS, False),
        ("приглашайте снова", ClubRequest.INVITATIONS, False),
        ("клану:\nстатистика", None, True),
        ("статистика против Кота", None, True),
    ],
)
def test_requests(text, request_, more):
    assert read_club_requests(text) == ([request_] if request_ else [], more)


def test_what_is_no_sign_up_reaches_the_host_and_seats_nobody(between):
    letters = {
        "Кот": (COMPLAINT, None),
        "Маша": ("Почему меня не проверили?", None),
        "Рысь": ("Спасибо за игру!", between.last("Рысь", "final")),
        "Вера": ("линч Кот", None),
        "Лютик": ("Давайте в следующий раз", between.last("Лютик", "invitation")),
    }
    for nick, (text, reply) in letters.items():
        assert between.say(nick, text, reply=reply).says("not_in_this_game")
        assert told_host(between, "question", nick=nick, text=text.removeprefix("ведущему: "))
    assert signed_up(between) == []
    assert between.say(HOST, "Слушаю", reply=between.inbox(HOST, "question")[0]).says("answer_sent")
    assert between.last("Кот").says("host_answers")
    assert between.say("Кот", "да", reply=between.last("Кот", "notice")).says("not_in_this_game")


def test_every_usual_way_of_joining_takes_the_usual_nick_unless_it_names_another(between):
    between.say("Кот", "Спасибо за игру! Я в следующую тоже", reply=between.last("Кот", "final"))
    between.say("Маша", "Ник: Мария\nРоль - Гэндальф", reply=between.last("Маша", "invitation"))
    between.say("Рысь", "Привет", subject="[mafia] - Пума")
    between.say("Вера", "", subject="[mafia] хочу играть")
    both = between.say(
        "Лютик", "да\nведущему: меня не будет в среду", reply=between.last("Лютик", "invitation")
    )
    assert signed_up(between) == ["Кот", "Мария", "Пума", "Вера", "Лютик"]
    assert both.says("seated") and told_host(between, "question", nick="Лютик")
    assert between.status.players[1].persona == "Гэндальф"


@pytest.mark.soak
def test_a_usual_nick_that_is_taken_is_refused_and_a_no_is_taken_for_one(between):
    between.say("new@example.org", "", subject="[mafia] - Кот")
    assert between.say("Кот", "да", reply=between.last("Кот", "invitation")).says("name_taken")
    assert between.say("Кот", "Ник: Котик", reply=between.last("Кот")).says("seated", nick="Котик")
    assert between.say("Маша", "Нет, спасибо", reply=between.last("Маша", "invitation")).says(
        "invitation_declined"
    )
    assert not between.inbox(HOST, "question")


@pytest.mark.parametrize("keys", [{}, long({"club": CLUB})], ids=["no club", "club"])
def test_invitations_stop_for_good(play, keys):
    game = play(FIVE, seats=5, **keys)
    assert game.say("Маша", "не приглашать").says("invitations_stopped")
    town_wins(game)
    game.cli("next", "Весна")
    assert game.say("Кот", "Не приглашать", reply=game.last("Кот", "invitation")).says("invitations_stopped")
    all_accept(game, ["Лютик", "Рысь", "Вера"])
    game.say("Кот", "")
    game.say("Глеб", "")
    game.cli("stop", yes=True)
    game.say("Маша", "приглашайте снова")
    game.cli("next", "Лето")
    assert [len(game.inbox(nick, "invitation")) for nick in ("Кот", "Маша", "Вера", "Глеб")] == [1, 1, 2, 1]


@pytest.mark.parametrize("known_by", ["carry_over", long("club"), long("nothing")])
def test_a_complaint_reaches_the_host_of_a_game_with_a_database_of_its_own(finished, known_by):
    finished.stop()
    finished.listed = []
    keys = {"carry_over": "gmd.sqlite3"} if known_by == "carry_over" else {}
    finished.configure(database="second.sqlite3", start="full", club=CLUB * (known_by == "club"), **keys)
    finished.start().tick(days=2)
    assert finished.say("Кот", COMPLAINT).says("message_taken")
    assert told_host(finished, "question", nick="Кот") and signed_up(finished) == []
    assert finished.say("Кот", "да", reply=finished.last("Кот")).says("seated", nick="Кот")
    assert invited(finished) == []


def test_a_newcomers_word_to_the_host_is_passed_on_with_his_sign_up(play):
    game = play({}, start="full")
    assert game.say("Глеб", "ведущему: я новичок").says("seated")
    assert told_host(game, "question", text="я новичок")


@pytest.mark.soak
def test_a_members_letter_about_something_else_is_none_of_the_games_business(between):
    assert between.say("Кот", "Пойдём в кино?", subject="Вечер") is None
    assert between.say("Кот", "", subject="Статистика").says("own_record")


@pytest.mark.parametrize("text", ["Стоп", "Нет, и больше не приглашайте", "No, and stop inviting me"])
@pytest.mark.soak
def test_other_ways_of_refusing_invitations(between, text):
    assert between.say("Кот", text, reply=between.last("Кот", "invitation")).says("invitations_stopped")


def test_words_beside_a_request_or_a_ballot_reach_the_host(finished):
    finished.cli("incident", "Лютик подглядывал | бан")
    finished.cli("poll")
    finished.cli("next", "Весна")
    assert finished.say("Кот", "Не приглашайте меня. Игра была нечестной.").says("invitations_stopped")
    assert finished.say("Маша", "1: да, 1\nЯ сама это видела.").says("ballot_counted")
    assert finished.say("Вера", "Привет!\n1: нет\nСпасибо").says("ballot_counted")
    assert [mail.facts("question")[0]["nick"] for mail in finished.inbox(HOST, "question")] == ["Кот", "Маша"]
    assert signed_up(finished) == []


def test_a_newcomer_who_writes_before_next_is_invited_and_a_replaced_player_is_heard(running):
    running.say("Глеб", "")
    running.cli("replace", "Вера", yes=True)
    town_wins(running)
    assert running.say("Аня", "").says("invitation_will_come")
    running.cli("next", "Весна")
    assert running.say("Вера", COMPLAINT).says("not_in_this_game")
    assert told_host(running, "question", nick="Вера")
    all_accept(running, ["Аня", "Глеб"])
    assert signed_up(running) == ["Аня", "Глеб"]
