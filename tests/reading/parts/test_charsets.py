import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmd.reading.parts.charsets import decode, tidy

PHRASES = ["Линч: Лютик", "ЛИНЧ: ЛЮТИК", "вешаем машу", "Проверка: Трисс", "помощь", "Ход: Bob", "статус"]


@pytest.mark.parametrize("text", PHRASES)
@pytest.mark.parametrize("actual", ["utf-8", "cp1251", "koi8-r", "cp866", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("declared", ["", "us-ascii", "utf-8", "iso-8859-1", "x-unknown"])
def test_undeclared_russian(text, actual, declared):
    assert decode(text.encode(actual), declared) == text


@pytest.mark.parametrize("text", PHRASES[:4])
@pytest.mark.parametrize(("actual", "declared"), [("cp1251", "koi8-r"), ("koi8-r", "windows-1251")])
def test_one_russian_charset_declared_for_another(text, actual, declared):
    assert decode(text.encode(actual), declared) == text


@pytest.mark.parametrize("text", [*PHRASES, "да", "ДА", "не я", "Ё", "Щщ"])
@pytest.mark.parametrize("charset", ["windows-1251", "koi8-r", "cp866", "iso-8859-5"])
def test_a_true_declaration_is_believed(text, charset):
    assert decode(text.encode(charset), charset) == text


@pytest.mark.parametrize(
    ("text", "charset"),
    [
        ("Grüße, café", "iso-8859-1"),
        ("price £5 – à vous", "windows-1252"),
        ("Zażółć", "iso-8859-2"),
        ("こんにちは", "iso-2022-jp"),
        ("你好", "gb2312"),
        ("Привіт, їжак", "koi8-u"),
    ],
)
def test_other_languages(text, charset):
    assert decode(text.encode(charset), charset) == text


def test_utf8_cut_in_the_middle_of_a_letter():
    assert decode("Линч: Лютик".encode()[:-1]) == "Линч: Люти\ufffd"


@pytest.mark.parametrize("name", ["hex", "punycode", "unicode_escape", "a\0b", "idna"])
def test_codecs_that_are_no_charsets_are_ignored(name):
    assert decode("Линч: Лютик".encode("cp1251"), name) == "Линч: Лютик"


def test_tidy():
    assert tidy("\ufeffАндреи\u0306\xa0и\r\nЛю\u200bтик\rвсё") == "Андрей и\nЛютик\nвсё"


@given(st.binary(), st.sampled_from(["", "utf-7", "utf-16", "iso-2022-jp", "big5"]) | st.text(max_size=8))
def test_any_bytes_give_text_that_can_be_stored(data, declared):
    assert b"\0" not in tidy(decode(data, declared)).encode()
