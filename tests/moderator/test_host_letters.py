"""The host's letters must not be taken for more than he meant."""

from datetime import timedelta

import pytest

from tests.support.club import HOST, moscow


def last_letter_of(club, nick):
    return club.host(f"письма {nick}").facts("letters")[0]["lines"][-1].number


def test_a_yes_to_a_players_question_does_not_confirm_a_pending_command(club):
    club.host("остановить игру")
    club.say("Кот", "ведущему: можно голосовать за себя?")
    club.say(HOST, "Да", reply=club.last(HOST, "question"))
    assert club.status.phase == "day"


@pytest.mark.parametrize(
    "below",
    ["игроку Лютик: вы Дон", "ход Лютик: убийство Вера", "пауза", "закрыть день 0", "штраф мафии ходы"],
)
def test_a_command_below_a_text_is_not_mailed_to_a_player(club, below):
    answer = club.host(f"игроку Кот: да, можно\n{below}")
    assert answer.says("command_inside_text", lines=[below])
    assert club.inbox("Кот", "notice") == []


def test_prose_that_starts_with_a_commands_word_stays_in_the_text(club):
    club.host("объявление: вечер.\nСтол накрыт.\nХод часов слышен всем.\n«Пауза»")
    assert "Ход часов" in club.last("Кот", "announcement")


def test_an_order_that_may_be_meant_for_the_night_just_published_asks_first(play):
    club = play(publish="hold", publish_after_minutes=60)
    club.night()
    club.tick()
    question = club.say(HOST, "ход Лютик: убийство Вера", reply=club.last(HOST, "summary"))
    assert club.standing("Лютик") == []
    assert club.say(HOST, "да", reply=question).says("entered", day=1)


def test_a_deadline_moved_in_time_holds_though_the_daemon_was_down(club):
    club.write(HOST, "срок 23:30", reply=club.last(HOST, "welcome"), at=moscow(1, "22:50"))
    club.write("Лютик", "Убийство: Вера", at=moscow(1, "23:15"))
    club.tick_at(moscow(1, "23:40"))
    assert club.dead == {"Вера"}


def test_a_short_pause_read_late_moves_no_deadline(club):
    for text, time in (("пауза", "12:10"), ("продолжить", "12:20")):
        club.write(HOST, text, reply=club.last(HOST, "welcome"), at=moscow(1, time))
    club.write("Лютик", "Убийство: Вера", at=moscow(1, "23:15"))
    club.tick_at(moscow(1, "23:40"))
    assert (club.status.day, club.dead) == (1, set())


def test_prompt_replies_count_though_the_servers_clock_is_behind(play):
    club = play(publish="hold")
    club.tick_at(moscow(1, "23:05"))
    behind = club.clock() - timedelta(seconds=10)
    club.write(HOST, "опубликовать", reply=club.last(HOST, "summary"), at=behind)
    club.tick()
    club.write("Кот", "Линч: Лев", reply=club.last("Кот", "morning"), at=behind)
    club.tick()
    assert club.standing("Кот") == ["lynch Лев"]


def test_a_replaced_players_letter_can_be_voided_and_the_newcomer_gets_the_reports(club):
    club.night()
    club.orders(Кот="Линч: Лев", Новичок="")
    number = last_letter_of(club, "Кот")
    club.cli("replace", "Кот", yes=True)
    assert (club.cli("void", str(number))[0], club.standing("Кот")) == ("done", [])
    first, current = club.inbox("Новичок", "report")
    assert [first.text, current.text] == [report.text for report in club.inbox("Вера", "report")]


def test_an_accepted_letter_leaves_the_summarys_list_of_uncounted_ones(play):
    club = play(publish="hold")
    club.write("Кот", "Линч: Лев", at=moscow(1, "23:02"))
    club.night()
    number = last_letter_of(club, "Кот")
    club.host(f"принять {number}\nпересчитать")
    assert [f"№{number}, Кот" in summary for summary in club.inbox(HOST, "summary")[1:]] == [True, False]


@pytest.mark.parametrize("text", ["лирика: Стемнело.\n-- \nИ грянул выстрел.", "статус\n-- \nпауза"])
def test_what_is_cut_as_a_signature_is_not_lost_in_silence(club, text):
    answer = club.host(text)
    assert answer.facts("cut_off")[0]["text"].endswith(text.splitlines()[-1])
