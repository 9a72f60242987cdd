"""A game under test: the real daemon, real mail servers, a manual clock, and the players' mail clients."""

import json
import re
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime, timedelta
from email import message_from_bytes
from email.header import decode_header, make_header
from email.mime.text import MIMEText
from functools import cached_property
from itertools import count
from zlib import crc32
from zoneinfo import ZoneInfo

from sqlmodel import select

from gmd.base.clock import ManualClock
from gmd.daemon import open_daemon
from gmd.demo.servers import Servers
from gmd.reading.commands import Command
from gmd.store.tables import Outgoing
from tests.support.phrases import Meaning, Text

MOSCOW = ZoneInfo("Europe/Moscow")
HOST = "host@example.org"
COHOST = "cohost@example.org"

CLASSIC = {
    "Лютик": "don red",
    "Заяц": "killer red",
    "Лев": "artist red",
    "Рысь": "commissar",
    "Маша": "doctor",
    "Кот": "civilian",
    "Борис": "civilian",
    "Вера": "civilian",
}
NO_PM = {
    "Лютик": "boss",
    "Заяц": "killer",
    "Рысь": "commissar",
    "Маша": "doctor",
    "Лев": "necromancer",
    "Кот": "civilian",
    "Борис": "civilian",
    "Вера": "civilian",
    "Глеб": "cop",
}


def moscow(day, time="12:00"):
    """A moment in February 2027, whose first day is a Monday."""
    return datetime.fromisoformat(f"2027-02-{day:02} {time}").replace(tzinfo=MOSCOW)


def address_of(nick):
    return nick if "@" in nick else f"p{crc32(nick.encode()):08x}@example.org"


@dataclass
class Mail(Meaning):
    """A letter that the game sent."""

    to: str
    raw: bytes
    at: datetime | None = None

    @cached_property
    def message(self):
        return message_from_bytes(self.raw)

    def __getitem__(self, header):
        return self.message[header]

    @property
    def kind(self):
        return self["X-Gmd-Kind"]

    @property
    def subject(self):
        return str(make_header(decode_header(self["Subject"])))

    def _part(self, wanted):
        part = next(part for part in self.message.walk() if wanted(part))
        return part.get_payload(decode=True).decode().replace("\r\n", "\n")

    @cached_property
    def text(self):
        return self._part(lambda part: part.get_content_type() == "text/plain")

    @property
    def html(self):
        return self._part(lambda part: part.get_content_type() == "text/html")

    def attachment(self, name):
        return self._part(lambda part: part.get_filename() == name)

    @property
    def key(self):
        """The personal key that it holds."""
        return re.search(r"gmd-[a-z2-7]{16}", self.text)[0]

    @property
    def refusals(self):
        """By order, why it was refused."""
        return {str(use["order"]): use["refusal"].reason for use in self.facts("refused")}

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{self.kind} to {self.to}:\n{self.text}>"


def toml(table):
    def value(item):
        if isinstance(item, dict):
            return "{ " + ", ".join(f"{key} = {value(inner)}" for key, inner in item.items()) + " }"
        return json.dumps(item, ensure_ascii=False)

    return "".join(f"{key} = {value(item)}\n" for key, item in table.items())


