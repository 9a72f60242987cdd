"""Tests a config before a game: the logins, arrival times, the clock, proof, templates and volume."""

import secrets
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime, timedelta

from babel.dates import format_datetime

from gmd.base.clock import Clock
from gmd.base.language import current_language, tr, translatable
from gmd.config import Config
from gmd.forum.board import Wait
from gmd.letters.envelope import Envelope, compose, new_message_id
from gmd.letters.renderer import Page
from gmd.mail.account import Account, MailError, Trouble
from gmd.mail.imap import LetterPlace, LetterWithheldError
from gmd.mail.mailbox import Fetched, Mailbox
from gmd.mail.sender import Refused, Sender
from gmd.moderator.outbound.allowance import Rank, reserve
from gmd.reading.letter import Letter, SenderKind, read_letter
from gmd.rules.deal import cast_for
from gmd.rules.table import Card
from gmd.store.backups import BackupsFolder
from gmd.tools.cast_notes import cast_notes, draw_rate
from gmd.tools.check_forum import forum_findings
from gmd.tools.findings import Finding as Finding
from gmd.tools.findings import Mark as Mark
from gmd.tools.template_check import guessed_forms, template_faults

FALSE_DATE = datetime(2001, 2, 3, 4, 5, 6, tzinfo=UTC)
PROBE_POLLS = 45  # two seconds apart
SKEW_ALLOWED = timedelta(seconds=30)

# A usual day, besides the mornings and a reminder to a third of the table.
RECEIPTS_A_PLAYER = 3
CLAN_MESSAGES_A_MEMBER = 2
HOSTS_LETTERS = 5
CLOCK_PROBES = 1
WAKING_MINUTES = 16 * 60

HINTS = {
    Trouble.CONNECT: translatable(
        "Check the host and port under [mail], and that this machine may reach them."
    ),
    Trouble.TLS: translatable(
        'Check the host and `security` (993 and 465 are "tls", 587 "starttls"), or mail.ca_file.'
    ),
    Trouble.LOGIN: translatable("Check mail.user and the password. Most providers want an app password."),
    Trouble.TOKEN: translatable("Run mail.token_command by hand: it must print one access token."),
    Trouble.SERVER: translatable("Open the mailbox in a browser: the provider may have blocked it."),
}
PROVIDER_HINTS = {
    "yandex": translatable(" On Yandex, IMAP must also be switched on in the mail settings."),
    "mailru": translatable(" Mail.ru calls it a password for external apps."),
}


def check_up(config: Config, clock: Clock, wait: Wait = time.sleep) -> Iterator[Finding]:
    account = config.mail.account()
    yield from _desk_work(config, clock())
    if samples := _samples_left(config, account):
        yield Finding(
            Mark.FAIL,
            tr("config: {keys} still as in the example", keys=", ".join(samples)),
            tr("Put in your own."),
        )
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
                yield Finding(
                    Mark.FAIL, tr("letter to itself: {error}", error=error), tr(HINTS[Trouble.SERVER])
                )
    yield from forum_findings(config, clock, wait)


def _desk_work(config: Config, now: datetime) -> Iterator[Finding]:
    """All that needs no server."""
    ends = format_datetime(
        config.calendar().next_deadline(now).astimezone(config.zone),
        tr("EEE dd MMM y, HH:mm"),
        locale=current_language(),
    )
    yield Finding(
        Mark.OK, tr("config: {seats} seats; a day opened now would end {ends}", seats=config.seats, ends=ends)
    )
    yield Finding(
        Mark.OK,
        tr(
            "every role will be mailed to the host, {address}; check its spelling",
            address=config.host.address,
        ),
    )
    cards = cast_for(config.ruleset, config.seats, config.cast, list(config.pins.values()))
    for text, hint in cast_notes(config, cards):
        yield Finding(Mark.NOTE, text, hint)
    text, hint = draw_rate(config, cards)
    yield Finding(Mark.NOTE if hint else Mark.OK, text, hint)
    for name, forms in guessed_forms(config).items():
        text = tr(
            'theme: the dictionary lacks "{name}", so it is declined as {forms}',
            name=name,
            forms=", ".join(forms),
        )
        yield Finding(Mark.NOTE, text, tr("If that is wrong, give its forms; see docs/themes.md."))
    faults = template_faults(config)
    for fault in faults:
        yield Finding(
            Mark.FAIL, tr("templates: {fault}", fault=fault), tr("Mend your copy, or delete it to use ours.")
        )
    if not faults:
        yield Finding(Mark.OK, tr("templates"))
    yield _volume(config, cards)
    yield _backups(config)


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


def _volume(config: Config, cards: Sequence[Card]) -> Finding:
    seats, game, limit = config.seats, config.game, config.mail.daily_limit
    mornings = seats * (1 if game.one_morning_letter else 2)
    without_talk = mornings + RECEIPTS_A_PLAYER * seats + seats // 3 + HOSTS_LETTERS + CLOCK_PROBES
    clans = Counter(card.clan for card in cards if card.clan)
    usual = without_talk + sum(CLAN_MESSAGES_A_MEMBER * size * (size - 1) for size in clans.values())
    digests = game.table_talk or getattr(config.options, "voting", "") == "open"
    if digests:
        usual += (seats + 1) * min(round(WAKING_MINUTES / max(game.digest_minutes, 1)), seats)
    text = tr("volume: about {usual} letters a day, against a limit of {limit}", usual=usual, limit=limit)
    remedies = [
        *(
            []
            if game.one_morning_letter
            else [tr("set game.one_morning_letter = true (saves {seats} a day)", seats=seats)]
        ),
        tr("raise mail.daily_limit if the provider allows it"),
        tr("lower game.seats"),
        *([tr("raise game.digest_minutes")] if digests else []),
    ]
    hint = tr("You can {remedies}.", remedies=tr(", or ").join(remedies))
    if without_talk > limit:
        return Finding(Mark.FAIL, text, hint)
    if usual + reserve(seats, Rank.REPLY, one_morning_letter=game.one_morning_letter) > limit:
        return Finding(Mark.NOTE, tr("{text}; on a busy day receipts and talk will wait", text=text), hint)
    return Finding(Mark.OK, text)


