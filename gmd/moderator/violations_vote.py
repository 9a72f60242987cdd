"""The open vote on violations after a game (classic §7). Owns its incidents and ballots."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from sqlmodel import col, select

from gmd.letters.renderer import Note
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound import notices
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import read_ballots
from gmd.store.tables import Ballot, Fate, Incident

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


def remind_host(s: GameTransaction) -> None:
    game = s.game
    if game.ended_at is None or game.poll_opened_at or "poll" in game.told:
        return
    if s.now >= game.ended_at + REMIND_AFTER and s.procedure.violations_poll:
        s.alert_once("poll", Note("poll_reminder", count=len(incidents(s))))


def take_ballots(s: GameTransaction, received: ReceivedLetter) -> Fate | None:
    answers = read_ballots(received.text) if s.game.poll_opened_at else []
    if not answers:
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
    notices.announce(s, tally := Note("poll_tally", counts=counts))
    return tally
