"""Tells this game's letters from those of another that reads the same mailbox by mistake."""

import re
from enum import Enum, auto

from gmd.letters.envelope import OUR_IDS, origin_of
from gmd.letters.renderer import Note
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter, SenderKind
from gmd.reading.naming.spelling import fold
from gmd.reading.other_tags import other_tag
from gmd.reading.subject import read_subject
from gmd.reading.vocabulary import listed
from gmd.store.tables import Person


class Whose(Enum):
    OURS = auto()
    UNSURE = auto()  # it bears another tag, of which no game is known
    THEIRS = auto()


def whose(s: GameTransaction, letter: Letter, person: Person | None) -> Whose:
    """Its sender's key decides, or else the letter that it answers, or else its tag. The host is told."""
    if person and s.roster.has_key_in(person, letter.subject, letter.body):
        return Whose.OURS
    tag = s.config.game.tag
    other = other_tag(letter.subject, tag, person.nick if person else "")
    # A letter that the other game sent to its own address shows it as plainly as an answer does.
    for message_id in (letter.message_id, *letter.replies_to):
        if origin := origin_of(message_id):
            if origin.database == s.state.database_id or s.outbox.sent_as(message_id):
                return Whose.OURS
            if origin.database == s.game.club.get("follows"):
                break  # the game before this one
            running = origin.at >= s.game.created_at.replace(microsecond=0)
            running = running or _told_of(other or tag) in s.game.told
            if (other and person) or (running and (other or read_subject(letter.subject, tag).tagged)):
                s.state.mark_told(_told_of(origin.database))
                warn(s, other or tag)
            if _told_of(origin.database) in s.game.told:  # whatever subject he has typed since
                return Whose.THEIRS
            break
        if message_id.startswith(OUR_IDS) and s.outbox.sent_as(message_id):
            return Whose.OURS
    if not other:
        return Whose.OURS
    if _told_of(other) in s.game.told:
        return Whose.THEIRS
    if person is None or letter.kind is not SenderKind.HUMAN:
        return Whose.OURS  # it is no order in any case
    if _is_about_this_game(s, other):
        return Whose.OURS
    s.alert_once(
        f"tag {fold(other)}", Note("other_tag_seen", tag=other, sender=person.nick or person.address)
    )
    return Whose.UNSURE


def warn(s: GameTransaction, tag: str) -> None:
    same = fold(tag) == fold(s.config.game.tag)
    s.alert_once(_told_of(tag), Note("mailbox_shared", tag=tag, same=same))


def _told_of(tag: str) -> str:
    return f"other game {fold(tag)}"


def _is_about_this_game(s: GameTransaction, bracketed: str) -> bool:
    """As in «[День 2] Кот», or with the name of the game or of a player for a tag."""
    words = set(re.findall(r"[^\W\d]+", fold(bracketed)))
    is_a_name = fold(bracketed) == fold(s.config.game.name) or s.roster.holder(bracketed) is not None
    return is_a_name or words <= listed("club", "heading")
