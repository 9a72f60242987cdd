"""`amend` corrects a published night, and gives nobody a second go at it."""

from datetime import timedelta

import pytest

from gmd.reading.commands import Command
from gmd.record.export import export
from gmd.record.verify import verify
from gmd.rules.events import Checked, Died
from tests.daemon.test_crashes import Assassin
from tests.support import losses
from tests.support.club import CLASSIC, HOST, NO_PM, address_of
from tests.support.phrases import Text

FIVE = {"Лютик": "don red", "Заяц": "killer red", "Рысь": "commissar", "Маша": "doctor", "Кот": "civilian"}
CUSTOM = {"Лютик": "goon", "Рысь": "cop", "Маша": "doctor"} | dict.fromkeys(
    ("Кот", "Борис", "Вера"), "civilian"
)


def wrong_death(club, *, votes=""):
    """Вера dies, since the Doctor's letter is late. Returns that letter's number."""
    killer = "Заяц" if club.table.players["Лютик"].role == "don" else "Лютик"
    orders = dict.fromkeys(club.table.players if votes else (), votes)
    orders |= {killer: f"{votes}\nУбить Веру", "Рысь": f"{votes}\nПроверить Лютика"}
    club.orders(**orders)
    club.write("Маша", "Лечить Веру", at=club.status.deadline + timedelta(minutes=2))
    club.night()
    assert "Вера" in club.dead
    return club.last(HOST, "summary").view["letters"][-1].number


def mend(club, *commands):
    """Returns what the players are sent on publication."""
    for command in commands:
        assert club.cli(*command.split(" ", 1))[0] == "done", command
    before = len(club.mail)
    assert club.cli("publish")[0] == "done"
    return [mail for mail in club.mail[before:] if mail.to != HOST]


def written_to(club, sent):
    """Who got a private letter."""
    return {
        nick for nick in club.table.players for m in sent if m.to == address_of(nick) and m.kind != "report"
    }


def verified(club):
    if club.status.phase != "over":
        club.cli("stop", yes=True)
    result = verify(export(club.daemon.moderator.history()))
    assert result.ok, result.faults
    return result


@pytest.mark.parametrize(
    ("players", "settings", "votes"),
    [
        (CLASSIC, {}, ""),
        (NO_PM, {"ruleset": "no-pm", "language": "en", "one_morning_letter": True}, "Голосую против Глеба"),
        (CUSTOM, {"ruleset": "custom"}, ""),
    ],
)
def test_the_wrong_player_died(play, players, settings, votes):
    club = play(players, **settings)
    late = wrong_death(club, votes=votes)
    day, deadline = club.status.day, club.status.deadline
    club.say("Кот", "Голосую против Бориса")
    before = len(club.mail)
    assert club.host_confirms("исправить ночь").says("night_held_for_you")
    assert (club.status.phase, club.status.day) == ("night", day - 1)
    assert {mail.to for mail in club.mail[before:]} == {HOST}

    assert club.say("Рысь", "Проверить Кота").says("correction_under_way")
    sent = mend(club, f"accept {late}", "rerun")

    assert "Вера" not in club.dead and (club.status.day, club.status.deadline) == (day, deadline)
    assert written_to(club, sent) == {"Вера"}
    assert sorted(mail.to for mail in sent if mail.view.get("back") == ["Вера"]) == sorted(
        map(address_of, players)
    )
    report = club.last("Кот", "report")
    assert report.shows("gone") and report.shows("back") and not report.events(Checked)
    assert [event.role for event in report.view["gone"] if isinstance(event, Died)] == [None]
    assert report.subject.partition("] ")[2].split(":")[0] in club.last(HOST, "forum")
    assert club.standing("Рысь") == ["check Кот"] and len(club.standing("Кот")) == 1
    assert [e.suspect for mail in club.inbox("Рысь") for e in mail.events(Checked)] == ["Лютик"]

    club.night()
    assert any("amend" in line for line in verified(club).interventions)
    words = club.daemon.moderator.renderer.macros("chronicle-words.j2")["commands"]
    assert words["amend"] in club.last("Кот", "final").attachment("chronicle.html")


def test_only_a_changed_result_or_a_lapsed_order_earns_a_private_letter(club):
    wrong_death(club)
    club.orders(Лев="Линч: Лютик", Маша="Лечить Кота")
    club.orders(Лев="Линч: Борис")
    club.cli("amend", yes=True)
    sent = mend(club, "order Рысь: проверить Кота", "order Заяц: убить Бориса", "rerun")

    assert club.dead == {"Борис"} and written_to(club, sent) == {"Вера", "Борис", "Рысь", "Лев"}
    view = club.last("Рысь", "morning").view
    assert [[event.suspect for event in view[part]] for part in ("gone", "new")] == [["Лютик"], ["Кот"]]
    assert [str(order) for order in club.last("Лев", "morning").view["lapsed"]] == ["lynch Борис"]
    assert club.standing("Лев") == [], "the vote that he had replaced must not come back"
    assert club.standing("Маша") == ["heal Кот"]
    verified(club)


