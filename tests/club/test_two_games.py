"""Two games at once: one club file, and by mistake one mailbox."""

import pytest

from gmd.demo.servers import Servers
from gmd.reading.other_tags import other_tag
from tests.club.helpers import CLUB, FIVE, signed_up, stored, table, told_host, town_wins
from tests.support.club import HOST

SHARED = f"../{CLUB}"


@pytest.mark.parametrize(
    ("subject", "tag"),
    [
        *(
            ("[blitz] - Кот", "blitz"),
            ("Re: Fwd: [blitz] Утро", "blitz"),
            ("[SPAM] Re[2]: [блиц] ход", "блиц"),
        ),
        *(
            ("[mafia2] - Кот", "mafia2"),
            ("[mafai] - Кот", ""),
            ("[мафия] - Кот", ""),
            ("[blitz] [mafia] - Кот", ""),
        ),
        *(("[EXTERNAL] Re: ход", ""), ("[GM]Кот", ""), ("мой ход [важно]", ""), ("", "")),
    ],
)
def test_another_games_tag(subject, tag):
    assert other_tag(subject, "mafia", "[GM]Кот") == tag


def test_games_on_two_mailboxes_share_members_bans_and_bonuses(play, on):
    first = play(FIVE, club=SHARED)
    second = on(
        lambda clock: Servers(clock, "blitz@example.org"), {}, club=SHARED, start="manual", tag="blitz"
    )
    second.start().tick()
    first.cli("ban", "Лютик")
    first.cli("grant", "Кот vest next")
    assert second.say("Лютик", "", subject="[blitz] - Лютик").says("signup_banned")
    second.cli("unban", first.listed[0]["address"])
    for nick in FIVE:
        second.write(nick, "", subject=f"[blitz] - {nick}")
    second.tick(seconds=1)
    second.cli("start", yes=True)
    assert [hand.bonuses for hand in second.daemon.moderator.history().deal.hands if hand.nick == "Кот"] == [
        ("vest",)
    ]
    town_wins(first)
    first.cli("next", "Весна")
    with first.daemon.moderator.reading() as s:
        assert s.bequests.all() == []  # the ban is lifted, and the vest is in use
    second.cli("stop", yes=True)
    first.tick()
    with first.daemon.moderator.reading() as s:
        assert [bequest.what for bequest in s.bequests.all()] == ["vest"]  # unspent
    assert table(first) == table(second)
    assert {record.games for record in stored(first).values()} == {2}
    assert not told_host(first, "mailbox_shared")


@pytest.fixture
def twins(play):
    def start(tag="blitz", **keys):
        mafia = play(FIVE, **keys)
        mafia.clock.advance(minutes=5)
        roles = {nick: mafia.last(nick, "role") for nick in (*FIVE,)} | {HOST: mafia.last(HOST, "summary")}
        return mafia, play(FIVE, tag=tag, servers=mafia.servers, clock=mafia.clock, **keys), roles

    return start


def test_on_one_mailbox_neither_counts_the_others_letters_and_the_host_is_told_once(twins):
    mafia, blitz, sent = twins()
    mafia.write("Кот", "линч Лютик", reply=sent["Кот"])
    mafia.write("Маша", "линч Лютик")
    mafia.write(HOST, "пауза", reply=sent[HOST])
    blitz.write("Рысь", "линч Вера", reply=blitz.last("Рысь", "role"))
    blitz.write("Вера", "линч Рысь", subject="[blitz] - Вера")
    replies = mafia.tick(seconds=1) + blitz.tick()
    assert [nick for nick in FIVE if mafia.standing(nick)] == ["Маша", "Кот"]
    assert [nick for nick in FIVE if blitz.standing(nick)] == ["Рысь", "Вера"]
    assert (mafia.status.paused, blitz.status.paused) == (True, False)
    assert sorted(mail.kind for mail in replies if mail.kind != "announcement") == [
        "alert",
        "alert",
        "answer",
        *["receipt"] * 4,
    ]
    assert told_host(mafia, "mailbox_shared", tag="blitz") and told_host(blitz, "mailbox_shared", tag="mafia")


def test_a_fresh_letter_with_an_unknown_tag_is_not_counted_and_both_are_told(play):
    game = play(FIVE, tag="blitz")
    assert game.say("Кот", "линч Лютик").says("other_games_tag")
    assert game.standing("Кот") == [] and told_host(game, "other_tag_seen", tag="mafia")
    assert game.cli("accept", "1")[0] == "done"


@pytest.mark.soak
def test_with_one_tag_too_the_club_tells_at_once_and_replies_are_kept_apart(twins):
    first, second, sent = twins("mafia", club=SHARED)
    first.tick()
    assert len(told_host(first, "mailbox_shared", same=True)) == 2
    first.write("Кот", "линч Лютик", reply=sent["Кот"])
    first.tick(seconds=1)
    second.tick()
    assert (len(first.standing("Кот")), second.standing("Кот")) == (1, [])
    assert signed_up(second) == list(FIVE)


def test_a_players_own_words_in_brackets_are_no_other_games_tag(running):
    for subject in ("[ход] Кот", "[День 1]", "[Братва и кольцо] ход", "[Кот] голос", "[2]"):
        assert running.say("Кот", "линч Лютик", subject=subject).says("counted")
    assert not told_host(running, "other_tag_seen")


def test_a_key_outweighs_the_tag_and_a_retyped_subject_hides_no_answer(twins):
    _, blitz, sent = twins()
    blitz.say("Маша", "линч Лютик", reply=sent["Маша"])
    blitz.say("Маша", "линч Лютик", reply=sent["Маша"], subject="мой ход")
    blitz.say("Кот", f"линч Вера\n{blitz.last('Кот', 'role').key}", subject="[mafia] - Кот")
    assert [nick for nick in FIVE if blitz.standing(nick)] == ["Кот"]


def test_an_answer_to_the_game_that_was_carried_over_is_not_lost_in_silence(finished):
    role = finished.last("Кот", "role")
    finished.stop()
    finished.configure(database="second.sqlite3", carry_over="gmd.sqlite3", tag="spring")
    finished.start().tick(days=2)
    finished.cli("start", yes=True)
    assert finished.say("Кот", "линч Лютик", reply=role).says("other_games_tag")
    assert not told_host(finished, "mailbox_shared")
