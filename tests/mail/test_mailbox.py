"""Fetching, against pymap and Dovecot."""

import imaplib
import logging
from datetime import UTC, datetime, timedelta

import pytest

from gmd.mail.account import Trouble
from gmd.mail.mailbox import BATCH_BYTES, HEAD_BYTES, MAX_BYTES, Cursor, Fetched, Mailbox
from tests.mail.helpers import NOW, fails, letter, person, poll
from tests.support.dovecot import Dovecot, needs_dovecot


@pytest.fixture
def mailbox(provider, keep):
    return keep(Mailbox(provider.account()))


@pytest.fixture
def commands(monkeypatch):
    """The names of the IMAP commands given so far."""
    names, send = [], imaplib.IMAP4.send

    def spy(self, data):
        names.extend(word.decode() for word in data.split()[1:2])
        send(self, data)

    monkeypatch.setattr(imaplib.IMAP4, "send", spy)
    return names


def test_a_letter_comes_byte_for_byte_with_its_arrival_time(provider, mailbox):
    raw = b"Date: Mon, 1 Jan 2001 00:00:00 +0000\r\n" + letter(1) + "Ход\r\n".encode("koi8-r")
    provider.deliver(raw)
    [batch] = mailbox.fetch({})
    assert batch.letters == (Fetched(batch.cursor.uid, NOW, raw, len(raw), whole=True),)
    assert (batch.folder, batch.spam) == ("INBOX", False)


def test_arrival_times_are_right_across_a_clock_change(provider, mailbox):
    # Both are 02:30 in Berlin.
    moments = [datetime(2026, 10, 25, hour, 30, tzinfo=UTC) for hour in (0, 1)]
    for moment in moments:
        provider.deliver(letter(1), at=moment)
    [batch] = mailbox.fetch({})
    assert [fetched.arrived for fetched in batch.letters] == moments
    assert {fetched.arrived.utcoffset() for fetched in batch.letters} == {timedelta(0)}


def test_the_very_next_poll_finds_each_new_letter_once(provider, mailbox):
    cursors = {}
    for number in range(30):
        assert poll(mailbox, cursors) == []
        provider.deliver(letter(number), folder="Spam" if number % 3 == 2 else "INBOX")
        assert poll(mailbox, cursors) == [letter(number)]


def test_a_letter_that_arrives_during_a_poll_is_not_lost(provider, mailbox):
    provider.deliver(letter(1))
    batches = mailbox.fetch({})
    cursors = {"INBOX": next(batches).cursor}
    provider.deliver(letter(2))
    assert list(batches) == []
    assert poll(mailbox, cursors) == [letter(2)]


def test_a_letter_is_offered_until_its_cursor_is_stored(provider, mailbox):
    provider.deliver(letter(1))
    provider.deliver(letter(2), folder="Spam")
    assert poll(mailbox, {}) == poll(mailbox, {}) == [letter(1), letter(2)]


def test_a_poll_that_was_given_up_does_not_spoil_the_next(provider, mailbox):
    provider.deliver(letter(1), folder="Spam")
    cursors = {"Spam": next(mailbox.fetch({})).cursor}
    provider.deliver(letter(2))
    provider.deliver(letter(3), folder="Spam")
    assert poll(mailbox, cursors) == [letter(2), letter(3)]


def test_the_newest_letter_is_not_fetched_again_when_a_later_one_was_deleted(provider, mailbox):
    cursors = {}
    provider.deliver(letter(1))
    poll(mailbox, cursors)
    provider.deliver(letter(2))
    with person(provider) as client:
        client.delete_messages(client.search()[-1:])
        client.expunge()
    assert poll(mailbox, cursors) == []


def test_an_arrival_is_noticed_though_a_deletion_keeps_the_count(provider, mailbox):
    cursors = {}
    provider.deliver(letter(1))
    poll(mailbox, cursors)
    with person(provider) as client:
        client.delete_messages(client.search())
        client.expunge()
    provider.deliver(letter(2))
    assert poll(mailbox, cursors) == [letter(2)]


def test_seen_flags_are_ignored_and_untouched(provider, mailbox):
    provider.deliver(letter(1), seen=True)
    provider.deliver(letter(2))
    assert poll(mailbox, {}) == [letter(1), letter(2)]
    with person(provider) as client:
        assert client.search("UNSEEN") == client.search()[1:]


def test_an_idle_poll_opens_searches_and_fetches_nothing(provider, mailbox, commands):
    cursors = {}
    provider.deliver(letter(1))
    provider.deliver(letter(2), folder="Spam")
    poll(mailbox, cursors)
    commands.clear()
    assert list(mailbox.fetch(cursors)) == []
    assert commands == ["NOOP", "LIST", "STATUS", "NOOP"]


def test_batches_are_bounded_in_count(provider, mailbox):
    letters = [letter(number) for number in range(501)]
    for raw in letters:
        provider.deliver(raw)
    first, second = mailbox.fetch({})
    assert [fetched.raw for fetched in first.letters] == letters[:500]
    assert poll(mailbox, {"INBOX": first.cursor}) == [second.letters[0].raw] == letters[500:]


def test_letters_around_their_share_of_a_batch_come_whole(provider, mailbox):
    share = BATCH_BYTES // 40
    letters = [letter(number, size=share - 1000) for number in range(40)]
    letters = [raw.ljust(share + number - 22, b"x") + b"\r\n" for number, raw in enumerate(letters)]
    assert {share - 1, share, share + 1} <= set(map(len, letters))
    for raw in letters:
        provider.deliver(raw)
    assert poll(mailbox, {}) == letters


