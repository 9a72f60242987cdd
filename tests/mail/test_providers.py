"""The transport and the reader against the mocks of the four providers."""

from contextlib import suppress
from email import message_from_bytes

import pytest

from gmd.letters.envelope import Envelope, compose, new_message_id
from gmd.letters.renderer import Page
from gmd.mail.account import MailError
from gmd.mail.mailbox import Mailbox
from gmd.mail.sender import Refused, Sender
from gmd.reading.letter import read_letter
from tests.mail.helpers import NOW, letter, poll
from tests.support.providers import PROVIDERS, Gmail, MailRu, Outlook, Yandex

PLAYER = "kot@example.org"


@pytest.fixture
def start(clock, stack, keep):
    def start(kind, **options):
        provider = stack.enter_context(kind(clock, **options))
        sender, mailbox = keep(Sender(provider.account())), keep(Mailbox(provider.account()))

        def send(to=PLAYER, kind="role", html="", **fields):
            ours = new_message_id(provider.address)
            envelope = Envelope("gmd", provider.address, to, ours, NOW, kind, **fields)
            with suppress(Refused, MailError):
                sender.send(provider.address, to, compose(envelope, Page("День 1", "", html), {}))
            return ours

        return provider, send, lambda: [read_letter(raw) for raw in poll(mailbox, {})]

    return start


@pytest.mark.parametrize("kind", PROVIDERS)
def test_nothing_is_delivered_past_the_limit_or_to_a_dead_address(start, clock, kind):
    provider, send, _ = start(kind, daily_limit=3)
    for _ in range(5):
        send()
    assert (len(provider.sent), len(provider.attempts), len(provider.over_limit)) == (3, 5, 2)
    clock.advance(hours=25)
    provider.dead = {"gone@example.org", "gone@elsewhere.example"}
    for address in (*provider.dead, PLAYER):
        send(address)
    assert [sent.recipient for sent in provider.sent] == [PLAYER] * 4


@pytest.mark.parametrize("kind", PROVIDERS)
def test_only_the_forged_letter_fails_authentication(start, kind):
    provider, _, read = start(kind)
    provider.deliver(letter(1))
    provider.deliver(letter(2), forged=True)
    assert [one.dmarc_failed for one in read()] == [False, True]


@pytest.mark.parametrize("kind", PROVIDERS)
@pytest.mark.parametrize("answers", ["", "<1@phone.example>"])
def test_a_reply_carries_our_id_back(start, kind, answers):
    provider, send, _ = start(kind)
    ours = send(in_reply_to=answers)
    got = message_from_bytes(provider.sent[0].raw)
    parent = got["Message-ID"]
    reply = f"In-Reply-To: {parent}\nReferences: <gmd.older@x> {got['References']} {parent}\n\n"
    assert [one for one in read_letter(reply.encode()).replies_to if "gmd." in one] == [ours, "<gmd.older@x>"]


def test_a_public_letter_refers_to_nothing(start):
    provider, send, _ = start(Outlook)
    send(kind="report")
    assert message_from_bytes(provider.sent[0].raw)["References"] is None


@pytest.mark.parametrize("kind", [Gmail, Outlook])
@pytest.mark.parametrize("letter_kind", ["role", "report"])
def test_a_bounce_names_our_letter(start, kind, letter_kind):
    provider, send, read = start(kind)
    provider.dead.add(PLAYER)
    ours = send(kind=letter_kind)
    [bounce] = read()
    assert ours in bounce.returned_ids
    assert (bounce.failed, bounce.final, bounce.over_quota) == ((PLAYER,), True, False)


def test_gmails_notice_of_the_limit_names_our_letter(start):
    provider, send, read = start(Gmail)
    provider.use_up()
    ours = send()
    assert [(notice.returned_ids, notice.over_quota) for notice in read()] == [((ours,), True)]


def test_gmail_clips_a_long_page(start):
    provider, send, _ = start(Gmail)
    send(html="x" * 70_000)
    send(html="x" * 105_000)
    assert provider.clipped == provider.sent[1:]


def test_each_try_renews_yandexs_block(start, clock):
    provider, send, _ = start(Yandex)
    provider.block()
    for hours in (23, 23, 24):
        assert provider.sent == []
        clock.advance(hours=hours)
        send()
    assert len(provider.sent) == 1


def test_mailru_rests_a_minute_after_a_burst(start, clock):
    provider, send, _ = start(MailRu)
    provider.use_up(MailRu.per_minute)
    send()
    clock.advance(minutes=1)
    send()
    assert [sent.at for sent in provider.sent] == [clock()]


def test_mail_sorted_under_inbox_is_read_and_our_own_sent_mail_is_not(start, keep):
    provider, send, _ = start(MailRu)
    send(provider.address)
    for folder in ("INBOX/Social", "INBOX/Sent", "INBOX/Корзина", "INBOX/Spam", "Archive"):
        provider.deliver(letter(1), folder=folder)
    batches = keep(Mailbox(provider.account())).fetch({})
    assert {batch.folder: batch.spam for batch in batches} == {
        "INBOX/Spam": True,
        "INBOX/Social": False,
        "INBOX/ToMyself": False,
    }
