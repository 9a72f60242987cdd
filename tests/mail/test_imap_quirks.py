"""Fetching from servers that fail, or bend the standard."""

from base64 import b64decode
from datetime import UTC, datetime

import pytest

from gmd.mail import imap
from gmd.mail.account import Account, Trouble
from gmd.mail.mailbox import HEAD_BYTES, Cursor, Mailbox
from tests.mail.helpers import fails, poll
from tests.mail.scripted import scripted

LISTING = b'* %d FETCH (UID %d INTERNALDATE " 1-Mar-2027 15:00:00 +0300" RFC822.SIZE 2)\r\n'
BODY = b"* %d FETCH (UID %d BODY[] {2}\r\n%b)\r\n"


class Provider:
    """An IMAP server with letters 7 and 8. Replies are found by a word of the command, and "$" is its tag."""

    def __init__(self):
        self.heard = []
        self.replies = {
            b"CAPABILITY": b"* CAPABILITY IMAP4rev1\r\n$ OK done",
            b"LOGIN": b"$ OK done",
            b"NOOP": b"$ OK done",
            b"LIST": b'* LIST () "/" INBOX\r\n$ OK done',
            b"EXAMINE": b"* 2 EXISTS\r\n* OK [UIDVALIDITY 5] .\r\n* OK [UIDNEXT 9] .\r\n$ OK done",
            b"SEARCH": b"* SEARCH 8 7\r\n$ OK done",
            b"INTERNALDATE": LISTING % (1, 7) + LISTING % (2, 8) + b"$ OK done",
            b"BODY.PEEK": BODY % (1, 7, b"hi") + BODY % (2, 8, b"ho") + b"$ OK done",
            b"LOGOUT": b"* BYE\r\n$ OK done",
        }

    def answer(self, line):
        self.heard.append(line)
        if b" " in line:  # a command, not an answer to a challenge
            self.tag = line.split()[0]
        reply = next(reply for word, reply in self.replies.items() if word in line.removeprefix(self.tag))
        return reply and reply.replace(b"$", self.tag)


@pytest.fixture
def provider():
    return Provider()


@pytest.fixture
def connect(provider, stack, keep):
    server = stack.enter_context(scripted(b"* OK ready", provider.answer))
    return lambda secret="hunter2", **options: keep(
        Mailbox(Account("mafia", lambda: secret, server, server, **options))
    )


def test_the_servers_zone_is_turned_into_utc(connect):
    [batch] = connect().fetch({})
    assert batch.letters[0].arrived == datetime(2027, 3, 1, 12, tzinfo=UTC)
    assert batch.cursor == Cursor(5, 8)


def with_start(uid, size, start):
    listing = b'* 1 FETCH (UID %d INTERNALDATE " 1-Mar-2027 15:00:00 +0300" RFC822.SIZE %d' % (uid, size)
    return listing + b" BODY[]<0> {%d}\r\n%b)\r\n" % (len(start), start)


def test_letters_that_come_whole_with_their_listing_are_not_asked_for_again(provider, connect):
    provider.replies[b"INTERNALDATE"] = with_start(7, 3, b"one") + with_start(8, 3, b"two") + b"$ OK done"
    assert poll(connect(), {}) == [b"one", b"two"]
    assert sum(b"FETCH" in line for line in provider.heard) == 1


@pytest.mark.parametrize(
    ("size", "sent"),
    [(5, 4), (3, 4), (HEAD_BYTES, HEAD_BYTES)],
    ids=["cut short", "size estimated", "as long as was asked for"],
)
def test_a_start_that_may_not_be_the_whole_letter_is_not_taken_for_it(provider, connect, size, sent):
    provider.replies[b"INTERNALDATE"] = (
        with_start(7, size, b"x" * sent) + with_start(8, 3, b"two") + b"$ OK done"
    )
    assert poll(connect(), {})[0] == b"hi"


def test_a_server_that_sends_no_part_of_a_letter_is_asked_for_the_whole(provider, connect):
    provider.replies = {b"<0.": b"$ BAD no ranges here", **provider.replies}
    assert poll(connect(), {}) == [b"hi", b"ho"]


def test_the_search_is_by_uid_alone(provider, connect):
    assert poll(connect(), {"INBOX": Cursor(5, 7)}) == [b"ho"]
    assert [line.split(maxsplit=1)[1] for line in provider.heard if b"SEARCH" in line] == [
        b"UID SEARCH UID 8:*"
    ]


@pytest.mark.parametrize("command", [b"LIST", b"EXAMINE", b"SEARCH", b"INTERNALDATE", b"BODY.PEEK"])
def test_no_does_not_mean_no_mail(provider, connect, command):
    provider.replies[command] = b"$ NO [UNAVAILABLE] backend error"
    with fails(Trouble.SERVER, "UNAVAILABLE"):
        poll(connect(), {})


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        (b"INTERNALDATE", LISTING % (2, 8)),
        (b"BODY.PEEK", BODY % (2, 8, b"ho")),
        (b"BODY.PEEK", b"* 1 FETCH (UID 7 BODY[] NIL)\r\n" + BODY % (2, 8, b"ho")),
    ],
)
def test_the_cursor_never_passes_a_letter_that_was_withheld(provider, connect, command, reply):
    provider.replies[command] = reply + b"$ OK done"
    with fails(Trouble.SERVER, "letter 7 of INBOX"):
        next(connect().fetch({}))


