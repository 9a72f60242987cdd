"""Telling letters that a server will not send from a server that sends nothing."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from gmd.mail.account import MailError, Trouble
from gmd.mail.imap import FetchRefusedError, ImapConnection, LetterWithheldError

SAMPLE = 12  # letters tried in each folder before the server is taken to send none

T = TypeVar("T")


class Fetcher:
    """Fetches from the open folder during one poll, going letter by letter when a batch falls short."""

    def __init__(self, imap: ImapConnection, folders: Sequence[str]) -> None:
        self.imap = imap
        self._folders = folders
        self._works = False

    def get(
        self, fetch: Callable[[Sequence[int]], dict[int, T]], uids: Sequence[int]
    ) -> tuple[dict[int, T], list[int]]:
        """What `fetch` brings, and the UIDs that are withheld. A deleted letter is in neither."""
        found: dict[int, T] = {}
        refusal: MailError | None = None
        try:
            found = fetch(uids)
        except FetchRefusedError as error:
            refusal = error
        try:
            self.imap.confirm_deleted([uid for uid in uids if uid not in found])
        except LetterWithheldError as error:
            missing, refusal = [uid for _, _, uid in error.letters], refusal or error
        else:
            return found, []
        if not self._server_works(str(refusal)):
            raise MailError(Trouble.SERVER, str(refusal))
        for uid in missing:
            with suppress(FetchRefusedError):
                found |= fetch([uid])
        return found, [uid for uid in missing if uid not in found]

    def _server_works(self, refusal: str) -> bool:
        """Whether it sends any letter at all. With only one to try, its own word decides."""
        if self._works:
            return True
        tried = 0
        with self.imap.looking_elsewhere():
            for folder in self._folders:
                uids = self.imap.uids_after(0) if self.imap.open(folder).count else []
                tried += len(uids)
                if any(map(self._is_sent, _spread(uids))):
                    self._works = True
                    return True
        return tried == 1 and "[UNAVAILABLE]" not in refusal

    def _is_sent(self, uid: int) -> bool:
        with suppress(FetchRefusedError):
            return uid in self.imap.listings([uid]) and uid in self.imap.bodies([uid], first_bytes=1000)
        return False


def _spread(uids: Sequence[int]) -> Sequence[int]:
    """Some from end to end, since bad letters come in runs."""
    if len(uids) <= SAMPLE:
        return uids
    return [uids[step * (len(uids) - 1) // (SAMPLE - 1)] for step in range(SAMPLE)]
