"""What a bounce says: which letter failed, for whom and why."""

import re
from dataclasses import dataclass

from gmd.reading.parts.charsets import decode
from gmd.reading.parts.headers import MESSAGE_ID, Headers, message_ids
from gmd.reading.parts.mime import Part

_MAX_READ = 100_000  # the facts stand at the top, above the returned letter's body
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
_DELAYED = re.compile(r"(?i)action: *+delayed|has been delayed|warning message only|will be retried")


@dataclass(frozen=True, slots=True)
class Bounce:
    returned_ids: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    status: str = ""


def read_bounce(headers: Headers, root: Part | None, text: str) -> Bounce:
    """`text` is the visible text; the report and the returned letter are in the other parts of `root`."""
    leaves = root.leaves() if root else ()
    attached = (leaf for leaf in leaves if leaf.type.startswith(("message/", "text/")))
    report = "\n".join([text[:_MAX_READ], *(decode(leaf.content()[:_MAX_READ]) for leaf in attached)])
    # The returned letter is left out where numbers and addresses in it could be taken for the server's.
    notice = _ORIGINAL_STARTS.split(text[:_MAX_READ], maxsplit=1)[0]
    status = _status(report, notice)
    failed = [] if status.startswith("2") else _failed(headers, report, notice)
    ids = [*_LABELLED_ID.findall(report), *message_ids(headers, "in-reply-to")]
    ids += reversed(message_ids(headers, "references"))
    # An unlabelled id looks just like an address in brackets, so it is a last resort.
    ids = ids or [found for found in MESSAGE_ID.findall(notice) if _may_be_id(found, failed)]
    return Bounce(_distinct(ids), _distinct(failed), status)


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
