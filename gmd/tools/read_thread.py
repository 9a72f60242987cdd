"""`gmd read --thread`: the posts on a thread's saved pages."""

from pathlib import Path

from gmd.base.errors import UsageError
from gmd.base.os_errors import reason_of
from gmd.forum.errors import ForumError
from gmd.forum.phpbb.pages import TopicPage
from gmd.forum.saved import MAX_FILE_BYTES, SavedThread, joined, read_page


def read_thread(files: list[Path]) -> SavedThread:
    try:
        return joined([_page(file) for file in files])
    except ForumError as error:
        raise UsageError(str(error)) from None


def _page(file: Path) -> TopicPage:
    try:
        with file.open("rb") as stream:
            return read_page(stream.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise UsageError(f"{file}: {reason_of(error)}") from None
    except ForumError as error:
        raise UsageError(f"{file}: {error}") from None
