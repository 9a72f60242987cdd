"""The open vote on violations after a game (classic §7). Owns its incidents and ballots."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from sqlmodel import col, delete, select

from gmd.letters.renderer import Note
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import read_ballots
from gmd.store.tables import Ballot, Fate, Incident, Person, Standing

REMIND_AFTER = timedelta(days=1)  # the rules give the host two


@dataclass(frozen=True, slots=True)
class Count:
    text: str
    yes: list[str]
    no: list[str]
    penalties: list[tuple[str, list[str]]]


def incidents(s: GameTransaction) -> list[Incident]:
    return list(s.session.exec(select(Incident).order_by(col(Incident.id))))


def add_incident(s: GameTransaction, text: str, penalties: list[str]) -> None:
    s.session.add(Incident(text=text, penalties=penalties))


def is_open(s: GameTransaction) -> bool:
    return s.game.poll_opened_at is not None and s.game.poll_closed_at is None


def voters(s: GameTransaction) -> list[Person]:
    return s.roster.having(Standing.FORMER) if s.game.poll_carried else s.roster.seated


def carry_into_next_game(s: GameTransaction) -> None:
    """A poll that is open stays so, and one that is not may still be opened until the next deal."""
    if s.game.poll_closed_at:
        _forget_incidents(s)
    s.state.carry_poll(carried=True)


def forget_the_last_game(s: GameTransaction) -> None:
    """Make room for this game's incidents, unless the last game's poll is still open."""
    if s.game.poll_carried and not is_open(s):
        _forget_incidents(s)
        s.state.carry_poll(carried=False)


def _forget_incidents(s: GameTransaction) -> None:
    for table in (Ballot, Incident):
        s.session.exec(delete(table))


def remind_host(s: GameTransaction) -> None:
    game = s.game
    if game.ended_at is None or game.poll_opened_at or "poll" in game.told:
        return
    if s.now >= game.ended_at + REMIND_AFTER and s.procedure.violations_poll:
        s.alert_once("poll", Note("poll_reminder", count=len(incidents(s))))


def take_ballots(s: GameTransaction, received: ReceivedLetter) -> Fate | None:
    answers = read_ballots(received.text) if s.game.poll_opened_at else []
    if not answers or received.person not in voters(s):
        return None
    if not is_open(s):
        received.say("poll_closed")
        return Fate.LATE
    listed = dict(enumerate(incidents(s), 1))
    for answer in {answer.incident: answer for answer in answers}.values():
        incident = listed.get(answer.incident)
        if incident is None or not (answer.penalty is None or 1 <= answer.penalty <= len(incident.penalties)):
            received.say("ballot_refused", number=answer.incident)
            continue
        s.session.add(
            Ballot(
                incident_id=incident.id,
                person_id=received.person.id,
                happened=answer.happened,
                penalty=answer.penalty,
            )
        )
        penalty = incident.penalties[answer.penalty - 1] if answer.penalty else ""
        received.say("ballot_counted", number=answer.incident, happened=answer.happened, penalty=penalty)
    return Fate.ANSWERED


def close(s: GameTransaction) -> Note:
    s.state.close_poll(s.now)
    ballots: defaultdict[int, dict[str, Ballot]] = defaultdict(dict)
    nicks = {person.id: person.nick for person in s.roster.everyone}
    for ballot in s.session.exec(select(Ballot).order_by(col(Ballot.id))):
        ballots[ballot.incident_id][nicks[ballot.person_id]] = ballot
    counts = []
    for incident in incidents(s):
        cast = ballots[incident.id].items()
        yes, no = ([nick for nick, ballot in cast if ballot.happened is answer] for answer in (True, False))
        penalties = [
            (penalty, [nick for nick, ballot in cast if ballot.penalty == number])
            for number, penalty in enumerate(incident.penalties, 1)
        ]
        counts.append(Count(incident.text, yes, no, penalties))
    tally = Note("poll_tally", counts=counts)
    if not s.game.poll_carried:
        notices.announce(s, tally)
        return tally
    page = notices.page_of(s, LetterKind.ANNOUNCEMENT, [Note("about_the_last_game"), tally])
    for person in (s.roster.host, *voters(s)):
        notices.send(s, person, LetterKind.ANNOUNCEMENT, page)
    if s.dealt:
        forget_the_last_game(s)
    return tally
