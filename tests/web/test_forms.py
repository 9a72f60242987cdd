"""Commands as forms."""

import re
from datetime import timedelta

import pytest

from gmd.commands import ALL_COMMANDS
from gmd.commands.arguments import Line, Nick
from gmd.commands.spec import CommandSpec, Effect
from gmd.web import forms, page
from tests.support.club import CLASSIC, NO_PM, address_of, moscow
from tests.web.visitor import Shown

ODD = ("Анна", "Анна Мария", "-=X=-", "host", "Тайно", 'a&b "c" #1?', "Кот: 5")


@pytest.mark.parametrize(("language", "in_it"), [("ru", "[а-яё]"), ("en", "^[^а-яё]+$")], ids=["ru", "en"])
def test_every_command_has_a_form_with_labels(new_club, language, in_it):
    with new_club(language=language).start().daemon.moderator.reading() as s:
        pages = {
            name: Shown(page.render(s, False, "", "", page.Dialog(command=name))) for name in ALL_COMMANDS
        }
    home = pages["help"]
    assert sorted(item.attributes["data-command"] for item in home.all("#menu li")) == sorted(ALL_COMMANDS)
    assert len(home.all("#heading .button")) <= 5 and home.all("#menu details[open]") == []
    assert len({form.text("dialog h2") for form in pages.values()}) == len(pages)
    for name, form in pages.items():
        fields = [field for part in forms.parts_of(name) for way in part.ways for field in way]
        assert form.value("dialog form", "action") == f"/command/{name}"
        assert len(form.all("dialog form > label, dialog legend")) == len(fields), name
        labels = [node.text(deep=False) for node in form.all("dialog form > label, #menu summary")]
        labels += form.texts("dialog h2, dialog legend, [name^=choice] option:not(:first-child)")
        assert [label for label in labels if not re.search(in_it, label.strip().lower())] == [], name


def test_a_new_command_gets_a_form_from_its_spec(host, monkeypatch):
    spec = CommandSpec("Mend", Effect.CLERICAL, "", (Nick(), Line("MOTTO")))
    monkeypatch.setitem(ALL_COMMANDS, "motto", spec)
    form = host.press(host.open(), "#menu", "motto")
    assert sorted(form.texts("dialog select option")[1:]) == sorted(CLASSIC)
    assert len(form.all("dialog label input")) == 1


def test_odd_nicks_survive_every_kind_of_field(play, visit):
    club = play({**NO_PM, **dict.fromkeys(ODD, "civilian")}, ruleset="no-pm", rules={"posts_per_day": 1})
    host = visit(club)
    told = ("Анна", "Кот: 5")
    for nick in told:
        assert host.give("tell", nick0=nick, text1="— Мария, привет").result == "done"
    club.tick()
    assert all(club.last(nick).says("from_the_host", text="— Мария, привет") for nick in told)

    assert host.give("penalty", nicks0=["Тайно", "Анна"], choice1="votes").result == "done"
    assert set(club.table.today.voteless) == {"Тайно", "Анна"}
    counts = host.open("/command/posts")
    nicks = [node.attributes["value"] for node in counts.all("[name=counts0-nick]")]
    host.send_form(counts, counts0=[str(len(nick)) if nick in ODD else "" for nick in nicks])
    assert club.table.today.posts_by_host == {nick: len(nick) for nick in ODD}
    assert address_of("host") in host.give("revoke", nick0="host").text(".answer")
    for nick in ODD[2:3]:
        host.give("order", nick0="Кот", verb1=club.word("labels", "vote"), target1=nick)
        assert club.standing("Кот") == [f"vote {nick}"]


def test_a_command_that_asks_changes_nothing_until_it_is_confirmed(club, host):
    asked = host.send_form(host.open("/command/remove"), nick0="Кот")
    assert asked.result == "asked" and "Кот" in asked.text(".answer") and "gmd confirm" not in asked.html
    assert club.dead == set()
    assert host.send_form(asked).result == "done" and club.dead == {"Кот"}
    assert host.send_form(asked).result == "no_such_code"
    assert [act.command for act in club.daemon.moderator.history().interventions] == ["remove"]


