"""Letters that the mail server lists but will not hand over."""

from gmd.letters.renderer import Note
from gmd.moderator.inbound.inbox import Arrival
from gmd.moderator.inbound.received import probable_sender
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.letter import Letter
from gmd.store.tables import About, Standing


def set_aside(s: GameTransaction, arrival: Arrival, letter: Letter) -> None:
    """Name it to the host, by its headers if any. If it may hold a turn, the night waits for him."""
    person = s.roster.at(letter.sender) or probable_sender(s, letter)
    ours = not letter.sender or (person is not None and person.standing in (Standing.SEATED, Standing.HOST))
    decides = ours and s.phase is not Phase.OVER and s.dealt and not s.day.published_at
    if decides:
        s.confirmations.ask(About.WITHHELD, s.roster.host.id, arrival.id, arrival.at)
    s.alerts.append(
        Note(
            "letter_withheld",
            number=arrival.id,
            arrived=arrival.at,
            folder=s.inbox.folder_of(arrival.id),
            sender=letter.sender,
            nick=person.nick if person else "",
            subject=letter.subject[:200],
            decides=decides,
        )
    )
