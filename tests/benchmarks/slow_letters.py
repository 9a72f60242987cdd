"""Letters that are as slow to read as the limits allow.

Usage: python -m tests.benchmarks.slow_letters NAME. It prints the CPU seconds and the process's peak MB.
"""

import random
import sys
from base64 import encodebytes
from itertools import islice
from time import process_time

from gmd.reading.letter import read_letter
from gmd.reading.limits import MAX_DEPTH, MAX_LETTER_BYTES, MAX_PARTS, MAX_TEXT_BYTES
from gmd.reading.naming.names import Name, Names
from gmd.reading.orders import MAX_LINES, read_orders
from gmd.rules.catalog import RULESETS
from gmd.rules.deal import MAX_SEATS, cast_for
from tests.benchmarks.rows import peak_mb

HEADERS = b"From: player@example.org\nSubject: [mafia]\n"
PLAIN = "one line"

_rng = random.Random(0)


def _word(letters="абвгдежзиклмнопрстуя", length=7):
    return "".join(_rng.choices(letters, k=length))


NICKS = [_word().title() for _ in range(MAX_SEATS)]


def _part(content, kind="plain"):
    head = f"Content-Type: text/{kind}; charset=utf-8\nContent-Transfer-Encoding: base64\n\n"
    return head.encode() + encodebytes(content)


def _filled(piece, *, most=MAX_TEXT_BYTES, top="", kind="plain"):
    """As many pieces as the limit on text allows. `piece` makes each anew, so that no cache helps."""
    content = bytearray(top.encode())
    for text in islice(iter(piece, None), most):
        if len(content) + len(data := text.encode()) > MAX_TEXT_BYTES:
            break
        content += data
    return HEADERS + _part(content, kind)


def _lines(line, top=""):
    return _filled(lambda: line() + "\n", most=MAX_LINES - 2, top=top)


def _talk(words):
    game = ("линч", "не", "если", "и", "за", "проверяю", "кто", "я", "думаю,", "убить", "а")
    return " ".join(_rng.choice((_word(), _rng.choice(game), _rng.choice(NICKS))) for _ in range(words))


def _multipart(parts):
    head = b"Content-Type: multipart/mixed; boundary=b\n\n"
    return HEADERS + head + b"".join(b"--b\n" + part + b"\n" for part in parts)


LETTERS = {
    PLAIN: lambda: _filled(lambda: f"Линч: {NICKS[1]}", most=1),
    "prose": lambda: _lines(lambda: " ".join(_word() for _ in range(8)) + "."),
    "talk of the game": lambda: _lines(lambda: _talk(9) + "."),
    "talk on one line": lambda: _filled(lambda: _talk(9) + ". "),
    "short lines": lambda: _lines(lambda: " ".join(_word("abcdefghij", 1) for _ in range(25))),
    "one-letter words": lambda: _filled(lambda: _word("abcdefghij", 1) + " "),
    "punctuation": lambda: _lines(lambda: _word("?!.,:;()-", 50)),
    "near nicks": lambda: _lines(lambda: " ".join(_rng.choice(NICKS)[:-1] + "ю" for _ in range(3))),
    "unknown labels": lambda: _lines(lambda: f"{_word()}: {_word()} {_word()}"),
    "the other keyboard layout": lambda: _lines(lambda: " ".join(_word("kbyxjncfdg") for _ in range(6))),
    "a long message": lambda: _lines(lambda: f"линч {_word()} {_word()}", top="клану: привет\n"),
    "near headings": lambda: _lines(lambda: f"1.02.27 12:00, {_word()} <a@b.ru>"),
    "quotes between lines": lambda: _lines(lambda: f"> {_word()} {_word()}\n{_word()}"),
    "deep quotes": lambda: _filled(lambda: "> " * MAX_DEPTH + "a\n"),
    "blank lines": lambda: _filled(lambda: "\n"),
    "inline tags": lambda: _filled(lambda: "<b>a</b> ", kind="html"),
    "unclosed tags": lambda: _filled(lambda: "<i>a", kind="html"),
    "paragraphs": lambda: _filled(lambda: f"<p>{_talk(4)}</p>", most=MAX_LINES // 2, kind="html"),
    "entities": lambda: _filled(lambda: "&#1072; ", kind="html"),
    "many parts": lambda: _multipart(_part(_talk(50).encode()) for _ in range(MAX_PARTS)),
    "many headers": lambda: HEADERS + b"A: b\n" * (MAX_LETTER_BYTES // 5 - 20) + b"\ntext",
}


def main(name):
    rules = RULESETS["classic"]
    cards = dict(zip(NICKS, cast_for(rules, MAX_SEATS, [], []), strict=True))
    table = rules.start(cards, rules.options({}))
    sender = rules.sender_view(table, next(nick for nick in NICKS if cards[nick].role == "don"))
    names, raw = Names([Name(nick, nick, ()) for nick in NICKS]), LETTERS[name]()
    start = process_time()
    letter = read_letter(raw)
    read_orders(letter.text, sender, names)
    seconds = process_time() - start
    assert not letter.limit
    print(seconds, peak_mb())


if __name__ == "__main__":
    main(sys.argv[1])
