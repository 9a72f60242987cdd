"""The host's story keeps its bold, italics, links and pictures everywhere, and nothing else gets through."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmd.letters.markup import BBCODE, MARKDOWN, PLAIN, blocks, to_html
from gmd.letters.story import story_markup
from gmd.reading.letter import read_body
from tests.support.club import HOST

MAP = "https://example.org/a_b_/map.png"
IN_BBCODE = (
    f"[b]Шторм[/b] и [i]тишина[/i].\n[url=https://example.org/log?a=1&b=2]Журнал[/url]\n\n[img]{MAP}[/img]"
)
IN_MARKDOWN = f"**Шторм** и *тишина*.\n[Журнал](https://example.org/log?a=1&b=2)\n\n![]({MAP})"
PIECES = (
    *(
        "[b]",
        "[/b]",
        "[i]",
        "[/i]",
        "[url]",
        "[url=http://a.example]",
        "[url=javascript:x]",
        "[/url]",
        "[img]",
    ),
    *("[/img]", "**", "*", "_", "[", "]", "](", "![", ")", "<", ">", '"', "\\", "\n", "\n\n", " ", "# "),
    *("http://b.example/x", "javascript:alert(1)", "<script>", "Линч: Кот", "\u2028"),
)


def page(text):
    return list(blocks(f"<blockquote>{story_markup(text)}</blockquote>"))


@pytest.mark.parametrize("story", [IN_BBCODE, IN_MARKDOWN])
def test_a_story_in_either_markup_comes_out_in_every_format(story):
    assert BBCODE.write(page(story)) == IN_BBCODE
    assert MARKDOWN.write(page(story)) == IN_MARKDOWN.replace(".\n", ".  \n")
    assert PLAIN.write(page(story)).splitlines() == [
        "│ Шторм и тишина.",
        "│ Журнал (https://example.org/log?a=1&b=2)",
        "│ ",
        f"│ 🖼 {MAP}",
    ]


@pytest.mark.parametrize(
    ("story", "on_the_forum"),
    [
        ("[B]раз\n\nдва[/b]", "[b]раз[/b]\n\n[b]два[/b]"),
        ("[b]и **так**, и _так_[/b]", "[b]и так, и[/b] [i][b]так[/b][/i]"),
        (
            "**и [u]так[/u]**, *[url=https://a.example]тут[/url]*",
            "[b]и[/b] [u][b]так[/b][/u], [i][url=https://a.example]тут[/url][/i]",
        ),
        ("[list][*]ром[*]порох[/list]", "• ром\n• порох"),
        ("В трюме:\n[LIST=1][*] ром[/*]\n[*] *порох*[/LIST]", "В трюме:\n• ром\n• [i]порох[/i]"),
        ("[b]не закрыт, 2 * 2 и snake_case_name", "［b］не закрыт, 2 * 2 и snake_case_name"),
        ("- Кто там?\n* * *\n1. Никого", "- Кто там?\n* * *\n1. Никого"),
        ("# Глава 1\n[center][color=red]Ночь[/color][/center]", "[b]Глава 1[/b]\nНочь"),
        ("См. https://example.org/_a_/b.", "См. [url]https://example.org/_a_/b[/url]."),
        (
            '[url="https://a.example"][img]https://a.example/p[/img][/url]',
            "[url=https://a.example][img]https://a.example/p[/img][/url]",
        ),
        ("[url=javascript:alert(1)]тут[/url] [img]file:///etc/x[/img]", "тут file:///etc/x"),
        ("[почта](mailto:a@example.org) <b>&amp;", "почта <b>&amp;"),
    ],
)
def test_a_story_as_people_write_it(story, on_the_forum):
    assert BBCODE.write(page(story)) == on_the_forum


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        assert tag in ("b", "i", "u", "s", "a", "img")
        assert all(name == "alt" or re.match("https?://", value) for name, value in attributes)
        self.open += [tag] if tag != "img" else []

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_story_is_safe_line_by_line_and_is_never_read_as_an_order(story):
    assert all(Tags(line).open == [] for line in str(story_markup(story)).splitlines())
    assert "<img" not in story_markup(story, show_pictures=False)
    for body, html in ((PLAIN.write(page(story)), False), (to_html(page(story), "ru", ""), True)):
        assert all(
            line.startswith("│") for line in read_body(body.encode(), html=html).text.splitlines() if line
        )


def test_a_mailed_story_reaches_the_letters_the_forum_and_the_chronicle_while_a_nick_stays_text(play):
    club = play({"[b]Лютик[/b]": "don red", **dict.fromkeys(("Кот", "Лев", "Маша", "Вера"), "civilian")})
    club.host(f"лирика: {IN_MARKDOWN}")
    club.night()
    report, forum = club.last("Кот", "report"), club.last(HOST, "forum")
    assert "<b>Шторм</b> и <i>тишина</i>" in report.html
    assert f'src="{MAP}"' in report.html
    assert f"\n\n{IN_BBCODE}\n\n" in forum
    assert "［b］Лютик［/b］" in forum
    club.host_confirms("stop")
    chronicle = club.last("Кот", "final").attachment("chronicle.html")
    assert "<b>Шторм</b> и <i>тишина</i>" in chronicle
    assert f'<a href="{MAP}">' in chronicle
    assert "src=" not in chronicle
