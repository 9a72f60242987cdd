"""The mail that lay in the mailbox before the game's first poll."""

from datetime import datetime, timedelta

from gmd.letters.renderer import Note
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import SenderKind
from gmd.reading.orders import looks_like_turn
from gmd.reading.subject import read_subject

FRESH = timedelta(days=1)  # a sign-up may well come a little before the daemon starts


def old_letters(s: GameTransaction, arrivals: list[tuple[int, datetime]]) -> set[int]:
    """Those that are not for this game. If any is a turn, an earlier game was played here."""
    if s.dealt:
        return {number for number, arrived in arrivals if arrived < s.game.created_at}
    old: set[int] = set()
    stale_signups = 0
    turn_seen = False
    for number, arrived in reversed(arrivals):
        if not turn_seen:
            letter = s.inbox.letter(number)
            tagged = (
                letter.kind is SenderKind.HUMAN and read_subject(letter.subject, s.config.game.tag).tagged
            )
            turn_seen = tagged and looks_like_turn(letter.text)
            stale_signups += tagged and not turn_seen and arrived < s.game.created_at - FRESH
        if turn_seen or arrived < s.game.created_at - FRESH:
            old.add(number)
    if turn_seen:
        s.state.bar_deal()
    elif stale_signups:
        s.alerts.append(Note("old_signups", count=stale_signups))
    return old
