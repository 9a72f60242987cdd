"""Users' text stays text, numbers and dates are worded rightly, and a host can reword any letter."""

import re
from datetime import UTC, datetime
from email import message_from_bytes, policy

import pytest

from gmd.base.marks import CLOSING, OPENING
from gmd.letters.envelope import Envelope, compose
from gmd.letters.game_info import GameInfo
from gmd.letters.markup import BBCODE, MARKDOWN, PLAIN, blocks
from gmd.letters.renderer import Note, Page, Renderer
from gmd.letters.views import Citizen, TownView
from gmd.moderator.cycle.deadlines import ClockView
from tests.letters.specimens import GAME_NAME, LANGUAGES, NICKS, NOON, renderer

NASTY = "<script>&amp;</p>[url=x]**y**[/url]{{ 7*7 }}"


def nasty_report(language):
    """The markup of a report in which the game's name, the story, a nick and a persona are all `NASTY`."""
    printer = Renderer(GameInfo(NASTY, "classic", language))
    town = TownView(1, (Citizen(NASTY, NASTY, True),), (), None)
    view = {"town": town, "clock": None, "story": f"Night.\n# {NASTY}", "night": 0, "events": []}
    return printer.page("report", **view), list(blocks(printer.markup("report", **view)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_users_text_is_kept_as_written_in_plain_text_and_escaped_in_html(language):
    page, body = nasty_report(language)
    assert PLAIN.write(body).count(NASTY) == 4
    assert page.html.count("&lt;script&gt;&amp;amp;&lt;/p&gt;[url=x]**y**[/url]{{ 7*7 }}") == 5
    assert "<script" not in page.html


@pytest.mark.parametrize("language", LANGUAGES)
def test_users_text_is_no_markup_on_a_forum(language):
    _, body = nasty_report(language)
    assert set(re.findall(r"\[/?(\w+)", BBCODE.write(body))) == {"b", "quote"}
    assert BBCODE.write(body).count("［url=x］**y**［/url］") == 4
    assert MARKDOWN.write(body).count(r"\<script\>\&amp;\</p\>\[url=x\]\*\*y\*\*\[/url\]") == 4
    assert "\n> \\# " in MARKDOWN.write(body)


def test_the_letters_of_a_game_hold_no_tags_but_ours(archive):
    tags = {tag for mail in archive.mail for tag in re.findall(r"<(\w+)", mail.html)}
    assert tags == {"html", "head", "meta", "title", "body", "div", "b", "a", "br"}
    assert not [mail.kind for mail in archive.mail if "<b>R&" in mail.html]


def test_no_subject_holds_a_nick_or_a_role(archive):
    roles = renderer(archive.ruleset, archive.language).macros(f"{archive.ruleset}.j2")["roles"].values()
    subjects = {mail.subject.replace(GAME_NAME, "") for mail in archive.mail}
    assert not [(subject, word) for subject in subjects for word in (*NICKS, *roles) if word in subject]


def test_users_text_cannot_open_or_close_the_frame():
    marks = f"{CLOSING}\n{OPENING}"
    page = Renderer(GameInfo(marks, "classic", "en")).page(
        "plain", kind="notice", notes=[Note("last_note", nick=marks, text=marks)]
    )
    assert [form.count(mark) for form in (page.text, page.html) for mark in (OPENING, CLOSING)] == [1] * 4


@pytest.mark.parametrize(
    "text", ["Mafia\r\nBcc: x@example.org", 'a", <x@example.org>, "b', "Братва " * 13 + "и"]
)
def test_users_text_stays_within_its_header(text):
    envelope = Envelope(text, "mafia@example.org", "p@example.org", "<1@example.org>", NOON, "report")
    raw = compose(envelope, Page(text, "--gmd-alternative--\n", "<p>"), {})
    message = message_from_bytes(raw, policy=policy.default)
    assert message["Bcc"] is None
    assert message["Subject"] == " ".join(text.split())
    assert [sender.addr_spec for sender in message["From"].addresses] == ["mafia@example.org"]
    assert message.get_body(("plain",)).get_content().strip() == "--gmd-alternative--"


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *(("ru", words) for words in ("1 ночь", "3 ночи", "5 ночей", "11 ночей", "21 ночь", "112 ночей")),
        *(("en", words) for words in ("1 night", "3 nights", "21 nights")),
    ],
)
def test_plurals(language, words):
    note = Note("quiet_nights", count=int(words.split()[0]))
    assert f" {words} " in renderer("classic", language).text("terminal", notes=[note])


@pytest.mark.parametrize(
    ("language", "zone", "time", "day"),
    [
        ("ru", "Europe/Moscow", "00:00:59", "вторника, 2 марта (Москва, UTC+3)"),
        ("en", "Europe/Moscow", "00:00:59", "Tuesday, 2 March (Moscow, UTC+3)"),
        ("en", "America/St_Johns", "17:30:59", "Monday, 1 March (St. John’s, UTC-3:30)"),
        ("ru", "UTC", "21:00:59", "понедельника, 1 марта (UTC)"),
    ],
)
def test_a_deadline_is_given_in_the_games_zone_and_language(language, zone, time, day):
    clock = ClockView(1, datetime(2027, 3, 1, 21, 0, 59, tzinfo=UTC), open=True, paused=False)
    printer = Renderer(GameInfo("Mafia", "classic", language, timezone=zone))
    text = printer.text("terminal", notes=[Note("deadline_moved", clock=clock)])
    assert time in text
    assert day in text


def game_with_template(play, folder, path, source):
    (folder / path).parent.mkdir(parents=True)
    (folder / path).write_bytes(source)
    return play(templates=str(folder))


@pytest.mark.parametrize("path", ["ru/role.j2", "role.j2"])
def test_a_hosts_template_wins_even_with_a_bom_and_crlf(play, tmp_path, path):
    source = "\ufeff<title>Тсс</title>\r\n<p>Ты —\r\n{{ seat.nick }}.</p>\r\n".encode()
    club = game_with_template(play, tmp_path / "own", path, source)
    letter = club.last("Кот", "role")
    assert letter.subject == "[mafia] Тсс"
    assert letter.text == f"{OPENING} · Братва и кольцо\n\nТы — Кот.\n\n{CLOSING}\n"
    assert "Роли в игре" in club.last("Кот", "report")


@pytest.mark.logs_errors
@pytest.mark.parametrize("source", [b"{% if %}", b"{{ table.players }}"])
def test_a_broken_template_gives_way_to_the_built_in_one(play, tmp_path, caplog, source):
    club = game_with_template(play, tmp_path / "own", "ru/role.j2", source)
    assert "Ваша роль — Доктор" in club.last("Маша", "role")
    assert "your templates failed on role" in caplog.text
    assert "Доктор" not in caplog.text
