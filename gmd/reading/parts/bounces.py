"""What a bounce says: which letter failed, for whom and why."""

import re
from dataclasses import dataclass
from itertools import islice

from gmd.reading.parts.charsets import decode
from gmd.reading.parts.headers import MESSAGE_ID, Headers, message_ids
from gmd.reading.parts.mime import Part
from gmd.reading.parts.sending_limit import blames_our_account

_MAX_READ = 100_000  # the facts stand at the top, above the returned letter's body
_MAX_ATTACHED = 8
_MAX_FOUND = 50

_ADDRESS = r"[\w.+=-]{1,64}+@[\w-]{1,63}+(?:\.[\w-]{1,63}+){0,8}"
_ANY_ADDRESS = re.compile(rf"(?<![\w.+=-]){_ADDRESS}")
_RECIPIENT = re.compile(rf"(?im)^(?:final|original)-recipient: *+(?:rfc822 *+;)? *+<?({_ADDRESS})")
_LISTED = re.compile(rf"(?m)^[ \t]*+<?({_ADDRESS})>?(?:[:<]|[ \t\r]*+$)")
_ORIGINAL_STARTS = re.compile(r"(?im)^(?:return-path|received|message-id):")
_LABELLED_ID = re.compile(rf"(?i)message-id:\s*+({MESSAGE_ID.pattern})")
_STATUS_FIELD = re.compile(r"(?im)^status: *+([245]\.\d{1,3}\.\d{1,3})")
_STATUS_CODE = re.compile(r"(?<![\w.])([45]\.[0-7]\.\d{1,3})(?!\.?\d)")
_SMTP_CODE = re.compile(r"(?<![\w.:-])([45])[0-5]\d[ -]")
_REFERENCES = re.compile(r"(?im)^[> ]*+references:(.*+(?:\n[ \t].*+)*+)")
_ACTION = re.compile(r"(?im)^ *+action: *+(\w++)")
_DIAGNOSIS = re.compile(r"(?im)^diagnostic-code:(.*+(?:\n[ \t].*+)*+)")
_QUOTE_STARTS = re.compile(
    r"(?im)^(?:>|(?:from|subject|от|тема):|[- ]*+(?:original message|исходное сообщение))"
)
_DELAYED = re.compile(
    r"action: *+delayed|(?:been|is|was|delivery) delayed|\(delay\)|delayed mail|warning (?:message )?only"
    r"|(?:only|just) a warning|will (?:be retried|retry|(?:keep|continue) (?:to )?try|try again)"
    r"|not yet been delivered|still (?:being retried|undelivered|trying)|attempts will continue"
    r"|задерж(?:ив|ан|к)|(?:пока|ещ[её]) не (?:было )?доставлен|будут продолж"
    r"|продолжит попытки|повторит попытку",
    re.IGNORECASE,
)
_GIVEN_UP = re.compile(
    r"permanent(?:ly)? (?:error|fail|fatal)|(?:giv(?:en|ing)|gave) up|expired|retry time(?:out)? exceeded"
    r"|(?:not|n't|no longer) (?:going to |be )?(?:re)?tr(?:y|ied)|too long|deleted from (?:the )?queue"
    r"|returned mail|окончательн|прекращен|истек",
    re.IGNORECASE,
)
_DELIVERED = re.compile(r"(?i)successfully (?:delivered|relayed)|delivery is complete|успешно доставлено")
_NO_FAILURE = frozenset({"delayed", "delivered", "deliverable", "relayed", "expanded"})
# The recipient's address, his mailbox, or the letter's size.
_NOT_OUR_ACCOUNT = re.compile(r"\d\.(?:1\.[1-3]|2\.[1-3]|3\.4)")


@dataclass(frozen=True, slots=True)
class Bounce:
    returned_ids: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    status: str = ""
    final: bool = False
    over_quota: bool = False


def read_bounce(headers: Headers, root: Part | None, text: str, subject: str = "") -> Bounce:
    """`text` is the visible text; the report and the returned letter are in the other parts of `root`."""
    leaves = root.leaves() if root else ()
    attached = islice((leaf for leaf in leaves if leaf.type.startswith(("message/", "text/"))), _MAX_ATTACHED)
    report = "\n".join([text[:_MAX_READ], *(decode(leaf.content()[:_MAX_READ]) for leaf in attached)])
    # The returned letter is left out where numbers and addresses in it could be taken for the server's.
    notice = _ORIGINAL_STARTS.split(text[:_MAX_READ], maxsplit=1)[0]
    status = _status(report, notice)
    failed = [] if status.startswith("2") else _failed(headers, report, notice)
    # An unlabelled id looks just like an address in brackets, so it is a last resort.
    ids = _ids(headers, report) or [
        found for found in MESSAGE_ID.findall(notice) if _may_be_id(found, failed)
    ]
    words = "\n\n".join([subject, own_words(notice), *_DIAGNOSIS.findall(report)])[:_MAX_READ]
    limited = not _NOT_OUR_ACCOUNT.fullmatch(status) and blames_our_account(words)
    final = _is_final({action.lower() for action in _ACTION.findall(report)}, status, words, limited=limited)
    return Bounce(_distinct(ids), _distinct(failed), status, final, over_quota=final and limited)


def own_words(text: str) -> str:
    """What a notice says above the letter that it quotes."""
    return _QUOTE_STARTS.split(text[:_MAX_READ], maxsplit=1)[0]


def _ids(headers: Headers, report: str) -> list[str]:
    """A provider that replaces our Message-ID keeps it under a longer name, and last in References."""
    ids = _LABELLED_ID.findall(report)
    ids += [found for value in _REFERENCES.findall(report) for found in MESSAGE_ID.findall(value)[-1:]]
    ids += message_ids(headers, "x-microsoft-original-message-id") + message_ids(headers, "in-reply-to")
    return [*ids, *reversed(message_ids(headers, "references"))]


def _is_final(actions: set[str], status: str, words: str, *, limited: bool) -> bool:
    """The Action field outranks the status: a letter given up after days of 4.x has failed (RFC 3464)."""
    if actions:
        return not actions <= _NO_FAILURE
    if status.startswith("2") or _DELAYED.search(words):
        return False
    if status.startswith("4"):
        return limited or bool(_GIVEN_UP.search(words))
    return bool(status) or not _DELIVERED.search(words)


def _may_be_id(bracketed: str, failed: list[str]) -> bool:
    inside = bracketed[1:-1].lower()
    return "@" in inside and not inside.startswith("mailto:") and inside not in failed


def _failed(headers: Headers, report: str, notice: str) -> list[str]:
    stated = _ANY_ADDRESS.findall(headers.get("x-failed-recipients")) or _RECIPIENT.findall(report)
    return [address.lower() for address in (stated or _LISTED.findall(notice))[:_MAX_FOUND]]


def _status(report: str, notice: str) -> str:
    if code := _STATUS_FIELD.search(report) or _STATUS_CODE.search(notice):
        return code[1]
    if _DELAYED.search(notice):
        return "4.0.0"
    reply = _SMTP_CODE.search(notice)
    return f"{reply[1]}.0.0" if reply else ""


def _distinct(found: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(found))[:_MAX_FOUND]
