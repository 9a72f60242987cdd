import re
import sqlite3
from contextlib import closing
from dataclasses import astuple

import pytest

from gmd.base.errors import UsageError
from gmd.cli import main
from gmd.commands import ALL_COMMANDS
from gmd.commands.spec import Caller, Effect
from gmd.moderator import desk
from gmd.reading.commands import Command
from gmd.reading.vocabulary import meanings
from gmd.rules.events import Checked, Died, OrderCancelled, Saved
from gmd.rules.orders import Order
from gmd.rules.table import TOWN
from tests.support import phrases
from tests.support.club import CLASSIC, COHOST, HOST, address_of, moscow

SMALL = {"Лютик": "don red", "Кот": "commissar", "Вера": "doctor"}


def test_every_command_has_a_handler_and_words_in_a_letter():
    assert set(ALL_COMMANDS) == {*desk.HANDLERS, "confirm"} == set(meanings("commands").values())


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def cancelled(club, nick):
    return [
        event.order
        for event in of_kind(OrderCancelled, club.last(nick, "notice").facts("results")[0]["events"])
    ]


def winners(club):
    history = club.daemon.moderator.history()
    assert history.over
    return history.table.winners


@pytest.mark.parametrize(
    ("name", "usage"),
    [
        ("replace", "NICK [RESERVE]"),
        ("grant", "NICK vest|pistol|medkit [next]"),
        ("penalty", "town|mafia|NICKS votes|orders [secret]"),
        ("status", ""),
    ],
)
def test_usage_follows_from_the_arguments(name, usage):
    assert ALL_COMMANDS[name].usage == usage


def test_the_desk_itself_keeps_a_cohost_to_his_commands(club):
    with club.daemon.moderator.transaction() as s:
        answers = {
            name: desk.run(s, Command(name, "Кот"), s.now, caller=Caller.COHOST) for name in ALL_COMMANDS
        }
    assert {name for name, answer in answers.items() if answer.result != "not_for_cohost"} == {
        "status",
        "story",
    }


def test_looking_works_while_another_process_holds_the_write_lock(club, capsys):
    looks = [
        name
        for name, spec in ALL_COMMANDS.items()
        if spec.effect is Effect.LOOKS and name not in ("help", "club")
    ]
    with closing(sqlite3.connect(club.folder / "gmd.sqlite3")) as writer:
        writer.execute("BEGIN IMMEDIATE")
        statuses = [main([name, *["Кот"] * (name == "letters"), "-c", str(club.path)]) for name in looks]
    assert statuses == [0] * len(looks)
    assert address_of("Кот") in capsys.readouterr().out


def test_looking_at_the_outbox_writes_nothing_that_was_changed_in_memory(club):
    with club.daemon.moderator.reading() as s:
        s.state.mark_told("something")
        assert s.outbox.waiting() == []
        assert s.session.is_modified(s.game)


def test_a_preview_is_listed_as_an_intervention_and_a_look_at_the_table_is_not(club):
    club.cli("preview"), club.cli("table"), club.host("стол")
    assert [act.command for act in club.daemon.moderator.history().interventions] == ["preview"]


SENSELESS = [
    ("start", "", "wrong_phase"),
    ("resume", "", "not_paused"),
    ("pause", "завтра?", "usage"),
    ("deadline", "11:00", "deadline_out_of_reach"),
    ("deadline", "2028-01-01 10:00", "deadline_out_of_reach"),
    ("deadline", "вечером", "usage"),
    ("day-off", "2027-01-01", "day_is_past"),
    ("day-off", "06.02.2027", "already_off"),
    ("close", "1", "not_that_day"),
    ("close", "", "usage"),
    ("publish", "", "nothing_held"),
    ("rerun", "", "nothing_held"),
    ("undo", "", "nothing_to_undo"),
    ("order", "Кот: привет", "no_clear_order"),
    ("order", "Кот: лечение Вера", "orders_refused"),
    ("accept", "99", "no_such_letter"),
    ("remove", "Лютек", "which_player"),
    ("reject", "Кот", "has_a_role"),
    ("replace", "Кот", "no_reserve"),
    ("address", f"Кот {HOST}", "address_in_use"),
    ("address", "Кот не-адрес", "usage"),
    ("autokill", "Кот", "act_refused"),
    ("penalty", "mafia votes", "act_refused"),
    ("grant", "Кот танк", "usage"),
    ("approve", "Кот", "no_note"),
    ("unban", "Кот", "not_banned"),
    ("announce", "", "usage"),
    ("announce", "а" * 20_001, "text_too_long"),
    ("poll", "", "wrong_phase"),
    ("tally", "", "no_open_poll"),
    ("confirm", "123456", "no_such_code"),
    ("penalty", "Кот Лютек голоса", "which_player"),
    ("kill", "Кот: яд", "nothing_to_settle"),
]


