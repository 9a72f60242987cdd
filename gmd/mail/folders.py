"""Telling the spam folders from the rest."""

from collections.abc import Iterable
from dataclasses import dataclass

INBOX = "INBOX"

_SPAM_FLAGS = frozenset({r"\junk", r"\spam"})  # the second is Mail.ru's
_UNREADABLE_FLAGS = frozenset({r"\noselect", r"\nonexistent"})
_SPAM_NAMES = frozenset(
    {"spam", "junk", "junk email", "junk e-mail", "junk mail", "bulk mail", "спам", "нежелательная почта"}
)
_SYSTEM_PARENTS = frozenset({"", "inbox", "[gmail]", "[google mail]"})


@dataclass(frozen=True)
class Folder:
    name: str
    delimiter: str
    flags: frozenset[str]
    """In lower case."""


def spam_folders(folders: Iterable[Folder], named: str | None = None) -> list[str]:
    """Those flagged as spam, those with a usual name for it, and the one that the host has named."""
    return sorted(
        folder.name
        for folder in folders
        if folder.name.upper() != INBOX
        and not folder.flags & _UNREADABLE_FLAGS
        and (folder.flags & _SPAM_FLAGS or _has_usual_name(folder) or folder.name == named)
    )


def _has_usual_name(folder: Folder) -> bool:
    """A person's own "Archive/Spam" is not where the filter puts new mail."""
    parent, leaf = "", folder.name.casefold()
    if folder.delimiter:
        parent, _, leaf = leaf.rpartition(folder.delimiter)
    return leaf in _SPAM_NAMES and parent in _SYSTEM_PARENTS
