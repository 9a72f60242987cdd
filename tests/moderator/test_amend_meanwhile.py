"""What else goes on while a night is held again: other commands, the clock, and a second correction."""

from datetime import timedelta

import pytest

from tests.moderator.test_amend import FIVE, mend, verified, wrong_death
from tests.support.club import HOST, NO_PM, moscow
from tests.support.marks import long


def test_a_kept_order_outlives_the_lapse_of_the_one_before_it(club):
    wrong_death(club)
    for target in ("Лютик", "Борис"):
        club.say("Кот", f"Линч: {target}")
    club.cli("amend", yes=True)
    assert club.say("Кот", "Линч: Вера").says("kept_for_correction")
    club.say("Вера", "", subject="[mafia] - Вера Линч Кот")
    club.clock.advance(minutes=1)
    mend(club, "spare Вера", "kill Борис")
    assert club.standing("Кот") == ["lynch Вера"]
    assert len(club.inbox("Вера", "receipt")) == 2
    verified(club)


def test_an_order_said_to_be_dropped_does_not_return_with_a_second_correction(club):
    club.night()
    club.say("Кот", "Линч: Борис")
    for command in ("kill Борис", "spare Борис"):
        club.cli("amend", yes=True)
        mend(club, command)
        assert club.standing("Кот") == []
    assert not club.dead
    verified(club)


def test_the_deadline_does_not_show_whether_a_private_result_changed(play):
    def deadline_after(*commands):
        club = play(FIVE)
        club.orders(Рысь="Проверить Лютика")
        club.night()
        club.clock.set(moscow(2, "22:00"))
        club.cli("amend", yes=True)
        mend(club, *commands)
        return club.status.deadline

    assert deadline_after("rerun") == deadline_after("order Рысь: проверить Машу", "rerun")
    assert deadline_after() == moscow(2, "23:00")


@pytest.mark.parametrize(("first", "second"), [("pause", "amend"), long("amend", "pause")])
def test_a_pause_and_a_correction_across_the_deadline_leave_the_day_open(play, first, second):
    club = play(FIVE)
    club.night()
    club.clock.set(moscow(2, "22:30"))
    club.cli(first, yes=True)
    club.tick_at(moscow(2, "23:10"))
    club.cli(second, yes=True)
    assert club.last("Кот", "announcement").says("paused", open=True)
    assert club.say("Кот", "Линч: Лютик").says("counted")
    club.cli("resume")
    mend(club)
    assert club.status.phase == "day"
    assert timedelta(minutes=30) <= club.status.deadline - club.clock() < timedelta(hours=2)


def test_the_hosts_other_commands_speak_of_the_day_that_the_players_are_in(play):
    club = play(NO_PM, ruleset="no-pm", rules={"voting": "open"})
    wrong_death(club, votes="Голосую против Глеба")
    day = club.status.day
    club.say("Вера", "записка: прощайте")
    club.say("Запасной", "", subject="[mafia] - Запасной")
    club.cli("amend", yes=True)
    digests = len(club.inbox("Кот", "digest"))
    club.cli("order", "Лев: голосую против Бориса")
    assert club.last("Лев").says("of_corrected_night", night=day - 1)
    club.cli("resend", "Маша")
    club.cli("replace", "Борис", yes=True)
    club.cli("day-off", "02.02.2027")
    club.tick(hours=3)
    assert len(club.inbox("Кот", "digest")) == digests
    assert [club.last(nick, "role").view["clock"].day for nick in ("Маша", "Запасной")] == [day, day]

    mend(club, "spare Вера")
    assert club.status.deadline == moscow(3, "23:00")
    assert club.cli("approve", "Вера")[0] == "no_note"
    verified(club)


def test_a_correction_does_not_restart_a_game_that_the_host_has_stopped(play):
    club = play(FIVE)
    club.night()
    club.cli("stop", yes=True)
    assert club.cli("amend", yes=True)[0] == "stopped_for_good"


def test_an_answer_that_names_the_deadline_does_not_move_it(club):
    club.say("Кот", "до скольки принимаются ходы")
    question, deadline = club.last(HOST, "question"), club.status.deadline
    for text in ("Срок 22:00", "Пауза."):
        assert club.say(HOST, text, reply=question).says("answer_or_command")
    assert club.status.deadline == deadline and not club.inbox("Кот", "announcement")
    club.say(HOST, "срок +1ч", reply=question)
    assert club.status.deadline == deadline + timedelta(hours=1)
