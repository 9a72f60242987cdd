"""A game on a board that the program reads and writes itself."""

import re
from datetime import timedelta

import pytest

from gmd.record.export import export
from gmd.record.verify import verify
from gmd.rules.events import Died, Tallied
from gmd.rules.no_pm.events import VoteSpoilt
from tests.support.club import CLASSIC, HOST, NO_PM, address_of
from tests.support.forum import VOTING
from tests.support.phrases import Text


@pytest.fixture
def game(on_phpbb):
    return on_phpbb().start()


def test_a_day_takes_no_hand_work(game):
    club, voting, talk = game.club, game.voting, game.talk
    assert club.daemon.moderator.history().deal.seal in game.ours(talk)[0]
    assert f"t={voting.id}" in club.say("Кот", "Вера")
    game.all_vote("Кот", but=["Вера"])
    game.poll()
    assert game.ours(voting)[-1].votes == {"Кот": [nick for nick in NO_PM if nick != "Вера"]}
    club.host("лирика: Ночь была тиха.")
    game.pass_the_deadline()
    assert voting.locked and game.ours(talk)[-1].says("thread_day_closed", day=1)
    assert game.ours(voting)[-1].says("vote_count", final=True)
    assert game.ours(voting)[-1].votes["Вера"] == ["Вера"]
    club.night()
    assert club.dead == {"Кот"} and not game.voting.locked
    assert "Ночь была тиха." in game.ours(game.talk)[0]
    assert club.inbox(HOST, "alert") == club.inbox(HOST, "forum") == []
    club.cli("stop", yes=True)
    assert game.voting.locked and club.word("roles", "boss") in game.ours(game.talk)[-1]
    verified = verify(export(club.daemon.moderator.history()))
    assert verified.ok and "the program read votes on the forum" in verified.interventions[0]


def test_edits_and_deletions_are_found_and_quotes_and_signatures_ignored(game):
    club, board = game.club, game.board
    board.members["Маша"].signature = "Лютик"
    ids = game.all_vote("Кот") | game.vote(
        Рысь="[quote=Кот]Лев[/quote] [i]борис[/i]", Глеб="за Кота", Лев="Кто?"
    )
    game.poll()
    board.edit(ids["Вера"], "Борис", trace=False)
    board.edit(ids["Заяц"], "Борис", trace=False)
    board.delete(ids["Борис"])
    game.vote(Заяц="Маша", Лев="Кот")
    club.tick(minutes=11)
    votes = {nick: club.standing(nick) for nick in ("Вера", "Борис", "Глеб", "Заяц", "Рысь", "Маша")}
    targets = ("Вера", "Борис", "Глеб", "Маша", "Борис", "Кот")
    assert list(votes.values()) == [[f"vote {nick}"] for nick in targets]
    assert game.ours(game.voting)[-1].tells(VoteSpoilt, nick="Борис", fault="deleted")
    club.night()
    assert {p.nick for p in club.table.players.values() if p.warnings} == {"Глеб", "Лев"}


def test_the_last_second_counts_and_the_next_does_not(game):
    club = game.club
    game.all_vote("Кот")
    club.clock.set(club.status.deadline - timedelta(seconds=1))
    game.board.post(game.voting.id, "Вера", "Лев")
    club.clock.advance(seconds=1)
    game.board.post(game.voting.id, "Маша", "Лев")
    club.night()
    assert club.last("Вера", "report").votes["Лев"] == ["Вера"]


@pytest.mark.parametrize("hosts_thread", [False, True])
@pytest.mark.soak
def test_a_late_post_is_no_vote_of_the_next_day(on_phpbb, hosts_thread):
    game = on_phpbb(night_minutes=0).start()
    club, thread = game.club, game.voting.id
    if hosts_thread:
        club.cli("thread", f"voting {thread}")
    game.all_vote("Кот")
    club.clock.set(club.status.deadline + timedelta(seconds=1))
    game.board.post(thread, "Маша", "Лев")
    club.tick(seconds=5)
    game.poll()
    assert (club.status.day, club.standing("Маша")) == (2, [])


@pytest.mark.soak
def test_a_namesake_loses_the_seat_and_its_vote_when_the_host_names_the_player(game):
    game.vote(Вера="Кот")
    game.poll()
    game.club.cli("member", "Вера: vera_88")
    assert game.club.standing("Вера") == []


@pytest.mark.soak
def test_the_host_hears_of_a_vote_that_awaits_approval(game):
    game.board.members["Вера"].newcomer = True
    game.vote(Вера="Кот")
    (alert,) = game.poll()
    assert alert.says("post_unapproved", nick="Вера") and game.club.standing("Вера") == []
    game.board.approve()
    assert game.poll() == [] and game.club.standing("Вера") == ["vote Кот"]


