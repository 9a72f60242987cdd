"""What the page shows, and what it keeps covered."""

import re
import sqlite3
from contextlib import closing

import pytest

from gmd.cli import main
from tests.support.club import CLASSIC, HOST, NO_PM, address_of, moscow
from tests.support.marks import long


def dump(club):
    with closing(sqlite3.connect(club.folder / "gmd.sqlite3")) as database:
        return list(database.iterdump())


def test_the_table_has_orders_letters_and_misses(club, host):
    club.orders(**{nick: "линч никого" for nick in CLASSIC if nick != "Кот"})
    club.night()
    club.say("Рысь", "линч Заяц")
    club.say("Рысь", "проверка Лев")
    club.clock.set(moscow(2, "22:00"))
    covered = host.open()
    shown = host.open(covered.value("#roles", "href"))
    assert covered.text("#countdown") == "1:01:00"  # the deadline's minute counts
    assert "Заяц" in covered.row("Рысь")["orders"] and "Лев" not in covered.row("Рысь")["orders"]
    assert "Лев" in shown.row("Рысь")["orders"] and shown.row("Рысь")["letters"].startswith("2 ")
    assert (covered.row("Рысь")["role"], shown.row("Рысь")["role"]) == ("", club.word("roles", "commissar"))
    assert [nick for nick in CLASSIC if covered.row(nick)["misses"]] == ["Кот"]
    assert len(covered.all(".chip.awaited")) == len(CLASSIC) - 1


@pytest.mark.parametrize("on_a_forum", [False, long(True)])
def test_the_covered_page_is_the_same_whoever_has_which_role(play, visit, on_a_forum):
    cast, rules = (NO_PM, {"voting": "forum"}) if on_a_forum else (CLASSIC, {})
    seen = []
    for roles in (list(cast.values()), list(cast.values())[::-1]):
        dealt = dict(zip(cast, roles, strict=True))
        club = play(dealt, ruleset="no-pm" if on_a_forum else "classic", rules=rules, publish="hold")
        holder = {role: nick for nick, role in dealt.items()}
        secret = {
            holder["commissar"]: f"проверка {holder['doctor']}",
            holder["doctor"]: f"лечу {holder['commissar']}",
        }
        club.orders(
            **(secret if on_a_forum else {nick: f"линч никого\n{secret.get(nick, '')}" for nick in cast})
        )
        club.say("Кот", f"ведущему: моя роль {dealt['Кот']}")
        host = visit(club)
        pages = [
            host.open(address) for address in ("/player?nick=Рысь", "/command/order", "/command/set-role")
        ]
        club.clock.set(moscow(1, "23:02"))
        club.say(holder["doctor"] if on_a_forum else "Кот", f"линч никого\nлечу {holder['doctor']}")
        club.night()
        pages += [form := host.open("/command/rerun"), host.send_form(form)]
        own = r'name="(token|stage)" value="[^"]*"|/answer/\w+|[0-9a-f]{64}'
        seen.append([re.sub(own, "", page.html) for page in pages])
        assert club.word("roles", "commissar") in host.open("/?roles=1").text("#table")
    assert seen[0] == seen[1]


def test_an_answer_that_holds_secrets_is_covered_too(club, host):
    covered = host.send_form(host.open("/command/order"), nick0="Рысь", line1="проверка Лев")
    assert covered.result == "done" and "Лев" not in covered.text("dialog")
    assert "Лев" in host.open(covered.value("dialog .cover", "href")).text(".answer")
    club.night()
    asked = host.send_form(host.open("/command/undo"))
    assert asked.result == "asked" and asked.all("dialog form") == [] and "Лев" not in asked.text("dialog")


def test_looking_writes_nothing_and_waits_for_nobody(club, host):
    before = dump(club)
    with club.daemon.moderator.transaction():
        for address in ("/", "/?roles=1", "/player?roles=1&nick=Кот", "/command/preview", "/chronicle"):
            host.open(address)
        assert host.give("table").result == "done"
    assert dump(club) == before
    host.give("preview")
    assert [act.command for act in club.daemon.moderator.history().interventions] == ["preview"]


def test_a_held_letter_and_a_late_one_are_counted_by_their_buttons(play, visit):
    club = play(proof="key", publish="hold")
    host = visit(club)
    club.say("Кот", "линч Заяц")
    club.night()
    club.say("Вера", "линч Лев", reply=club.last("Вера", "role"))
    home = host.open()
    assert home.needs == ["held_night", "unproven", "late"] and home.all("#needs blockquote") == []
    assert host.open("/?roles=1").texts("#needs blockquote") == ["линч Заяц", "линч Лев"]
    for kind in ("unproven", "late"):
        home = host.send_form(host.press(home, f"[data-need={kind}]", "accept"))
    assert home.needs == ["stale_night"]
    assert (club.standing("Кот"), club.standing("Вера")) == (["lynch Заяц"], ["lynch Лев"])
    host.send_form(host.press(host.open("/player?roles=1&nick=Кот"), ".letter", "void"))
    assert club.standing("Кот") == []


def test_an_unclear_order_waits_until_the_host_has_entered_one(club, host):
    club.say("Кот", "линч Зайй")
    form = host.press(host.open(), "[data-need=doubt]", "order")
    assert host.send_form(form, verb1=club.word("labels", "lynch"), target1="Заяц").needs == []
    assert club.standing("Кот") == ["lynch Заяц"]


