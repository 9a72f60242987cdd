"""Bonuses and bans that pass from one game to the next."""

from collections import Counter
from contextlib import closing

from sqlmodel import col, not_, select

from gmd.base.addresses import mailbox_of
from gmd.base.errors import UsageError
from gmd.moderator.cycle.day_log import DayLog
from gmd.moderator.transaction import GameTransaction
from gmd.record import codec
from gmd.record.deal import Deal
from gmd.rules.acts import Grant
from gmd.store.database import Database
from gmd.store.tables import Bequest, Day, Game

BAN = "ban"


def bequests(s: GameTransaction, address: str) -> list[Bequest]:
    return list(s.session.exec(select(Bequest).where(Bequest.mailbox == mailbox_of(address))))


def is_banned(s: GameTransaction, address: str) -> bool:
    return any(bequest.what == BAN and bequest.inherited for bequest in bequests(s, address))


def bequeath(s: GameTransaction, address: str, what: str, *, for_this_game: bool = False) -> None:
    s.add(Bequest(mailbox=mailbox_of(address), what=what, inherited=for_this_game))


def claim_bonuses(s: GameTransaction, address: str) -> list[str]:
    """Hand a player the bonuses that wait for him. Those that this ruleset lacks go on waiting."""
    claimed = [b for b in bequests(s, address) if b.inherited and b.what in s.ruleset.bonuses]
    for bequest in claimed:
        s.session.delete(bequest)
    return [bequest.what for bequest in claimed]


def inherit(s: GameTransaction) -> None:
    path = s.config.game.carry_over
    if path is None or s.game.carried_from:
        return
    if not path.is_file() or path.resolve() == s.config.game.database.resolve():
        raise UsageError(f"game.carry_over: {path} must be the database of an earlier game")
    with closing(Database(path)) as database, database.transaction() as session:
        earlier = GameTransaction(session, s.config, s.renderer, s.now)
        if not session.exec(select(Game.ended_at)).first():
            raise UsageError(
                f"game.carry_over: the game in {path} is not over; finish it, or end it with `gmd stop`"
            )
        left = [(bequest.mailbox, bequest.what) for bequest in session.exec(select(Bequest))]
        left += _unspent(earlier)
    for address, what in left:
        bequeath(s, address, what, for_this_game=True)
    s.game.carried_from = path.name


def _unspent(earlier: GameTransaction) -> list[tuple[str, str]]:
    """The bonuses still held at the end. What a role starts with is no bonus."""
    deal = codec.load(Deal, earlier.game.deal)
    given = Counter((hand.nick, bonus) for hand in deal.hands for bonus in hand.bonuses)
    for day in earlier.session.exec(select(Day).where(not_(col(Day.undone)))).all():
        moves = DayLog(earlier.session, earlier.raw_sql, earlier.ruleset, day).moves
        given.update((move.deed.nick, move.deed.item) for move in moves if isinstance(move.deed, Grant))
    held = Counter((player.nick, item) for player in earlier.table.players.values() for item in player.items)
    return [(earlier.roster.player(nick).address, item) for nick, item in (given & held).elements()]
