import imaplib
import logging
import smtplib
import socket
import threading
from contextlib import closing
from datetime import timedelta

import pytest

from gmd.base.clock import ManualClock
from gmd.demo.servers import Delivery, Servers
from gmd.mail.mailbox import Mailbox
from gmd.mail.sender import Sender
from tests.mail.helpers import NOW, letter, poll


@pytest.fixture
def clock():
    return ManualClock(NOW)


@pytest.fixture
def servers(clock):
    with Servers(clock) as running:
        yield running


def inbox(servers):
    with closing(Mailbox(servers.account())) as mailbox:
        [batch] = mailbox.fetch({})
    return batch


def smtp_client(servers):
    return smtplib.SMTP(servers.host, servers.smtp_port, "localhost", timeout=30)


def test_a_player_mails_the_game_without_logging_in(servers, clock):
    clock.advance(hours=3)
    with smtp_client(servers) as smtp:
        smtp.sendmail("lutik@example.org", [servers.address, "boris@example.org"], letter(1))
    assert servers.sent == [
        Delivery("lutik@example.org", recipient, letter(1), clock())
        for recipient in (servers.address, "boris@example.org")
    ]
    assert [(fetched.raw, fetched.arrived) for fetched in inbox(servers).letters] == [(letter(1), clock())]


def test_renumbering_changes_the_numbers_and_nothing_else(servers):
    servers.deliver(letter(1), at=NOW - timedelta(days=1), seen=True)
    servers.deliver(letter(2))
    for _ in range(2):
        before = inbox(servers)
        servers.renumber()
        after = inbox(servers)
        assert after.cursor.validity != before.cursor.validity
        for old, new in zip(before.letters, after.letters, strict=True):
            assert (new.raw, new.arrived) == (old.raw, old.arrived)
            assert new.uid != old.uid


def test_an_imap_outage_fails_old_and_new_connections(servers):
    old = imaplib.IMAP4(servers.host, servers.imap_port, timeout=30)
    servers.imap_down = True
    with pytest.raises((imaplib.IMAP4.abort, OSError)):
        old.noop()
    old.shutdown()
    with pytest.raises((imaplib.IMAP4.abort, OSError)):
        imaplib.IMAP4(servers.host, servers.imap_port, timeout=30)
    assert (servers.imap_down, servers.smtp_down) == (True, False)


def test_an_smtp_outage_fails_old_and_new_connections(servers):
    old = smtp_client(servers)
    servers.smtp_down = True
    with pytest.raises(smtplib.SMTPServerDisconnected):
        old.noop()
    with pytest.raises(OSError):
        smtp_client(servers)
    assert (servers.imap_down, servers.smtp_down) == (False, True)


def test_a_whole_run_asks_no_dns_logs_nothing_and_leaves_no_thread(clock, monkeypatch, caplog, capfd):
    for lookup in ("getfqdn", "gethostbyname", "gethostbyaddr"):
        monkeypatch.delattr(socket, lookup)
    caplog.set_level(logging.WARNING, "asyncio")  # it talks in Python's development mode
    caplog.set_level(logging.INFO)
    threads = set(threading.enumerate())
    with Servers(clock) as servers:
        sender, mailbox = Sender(servers.account()), Mailbox(servers.account())
        sender.send(servers.address, servers.address, letter(1))
        assert poll(mailbox, {}) == [letter(1)]
    assert set(threading.enumerate()) == threads
    assert (caplog.text, *capfd.readouterr()) == ("", "", "")
    sender.close()
    mailbox.close()