def test_a_question_is_answered_by_its_button(club, host):
    club.say("Рысь", "ведущему: Могу ли я проверить себя?")
    covered = host.press(host.open(), "[data-need=question]", "answer")
    assert "проверить себя" not in covered.html
    form = host.open(covered.value("dialog .cover", "href"))
    assert "проверить себя" in form.text("dialog blockquote")
    assert host.send_form(form, text1="Нет.").needs == []
    club.tick()
    assert club.last("Рысь").says("host_answers", text="Нет.")


def test_the_standing_names_the_sides_and_who_may_soon_be_out(play, visit):
    club = play(NO_PM, ruleset="no-pm", rules={"voting": "forum"})
    club.cli("warn", "Кот")
    club.say("Вера", "выхожу из игры", reply=club.last("Вера", "role"))
    club.tick_at(moscow(1, "23:05"))
    home = visit(club).open("/?roles=1")
    assert home.texts(".sides b") == ["7", "2"] and home.needs == ["votes", "leaving"]
    assert len(home.all(".chip.danger")) == 1 and home.row("Кот")["orders"] != home.row("Вера")["orders"]


def test_the_forum_text_is_the_one_that_was_mailed(club, host):
    club.orders(Лютик="убить Вера")
    club.night()
    home, mailed = host.open("/?roles=1"), club.last(HOST, "forum")
    assert "Вера" in home.text("#night .outcome")
    assert [node.text() for node in home.all("#forum textarea")] == [
        mailed.view["bbcode"],
        mailed.view["markdown"],
    ]


def test_a_last_note_is_approved_by_its_button(play, visit):
    club = play(NO_PM, ruleset="no-pm")
    club.cli("remove", "Кот", yes=True)
    club.say("Кот", "записка: Прощайте")
    host = visit(club)
    assert host.send_form(host.press(host.open(), "[data-need=last_note]", "approve")).needs == []
    club.tick()
    assert club.last("Вера").says("last_note", text="Прощайте")


def test_failed_mail_is_shown_until_the_address_is_mended(club, host):
    club.servers.refuse[address_of("Кот")] = "550 5.1.1 no such user"
    club.cli("announce", "Всем привет")
    club.tick(minutes=2)
    home = host.open()
    assert home.needs == ["undelivered"] and "no such user" in home.text("#needs")
    asked = host.send_form(host.press(home, "#needs", "address"), address1="cat@example.org")
    assert host.send_form(asked).needs == []


def test_a_spent_quota_and_a_stopped_daemon_are_shown(play, visit):
    club = play(mail={"daily_limit": 25})
    club.cli("announce", "Всем привет")
    host = visit(club)
    home = host.open()
    assert home.needs == ["quota"] and home.value("meter", "value") == str(len(club.mail))
    club.clock.advance(hours=1)
    assert host.open().needs == ["trouble", "quota"]


def test_the_page_follows_the_game_from_before_its_start_to_its_end(new_club, visit):
    club = new_club(start="manual", seats=len(CLASSIC), roles=list(CLASSIC.values()))
    host = visit(club)
    assert host.open().all("#trouble") and not (club.folder / "gmd.sqlite3").exists()
    club.start().tick()
    club.orders(**dict.fromkeys(CLASSIC, "да"))
    home = host.open()
    assert home.row("Кот") == {"address": address_of("Кот")}
    assert host.send_form(host.press(home, "#heading", "start")).all("#countdown")

    club.configure(name="Новое имя")
    assert host.open().text("h1") == "Новое имя"
    for wrong in ("[game", club.path.read_text().replace("[game]", '[game]\ntag = "blitz"')):
        club.path.write_text(wrong)
        assert "config" in host.open().needs
    club.configure()

    assert host.give("pause").all("#countdown") == []
    over = host.send_form(host.give("stop"))
    assert over.all("#story[hidden]") and host.press(over, "#heading", "incident")


def test_the_page_opens_the_next_game_and_follows_it(play, visit):
    club = play(club="club.sqlite3")
    host = visit(club)
    club.cli("stop", yes=True)
    home = host.send_form(host.press(host.open(), "#heading", "next"), title0="Весна, 2027", ruleset0="no-pm")
    assert (home.result, home.text("h1"), home.all(".seats")) == ("done", "Весна, 2027", [])
    club.tick()
    club.say("Глеб", "запишите меня")
    assert club.daemon.moderator.config.ruleset.name == "no-pm" and host.open().row("Глеб")
    assert host.give("tell", nick0="Кот", text1="Ждём вас").result == "done"
    assert host.open().text("h1") == "Весна, 2027"


@pytest.mark.soak
def test_a_command_given_on_the_page_survives_the_loss_of_the_database(club, host):
    host.give("order", nick0="Кот", line1="линч Вера")
    club.stop()
    for file in club.folder.glob("gmd.sqlite3*"):
        if file.is_file():
            file.unlink()
    assert host.open().all("#trouble")
    assert main(["restore", "--yes", "-c", str(club.path)]) == 0
    assert "Вера" in host.open().row("Кот")["orders"]
