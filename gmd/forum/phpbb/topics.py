"""Reads threads page by page, and finds our own posts in them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from gmd.base.language import tr
from gmd.forum.board import Posted
from gmd.forum.errors import ForumError, Trouble
from gmd.forum.phpbb.pages import Listed, Row, SectionPage, TopicPage
from gmd.forum.phpbb.session import Query, Session

# Whatever the account's own settings say: of all time, and by time.
_OLDEST_FIRST: Query = {"st": 0, "sk": "t", "sd": "a"}
_NEWEST_FIRST: Query = {"st": 0, "sk": "t", "sd": "d"}
# Asked for all time, the board shows a member his posts that await approval but does not count them, so its
# pages slip and the last posts fall off. Asked for this many days, its longest span, it counts what it shows.
YEAR = 365
TRIES = 4
SECTION_PAGES = 5


class Topics:
    def __init__(self, session: Session, section: str) -> None:
        self._session, self._section = session, section
        self._last_read: tuple[str, list[Row]] = ("", [])  # so that a search reads only what is new

    def page(self, query: Query) -> tuple[TopicPage, datetime]:
        what = (
            tr("thread {number}", number=query["t"])
            if "t" in query
            else tr("post {number}", number=query["p"])
        )
        served = self._session.view(what, "viewtopic.php", _OLDEST_FIRST | query)
        return served.page.topic(), served.at

    def whole(self, thread_id: str, known: Sequence[Row] = (), days: int = 0) -> tuple[TopicPage, datetime]:
        """All its rows as one page, and the time of the first request. `known` rows are not read again."""
        for _ in range(TRIES):
            rows, known = list(known), ()
            page, at, steady = self._read_on({"t": thread_id, "st": days}, rows)
            miscounted = not days and any(row.post.awaits_approval and self._is_ours(row) for row in rows)
            if steady and len(rows) >= page.total and not miscounted:
                self._last_read = thread_id, rows
                return replace(page, rows=tuple(rows)), at
            if miscounted or at - rows[0].post.at < timedelta(days=YEAR - 1):
                days = YEAR
        if steady:
            raise ForumError(
                Trouble.UNREADABLE,
                tr(
                    "thread {thread_id} counts {total} posts and shows {count}",
                    thread_id=thread_id,
                    total=page.total,
                    count=len(rows),
                ),
            )
        raise ForumError(
            Trouble.LATER, tr("thread {thread_id} keeps changing while it is read", thread_id=thread_id)
        )

    def _read_on(self, query: Query, rows: list[Row]) -> tuple[TopicPage, datetime, bool]:
        """Extend `rows`. The answer is the last page, the first one's time, and whether the pages joined.

        Each page is asked to begin with the last post that we have. Otherwise a deletion between two requests
        would move a post onto the page already read, and nobody would miss it.
        """
        began, overlap = None, True
        while True:
            page, at = self.page(query | {"start": max(len(rows) - overlap, 0)})
            began = began or at
            have, shown = [row.post.id for row in rows], [row.post.id for row in page.rows]
            joint = have.index(shown[0]) if shown[0] in have else len(have)
            shared = len(have) - joint
            if have[joint:] != shown[:shared] or (overlap and have and not shared) or len(have) > page.total:
                return page, began, False
            rows[joint:] = page.rows
            grew = len(rows) > len(have)
            if len(rows) >= page.total or not (grew or overlap):
                return page, began, True
            overlap = grew and len(shown) > 1  # a page of one post cannot overlap

    def find_reply(self, thread_id: str, mark: str) -> Posted | None:
        read_id, known = self._last_read
        waiting = any(row.post.awaits_approval and row.mark == mark for row in known)
        try:
            page, _ = self.whole(thread_id, known if read_id == thread_id and not waiting else (), YEAR)
        except ForumError as error:
            if error.trouble is not Trouble.MISSING:
                raise
            page, _ = self.whole(thread_id)  # nobody may have posted for a year
        return self._ours(page, page.rows, mark)

    def find_thread(self, title: str, mark: str) -> Posted | None:
        """Our newest thread is opened whatever its title, which a word filter or a moderator may change."""
        member_id = self._session.member_id()
        ours = {topic.id: topic for topic in self._listed() if topic.author_id == member_id}
        newest = max(ours, key=int, default=None)
        for topic_id in sorted(ours, key=int, reverse=True):
            wanted = topic_id == newest or ours[topic_id].title == title
            if wanted and (found := self.opening_post(topic_id, mark)):
                return found
        return None

    def opening_post(self, thread_id: str, mark: str) -> Posted | None:
        page, _ = self.page({"t": thread_id})
        return self._ours(page, page.rows[:1], mark)

    def section(self, start: str = "0") -> tuple[SectionPage, datetime]:
        query: Query = {"f": self._section, "start": start} | _NEWEST_FIRST
        served = self._session.view(tr("section {number}", number=self._section), "viewforum.php", query)
        return served.page.section(), served.at

    def _listed(self) -> list[Listed]:
        topics: list[Listed] = []
        start = "0"
        for _ in range(SECTION_PAGES):
            page, _at = self.section(start)
            topics += page.topics
            if page.next_start is None:
                break
            start = page.next_start
        return topics

    def _ours(self, page: TopicPage, rows: tuple[Row, ...], mark: str) -> Posted | None:
        for row in rows:
            if row.mark == mark and self._is_ours(row):
                return Posted(page.id, row.post.id, row.post.awaits_approval)
        return None

    def _is_ours(self, row: Row) -> bool:
        return row.post.author_id == self._session.member_id()
