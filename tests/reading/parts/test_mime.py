import base64

import pytest

from gmd.reading.letter import Limit, read_letter

NEW = "Линч: Лютик"


def part(kind: str, body: str, *fields: str) -> str:
    return "\n".join([f"Content-Type: {kind}", *fields, "", body])


def multipart(kind: str, *parts: str, boundary: str = "b") -> str:
    body = "".join(f"--{boundary}\n{each}\n" for each in parts)
    return part(f'multipart/{kind};\n boundary="{boundary}"', f"preamble\n{body}--{boundary}--\nepilogue")


def alternative(plain: str, html: str) -> str:
    return multipart("alternative", part("text/plain", plain), part("text/html", html), boundary="b1")


ENCODED = base64.b64encode(NEW.encode()).decode()
SHAPES = {
    "plain is preferred": alternative(NEW, "other"),
    "empty plain part": alternative(" \n", NEW),
    "empty html part": alternative(NEW, "<blockquote></blockquote>"),
    "stub for a plain part": alternative("This letter needs an HTML viewer.", NEW),
    "strike lost in plain": alternative("Линч: Геральт Лютик", "Линч: <strike>Геральт</strike> Лютик"),
    "quote lost in plain": alternative(f"Линч: Геральт\n{NEW}", f"<blockquote>Геральт</blockquote>{NEW}"),
    "breaks lost in plain": alternative(f"{NEW}--Иван", f"<div>{NEW}</div><div>--<br>Иван</div>"),
    "breaks turned into spaces": alternative(f"{NEW} -- Иван", f"<b>{NEW}</b>&nbsp;<br>--<br>Иван"),
    "related": multipart("related", part("text/html", NEW), part("image/png", "x")),
    "boundary that begins another": multipart("mixed", alternative(NEW, "other")),
    "attached text": multipart(
        "mixed", part("text/plain", NEW), part("text/plain", "Геральт", "Content-Disposition: attachment")
    ),
    "attached letter": multipart(
        "mixed", part("text/plain", NEW), part("message/rfc822", "Subject: a\n\nЛинч: Геральт")
    ),
    "part without headers": multipart("mixed", f"\n{NEW}"),
    "no closing boundary": part("multipart/mixed; boundary=b", f"--b\n\n{NEW}"),
    "boundary never used": part("multipart/mixed; boundary=b", NEW),
    "no blank line": f"Subject: a\n{NEW}",
    "base64": part("text/plain", ENCODED, "Content-Transfer-Encoding: BASE64"),
    "unpadded base64": part("text/plain", ENCODED.rstrip("="), "Content-Transfer-Encoding: base64"),
    "flowed": part("text/plain; format=flowed", "> Линч: \n> Геральт \nЛинч: \nЛютик"),
    "flowed, delsp": part("text/plain; format=flowed; delsp=yes", "Линч: Лю \nтик\n-- \nИван"),
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("shape", SHAPES)
def test_shapes(shape, line_end):
    assert read_letter(SHAPES[shape].replace("\n", line_end).encode()).text == NEW


def test_text_on_both_sides_of_a_picture():
    raw = multipart("mixed", part("text/plain", "Привет"), part("image/png", "x"), part("text/html", NEW))
    assert read_letter(raw.encode()).text == f"Привет\n{NEW}"


def test_a_large_attachment_is_not_text():
    raw = multipart("mixed", part("text/plain", NEW), part("image/png", "x" * 2_000_000))
    assert read_letter(raw.encode()).text == NEW


@pytest.mark.parametrize("parts", [["a" * 600_000] * 2, ["a"] * 1001], ids=["long", "many"])
def test_size_limit_covers_all_parts(parts):
    letter = read_letter(multipart("mixed", *(part("text/plain", each) for each in parts)).encode())
    assert (letter.limit, letter.text) == (Limit.SIZE, "")


@pytest.mark.parametrize(("depth", "limit", "text"), [(50, None, NEW), (51, Limit.NESTING, "")])
def test_nesting_limit(depth, limit, text):
    raw = part("text/plain", NEW)
    for level in range(depth):
        raw = multipart("mixed", raw, boundary=f"b{level}")
    letter = read_letter(raw.encode())
    assert (letter.limit, letter.text) == (limit, text)
