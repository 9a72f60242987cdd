"""Whether a receiving server found a letter forged, by its Authentication-Results (RFC 8601)."""

import re

from gmd.reading.parts.headers import Headers

_MORE_THAN_SERVERS_WRITE = 100_000
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|\\.|[^("\\]++|.', re.DOTALL)
_TOKEN_IN_COMMENT = re.compile(r"\\.|[^()\\]++|.", re.DOTALL)
# A word of its own, so that no part of a property, such as an address, passes for a result.
_RESULT = re.compile(r"(?<![^\s;])(dmarc|spf|dkim)\s*+(?:/\s*+\d++\s*+)?=\s*+([a-z]++)(?![^\s;,])")
# The large providers publish "~all", so a forgery in their name earns no more than a softfail.
_FAILURES = frozenset({"fail", "hardfail", "softfail"})


def authentication_failed(headers: Headers) -> bool:
    """Each field is judged alone: the sender can add his own, so none may speak for the letter."""
    fields = headers.all("authentication-results")
    return sum(map(len, fields)) > _MORE_THAN_SERVERS_WRITE or any(map(_fails, fields))


def _fails(field: str) -> bool:
    pairs = _RESULT.findall(_bare(field).lower())
    dmarc = {result for method, result in pairs if method == "dmarc"}
    if dmarc & {"pass", "fail"}:
        return "fail" in dmarc
    if any(result == "pass" for _, result in pairs):
        return False
    failed = {method for method, result in pairs if result in _FAILURES}
    # A domain known to have no policy may well sign nothing, and forwarding alone breaks SPF.
    return failed >= {"spf", "dkim"} if "none" in dmarc else bool(failed)


def _bare(field: str) -> str:
    """The field without its comments and quoted strings. One that is never closed hides nothing."""
    kept: list[str] = []
    opened: list[int] = []
    position = 0
    while token := (_TOKEN_IN_COMMENT if opened else _TOKEN).match(field, position):
        text, position = token[0], token.end()
        if text == "(":
            opened.append(len(kept))
        elif text == ")" and opened:
            kept[opened.pop() :] = [" "]
        else:
            kept.append('""' if text.startswith('"') and not opened else text)
    return "".join(kept)
