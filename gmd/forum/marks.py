"""The mark that ends each of our posts, by which the post is found again after a failure."""

import re
from hashlib import sha256

_MARK = re.compile(r"#gmd-[0-9a-f]{12}")


def mark_for(key: str) -> str:
    return "#gmd-" + sha256(key.encode()).hexdigest()[:12]


def mark_in(text: str) -> str | None:
    """The last one, since a post may quote an earlier post of ours."""
    marks = _MARK.findall(text)
    return marks[-1] if marks else None