def test_the_day_waits_and_orders_about_the_wrongly_dead_are_kept(play):
    club = play(publish="hold", publish_after_minutes=10)
    club.orders(Заяц="Убить Веру")
    club.night()
    club.tick()
    deadline = club.status.deadline
    club.cli("story", "Рассказ о следующей ночи")
    club.clock.advance(minutes=1)
    club.cli("amend", yes=True)
    club.tick_at(deadline + timedelta(hours=1))
    assert club.status.phase == "night"
    assert club.say("Кот", "Линч: Борис").says("counted")
    assert club.say("Вера", "Линч: Кот").says("kept_for_correction")
    assert club.say("Борис", "Линч: Вера\nклану: привет").says("kept_for_correction")
    assert {club.cli(name, yes=True)[0] for name in ("amend", "undo", "stop")} == {"correction_first"}

    mend(club, "spare Вера")
    assert club.status.deadline == deadline + timedelta(days=1)
    assert [club.standing(nick) for nick in ("Кот", "Вера", "Борис")] == [
        ["lynch Борис"],
        ["lynch Кот"],
        ["lynch Вера"],
    ]
    assert club.last("Вера", "receipt").says("counted")
    assert "Рассказ о следующей" not in club.last("Кот", "report")


def test_a_change_of_mind_changes_nothing_and_a_night_can_be_amended_twice(club):
    wrong_death(club)
    deadline = club.status.deadline
    club.cli("amend", yes=True)
    assert written_to(club, mend(club)) == set() and club.dead == {"Вера"}
    club.cli("amend", yes=True)
    assert written_to(club, mend(club, "spare Вера", "set-role Кот doctor")) == {"Вера", "Кот"}
    assert club.last("Кот", "role").view["seat"].role == "doctor" and club.status.deadline == deadline

    club.say("Запасной", "", subject="[mafia] - Запасной")
    club.cli("replace", "Борис", yes=True)
    assert club.last("Запасной", "report").view["back"] == ["Вера"]
    assert club.cli("undo", yes=True)[0] == "done"
    club.night()
    verified(club)


def test_the_night_that_ended_the_game_and_a_correction_that_ends_it(play):
    club = play(FIVE)
    club.cli("remove", "Заяц", yes=True)
    club.orders(Рысь="Линч: Лютик", Маша="Линч: Лютик", Кот="Линч: Лютик")
    club.night()
    assert club.status.phase == "over"
    assert club.cli("amend")[1].says("learned", roles_revealed=True)
    club.cli("amend", yes=True)
    assert club.say("Рысь", "Линч: Лютик").says("kept_for_correction")
    club.write("Кот", "Линч: Маша")  # read only after the publication
    club.clock.advance(minutes=1)
    for name, words in (("spare", "Лютик"), ("publish", "")):
        club.daemon.moderator.command(Command(name, words))
    club.tick()
    assert club.status.phase == "day" and club.last("Рысь", "report").shows("resumed")
    assert (club.standing("Рысь"), club.standing("Кот")) == (["lynch Лютик"], ["lynch Маша"])

    club.cli("amend", yes=True)
    mend(club, "kill Лютик")
    assert club.status.phase == "over" and len(club.inbox("Кот", "final")) == 2
    assert verified(club).nights == 1


def test_a_bystander_cannot_tell_whose_secret_result_was_corrected(play):
    def seen_by_bystander(*commands):
        club = play(FIVE)
        club.orders(Рысь="Проверить Лютика")
        club.night()
        club.cli("amend", yes=True)
        mend(club, *commands)
        return [mail.text for mail in club.inbox("Кот")[2:]]

    assert seen_by_bystander() == seen_by_bystander(
        "order Рысь: проверить Машу", "order Маша: лечить Кота", "rerun"
    )


def test_what_cannot_be_amended(play):
    club = play(publish="hold")
    assert club.cli("amend", yes=True)[0] == "nothing_to_undo"
    club.night()
    club.cli("publish")
    club.night()
    assert club.cli("amend", yes=True)[0] == "next_night_resolved"


def test_it_survives_a_kill_at_every_step_and_a_restore(play, monkeypatch):
    club = play(FIVE)
    club.orders(Заяц="Убить Кота")
    club.night()
    club.say("Рысь", "Линч: Лютик")
    assassin = Assassin(club, monkeypatch, every_letter=False)

    def host_writes(text, kind):
        club.clock.advance(seconds=1)
        club.write(HOST, text, reply=club.last(HOST, kind))
        assassin.tick()

    host_writes("amend", "summary")
    host_writes("yes", "answer")
    losses.deleted(club)
    losses.restore(club)
    club.start()
    assert club.status.phase == "night"
    host_writes("spare Кот\npublish", "answer")

    assert len(assassin.kills) > 10 and not club.dead and club.standing("Рысь") == ["lynch Лютик"]
    for nick in FIVE:
        corrections = {m["Message-ID"] for m in club.inbox(nick) if "Исправление" in m.subject}
        assert len(corrections) == (2 if nick == "Кот" else 1)
    verified(club)


def test_on_a_forum_the_correction_joins_the_days_threads(on_phpbb):
    game = on_phpbb().start()
    club = game.club
    game.all_vote("Глеб")
    club.orders(Лютик="Убить Веру")
    game.pass_the_deadline()
    club.night()
    game.poll()
    assert club.dead == {"Глеб", "Вера"}
    game.vote(Кот="Борис", Маша="Лев")
    game.poll()
    threads = len(game.board.threads)

    club.cli("amend", yes=True)
    mend(club, "spare Вера", "kill Борис")
    game.poll()
    assert len(game.board.threads) == threads
    assert any(Text(post).tells(Died, nick="Борис") for post in game.ours(game.talk))
    assert any(Text(post).says("vote_after_correction") for post in game.ours(game.voting))
    assert (club.standing("Кот"), club.standing("Маша")) == ([], ["vote Лев"])
    game.vote(Кот="Вера")
    game.poll()
    assert club.standing("Кот") == ["vote Вера"]
