"""One reply to each sender for all his letters of a poll, within the caps."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from gmd.letters import views
from gmd.letters.renderer import Note
from gmd.moderator.cycle import deadlines
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.allowance import Rank
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.store.tables import Person, Standing

LETTERS_SHOWN = 10  # what stands of the earlier ones is still in the list of standing orders
NOTES_SHOWN = 60
QUESTIONS_PAST_THE_CAP = 5  # an order that waits for a yes is lost unless the question goes out
TALK_CARRIED = 15_000  # characters, of talk and of the receipt that carries it
HOST_FACTOR = 5  # the host's cap, against a player's
_THREADABLE = re.compile(r"<[!-;=?-~]{1,200}>")


@dataclass(frozen=True, slots=True)
class Entry:
    number: int  # never shown to a player: the gaps would tell him how much the others write
    arrived: datetime
    notes: list[Note]
    message_id: str
    proven: bool
    asks: bool


class Receipts:
    def __init__(self) -> None:
        self._entries: defaultdict[int, list[Entry]] = defaultdict(list)

    def add(self, received: ReceivedLetter) -> None:
        notes = received.notes
        if len(notes) > NOTES_SHOWN:
            notes = [Note("notes_left_out", count=len(notes) - NOTES_SHOWN), *notes[-NOTES_SHOWN:]]
        entry = Entry(
            received.letter_id,
            received.arrived,
            notes,
            received.letter.message_id,
            received.proven,
            received.asked,
        )
        self._entries[received.person.id].append(entry)

    def send(self, s: GameTransaction) -> None:
        if not self._entries:
            return
        counts = s.outbox.queued_today(LetterKind.RECEIPT, LetterKind.ANSWER)
        with_talk = s.outbox.awaiting_talk()
        for person in s.roster.everyone:
            if (entries := self._entries.get(person.id)) and person.standing is not Standing.BARRED:
                _reply(s, person, entries, counts.get(person.address, 0), talk_waits=person.id in with_talk)


def _reply(
    s: GameTransaction, person: Person, entries: list[Entry], had_today: int, *, talk_waits: bool
) -> None:
    hosting = person.standing in (Standing.HOST, Standing.COHOST)
    asks = any(entry.asks for entry in entries)
    left = s.config.mail.replies_per_sender * (HOST_FACTOR if hosting else 1) - had_today
    if left + QUESTIONS_PAST_THE_CAP * asks <= 0:
        if not hosting:
            s.alert_once(f"capped {person.id} {s.day_id}", Note("replies_capped", nick=person.nick))
        return
    playing = person.standing is Standing.SEATED and s.phase in (Phase.DAY, Phase.NIGHT)
    playing = playing and s.day is not s.days.amendment  # for him that day is long over
    shown = entries if hosting else entries[-LETTERS_SHOWN:]
    page = s.renderer.page(
        "answer" if hosting else "receipt",
        entries=shown,
        left_out=len(entries) - len(shown),
        seat=views.seat_view(s.ruleset, s.table, person.nick) if playing else None,
        clock=deadlines.clock_view(s) if playing else None,
        last_reply=left <= 1,
    )
    # A "yes" to a clanmate must not confirm what the receipt asks.
    carries_talk = (
        talk_waits
        and playing
        and s.table.players[person.nick].clan
        and not asks
        and len(page.html) < TALK_CARRIED
    )
    talk = s.outbox.take_talk(person.id, TALK_CARRIED) if carries_talk else ""
    if hosting:
        rank = Rank.HOST
    elif not s.dealt and not had_today:
        rank = Rank.ESSENTIAL  # the answer to a sign-up must not arrive after the role that it promises
    else:
        rank = Rank.TIMELY if talk or (asks and playing) else Rank.REPLY
    thread = entries[-1].message_id
    notices.send(
        s,
        person,
        LetterKind.ANSWER if hosting else LetterKind.RECEIPT,
        page,
        rank=rank,
        postscript=talk,
        answers=[entry.number for entry in shown],
        in_reply_to=thread if _THREADABLE.fullmatch(thread) else "",
    )
