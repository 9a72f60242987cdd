import pytest

from gmd.reading.letter import Letter, SenderKind, read_letter


def letter(fields: str, body: str = "Линч: Лютик") -> Letter:
    sender = "" if "From:" in fields else "From: p@example.com\n"
    return read_letter(f"{sender}{fields}\n\n{body}".encode())


@pytest.mark.parametrize(
    "fields",
    [
        "Auto-Submitted: auto-replied",
        "Auto-Submitted: auto-generated (vacation)",
        "Return-Path: <>\nPrecedence: Bulk",
        "Precedence: auto_reply",
        "From: no-reply@example.com\nPrecedence: bulk",
        "X-Autoreply: yes",
        "Content-Type: multipart/report; report-type=disposition-notification",
        "Subject: Автоответ: [mafia] День 2",
        "Subject: Автоматический ответ: [mafia] День 2",
        "Subject: [Автоответ] Re: [mafia] День 2",
        "Subject: Re: [mafia] День 2 (автоответ)",
        "Subject: Нет на месте: [mafia] День 2",
        "Subject: Прочитано: [mafia] День 2",
        "Subject: Out of Office",
        "Subject: Out of Office Re: [mafia] Day 2",
        "Subject: Automatische Antwort: [mafia]",
    ],
)
def test_autoreplies_have_no_text(fields):
    result = letter(fields)
    assert (result.kind, result.text) == (SenderKind.AUTOREPLY, "")


@pytest.mark.parametrize(
    "fields",
    [
        "From: MAILER-DAEMON",
        "From: Mail Delivery System <Mailer-Daemon@example.com>",
        "From: postmaster@example.com\nSubject: Undeliverable: [mafia]",
        "X-Failed-Recipients: p@example.com",
        "Content-Type: multipart/report; report-type=delivery-status",
        "Return-Path: <>\nSubject: Не удается доставить: [mafia]",
    ],
)
def test_bounces_have_no_text(fields):
    result = letter(fields)
    assert (result.kind, result.text) == (SenderKind.BOUNCE, "")


@pytest.mark.parametrize(
    "fields",
    [
        "Auto-Submitted: No (typed)",
        "X-Auto-Response-Suppress: All",
        "X-Autoreply: no",
        "Precedence: list",
        "Return-Path: <>",
        "Precedence: Bulk\nX-Precedence: bulk",
        "Auto-Submitted: auto-forwarded",
        "Subject: Автоответчик - [mafia]",
        "Subject: Re: Автоответ: [mafia]",
        "Subject: Out of office tomorrow, so here is my vote",
        "Subject: Не доставлено моё письмо?",
        "From: Mailer-Daemon <p@example.com>",
        "From: postmaster@example.com\nSubject: [mafia] - Лютик",
    ],
)
def test_people_are_not_taken_for_machines(fields):
    assert letter(fields).text == "Линч: Лютик"


def test_a_standard_report():
    result = letter(
        "Message-ID: <own@example.com>\nContent-Type: multipart/report; boundary=b",
        "--b\n\nSorry.\n--b\nContent-Type: message/delivery-status\n\n"
        "Final-Recipient: rfc822; P@example.com\nAction: delayed\nStatus: 4.4.1\n"
        "--b\nContent-Type: text/rfc822-headers\n\nMessage-Id:\n <ours@example.org>\n--b--",
    )
    assert result.returned_ids == ("<ours@example.org>",)
    assert (result.failed, result.status) == (("p@example.com",), "4.4.1")


@pytest.mark.parametrize(
    ("reason", "status"),
    [("host 10.5.1.2 said: 550 5.2.2 full", "5.2.2"), ("550 no such user", "5.0.0"), ("gone", "")],
)
def test_a_bounce_in_prose(reason, status):
    body = f"<p@example.com>:\n{reason}\n\nMessage-ID: <ours@example.org>\n\nq@example.com\n4.1.1"
    result = letter("From: mailer-daemon@example.com", body)
    assert result.returned_ids == ("<ours@example.org>",)
    assert (result.failed, result.status) == (("p@example.com",), status)
