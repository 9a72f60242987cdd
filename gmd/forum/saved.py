"""A thread from its pages, as a browser saves them."""

import codecs
import plistlib
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from email import message_from_bytes

from gmd.base.language import tr
from gmd.forum.board import Post
from gmd.forum.errors import ForumError, Trouble
from gmd.forum.phpbb.pages import Page, TopicPage

MAX_FILE_BYTES = 20_000_000  # an archive holds the page's pictures too

_ARCHIVE = re.compile(rb"(?im)^content-type:\s*multipart/related")
_DECLARED = re.compile(rb"""(?i)<meta[^>]{0,200}charset=["']?([\w-]{1,30})""")


@dataclass(frozen=True, slots=True)
class SavedThread:
    posts: tuple[Post, ...]  # oldest first, each once, less the deleted
    missing: int  # posts that the thread counts and the pages lack


def is_page(file: bytes) -> bool:
    """Whether it means to be a thread's page, even one that cannot be read."""
    return len(file) <= MAX_FILE_BYTES and Page(_html(file)).has(".topic-title, div.post p.author")


def read_page(file: bytes) -> TopicPage:
    if len(file) > MAX_FILE_BYTES:
        raise ForumError(Trouble.TOO_BIG, tr("a saved page is over {most:,} bytes", most=MAX_FILE_BYTES))
    page = Page(_html(file))
    if page.message is not None:
        raise ForumError(
            Trouble.UNREADABLE,
            tr("the page holds no thread, only this: {message}", message=page.message[:200]),
        )
    return page.topic()


def read_pages(files: Iterable[bytes]) -> SavedThread:
    return joined([read_page(file) for file in files])


def joined(pages: list[TopicPage]) -> SavedThread:
    """Pages may overlap and come in any order. Of two versions of a post, the one saved later stands."""
    if len(threads := sorted({page.id for page in pages}, key=int)) > 1:
        raise ForumError(
            Trouble.UNREADABLE,
            tr("the pages are of different threads: {threads}", threads=", ".join(threads)),
        )
    versions = [(page.total, row) for page in pages for row in page.rows]
    # A page does not say when it was saved, but a deletion or an edit is never undone, and a thread grows.
    versions.sort(key=lambda version: (version[1].deleted, version[1].post.edited, version[0]))
    rows = {row.post.id: row for _, row in versions}
    posts = sorted((row.post for row in rows.values() if not row.deleted), key=lambda p: (p.at, int(p.id)))
    total = max((page.total for page in pages), default=0)
    return SavedThread(tuple(posts), max(total - len(rows), 0))


def _html(file: bytes) -> str:
    declared = None
    if file.startswith(b"bplist00"):  # Safari's web archive
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            if isinstance(main := plistlib.loads(file)["WebMainResource"]["WebResourceData"], bytes):
                file = main
    elif _ARCHIVE.search(file[:4096]) and not file.lstrip().startswith(b"<"):
        for part in message_from_bytes(file).walk():
            if part.get_content_type() == "text/html" and isinstance(
                body := part.get_payload(decode=True), bytes
            ):
                file, declared = body, part.get_content_charset()
                break
    if file.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return file.decode("utf-16", errors="replace")
    if declared is None and (meta := _DECLARED.search(file[:8192])):
        declared = meta[1].decode()
    # An editor that saves a page in another encoding leaves its declaration as it was.
    for encoding in ("utf-8-sig", declared or "utf-8"):
        try:
            return file.decode(encoding)
        except (UnicodeError, LookupError):
            continue
    damaged = file.decode(errors="replace")
    mostly_utf8 = damaged.count("\ufffd") * 10 < len(re.findall(r"[^\x00-\x7f]", damaged))
    return damaged if mostly_utf8 else file.decode("cp1251", errors="replace")
