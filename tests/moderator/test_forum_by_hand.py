"""A game on any forum: the host brings the votes, and pastes the texts."""

from datetime import timedelta
from email.message import EmailMessage

import httpx
import pytest

from gmd.moderator.forum import paste
from gmd.reading.commands import Command
from gmd.record.export import export
from gmd.record.verify import verify
from gmd.rules.acts import Fault, ThreadVote
from gmd.rules.events import Died, Warned
from tests.support.club import HOST, NO_PM, address_of, moscow
from tests.support.forum import VOTING
from tests.support.phrases import Text


@pytest.fixture
def game(play):
    return play(NO_PM, ruleset="no-pm", rules={**VOTING, "posts_per_day": 5})


def listing(club, target, but=()):
    return "\n".join(f"{p.nick}: {target}" for p in club.status.players if p.alive and p.nick not in but)


def taken(answer):
    (facts,) = answer.facts("votes_taken")
    return facts


def test_nobody_is_pressed_for_a_vote_by_letter(game):
    role = game.last("Глеб", "role")
    jail, vote = (game.word("labels", verb) for verb in ("jail", "vote"))
    assert role.view["seat"].customs.forum_votes
    assert f"{jail}:" in role.text and f"{jail}</b>" in role.html
    assert f"{vote}:" not in role.text and f"{vote}</b>" not in role.html
    receipt = game.say("Глеб", "Голос: Кот\nголос Бориз\nКарцер: Маша")
    assert len(receipt.facts("vote_on_the_forum")) == 1
    assert not receipt.says("doubt")
    assert receipt.view["seat"].cautions == () and "vote" not in receipt.view["seat"].unsent
    assert game.standing("Глеб") == ["jail Маша"]
    assert game.tick_at(moscow(1, "21:00")) == []


def test_the_night_waits_for_the_votes_and_players_hear_nothing_of_them(game):
    (alert,) = game.night()
    assert alert.to == HOST and alert.says("night_awaits_votes", why="by_hand")
    assert game.tick(hours=5) == []
    before = len(game.mail)
    answer = game.host("голоса\n" + listing(game, "Кота", but=["Вера"]))
    game.tick()
    assert (taken(answer)["missing"], taken(answer)["then"]) == (["Вера"], "night")
    assert (game.status.day, game.dead) == (2, {"Кот"})
    assert {mail.kind for mail in game.mail[before:] if mail.to != HOST} == {"morning", "report"}
    assert game.last("Маша", "report").votes["Вера"] == ["Вера"]
    (day,) = game.last(HOST, "summary").facts("forum_day")
    assert {source for _, source in day["counted"]} == {"list"}


def test_unclear_lines_hold_the_night_until_each_is_settled(game):
    game.night()
    answer = game.host(f"голоса:\n{listing(game, 'Кот', ['Вера', 'Лев'])}\nВера: Бориз\nЛев: Кот или Маша")
    assert [(line.voter, line.candidates) for line in taken(answer)["unclear"]] == [
        ("Вера", ("Борис",)),
        ("Лев", ()),
    ]
    assert taken(game.host("голоса: Вера - Борис"))["unsettled"] == ["Лев"]
    assert game.status.day == 1
    game.host("голоса: всё")
    game.tick()
    assert game.dead == {"Кот"}


def test_votes_given_by_day_do_not_end_the_wait(game):
    assert taken(game.cli("votes", listing(game, "Кот"))[1])["then"] == "send_again"
    assert game.cli("votes", "done")[0] == "vote_still_open"
    game.night()
    assert game.status.day == 1
    game.cli("votes", "done")
    assert game.dead == {"Кот"}


@pytest.mark.parametrize(("words", "result"), [("", "no_votes_found"), ("done", "asked"), ("привет", "done")])
def test_nothing_reads_as_nobody_voted(game, words, result):
    game.night()
    assert game.cli("votes", words)[0] == result
    assert (game.status.day, game.dead) == (1, set())


def test_a_game_that_votes_by_letter_takes_no_list(play):
    assert play(NO_PM, ruleset="no-pm").cli("votes", "Кот: Вера")[0] == "no_forum_votes"


def test_posts_takes_a_list(game):
    game.host("посты:\nКот: 3\nВера — 7\nсрок 23:30")
    assert game.cli("posts", "Лев 1, Маша 2")[0] == "done"
    assert game.cli("posts", "Глеб 4\nБориз 2")[0] == "which_player"
    assert game.table.today.posts_by_host == {"Кот": 3, "Вера": 7, "Лев": 1, "Маша": 2}
    assert game.status.deadline == moscow(1, "23:30")


def test_the_paste_tells_all_that_is_public_and_verify_tells_whose_votes_they_were(game):
    game.say("new@example.org", "", subject="[mafia] - Новичок")
    game.cli("replace", "Лев", yes=True)
    game.cli("warn", "Маша: тайная причина")
    game.cli("remove", "Борис", yes=True)
    game.cli("deadline", "23:30")
    game.night()
    game.cli("votes", listing(game, "Кот") + "\nВера: Борис\nГлеб: ошибка")
    paste = game.last(HOST, "forum")
    assert paste.says("seat_changed_hands", reserve="Новичок") and paste.tells(Died, nick="Борис")
    assert {event.nick for event in paste.events(Warned)} == {"Маша", "Глеб"}
    assert "тайная" not in paste and not paste.says("deadline_moved")
    assert game.table.missed == ()
    game.cli("stop", yes=True)
    ending = game.last(HOST, "forum").text
    assert game.word("roles", "boss") in ending and "Новичок" not in ending
    verified = verify(export(game.daemon.moderator.history()))
    assert verified.ok
    assert any("the host listed forum votes: Лютик against Кот" in line for line in verified.interventions)
    assert any("voting threads" in caveat for caveat in verified.caveats)


