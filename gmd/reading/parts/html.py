"""HTML to lines of text, with quote depth shown by ">" and what the reader would not see left out."""

import re
from collections import Counter
from functools import lru_cache
from html import unescape
from itertools import pairwise
from typing import NamedTuple

from gmd.reading.limits import MAX_DEPTH, MAX_TEXT_BYTES, Limit, OverLimitError

# Once begun, every branch matches, to the end of the text if need be. So nothing is scanned twice, as
# happens in html.parser on unclosed tags.
_TOKEN = re.compile(
    r"""<(?:
        !--.*?(?:-->|\Z)
      | (?P<raw>style|script|title|xml)(?=[\s>]).*?(?:</(?P=raw)\s*+>|(?=<body\b)|\Z)
      | [!?][^>]*+>?
      | (?P<slash>/?)(?P<name>[a-z][a-z0-9:_-]{0,99}+)(?=[\s/>]|\Z)
        (?P<attributes>(?:[^>=]++|=\s*+"[^"]*+"|=\s*+'[^']*+'|=)*+)>?
    )""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_HUGE_REFERENCE = re.compile(r"&#[xX]?[0-9a-fA-F]{9,};?")  # unescape() raises on thousands of digits
_SPACES = re.compile(r"[ \t\r\n]+")

_BLOCK = re.compile(
    "address|article|aside|blockquote|body|center|d[dlt]|div|footer|form|h[1-6r]|header|li|[ou]l|p|pre"
    "|section|table|tr"
)
_VOID = frozenset({"area", "base", "br", "col", "hr", "img", "input", "link", "meta", "wbr"})
_CLOSED_BY_NEXT = frozenset({"p", "li", "td", "tr"})
_UNSEEN_TAGS = frozenset({"s", "strike", "del", "template"})
_UNSEEN_STYLE = re.compile(
    r"display\s*+:\s*+none|visibility\s*+:\s*+hidden|mso-hide\s*+:\s*+all|line-through"
    r"|opacity\s*+:\s*+0(?![.\d])|max-height\s*+:\s*+0(?![.\d])"
)
_QUOTED_VALUE = re.compile(r""""[^"]*+"|'[^']*+'""")
_HIDDEN_ATTRIBUTE = re.compile(r"\shidden(?![\w-])")
_KEEPS_LINES = re.compile(r"white-space\s*+:\s*+pre")
# Gmail's own wrapper is absent on purpose: answers typed between its quotes lie inside it.
_QUOTE_WRAPPER = re.compile(r"yahoo_quoted|olk_src_body_section")
_MERE_INDENT = re.compile(r"margin: ?0(?:px)? 0(?:px)? 0(?:px)? 40px; ?border: ?none")

