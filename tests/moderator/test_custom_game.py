"""Games of defined roles, played by mail as a host and his players would."""

import re
from html import unescape
from urllib.parse import unquote

import pytest

from gmd.cli import main
from gmd.rules.custom.events import Became, Shielded, Silenced, Told
from gmd.rules.events import Checked, CheckFailed, Spent
from gmd.rules.held_night import LeftClan, Pardoned
from tests.support.club import HOST, MOSCOW, address_of

BREW = {
    "verb": "brew",
    "words": ["отвар", "отпаиваю"],
    "does": "protect",
    "uses": 2,
    "repeat": False,
    "self": True,
}
HERBALIST = {"name": "Травница", "side": "town", "abilities": BREW}
TOWN = {"Кот": "civilian", "Борис": "civilian", "Вера": "civilian"}


@pytest.fixture
def deal(new_club):
    def start(players, *, ruleset="custom", theme=None, **game):
        club = new_club(players, ruleset=ruleset, **game)
        club.sections |= {"role": {"herbalist": HERBALIST}, "theme": theme or {}}
        club.configure()
        club.start().tick()
        return club

    return start


def test_an_invented_role_is_described_ordered_in_her_own_words_and_verified(deal, tmp_path):
    club = deal({"Маша": "herbalist", "Лютик": "goon", "Рысь": "cop", **TOWN})
    for letter in (club.last("Маша", "role"), club.last("Кот", "report")):
        assert "Травница" in letter and "Отвар" in letter

    assert "«Отвар: Кот»" in club.say("Маша", "Привет! Сегодня отпаиваю Кота")
    club.orders(Лютик="убиваем Кота", Рысь="проверяю Лютика")
    club.night()
    assert club.dead == set()
    assert club.last(HOST, "summary").tells(Shielded, nick="Кот", protector="Маша")
    assert club.last("Рысь", "morning").tells(Checked, suspect="Лютик", answer="mafia")
    assert club.last("Маша", "morning").tells(Spent, item="brew")
    assert club.say("Маша", "отвар Коту").refusals == {"brew Кот": "repeat"}
    assert "«Отвар: Маша»" in club.say("Маша", "отпаиваю себя")
    club.night()
    assert club.say("Маша", "Отвар: Вера").refusals == {"brew Вера": "spent"}

    club.orders(Кот="линч Лютик")
    club.night()
    final = club.last("Маша", "final")
    assert [team.side for team in final.view["table"].winners] == ["town"]
    assert "Травница" in final.attachment("chronicle.html")
    (export := tmp_path / "game.json").write_text(final.attachment("game.json"))
    assert main(["verify", str(export)]) == 0


def tapped(mail, order):
    """The letter that the link for this order writes."""
    letters = (unquote(unescape(body)) for body in re.findall(r'body=([^"]*)">', mail.html))
    return next(letter for letter in letters if order in letter)


def test_orders_with_two_targets_or_none_have_samples_links_and_receipts(deal):
    club = deal({"Лев": "driver", "Заяц": "redirector", "Маша": "commuter", "Лютик": "goon", **TOWN})
    for nick, sample, order in (
        ("Лев", "Обмен: Ник1 и Ник2", "Обмен: Кот и Вера"),
        ("Заяц", "Перенаправление: Ник1 на Ник2", "Перенаправление: Кот на Вера"),
    ):
        role = club.last(nick, "role")
        assert f"«{sample}»" in role
        letter = tapped(role, sample)
        club.say(nick, letter)
        assert club.standing(nick) == []
        assert f"«{order}»" in club.say(nick, letter.replace("Ник1", "Кот").replace("Ник2", "Вера"))
    assert club.say("Маша", tapped(club.last("Маша", "role"), "Отъезд")).says("counted")
    club.orders(Лютик="убить Кота")
    club.night()
    assert club.dead == {"Вера"}


def mates_in(role):
    assert all(address_of(mate.nick) in role for mate in role.view["seat"].mates)
    return {mate.nick: mate.role for mate in role.view["seat"].mates}


def test_masons_are_allies_and_a_convert_gets_a_new_card(deal):
    club = deal({"Лев": "mason", "Заяц": "mason", "Лютик": "cult-leader", **TOWN})
    assert mates_in(club.last("Лев", "role")) == {"Заяц": "mason"}
    club.orders(Лютик="вербую Льва")
    club.night()
    assert club.last("Лев", "morning").tells(Became, role="cultist")
    assert mates_in(club.last("Лев", "role")) == {"Лютик": "cult-leader"}
    assert club.last("Заяц", "morning").tells(LeftClan, nick="Лев")
    cultist = club.word("roles", "cultist")
    assert cultist in club.last("Лев", "morning") and cultist not in club.last("Кот", "report")