def test_a_form_counts_once_and_only_for_the_day_it_was_opened_on(club, host):
    form = host.open("/command/warn")
    assert [host.send_form(form, nick0="Кот").result for _ in range(2)] == ["done", "moved_on"]
    assert club.table.players["Кот"].warnings == 1

    form = host.open("/command/order")
    club.night()
    back = host.send_form(form, nick0="Кот", line1="линч Вера")
    assert back.result == "moved_on" and club.standing("Кот") == []
    assert host.send_form(back).result == "done" and club.standing("Кот") == ["lynch Вера"]


@pytest.mark.soak
def test_times_are_the_games_own(club, host):
    deadline = club.status.deadline
    assert host.give("deadline", shift0="+30m", moment0="2027-02-02T18:00").result == "two_ways"
    host.give("deadline", shift0="+30m")
    assert club.status.deadline == deadline + timedelta(minutes=30)
    host.give("deadline", moment0="2027-02-02T18:00")
    assert club.status.deadline == moscow(2, "18:00")
    host.give("day-off", date0="2027-02-02")
    assert club.status.deadline == moscow(3, "23:00")


@pytest.mark.soak
def test_a_held_night_is_settled_and_published(play, visit):
    club = play(publish="hold")
    club.orders(Лютик="убить Вера")
    club.tick_at(moscow(1, "23:05"))
    host = visit(club)
    home = host.open()
    assert home.needs == ["held_night"] and "Вера" in home.text("#night .outcome")
    host.give("spare", nick0="Вера")
    host.give("kill", nick0="Кот", line1="упал с крыши")
    host.give("set-role", nick0="Борис", card1="thug red")
    host.give("order", nick0="Рысь", line1="проверка Лев")
    assert host.open().needs == ["stale_night"]
    home = host.send_form(host.press(host.open(), "#needs", "rerun"))
    host.send_form(home, "#story form", text0="Первая строка\r\nи **вторая**")
    done = host.send_form(host.press(host.open(), "#needs", "publish"))
    club.tick()
    assert done.result == "done" and done.needs == [] and done.text("#editor") == ""
    assert club.dead == {"Кот"} and club.table.players["Борис"].role == "thug"
    assert "и <b>вторая</b>" in club.last("Вера", "report").html


@pytest.mark.soak
def test_a_published_night_is_amended_with_a_late_letter(club, host):
    club.orders(Лютик="убить Вера")
    club.clock.set(moscow(1, "23:02"))
    club.say("Маша", "лечу Вера")
    club.tick_at(moscow(1, "23:05"))
    asked = host.send_form(host.press(host.open("/?roles=1"), "[data-need=late_for_yesterday]", "amend"))
    home = host.send_form(asked)
    assert home.needs == ["amended_night", "late"] and home.all("#countdown") == []
    for command in ("accept", "rerun", "publish"):
        home = host.send_form(host.press(home, "#needs", command))
    assert home.needs == [] and home.all("#countdown") and club.dead == set()


def test_a_player_is_added_and_goes_by_his_mended_nick(club, host):
    host.send_form(host.give("add", new_nick0="Анна Мария", address0="anna@example.org", persona0="Швея"))
    club.say("Кот", "линч Вера")
    home = host.give("rename", nick0="Вера", line1="Веруня")
    assert home.row("Анна Мария") == {"address": "anna@example.org"} and "Веруня" in home.row("Кот")["orders"]
    card = host.open("/player?nick=Веруня")
    assert "Вера" not in card.text("#table") + card.text("dialog")
    assert "Веруня" in host.send_form(host.press(card, "dialog", "tell"), text1="Привет").text(".answer")
    assert host.open("/command/penalty?nicks0=Веруня").value("dialog [checked]", "value") == "Веруня"


def test_votes_are_typed_or_sent_as_a_file(play, visit):
    club = play(NO_PM, ruleset="no-pm", rules={"voting": "forum"})
    host = visit(club)
    files = {"files0": ("votes.txt", "Вера: Лев".encode("cp1251"))}
    assert host.send_form(host.open("/command/votes"), text0="Кот: Заяц", files=files).result == "done"
    assert (club.standing("Кот"), club.standing("Вера")) == (["vote Заяц"], ["vote Лев"])
