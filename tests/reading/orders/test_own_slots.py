"""A sender who speaks of his own order is asked about it; one who only talks is not."""

from pathlib import Path

import pytest

from gmd.tools.read_letter import read_file, reader_for

CAST = Path(__file__).parents[2] / "cases" / "free-text-l-classic.toml"


@pytest.fixture
def read(tmp_path):
    def read(text):
        (body := tmp_path / "letter.txt").write_text(text, "utf-8")
        return read_file(body, reader_for("Егор", CAST, Path()))

    return read


@pytest.mark.parametrize(
    "text",
    [
        "мой голос сожги",
        "голос был за Шкафа, теперь за Оксану",
        "сегодня без меня",
        "я передумал",
        "убери Шкафа",
        "выбрал Шкафа",
        "за кого большинство, за того и я",
        "почему бы не повесить Шкафа",
        "Diesel is the best lynch",
        "Линч Шкаф. Это не голос",
        "Линч Шкаф, но я ещё не голосую",
        "Руслан предлагает: линч Шкаф, отличная идея",
    ],
)
def test_it_is_asked_about_and_not_counted(read, text):
    reading = read(text)
    assert reading["unclear"]
    assert not reading["orders"]


@pytest.mark.parametrize(
    "text",
    [
        "мой голос ничего не решает",
        "мой голос дошёл?",
        "голос сорвал на работе",
        "я ещё не голосую",
        "Голос Шкафа против меня - месть",
        "Руслан пишет линч Шкаф, а сам с ним заодно",
    ],
)
def test_talk_draws_no_question(read, text):
    reading = read(text)
    assert not reading["unclear"]
    assert not reading["orders"]
