"""Two templates make one letter, and no letter is so long that Gmail would clip it."""

import re
from base64 import encodebytes
from dataclasses import replace
from types import SimpleNamespace as Like
from urllib.parse import unquote

import pytest

from gmd.base.marks import CLOSING, OPENING
from gmd.letters import views
from gmd.letters.renderer import WHOLE_LETTER, Note
from gmd.moderator.cycle.deadlines import ClockView
from gmd.rules.catalog import RULESETS
from gmd.rules.deal import MAX_SEATS, cast_for
from gmd.rules.events import ALL, Row, Tallied
from tests.letters.specimens import LANGUAGES, NOON, renderer

GMAIL_CLIP = 102_000
CLASSIC = RULESETS["classic"]
CLOCK = ClockView(1, NOON, open=True, paused=False)


def parts_at(seats, nick_length=40):
    """A Don's morning letter and the report, after a day on which each voted against his neighbour."""
    nicks = [f"{n:03}".rjust(nick_length, "Щ") for n in range(seats)]
    table = CLASSIC.start(
        dict(zip(nicks, cast_for(CLASSIC, seats, (), ()), strict=True)), CLASSIC.options({})
    )
    don = next(player.nick for player in table.living if player.role == "don")
    rows = tuple(Row(nick, (nicks[n - 1],)) for n, nick in enumerate(nicks))
    turn = {"clock": CLOCK, "key": "gmd-abcdefghijklmnop", "choices": views.choices(CLASSIC, table, don)}
    morning = {"night": 0, "seat": views.seat_view(CLASSIC, table, don), "results": (), "revived": False}
    town = views.town_view(table, {nick: nick[::-1] for nick in nicks})
    events = [Tallied(rows, (), (), ruling="", audience=ALL)]
    return morning | turn, {"town": town, "clock": CLOCK, "story": "", "night": 0, "events": events}


def is_whole_in_gmail(page):
    return len(encodebytes(page.html.encode()).replace(b"\n", b"\r\n")) < GMAIL_CLIP


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_joined_letter_has_one_subject_one_frame_and_one_deadline(language):
    printer, (morning, report) = renderer("classic", language), parts_at(8, 4)
    alone, public = printer.page("morning", **morning), printer.page("report", **report)
    page = printer.joined_page(("morning", morning), ("report", report))
    lines = [line for line in page.text.splitlines() if line]
    assert page.subject == alone.subject
    assert lines[:3] == [line for line in alone.text.splitlines() if line][:3]
    assert set(public.text.splitlines()) - {""} <= set(lines)
    assert [page.text.count(once) for once in (OPENING, CLOSING, "12:00:00")] == [1, 1, 1]
    assert page.html.count("mailto:") == alone.html.count("mailto:") > 20
    assert page.html.index("mailto:") > page.html.rindex("700Щ")


@pytest.mark.parametrize(("language", "elsewhere"), [("ru", "общем отчёте"), ("en", "public report")])
@pytest.mark.parametrize("alive", [True, False])
def test_a_joined_letter_does_not_send_its_reader_to_another(language, elsewhere, alive):
    printer, (morning, report) = renderer("classic", language), parts_at(8, 4)
    morning["seat"] = replace(morning["seat"], alive=alive)
    assert elsewhere in printer.page("morning", **morning).text
    assert elsewhere not in printer.joined_page(("morning", morning), ("report", report)).text


def test_the_same_template_may_be_two_parts():
    parts = [("terminal", {"notes": [Note("wants_to_leave", nick=nick)]}) for nick in ("Кот", "Лев")]
    text = renderer("classic", "ru").joined_page(*parts).text
    assert text.index("Кот") < text.index("Лев")


def test_an_ordinary_table_keeps_a_link_to_every_player():
    morning, report = parts_at(24, 12)
    page = renderer("classic", "ru").joined_page(("morning", morning), ("report", report))
    assert page.html.count("mailto:") == sum(map(len, morning["choices"].values()))


def test_the_largest_table_keeps_the_whole_report_and_a_link_for_each_order():
    morning, report = parts_at(MAX_SEATS)
    page = renderer("classic", "ru").joined_page(("morning", morning), ("report", report))
    assert is_whole_in_gmail(page)
    assert page.attachments == {}
    assert all(page.html.count(citizen.nick) >= 3 for citizen in report["town"].citizens)
    written = {unquote(body) for body in re.findall("body=(.*?)%0D", page.html)}
    assert {"Линч: впишите ник", "Линч: никого", "Убийство: впишите ник", "Проверка: впишите ник"} <= written


def test_a_role_letter_with_weeks_of_talk_loses_only_its_middle_and_carries_the_whole():
    morning, _ = parts_at(MAX_SEATS)
    seat = morning["seat"]
    talk = [Like(nick=seat.nick, at=NOON, text=f"реплика-{n} " + "ы" * 1000) for n in range(200)]
    addresses = {mate.nick: f"mate{n}@example.org" for n, mate in enumerate(seat.mates)}
    page = renderer("classic", "ru").page(
        "role", **morning, persona="", addresses=addresses, past=[], talk=talk
    )
    assert is_whole_in_gmail(page)
    for kept in (*addresses.values(), morning["key"], "реплика-0 ", "реплика-199 ", WHOLE_LETTER, CLOSING):
        assert kept in page.html
    assert all(post.text in page.attachments[WHOLE_LETTER] for post in talk)


@pytest.mark.parametrize(
    ("template", "view"),
    [
        ("forum", {"day": 1, "bbcode": "ы" * 60_000, "markdown": "ы" * 60_000}),
        ("digest", {"posts": [(NOON, "Кот", "ы\n" * 1000, False)] * 100, "dead": ()}),
        ("plain", {"kind": "alert", "notes": [Note("wants_to_leave", nick="Щ" * 40)] * 500}),
    ],
)
def test_any_other_long_letter_fits_and_carries_its_whole_text(template, view):
    page = renderer("classic", "ru").page(template, **view)
    assert is_whole_in_gmail(page)
    assert page.attachments == {WHOLE_LETTER: page.text}
    assert len(page.text.encode()) > GMAIL_CLIP
