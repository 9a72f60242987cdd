"""The few HTML tags that templates are written in, and every form made from them.

A template is written once, with Jinja's escaping on, so a `<` is always ours and users' text stays text.
Blocks are `title` (the subject), `h1`, `h2`, `p`, `small`, `li`, `blockquote` (somebody's own words), `pre`
and `nav` (shown in HTML only); `b`, `i`, `u`, `s`, `a` and `img` go inside them.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html import escape, unescape

from gmd.base.marks import CLOSING, OPENING

# The reader never counts a line that starts with one of these, whoever quotes it.
ITEM = "▸ "
QUOTE = "│ "
STORY = "<!--story-->"  # opens the host's story, which on a forum is his post and no quotation
PICTURE = "🖼"

_BLOCK = re.compile(r"<(title|h1|h2|p|small|li|blockquote|pre|nav)>(.*?)</\1>", re.DOTALL)
_TAG = re.compile(r"(<[^>]*>)")
# The end of a name such as "Olga N." or "Who?", and then the full stop of our sentence.
_SECOND_STOP = re.compile(r"((?:(?<!\.)\.|\.\.\.|[!?…])(?:</[bius]>)*)\.(?=\s*$|\s+[<\[«“A-ZА-ЯЁ])")
_WEB_LINK = re.compile(r'<a href="(https?://[^"]*)">', re.IGNORECASE)
_IMAGE = re.compile(r'<img src="([^"]*)" alt="([^"]*)">')
_STYLES = {
    "h1": "font-size:21px;font-weight:bold;margin:10px 0 8px",
    "h2": "font-size:17px;font-weight:bold;margin:20px 0 6px;color:#8a1c1c",
    "p": "margin:10px 0",
    "small": "margin:12px 0;font-size:13px;color:#6b6b6b",
    "li": "margin:4px 0;padding-left:16px;text-indent:-16px",
    "blockquote": "margin:8px 0;padding:8px 10px;background:#f4f1ea;border-radius:6px",
    "pre": "margin:8px 0;padding:8px;background:#f4f1ea;font:13px monospace;white-space:pre-wrap",
    "nav": "margin:12px 0",
}
_LINK = (
    '<a style="display:inline-block;margin:3px 0;padding:7px 10px;border-radius:6px;'
    'background:#f4f1ea;color:#8a1c1c;text-decoration:none" '
)
# A `br` would start a line of nicks that has no mark of ours, so the links are pushed down by style alone.
_CAPTION = '<b style="display:inline-block;width:90%">'
_FITTED_IMAGE = '<img style="max-width:90%;vertical-align:middle" '
_PAGE = "max-width:600px;margin:0 auto;padding:4px 8px;font:16px/1.45 sans-serif;overflow-wrap:anywhere"


@dataclass(frozen=True, slots=True)
class Block:
    tag: str
    html: str


def unframed(text: str) -> str:
    """Nobody's words may open or close our frame, so its marks give way to look-alikes."""
    return text.replace(OPENING[0], "♦").replace(CLOSING[0], "◊")


def one_stop(html: str) -> str:
    """A name that ends in a stop of its own ends the sentence too."""
    return _SECOND_STOP.sub(r"\1", html)


def blocks(markup: str) -> Iterator[Block]:
    """Text that a template leaves outside any block becomes a paragraph."""
    pieces = _BLOCK.split(unframed(markup))
    for index in range(0, len(pieces), 3):
        if loose := " ".join(pieces[index].split()):
            yield Block("p", one_stop(loose))
        if index + 1 < len(pieces):
            tag, inner = pieces[index + 1], pieces[index + 2]
            if tag in ("blockquote", "pre"):
                yield Block(tag, inner.strip())
            elif inner.strip():
                yield Block(tag, one_stop(" ".join(inner.split())))


