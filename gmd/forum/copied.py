"""A thread as plain text, selected and copied in a browser: phpBB's prosilver, in Russian or English.

A copy has lost the markup, so a quote and a signature look like the author's words. Times have no seconds.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from gmd.forum import shown_time

_LABEL = "(?:Unread post|Post|Непрочитанное сообщение|Сообщение)"
_HEADING = re.compile(rf"(?:{_LABEL} ?)?(?:by )?(?P<author>\S.{{0,99}}?) » (?P<time>.{{4,50}})")
_NARROW_HEADING = re.compile(rf"{_LABEL} (?P<time>.{{4,50}})")  # a phone shows the author only above it
_END = ("Top", "Вернуться к началу")
_AVATAR = re.compile(r"^(User avatar|Аватара? пользователя) ?")
_HIDDEN = ("Display this post", "Показать это сообщение")
_DELETED = re.compile(r" deleted the post by | удалила? сообщение ")
_EDITED = ("Last edited by ", "Последний раз редактировалось ")
_UNAPPROVED = ("Post awaiting approval:", "Сообщение ожидает проверки:")
_CODE = ("Code: Select all", "Код: Выделить всё")
_QUOTE = re.compile(r"\S (wrote|писал\(а\)):")
_COUNT = re.compile(r"(?:^|• )(\d{1,6}) (?:posts?|сообщени[еяй])\b(?: (\d{1,5})$)?")
_ZONE = re.compile(r"(?:All times are|Часовой пояс:) UTC(?:([+-])([01]\d):([0-5]\d))?")


@dataclass(frozen=True, slots=True)
class CopiedPost:
    author: str
    at: datetime | None  # the start of its minute; None if the copy does not tell
    text: str
    edited: bool
    unsure: bool  # some of the text may be a quote, a signature or another's post
    no_later_than: datetime | None = None  # all that "5 minutes ago" tells, in a copy of unknown age


@dataclass(frozen=True, slots=True)
class CopiedThread:
    posts: tuple[CopiedPost, ...]  # oldest first
    missing: int  # posts that the thread counts and the copy lacks; 0 too if the count was not copied


@dataclass(slots=True)
class _Page:
    number: int = 0
    hidden: int = 0  # deleted or unapproved posts, which a moderator's pages count
    posts: list[CopiedPost] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Part:
    """From one post's heading to the next."""

    heading: re.Match[str]
    body: list[str]
    after: list[str]  # the next author's profile, or the foot of a page
    closed: bool  # by the link to the top, which ends every post
    deleted: int  # posts that follow it, of which a moderator sees a stub


def read_copied(text: str, zone: tzinfo, now: datetime) -> CopiedThread | None:
    """None if it is no such copy. The zone that the page names, if it was copied, overrules `zone`."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    headings = {number: found for number, line in enumerate(lines) if (found := _heading(line))}
    if not headings:
        return None
    starts = list(headings)
    parts = [
        _part(headings[start], lines[start + 1 : end], headings.get(end))
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)
    ]
    between = [lines[: starts[0]], *(part.after for part in parts)]
    furniture = [line for gap in between for line in gap]
    zone = _zone(furniture) or zone
    # Where posts are closed as a rule, a heading inside an open one may be a player's imitation.
    suspect = (
        {n for n, part in enumerate(parts[:-1]) if not part.closed} if any(p.closed for p in parts) else set()
    )
    pages = [_Page()]
    for number, (part, before) in enumerate(zip(parts, between, strict=False)):
        if counts := [found for line in before if (found := _COUNT.search(line))]:
            pages.append(_Page(int(counts[-1][2] or 0)))
        post = _post(part, before, zone, now, suspect=bool({number - 1, number} & suspect))
        if post.text.startswith(_UNAPPROVED):
            pages[-1].hidden += 1
        else:
            pages[-1].posts.append(post)
        pages[-1].hidden += part.deleted
    total = max((int(found[1]) for line in furniture if (found := _COUNT.search(line))), default=0)
    return _thread([page for page in pages if page.posts or page.hidden], total, now)


def _heading(line: str) -> re.Match[str] | None:
    found = _HEADING.fullmatch(line) or _NARROW_HEADING.fullmatch(line)
    return found if found and shown_time.is_time(found["time"]) else None


def _part(heading: re.Match[str], lines: list[str], following: re.Match[str] | None) -> _Part:
    stubs = [
        n for n, line in enumerate(lines) if line in _HIDDEN and any(x in _END for x in lines[n + 1 : n + 3])
    ]
    ends = [n for n, line in enumerate(lines) if line in _END]
    if stubs and ends[0] < stubs[0]:
        own_end = max(n for n in ends if n < stubs[0])
        deleted = sum(bool(_DELETED.search(line)) for line in lines[own_end:])
        return _Part(heading, lines[:own_end], lines[ends[-1] + 1 :], True, deleted)
    if ends:
        return _Part(heading, lines[: ends[-1]], lines[ends[-1] + 1 :], True, 0)
    author = following and following.groupdict().get("author")
    first = next((n for n, line in enumerate(lines) if line), 0)
    profile = max((n for n, line in enumerate(lines) if line == author and n > first), default=len(lines))
    return _Part(heading, lines[:profile], lines[profile:], False, 0)


def _post(part: _Part, before: list[str], zone: tzinfo, now: datetime, *, suspect: bool) -> CopiedPost:
    # The notice of an edit stands between the text and the signature.
    notice = next((n for n, line in enumerate(part.body) if line.startswith(_EDITED)), None)
    text = "\n".join(line for line in part.body[:notice] if line not in _CODE).strip()
    author = part.heading.groupdict().get("author") or _author_above(before)
    shown = part.heading["time"]
    age = shown_time.age(shown)
    return CopiedPost(
        author=author,
        at=shown_time.moment(shown, zone, now),
        text=text,
        edited=notice is not None,
        unsure=suspect or not author or "\n" in text or bool(_QUOTE.search(text)),
        no_later_than=None if age is None else now - age,
    )


def _author_above(before: list[str]) -> str:
    """His name opens the post, and is followed by his rank, if he has one, and the subject."""
    counts = [n for n, line in enumerate(before) if _COUNT.search(line)]
    profile = [name for line in before[counts[-1] + 1 if counts else 0 :] if (name := _AVATAR.sub("", line))]
    return profile[0] if 2 <= len(profile) <= 4 else ""


def _zone(lines: list[str]) -> tzinfo | None:
    for line in reversed(lines):
        if found := _ZONE.search(line):
            offset = timedelta(hours=int(found[2] or 0), minutes=int(found[3] or 0))
            return timezone(-offset if found[1] == "-" else offset) if offset else UTC
    return None


def _thread(pages: list[_Page], total: int, now: datetime) -> CopiedThread:
    """Pages may be pasted in any order. Of one that is pasted twice, the later copy stands."""
    once = {page.number or tuple((p.author, p.at, p.text) for p in page.posts[:1]): page for page in pages}
    pages = list(once.values())
    if all(page.number for page in pages):
        pages.sort(key=lambda page: page.number)
    else:
        pages.sort(key=lambda page: next((p.at or p.no_later_than or now for p in page.posts), now))
    posts = [post for page in pages for post in page.posts]
    found = len(posts) + sum(page.hidden for page in pages)
    if 0 < total < found:  # some heading is an imitation, and nothing tells which
        posts = [replace(post, unsure=True) for post in posts]
    return CopiedThread(tuple(posts), max(total - found, 0))
