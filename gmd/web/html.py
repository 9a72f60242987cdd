"""Letters' markup as parts of the page, and the page's own addresses."""

from itertools import groupby
from urllib.parse import urlencode

from markupsafe import Markup

from gmd.letters.markup import blocks
from gmd.letters.story import story_markup

ROLES = "roles"  # in an address, it uncovers them

_TAGS = {"h1": "h3", "h2": "h3", "small": "p"}


def address(path: str, uncovered: bool, /, **query: object) -> str:
    query |= {ROLES: 1} if uncovered else {}
    return f"{path}?{urlencode(query)}" if query else path


def prose(markup: str) -> Markup:
    """A phrase from a phrasebook, which has escaped all users' text already."""
    html = ""
    shown = (block for block in blocks(markup) if block.tag not in ("title", "nav"))
    for kind, group in groupby(shown, lambda block: block.tag):
        tag = _TAGS.get(kind, kind)
        run = "".join(f"<{tag}>{block.html}</{tag}>" for block in group)
        html += f"<ul>{run}</ul>" if tag == "li" else run
    return Markup(html)


def story(text: str) -> Markup:
    """As a report will have it, but with links for its pictures: the page loads nothing from other sites."""
    return story_markup(text, show_pictures=False)