@dataclass(frozen=True, slots=True)
class Dialect:
    """A text format: how it spells each block and inline tag, and how it keeps text from being markup."""

    forms: dict[str, str]
    bold: tuple[str, str] = ("", "")
    quote: str = ""
    escape: Callable[[str], str] = str
    styles: dict[str, tuple[str, str]] = field(default_factory=dict)  # by tag, besides bold
    link: str = "{text} ({address})"
    bare_link: str = "{address}"  # one that shows its own address
    picture: str = PICTURE + " {text} {address}"
    line_break: str = "\n"

    def inline(self, html: str) -> str:
        if "<" not in html:
            return self.escape(unescape(html))
        styles = {"b": self.bold, **self.styles}
        text, address, start = "", "", 0
        for piece in _TAG.split(html):
            if not piece.startswith("<"):
                text += self.escape(unescape(piece))
            elif style := styles.get(piece.strip("</>")):
                text += style[piece.startswith("</")]
            elif link := _WEB_LINK.fullmatch(piece):
                address, start = unescape(link[1]), len(text)
            elif piece == "</a>" and address:
                form = self.bare_link if text[start:] == self.escape(address) else self.link
                text, address = text[:start] + form.format(text=text[start:], address=address), ""
            elif image := _IMAGE.fullmatch(piece):
                shown = self.picture.format(text=self.escape(unescape(image[2])), address=unescape(image[1]))
                text += " ".join(shown.split())
        return text

    def write(self, page: list[Block]) -> str:
        lines: list[str] = []
        previous = ""
        for block in page:
            if block.tag in ("title", "nav"):
                continue
            text = self.inline(block.html)
            tag = "story" if block.html.startswith(STORY) and "story" in self.forms else block.tag
            if tag == "blockquote":
                text = "\n".join(self.quote + line for line in text.splitlines())
            elif tag == "story":
                text = re.sub(r"(?<=.)\n(?=.)", self.line_break, text)
            if lines and not (tag in ("li", "blockquote") and previous in ("li", "h2", "p", "blockquote")):
                lines.append("")
            lines.append(self.forms.get(tag, "{}").format(text))
            previous = tag
        return "\n".join(lines)


PLAIN = Dialect({"h1": "== {} ==", "h2": "= {} =", "li": ITEM + "{}"}, quote=QUOTE)
BBCODE = Dialect(
    {
        "h1": "[b]{}[/b]",
        "h2": "[b]{}[/b]",
        "li": "• {}",
        "blockquote": "[quote]{}[/quote]",
        "small": "[i]{}[/i]",
        "story": "{}",
    },
    bold=("[b]", "[/b]"),
    styles={tag: (f"[{tag}]", f"[/{tag}]") for tag in "ius"},
    link="[url={address}]{text}[/url]",
    bare_link="[url]{address}[/url]",
    picture="[img]{address}[/img]",
    # BBCode has no escape that every forum knows, so users' brackets become their full-width twins.
    escape=lambda text: text.replace("[", "［").replace("]", "］"),
)
MARKDOWN = Dialect(
    {"h1": "# {}", "h2": "## {}", "li": "- {}", "story": "{}"},
    bold=("**", "**"),
    styles={"i": ("*", "*"), "s": ("~~", "~~")},
    link="[{text}]({address})",
    bare_link="<{address}>",
    picture="![{text}]({address})",
    line_break="  \n",
    quote="> ",
    escape=lambda text: re.sub(r"[\\`*_\[\]<>#|~&]|(?m:^[-+=])", r"\\\g<0>", text),
)


def block_html(block: Block) -> str:
    """Inline styles on a plain `div`, which mail clients keep, and which none takes for a quote."""
    html = block.html
    if block.tag == "title":
        return ""
    if block.tag == "li":
        html = ITEM + html
    elif block.tag == "nav":
        html = ITEM + html.replace("<a ", _LINK).replace("<b>", _CAPTION)
    elif block.tag == "blockquote":
        html = "<br>".join(QUOTE + line for line in html.replace("<img ", _FITTED_IMAGE).splitlines())
    return f'<div style="{_STYLES[block.tag]}">{html}</div>'


def to_html(page: list[Block], language: str, title: str) -> str:
    body = filter(None, map(block_html, page))
    return (
        f'<!DOCTYPE html>\n<html lang="{language}"><head><meta charset="utf-8">'
        f'<meta name="viewport" content="width=device-width, initial-scale=1"><title>{escape(title)}</title>'
        f'</head><body><div style="{_PAGE}">\n' + "\n".join(body) + "\n</div></body></html>\n"
    )
