"""The host's story, written in BBCode, Markdown or both, as the tags that templates are written in."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from typing import Any

from markupsafe import Markup, escape

from gmd.letters.markup import PICTURE, STORY

_STYLES = ("b", "i", "u", "s")
_MARKDOWN_STYLES = {"strong": "b", "em": "i", "s": "s"}
_DROPPED = ("color", "size", "font", "center", "left", "right", "align", "quote", "spoiler", "list")
_HEADING = re.compile(r"(?m)^#{1,6}[ \t]+(\S.*)$")
_LIST_ITEM = re.compile(r"(?im)(^ {0,8}(?:\[list[^\]\n]{0,9}\])?)?\[\*\] *|\[/\*\]")
_MARKED = re.compile(r"(?<![\\*\w])(\*\*?|~~)(?=\S)([^*~\n]+)(?<=\S)\1(?![*\w])")
_MARK_TAGS = {"**": "b", "*": "i", "~~": "s"}
_WEB_ADDRESS = re.compile(r"(?i)https?://[^\s<>\"]+")
_BARE_ADDRESS = re.compile(r"(?i)(?<!\]\()(?<![<\[=/])https?://(?:[^\s<>\"()\[\]«»]|\([^\s()<>]*\))+")
_AFTER_AN_ADDRESS = ".,;:!?*…"


@dataclass(frozen=True, slots=True)
class _Piece:
    """Text in one style, or a picture, whose caption the text then is."""

    text: str
    styles: frozenset[str] = frozenset()
    link: str = ""
    picture: str = ""


def story_markup(text: str, *, show_pictures: bool = True) -> Markup:
    """Each line is complete in itself, so that a letter can put its quotation mark before it.

    Without `show_pictures` a picture is a link, which fetches nothing until it is followed.
    """
    if not text.strip():
        return Markup()
    lines: list[list[_Piece]] = [[]]
    for piece in _bbcode_pieces(_prepared("\n".join(text.strip().splitlines()))):
        first, *others = [piece.text.replace("\n", " ")] if piece.picture else piece.text.split("\n")
        lines[-1].append(replace(piece, text=first))
        lines += [[replace(piece, text=other)] for other in others]
    return Markup(STORY + "\n".join(_line(line, show_pictures) for line in lines))


def _prepared(text: str) -> str:
    """Respells what neither parser would follow: headings, lists, and Markdown with BBCode inside it."""

    def item(found: re.Match[str]) -> str:
        return "" if found[0] == "[/*]" else "\n• " if found[1] is None else f"{found[1]}• "

    def marked(found: re.Match[str]) -> str:
        tag = _MARK_TAGS[found[1]]
        return f"[{tag}]{found[2]}[/{tag}]" if "[/" in found[2] else found[0]

    return _MARKED.sub(marked, _LIST_ITEM.sub(item, _HEADING.sub(r"[b]\1[/b]", text)))


def _line(pieces: list[_Piece], show_pictures: bool) -> str:
    html = ""
    for (styles, link), group in groupby(pieces, lambda piece: (piece.styles, piece.link)):
        inner = "".join(_content(piece, show_pictures) for piece in group)
        if core := inner.strip():  # Markdown takes no space just inside a mark
            marked = f'<a href="{escape(link)}">{core}</a>' if link else core
            for style in (style for style in _STYLES if style in styles):
                marked = f"<{style}>{marked}</{style}>"
            inner = inner.replace(core, marked, 1)
        html += inner
    return html


def _content(piece: _Piece, show_pictures: bool) -> str:
    text, source = escape(piece.text), escape(piece.picture)
    if not piece.picture:
        return text
    if show_pictures:
        return f'<img src="{source}" alt="{text}">'
    caption = f"{PICTURE} {text or source}"
    return caption if piece.link else f'<a href="{source}">{caption}</a>'


def _bbcode_pieces(text: str) -> Iterator[_Piece]:
    tokens = _bbcode().tokenize(text)
    ends = _ends_of_tags(tokens)
    looks: list[tuple[int, _Piece]] = []  # what each tag so far adds, and where it ends
    done = 0

    def source(start: int, end: int) -> str:
        return "".join(token[3] for token in tokens[start:end])

    for at in sorted({*ends, *ends.values()}):
        if at < done:
            continue
        looks = [(end, look) for end, look in looks if end >= at]
        link = next((look.link for _, look in looks if look.link), "")
        present = _Piece("", frozenset(style for _, look in looks for style in look.styles), link)
        yield from _markdown_pieces(source(done, at), present)
        done = at + 1
        _, tag, options, _ = tokens[at]
        if at not in ends:
            continue
        if tag == "img" or (tag == "url" and not options.get("url")):
            yield _addressed(source(done, ends[at]).strip(), present, picture=tag == "img")
            done = ends[at] + 1
        else:
            looks.append((ends[at], _Piece("", frozenset({tag}) & {*_STYLES}, _safe(options.get("url", "")))))
    yield from _markdown_pieces(source(done, len(tokens)), _Piece(""))


def _ends_of_tags(tokens: list[Any]) -> dict[int, int]:
    """By where a tag opens, where it closes. As on a forum, one that is never closed is text."""
    ends, opened = {}, defaultdict[str, list[int]](list)
    for at, (kind, tag, _, _) in enumerate(tokens):
        if kind == _bbcode().TOKEN_TAG_START:
            opened[tag].append(at)
        elif kind == _bbcode().TOKEN_TAG_END and opened[tag]:
            ends[opened[tag].pop()] = at
    return ends


def _addressed(inner: str, look: _Piece, *, picture: bool) -> _Piece:
    if not (address := _safe(inner)):
        return replace(look, text=inner)
    return replace(look, picture=address) if picture else replace(look, text=inner, link=address)


def _markdown_pieces(text: str, look: _Piece) -> Iterator[_Piece]:
    """Inline marks only: a line of dialogue starts with a dash, and is no list."""
    for paragraph in re.split(r"(\n\s*\n)", _BARE_ADDRESS.sub(_as_autolink, text)):
        looks = [look]
        for token in _markdown().parseInline(paragraph)[0].children:
            if token.nesting < 0:
                looks.pop()
            elif token.type == "link_open":
                looks.append(replace(looks[-1], link=look.link or _safe(token.attrs["href"])))
            elif token.nesting > 0:
                looks.append(replace(looks[-1], styles=looks[-1].styles | {_MARKDOWN_STYLES[token.tag]}))
            elif token.type == "hardbreak":
                yield replace(looks[-1], text="\n")
            else:
                yield replace(looks[-1], text=token.content, picture=_safe(token.attrs.get("src", "")))


def _as_autolink(found: re.Match[str]) -> str:
    """So that an underscore in a bare address is not taken for italics."""
    address = found[0].rstrip(_AFTER_AN_ADDRESS)
    return f"<{address}>{found[0][len(address) :]}"


def _safe(address: str) -> str:
    """A web address that no format takes for markup, or nothing."""
    if not _WEB_ADDRESS.fullmatch(address):
        return ""
    return re.sub(r"[\[\]()\\']", lambda found: f"%{ord(found[0]):02X}", address)


@cache
def _bbcode() -> Any:
    import bbcode  # type: ignore[import-untyped]

    parser = bbcode.Parser(install_defaults=False)
    for tag in (*_STYLES, "url", "img", *_DROPPED):
        parser.add_simple_formatter(tag, "")  # only its tokenizer is used
    return parser


@cache
def _markdown() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "strikethrough", "link", "image", "autolink", "escape"])