def test_the_report_tells_of_a_silencing_and_a_pardon_without_their_source(deal):
    club = deal({"Лев": "prosecutor", "Заяц": "advocate", "Лютик": "goon", **TOWN})
    club.orders(Лев="затыкаю Кота", Заяц="защищаю Веру")
    club.night()
    assert club.last("Вера", "report").tells(Told, about="Кот")
    assert club.last("Кот", "morning").tells(Silenced)
    receipt = club.say("Кот", "линч Вера")
    assert receipt.refusals == {"lynch Вера": "silenced"}
    assert f"{club.status.deadline.astimezone(MOSCOW):%H:%M}" in receipt  # the dead are told no deadline
    club.orders(Борис="линч Вера")
    club.night()
    assert club.last("Кот", "report").tells(Pardoned, nick="Вера")


STOCK_NAMES = {"комиссар", "травниц", "отвар", "выстрел", "мафи"}
WITH_OWN_ORDERS = {"Маша": "herbalist", "Лютик": "don", "Рысь": "cop", "Лев": "vigilante", **TOWN}


def stock_names_in(club):
    everything = "".join(mail.text for mail in club.mail).replace(club.servers.address, "").lower()
    return {name for name in STOCK_NAMES if name in everything}


def test_without_a_theme_defined_roles_have_their_stock_names(deal):
    assert stock_names_in(deal(WITH_OWN_ORDERS)) == STOCK_NAMES


def test_a_theme_renames_defined_roles_in_cards_samples_and_causes(deal):
    theme = {
        "roles": {"cop": "Губернатор", "herbalist": "Знахарка"},
        "orders": {"brew": "Зелье", "shoot": "Залп"},
        "clans": {"mafia": "Пираты"},
    }
    club = deal(WITH_OWN_ORDERS, theme=theme)
    assert "«Губернатор»" in club.last("Лютик", "role")
    assert "Пират" in club.last("Рысь", "role")
    assert "«Зелье: Вера»" in club.say("Маша", "Зелье: Вера")
    club.orders(Лев="Залп: Кот")
    club.night()
    assert "Залп" in club.last("Вера", "report")
    assert stock_names_in(club) == set()


def test_a_blocked_watcher_is_not_said_to_have_made_the_cops_order(deal):
    club = deal(
        {"Рысь": "watcher", "Лютик": "blocker mafia", **TOWN}, theme={"orders": {"check": "Дознание"}}
    )
    club.orders(Рысь="watch Кот", Лютик="block Рысь")
    club.night()
    summary = club.last(HOST, "summary")
    assert summary.tells(CheckFailed, checker="Рысь") and "Дознание" not in summary


def test_an_english_cause_of_death_is_a_noun(deal):
    club = deal({"Рысь": "vigilante", "Лютик": "goon", "Маша": "doctor", **TOWN}, language="en")
    club.orders(Рысь="shoot Кот")
    club.night()
    assert "Cause: a gunshot." in club.last("Вера", "report")


def test_a_report_copied_from_the_first_release_and_edited_still_has_the_announcements(deal, tmp_path):
    (tmp_path / "report.j2").write_text(
        '{% import "words.j2" as w %}<title>Вести</title><h1>Вести Тортуги</h1>'
        '{% if not events|kinds("Died") %}<p>Штиль.</p>{% endif %}'
        '{{ w.told(events|kinds("Died", "Revived")) }}{{ w.told(events|kinds("Tallied", "Judged")) }}'
    )
    club = deal({"Рысь": "prosecutor", "Лютик": "goon", **TOWN}, templates=str(tmp_path))
    club.orders(Рысь="silence Кот")
    club.night()
    report = club.last("Вера", "report")
    assert "Штиль" in report and report.text.count("молчит") == 1


@pytest.mark.parametrize("heading", ["Лирика", "сюжет:", "story"])
def test_a_story_may_stand_below_its_word(deal, heading):
    club = deal({"Рысь": "cop", "Лютик": "goon", **TOWN})
    assert club.host(f"{heading}\n\nНа Тортуге шторм.").says("story_kept")
    club.night()
    assert "На Тортуге шторм." in club.last("Вера", "report")
