"""The demo's forum: what the bots post on the stand-in board, and a page that shows its threads."""

import secrets
from collections.abc import Iterable

from gmd.demo.phpbb import StandInForum
from gmd.demo.phpbb_data import StoredThread
from gmd.demo.phpbb_markup import bbcode_html
from gmd.letters.renderer import Renderer

ACCOUNT = "gmd"


class Forum:
    def __init__(self, board: StandInForum, *, takes_votes: bool) -> None:
        self.account = board.account(board.join(ACCOUNT, secrets.token_hex(8), moderator=True))
        self.takes_votes = takes_votes
        self._board = board
        self._votes: dict[str, tuple[str, str]] = {}  # by voter, his last post's id and its target

    def admit(self, nicks: Iterable[str]) -> None:
        for nick in nicks:
            self._board.join(nick)

    def talk(self, nick: str, text: str) -> None:
        self._board.post(self._newest_threads()[1 if self.takes_votes else 0].id, nick, text)

    def vote(self, nick: str, target: str) -> None:
        self._votes[nick] = self._board.post(self._newest_threads()[0].id, nick, target), target

    def edit_vote(self, nick: str, living: Iterable[str]) -> None:
        post_id, target = self._votes[nick]
        self._board.edit(post_id, next(other for other in living if other not in (nick, target)))

    def page(self, renderer: Renderer) -> str:
        return renderer.markup("demo-forum", threads=self._board.threads.values(), html=bbcode_html)

    def _newest_threads(self) -> list[StoredThread]:
        """A morning opens the day's thread, and then the vote's."""
        return list(reversed(self._board.threads.values()))
