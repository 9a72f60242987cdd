"""A theme's names, a host's own verbs, and the orders of the custom ruleset."""

from functools import cache

import pytest

from gmd.reading.lexicon import build_lexicon
from gmd.reading.naming.names import Name, Names, forms_of
from gmd.reading.orders import is_reserved, read_orders
from gmd.reading.vocabulary import WordClass
from gmd.rules.catalog import build_ruleset

HERBALIST = {
    "name": "Травница",
    "side": "town",
    "abilities": [{"verb": "brew", "words": ["отвар", "отпаиваю"], "does": "protect", "self": True}],
}
OWN = {
    "herbalist": HERBALIST
    | {"abilities": [{"verb": "brew", "words": ["отвар", "отпаиваю"], "does": "ask-host"}]}
}
THEME = {
    "orders": {"lynch": ["Чёрная метка", "чёрную метку"]},
    "roles": {"don": ["Капитан", "капитана"], "thug": ["Боцман", "боцмана"]},
}


@cache
def game(ruleset, card):
    rules = build_ruleset(ruleset, {}, {"herbalist": HERBALIST} if ruleset == "custom" else OWN)
    mafia = {"classic": "don red", "no-pm": "mafioso", "custom": "goon"}[ruleset]
    cast = {"Игорь": card, "Лев": mafia, "Аня": "civilian", "Кот": "civilian", "Борис": "civilian"}
    table = rules.start({nick: rules.card(text) for nick, text in cast.items()}, rules.options({}))
    names = Names(Name(nick, nick, forms_of(nick)) for nick in cast)
    return (
        rules.sender_view(table, "Игорь"),
        names,
        build_lexicon(rules, **(THEME if ruleset == "classic" else {})),
    )


def read(text, card, ruleset="custom"):
    """The orders, with a question mark for each doubt."""
    reading = read_orders(text, *game(ruleset, card))
    return [*(str(said.order) for said in reading.orders), *("?" for _ in reading.doubts)]


@pytest.mark.parametrize("ruleset", ["classic", "no-pm", "custom"])
@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("brew Кот", ["brew Кот"]),
        ("Отвар: Кот", ["brew Кот"]),
        ("Отмена: отвар", ["cancel brew"]),
        ("Кота буду отпаивать", ["brew Кот"]),
        ("напою отваром Аню", ["brew Аня"]),
        ("сегодня без отвара", ["brew nobody"]),
        ("Травница отпаивает Аню", ["brew Аня"]),
        ("вчера отпаивала Кота", []),
    ],
)
def test_a_hosts_verb_is_understood_in_its_other_forms(ruleset, text, orders):
    assert read(text, "herbalist", ruleset) == orders


@pytest.mark.parametrize(
    ("card", "text", "orders"),
    [
        ("herbalist", "спасаю Кота", ["brew Кот"]),
        ("driver", "swap Аня and Кот", ["swap Аня and Кот"]),
        ("driver", "Обмен: Аня и Кот", ["swap Аня and Кот"]),
        ("driver", "меняю местами Аню и Кота, вешаю Льва", ["swap Аня and Кот", "lynch Лев"]),
        ("driver", "поменяй Аню с Котом", ["swap Аня and Кот"]),
        ("driver", "меняю голос на Кота", ["lynch Кот"]),
        ("driver", "switch Аня and Кот, lynch Лев", ["swap Аня and Кот", "lynch Лев"]),
        ("driver", "switch my vote to Кот", ["lynch Кот"]),
        ("driver", "обмен: Аня", ["?"]),
        ("driver", "переставь Аню и Кота", ["?"]),
        ("driver", "Аня и Кот вчера поссорились", []),
        ("comparing-cop", "Аня и Кот в одной команде?", ["?"]),
        ("driver", "меняю местами Аню, Кота и Бориса", ["?"]),
        ("redirector", "redirect Аня to Кот", ["redirect Аня to Кот"]),
        ("redirector", "перенаправляю Аню на Кота", ["redirect Аня to Кот"]),
        ("redirector", "на Кота перенаправляю Аню", ["redirect Аня to Кот"]),
        ("comparing-cop", "сравни Аню с Котом", ["compare Аня and Кот"]),
        ("babysitter", "присматриваю за Аней", ["sit Аня"]),
        ("tracker", "прослежу за Котом", ["track Кот"]),
        ("vigilante", "убиваю Кота", ["shoot Кот"]),
        ("commuter", "leave", ["leave"]),
        ("commuter", "I leave tonight", ["leave"]),
        ("commuter", "сегодня не уезжаю", ["leave nobody"]),
        ("commuter", "уезжаю на дачу", ["?"]),
        ("arsonist", "поджигаю всех", ["ignite"]),
    ],
)
def test_the_librarys_orders_in_free_text(card, text, orders):
    assert read(text, card) == orders


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Чёрная метка: Кот", "lynch Кот"),
        ("вручаю чёрную метку Коту", "lynch Кот"),
        ("Линч: Кот", "lynch Кот"),
        ("бью Кота, на усмотрение капитана", "beat Кот (don decides)"),
        ("Боцман бьёт Аню", "beat Аня"),
    ],
)
def test_a_themes_names_are_understood_beside_the_stock_ones(text, order):
    assert read(text, "thug red", "classic") == [order]


def test_a_lexicon_says_what_a_word_already_means():
    lexicon = game("classic", "doctor")[2]
    assert lexicon.meaning("ЛЕЧЕНИЕ").verbs == ("heal",)
    assert lexicon.meaning("комми").role == "commissar"
    assert lexicon.meaning("никого").kind is WordClass.NOBODY
    assert lexicon.meaning("Абордаж") is lexicon.meaning("Заказ") is None
    assert is_reserved("Чёрная метка", lexicon) and not is_reserved("Чёрная метка")
