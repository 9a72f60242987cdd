import pytest

from gmd.reading.letter import Limit, read_body
from gmd.reading.parts.html import html_to_text


def text_of(html: str) -> str:
    return read_body(html.encode(), html=True).text


def test_quote_depth_becomes_marks():
    html = "a<blockquote>b<BLOCKQUOTE type=cite>c<br>d</BLOCKQUOTE></blockquote>e"
    assert [line for line in html_to_text(html).split("\n") if line.strip("> ")] == [
        "a",
        "> b",
        ">> c",
        ">> d",
        "e",
    ]


@pytest.mark.parametrize(
    "unseen",
    [
        "<head><title>Геральт</title><style>p > b {}</style></head>",
        "<script>if (a<b) alert('Геральт')</script>",
        "<!-- <p>Геральт</p> -->",
        '<div style="DISPLAY: none"><div>a</div>Геральт</div>',
        "<span hidden>Геральт</span>",
        "<s>Геральт</s><del>Геральт</del><strike>Геральт</strike>",
        "<span style='text-decoration:line-through'>Геральт</span>",
        '<img alt="a > Геральт" style="display:none">',
        '<div class="yahoo_quoted">Геральт</div>',
        "<div><blockquote>Геральт</div>",
    ],
)
def test_unseen_and_quoted_text_is_not_new(unseen):
    assert text_of(f"{unseen}Линч: Лютик") == "Линч: Лютик"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<b>Линч</b>:&nbsp;Лю<i>тик</i>", "Линч: Лютик"),
        ("Линч:\n   <s>Геральт</s> Лютик", "Линч: Лютик"),
        ("<table><tr><td>Линч:<td>Лютик<tr><td>пас</table>", "Линч: Лютик\nпас"),
        ("<ul><li>a<li>b</ul>", "a\nb"),
        ("<pre>a\n&gt; b\nc</pre>", "a\nc"),
        ('<div style="white-space: pre-wrap">a\nb</div>', "a\nb"),
        ("<p hidden>a<p>b", "b"),
        ('<div style="overflow: hidden; opacity:0.9" aria-hidden=false>a</div>', "a"),
        ('<blockquote style="margin:0 0 0 40px;border:none;padding:0px">a</blockquote>', "a"),
        ("1 < 2, <3 и <a@example.org> <Лютик>", "1 < 2, <3 и <a@example.org> <Лютик>"),
        ("</div></blockquote>a<div class='", "a"),
        ("a&#" + "1" * 5000 + ";", "a"),
    ],
    ids=lambda value: value[:30],
)
def test_layout(html, text):
    assert text_of(html) == text


def test_an_answer_between_gmail_quotes_is_kept():
    quote = '<blockquote class="gmail_quote">Линч: Геральт</blockquote>'
    assert text_of(f'<div class="gmail_quote">{quote}<div>Линч: Лютик</div>{quote}</div>') == "Линч: Лютик"


@pytest.mark.parametrize(("depth", "limit"), [(50, None), (51, Limit.NESTING)])
def test_nesting_limit(depth, limit):
    assert read_body(b"<blockquote>" * depth + b"a", html=True).limit is limit


def test_deep_layout_is_no_quote():
    assert text_of("<div>" * 5000 + "a") == "a"


def test_charset_from_a_meta_tag():
    assert read_body('<meta charset="iso-8859-2">Zażółć'.encode("iso-8859-2"), html=True).text == "Zażółć"
