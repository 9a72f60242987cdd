"""Recognise the lines that a mail client puts above a quote."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from gmd.reading.quoting import words as words
from gmd.reading.quoting.lines import frame_mark

_MAX_LINE = 400
_MAX_WRAPS = 5
_MAX_FIELD_GAP = 3  # blank lines and wrapped values between two fields of a header block


class Form(Enum):
    ATTRIBUTION = auto()  # "25.12.2026, 14:03, X <x>:"
    NARRATION = auto()  # "25.12.2026 X написал:", which a person could also have typed
    HINT = auto()  # "X wrote:", a heading only if a marked quote follows
    STAMP = auto()  # "25.12.2026, 14:03 от X:", with neither an address nor a verb
    ADDRESSEES = auto()  # "Кому:" and "Тема:" without a sender; an attribution follows
    SEPARATOR = auto()  # "-----Original Message-----"
    FORWARD = auto()  # "----- Forwarded message -----"
    HEADERS = auto()  # "От:", "Отправлено:", "Кому:", "Тема:"
    MEMO = auto()  # the same without any address, which a person could also have typed


@dataclass(frozen=True, slots=True)
class Heading:
    form: Form
    end: int  # the index of the first line below it
    own: str = ""  # the sender's words, where the client ran its heading on after them


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_TITLE = rf"(?:{words.ORIGINAL}|(?P<forward>{words.FORWARDED}))"
_SEPARATOR = _compile(rf"[-_=*—‐ ]*+{_TITLE} ?(?:[-_=*—‐]{{2}}|:?$)")
_RUN_ON_SEPARATOR = _compile(rf"(?<!-)-{{4,}}+ ?{_TITLE} ?--")
_FIELD = _compile(rf"\*{{0,2}}(?:(?P<sender>{words.FROM})|{words.OTHER_FIELDS})\*{{0,2}} ?[:：]")
_BARE_FIELD = _compile(r"кому \S{1,80}@|тема .{0,40}\[")  # Yandex on a phone leaves out the colons

_TIME = r"\d\d?:\d\d(?::\d\d)?"
_DAY = (
    r"(?<!\d)(?:\d{1,4}[./-] ?\d\d?[./-] ?\d{2,4}|\d{4}[./-]\d\d?[./-]\d|\d{4} ?[年년]"  # 01.02.2027
    r"|\d\d?(?:\.|th|st|nd|rd)?[ -](?:de )?[^\W\d]{3,12}\.?,?[ -](?:de )?\d{4})"  # 1 февр. 2027
    r"|\b[a-z]{3,9}\.? \d\d?(?:th|st|nd|rd)?,? \d{4}"  # Feb 1st, 2027
    rf"|(?<!\d)\d\d? [^\W\d]{{3,12}}\.?,? (?:в |at )?{_TIME}"  # 1 февраля в 12:00
)
_DATE = _compile(_DAY)
_LEAD = _compile(  # what stands before the date: "On Mon, ", «12:00, понедельник, »
    rf"(?:\b{words.ON} )?(?:{_TIME}(?: ?[ap]m)?(?: [+-][\d:]+)?,? )?(?:\b{words.WEEKDAY}\.?,? )?"
    rf"(?:\b{words.ON} )?$"
)
_DATED = re.compile(rf"\d{{4}}|{_TIME}|\d\d?[./]\d\d?[./]\d\d")  # any year, time or date in digits
_CLOCK = re.compile(rf"{_TIME}[ +\-:\dA-Z]{{0,12}}:")  # "12:00 +0300:"
_ADDRESS = re.compile(r"@(?<=[\w\"]@)[\w-]")
_WROTE = _compile(rf"(?<![a-zа-я]){words.WROTE}(?!\w)")
_ENDS_WROTE = _compile(rf"{words.WROTE}$")
_YOU_WROTE = _compile(rf"\b{words.YOU_WROTE}\b")
_NAME_AND_ADDRESS = re.compile(r"[^:<>@]{0,60}<[^<>@]{1,80}@[^<>]{1,80}> ?:")
_HAS_TIME = re.compile(_TIME)
_NAME = r"""(?:["«][^"«»]{1,60}+["»]|(?:[A-ZА-ЯЁІЇЄ][\w.'-]*+ ?){1,4})"""
_ENDS_IN_NAME = re.compile(rf"(?:\bот|\bfrom|[,.\d]) {_NAME} ?:$")  # «… от Анна Смирнова:»
_BARE_NAME = re.compile(rf"{_NAME}(?:,| ?\()")  # «Анна Смирнова,»
_COLONS = (":", "：")


def find_heading(lines: Sequence[str], start: int) -> Heading | None:
    """The heading that begins on `lines[start]`, if one does."""
    line = lines[start].strip()
    if title := _SEPARATOR.match(line[:_MAX_LINE]) or ("----" in line and _RUN_ON_SEPARATOR.search(line)):
        return Heading(Form.FORWARD if title["forward"] else Form.SEPARATOR, start + 1, line[: title.start()])
    if len(line) > _MAX_LINE:
        return None
    return _header_block(lines, start) or _attribution(lines, start)


def _field(line: str) -> re.Match[str] | None:
    return _FIELD.match(line) or _BARE_FIELD.match(line)


def _header_block(lines: Sequence[str], start: int) -> Heading | None:
    if not _field(lines[start].strip()):
        return None
    names: set[str] = set()
    has_sender = False
    end = start
    for index in range(start, len(lines)):
        field = _field(lines[index].strip())
        if index - end > _MAX_FIELD_GAP or (field and field[0].lower() in names):
            break
        if field:
            names.add(field[0].lower())
            has_sender = has_sender or field.lastgroup == "sender"
            end = index + 1
        elif not _may_continue_block(lines[index], len(names), has_sender=has_sender):
            break
    block = " ".join(lines[start:end])
    addressed = _ADDRESS.search(block)
    if has_sender and len(names) > 1 and (addressed or len(names) > 2 or _DATED.search(block)):
        return Heading(Form.HEADERS if addressed else Form.MEMO, end)
    if has_sender and addressed and _FIELD.search(block, block.index("@")) and _DATED.search(block):
        return Heading(Form.HEADERS, end)  # the whole block run together on one line
    if not has_sender and addressed and (len(names) > 1 or _attribution(lines, end)):
        return Heading(Form.ADDRESSEES, end)
    return None


def _may_continue_block(line: str, fields: int, *, has_sender: bool) -> bool:
    """Whether a line that is no field can lie inside a block, and is not the sender's text above one."""
    if not line.strip():
        return has_sender
    if line.startswith(">") or frame_mark(line):
        return False
    return fields > 1 or "@" in line or (has_sender and line[0].isspace())


def _attribution(lines: Sequence[str], start: int) -> Heading | None:
    line = lines[start].strip() if start < len(lines) else ""
    if len(line) > _MAX_LINE:
        return None
    date = _date_in(line)
    if not date:
        return _undated(line, start)
    lead = _LEAD.search(line, max(0, date.start() - 45), date.start())
    own = line[: lead.start() if lead else date.start()].strip("-*_ ")
    if _ADDRESS.search(own) or _WROTE.search(own):
        own, date_first = "", False  # "X <x> wrote on 25.12.2026:"
    else:
        line, date_first = line[lead.start() if lead and own else 0 :], not own
    for text, end in _unwrapped(line, lines, start):
        if form := _dated_form(text):
            return Heading(form, end, own)
        if _is_stamp(text, own):
            return Heading(Form.STAMP, end, own)
        if date_first and text.rstrip("-*_ ").endswith(_COLONS):
            return Heading(Form.HINT, end)
    if date_first and _ADDRESS.search(line):
        return Heading(Form.HINT, start + 1)
    return None


@lru_cache(maxsize=16)  # the slowest search, made again for each line above that this one may continue
def _date_in(line: str) -> re.Match[str] | None:
    return _DATE.search(line) if _DATED.search(line) else None


def _unwrapped(text: str, lines: Sequence[str], start: int) -> Iterator[tuple[str, int]]:
    """The line alone, then with each further line that may be its tail, and where each reading ends."""
    yield text, start + 1
    for index in range(start + 1, min(start + 1 + _MAX_WRAPS, len(lines))):
        tail = lines[index].strip()
        unclosed = text.count("<") > text.count(">")
        if text.endswith(_COLONS) or len(text) + len(tail) > _MAX_LINE or _date_in(tail):
            break
        if tail.startswith(">") and not unclosed:
            break
        if not tail:
            continue
        continues = unclosed or tail.startswith("<") or _WROTE.match(tail)
        if not (continues or (index == start + 1 and _could_end(tail))):
            break
        text = f"{text} {tail}"
        yield text, index + 1


def _could_end(tail: str) -> bool:
    return tail.endswith("<") or bool(_ADDRESS.search(tail) or _WROTE.search(tail) or _CLOCK.fullmatch(tail))


def _dated_form(text: str) -> Form | None:
    text = text.rstrip("-*_ ")
    if not (text.endswith(_COLONS) or _ENDS_WROTE.search(text[-20:])):
        return None
    if _ADDRESS.search(text) or _YOU_WROTE.search(text):
        return Form.ATTRIBUTION
    return Form.NARRATION if _WROTE.search(text) else None


def _is_stamp(text: str, own: str) -> bool:
    """Whether a line that begins with a date is more like a client's than like "25.12.2026, мой ход:"."""
    if not text.endswith(_COLONS):
        return False
    if own:
        name_first = _BARE_NAME.fullmatch(own) and _CLOCK.search(text.replace(")", ""))
        return has_time(text) and bool(name_first or _ENDS_IN_NAME.search(text))
    return has_time(text) or bool(_ENDS_IN_NAME.search(text))


def has_time(text: str) -> bool:
    return bool(_HAS_TIME.search(text))


def _undated(line: str, start: int) -> Heading | None:
    if not line.endswith(_COLONS):
        return None
    if _WROTE.search(line):
        if _ADDRESS.search(line):
            return Heading(Form.ATTRIBUTION, start + 1)
        if len(line.split()) <= 5 and not re.search("[,.:!] ", line):
            return Heading(Form.HINT, start + 1)
    return Heading(Form.HINT, start + 1) if _NAME_AND_ADDRESS.fullmatch(line) else None