@pytest.mark.soak
def test_a_day_with_no_talk_at_all_is_held_against_nobody(on_phpbb):
    game = on_phpbb(rules={**VOTING, "posts_per_day": 5}).start()
    game.all_vote("Кот")
    game.club.night()
    assert game.club.table.yesterday.posts_of("Вера") is None
    assert game.club.last(HOST, "alert").says("nobody_posted")


@pytest.mark.soak
def test_a_seat_is_bound_to_a_member_and_the_host_names_the_others(game):
    club, board = game.club, game.board
    for name in ("vera_88", "Kот"):  # the second begins with a Latin letter
        board.join(name)
    game.vote(Маша="Кот", vera_88="Лев", Kот="Маша", Гость="Маша")
    (alert,) = game.poll()
    assert [facts["name"] for facts in alert.facts("forum_stranger")] == ["vera_88", "Kот", "Гость"]
    assert club.cli("member", "Вера: Маша")[0] == "member_taken"
    club.host("на форуме Вера: vera_88")
    board.members["Маша"].name = "Мария"
    game.vote(Маша="vera_88")
    assert game.poll() == []
    assert [club.standing(nick) for nick in ("Вера", "Кот", "Маша")] == [["vote Лев"], [], ["vote Вера"]]


@pytest.mark.soak
def test_a_vote_that_the_host_enters_is_posted_and_stands_until_a_later_post(game):
    club = game.club
    game.vote(Вера="Кот")
    club.clock.advance(seconds=1)
    club.cli("order", "Вера: голос Лев")
    assert any(post.says("vote_entered", nick="Вера", target="Лев") for post in game.ours(game.voting))
    game.poll()
    assert club.standing("Вера") == ["vote Лев"]
    game.vote(Вера="Кот")
    game.poll()
    assert club.standing("Вера") == ["vote Кот"]


@pytest.mark.soak
def test_a_reserve_votes_for_the_seat_from_the_replacement_on(game):
    club = game.club
    game.board.join("Новичок")
    club.say("new@example.org", "", subject="[mafia] - Новичок")
    game.vote(Новичок="возьмите меня", Лев="Кот")
    club.clock.advance(seconds=1)
    club.cli("replace", "Лев", yes=True)
    game.vote(Лев="Маша")
    game.poll()
    assert club.standing("Лев") == ["vote Кот"] and game.ours(game.talk)[-1].says("seat_changed_hands")
    game.vote(Новичок="Вера")
    game.poll()
    assert (club.standing("Лев"), club.table.today.miswritten) == (["vote Вера"], ())


def test_posts_are_counted_and_the_host_corrects_them(on_phpbb):
    game = on_phpbb(rules={**VOTING, "posts_per_day": 2}).start()
    club = game.club
    for nick, text in [("Вера", "раз"), ("Вера", "два"), ("Маша", "раз"), ("Маша", "[quote]два[/quote]")]:
        game.board.post(game.talk.id, nick, text)
    club.cli("posts", "Лев 3")
    game.all_vote("Кот")
    club.night()
    assert [club.table.yesterday.posts_of(nick) for nick in ("Вера", "Маша", "Лев", "Глеб")] == [2, 1, 3, 0]
    assert "Маша — 1, " in club.last(HOST, "summary")


@pytest.mark.soak
def test_a_pause_keeps_the_vote_open_and_a_moved_deadline_reopens_it(game):
    club, first = game.club, game.voting
    game.all_vote("Кот")
    club.cli("pause")
    game.pass_the_deadline()
    assert not first.locked
    club.cli("resume")
    game.pass_the_deadline()
    assert first.locked
    club.cli("deadline", "+1h")
    assert game.voting is not first and game.ours(game.voting)[0].says("vote_open", again=True)
    game.vote(Вера="Лев")
    club.night()
    report = club.last("Вера", "report")
    assert (len(report.votes["Кот"]), report.votes["Лев"]) == (8, ["Вера"])


@pytest.mark.soak
def test_an_undone_night_keeps_its_votes_and_loses_those_of_the_day_after(game):
    club = game.club
    game.all_vote("Кот")
    club.night()
    abandoned = game.voting
    game.all_vote("Вера")
    club.cli("undo", yes=True)
    assert abandoned.locked and game.ours(abandoned)[-1].says("day_abandoned", back_to=1)
    assert club.standing("Маша") == ["vote Кот"]
    game.all_vote("Борис", but=["Маша"])
    club.night()
    game.poll()
    assert club.dead == {"Борис"} and game.voting is not abandoned and club.standing("Маша") == []


@pytest.mark.soak
def test_a_vote_made_closed_goes_on_by_letter(game):
    club, voting = game.club, game.voting
    game.all_vote("Кот", but=["Вера"])
    club.clock.advance(seconds=1)
    club.cli("close-voting")
    assert voting.locked and club.say("Вера", "Голос: Лев").says("counted")
    club.night()
    assert (club.dead, club.table.missed) == ({"Кот"}, ())
    posted = [Text(text) for _, _, texts in game.everything for text in texts]
    assert any(text.tells(Died, nick="Кот") for text in posted)
    assert "Лев" not in {
        row.target for text in posted for count in text.events(Tallied) for row in count.rows
    }