class Club:
    """Keyword arguments go under [game]. By default the listed players are dealt their pins at once."""

    def __init__(
        self, folder, players=CLASSIC, *, rules=None, mail=None, host=None, servers=None, clock=None, **game
    ):
        self.folder, self.path = folder, folder / "config.toml"
        self.clock = clock or ManualClock(moscow(1))
        self._stack, self._running = ExitStack(), ExitStack()
        self.servers = servers or self._stack.enter_context(Servers(self.clock))
        self._ids, self._mail, self._seen = count(1), [], 0
        folder.mkdir(exist_ok=True)
        (folder / "password").write_text(self.servers.password)
        account = self.servers.account()
        self.sections = {
            "game": {"name": "Братва и кольцо", "start": "now", "holidays": "", **game},
            "host": {"address": HOST, **(host or {})},
            "mail": {
                "address": self.servers.address,
                "password_file": "password",
                "imap": {**vars(account.imap)},
                "smtp": {**vars(account.smtp)},
                **({"ca_file": str(account.ca_file)} if account.ca_file else {}),
                **(mail or {}),
            },
            "rules": rules or {},
        }
        self.listed = [
            {"nick": nick, "address": address_of(nick), "role": role} for nick, role in players.items()
        ]
        self.configure()

    def configure(self, section="game", **keys):
        self.sections[section].update(keys)
        parts = [f"[{name}]\n{toml(table)}" for name, table in self.sections.items()]
        self.path.write_text("\n".join(parts + [f"[[players]]\n{toml(player)}" for player in self.listed]))

    def start(self):
        """Start the daemon, or start it again."""
        self._running.close()
        self.daemon = self._running.enter_context(open_daemon(self.path, self.clock))
        return self

    def fix_chance(self, seed):
        """Before the deal, replace the game's random secrets."""
        with self.daemon.moderator.transaction() as s:
            s.game.seed = s.game.salt = s.game.secret = seed
        return self

    def stop(self):
        self._running.close()

    def close(self):
        self._running.close()
        self._stack.close()

    @property
    def mail(self):
        """All that the game has sent to people, which leaves out its clock checks."""
        new, self._seen = self.servers.sent[self._seen :], len(self.servers.sent)
        self._mail += [
            Mail(sent.recipient, sent.raw, sent.at) for sent in new if sent.recipient != self.servers.address
        ]
        return self._mail

    def tick(self, **later):
        """Poll once, after the given span of time, and return what was sent."""
        self.clock.advance(**later)
        before = len(self.mail)
        self.daemon.tick()
        return self.mail[before:]

    def tick_at(self, moment):
        self.clock.set(moment)
        return self.tick()

    def night(self):
        """Run on to the morning, and past the hour in which a letter may still be meant for yesterday."""
        sent = self.tick_at(max(self.clock(), self.status.deadline + timedelta(minutes=5)))
        self.clock.advance(hours=1)
        return sent

    def letter(self, sender, text, *, subject=None, reply=None, headers=None):
        message = MIMEText(text, "plain", "utf-8")
        if subject is None:
            subject = f"Re: {reply.subject}" if reply else f"[mafia] - {sender.partition('@')[0]}"
        fields = {"From": address_of(sender), "To": self.servers.address, "Subject": subject}
        fields["Message-ID"] = f"<{next(self._ids)}.{self.folder.name}@phone.example>"
        if reply:
            fields["In-Reply-To"] = reply["Message-ID"]
            fields["References"] = f"{reply['References'] or ''} {reply['Message-ID']}".strip()
        for name, value in (fields | (headers or {})).items():
            if value is not None:
                message[name] = value
        return message.as_bytes()

    def write(self, sender, text, *, at=None, folder="INBOX", **letter):
        """Deliver a letter without polling."""
        self.servers.deliver(self.letter(sender, text, **letter), at=at, folder=folder)

    def say(self, sender, text, **letter):
        """Deliver a letter, poll, and return the last letter that its sender gets for it, if any."""
        self.clock.advance(seconds=1)
        self.write(sender, text, **letter)
        replies = [mail for mail in self.tick(seconds=1) if mail.to == address_of(sender)]
        return next((m for m in replies if m.kind in ("receipt", "answer")), replies[-1] if replies else None)

    def orders(self, **texts):
        for sender, text in texts.items():
            self.write(sender, text)
        return self.tick(seconds=1)

    def host(self, text):
        """A proven letter from the host."""
        return self.say(HOST, text, reply=self.inbox(HOST, "welcome")[-1])

    def host_confirms(self, text):
        return self.say(HOST, "да", reply=self.host(text))

    def cli(self, name, words="", *, yes=False):
        """A command as the CLI gives it: its result and its text."""
        answer, text = self.daemon.moderator.command(Command(name, words), confirmed=yes)
        self.tick()
        return answer.result, Text(text)

    def inbox(self, nick, kind=None):
        return [mail for mail in self.mail if mail.to == address_of(nick) and kind in (None, mail.kind)]

    def last(self, nick, kind=None):
        return self.inbox(nick, kind)[-1]

    def word(self, table, key):
        """An entry in a table of the ruleset's words, such as `word("roles", "doctor")`."""
        renderer = self.daemon.moderator.renderer
        return renderer.macros(f"{renderer.game_info.ruleset}.j2")[table][key]

    def outgoing(self, state=None):
        """The rows of the outbox."""
        with self.daemon.moderator.reading() as s:
            return [letter for letter in s.session.exec(select(Outgoing)) if state in (None, letter.state)]

    @property
    def status(self):
        return self.daemon.moderator.status()

    @property
    def dead(self):
        return {player.nick for player in self.status.players if not player.alive}

    @property
    def table(self):
        return self.daemon.moderator.cast()[0]

    def standing(self, nick):
        return sorted(str(filed.order) for filed in self.table.sent_by(nick))