def test_batches_are_bounded_in_bytes(provider, mailbox):
    for number in range(3):
        provider.deliver(letter(number, size=BATCH_BYTES * 2 // 5))
    assert [len(batch.letters) for batch in mailbox.fetch({})] == [2, 1]


def test_only_the_head_of_an_oversized_letter_is_downloaded(provider, mailbox):
    huge = letter(2, size=MAX_BYTES + 1000)
    for raw in (letter(1), huge, letter(3)):
        provider.deliver(raw)
    [batch] = mailbox.fetch({})
    assert [(fetched.raw, fetched.whole) for fetched in batch.letters] == [
        (letter(1), True),
        (huge[:HEAD_BYTES], False),
        (letter(3), True),
    ]
    assert batch.letters[1].size == len(huge)


@pytest.mark.parametrize(
    "raw",
    [
        b"",
        b"no headers\r\n\r\nat all\r\n",
        b"From: a@\r\nMessage-ID: <[abc=@microsoft.com]>\r\n\r\nhello\r\n",
        b"Subject: x\r\n\r\n* 9 FETCH (UID 999 BODY[] {3}\r\n",
    ],
)
def test_an_odd_letter_comes_like_any_other(provider, mailbox, raw):
    provider.deliver(raw)
    provider.deliver(letter(2))
    assert poll(mailbox, {}) == [raw, letter(2)]


def test_a_letter_deleted_during_a_poll_is_passed_over(provider, mailbox):
    for number in range(502):
        provider.deliver(letter(number))
    batches = mailbox.fetch({})
    next(batches)
    with person(provider) as client:
        client.delete_messages(client.search()[500:501])
        client.expunge()
    assert next(batches).letters[-1].raw == letter(501)


@pytest.mark.parametrize("name", ["Spam", "Junk Email", "Спам"])
def test_a_spam_folder_created_after_connecting_is_swept(provider, mailbox, name):
    assert mailbox.folders() == ["INBOX"]
    provider.deliver(letter(1), folder=name)
    provider.deliver(letter(2), folder="Sent")
    [batch] = mailbox.fetch({})
    assert (batch.folder, batch.spam, batch.letters[0].raw) == (name, True, letter(1))


def test_the_host_can_name_a_spam_folder(provider, keep):
    mailbox = keep(Mailbox(provider.account(), spam_folder="Карантин"))
    assert poll(mailbox, {}) == []
    provider.deliver(letter(1), folder="Карантин")
    assert poll(mailbox, {}) == [letter(1)]


@needs_dovecot
def test_a_spam_folder_is_known_by_its_flag(tmp_path, clock, keep):
    flagged = "namespace inbox {\n inbox = yes\n mailbox Pourriel {\n special_use = \\Junk\n }\n}"
    with Dovecot(tmp_path, clock, extra_config=flagged) as dovecot:
        dovecot.deliver(letter(1), folder="Pourriel")
        assert poll(keep(Mailbox(dovecot.account())), {}) == [letter(1)]


def test_a_letter_moved_out_of_spam_during_a_poll_is_in_that_poll(provider, mailbox):
    provider.deliver(letter(1))
    provider.deliver(letter(2), folder="Spam")
    batches = mailbox.fetch({})
    next(batches)
    with person(provider, "Spam") as client:
        client.move(client.search(), "INBOX")
    assert [(batch.folder, batch.letters[0].raw) for batch in batches] == [("INBOX", letter(2))]


def test_a_cursor_of_another_uidvalidity_counts_for_nothing(provider, mailbox):
    provider.deliver(letter(1))
    [batch] = mailbox.fetch({})
    stale = Cursor(batch.cursor.validity + 1, batch.cursor.uid)
    assert list(mailbox.fetch({"INBOX": stale})) == [batch]


def test_a_renumbered_inbox_is_read_from_the_start(servers, keep):
    mailbox, cursors = keep(Mailbox(servers.account())), {}
    servers.deliver(letter(1))
    poll(mailbox, cursors)
    servers.renumber()
    servers.deliver(letter(2))
    assert poll(mailbox, cursors) == [letter(1), letter(2)]
    assert poll(mailbox, cursors) == []


def test_a_connection_that_died_between_polls_is_reopened_at_once(servers, keep):
    mailbox = keep(Mailbox(servers.account()))
    poll(mailbox, {})
    servers.imap_down = True
    servers.imap_down = False
    servers.deliver(letter(1))
    assert poll(mailbox, {}) == [letter(1)]


def test_an_outage_is_an_error_and_loses_nothing(servers, keep):
    mailbox, cursors = keep(Mailbox(servers.account())), {}
    servers.deliver(letter(1))
    servers.deliver(letter(2), folder="Spam")
    batches = mailbox.fetch(cursors)
    cursors["INBOX"] = next(batches).cursor
    servers.imap_down = True
    with fails(Trouble.CONNECT, f"IMAP server 127.0.0.1:{servers.imap_port}"):
        next(batches)
    with fails(Trouble.CONNECT):
        poll(mailbox, cursors)
    servers.imap_down = False
    assert poll(mailbox, cursors) == [letter(2)]


def test_neither_the_password_nor_a_letter_is_logged(provider, mailbox, caplog):
    caplog.set_level(logging.DEBUG)
    provider.deliver(letter(1))
    assert poll(mailbox, {}) == [letter(1)]
    assert provider.password not in caplog.text
    assert "lutik" not in caplog.text
