"""The host's list of votes, as people type it."""

import pytest

from gmd.reading.naming.names import Name, Names
from gmd.reading.votes import read_list

NAMES = Names(
    [Name(nick, nick, ("Веры",) * (nick == "Вера")) for nick in ("Кот", "Вера", "Лев", "Маша", "*Star*")]
)


@pytest.mark.parametrize(
    ("line", "target"),
    [
        *[(line, "Вера") for line in ("1.Кот - Вера", "2 Кот\tВера", "@Кот: @Вера", "[b]Кот[/b] ➡️ «Вера»")],
        *[(line, "Вера") for line in ("| Кот | Вера |", "**Кот**: Вера", "Кот голосует против Веры")],
        ("Кот: *Star*", "*Star*"),
        ("Кот: против себя", "Кот"),
        ("Кот - не голосовал.", None),
    ],
)
def test_a_vote_is_read_however_it_is_decorated(line, target):
    (vote,), unclear = read_list(line, NAMES)
    assert (vote.voter, vote.target, vote.fault, unclear) == ("Кот", target, None, [])


@pytest.mark.parametrize(
    "line",
    ["Кот ← Вера", "Кот: не Вера", "Вера: Кот, Лев", "Кот: Вера -> Лев", "Кот: за нет", "Кот: Вера?", "**"],
)
def test_what_could_mean_another_vote_is_unclear(line):
    votes, (unclear,) = read_list(line, NAMES)
    assert (votes, unclear.line) == ([], line)


def test_one_bad_pair_does_not_lose_the_others_on_its_line():
    votes, (unclear,) = read_list("Вера: Кот, Лев: Мышь; Маша - Кот", NAMES)
    assert ([vote.voter for vote in votes], unclear.voter) == (["Вера", "Маша"], "Лев")
