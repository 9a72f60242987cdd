"""Tests a config before a game: the logins, arrival times, the clock, the templates and the volume."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum

from gmd.base.clock import Clock
from gmd.config import Config
from gmd.letters.envelope import Envelope, compose, new_message_id
from gmd.letters.renderer import Page
from gmd.mail.account import Account, MailError, Trouble
from gmd.mail.mailbox import Cursor, Fetched, Mailbox
from gmd.mail.sender import Refused, Sender
from gmd.moderator.outbound.allowance import Rank, reserve
from gmd.rules.deal import cast_for
from gmd.tools.template_check import template_faults

FALSE_DATE = datetime(2001, 2, 3, 4, 5, 6, tzinfo=UTC)
PROBE_POLLS = 45  # two seconds apart
SKEW_ALLOWED = timedelta(seconds=30)

HINTS = {
    Trouble.CONNECT: "Check the host and port under [mail], and that this machine may reach them.",
    Trouble.TLS: 'Check the host and `security` (993 and 465 are "tls", 587 "starttls"), or mail.ca_file.',
    Trouble.LOGIN: "Check mail.user and the password. Most providers want an app password.",
    Trouble.TOKEN: "Run mail.token_command by hand: it must print one access token.",
    Trouble.SERVER: "Open the mailbox in a browser: the provider may have blocked it.",
}
PROVIDER_HINTS = {
    "yandex": " On Yandex, IMAP must also be switched on in the mail settings.",
    "mailru": " Mail.ru calls it a password for external apps.",
}


class Mark(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"


@dataclass(frozen=True, slots=True)
class Finding:
    mark: Mark
    text: str
    hint: str = ""


def check_up(config: Config, clock: Clock, wait: Callable[[float], object] = time.sleep) -> Iterator[Finding]:
    account = config.mail.account()
    yield from _desk_work(config, clock())
    if samples := _samples_left(config, account):
        yield Finding(Mark.FAIL, f"config: {', '.join(samples)} still as in the example", "Put in your own.")
        return
    with (
        closing(Mailbox(account, config.mail.spam_folder or None)) as mailbox,
        closing(Sender(account)) as sender,
    ):
        logins = [
            _login(config, "IMAP", account, mailbox.folders),
            _login(config, "SMTP", account, sender.check),
        ]
        yield from logins
        if all(login.mark is Mark.OK for login in logins):
            try:
                yield from _probe(config, mailbox, sender, clock, wait)
            except (MailError, Refused) as error:
                yield Finding(Mark.FAIL, f"letter to itself: {error}", HINTS[Trouble.SERVER])


def _desk_work(config: Config, now: datetime) -> Iterator[Finding]:
    """All that needs no server."""
    ends = f"{config.calendar().next_deadline(now).astimezone(config.zone):%a %d %b %Y, %H:%M}"
    yield Finding(Mark.OK, f"config: {config.seats} seats; a day opened now would end {ends}")
    yield Finding(
        Mark.OK, f"every role will be mailed to the host, {config.host.address}; check its spelling"
    )
    cards = cast_for(config.ruleset, config.seats, config.cast, list(config.pins.values()))
    for doubt in config.ruleset.cast_doubts(cards):
        yield Finding(Mark.NOTE, f"cast: {doubt.replace('_', ' ')}", "The rules advise against it.")
    faults = template_faults(config)
    for fault in faults:
        yield Finding(Mark.FAIL, f"templates: {fault}", "Mend your copy, or delete it to use ours.")
    if not faults:
        yield Finding(Mark.OK, "templates")
    yield _volume(config)


def _samples_left(config: Config, account: Account) -> list[str]:
    """The keys that still name example.org. With servers on this machine, that is a trial and may stay."""
    values = {
        "host.address": config.host.address,
        "mail.address": config.mail.address,
        "mail.imap": account.imap.host,
        "mail.smtp": account.smtp.host,
    }
    trial = account.imap.is_loopback and account.smtp.is_loopback
    return [
        key for key, value in values.items() if value.endswith(("@example.org", ".example.org")) and not trial
    ]


def _volume(config: Config) -> Finding:
    """A morning, a report and three receipts for each player, a reminder for a third, and the digests."""
    seats, game, limit = config.seats, config.game, config.mail.daily_limit
    usual = without_talk = 5 * seats + seats // 3 + 5
    if game.table_talk or getattr(config.options, "voting", "") == "open":
        usual += (seats + 1) * min(round(16 * 60 / max(game.digest_minutes, 1)), seats)
    text = f"volume: about {usual} letters a day, against a limit of {limit}"
    hint = (
        "Raise mail.daily_limit if the provider allows it, or lower game.seats, or raise game.digest_minutes."
    )
    if without_talk > limit:
        return Finding(Mark.FAIL, text, hint)
    if usual + reserve(seats, Rank.REPLY) > limit:
        return Finding(Mark.NOTE, f"{text}; on a busy day receipts and talk will wait", hint)
    return Finding(Mark.OK, text)


def _login(
    config: Config, protocol: str, account: Account, attempt: Callable[[], list[str] | None]
) -> Finding:
    try:
        folders = attempt()
    except MailError as error:
        extra = PROVIDER_HINTS.get(config.mail.provider, "") if error.trouble is Trouble.LOGIN else ""
        return Finding(Mark.FAIL, f"{protocol}: {error}", HINTS[error.trouble] + extra)
    return Finding(
        Mark.OK,
        f"{protocol} login as {account.user}" + (f"; reading {', '.join(folders)}" if folders else ""),
    )


def _probe(
    config: Config, mailbox: Mailbox, sender: Sender, clock: Clock, wait: Callable[[float], object]
) -> Iterator[Finding]:
    """Mail ourselves a letter with a false Date, and see what time the mailbox gives it."""
    cursors: dict[str, Cursor] = mailbox.ends()
    address = config.mail.address
    message_id = new_message_id(address)
    text = "gmd check sent this letter to test the mailbox. It can be deleted."
    raw = compose(
        Envelope("gmd", address, address, message_id, FALSE_DATE, "check"), Page("gmd check", text, text), {}
    )
    sent = clock()
    sender.send(address, address, raw)
    for _ in range(PROBE_POLLS):
        for batch in mailbox.fetch(cursors):
            cursors[batch.folder] = batch.cursor
            for letter in batch.letters:
                if message_id.encode() in letter.raw:
                    yield from _timing(letter, sent, clock(), spam=batch.spam)
                    return
        wait(2)
    hint = "Check that mail.address is this mailbox's own, and that no filter moves its mail out of INBOX."
    yield Finding(Mark.FAIL, f"letter to itself: not there after {2 * PROBE_POLLS} s", hint)


def _timing(letter: Fetched, sent: datetime, seen: datetime, *, spam: bool) -> Iterator[Finding]:
    if spam:
        hint = "Players' providers may do the same: ask them to add the game's address to their contacts."
        yield Finding(Mark.NOTE, "letter to itself: it landed in the spam folder", hint)
    if abs(letter.arrived - FALSE_DATE) < timedelta(days=2):
        hint = "A player could beat the deadline by setting his clock back. Use another provider."
        yield Finding(Mark.FAIL, "arrival times: the mailbox takes them from the sender's Date header", hint)
        return
    yield Finding(Mark.OK, "arrival times: the mailbox ignores a false Date header")
    skew = max(sent - letter.arrived, letter.arrived - seen, timedelta())
    text = f"clock: {skew.total_seconds():.0f} s from the mail server's"
    if skew > SKEW_ALLOWED:
        yield Finding(
            Mark.FAIL, text, "Turn on time synchronisation on this machine (`timedatectl set-ntp true`)."
        )
    else:
        yield Finding(Mark.OK, text)
