"""What one line shows by itself: a quote prefix, a mark of our own frame, a signature."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gmd.base.marks import CLOSING, OPENING
from gmd.reading.limits import MAX_DEPTH, Limit, OverLimitError
from gmd.reading.quoting import words as words

_WORD = OPENING.split()[1]
_TOO_DEEP = re.compile(rf"(?:[ \t]*+>){{{MAX_DEPTH + 1}}}")
# The Bat! and Emacs put the author's initials or name before the ">".
_NAMED_PREFIX = re.compile(r"[^\W\d][\w.'-]{0,30}+(?: [\w.'()-]{1,30}+){0,3}(?<!-)>++(?: |$)")
_FRAME = re.compile(
    rf"(?:(?P<opening>{OPENING[0]}|&#{ord(OPENING[0])};)|(?P<closing>{CLOSING[0]}|&#{ord(CLOSING[0])};)"
    rf"|^[\s*_>]*+[?\ufffd]{{1,3}})\ufe0f? {{0,3}}{_WORD}\b"
)
_RULE = re.compile(r"[-_=*—–]{2,}")
_PHONE_OPENING = re.compile(rf"[*_]?{words.SENT_FROM} ", re.IGNORECASE)
_RUN_ON_OPENING = re.compile(words.RUN_ON_SENT_FROM)
_SLOGAN = re.compile(words.SLOGAN, re.IGNORECASE)
_DEVICE = re.compile(words.DEVICE, re.IGNORECASE)
_DEVICE_FILLER = re.compile(words.DEVICE_FILLER, re.IGNORECASE)
_LINK = re.compile(r"[<(\[]?https?://\S*")

_LONGEST_SIGNATURE = 200
# Clients wrap at 72 to 80 columns; a few words' slack allows for those that count differently.
_NARROWEST_WRAP = 68
_WIDEST_WRAP = 82


class Edge(Enum):
    OPENING = auto()
    CLOSING = auto()
    EITHER = auto()  # a legacy charset turns both symbols into "?"


@dataclass(frozen=True, slots=True)
class FrameMark:
    edge: Edge
    before: str  # what precedes the mark on its line


def frame_mark(line: str) -> FrameMark | None:
    found = _FRAME.search(line) if _WORD in line else None
    if not found:
        return None
    edge = Edge.OPENING if found["opening"] else Edge.CLOSING if found["closing"] else Edge.EITHER
    return FrameMark(edge, line[: found.start()].strip("*_ \t"))


def is_marked(line: str) -> bool:
    """Whether the line starts with ">" or "|". A table's row, with a bar at each end, is no quote."""
    line = line.strip()
    if line.startswith(">"):
        if line.count(">") > MAX_DEPTH and _TOO_DEEP.match(line):
            raise OverLimitError(Limit.NESTING)
        return True
    return line.startswith("|") and not (line.endswith("|") and line.strip("| "))


def end_of_marked(lines: Sequence[str], start: int) -> int:
    """The index of the first line from `start` on that is not marked."""
    for index in range(start, len(lines)):
        line = lines[index]
        # Most of a reply is lines with a single mark, which need no closer look.
        if line.rfind(">") != 0 and not is_marked(line):
            return index
    return max(start, len(lines))


def named_prefix(line: str) -> str:
    """The "АС>" or "Анна Смирнова>" that starts the line, or ""."""
    found = _NAMED_PREFIX.match(line.lstrip()) if ">" in line else None
    return found[0].rstrip("> ") if found else ""


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line.strip()))


def is_phone_signature(line: str) -> bool:
    """Every word must be a known one, so that an order typed on the same line is never cut with it."""
    opening = _PHONE_OPENING.match(line) if len(line) < _LONGEST_SIGNATURE else None
    if not opening:
        return bool(_SLOGAN.fullmatch(line))
    rest = [word.strip('.,*_«»"') for word in _LINK.sub(" ", line[opening.end() :]).split()]
    others = [word for word in rest if not _DEVICE.fullmatch(word)]
    return len(others) < len(rest) and all(_DEVICE_FILLER.fullmatch(word) for word in others if word)


def without_run_on_signature(line: str) -> str:
    """Samsung's plain text reads «Линч: ЛютикОтправлено с устройства Galaxy»."""
    found = _RUN_ON_OPENING.search(line, max(0, len(line) - _LONGEST_SIGNATURE))
    return line[: found.start()] if found and is_phone_signature(line[found.start() :]) else line


def may_be_tail(above: str, line: str, *, quote_resumes: bool) -> bool:
    """Whether `line` may be the end of the quoted line `above`, wrapped again without a prefix."""
    above = above.rstrip()
    first_word = line.split(None, 1)[0]
    unfinished, lower_case = not above.endswith((".", "!", "?")), first_word[0].islower()
    width = len(above) + 1 + len(first_word)
    if width >= _NARROWEST_WRAP and len(above) <= _WIDEST_WRAP:
        return quote_resumes or unfinished or lower_case
    # A client that counts bytes wraps Russian at half the width, so here every sign has to agree.
    return width >= _NARROWEST_WRAP // 2 and quote_resumes and unfinished and lower_case
