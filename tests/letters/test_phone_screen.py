"""The receipt for a usual turn is read on a phone without scrolling."""

from textwrap import wrap

import pytest

from gmd.letters.markup import ITEM
from tests.letters.specimens import LANGUAGES

COLUMNS, LINES = 40, 20


def height(mail):
    return sum(len(wrap(line, COLUMNS)) or 1 for line in mail.text.splitlines())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_usual_receipt_fits_and_names_each_standing_order_once(play, language):
    club = play(language=language)
    turns = [
        ("Кот", "lynch Лев", ["Лев"]),
        ("Маша", "lynch Лев\nheal Вера", ["Лев", "Вера"]),
        ("Лютик", "kill Вера\ncheck Борис", ["Вера", "Борис"]),
        ("Лютик", "lynch Рысь", ["Рысь", "Вера", "Борис"]),
        ("Лютик", "kill Кот", ["Кот", "Рысь", "Борис"]),
    ]
    for nick, text, targets in turns:
        receipt = club.say(nick, text)
        assert receipt.says("counted")
        assert [receipt.text.count(target) for target in targets] == [1] * len(targets)
        assert height(receipt) <= LINES, receipt.text
    assert "Вера" not in receipt


def test_a_receipt_lists_what_stands_when_an_order_that_it_counted_no_longer_does(club):
    club.write("Кот", "Линч: Лев")
    club.write("Кот", "Линч: Вера")
    club.tick(seconds=1)
    receipt = club.last("Кот", "receipt")
    assert len(receipt.facts("counted")) >= 2
    assert f"{ITEM}Линч: Вера" in receipt and f"{ITEM}Линч: Лев" not in receipt


def test_a_hosts_own_list_of_standing_orders_is_kept_in_a_usual_receipt(play, tmp_path):
    (tmp_path / "own").mkdir()
    macro = "{% macro standing(seat) %}<li>Ходов в силе: {{ seat.standing|length }}</li>{% endmacro %}"
    (tmp_path / "own" / "words.j2").write_text(macro, "utf-8")
    club = play(templates=str(tmp_path / "own"))
    assert "Ходов в силе: 1" in club.say("Кот", "Линч: Лев")
