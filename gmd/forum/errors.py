"""Why a forum could not be read or written. No text holds a session id or a password."""

from enum import StrEnum

from gmd.base.errors import GmdError


class Trouble(StrEnum):
    OUTAGE = "outage"  # no answer, a server's error, or a board that is switched off
    LATER = "later"  # too many requests, or a thread that changes faster than it is read
    CAPTCHA = "captcha"
    PASSWORD = "password"
    FORBIDDEN = "forbidden"  # the account lacks the right
    LOCKED = "locked"
    MISSING = "missing"  # no such thread, post or section
    REFUSED = "refused"  # the forum will not take this text, and says why
    UNREADABLE = "unreadable"  # a page is not what this engine serves
    TOO_BIG = "too_big"  # over a cap on pages, bytes, time or a post's length

    @property
    def passes(self) -> bool:
        """Whether it usually ends with nobody's help."""
        return self in (Trouble.OUTAGE, Trouble.LATER)


class ForumError(GmdError):
    def __init__(self, trouble: Trouble, text: str) -> None:
        super().__init__(text)
        self.trouble = trouble
