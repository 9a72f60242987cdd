"""Brings bonuses, bans and players along from the last game's database."""

from collections import Counter
from contextlib import closing

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.moderator.game_state import is_founded
from gmd.moderator.people.roster import own_nick
from gmd.moderator.transaction import GameTransaction
from gmd.record import codec
from gmd.record.deal import Deal
from gmd.rules.acts import Grant
from gmd.store.database import Database
from gmd.store.tables import Person, Standing


def inherit(s: GameTransaction) -> None:
    path = s.config.game.carry_over
    if path is None or s.game.carried_from:
        return
    if not path.is_file() or path.resolve() == s.config.game.database.resolve():
        raise UsageError(tr("game.carry_over: {path} must be the database of an earlier game", path=path))
    with closing(Database(path)) as database, database.reading() as session:
        earlier = GameTransaction(session, s.config, s.renderer, s.now)
        if not (is_founded(session) and earlier.game.ended_at):
            raise UsageError(
                tr(
                    "game.carry_over: the game in {path} is not over; finish it, or end it with `gmd stop`",
                    path=path,
                )
            )
        left = [(bequest.mailbox, bequest.what) for bequest in earlier.bequests.all()] + unspent(earlier)
        people = [(p.address, own_nick(p)) for p in earlier.roster.having(Standing.SEATED, Standing.RESERVE)]
        s.state.note_of_the_club(follows=earlier.state.database_id, taken=earlier.game.club.get("taken", []))
    for address, nick in people:
        s.roster.join(Person(standing=Standing.MEMBER, address=address, nick=nick))
    for address, what in left:
        s.bequests.add(address, what, for_this_game=True)
    s.state.mark_carried_from(path.name)


def unspent(earlier: GameTransaction) -> list[tuple[str, str]]:
    """The bonuses still held at the end. What a role starts with is no bonus."""
    deal = codec.load(Deal, earlier.game.deal)
    given = Counter((hand.nick, bonus) for hand in deal.hands for bonus in hand.bonuses)
    for day in earlier.days.standing():
        moves = earlier.days.log_of(day).moves
        given.update((move.deed.nick, move.deed.item) for move in moves if isinstance(move.deed, Grant))
    held = Counter((player.nick, item) for player in earlier.table.players.values() for item in player.items)
    return [(earlier.roster.player(nick).address, item) for nick, item in (given & held).elements()]
