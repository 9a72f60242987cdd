"""No line of ours is an order, a request, a message, a command or a ballot when it is quoted back."""

from html import escape
from random import Random

from gmd.base.marks import CLOSING, OPENING
from gmd.moderator.inbound.host_letters import WITH_TEXT
from gmd.moderator.outbound.outbox import LetterKind
from gmd.reading.commands import keyword, read_ballots, read_commands
from gmd.reading.letter import read_body, read_letter
from gmd.reading.turn import read_turn
from tests.letters import specimens
from tests.support.club import HOST

RUNS = 150


def heard(letter, archive, voices):
    """All that the moderator would act on."""
    found = [*read_commands(letter.text, WITH_TEXT)[0], *read_ballots(letter.text)]
    if (answer := keyword(letter.text.partition("\n")[0].strip(" .!"))) in ("yes", "no"):
        found.append(answer)
    for voice in voices:
        reading = read_turn(letter, voice, archive.names)
        found += [*(said.order for said in reading.orders), *reading.requests, *reading.messages]
    return found


def pages(archive):
    """The game's letters, and one for every phrase and card. The forum's text can have no marks."""
    printer = specimens.renderer(archive.ruleset, archive.language)
    notes = specimens.notes(archive.ruleset, printer)
    phrases = [printer.page("plain", kind="announcement", notes=[note]) for note in notes]
    cards = [printer.page("custom-library", role=role.id) for role in printer.game_info.roles.definitions]
    return [*(mail for mail in archive.mail if mail.kind != LetterKind.FORUM), *phrases, *cards]


def inner_lines(text):
    return [line for line in text.splitlines() if OPENING not in line and CLOSING not in line]


def bodies(archive):
    """Pairs of a letter's lines, without the frame, and whether they are HTML."""
    forms = {form: None for page in pages(archive) for form in ((page.text, False), (page.html, True))}
    return [(inner_lines(text)[2:-1] if html else inner_lines(text), html) for text, html in forms]


def test_the_archive_holds_a_letter_of_every_kind(archive):
    assert {mail.kind for mail in archive.mail} == set(LetterKind) - {LetterKind.CLOCK}


def test_a_whole_letter_quoted_back_leaves_only_the_new_words(archive):
    for mail in {mail.kind: mail for mail in archive.mail}.values():
        marked = "\n".join(f"> {line}" for line in mail.text.splitlines())
        for reply, html in (
            (f"Hello\n\n{mail.text}", False),
            (f"{mail.text}\n\nHello", False),
            (f"Hello\n\n{marked}", False),
            (f"<div>Hello</div>{mail.html}", True),
            (f"<div>Hello</div><blockquote>{mail.html}</blockquote>", True),
            (f"<div>Hello</div><pre>{escape(mail.text)}</pre>", True),
        ):
            letter = read_body(reply.encode(), html=html)
            assert (letter.text, letter.unread) == ("Hello", ""), mail.kind
        assert read_letter(mail.raw).text == ""


def test_no_single_line_is_heard(archive):
    lines = {(line, html) for body, html in bodies(archive) for line in body}
    letters = {(letter := read_body(line.encode(), html=html)).text: letter for line, html in lines}
    assert len(letters) > 400
    faults = {text: heard(letter, archive, archive.voices[::3]) for text, letter in letters.items()}
    assert {text: found for text, found in faults.items() if found} == {}


def test_no_run_of_lines_is_heard(archive):
    rng, letters = Random(1), [body for body in bodies(archive) if len(body[0]) > 3]
    for _ in range(RUNS):
        lines, html = rng.choice(letters)
        start, end = sorted(rng.sample(range(len(lines) + 1), 2))
        run = lines[start:end]
        if rng.random() < 0.2:
            run = ["<blockquote>", *run, "</blockquote>"] if html else [f"> {line}" for line in run]
        letter = read_body("\n".join(run).encode(), html=html)
        assert heard(letter, archive, [rng.choice(archive.voices)]) == [], letter.text


def test_the_forum_text_sent_back_without_its_frame_does_nothing(club):
    club.cli("story", "Стемнело.\nПауза")
    club.night()
    forum = club.last(HOST, "forum")
    club.say(HOST, "\n".join(inner_lines(forum.text)).replace("[/quote]", ""), reply=forum)
    assert "│ Пауза" in club.last(HOST, "answer")
    assert not club.status.paused
