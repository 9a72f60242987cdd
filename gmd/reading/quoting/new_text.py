"""Separate the sender's new text from quotes, forwards and signatures.

Each line ends up in one of three places. It is the sender's and counts; it is a quote and is cut; or it
could be either, and is set aside as unread, so that an order in it is asked about.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from gmd.reading.limits import MAX_LINES, Limit, OverLimitError
from gmd.reading.quoting.headings import Form, Heading, find_heading, has_time
from gmd.reading.quoting.lines import (
    Edge,
    end_of_marked,
    frame_mark,
    is_marked,
    is_phone_signature,
    is_rule,
    may_be_tail,
    named_prefix,
    without_run_on_signature,
)

# Which heading may follow which and still introduce the same quote. Any other begins a quote in a quote.
_ATTRIBUTIONS = (Form.ATTRIBUTION, Form.NARRATION, Form.HINT, Form.STAMP)
_BLOCKS = (Form.HEADERS, Form.MEMO, Form.ADDRESSEES)
_SEQUELS = {
    Form.SEPARATOR: _ATTRIBUTIONS + _BLOCKS,
    Form.FORWARD: _ATTRIBUTIONS + _BLOCKS,
    Form.ADDRESSEES: _ATTRIBUTIONS,
}
# Alone, these could be the sender's own lines.
_DOUBTFUL = (Form.NARRATION, Form.STAMP, Form.MEMO, Form.ADDRESSEES)


@dataclass(frozen=True, slots=True)
class NewText:
    text: str
    unread: str


def new_text(body: str, sender: str = "") -> NewText:
    lines = body.split("\n")
    if len(lines) > MAX_LINES and sum(line[:1] not in ("", ">") for line in lines) > MAX_LINES:
        raise OverLimitError(Limit.SIZE)
    return _Sorter(lines, sender).sort()


class _Sorter:
    """One pass down the lines. Each step takes the index of a line and returns that of the next to sort."""

    def __init__(self, lines: list[str], sender: str) -> None:
        self._lines = lines
        self._sender = sender
        self._text: list[str] = []
        self._unread: list[str] = []
        self._since_quote = 0  # where in the text the lines below the latest quote begin
        self._in_signature = False
        self._in_foreign_quote = False  # an unmarked quote that is not ours has no end that we can see

    def sort(self) -> NewText:
        index = 0
        while index < len(self._lines):
            index = self._step(index)
        return NewText("\n".join(self._text).strip(), "\n".join(self._unread).strip())

    @cached_property
    def _prefixes(self) -> Counter[str]:
        return Counter(map(named_prefix, self._lines))

    def _step(self, index: int) -> int:
        line = self._lines[index]
        words = line.strip()
        if not words:
            self._keep("")
        elif self._is_quoted(index):
            return self._marked_quote(index)
        elif (heading := self._heading(index)) is not None:
            return self._headed_quote(index, heading)
        elif mark := frame_mark(line):
            if mark.edge is not Edge.CLOSING:
                self._keep(mark.before)
                return self._our_letter(index)
            # Our letter with its top deleted: there is no telling where the sender's lines end.
            self._unread += [*self._text[self._since_quote :], line]
            del self._text[self._since_quote :]
            return self._below_quote(index + 1)
        elif words == "--":
            self._in_signature = True
        elif is_phone_signature(words):
            self._in_signature = False  # it is the whole signature, so what follows was typed
        elif named_prefix(line):
            self._unread.append(line)  # a one-line quote, or an order typed as "Линч> Лютик"
        else:
            self._keep(without_run_on_signature(line))
        return index + 1

    def _keep(self, line: str) -> None:
        target = self._unread if self._in_signature or self._in_foreign_quote else self._text
        if line or (target and target[-1]):
            target.append(line.rstrip())

    def _is_quoted(self, index: int) -> bool:
        if index >= len(self._lines):
            return False
        line = self._lines[index]
        if is_marked(line):
            return True
        prefix = named_prefix(line)
        return bool(prefix) and (self._prefixes[prefix] > 1 or (len(prefix) <= 3 and prefix.isupper()))

    def _next_words(self, index: int) -> int:
        while index < len(self._lines) and not self._lines[index].strip():
            index += 1
        return index

    def _starts_marked_quote(self, index: int) -> bool:
        """Under a heading, even a single line with a name for its prefix is a quote."""
        return index < len(self._lines) and (self._is_quoted(index) or bool(named_prefix(self._lines[index])))

    def _heading(self, index: int) -> Heading | None:
        heading = find_heading(self._lines, index) if index < len(self._lines) else None
        if heading and heading.form is Form.HINT:
            return heading if self._starts_marked_quote(self._next_words(heading.end)) else None
        return heading

    def _marked_quote(self, index: int) -> int:
        return self._below_quote(end_of_marked(self._lines, index + 1))

    def _below_quote(self, index: int) -> int:
        """Set aside the lines right under a quote that may be its own re-wrapped end."""
        self._in_signature = False
        self._since_quote = len(self._text)
        end = self._paragraph_end(index)
        resumes = self._is_quoted(end)
        while index < end:
            above, line = self._lines[index - 1 : index + 1]
            if not may_be_tail(above, line, quote_resumes=resumes) or self._heading(index):
                break
            self._unread.append(line)
            index += 1
        return index

    def _paragraph_end(self, start: int) -> int:
        for index in range(start, len(self._lines)):
            line = self._lines[index]
            if not line.strip() or self._starts_marked_quote(index) or frame_mark(line):
                return index
        return len(self._lines)

    def _headed_quote(self, index: int, heading: Heading) -> int:
        nothing_above = not self._text and not heading.own
        if heading.own:
            self._keep(without_run_on_signature(heading.own))
        else:
            self._drop_rules()
        first, last_begins = heading, index
        start = self._next_words(heading.end)
        while (sequel := self._sequel(heading, start)) is not None:
            heading, last_begins, start = sequel, start, self._next_words(sequel.end)
        if self._starts_marked_quote(start):
            if first.form in (Form.HINT, Form.STAMP):
                self._unread.append(self._lines[index])  # "Вешаем Лютика он писал:" has this shape too
            # A forwarded letter may itself open with a quote, and go on unmarked.
            self._in_foreign_quote |= first.form is Form.FORWARD and heading.form in _BLOCKS
            return self._marked_quote(start)
        if start < len(self._lines) and frame_mark(self._lines[start]):
            return self._unmarked_quote(start)
        # Lines between a heading and a quote were typed there, or are the top of an unmarked quote.
        quote = None if first.form is Form.FORWARD else self._quote_below(start)
        ours = quote is not None and self._opens_our_letter(quote)
        introduced = quote is not None and heading.form in _ATTRIBUTIONS
        likely_typed = ours or (nothing_above and heading.form is Form.ATTRIBUTION)
        if introduced and likely_typed and self._names_another(last_begins, heading):
            return start
        if heading is first and first.form in _DOUBTFUL:
            self._unread += self._lines[index : first.end]
        elif not (ours or introduced):
            return self._unmarked_quote(start)
        self._in_foreign_quote = True
        return start

    def _quote_below(self, start: int) -> int | None:
        """Where a marked quote or a letter of ours begins, if one does before the next heading."""
        for index in range(start, len(self._lines)):
            if self._is_quoted(index) or frame_mark(self._lines[index]):
                return index
            if self._heading(index):
                break
        return None

    def _opens_our_letter(self, start: int) -> bool:
        first = next((line for line in self._lines[start : start + 5] if line.strip("> ")), "")
        mark = frame_mark(first)
        return mark is not None and mark.edge is not Edge.CLOSING

    def _names_another(self, start: int, heading: Heading) -> bool:
        """Whether a client wrote the heading, and not above the sender's own earlier letter."""
        text = " ".join(self._lines[start : heading.end]).lower()
        by_client = heading.form is Form.ATTRIBUTION or has_time(text)
        return by_client and not (self._sender and self._sender in text)

    def _sequel(self, heading: Heading, index: int) -> Heading | None:
        if heading.form not in _SEQUELS or self._is_quoted(index):
            return None
        sequel = self._heading(index)
        return sequel if sequel and sequel.form in _SEQUELS[heading.form] else None

    def _drop_rules(self) -> None:
        """The line of dashes above a heading belongs to it."""
        while self._text and (not self._text[-1] or is_rule(self._text[-1])):
            self._text.pop()

    def _unmarked_quote(self, start: int) -> int:
        """Cut to the end, unless a letter of ours shows where it stops."""
        for index in range(start, len(self._lines)):
            line = self._lines[index]
            marked = is_marked(line)
            if mark := frame_mark(line):
                if mark.edge is Edge.CLOSING:
                    self._in_foreign_quote |= marked or any(map(self._heading, range(start, index)))
                    return self._below_quote(index + 1)
                self._in_foreign_quote |= marked or index > start
                return self._our_letter(index)
        return len(self._lines)

    def _our_letter(self, opening: int) -> int:
        depth = 1
        for index in range(opening + 1, len(self._lines)):
            if mark := frame_mark(self._lines[index]):
                depth += 1 if mark.edge is Edge.OPENING else -1
                if not depth:
                    return self._below_quote(index + 1)
        return len(self._lines)
