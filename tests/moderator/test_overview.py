"""The summary opens with the standing, and the host's page is given the same."""

from gmd.moderator.overview import overview
from gmd.rules.events import Died
from tests.support.club import CLASSIC, HOST, NO_PM


def standing(club):
    (use,) = club.last(HOST, "summary").facts("overview")
    return use["overview"]


def sides(seen):
    return {camp.team.name: len(camp.players) for camp in seen.sides}


def test_the_standing_comes_first_then_the_dead_with_their_personas_then_the_steps(new_club):
    club = new_club(CLASSIC, rules={"remove_after_missed": 2}, publish="hold")
    club.listed[-1]["persona"] = "Ольга Н."
    club.configure()
    club.start().tick()
    club.orders(
        **dict.fromkeys(set(CLASSIC) - {"Кот", "Заяц"}, "Линч: никого"), Заяц="Линч: никого\nУбить Веру"
    )
    club.say("Борис", "А голос можно поменять?")
    club.say("Лев", "выхожу из игры", reply=club.last("Лев", "role"))
    club.clock.set(club.status.deadline)
    club.clock.advance(minutes=2)
    club.write("Маша", "Лечение: Вера")
    club.night()

    summary, seen = club.last(HOST, "summary"), standing(club)
    assert sides(seen) == {"town": 4, "red": 3}
    assert seen.last_chances == {"Кот": ("miss",)}
    assert [(note.code, note.facts["nick"]) for note in seen.needs] == [
        ("need_answer", "Борис"),
        ("need_late_letter", "Маша"),
        ("need_replacement", "Лев"),
    ]
    assert summary.tells(Died, nick="Вера")
    places = [summary.text.index(words) for words in ("Борис", "А голос можно", "Ольга Н.", "[C")]
    assert places == sorted(places) and "Н.." not in summary

    with club.daemon.moderator.reading() as s:
        now = overview(s)
    assert sides(now) == {"town": 5, "red": 3} and now.needs[0].code == "need_publishing"


def test_a_miss_a_warning_and_a_short_day_in_no_pm(play):
    club = play(NO_PM, ruleset="no-pm", language="en", rules={"posts_per_day": 3})
    club.orders(**{nick: "vote Глеб" for nick in NO_PM if nick not in ("Кот", "Глеб")}, Глеб="vote Кот")
    club.cli("warn", "Вера")
    club.cli("posts", "Вера 1, Борис 0, Лев 2, Маша 3")
    club.cli("excuse", "Лев")
    club.night()
    assert standing(club).last_chances == {
        "Кот": ("miss",),
        "Борис": ("posts",),
        "Вера": ("warning", "posts"),
    }


def test_a_custom_game_has_its_sides(play):
    cast = {"Лютик": "goon", "Заяц": "maniac", "Рысь": "cop", "Кот": "civilian", "Вера": "civilian"}
    club = play(cast, ruleset="custom")
    club.night()
    assert sides(standing(club)) == {"town": 3, "mafia": 1, "Заяц": 1}
    assert standing(club).last_chances == {}
