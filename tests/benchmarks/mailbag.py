"""A game, the letters to fill its mailbox with, and the bare scripts to hold it against."""

import email
import email.policy
import random
import smtplib
from contextlib import closing, contextmanager
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.utils import format_datetime
from itertools import count, product
from pathlib import Path
from tempfile import TemporaryDirectory

from imapclient import IMAPClient

from gmd.base.clock import ManualClock
from gmd.demo.servers import Servers
from tests.support.club import Club, address_of, moscow
from tests.support.dovecot import Dovecot

NICKS = [
    head + tail
    for head, tail in product(
        "Бор Вол Гром Дым Жук Кот Лис Мох Ром Сыч Бык Дуб Ёрш Зуб Кит Лом Пух Рак Сом Шип".split(),  # noqa: SIM905
        ("ан", "ович", "илка", "ейко", "ушонок"),
    )
]
FORMS = ("Линч: {}", "Привет!\n\nлинч {}\n\nСпасибо", "Линч - {}\nОхота: никого", "голосую против {}")
_numbers = count()


@contextmanager
def game(players, clock=None, *, deal=True, embedded=False, **settings):
    """A game with no limit on its mail, on Dovecot or on the demo's servers."""
    clock = clock or ManualClock(moscow(1))
    with (
        TemporaryDirectory() as folder,
        Servers(clock) if embedded else Dovecot(Path(folder, "dovecot"), clock, tls=False) as servers,
    ):
        mail = {"daily_limit": 10**6, "replies_per_sender": 10**6, "poll_seconds": 0.2}
        cast = dict.fromkeys(NICKS[:players], "")
        with closing(
            Club(Path(folder, "game"), cast, servers=servers, clock=clock, mail=mail, **settings)
        ) as club:
            if deal:
                club.start().daemon.tick()
            yield club


def _addressed(club, nick, subject, message):
    message["From"], message["To"], message["Subject"] = address_of(nick), club.servers.address, subject
    message["Date"] = format_datetime(club.clock())
    message["Message-ID"] = f"<{next(_numbers)}@phone.example>"
    return message.as_bytes()


def phone_reply(club, nick, text, ours):
    """In text and HTML, each of which quotes the letter that it answers."""
    heading = "пн, 1 февр. 2027 г. в 12:00, gmd <mafia@example.org>:"
    quoted = "".join(f"> {line}\n" for line in ours.text.splitlines())
    message = MIMEMultipart("alternative", "parts")
    message.attach(MIMEText(f"{text}\n\n{heading}\n\n{quoted}", "plain", "utf-8"))
    message.attach(MIMEText(f"<div>{text}</div><blockquote>{ours.html}</blockquote>", "html", "utf-8"))
    message["In-Reply-To"] = message["References"] = ours["Message-ID"]
    return _addressed(club, nick, f"Re: {ours.subject}", message)


def fill(club, letters, *, quoting=True):
    """Deliver turns: phone replies to the day's report, or else one-part notes."""
    rng = random.Random(letters)
    nicks = [player["nick"] for player in club.listed]
    reports = {nick: club.last(nick, "report") for nick in nicks}
    for number in range(letters):
        nick, text = nicks[number % len(nicks)], rng.choice(FORMS).format(rng.choice(nicks))
        club.servers.deliver(
            phone_reply(club, nick, text, reports[nick])
            if quoting
            else _addressed(club, nick, f"[mafia] - {nick}", MIMEText(text, "plain", "utf-8"))
        )
    # The server indexes new mail for whoever asks first; that is charged to neither side.
    with _client(club.servers) as client:
        uids = client.search("ALL")[-letters:]
        for start in range(0, letters, 500):
            client.fetch(uids[start : start + 500], ["INTERNALDATE", "RFC822.SIZE"])


@contextmanager
def _client(servers):
    with IMAPClient(servers.host, servers.imap_port, ssl=False) as client:
        client.login(servers.address, servers.password)
        client.select_folder("INBOX", readonly=True)
        yield client


def bare_intake(servers, last, *, decode=True):
    """Fetch and parse the last letters. The parser is lazy, so `decode` takes sender, subject and text."""
    with _client(servers) as client:
        uids = client.search("ALL")[-last:]
        for start in range(0, len(uids), 500):
            for data in client.fetch(uids[start : start + 500], ["INTERNALDATE", "BODY.PEEK[]"]).values():
                message = email.message_from_bytes(data[b"BODY[]"], policy=email.policy.default)
                if decode:
                    assert (
                        message["From"] and message["Subject"] and message.get_body(("plain",)).get_content()
                    )


def bare_send(servers, letters):
    with smtplib.SMTP(servers.host, servers.smtp_port, local_hostname="localhost") as smtp:
        smtp.login(servers.address, servers.password)
        for letter in letters:
            smtp.sendmail(servers.address, letter.to, letter.raw)
