"""Loopback servers that misbehave as Yandex, Mail.ru, Gmail and Outlook are reported to.

Each can stand in for `Servers`. Its clock may differ from the daemon's.
"""

import re
from dataclasses import replace
from datetime import timedelta
from email import message_from_bytes
from zlib import crc32

from gmd.demo.servers import Servers
from gmd.demo.smtp_server import Delivery, PostOffice
from tests.support.withholding import WithholdingImap

DAY = timedelta(days=1)
ACCEPTED = "250 OK"


class _Office(PostOffice):
    """Leaves each verdict to the provider."""

    def __init__(self, provider, clock):
        super().__init__(clock, provider.address, provider.password, None)
        self._provider = provider

    async def handle_RCPT(self, server, session, envelope, address, options):
        self._provider.attempts.append(self._clock())
        refusal = self._provider.at_rcpt(address)
        return refusal or await super().handle_RCPT(server, session, envelope, address, options)

    async def handle_DATA(self, server, session, envelope):
        [recipient] = envelope.rcpt_tos
        letter = Delivery(envelope.mail_from, recipient, envelope.original_content, self._clock())
        return await self._provider.at_data(letter)


class Provider(Servers):
    """`sent` holds only what reached its recipient, as it reached him."""

    daily_limit: int
    own_folder = "INBOX"  # where a letter to oneself lands
    genuine: str  # Authentication-Results
    forged: str

    def __init__(self, clock, daily_limit=None, **account):
        super().__init__(clock, **account)
        self.daily_limit = daily_limit or self.daily_limit
        self.dead = set()  # addresses that do not exist
        self.attempts = []  # the time of every try to send
        self.over_limit = []  # the time of every try that met a limit or a block
        self._counted = []
        self._store = WithholdingImap(self.address, self.password)
        self._office = _Office(self, clock)

    def deliver(self, raw, *, at=None, folder="INBOX", seen=False, forged=False, withheld=None):
        """`withheld` is one of the ways in `Withheld`."""
        stamp = f"Authentication-Results: {self.forged if forged else self.genuine}\r\n".encode()
        folder = self._sorted_into(raw) if folder == "INBOX" else folder
        self._loopback.run(self._store.append(stamp + raw, at or self._clock(), folder, seen, withheld))

    def release(self):
        """Send the withheld letters after all."""
        self._store.withheld.clear()

    def refuse_fetches(self, refuse=True):
        self._store.refuses_all = refuse

    def use_up(self, letters=None):
        """Spend some of the daily limit, or all, as its owner does by writing from the mailbox."""
        self._counted += [self._clock()] * (self.daily_limit if letters is None else letters)

    def at_rcpt(self, address):
        return None

    async def at_data(self, letter):
        raise NotImplementedError

    def _sorted_into(self, raw):
        return "INBOX"

    def _count_in(self, span):
        since = self._clock() - span
        return sum(at > since for at in self._counted)

    def _is_spent(self):
        return self._count_in(DAY) >= self.daily_limit

    def _limited(self, reply):
        self.over_limit.append(self._clock())
        return reply

    async def _send(self, letter):
        self._counted.append(letter.at)
        if letter.recipient in self.dead:
            await self._store.append(self._bounce(letter), letter.at)
            return ACCEPTED
        if letter.recipient == self.address:
            await self._store.append(letter.raw, letter.at, self.own_folder)
        self.sent.append(letter)
        return ACCEPTED

    def _notice(self, letter, sender, subject, rest):
        """A letter from the provider in reply to ours. `rest` begins among the header fields."""
        original = message_from_bytes(letter.raw)
        thread = f"{original['References'] or ''} {original['Message-ID']}".strip()
        return (
            f"Return-Path: <>\nFrom: {sender}\nTo: {self.address}\nSubject: {subject}\n"
            f"Message-ID: <notice.{len(self.attempts)}@provider.example>\n"
            f"In-Reply-To: {original['Message-ID']}\nReferences: {thread}\n{rest}"
        ).encode()


def _report(letter, container, words, status):
    header = letter.raw.partition(b"\r\n\r\n")[0].decode()
    return (
        f"Content-Type: {container}; boundary=notice\n\n--notice\n\n{words}\n"
        "--notice\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; provider.example\n\n"
        f"Final-Recipient: rfc822; {letter.recipient}\nAction: failed\nStatus: {status}\n"
        f"--notice\nContent-Type: text/rfc822-headers\n\n{header}\n--notice--\n"
    )


