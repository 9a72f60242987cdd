"""One round of requests to the forum. It needs no database, and so may run beside the daemon's poll."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from gmd.base.clock import Clock
from gmd.forum.board import Board, Posted, Thread
from gmd.forum.errors import ForumError, Trouble
from gmd.letters.markup import BBCODE, MARKDOWN, blocks
from gmd.moderator.forum.errands import Errand, Send

# These are no fault of one thread or one post, so nothing else is tried.
OF_THE_BOARD = (Trouble.OUTAGE, Trouble.LATER, Trouble.CAPTCHA, Trouble.PASSWORD)
_DIALECTS = {"bbcode": BBCODE, "markdown": MARKDOWN}


@dataclass(frozen=True, slots=True)
class Reading:
    thread: Thread
    began: datetime  # by our clock
    own_id: str


@dataclass
class Round:
    errands: Sequence[Errand]
    results: list[tuple[Errand, Posted | Reading | ForumError | None]] = field(default_factory=list)

    def run(self, board: Board, clock: Clock) -> None:
        """A post that fails holds back the later ones for its thread, which keeps them in order."""
        held_back = set()
        for errand in self.errands:
            if errand.place in held_back:
                continue
            try:
                if isinstance(errand, Send):
                    self.results.append((errand, _send(board, errand)))
                else:
                    began, thread = clock(), board.read(errand.thread)
                    self.results.append((errand, Reading(thread, began, board.member_id())))
            except ForumError as error:
                self.results.append((errand, error))
                if error.trouble in OF_THE_BOARD:
                    return
                held_back.add(errand.place)


def _send(board: Board, send: Send) -> Posted | None:
    """None for a post that awaits approval out of our sight."""
    if send.unapproved:
        return (
            board.find_reply(send.key, send.thread)
            if send.thread
            else board.find_thread(send.key, send.title)
        )
    text = _DIALECTS[board.dialect].write(list(blocks(send.markup)))
    if not send.thread:
        return board.open_thread(send.key, send.title, text)
    if send.replaces:
        try:
            board.edit(*send.replaces, text)
            return Posted(send.thread, None)
        except ForumError as error:
            if error.trouble not in (Trouble.FORBIDDEN, Trouble.MISSING):  # too old to edit, or deleted
                raise
    return board.reply(send.key, send.thread, text, lock=send.lock)