def test_a_command_that_makes_no_sense_is_refused_with_a_reason_and_tells_nobody(club):
    before = len(club.mail)
    for name, words, reason in SENSELESS:
        result, text = club.cli(name, words)
        assert (result, phrases.says(text, reason), len(club.mail)) == (reason, True, before), (name, words)


def test_a_confirmation_works_once(club):
    code = re.search(r"gmd confirm (\d+)", club.cli("remove", "Кот")[1])[1]
    assert club.dead == set()
    assert [club.cli("confirm", code)[0] for _ in range(2)] == ["done", "no_such_code"]
    assert club.dead == {"Кот"}


def test_a_confirmation_lapses_with_its_day(club):
    question = club.host("удалить Кота")
    club.night()
    assert club.say(HOST, "да", reply=question).says("nothing_to_confirm")
    assert club.dead == set()


def test_prose_in_the_hosts_letter_does_nothing(club):
    answer = club.host("Привет!\nПауза нам, наверное, не нужна\nВсем привет")
    assert not club.status.paused
    assert club.inbox("Кот", "announcement") == []
    assert "Всем привет" in answer.facts("not_commands")[0]["lines"]


def test_preview_changes_nothing_and_foretells_the_lots(club):
    club.orders(Кот="Охота: Лютик", Борис="Охота: Заяц", Вера="Охота: Лев")
    preview = club.host("прогноз")
    assert club.dead == set()
    club.night()
    (death,) = of_kind(Died, preview.facts("preview")[0]["events"])
    assert club.dead == {death.nick}


def test_a_paused_day_stays_open_and_resumes_with_a_full_day(club):
    club.host("пауза")
    club.tick_at(moscow(3, "20:00"))
    assert club.say("Кот", "Линч: Лев").says("counted")
    club.host("resume")
    assert (club.status.day, club.status.deadline) == (0, moscow(4, "23:00"))
    assert club.last("Кот", "announcement").facts("resumed")[0]["clock"].last_second == moscow(4, "23:00:59")


@pytest.mark.parametrize(
    ("words", "moment"),
    [
        ("срок 23:30", moscow(1, "23:30")),
        ("deadline +2h", moscow(2, "01:00")),
        ("срок: 03.02.2027 9:00", moscow(3, "09:00")),
    ],
)
def test_the_deadline_moves_and_the_players_are_told(club, words, moment):
    club.host(words)
    assert club.status.deadline == moment
    assert f"{moment:%H:%M}:59" in club.last("Кот", "announcement")


def test_a_day_off_moves_todays_deadline_or_skips_a_later_one(club):
    club.host("выходной 01.02.2027\nday off 2027-02-03")
    assert club.status.deadline == moscow(2, "23:00")
    club.night()
    assert club.status.deadline == moscow(4, "23:00")


def test_closing_a_day_cannot_fire_twice(club):
    club.host("закрыть день 0")
    assert club.say("Кот", "Линч: Лев").says("late")
    club.tick(minutes=5)
    assert club.host("закрыть день 0").says("not_that_day", number=0, day=1)


