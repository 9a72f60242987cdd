"""Votes on a forum where names change hands, lists are sloppy, or a vote cannot be changed."""

from datetime import timedelta

import pytest

from gmd.reading.commands import Command
from tests.moderator.test_forum_by_hand import copy_of, listing, taken
from tests.support.club import HOST, NO_PM
from tests.support.forum import VOTING
from tests.support.phrases import Text

FINAL = {**VOTING, "vote_changes": False}


@pytest.fixture
def by_hand(play):
    return play(NO_PM, ruleset="no-pm", rules={**VOTING, "posts_per_day": 5})


def test_a_misspelt_voter_holds_the_night_until_he_is_settled(by_hand):
    by_hand.cli("votes", listing(by_hand, "Кот", but=["Борис", "Лев"]))
    (alert,) = by_hand.night()
    assert alert.says("night_awaits_votes", known=7)
    by_hand.cli("votes", "Бориз: Вера\nЛев: Бориз")
    assert taken(by_hand.host("Лев: Борис"))["unsettled"] == ["Борис"]
    assert by_hand.status.day == 1


def test_a_thread_mailed_without_the_word_is_votes_and_no_commands(by_hand):
    answer = by_hand.host(copy_of(("Кот", "12:00 pm", "Вера"), ("Вера", "12:00 pm", "пауза")))
    assert len(taken(answer)["counted"]) == 2 and not by_hand.status.paused


def test_a_list_of_posts_may_be_numbered_and_name_its_unit(by_hand):
    by_hand.host("посты:\n1. Кот - 3 поста\n2) Лев\t4\nВера: 5 сообщений.")
    assert by_hand.table.today.posts_by_host == {"Кот": 3, "Лев": 4, "Вера": 5}


def test_names_that_change_hands_spoil_no_vote(on_phpbb):
    game = on_phpbb().start()
    club, board = game.club, game.board
    club.say("new@example.org", "", subject="[mafia] - Новичок")
    club.cli("member", "Лев: lev_1")
    club.cli("member", "Вера: Рысь")  # the player Рысь, who sits before her, has another name there
    assert club.cli("member", "Кот: lev_1")[0] == "member_taken"
    game.vote(Маша="Кот", Глеб="lev_1", Рысь="Борис")
    game.poll()
    club.cli("replace", "Лев", yes=True)
    board.members["Маша"].name = "Мария"
    game.vote(Борис="Мария")
    game.poll()
    assert club.standing("Борис") == ["vote Маша"]
    club.cli("member", "Маша: Мария")
    votes = {nick: club.standing(nick) for nick in ("Маша", "Глеб", "Вера", "Рысь")}
    assert list(votes.values()) == [["vote Кот"], ["vote Лев"], ["vote Борис"], []]
    assert club.table.today.miswritten == ()


@pytest.mark.soak
def test_the_host_hears_of_a_vote_that_is_lost_to_a_namesake(on_phpbb):
    game = on_phpbb().start()
    game.board.join("vera_88")
    game.all_vote("Кот")
    game.poll()
    game.board.members["Маша"].name = "Мария"
    game.board.join("Маша")
    game.vote(vera_88="Лев", Маша="Лев")
    (alert,) = game.poll()
    assert {f["name"]: f["namesake"] for f in alert.facts("forum_stranger")} == {
        "vera_88": False,
        "Маша": True,
    }
    assert game.club.standing("Маша") == ["vote Кот"]


def test_where_votes_are_final_the_hosts_is_too_and_one_taken_back_binds_nobody(on_phpbb):
    game = on_phpbb(rules=FINAL).start()
    club = game.club
    game.vote(Вера="Кот", Маша="Кот")
    club.clock.advance(seconds=1)
    club.cli("votes", "Вера: Лев, Маша: нет")
    game.vote(Вера="Борис", Маша="Борис")
    game.vote(Маша="Глеб")
    game.poll()
    assert (club.standing("Вера"), club.standing("Маша")) == (["vote Лев"], ["vote Борис"])


@pytest.mark.soak
def test_a_final_vote_against_the_dead_can_be_cast_again_after_an_amendment_too(on_phpbb):
    game = on_phpbb(rules=FINAL).start()
    club = game.club
    game.all_vote("Кот")
    club.night()
    game.vote(Вера="Борис", Маша="Кот")
    game.poll()
    club.cli("amend", yes=True)
    club.cli("order", "Лютик: убить Борис", yes=True)
    club.cli("rerun")
    club.cli("publish", yes=True)
    assert "Борис" in club.dead and club.standing("Вера") == []
    game.vote(Вера="Лев", Маша="Лев")
    game.poll()
    assert club.standing("Вера") == club.standing("Маша") == ["vote Лев"]


@pytest.mark.soak
def test_a_vote_entered_at_the_deadline_does_not_stand_in_for_the_thread(on_phpbb):
    game = on_phpbb(night_minutes=0).start()
    club = game.club
    game.all_vote("Кот", but=["Вера", "Лев"])
    club.clock.set(club.status.deadline + timedelta(seconds=1))
    _, answer = club.daemon.moderator.command(Command("votes", "Вера: Маша"))
    assert taken(Text(answer))["then"] == "reading"
    club.cli("votes", "Лев: Бориз")
    game.poll()
    assert club.status.day == 1 and club.last(HOST, "alert").says("night_awaits_votes", why="unclear")
    club.cli("votes", "Лев: Борис")
    assert (club.dead, club.table.missed) == ({"Кот"}, ())


@pytest.mark.soak
def test_posts_are_not_counted_in_a_thread_that_was_opened_late(on_phpbb):
    game = on_phpbb(rules={"posts_per_day": 5})
    game.board.down = True
    club = game.start().club
    game.board.down = False
    club.tick_at(club.status.deadline - timedelta(minutes=10))
    game.board.post(game.talk.id, "Вера", "наконец-то")
    club.night()
    assert club.status.day == 2 and club.table.yesterday.posts_of("Маша") is None
