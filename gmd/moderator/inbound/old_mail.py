"""The mail that predates the game."""

from datetime import datetime, timedelta

from gmd.letters.renderer import Note
from gmd.moderator.inbound.inbox import Arrival
from gmd.moderator.inbound.received import probable_sender
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter, SenderKind
from gmd.reading.orders import looks_like_turn
from gmd.reading.subject import read_subject

CLOCK_SLACK = timedelta(minutes=10)  # the mail server's clock may be behind ours
FRESH = timedelta(days=1)  # a sign-up may well come a little before the daemon starts


def not_for_this_game(s: GameTransaction, arrivals: list[Arrival]) -> set[int]:
    if not s.game.swept:
        old = old_letters(s, [(arrival.id, arrival.at) for arrival in arrivals])
        s.state.mark_swept(max((arrival.at for arrival in arrivals if arrival.id in old), default=None))
        return old
    # Old mail can still turn up: from another folder, or renumbered.
    old, unexpected = set(), 0
    for arrival in arrivals:
        if s.game.old_mail_until and arrival.at <= s.game.old_mail_until:
            old.add(arrival.id)
        elif arrival.at < s.game.created_at - CLOCK_SLACK:
            letter = s.inbox.letter(arrival.id)
            if _predates_the_game(s, arrival, letter):
                old.add(arrival.id)
                unexpected += _is_tagged(s, letter) and not looks_like_turn(letter.text, s.setup.lexicon)
            elif _is_tagged(s, letter):
                s.state.mark_begun_by(arrival.at)  # so that whatever comes after it counts too
    if unexpected:
        s.alert_once(f"old mail {s.now.date()}", Note("old_mail_appeared", count=unexpected))
    return old


def _predates_the_game(s: GameTransaction, arrival: Arrival, letter: Letter) -> bool:
    """Its time says so, but our clock may have been ahead when the game began."""
    if any(map(s.outbox.sent_as, letter.replies_to)) or probable_sender(s, letter):
        return False
    return arrival.at < s.game.created_at - FRESH or looks_like_turn(letter.text, s.setup.lexicon)


def _is_tagged(s: GameTransaction, letter: Letter) -> bool:
    return letter.kind is SenderKind.HUMAN and read_subject(letter.subject, s.config.game.tag).tagged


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
            tagged = _is_tagged(s, letter)
            turn_seen = tagged and looks_like_turn(letter.text, s.setup.lexicon)
            stale_signups += tagged and not turn_seen and arrived < s.game.created_at - FRESH
        if turn_seen or arrived < s.game.created_at - FRESH:
            old.add(number)
    if turn_seen:
        s.state.bar_deal()
    elif stale_signups:
        s.alerts.append(Note("old_signups", count=stale_signups))
    return old
