"""The `Board` of phpBB 3.3."""

import logging
import re
from html import escape
from urllib.parse import urlsplit

from gmd.base.clock import Clock
from gmd.base.language import tr
from gmd.forum.address import address_warning
from gmd.forum.board import Account, Board, Posted, Right, SelfTest, Thread, Wait
from gmd.forum.errors import ForumError, Trouble
from gmd.forum.marks import mark_for, mark_in
from gmd.forum.phpbb.pages import Form, SectionPage, parameter
from gmd.forum.phpbb.posting import MAX_SUBJECT, Posting, subject_from
from gmd.forum.phpbb.session import Served, Session
from gmd.forum.phpbb.topics import Topics
from gmd.forum.web import Browser, Caps

log = logging.getLogger(__name__)

MAX_STORED = 60_000  # characters, counted after escaping for HTML
NEWCOMERS = "7"  # the group whose posts a stock board holds for approval
USUAL_CAPS = Caps()


class PhpbbBoard(Board):
    dialect = "bbcode"
    max_length = 50_000
    max_title = MAX_SUBJECT

    def __init__(self, account: Account, clock: Clock, wait: Wait, caps: Caps = USUAL_CAPS) -> None:
        self._account, self._clock = account, clock
        self._base = _folder_of(account.url)
        self._browser = Browser(self._base, clock, wait, caps)
        self._session = Session(account, self._browser, wait)
        self._topics = Topics(self._session, account.section)
        self._posting = Posting(self._session)
        self._queued: dict[str, Posted] = {}  # by mark: taken for approval, and perhaps hidden even from us
        self._warning = address_warning(account.url)
        if self._warning:
            log.warning("%s", self._warning)

    def member_id(self) -> str:
        self._browser.begin_call()
        return self._session.member_id()

    def read(self, thread_id: str) -> Thread:
        self._browser.begin_call()
        page, at = self._topics.whole(thread_id)
        posts = tuple(row.post for row in page.rows if not row.deleted)
        return Thread(page.id, page.title, posts, page.locked, at)

    def open_thread(self, key: str, title: str, text: str) -> Posted:
        self._browser.begin_call()
        mark, subject = mark_for(key), subject_from(title)

        def find(_form: Form | None = None) -> Posted | None:
            return self._topics.find_thread(subject, mark) or self._queued.get(mark)

        def refusal(said: str) -> ForumError:
            return self._session.error(Trouble.FORBIDDEN, tr("the account may not open a thread"), said)

        changes = {"subject": subject, "message": self._marked(text, mark)}
        outcome = self._posting.submit({"mode": "post", "f": self._account.section}, changes, find, refusal)
        if isinstance(outcome, Posted):
            return outcome
        self._note_if_queued(outcome, mark, None)
        thread_id = parameter(outcome.location or "", "t")
        return _certain(self._topics.opening_post(thread_id, mark) if thread_id else find())

    def reply(self, key: str, thread_id: str, text: str, *, lock: bool = False) -> Posted:
        self._browser.begin_call()
        mark = mark_for(key)

        def find(_form: Form | None = None) -> Posted | None:
            return self._topics.find_reply(thread_id, mark) or self._queued.get(mark)

        def refusal(said: str) -> ForumError:
            if self._topics.page({"t": thread_id})[0].locked:
                return self._session.error(
                    Trouble.LOCKED, tr("thread {thread_id} is locked", thread_id=thread_id), said
                )
            return self._session.error(
                Trouble.FORBIDDEN, tr("the account may not reply in {thread_id}", thread_id=thread_id), said
            )

        changes = {"message": self._marked(text, mark)} | ({"lock_topic": "on"} if lock else {})
        outcome = self._posting.submit({"mode": "reply", "t": thread_id}, changes, find, refusal)
        if isinstance(outcome, Posted):
            return outcome
        self._note_if_queued(outcome, mark, thread_id)
        post_id = parameter(outcome.location or "", "p")
        return Posted(thread_id, post_id) if post_id else _certain(find())

    def edit(self, key: str, post_id: str, text: str) -> None:
        self._browser.begin_call()
        mark = mark_for(key)
        message = self._marked(text, mark)

        def unchanged(form: Form | None) -> Posted | None:
            if form is None:
                return None
            present = form.fields.get("message", "")
            if mark_in(present) != mark:  # a moderator's account could overwrite anybody's post
                raise ForumError(
                    Trouble.FORBIDDEN, tr("post {post_id} does not end with gmd's mark", post_id=post_id)
                )
            return Posted(None, post_id) if present.strip() == message else None

        def refusal(said: str) -> ForumError:
            if self._topics.page({"p": post_id})[0].locked:
                return self._session.error(
                    Trouble.LOCKED, tr("the thread of post {post_id} is locked", post_id=post_id), said
                )
            return self._session.error(
                Trouble.FORBIDDEN, tr("the account may not edit post {post_id}", post_id=post_id), said
            )

        self._posting.submit({"mode": "edit", "p": post_id}, {"message": message}, unchanged, refusal)

    def find_thread(self, key: str, title: str) -> Posted | None:
        self._browser.begin_call()
        return self._topics.find_thread(subject_from(title), mark_for(key))

    def find_reply(self, key: str, thread_id: str) -> Posted | None:
        self._browser.begin_call()
        return self._topics.find_reply(thread_id, mark_for(key))

    def self_test(self) -> SelfTest:
        member_id = self.member_id()
        section, at = self._topics.section()
        ahead = at - self._clock()
        form = self._posting.form({"mode": "post", "f": self._account.section})
        offers = form.offers if isinstance(form, Form) else frozenset()
        rights = dict.fromkeys(Right) | self._rights_in_a_thread(section, member_id)
        rights |= {Right.POST: bool(offers), Right.LOCK: "lock_topic" in offers if offers else None}
        if NEWCOMERS in self._session.get("ucp.php", {"i": "ucp_groups", "mode": "membership"}).page.groups:
            rights[Right.UNMODERATED] = False
        warnings = [self._warning] if self._warning else []
        if offers and "disable_bbcode" not in offers:
            warnings.append(tr("the account may not use BBCode here, so its posts will show their tags"))
        return SelfTest(member_id, section.title, rights, ahead, tuple(warnings))

    def link(self, thread_id: str) -> str:
        return f"{self._base}viewtopic.php?t={thread_id}"

    def thread_named(self, address: str) -> str:
        address = address.strip().strip("<>")
        if re.fullmatch("[0-9]{1,18}", address):
            return str(int(address))
        if _site(address) in ("", _site(self._base)):
            if thread_id := parameter(address, "t"):
                return thread_id
            if post_id := parameter(address, "p"):
                self._browser.begin_call()
                return self._topics.page({"p": post_id})[0].id
        raise ForumError(
            Trouble.MISSING, tr("this is not a thread's number, or a link like {link}", link=self.link("12"))
        )

    def close(self) -> None:
        self._browser.close()

    def _marked(self, text: str, mark: str) -> str:
        message = f"{text.strip()}\n\n[size=50]{mark}[/size]".strip()
        stored = escape(message, quote=False).replace('"', "&quot;")
        if len(text) > self.max_length or len(stored) > MAX_STORED:
            raise ForumError(
                Trouble.TOO_BIG,
                tr("a post of {count:,} characters is too long for the forum", count=len(text)),
            )
        return message

    def _note_if_queued(self, answer: Served, mark: str, thread_id: str | None) -> None:
        if answer.location is None:
            self._queued[mark] = Posted(thread_id, None, awaits_approval=True)

    def _rights_in_a_thread(self, section: SectionPage, member_id: str) -> dict[Right, bool | None]:
        """As the section's latest thread shows them; one of our own shows more."""
        ours = [topic for topic in section.topics if topic.author_id == member_id]
        if not section.topics:
            return {}
        page, _ = self._topics.page({"t": max((topic.id for topic in ours or section.topics), key=int)})
        first = page.rows[0]
        rights: dict[Right, bool | None] = {Right.REPLY: page.repliable}
        if first.editable or (ours and not page.locked):
            rights[Right.EDIT] = first.editable
        if ours:
            rights[Right.UNMODERATED] = not first.post.awaits_approval
        return rights


def _certain(posted: Posted | None) -> Posted:
    if posted is None:
        raise ForumError(Trouble.UNREADABLE, tr("the forum seemed to take the post, but does not show it"))
    return posted


def _folder_of(url: str) -> str:
    """A host may give the address of any page of the board."""
    parts = urlsplit(url)
    folder = re.sub(r"/\w+\.php(/.*)?$", "", parts.path).rstrip("/")
    return f"{parts.scheme}://{parts.netloc}{folder}/"


def _site(address: str) -> str:
    found = re.match(r"(?:https?://)?(?:www\.)?([^/?:]+\.[^/?:]+|localhost)(?::\d+)?/", address.lower())
    return found[1] if found else ""