def test_a_folder_renumbered_during_a_poll_is_an_error(provider, connect):
    mailbox = connect()
    poll(mailbox, {})
    provider.replies[b"BODY.PEEK"] = b"$ OK done"
    provider.replies[b"EXAMINE"] = provider.replies[b"EXAMINE"].replace(b"VALIDITY 5", b"VALIDITY 6")
    with fails(Trouble.SERVER, "renumbered"):
        poll(mailbox, {})


def test_items_come_in_any_order_and_form_among_other_news(provider, connect):
    provider.replies[b"BODY.PEEK"] = (
        b"* 1 FETCH (BODY[] {2}\r\nhi UID 7)\r\n"
        b"* 1 FETCH (UID 7 FLAGS (\\Seen))\r\n"
        b'* 2 FETCH (BODY[] "\\" UID 7" UID 8)\r\n$ OK done'
    )
    assert poll(connect(), {}) == [b"hi", b'" UID 7']


@pytest.mark.parametrize(
    ("command", "reply"),
    [(b"EXAMINE", b"* 2 EXISTS\r\n"), (b"INTERNALDATE", LISTING.replace(b"Mar", b"Xyz") % (1, 7))],
)
def test_a_malformed_reply_is_a_mail_error(provider, connect, command, reply):
    provider.replies[command] = reply + b"$ OK done"
    with fails(Trouble.SERVER, "not understood"):
        poll(connect(), {})


def test_a_server_without_uidnext_is_searched_every_time(provider, connect):
    provider.replies[b"EXAMINE"] = b"* 2 EXISTS\r\n* OK [UIDVALIDITY 5] .\r\n$ OK done"
    provider.replies[b"SEARCH"] = b"* SEARCH 7\r\n$ OK done"
    mailbox, cursors = connect(), {}
    assert poll(mailbox, cursors) == [b"hi"]
    provider.replies[b"SEARCH"] = b"* SEARCH 8\r\n$ OK done"
    assert poll(mailbox, cursors) == [b"ho"]


def test_mail_that_the_server_never_announces_is_found_on_reopening(provider, connect, monkeypatch):
    with_two = provider.replies[b"EXAMINE"]
    provider.replies[b"EXAMINE"] = with_two.replace(b"2 EXISTS", b"1 EXISTS").replace(b"NEXT 9", b"NEXT 8")
    mailbox, cursors = connect(), {"INBOX": Cursor(5, 7)}
    assert poll(mailbox, cursors) == []
    provider.replies[b"EXAMINE"] = with_two
    monkeypatch.setattr(imap, "REOPEN_SECONDS", 0)
    assert poll(mailbox, cursors) == [b"ho"]


def test_a_silent_server_times_out(provider, connect):
    provider.replies[b"SEARCH"] = b""
    with fails(Trouble.CONNECT, "timed out"):
        poll(connect(timeout=0.05), {})


@pytest.mark.parametrize(
    ("reply", "trouble"),
    [
        (b"$ NO [AUTHENTICATIONFAILED] no", Trouble.LOGIN),
        (b'$ BAD what is "hunter2"?', Trouble.LOGIN),
        (b"$ NO [UNAVAILABLE] try later", Trouble.SERVER),
        (None, Trouble.CONNECT),
    ],
)
def test_a_failed_login_is_named_without_the_password(provider, connect, reply, trouble):
    provider.replies[b"LOGIN"] = reply
    with fails(trouble) as caught:
        poll(connect(), {})
    assert "hunter2" not in str(caught.value)
    assert caught.value.__cause__ is None


def test_without_auth_plain_a_non_ascii_password_goes_as_a_literal(provider, connect):
    provider.replies |= {b"LOGIN": b"+ go on", "пароль".encode(): b"$ OK done"}
    assert poll(connect("пароль"), {}) == [b"hi", b"ho"]
    assert provider.heard[1].endswith(b'LOGIN "mafia" {12}')


def test_no_password_is_sent_where_logins_are_disabled(provider, connect):
    provider.replies[b"CAPABILITY"] = b"* CAPABILITY IMAP4rev1 LOGINDISABLED\r\n$ OK done"
    with fails(Trouble.LOGIN):
        poll(connect(), {})
    assert b"hunter2" not in b"".join(provider.heard)


def test_a_refused_token_is_sent_once(provider, connect):
    # As Gmail does, the server explains the failure in a second challenge.
    provider.replies |= {b"AUTHENTICATE": b"+ ", b"dXNlcj": b"+ e30=", b"": b"$ NO invalid credentials"}
    with fails(Trouble.LOGIN, "invalid credentials"):
        poll(connect("token", oauth=True), {})
    assert [b64decode(line) for line in provider.heard[2:]] == [b"user=mafia\1auth=Bearer token\1\1", b""]


def test_a_letter_on_which_the_server_hangs_up_is_withheld(provider, connect):
    provider.replies = {
        b"FETCH 7 (UID BODY": BODY % (1, 7, b"hi") + b"$ OK done",
        b"ENVELOPE": b"$ NO cannot",
        **provider.replies,
        b"BODY.PEEK": b"* BYE FETCH failed: Internal error occurred",
    }
    [batch] = connect().fetch({}, give_up={("INBOX", 5, 8)})
    assert [(one.raw, one.withheld) for one in batch.letters] == [(b"hi", False), (b"", True)]