def test_a_held_night_shows_nothing_until_it_is_published(play):
    club = play(publish="hold", host={"cohost": COHOST})
    club.orders(Лютик="Убийство: Вера", Рысь="Проверка: Заяц")
    assert {mail.to for mail in club.night()} == {HOST, COHOST}
    assert (club.status.phase, club.dead) == ("night", set())
    assert all(citizen.alive for citizen in club.say("Вера", "статус").facts("standings")[0]["town"].citizens)
    shown = club.last(COHOST, "notice").facts("night_for_the_story")[0]["events"]
    assert (len(of_kind(Died, shown)), of_kind(Checked, shown)) == (1, [])
    assert club.say(COHOST, "стол", reply=club.last(COHOST, "notice")).says("not_for_cohost")
    club.say(COHOST, "лирика: Ночь [b]была[/b] *тёмной*.\nпауза", reply=club.last(COHOST, "notice"))
    club.say(HOST, "publish", reply=club.last(HOST, "summary"))
    assert (club.status.day, club.dead, club.status.paused) == (1, {"Вера"}, False)
    assert "│ Ночь была тёмной.\n│ пауза" in club.last("Кот", "report")
    forum = club.last(HOST, "forum")
    assert "Ночь [b]была[/b] [i]тёмной[/i]." in forum
    assert (club.word("labels", "check") in forum, forum.tells(Checked)) == (False, False)


def test_a_held_night_is_released_after_the_delay(play):
    club = play(publish="hold", publish_after_minutes=90)
    club.night()
    club.tick(minutes=29)
    assert club.status.day == 0
    club.tick(minutes=1)
    assert club.status.day == 1


def test_a_late_letter_accepted_needs_a_rerun_that_shows_the_difference(play):
    club = play(publish="hold")
    club.say("Лютик", "Убийство: Вера")
    club.write("Маша", "Лечение: Вера", at=moscow(1, "23:01:03"))
    club.night()
    (letter,) = club.host("письма Маши").facts("letters")[0]["lines"]
    assert (letter.arrived, letter.fate) == (moscow(1, "23:01:03"), "late")
    club.host(f"принять {letter.number}")
    assert club.last("Маша", "notice").says("entered_by_host", from_letter=True)
    assert club.host("опубликовать").says("rerun_first")
    (rerun,) = club.host("пересчитать").facts("rerun")
    assert [event.nick for event in of_kind(Died, rerun["gone"]) + of_kind(Saved, rerun["new"])] == [
        "Вера",
        "Вера",
    ]
    club.host("опубликовать")
    assert (club.status.day, club.dead) == (1, set())


def test_undo_reopens_the_day_with_its_orders_and_voids_the_later_ones(club):
    club.orders(Лютик="Убийство: Вера", Рысь="Проверка: Заяц", Лев="Линч: Борис")
    club.night()
    club.say("Кот", "Линч: Заяц")
    club.cli("remove", "Борис", yes=True)
    question = club.host("откатить")
    (check,) = question.facts("learned")[0]["told"]["Рысь"]
    assert (check.suspect, check.answer) == ("Заяц", "mafia")
    club.say(HOST, "да", reply=question)
    assert (club.status.day, club.status.deadline, club.dead) == (0, moscow(2, "23:00"), {"Борис"})
    assert (club.standing("Лютик"), club.standing("Кот")) == (["kill Вера"], [])
    assert club.last("Вера", "announcement").says("night_undone")
    assert club.last("Кот", "notice").says("later_orders_voided", orders=[Order("lynch", "Заяц")])
    assert cancelled(club, "Лев") == [Order("lynch", "Борис")]
    club.say("Маша", "Лечение: Вера", reply=club.last("Маша", "announcement"))
    club.night()
    assert (club.status.day, club.dead) == (1, {"Борис"})