_LINE_BREAKS = re.compile(r"(?:</?(?:div|br|p|li)\b[^<>]*+>\s*+)++", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*+>")
_TOP_CHARACTERS, _TOP_LINES = 5000, 7


class _Element(NamedTuple):
    """An open element, with all that it inherits."""

    name: str
    depth: int
    unseen: bool
    keeps_lines: bool
    is_block: bool = False


def _child(parent: _Element, name: str, attributes: str) -> _Element:
    quote, unseen, keeps_lines = name == "blockquote", name in _UNSEEN_TAGS, name == "pre"
    if attributes:
        indent = quote and "cite" not in attributes and _MERE_INDENT.search(attributes)
        quote = (quote and not indent) or bool(_QUOTE_WRAPPER.search(attributes))
        unseen = unseen or _hides(attributes)
        keeps_lines = keeps_lines or bool(_KEEPS_LINES.search(attributes))
    depth, is_block = parent.depth + quote, bool(_BLOCK.fullmatch(name))
    if depth > MAX_DEPTH:
        raise OverLimitError(Limit.NESTING)
    return _Element(name, depth, parent.unseen or unseen, parent.keeps_lines or keeps_lines, is_block)


@lru_cache(maxsize=256)
def _bare_child(parent: _Element, name: str) -> _Element:
    return _child(parent, name, "")


def _hides(attributes: str) -> bool:
    if "style" in attributes and _UNSEEN_STYLE.search(attributes):
        return True
    return "hidden" in attributes and bool(_HIDDEN_ATTRIBUTE.search(_QUOTED_VALUE.sub("", attributes)))


def html_to_text(source: str) -> str:
    page = _Page()
    position = 0
    for token in _TOKEN.finditer(source):
        if token.start() > position:
            page.write(source[position : token.start()])
        position = token.end()
        _, slash, name, attributes = token.groups()
        if slash:
            page.close(name.lower())
        elif name:
            page.open(name.lower(), attributes.lower())
    page.write(source[position:])
    return page.finish()


def runs_lines_together(plain: str, source: str) -> bool:
    """Whether `plain` has lost a line break that the top of the HTML has, as Samsung's plain part does."""
    pieces = _LINE_BREAKS.split(source[:_TOP_CHARACTERS], _TOP_LINES)[:_TOP_LINES]  # less all the rest
    lines = [_unescaped(_TAG.sub("", piece)).split() for piece in pieces]
    top = plain[:_TOP_CHARACTERS].replace("\xa0", "").replace(" ", "")
    return any(above[-1] + below[0] in top for above, below in pairwise(filter(None, lines)))


def _unescaped(source: str) -> str:
    return unescape(_HUGE_REFERENCE.sub("", source)) if "&" in source else source


class _Page:
    """Lays out text and tags as they come."""

    def __init__(self) -> None:
        self._stack = [_Element("", 0, unseen=False, keeps_lines=False)]
        self._open: Counter[str] = Counter()  # spares a stray end tag the search of the stack
        self._lines: list[str] = []
        self._pieces: list[str] = []
        self._marks_left = MAX_TEXT_BYTES  # each line of a deep quote gets all its marks

    def write(self, source: str) -> None:
        element = self._stack[-1]
        if element.unseen:
            return
        text = _unescaped(source)
        if not element.keeps_lines:
            self._pieces.append(text)
            return
        first, *rest = text.replace("\r\n", "\n").split("\n")
        self._pieces.append(first)
        for line in rest:
            self._end_line(keep_empty=True)
            self._pieces.append(line)

    def open(self, name: str, attributes: str) -> None:
        if name in _CLOSED_BY_NEXT and self._stack[-1].name == name:
            self.close(name)
        parent = self._stack[-1]
        element = _child(parent, name, attributes) if attributes else _bare_child(parent, name)
        if not element.unseen:
            if name == "br" or element.depth != parent.depth or element.is_block:
                self._end_line(keep_empty=name == "br")
            elif name in ("td", "th"):
                self._pieces.append(" ")
        if name not in _VOID:
            self._stack.append(element)
            self._open[name] += 1

    def close(self, name: str) -> None:
        while self._open[name]:
            element = self._stack[-1]
            leaves_quote = element.depth != self._stack[-2].depth
            if leaves_quote or (not element.unseen and element.is_block):
                self._end_line()
            self._stack.pop()
            self._open[element.name] -= 1
            if leaves_quote:
                self._end_line(keep_empty=True)  # or the next line could pass for a re-wrapped tail
            if element.name == name:
                return

    def finish(self) -> str:
        self._end_line()
        return "\n".join(self._lines)

    def _end_line(self, *, keep_empty: bool = False) -> None:
        line = "".join(self._pieces)
        line = line and _SPACES.sub(" ", line).strip(" ")
        self._pieces.clear()
        if line or keep_empty:
            depth = self._stack[-1].depth
            self._marks_left -= depth
            if self._marks_left < 0:
                raise OverLimitError(Limit.SIZE)
            self._lines.append(f"{'>' * depth} {line}" if depth else line)
