"""The stand-in forum's HTML: its own, with the structure and the class names of phpBB's."""

import re
from functools import cache, lru_cache
from html import escape
from pathlib import Path
from typing import Any

import bbcode  # type: ignore[import-untyped]
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

_SMILEY = re.compile(r"(?<!\S)(:\)|:D|8-\))(?!\S)|[\U0001f300-\U0001faff]")
_TAGS = {
    "b": '<strong class="text-strong">{text}</strong>',
    "i": '<em class="text-italics">{text}</em>',
    "u": '<span style="text-decoration:underline">{text}</span>',
    "color": '<span style="color:{option}">{text}</span>',
    "size": '<span style="font-size:{option}%">{text}</span>',
    "url": '<a href="#" title="{option}" class="postlink">{text}</a>',
    "img": '<img class="postimage" alt="Изображение">',
    "code": '<div class="codebox"><p>Код:</p><pre><code>{text}</code></pre></div>',
    "quote": "<blockquote><div>{cite}{text}</div></blockquote>",
}


def page(macro: str, **facts: object) -> str:
    return str(getattr(_macros(), macro)(**facts))


@cache
def _macros() -> Any:
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    environment.filters["bbcode"] = bbcode_html
    return environment.from_string(Path(__file__).with_name("phpbb_pages.j2").read_text("utf-8")).module


@lru_cache(maxsize=4096)
def bbcode_html(text: str) -> Markup:
    """Any other tag, such as `[s]` or `[spoiler]`, prints as text."""
    pieces = re.split("(<[^>]*>)", _parser().format(text))
    pieces[::2] = (_SMILEY.sub(r'<img class="smilies" alt="\g<0>">', piece) for piece in pieces[::2])
    return Markup("".join(pieces))


@cache
def _parser() -> Any:
    def render(tag: str, text: str, options: dict[str, str], _parent: object, _context: object) -> str:
        option = escape(options.get(tag, ""))
        return _TAGS[tag].format(text=text, option=option, cite=option and f"<cite>{option} писал(а):</cite>")

    parser = bbcode.Parser(
        newline="<br>\n", install_defaults=False, replace_links=False, replace_cosmetic=False
    )
    for tag in _TAGS:
        literal = tag == "code"
        parser.add_formatter(tag, render, render_embedded=not literal, transform_newlines=not literal)
    return parser
