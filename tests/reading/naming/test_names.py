import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmd.reading.naming.names import Name, Names, fold, forms_of

NICKS = (
    "Анна",
    "Анна-Мария",
    "Кот",
    "Котёнок",
    "Александр",
    "Александра",
    "Старый Пёс",
    "Лютик",
    "Cobra",
    "🦊",
)


@pytest.fixture(scope="module")
def names():
    aliases = [*((nick, nick) for nick in NICKS), ("Лютик", "Федор Сумкин")]
    return Names(Name(nick, text, forms_of(text)) for nick, text in aliases)


@pytest.mark.parametrize(
    "twin", ["кот", "Koт", "KOT", "kot", " Кот\u00a0", "К\u200bо\u0301т", "ＫＯＴ", "ΚΟΤ"]
)
def test_look_alikes_fold_to_one_name(twin):
    assert fold(twin) == fold("Кот")


@pytest.mark.parametrize(
    ("one", "other"), [("Мой", "Мои"), ("Кот", "Кит"), ("Max_77", "Max_78"), ("Кот", "Кот?")]
)
def test_different_names_stay_apart(one, other):
    assert fold(one) != fold(other)


@given(st.text(st.characters(max_codepoint=0x4FF, categories=["L", "N", "P", "Zs"])))
def test_spacing_around_a_name_is_nothing(text):
    assert fold(f"  {text}\t") == fold(text)


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("Лев", "льва"),
        ("Рысь", "рысью"),
        ("Старый Пёс", "старого пса"),
        ("Анна-Мария", "анну-марию"),
        ("Кот в сапогах", "кота в сапогах"),
        ("Дон Кихот", "дон кихота"),
        ("Шмыгозябра", "шмыгозябру"),
        ("Кракозябрик", "кракозябриком"),
        ("Зайка77", "зайку77"),
    ],
)
def test_names_decline(name, form):
    assert form in forms_of(name)


def test_reading_a_plain_order_loads_no_heavy_library():
    script = """
import sys
from gmd.reading.naming.names import Name, Names, forms_of
from gmd.reading.orders import read_orders
from gmd.rules.orders import Voice
names = Names([Name("Кот", "Кот", ("кота",)), Name("Ann", "Ann", forms_of("Ann"))])
voice = Voice("classic", "Ann", frozenset({"lynch"}), None, {}, {}, frozenset())
assert read_orders("вешаем Кота", voice, names).orders
assert not {"pymorphy3", "rapidfuzz"} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-X", "utf8", "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "nicks"),
    [
        ("котенка", ("Котёнок",)),
        ("@Кот", ("Кот",)),
        ("Сумкина", ("Лютик",)),
        ("Александра", ("Александра",)),
        ("Александру", ("Александр", "Александра")),
        ("Мария", ()),
        ("Анна-Луиза", ()),
        ("", ()),
    ],
)
def test_find_answers_none_one_or_many(names, text, nicks):
    assert names.find(text) == nicks


@pytest.mark.parametrize(
    ("text", "nicks", "rest"),
    [
        ("Анна-Мария  за Флуд", ("Анна-Мария",), "  за Флуд"),
        ("Старому Псу: Ёлки", ("Старый Пёс",), ": Ёлки"),
        ("Кот", ("Кот",), ""),
        ("🦊 hi", ("🦊",), " hi"),
        ("Анна-Луиза ушла", (), "Анна-Луиза ушла"),
        ("Котофей", (), "Котофей"),
    ],
)
def test_leading_takes_the_longest_whole_name(names, text, nicks, rest):
    assert names.leading(text) == (nicks, rest)


@pytest.mark.parametrize(
    ("text", "nick"),
    [("Лютек", "Лютик"), ("кобра", "Cobra"), ("Lutik", "Лютик"), ("Василий", None), ("", None)],
)
def test_nearest(names, text, nick):
    assert names.nearest(text) == nick


def test_names_that_share_a_form_collide(names):
    assert names.collisions("Александр") == ("Александра",)
    assert names.collisions("Кот") == names.collisions("Анна") == ()
