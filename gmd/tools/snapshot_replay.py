"""Carries a before-night snapshot forward, when there is no live copy to restore from.

The night fell right after its snapshot was taken, and the next one did not fall, or it would have a snapshot.
So that night is played again at its own time, with the same result, and its letters are taken as sent. The
day after it is then open for the orders that wait in the mailbox.
"""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime, timedelta

from gmd.base.clock import ManualClock
from gmd.letters.envelope import OUR_IDS
from gmd.letters.renderer import Note
from gmd.mail.imap import LetterWithheldError
from gmd.mail.mailbox import Batch, Mailbox
from gmd.moderator.cycle import deadlines, night
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.service import Moderator
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import Command, read_commands
from gmd.reading.letter import read_letter
from gmd.store.tables import Standing

# Some of the letters in the mailbox were never read, so receipts and talk are repeated rather than lost.
NOT_REPEATED = (LetterKind.ANNOUNCEMENT, LetterKind.REPORT, LetterKind.MORNING, LetterKind.FINAL)


def replay(restored: Moderator, last_entry_at: datetime) -> list[Note]:
    """Returns what the host must know of it. Raises `MailError` if the mailbox cannot be read."""
    config, now = restored.config, restored.clock()
    with restored.reading() as s:
        if (falls_at := deadlines.night_falls_at(s)) is None or falls_at > now:
            return []
        number = s.day.number
    batches = _new_mail(restored)

    fell_at = max(falls_at, last_entry_at)
    clock = ManualClock(fell_at)
    moderator = Moderator(config, restored.database, clock)

    def read_mail(arrived: Callable[[datetime], bool]) -> None:
        for batch in batches:
            moderator.store(replace(batch, letters=tuple(x for x in batch.letters if arrived(x.arrived))))
        moderator.moderate(fell_at)  # so no further night falls

    moderator.moderate(fell_at)
    was_held, read_until = _is_held(moderator), None
    if was_held and (moment := _publication(restored, batches, fell_at)):
        clock.set(read_until := moment)
        read_mail(lambda arrived: arrived <= moment)
        if _is_held(moderator) and moderator.command(Command("publish", ""))[0].result == "rerun_first":
            moderator.command(Command("rerun", ""))
            moderator.command(Command("publish", ""))
    _take_as_sent(moderator, *LetterKind)
    clock.set(now)
    read_mail(lambda arrived: read_until is None or arrived > read_until)
    _take_as_sent(moderator, *NOT_REPEATED)
    if _is_held(moderator):
        return [Note("night_held_again", day=number)]
    return [Note("night_replayed", day=number, was_held=was_held)]


def _new_mail(moderator: Moderator) -> list[Batch]:
    mail = moderator.config.mail
    batches: list[Batch] = []
    # A letter that the server will not hand over is left to the daemon, with those behind it.
    with closing(Mailbox(mail.account(), mail.spam_folder or None)) as mailbox, suppress(LetterWithheldError):
        batches += mailbox.fetch(moderator.cursors())
    return batches


def _is_held(moderator: Moderator) -> bool:
    with moderator.reading() as s:
        return night.held(s) is not None


def _publication(moderator: Moderator, batches: list[Batch], fell_at: datetime) -> datetime | None:
    """When a held night was published, if the mailbox or the config shows that it was."""
    released_at = fell_at + timedelta(minutes=moderator.config.game.publish_after_minutes)
    moments = [released_at] if fell_at < released_at <= moderator.clock() else []
    players_answering = set()
    with moderator.reading() as s:
        for fetched in (fetched for batch in batches for fetched in batch.letters):
            letter = read_letter(fetched.raw)
            if (person := s.roster.at(letter.sender)) and _answers_a_lost_letter(s, letter.replies_to):
                if person.standing is Standing.SEATED:
                    players_answering.add(person.id)
                elif person.standing is Standing.HOST and _says_publish(letter.text):
                    moments.append(max(fetched.arrived, fell_at))
    # One player may be answering the receipt of a late letter. Two are answering their morning letters.
    return min(moments, default=fell_at if len(players_answering) > 1 else None)


def _answers_a_lost_letter(s: GameTransaction, replies_to: tuple[str, ...]) -> bool:
    return any(ours.startswith(OUR_IDS) and not s.outbox.sent_as(ours) for ours in replies_to)


def _says_publish(text: str) -> bool:
    return any(command.name == "publish" for command in read_commands(text, frozenset())[0])


def _take_as_sent(moderator: Moderator, *kinds: LetterKind) -> None:
    """The host's own letters still go: he needs one that he can answer."""
    with moderator.transaction() as s:
        for letter in s.outbox.waiting():
            if letter.kind in kinds and letter.person_id != s.roster.host.id:
                s.outbox.take_as_sent(letter)
    moderator.review_sending()
