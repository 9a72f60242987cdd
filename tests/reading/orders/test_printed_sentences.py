"""The sentences that the rule texts and docs/orders.md print work as printed."""

from functools import cache

import pytest

from gmd.cases import read_cast
from gmd.reading.orders import Why, read_orders

TOWN = ["Маша", "Петя", "Анна", "Кот", "Рысь", "Заяц", "Дед Мазай", "Белая Ворона", "Ольга Н.", "Stalker"]
TOWN += ["Alex2000", "Dark_Angel", "Дарья", "Злой Гном", "Женька"]
CARDS = {
    "classic": {
        "Барон": "don red",
        "Лев": "thug red",
        "Лис": "killer red",
        "Ус": "commissar",
        "Док": "doctor",
    },
    "no-pm": {"Барон": "boss", "Федя": "mafioso", "Лис": "killer", "Ус": "commissar", "Док": "doctor"},
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    @cache
    def cast(ruleset):
        cards = dict.fromkeys(TOWN, "civilian") | CARDS[ruleset]
        path = tmp_path_factory.mktemp(ruleset) / "cast.toml"
        players = "".join(f'"{nick}" = "{card}"\n' for nick, card in cards.items())
        path.write_text(f'ruleset = "{ruleset}"\n[players]\n{players}', "utf-8")
        found = read_cast(path)
        return found, found.names()

    def read(ruleset, sender, text):
        found, names = cast(ruleset)
        return read_orders(text, found.ruleset.sender_view(found.table, sender), names)

    return read


@pytest.mark.parametrize(
    ("ruleset", "sender", "text", "orders"),
    [
        (
            "no-pm",
            "Барон",
            "убиваем допом Петю, статус - коми, исполнитель ДОПа - Федя",
            ["strike Петя as commissar by Федя"],
        ),
        (
            "classic",
            "Лев",
            "Избить Анну. Изменение хода оставляю на усмотрение дона.",
            ["beat Анна (don decides)"],
        ),
        ("no-pm", "Док", "Отказываюсь от статусного голоса", ["heal nobody"]),
        ("no-pm", "Барон", "Лишаю статусного голоса Машу", ["block Маша"]),
        ("no-pm", "Кот", "Против Маши", ["vote Маша"]),
        ("no-pm", "Маша", "Голосую против Кота", ["vote Кот"]),
        ("no-pm", "Барон", "режу Ворону", ["kill Белая Ворона"]),
        ("no-pm", "Федя", "гасим Гнома, голосую в Женьку", ["kill Злой Гном", "vote Женька"]),
        ("no-pm", "Кот", "можно голосовать против себя?", []),
        ("no-pm", "Кот", "голосую за Ольгу", ["vote Ольга Н."]),
        ("no-pm", "Кот", "не Маша, а Рысь", ["vote Рысь"]),
        ("no-pm", "Кот", "меняю Машу на Рысь", ["vote Рысь"]),
        ("classic", "Кот", "линч Мазай", ["lynch Дед Мазай"]),
        ("classic", "Кот", "вешаю сталкера", ["lynch Stalker"]),
        ("classic", "Кот", "lynch alex", ["lynch Alex2000"]),
        ("classic", "Кот", "линч дарк", ["lynch Dark_Angel"]),
        ("classic", "Кот", "Барон врёт, линчую его", ["lynch Барон"]),
        ("classic", "Кот", "линч Заяц... хотя нет, давай Петю", ["lynch Петя"]),
        ("classic", "Кот", "вешаем не Машу, а Рысь", ["lynch Рысь"]),
        ("classic", "Кот", "1) линч Маша 2) охота Лев", ["lynch Маша", "hunt Лев"]),
        ("classic", "Кот", "линч и охота - Заяц", ["lynch Заяц", "hunt Заяц"]),
        ("classic", "Кот", "golosuyu protiv Mashi", ["lynch Маша"]),
        ("classic", "Док", "лечю Льва", ["heal Лев"]),
        ("classic", "Док", "ночью иду к Коту", ["heal Кот"]),
        ("classic", "Док", "лечу себя голос за Кота", ["heal Док", "lynch Кот"]),
        ("classic", "Ус", "Кого проверить? Давай Машу", ["check Маша"]),
        ("classic", "Барон", "за Льва: избить Кота", ["for Лев beat Кот"]),
        ("classic", "Барон", "Громила бьёт Кота", ["for Лев beat Кот"]),
    ],
)
def test_a_printed_sentence_counts_with_no_question(read, ruleset, sender, text, orders):
    reading = read(ruleset, sender, text)
    assert ([str(said.order) for said in reading.orders], reading.doubts) == (orders, ())


@pytest.mark.parametrize(
    ("text", "why", "offered"),
    [
        ("Линч: Пеетя", Why.TYPO, ["lynch Петя"]),
        ("kbyx vfif", Why.TYPO, ["lynch Маша"]),
        ("ЛинчМаша", Why.TYPO, ["lynch Маша"]),
        ("Линч: Василий", Why.UNKNOWN_NAME, []),
        ("Линч: Маша или Рысь", Why.AMBIGUOUS, []),
        ("Линч: Маша. А может, Рысь?", Why.AMBIGUOUS, []),
        ("Линч: Маша. Шутка", Why.NEGATION, []),
        ("не вешаем Машу", Why.NEGATION, []),
        ("если она маф, линч Маша", Why.CONDITION, []),
        ("Линч: Маша?", Why.QUESTION, ["lynch Маша"]),
        ("Линч:", Why.INCOMPLETE, []),
        ("может, повесить Машу", Why.UNCLEAR, ["lynch Маша"]),
        ("лин Маша", Why.UNCLEAR, ["lynch Маша"]),
        ("лечу самого тихого", Why.UNCLEAR, []),
        ("голос как у Маши", Why.UNCLEAR, []),
        ("ночью отдыхаю", Why.UNCLEAR, ["heal nobody"]),
        ("ночью загипнотизирую Машу", Why.UNCLEAR, ["heal Маша"]),
    ],
)
def test_a_printed_doubt_has_its_reason_and_its_offer(read, text, why, offered):
    reading = read("classic", "Док", text)
    doubts = [(doubt.why, list(map(str, doubt.guess))) for doubt in reading.doubts]
    assert (reading.orders, doubts) == ((), [(why, offered)])