class Yandex(Provider):
    """Past the limit it refuses all for 24 hours, which each try begins anew."""

    daily_limit = 300
    genuine = "mx.yandex.example; spf=pass (the domain permits this IP) smtp.mail=a@phone.example; dkim=pass"
    forged = "mx.yandex.example; spf=fail (the domain forbids this IP) smtp.mail=a@phone.example; dkim=fail"
    blocked_until = None

    def block(self):
        self.blocked_until = self._clock() + DAY

    def at_rcpt(self, address):
        return "550 5.7.1 No such user!" if address in self.dead else None

    async def at_data(self, letter):
        if self._is_spent() or (self.blocked_until and letter.at < self.blocked_until):
            self.block()
            return self._limited("554 5.7.1 [2] Message rejected under suspicion of SPAM")
        return await self._send(letter)


class MailRu(Provider):
    """A burst earns a minute of 451. Mail is sorted into folders under INBOX."""

    daily_limit = 300
    per_minute = 20
    own_folder = "INBOX/ToMyself"
    genuine = "mxs.mail.example; spf=pass smtp.mailfrom=a@phone.example;\r\n\tdkim=pass; dmarc=pass"
    forged = "mxs.mail.example; spf=softfail smtp.mailfrom=a@phone.example;\r\n\tdmarc=fail"

    def at_rcpt(self, address):
        is_local = address.partition("@")[2] == self.address.partition("@")[2]
        return (
            "550 non-local recipient verification failed" if address in self.dead and not is_local else None
        )

    async def at_data(self, letter):
        if self._is_spent() or self._count_in(timedelta(minutes=1)) >= self.per_minute:
            return self._limited("451 Ratelimit exceeded for mailbox. Try again later")
        if letter.recipient in self.dead:
            return "550 Message was not accepted -- invalid mailbox"
        return await self._send(letter)

    def _sorted_into(self, raw):
        sender = str(message_from_bytes(raw)["From"])
        return ("INBOX", "INBOX/Social", "INBOX/Newsletters")[crc32(sender.encode()) % 3]


class Gmail(Provider):
    """It accepts everything, and tells of a failure in a notice."""

    daily_limit = 500
    clips_at = 102 * 1024
    genuine = (
        "mx.google.example;\r\n dkim=pass header.i=@phone.example;\r\n"
        " arc=pass (i=1 spf=fail dmarc=fail fromdomain=phone.example);\r\n dmarc=pass (p=NONE)"
    )
    forged = "mx.google.example;\r\n spf=softfail;\r\n dmarc=fail (p=NONE sp=NONE dis=NONE)"
    daemon = "Mail Delivery Subsystem <mailer-daemon@googlemail.example>"

    @property
    def clipped(self):
        """The letters that a reader would see cut short."""
        return [
            letter
            for letter in self.sent
            for part in message_from_bytes(letter.raw).walk()
            if part.get_content_type() == "text/html" and len(part.get_payload()) > self.clips_at
        ]

    async def at_data(self, letter):
        if not self._is_spent():
            return await self._send(letter)
        subject = f"Re: {message_from_bytes(letter.raw)['Subject']}"
        words = "\nYou have reached a limit for sending mail. Your message was not sent.\n"
        await self._store.append(self._notice(letter, self.daemon, subject, words), letter.at)
        return self._limited(ACCEPTED)

    def _bounce(self, letter):
        report = _report(
            letter, "multipart/report; report-type=delivery-status", "Address not found", "5.1.1"
        )
        return self._notice(letter, self.daemon, "Delivery Status Notification (Failure)", report)


class Outlook(Provider):
    """It gives every letter a Message-ID of its own."""

    daily_limit = 300
    genuine = (
        "spf=pass (sender IP is 192.0.2.1)\r\n smtp.mailfrom=phone.example; dkim=none;dmarc=pass action=none"
    )
    forged = (
        "spf=fail (sender IP is 192.0.2.6)\r\n smtp.mailfrom=phone.example; dkim=none;dmarc=fail action=none"
    )

    async def at_data(self, letter):
        if self._is_spent():
            return self._limited("554 5.2.2 STOREDRV.Submission.Exception:SubmissionQuotaExceededException")
        fields = b"Message-ID: <AM0PR%d@outlook.example>\r\nX-Microsoft-Original-Message-ID:"
        raw = re.sub(rb"(?im)^Message-ID:", fields % len(self.attempts), letter.raw, count=1)
        return await self._send(replace(letter, raw=raw))

    def _bounce(self, letter):
        report = _report(letter, "multipart/mixed", "Delivery has failed to these recipients.", "4.4.7")
        return self._notice(letter, "postmaster@outlook.example", "Undeliverable", report)


PROVIDERS = (Yandex, MailRu, Gmail, Outlook)