def test_a_replacement_gets_the_seats_past_and_the_old_address_is_cut_off(club):
    club.orders(Лютик="Проверка: Рысь", Заяц="клану: план такой")
    club.night()
    old_role = club.last("Лютик", "role")
    assert club.say("Новичок", "Возьмите меня").says("in_reserve")
    club.host_confirms("заменить Лютика")
    role = club.last("Новичок", "role")
    assert club.word("roles", "don") in role and "план такой" in role
    assert role.tells(Checked, suspect="Рысь")
    assert address_of("Новичок") in club.last("Заяц", "notice")
    assert club.say("Лютик", "Убийство: Кот", reply=old_role) is None
    club.say("Новичок", "Убийство: Вера")
    club.say("Кот", "вешаем Новичка")
    assert (club.standing("Лютик"), club.standing("Кот")) == (["kill Вера"], ["lynch Лютик"])
    assert address_of("Лютик") not in {mail.to for mail in club.night()}


def test_a_changed_address_gets_the_role_and_an_added_one_may_only_write(club):
    club.host_confirms("адрес Маша masha@new.example")
    assert club.word("roles", "doctor") in club.last("masha@new.example", "role")
    club.say("Маша", "Лечение: Кот")
    assert club.standing("Маша") == []
    club.host_confirms("add address Маша masha@work.example")
    club.write("masha@work.example", "Лечение: Вера", subject="[mafia] - Маша")
    assert [mail.to for mail in club.tick()] == ["masha@new.example"]
    assert club.standing("Маша") == ["heal Вера"]


def test_a_removal_cancels_the_orders_that_name_him_and_may_end_the_game(play):
    club = play(SMALL | {"Борис": "civilian"})
    club.say("Кот", "Линч: Борис")
    club.host_confirms("удалить Бориса")
    assert cancelled(club, "Кот") == [Order("lynch", "Борис")]
    club.host_confirms("remove Лютик")
    assert (winners(club), len(club.inbox("Кот", "final"))) == ((TOWN,), 1)


def test_a_stopped_game_has_no_winner(club):
    club.host_confirms("остановить игру")
    assert winners(club) is None
    assert all(club.inbox(nick, "final") for nick in CLASSIC)
    assert [mail for mail in club.tick(days=3) if mail.to != HOST] == []


def test_a_rejected_signup_is_not_heard_again(play):
    club = play({}, start="manual")
    club.say("Тролль", "")
    club.host_confirms("отказать Троллю")
    assert club.last("Тролль").says("signup_rejected")
    assert club.say("Тролль", "") is None
    assert club.status.players == ()


def test_the_violations_poll(play):
    club = play(SMALL)
    club.cli("stop", yes=True)
    assert club.tick(days=1)[0].says("poll_reminder")
    club.host("нарушение: Кот спорил о роли | замечание | пропуск игры")
    club.host("опрос")
    poll = club.last("Вера", "poll")
    assert club.say("Вера", "1: да, 2", reply=poll).says("ballot_counted", penalty="пропуск игры")
    assert club.say("Кот", "1 да 7", reply=poll).says("ballot_refused")
    club.say("Кот", "1 - нет", reply=poll)
    club.host("итоги опроса")
    (count,) = club.last("Лютик", "announcement").facts("poll_tally")[0]["counts"]
    assert astuple(count)[1:] == (["Вера"], ["Кот"], [("замечание", []), ("пропуск игры", ["Вера"])])
    assert club.say("Лютик", "1: да, 1", reply=club.last("Лютик", "poll")).says("poll_closed")


def test_bonuses_and_bans_carry_over(play, new_club):
    first = play(SMALL | {"Борис": "civilian"})
    first.host("бонус Вера аптечка потом\nбонус Лютик пистолет\nбонус Вера пистолет\nбан Борис")
    first.say("Вера", "Пистолет: Борис")
    first.night()
    carry = {"carry_over": str(first.folder / "gmd.sqlite3")}
    with pytest.raises(UsageError, match="is not over"):
        new_club(SMALL, **carry).start()
    first.cli("stop", yes=True)

    second = play({"Лютик": "civilian", "Кот": "don red", "Вера": "civilian"}, **carry)
    items = {nick: player.items for nick, player in second.table.players.items()}
    assert items == {"Лютик": ("pistol",), "Кот": (), "Вера": ("medkit",)}  # Кот's own vest was no bonus
    assert second.say("Борис", "Хочу играть").says("signup_banned")
