"""Whatever a nick is like, the sentence around it stays right."""

import re

import pytest

from gmd.base.resources import resource
from gmd.letters.markup import PLAIN, blocks
from tests.support.club import CLASSIC, HOST

# «игрока Кот», «игроку Маша»: a case that the nick after it does not share.
# The exception is an order, which is spelt as players write it.
UNDECLINED = re.compile(r'[Ии]грок(?:а|у|е|ом|ов|ам) (?:<b>)?(?:\{\{|" ~) (?!o\.member)')


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>Ваш ник — Ольга Н..</p>", "Ваш ник — Ольга Н."),
        ("<p>Приговор: <b>Ольга Н.</b>. Ждите утра.</p>", "Приговор: Ольга Н. Ждите утра."),
        ("<li>Out: Who?. [C23]</li>", "▸ Out: Who? [C23]"),
        ("Out: Yahoo!. Next: Ну…. Last: Ну....", "Out: Yahoo! Next: Ну… Last: Ну..."),
        ("<p>Ну... Ладно...</p>", "Ну... Ладно..."),
        ("<p><b>Н..</b> и А..Б, папка ../copies.</p>", "Н.. и А..Б, папка ../copies."),
        ("<blockquote>Ну.. Ладно..</blockquote>", "│ Ну.. Ладно.."),
    ],
)
def test_a_sentence_has_one_stop_and_nothing_else_loses_any(markup, text):
    assert PLAIN.write(list(blocks(markup))) == text


def test_a_nick_that_ends_in_a_stop_gets_no_second_one_in_a_game(play):
    olga = "Ольга Н."
    club = play({**CLASSIC, olga: "civilian"})
    club.orders(**dict.fromkeys(CLASSIC, f"Линч: {olga}"))
    club.night()
    assert f": {olga}\n" in club.last("Кот", "report").text
    club.host_confirms("stop")
    chronicle = club.last(HOST, "final").attachment("chronicle.html")
    assert olga in chronicle
    pages = [chronicle, *(form for mail in club.mail for form in (mail.text, mail.html))]
    assert [found for page in pages for found in re.findall(r".{0,40}Н\.(?:</b>|\[/b\]|\*\*)?\.", page)] == []


def test_no_russian_sentence_puts_a_nick_where_it_would_have_to_be_declined():
    files = (resource("templates") / "ru").glob("*.j2")
    lines = ((file.name, line) for file in files for line in file.read_text("utf-8").splitlines())
    assert [(name, line) for name, line in lines if UNDECLINED.search(line)] == []
