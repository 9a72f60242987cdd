"""Parting a letter into the sender's own lines and the messages that he wants passed on."""

import re
from dataclasses import dataclass
from functools import cache

from gmd.reading.naming.spelling import fold
from gmd.reading.orders.results import Channel
from gmd.reading.quoting.lines import may_be_tail
from gmd.reading.vocabulary import listed

OUR_BULLET = "▸"  # begins the lines of our own letters that show an order

_OUR_BAR = "│"
_QUOTED = (">", _OUR_BAR)
_LABEL = re.compile(  # «Клану:», «2) *Всем*:», «Ведущему —»; its groups are the words and the sign
    r"(?:\d{1,2}[.)]|[-•])?[\s*_]{0,4}([^:*_—–-]{2,30}+)[*_]{0,2}(:(?![()])[*_]{0,2}|(?<=\s)[—–-](?!\S))"
)


@dataclass(frozen=True, slots=True)
class Passage:
    """A message as written: the rest of its label's line, then the lines below."""

    channel: Channel
    lines: list[str]

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()


def part(text: str) -> tuple[list[str], list[Passage]]:
    """The lines before the first label, and the passages after it. Quoted lines are in neither.

    A line of ours that a client has wrapped keeps its bullet on every piece.
    """
    own: list[str] = []
    passages: list[Passage] = []
    ours = ""  # the line above, if it comes from a letter of ours
    for written in text.splitlines():
        line = written.strip()
        pasted = OUR_BULLET in line or _OUR_BAR in line
        pasted = pasted or bool(ours and line and may_be_tail(ours, line, quote_resumes=True))
        ours = line if pasted else ""
        if line.lstrip("\ufeff\u200b").startswith(_QUOTED):
            continue
        if pasted and not passages:
            own.append(f"{OUR_BULLET} {line.removeprefix(OUR_BULLET).lstrip()}")
        elif (label := _LABEL.match(line)) and (channel := _channel(label[1], label[2])):
            passages.append(Passage(channel, [line[label.end() :]]))
        elif passages:
            passages[-1].lines.append(written.rstrip())
        else:
            own.append(line)
    return own, passages


def _channel(label: str, sign: str) -> Channel | None:
    folded = fold(label)
    if sign.startswith(":") or folded in listed("channels", "dashed"):
        return _channels().get(folded)
    return None


@cache
def _channels() -> dict[str, Channel]:
    return {label: channel for channel in Channel for label in listed("channels", channel)}
