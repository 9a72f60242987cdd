"""Which folders a new letter can land in, and which of those hold spam."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

INBOX = "INBOX"

_SPAM_FLAGS = frozenset({r"\junk", r"\spam"})  # the second is Mail.ru's
_UNREADABLE_FLAGS = frozenset({r"\noselect", r"\nonexistent"})
_SPAM_NAMES = frozenset(
    {"spam", "junk", "junk email", "junk e-mail", "junk mail", "bulk mail", "спам", "нежелательная почта"}
)
_SYSTEM_PARENTS = frozenset({"", "inbox", "[gmail]", "[google mail]"})
# Some servers keep these under INBOX. They hold our own letters, discarded ones, or views of other folders.
_NO_ARRIVALS_FLAGS = frozenset({r"\sent", r"\drafts", r"\trash", r"\all", r"\flagged", r"\important"})
_NO_ARRIVALS_NAMES = re.compile(
    r"(?:sent|deleted)(?:[ -]?(?:items|messages|mail))?|drafts?|trash|bin|outbox|templates"
    r"|отправленные|черновики|корзина|удал[её]нные|исходящие|шаблоны"
)


@dataclass(frozen=True)
class Folder:
    name: str
    delimiter: str
    flags: frozenset[str]
    """In lower case."""


def folders_to_read(folders: Sequence[Folder], named_spam: str | None = None) -> dict[str, bool]:
    """INBOX, the spam folders, then the folders under INBOX; each with whether it holds spam."""
    spam = spam_folders(folders, named_spam)
    no_arrivals = [folder.name for folder in folders if _takes_no_arrivals(folder)]
    wanted = {INBOX: False, **dict.fromkeys(spam, True)}
    for folder in sorted(folders, key=lambda folder: folder.name):
        under_inbox = folder.delimiter and folder.name.upper().startswith(INBOX + folder.delimiter)
        if under_inbox and not folder.flags & _UNREADABLE_FLAGS and not _is_within(folder, no_arrivals):
            wanted[folder.name] = _is_within(folder, spam)
    return wanted


def _takes_no_arrivals(folder: Folder) -> bool:
    below_inbox = folder.name.casefold().removeprefix(f"inbox{folder.delimiter}")
    return bool(folder.flags & _NO_ARRIVALS_FLAGS or _NO_ARRIVALS_NAMES.fullmatch(below_inbox))


def _is_within(folder: Folder, names: Iterable[str]) -> bool:
    return any((folder.name + folder.delimiter).startswith(name + folder.delimiter) for name in names)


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
