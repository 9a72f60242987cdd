"""Games of defined roles, played by mail as a host and his players would."""

import re
from html import unescape
from urllib.parse import unquote

import pytest

from gmd.cli import main
from tests.support.club import HOST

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
    card = (
        "Ход «Отвар». Вы до утра защищаете выбранного игрока от убийства. Можно выбрать и себя. "
        "Ход доступен 2 раза за игру. Одного и того же игрока нельзя выбрать две ночи подряд."
    )
    assert "Ваша роль — Травница" in club.last("Маша", "role")
    assert card in club.last("Маша", "role")
    assert card in club.last("Кот", "report")

    assert "«Отвар: Кот»" in club.say("Маша", "Привет! Сегодня отпаиваю Кота")
    club.orders(Лютик="убиваем Кота", Рысь="проверяю Лютика")
    club.night()
    assert club.dead == set()
    assert "Игрока Кот (Мирный житель) спасает Маша (Травница)" in club.last(HOST, "summary")
    assert "Лютик — мафия" in club.last("Рысь", "morning")
    assert "Вы потратили одну попытку хода «Отвар»" in club.last("Маша", "morning")
    club.say("Маша", "роль")
    assert "Осталось: 1" in club.last("Маша", "role")
    assert "две ночи подряд" in club.say("Маша", "отвар Коту")
    assert "«Отвар: Маша»" in club.say("Маша", "отпаиваю себя")
    club.night()
    assert "запас этого хода исчерпан" in club.say("Маша", "Отвар: Вера")

    club.orders(Кот="линч Лютик")
    club.night()
    final = club.last("Маша", "final")
    assert "Победа: мирные жители" in final
    assert "Травница" in final.attachment("chronicle.html")
    (export := tmp_path / "game.json").write_text(final.attachment("game.json"))
    assert main(["verify", str(export)]) == 0


def test_she_has_the_same_card_in_classic_where_the_host_rules_on_her_order(deal):
    club = deal({"Маша": "herbalist", "Лютик": "don red", **TOWN}, ruleset="classic")
    for letter in (club.last("Маша", "role"), club.last("Кот", "report")):
        assert "Ход «Отвар». Вы до утра защищаете" in letter
        assert "Результат этих действий определяет ведущий" in letter
    assert "«Отвар: Ник» — вы до утра защищаете" in club.last("Маша", "role")


def tapped(mail, caption):
    """The letter that a link writes."""
    return unquote(unescape(re.search(rf'body=([^"]*)">{caption}<', mail.html)[1]))


def test_orders_with_two_targets_or_none_have_samples_links_and_receipts(deal):
    club = deal({"Лев": "driver", "Заяц": "redirector", "Маша": "commuter", "Лютик": "goon", **TOWN})
    for nick, sample, order in (
        ("Лев", "Обмен: Ник1 и Ник2", "Обмен: Кот и Вера"),
        ("Заяц", "Перенаправление: Ник1 на Ник2", "Перенаправление: Кот на Вера"),
    ):
        role = club.last(nick, "role")
        assert f"«{sample}»" in role
        letter = tapped(role, "вписать два ника")
        club.say(nick, letter)
        assert club.standing(nick) == []
        assert f"«{order}»" in club.say(nick, letter.replace("Ник1", "Кот").replace("Ник2", "Вера"))
    assert "«Отъезд» — вы до утра укрываетесь" in club.last("Маша", "role")
    assert "Засчитано — «Отъезд»" in club.say("Маша", tapped(club.last("Маша", "role"), "применить"))
    club.orders(Лютик="убить Кота")
    club.night()
    assert club.dead == {"Вера"}


def test_masons_are_allies_and_a_convert_gets_a_new_card(deal):
    club = deal({"Лев": "mason", "Заяц": "mason", "Лютик": "cult-leader", **TOWN})
    assert "= Ваши союзники =\n▸ Заяц — Масон" in club.last("Лев", "role")
    assert "сообщни" not in club.last("Лев", "role")
    club.orders(Лютик="вербую Льва")
    club.night()
    assert "теперь вы Сектант (культ)" in club.last("Лев", "morning")
    assert "= Ваши сообщники =\n▸ Лютик — Глава культа" in club.last("Лев", "role")
    assert "Лев больше не в команде (масоны)" in club.last("Заяц", "morning")
    assert "Сектант" not in club.last("Кот", "report")


def test_the_report_tells_of_a_silencing_and_a_pardon_without_their_source(deal):
    club = deal({"Лев": "prosecutor", "Заяц": "advocate", "Лютик": "goon", **TOWN})
    club.orders(Лев="затыкаю Кота", Заяц="защищаю Веру")
    club.night()
    assert "Объявление об игроке Кот: «Сегодня этот игрок молчит и не голосует»" in club.last(
        "Вера", "report"
    )
    assert "Сегодня вы лишены голоса" in club.last("Кот", "morning")
    receipt = club.say("Кот", "линч Вера")
    assert "сегодня вы лишены голоса" in receipt
    assert "Вы выбыли" not in receipt
    club.orders(Борис="линч Вера")
    club.night()
    assert "Приговор не исполнен: Вера под защитой от казни" in club.last("Кот", "report")


def test_a_theme_renames_defined_roles_in_cards_samples_and_causes(deal):
    theme = {
        "roles": {"cop": "Губернатор", "herbalist": "Знахарка"},
        "orders": {"brew": "Зелье", "shoot": "Залп"},
        "clans": {"mafia": "Пираты"},
    }
    club = deal({"Маша": "herbalist", "Лютик": "don", "Рысь": "cop", "Лев": "vigilante", **TOWN}, theme=theme)
    assert "имеет роль «Шериф» или «Губернатор»" in club.last("Лютик", "role")
    assert "играет ли он за Пиратов" in club.last("Рысь", "role")
    assert "«Зелье: Вера»" in club.say("Маша", "Зелье: Вера")
    club.orders(Лев="Залп: Кот")
    club.night()
    assert "Причина — Залп" in club.last("Вера", "report")
    everything = "".join(mail.text for mail in club.mail).replace(club.servers.address, "")
    assert re.findall("(?i)Комиссар|Травниц|отвар|выстрел|мафи", everything) == []
