"""The table: a row for each player, and a card with his letters."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from gmd.letters import views
from gmd.moderator import history
from gmd.moderator.forum import votes
from gmd.moderator.outbound import summary
from gmd.moderator.outbound.summary import LetterLine
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.rules.events import Tallied
from gmd.rules.orders import Order
from gmd.rules.table import Player, Side, Table
from gmd.store.tables import Fate, Standing


@dataclass(frozen=True, slots=True)
class Seat:
    nick: str
    persona: str
    standing: Standing
    address: str
    alive: bool = True
    orders: tuple[Order, ...] = ()  # his vote alone, while the roles are covered
    silent: bool = False  # his vote is still awaited
    letters: tuple[datetime, ...] | None = None  # today's; None where to have written gives a role away
    misses: int = 0
    warnings: int = 0
    last_chances: tuple[str, ...] = ()
    player: Player | None = None  # None while the roles are covered
    hue: str = "unknown"


@dataclass(frozen=True, slots=True)
class CardLetter:
    line: LetterLine
    remedy: str  # the command that would reverse its fate, if any


@dataclass(frozen=True, slots=True)
class PlayerCard:
    seat: Seat
    letters: list[CardLetter] | None  # the newest first; None while the roles are covered


def only_roles_write(s: GameTransaction) -> bool:
    """With the vote on a forum, whoever sends a letter most likely has a night order to send."""
    return s.dealt and votes.in_a_thread(s)


def seats_of(s: GameTransaction, uncovered: bool, last_chances: Mapping[str, tuple[str, ...]]) -> list[Seat]:
    """The living first."""
    people = s.roster.having(*PLAYERS)
    seats = {
        person.nick: Seat(person.nick, person.persona, person.standing, person.address) for person in people
    }
    if s.dealt:
        table, misses = s.table, _misses(s)
        silent = votes.missing(s) if s.phase is not Phase.OVER else []
        arrivals, shows_letters = s.inbox.arrivals_on(s.day.id), uncovered or not only_roles_write(s)
        for person in s.roster.seated:
            player = table.players[person.nick]
            sent = (filed.order for filed in table.sent_by(person.nick))
            orders = sorted(sent, key=lambda order: not _is_own_vote(s, order))
            seats[person.nick] = replace(
                seats[person.nick],
                alive=player.alive,
                orders=tuple(order for order in orders if uncovered or _is_own_vote(s, order)),
                silent=person.nick in silent,
                letters=tuple(at for writer, at in arrivals if writer == person.id)
                if shows_letters
                else None,
                last_chances=last_chances.get(person.nick, ()),
                misses=misses[person.nick],
                warnings=player.warnings,
                player=player if uncovered else None,
                hue=hue_of(table, player) if uncovered else "unknown",
            )
    return sorted(seats.values(), key=lambda seat: (seat.standing is not Standing.SEATED, not seat.alive))


def _is_own_vote(s: GameTransaction, order: Order) -> bool:
    return order.verb == s.ruleset.vote and not order.member


def _misses(s: GameTransaction) -> Counter[str]:
    events = (event for _, events in history.published_nights(s) for event in views.public(events))
    return Counter(nick for event in events if isinstance(event, Tallied) for nick in event.silent)


def hue_of(table: Table, player: Player) -> str:
    """His team's class in `chronicle.css`."""
    clans = sorted({each.clan or "" for each in table.players.values() if each.side is Side.MAFIA})
    if player.side is not Side.MAFIA:
        return player.side
    if player.clan in ("red", "black"):
        return player.clan
    return "red" if len(clans) == 1 else f"clan{clans.index(player.clan or '') % 3}"


def card_of(s: GameTransaction, seats: list[Seat], nick: str, uncovered: bool) -> PlayerCard | None:
    if (seat := next((seat for seat in seats if s.renderer.shown(seat.nick) == nick), None)) is None:
        return None
    if not uncovered:
        return PlayerCard(seat, None)
    written = s.inbox.written_by([person.id for person in s.roster.everyone if person.nick == seat.nick])
    in_play = s.phase in (Phase.DAY, Phase.NIGHT)
    counted = {move.letter for move in s.day_log.moves} if in_play else set()

    def remedy(line: LetterLine) -> str:
        if line.number in counted:
            return "void"
        todays = in_play and line.arrived >= s.days.first_run().opened_at
        return "accept" if todays and line.fate in (Fate.LATE, Fate.HELD) else ""

    return PlayerCard(seat, [CardLetter(line, remedy(line)) for line in summary.as_lines(s, written[::-1])])
