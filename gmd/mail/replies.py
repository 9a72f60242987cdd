"""Whose fault an SMTP refusal is: one letter's, or the account's.

The reply code does not tell. Providers answer 5xx both to a mistyped address, which will never work,
and to a spent daily quota, which clears by tomorrow.
"""

import re
from dataclasses import dataclass

from gmd.mail.account import Trouble
from gmd.mail.link import one_line

_STATUS = re.compile(r"#?[245]\.(\d{1,3}\.\d{1,3})\b")
_ADDRESS = re.compile(r"\S+@\S+")

_LOGIN_CODES = frozenset({530, 534, 535, 538})
_SERVER_CODES = frozenset({421, 503})

# Enhanced statuses (RFC 3463) without their class: no such mailbox or domain, disabled, full, too large.
_LETTER_STATUSES = frozenset({"1.1", "1.2", "1.3", "1.6", "1.10", "2.1", "2.2", "2.3", "3.4"})
# A bad sender, a timeout, a sending limit, the mail system's own state, policy.
_ACCOUNT_STATUSES = re.compile(r"1\.[78]|4\.[25]|[37]\.\d+")

# Outlook reports a full or blocked account of our own under the statuses of a recipient's mailbox.
_SUBMISSION_WORDS = re.compile(r"storedrv\.submission")
_MAILBOX_WORDS = re.compile(
    r"no such (user|recipient|mailbox)|(user|recipient|mailbox) (is )?(unknown|not found|full|over quota)"
    r"|unknown (user|recipient)|invalid (mailbox|recipient)|recipient verification failed"
)
_ACCOUNT_WORDS = re.compile(
    r"spam|quota|rate.?limit|too many|(sending|daily|hourly|message|recipient) limit|limit exceeded"
    r"|blocked|blacklist|relay|sender address"
)
_SPAM_WORDS = re.compile(r"spam|спам|unsolicited|\bbulk\b|\babus|suspicio|подозр|\bjunk\b|reputation")
_LIMIT_WORDS = re.compile(r"quota|limit|too (many|much|fast)|лимит|ограничен")
# Postfix puts the first before any verdict given at RCPT, so the account's words outrank these.
_RECIPIENT_WORDS = re.compile(r"recipient address rejected|target address|gr[ae]ylist")


def speaks_of_spam(text: str) -> bool:
    return bool(_SPAM_WORDS.search(_words(text)))


def _words(text: str) -> str:
    """Without addresses, or a player at spam@example.org with a full mailbox would stop everybody's mail."""
    return _ADDRESS.sub("", text).lower()


@dataclass(frozen=True)
class Reply:
    code: int
    text: str

    @classmethod
    def of(cls, code: int, text: bytes | str) -> "Reply":
        return cls(code, one_line(text.decode(errors="replace") if isinstance(text, bytes) else text))

    def __str__(self) -> str:
        return f"{self.code} {self.text}".strip()

    @property
    def accepted(self) -> bool:
        return 200 <= self.code < 300

    @property
    def permanent(self) -> bool:
        return self.code >= 500

    @property
    def names_the_recipient(self) -> bool:
        """Whether it says outright that the fault is with this address or this letter."""
        by_status = self.status in _LETTER_STATUSES and not speaks_of_spam(self.text)
        return by_status or bool(_MAILBOX_WORDS.search(_words(self.text)))

    @property
    def speaks_of_a_limit(self) -> bool:
        return self.status == "4.5" or bool(_LIMIT_WORDS.search(_words(self.text)))

    @property
    def status(self) -> str:
        """The subject and detail of the enhanced status, "4.5" of "5.4.5"; empty if there is none."""
        found = _STATUS.match(self.text)
        return found[1] if found else ""

    @property
    def hangs_up(self) -> bool:
        """Gmail ends an idle connection with 451 4.4.2 where others say 421."""
        return self.code == 421 or (self.code == 451 and self.status == "4.2")

    @property
    def trouble(self) -> Trouble | None:
        """What this refusal of RCPT or DATA says is wrong beyond the one letter, if anything."""
        if self.code in _LOGIN_CODES:
            return Trouble.LOGIN
        if self.code in _SERVER_CODES or not 400 <= self.code < 600 or self._blames_account():
            return Trouble.SERVER
        return None

    def _blames_account(self) -> bool:
        words = _words(self.text)
        if _SUBMISSION_WORDS.search(words):
            return True
        if self.names_the_recipient:
            return False
        if _ACCOUNT_WORDS.search(words) or _SPAM_WORDS.search(words):
            return True
        return bool(_ACCOUNT_STATUSES.fullmatch(self.status)) and not _RECIPIENT_WORDS.search(words)