@pytest.mark.soak
def test_what_is_done_to_a_held_night_is_posted_only_with_it(on_phpbb):
    game = on_phpbb(publish="hold").start()
    game.all_vote("Кот")
    game.club.night()
    before = game.everything
    game.club.cli("penalty", "Вера votes")
    game.club.cli("kill", "Маша")
    assert game.everything == before
    game.club.cli("publish")
    assert "Вера" in game.ours(game.thread("День 1"))[-1] and game.ours(game.talk)[0].tells(Died, nick="Маша")


@pytest.mark.soak
def test_the_host_keeps_threads_of_his_own(on_phpbb):
    game = on_phpbb(forum={"open_threads": False}).start()
    club, board = game.club, game.board
    assert len(club.last(HOST, "alert").facts("name_the_thread")) == 2 and not board.threads
    talk, voting = (board.open_thread("Ведущий", title, "…") for title in ("Игра", "Голоса"))
    club.host(f"тема дня {board.url}viewtopic.php?t={talk}\nтема голосования {voting}")
    assert club.cli("thread", "voting https://elsewhere.example/viewtopic.php?t=1")[0] == "no_such_thread"
    for target, dead in (("Кот", {"Кот"}), ("Вера", {"Кот", "Вера"})):
        for nick in ("Маша", "Глеб", "Рысь", "Лев", "Борис", "Лютик", "Заяц", "Вера")[: 9 - len(dead)]:
            board.post(voting, nick, target)
        club.night()
        assert club.dead == dead
    assert len(board.threads) == 2 and not board.threads[voting].locked
    assert f"t={talk}" in club.cli("forum")[1]


@pytest.mark.soak
def test_a_classic_game_has_its_signup_list_and_its_days_there(on_phpbb):
    game = on_phpbb({}, rules={}, ruleset="classic", start="full", seats=5).start()
    club, signup = game.club, game.thread("Запись")
    for nick in list(CLASSIC)[:4]:
        club.say(nick, "Роль - Фродо" if nick == "Заяц" else "")
    (post,) = game.ours(signup)
    assert post.says("signup_post", open=True, seats=5) and "Фродо" in post and address_of("Заяц") not in post
    club.say("Кот", "")
    assert game.ours(signup)[0].says("signup_post", open=False)
    game.board.down = True
    club.night()
    assert club.status.day == 1  # nothing of the night is on the forum, so it does not wait
    game.board.down = False
    game.poll()
    assert [title.rpartition(". ")[2] for title, _, _ in game.everything] == ["Запись", "День 0", "День 1"]


@pytest.mark.soak
def test_the_next_game_gets_threads_of_its_own_and_keeps_the_forum_names(game):
    club = game.club
    club.cli("member", "Вера: vera_88")
    club.cli("stop", yes=True)
    club.cli("next", "Братва и кольцо", yes=True)
    for nick in NO_PM:
        club.write(nick, "играю")
    club.tick(seconds=1)
    club.cli("start", yes=True)
    assert sum(thread.title.endswith("День 1") for thread in game.board.threads.values()) == 2
    assert club.cli("forum")[1].says("forum_state", renamed={"Вера": "vera_88"})


@pytest.mark.soak
def test_an_account_that_is_no_moderator_plays_too(on_phpbb):
    game = on_phpbb(moderator=False).start()
    game.all_vote("Кот")
    game.club.night()
    assert game.club.dead == {"Кот"} and game.club.inbox(HOST, "alert") == []
    assert len(game.board.threads) == 4


@pytest.mark.soak
def test_the_forum_shows_the_same_whoever_holds_the_roles(on_phpbb):
    def shown(cards):
        game = on_phpbb(cards).start()
        club, holder = game.club, {card: nick for nick, card in cards.items()}
        club.write(holder["boss"], "Блок: Борис\nклану: секрет")
        club.write(holder["commissar"], "Проверка: Борис\nведущему: секрет")
        club.write(holder["doctor"], "Лечение: Борис")
        game.all_vote("Кот", but=["Лев"])
        game.vote(Лютик="Убийство: Вера", Маша="Лечение: Вера", Рысь="комиссар")
        game.poll()
        club.cli("tell", f"{holder['cop']}: секрет")
        club.cli("penalty", "mafia orders secret")
        club.cli("preview")
        club.night()
        seal = club.daemon.moderator.history().deal.seal
        return re.sub(rf"{seal}|#gmd-\w+", "", repr(game.everything))

    nicks = [nick for nick in NO_PM if nick not in ("Кот", "Борис")]
    turned = NO_PM | {nick: NO_PM[other] for nick, other in zip(nicks, nicks[3:] + nicks[:3], strict=True)}
    first = shown(NO_PM)
    assert first == shown(turned) and "секрет" not in first and "День 2" in first
