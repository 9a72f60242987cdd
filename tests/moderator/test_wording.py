"""How the commonest letters of a game read in Russian. Other tests assert on meaning alone."""

import pytest

from tests.moderator.test_custom_game import HERBALIST, TOWN
from tests.support.club import HOST, NO_PM, moscow


def lacks(mail, *lines):
    return [line for line in lines if line not in mail]


def test_signing_up(play):
    club = play({}, start="full", seats=5)
    receipt = club.say("Лютик", "Роль - Федор Сумкин.")
    assert not lacks(receipt, "под ником Лютик, ваш персонаж — Федор Сумкин.", "1 из 5")
    assert not lacks(club.say("Заяц", "Роль - федор сумкин"), "Персонаж «федор сумкин» уже занят")
    assert not lacks(club.say("Заяц", ""), "под ником Заяц.")


def test_the_deal(play):
    club = play(rules={"lynch_tie": "all"})
    assert not lacks(club.last("Лютик", "role"), "Ваша роль — Дон, красный клан", "«Проверка: Ник»")
    assert not lacks(club.last("Кот", "report"), "вешают всех лидеров", "Часть ролей ведущий назначил сам")


def test_a_receipt(club):
    club.clock.set(moscow(1, "14:03:10"))
    assert not lacks(
        club.say("Лютик", "Убийство: Вера\nЛечение: Кот\nза Зайца: охота Борис\nЛинч: Бориз", subject=""),
        "Получено 1 февраля в 14:03:11",
        "Принято: «Убийство: Вера»",
        "Не принято «Лечение: Кот»: у этой роли нет такого хода",
        "Вы имели в виду «Линч: Борис»?",
        "пишите в теме «[mafia] - Лютик»",
        "«Охота: Борис (за игрока Заяц)»",
        "Осталось два хода — линч и проверка",
        "до 23:00:59 понедельника, 1 февраля (Москва, UTC+3)",
    )
    club.say("Лютик", "Назначение: Лев как громила")
    news = "Красный клан вводит в дело Артиста. Его новая должность — Громила"
    assert not lacks(club.last("Кот", "announcement"), news)
    assert not lacks(club.last("Лев", "notice"), "Лев теперь Громила")


def test_a_morning(club):
    club.clock.set(moscow(1, "22:58:01"))
    club.write("Маша", "Лечение: Вера", at=moscow(1, "23:02"))
    club.orders(
        Лютик="Убийство: Вера\nза Зайца: охота Борис",
        Заяц="Охота: Кот (на усмотрение дона)",
        Рысь="Проверка: Заяц\nЛинч: Лев",
        Кот="Линч: Лев",
    )
    club.night()
    assert not lacks(club.last("Маша", "receipt"), "опоздало: оно пришло в 23:02:00")
    assert not lacks(club.last("Рысь", "morning"), "Заяц — мафия")
    assert not lacks(club.last("Кот", "morning"), "новостей для вас нет")
    assert not lacks(
        club.last("Вера", "report"),
        "Вера (Мирный житель) выбывает: клановое убийство.",
        "Лев — 2 голоса (Рысь, Кот)",
    )
    summary = club.last(HOST, "summary")
    assert "Секретно" in summary.subject
    assert not lacks(
        summary,
        "Маша, 1 февраля в 23:02:00: опоздало",
        "Убийство: Вера (01.02 22:58:01, №2)",
        "Дубль Дона «Охота: Борис (за игрока Заяц)» действует. [C6]",
        "Жребий киллеров",
        "Без голоса: Лютик, Заяц, Лев, Маша, Борис, Вера",
    )


def test_a_day_without_private_messages(play):
    club = play(NO_PM, ruleset="no-pm", rules={"voting": "open"})
    club.host("штраф Вера, Борис голоса")
    assert not lacks(club.last("Кот", "announcement"), "без голоса остаются Вера и Борис")
    club.orders(**dict.fromkeys(NO_PM, "Голос: Рысь"))
    assert not lacks(club.last("Маша", "digest"), "Кот голосует: Рысь")
    club.night()
    assert not lacks(
        club.last("Маша", "report"), "Город выносит приговор: Рысь", "Рысь (мирный житель) выбывает"
    )
    club.say("Рысь", "записка: прощайте")
    assert not lacks(club.last(HOST, "alert"), "Комиссару можно перечислить свои проверки")


def test_the_end(play):
    club = play({"Лютик": "don red", "Кот": "civilian", "Вера": "doctor"})
    club.orders(Кот="Линч: Лютик", Вера="Линч: Лютик")
    club.night()
    assert not lacks(club.last("Кот", "final"), "Карты на стол", "Победа: мирные жители", "Вера — Доктор")
    club.host("нарушение: Лютик сдал клан | замечание | бан")
    club.host("опрос")
    club.say("Кот", "1: да, 2", reply=club.last("Кот", "poll"))
    club.host("итоги опроса")
    assert not lacks(club.last("Вера", "announcement"), "«бан» — 1 (Кот)")


@pytest.mark.parametrize(("ruleset", "mafioso"), [("custom", "goon"), ("classic", "don red")])
def test_the_card_of_an_invented_role(new_club, ruleset, mafioso):
    club = new_club({"Маша": "herbalist", "Лютик": mafioso, **TOWN}, ruleset=ruleset)
    club.sections["role"] = {"herbalist": HERBALIST}
    club.configure()
    club.start().tick()
    card = (
        "Ход «Отвар». Вы до утра защищаете выбранного игрока от убийства. Можно выбрать и себя. "
        "Ход доступен 2 раза за игру. Одного и того же игрока нельзя выбрать две ночи подряд."
    )
    for letter in (club.last("Маша", "role"), club.last("Кот", "report")):
        assert not lacks(letter, card)
        assert ("Что из этого выйдет, решает ведущий" in letter) == (ruleset == "classic")
    assert not lacks(club.last("Маша", "role"), "Ваша роль — Травница", "«Отвар: Ник» — вы до утра защищаете")
    if ruleset == "custom":
        club.orders(Маша="Отвар: Кот")
        club.night()
        club.say("Маша", "роль")
        assert not lacks(club.last("Маша", "role"), "Осталось: 1")


def test_masons_have_allies_and_a_cult_has_accomplices(play):
    club = play({"Лев": "mason", "Заяц": "mason", "Лютик": "cult-leader", **TOWN}, ruleset="custom")
    assert not lacks(club.last("Лев", "role"), "= Ваши союзники =\n▸ Заяц — Масон")
    club.orders(Лютик="вербую Льва")
    club.night()
    assert not lacks(club.last("Лев", "role"), "= Ваши сообщники =\n▸ Лютик — Глава культа")