def test_the_signup_post_comes_at_most_hourly_and_on_request(new_club):
    club = new_club({}, start="full", personas=["Гэндальф", "Фродо"])
    club.sections["forum"] = {"engine": "paste"}
    club.configure()
    club.start().tick()
    club.say("Кот", "Роль - Фродо")
    assert len(club.inbox(HOST, "forum")) == 1
    assert "[b]Кот[/b] — Фродо" in club.cli("signup-post")[1]
    club.tick(hours=1)
    post = club.last(HOST, "forum")
    assert "[b]Кот[/b] — Фродо" in post and "Гэндальф" in post
    assert address_of("Кот") not in post
    assert club.tick(hours=2) == []


def copy_of(*posts):
    """As a browser copies the pages of a stock phpBB."""
    parts = [
        f"Re: Голосование\nЦитата\nСообщение {author} » Пн фев 01, 2027 {time}\n\n{text}\nВернуться к началу"
        for author, time, text in posts
    ]
    return "\n".join(parts)


def test_a_copied_thread_by_mail_is_never_read_as_commands(game):
    game.night()
    posts = [(nick, "3:10 pm", "Кот") for nick in NO_PM] + [
        ("Вера", "4:00 pm", "пауза"),
        ("Лев", "11:00 pm", "Вера"),
    ]
    facts = taken(game.host("голоса:\n" + copy_of(*posts, ("Гость", "4:05 pm", "Маша"))))
    assert ThreadVote("Вера", None, Fault.INEXACT, warned=True) in facts["counted"]
    assert (facts["late"], facts["strangers"]) == (["Лев"], ["Гость"])
    game.tick()
    assert (game.dead, game.status.paused) == ({"Кот"}, False)


def test_a_copy_is_asked_about_where_it_hides_the_words_or_the_time(game):
    game.tick_at(game.status.deadline + timedelta(minutes=4))
    copy = copy_of(*((nick, "3:10 pm", "Кот") for nick in NO_PM), ("Вера", "4:00 pm", "Лев\nМоя подпись"))
    for nick, age in (("Глеб", "20 минут назад"), ("Маша", "2 минуты назад")):
        copy += f"\nСообщение {nick} » {age}\n\nБорис\nВернуться к началу"
    facts = taken(game.cli("votes", copy)[1])
    assert {line.voter: (line.candidates, line.untimed) for line in facts["unclear"]} == {
        "Вера": (("Лев",), False),
        "Маша": (("Борис",), True),
    }
    assert game.standing("Глеб") == ["vote Борис"] and game.status.awaits_votes
    assert game.cli("votes", copy_of(("Вера", "11:50 pm", "Кот")))[0] == "copy_in_another_zone"


@pytest.mark.soak
def test_a_long_copy_waits_whole_for_the_proof_that_it_is_the_hosts(game):
    game.night()
    copy = copy_of(("Ведущий", "1:00 pm", "Правила. " * 3000), *((nick, "3:10 pm", "Кот") for nick in NO_PM))
    asked = game.say(HOST, f"голоса:\n{copy}")
    assert taken(game.say(HOST, "да", reply=asked))["missing"] == []


@pytest.mark.soak
def test_any_game_has_its_removals_and_its_roles_in_the_paste(club):
    club.cli("remove", "Борис", yes=True)
    club.night()
    with club.daemon.moderator.reading() as s:
        text = paste.latest(s)["bbcode"]
    assert "[b]Борис[/b]" in text and text in club.last(HOST, "forum")
    club.cli("stop", yes=True)
    assert f"[b]Маша[/b] — {club.word('roles', 'doctor')}" in club.last(HOST, "forum")


@pytest.mark.soak
def test_an_open_vote_by_letter_shows_the_silent_voting_against_themselves(play):
    club = play(NO_PM, ruleset="no-pm", rules={"voting": "open"})
    club.orders(Кот="Голос: Вера")
    club.night()
    assert club.last("Кот", "report").votes["Вера"] == ["Кот", "Вера"]


def saved_pages(on_phpbb):
    other = on_phpbb()
    thread = other.board.open_thread("gmd", "Голосование", "Открыто")
    for nick, text in [*((nick, "[b]кот[/b]") for nick in NO_PM), ("Вера", "[quote]Кот[/quote]Маша")]:
        other.board.post(thread, nick, text)
    with httpx.Client(trust_env=False) as browser:
        return [browser.get(f"{other.board.url}viewtopic.php?t={thread}&start={n}").content for n in (0, 10)]


def test_saved_pages_count_only_when_all_are_there(game, on_phpbb):
    pages = saved_pages(on_phpbb)
    game.night()
    _, text = game.daemon.moderator.command(Command("votes", "", (pages[0],)))
    assert taken(Text(text))["lacking"] == 1
    assert game.tick() == []
    letter = EmailMessage()
    letter["From"], letter["To"], letter["Subject"] = HOST, game.servers.address, "Re: [mafia]"
    letter["In-Reply-To"] = game.last(HOST, "alert")["Message-ID"]
    letter.set_content("голоса")
    for number, page in enumerate(pages):
        letter.add_attachment(page, "text", "html", filename=f"{number}.html")
    game.servers.deliver(letter.as_bytes())
    game.tick(seconds=1)
    assert ThreadVote("Вера", "Маша") in taken(game.last(HOST, "answer"))["counted"]
    game.tick()
    assert game.dead == {"Кот"}
