"""The mail as the demo's people meet it: letters in their inboxes, and a phone to answer from."""

import smtplib
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, tzinfo
from email import message_from_bytes
from email.header import Header, decode_header, make_header
from email.mime.text import MIMEText
from email.utils import format_datetime, formataddr, make_msgid

from gmd.base.clock import Clock
from gmd.demo.servers import Delivery, Servers


@dataclass(frozen=True, slots=True)
class Letter:
    sender: str
    recipient: str
    at: datetime
    kind: str  # empty unless the game wrote it
    subject: str
    message_id: str
    text: str
    html: str
    attachments: dict[str, str]
    raw: bytes


@dataclass(frozen=True, slots=True)
class Draft:
    subject: str
    text: str
    in_reply_to: str = ""


class Post:
    def __init__(self, servers: Servers, clock: Clock, zone: tzinfo) -> None:
        self.letters: list[Letter] = []  # every one so far, in both directions
        self._unread: defaultdict[str, list[Letter]] = defaultdict(list)
        self._carried = 0
        self._servers = servers
        self._clock = clock
        self._zone = zone

    def send(self, name: str, address: str, draft: Draft) -> None:
        """Mail the game."""
        servers = self._servers
        message = MIMEText(draft.text, "plain", "utf-8")
        message["From"] = formataddr((name, address))
        message["To"] = servers.address
        message["Subject"] = Header(draft.subject, "utf-8").encode()
        message["Date"] = format_datetime(self._clock().astimezone(self._zone))
        message["Message-ID"] = make_msgid(domain=address.partition("@")[2])
        if draft.in_reply_to:
            message["In-Reply-To"] = message["References"] = draft.in_reply_to
        with smtplib.SMTP(servers.host, servers.smtp_port, local_hostname="localhost") as smtp:
            smtp.send_message(message)

    def deliver(self) -> list[Letter]:
        """Carry what the server has accepted since the last round to its readers, and return it."""
        accepted = self._servers.sent[self._carried :]
        self._carried += len(accepted)
        # The game also writes to itself, to learn the server's time.
        fresh = [self._opened(delivery) for delivery in accepted if delivery.sender != delivery.recipient]
        self.letters += fresh
        for letter in fresh:
            self._unread[letter.recipient].append(letter)
        return fresh

    def take_unread(self, address: str) -> list[Letter]:
        return self._unread.pop(address, [])

    def _opened(self, delivery: Delivery) -> Letter:
        message = message_from_bytes(delivery.raw)
        bodies, attachments = {}, {}
        for part in message.walk():
            if isinstance(content := part.get_payload(decode=True), bytes):
                text = content.decode().replace("\r\n", "\n")
                if name := part.get_filename():
                    attachments[name] = text
                else:
                    bodies[part.get_content_subtype()] = text
        return Letter(
            sender=delivery.sender,
            recipient=delivery.recipient,
            at=delivery.at.astimezone(self._zone),
            kind=message.get("X-Gmd-Kind", ""),
            subject=str(make_header(decode_header(message["Subject"]))),
            message_id=message["Message-ID"],
            text=bodies["plain"],
            html=bodies.get("html", ""),
            attachments=attachments,
            raw=delivery.raw,
        )
