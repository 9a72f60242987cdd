"""How the game stands for the host: the sides, who is close to removal, and what needs him. Secret."""

from collections.abc import Iterator
from dataclasses import dataclass

from gmd.letters.renderer import Note
from gmd.moderator.inbound import player_questions
from gmd.moderator.transaction import GameTransaction
from gmd.rules.table import Player, Side, Table, Team
from gmd.store.tables import Fate, Topic

FAILURES_SEARCHED = 40


@dataclass(frozen=True, slots=True)
class Camp:
    """The living players who win together."""

    team: Team
    players: list[Player]


@dataclass(frozen=True, slots=True)
class Overview:
    sides: list[Camp]  # the town, the clans, and those who play alone
    last_chances: dict[str, tuple[str, ...]]  # by nick; see `Ruleset.last_chances`
    needs: list[Note]


def overview(s: GameTransaction, morning: Table | None = None) -> Overview:
    """Of a game that has been dealt: as the players know it, or as a night leaves it."""
    table = morning or s.table
    teams = sorted(
        dict.fromkeys(player.team for player in table.living), key=lambda t: list(Side).index(t.side)
    )
    at_risk = table.living if table.winners is None and not s.game.ended_at else []
    needs = list(_needs(s, table))
    if morning is None and s.night and not s.game.ended_at:
        needs.insert(0, Note("need_publishing", day=s.day.number))
    return Overview(
        [Camp(team, [player for player in table.living if player.team == team]) for team in teams],
        {player.nick: lapses for player in at_risk if (lapses := s.ruleset.last_chances(table, player.nick))},
        needs,
    )


def _needs(s: GameTransaction, table: Table) -> Iterator[Note]:
    seated = {person.id: person for person in s.roster.seated}
    for question in player_questions.unanswered(s):
        yield Note("need_answer", nick=question.nick, number=question.number, text=question.text)
    for note in s.posts.waiting(Topic.NOTE):
        yield Note("need_approval", nick=note.nick)
    if s.game.ended_at:
        return
    accepted = {move.letter for move in s.day_log.moves if move.letter}
    for verdict, arrived in s.inbox.of_the_day(s.day.id, seated, (Fate.LATE,), but=accepted):
        if s.day.opened_at <= arrived:  # or else it was late for the day before
            nick = seated[verdict.person_id or 0].nick
            yield Note("need_late_letter", nick=nick, number=verdict.letter_id, arrived=arrived)
    failed = {letter.address for letter in s.outbox.last_failures(FAILURES_SEARCHED)}
    for person in (person for person in seated.values() if table.players[person.nick].alive):
        if f"leaving {person.id} {s.day_id}" in s.game.told:
            yield Note("need_replacement", nick=person.nick)
        if person.address in failed and s.outbox.given_up_on(person.address):
            yield Note("need_address", nick=person.nick, address=person.address)