def _backups(config: Config) -> Finding:
    folder = BackupsFolder(config.game.database, config.game.backups)
    if obstacle := folder.obstacle():
        return Finding(
            Mark.FAIL,
            tr("backups: {obstacle}", obstacle=obstacle),
            tr("Mend that, or name another folder in game.backups."),
        )
    if folder.shares_the_disk():
        return Finding(
            Mark.OK,
            tr(
                "backups: {path}, on the database's own disk; game.backups may name another", path=folder.path
            ),
        )
    return Finding(Mark.OK, tr("backups: {path}, on another disk", path=folder.path))


def _login(
    config: Config, protocol: str, account: Account, attempt: Callable[[], list[str] | None]
) -> Finding:
    try:
        folders = attempt()
    except MailError as error:
        extra = PROVIDER_HINTS.get(config.mail.provider, "") if error.trouble is Trouble.LOGIN else ""
        return Finding(Mark.FAIL, f"{protocol}: {error}", tr(HINTS[error.trouble]) + tr(extra))
    return Finding(
        Mark.OK,
        tr("{protocol} login as {user}", protocol=protocol, user=account.user)
        + (tr("; reading {folders}", folders=", ".join(folders)) if folders else ""),
    )


def _probe(
    config: Config, mailbox: Mailbox, sender: Sender, clock: Clock, wait: Callable[[float], object]
) -> Iterator[Finding]:
    """Mail ourselves a letter with a false Date, and see with what time and what ids it arrives."""
    cursors = mailbox.ends()
    address = config.mail.address
    message_id = new_message_id(address)
    # Known by its subject, since the provider may change everything else.
    subject = f"gmd check {secrets.token_hex(4)}"
    text = tr("gmd check sent this letter to test the mailbox. It can be deleted.")
    raw = compose(
        Envelope("gmd", address, address, message_id, FALSE_DATE, "check"), Page(subject, text, text), {}
    )
    sent = clock()
    sender.send(address, address, raw)
    withheld: set[LetterPlace] = set()
    for _ in range(PROBE_POLLS):
        try:
            for batch in mailbox.fetch(cursors, give_up=withheld):
                cursors[batch.folder] = batch.cursor
                for fetched in batch.letters:
                    letter = read_letter(fetched.raw)
                    if subject not in letter.subject and message_id not in letter.returned_ids:
                        continue
                    if letter.kind is SenderKind.BOUNCE:
                        yield _bounced(letter)
                        return
                    yield from _timing(fetched, sent, clock(), spam=batch.spam)
                    yield _proof(letter, message_id)
                    return
        except LetterWithheldError as error:
            withheld.update(error.letters)
        wait(2)
    hint = tr(
        "Check that mail.address is this mailbox's own, and that no filter moves its mail out of INBOX."
    )
    yield Finding(
        Mark.FAIL, tr("letter to itself: not there after {seconds} s", seconds=2 * PROBE_POLLS), hint
    )


def _bounced(notice: Letter) -> Finding:
    if notice.over_quota:
        text = tr("letter to itself: not sent, because the account is over its sending limit or blocked")
        return Finding(Mark.FAIL, text, tr("Send nothing from this mailbox for a day, and check again."))
    text = tr("letter to itself: it bounced {status}", status=notice.status).rstrip()
    return Finding(Mark.FAIL, text, tr("Check that mail.address is this mailbox's own."))


def _proof(delivered: Letter, our_id: str) -> Finding:
    """A reply names the Message-ID of the letter as it was delivered, and repeats its References."""
    if delivered.message_id == our_id:
        return Finding(Mark.OK, tr("proof: a reply to a private letter shows who wrote it"))
    if our_id in delivered.replies_to:
        text = tr(
            "proof: the provider replaces the Message-ID, but a reply shows who wrote it by its References"
        )
        return Finding(Mark.OK, text)
    text = tr("proof: the provider removes gmd's id from its letters, so no reply would prove anything")
    return Finding(
        Mark.FAIL, text, tr("A reply would count only if it quoted the sender's key. Use another provider.")
    )


def _timing(letter: Fetched, sent: datetime, seen: datetime, *, spam: bool) -> Iterator[Finding]:
    if spam:
        hint = tr("Players' providers may do the same: ask them to add the game's address to their contacts.")
        yield Finding(Mark.NOTE, tr("letter to itself: it landed in the spam folder"), hint)
    if abs(letter.arrived - FALSE_DATE) < timedelta(days=2):
        hint = tr("A player could beat the deadline by setting his clock back. Use another provider.")
        yield Finding(
            Mark.FAIL, tr("arrival times: the mailbox takes them from the sender's Date header"), hint
        )
        return
    yield Finding(Mark.OK, tr("arrival times: the mailbox ignores a false Date header"))
    skew = max(sent - letter.arrived, letter.arrived - seen, timedelta())
    text = tr("clock: {skew:.0f} s from the mail server's", skew=skew.total_seconds())
    if skew > SKEW_ALLOWED:
        hint = tr("Turn on time synchronisation on this machine (`timedatectl set-ntp true`).")
        if sys.platform != "linux":
            hint = tr("Turn on setting the time automatically, in this machine's date and time settings.")
        yield Finding(Mark.FAIL, text, hint)
    else:
        yield Finding(Mark.OK, text)
