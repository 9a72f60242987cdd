"""What a page in the prosilver style says."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256

from selectolax.lexbor import LexborHTMLParser, LexborNode

from gmd.base.language import tr
from gmd.forum.board import Post
from gmd.forum.errors import ForumError, Trouble
from gmd.forum.marks import mark_in
from gmd.forum.words import text_of

_USERNAME = ".username, .username-coloured"
_CAPTCHA = (
    '.captcha-panel, .captcha, [name="confirm_id"], [name="qa_confirm_id"], .g-recaptcha, .h-captcha, '
    ".cf-turnstile, .smart-captcha"
)
# What the board adds to a post, which changes with the reader's language and the time of day.
_CAPTIONS = "cite, .codebox > p, .inline-attachment, script, style"
_NOT_HIS_WORDS = f'{_CAPTIONS}, blockquote, details, [class*="spoil" i]'


@dataclass(frozen=True, slots=True)
class Row:
    """A post on a page. A moderator's pages also show and count the deleted."""

    post: Post
    deleted: bool
    mark: str | None
    editable: bool


@dataclass(frozen=True, slots=True)
class TopicPage:
    id: str
    title: str
    rows: tuple[Row, ...]
    total: int  # of rows on all its pages
    locked: bool
    repliable: bool


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    title: str
    author_id: str | None


@dataclass(frozen=True, slots=True)
class SectionPage:
    title: str
    topics: tuple[Listed, ...]
    next_start: str | None


@dataclass(frozen=True, slots=True)
class Form:
    fields: dict[str, str]  # what a browser would send, less the buttons
    offers: frozenset[str]  # the names of all its inputs, ticked or not
    error: str
    captcha: bool


class Page:
    def __init__(self, html: str) -> None:
        self._tree = LexborHTMLParser(html)

    def has(self, selector: str) -> bool:
        return self._tree.css_first(selector) is not None

    @property
    def logged_in(self) -> bool:
        return self.has("#username_logged_in")

    @property
    def offers_login(self) -> bool:
        return self.has('form#login, a[href*="mode=login"]')

    @property
    def captcha(self) -> bool:
        return self.has(_CAPTCHA)

    @property
    def member_id(self) -> str | None:
        return _linked(self._tree.css_first('#username_logged_in a[href*="mode=viewprofile"]'), "u")

    @property
    def message(self) -> str | None:
        """The words of a page that holds nothing else: a refusal, or the news that a post awaits approval."""
        panel = self._tree.css_first("div#message")
        return None if panel is None else " ".join(text_of(panel, "h2").split())

    @property
    def moves_on(self) -> bool:
        """A message of success sends the browser on after a while, and a refusal does not."""
        return self.has('meta[http-equiv="refresh" i]')

    @property
    def groups(self) -> set[str | None]:
        """The member's own, on his page of groups. Later panels list those that he might join."""
        panel = self._tree.css_first("form#ucp div.panel")
        return set() if panel is None else {_linked(link, "g") for link in panel.css("a.forumtitle")}

    def form(self, name: str) -> Form | None:
        form = self._tree.css_first(f"form#{name}")
        if form is None:
            return None
        controls = {
            node: node.attributes.get("name") or "" for node in form.css("input[name], textarea[name]")
        }
        fields = {name: value for node, name in controls.items() if (value := _sent(node)) is not None}
        if "form_token" not in fields:
            raise _unreadable(tr("a form has no token"))
        error = " ".join(" ".join(text_of(node, "script") for node in form.css(".error")).split())
        return Form(fields, frozenset(controls.values()), error, form.css_first(_CAPTCHA) is not None)

    def topic(self) -> TopicPage:
        heading = self._tree.css_first(".topic-title a")
        topic_id = _linked(heading, "t") or _linked(self._tree.css_first('.action-bar a[href*="t="]'), "t")
        if heading is None or topic_id is None:
            raise _unreadable(tr("it has no thread's title"))
        if not self.has(".bar-bottom, #page-footer"):
            raise _unreadable(tr("it is cut short"))
        bar = self._tree.css_first(".action-bar .pagination")
        total = re.search(r"\d{1,9}", "" if bar is None else bar.text(deep=False))
        rows = tuple(_row(node) for node in self._tree.css('div.post[id^="p"]'))
        if not rows or not total:
            raise _unreadable(tr("it shows no posts") if total else tr("it does not count its posts"))
        button = '.action-bar a[href*="mode=reply"]'
        locked = self.has(f"{button} .fa-lock")
        return TopicPage(topic_id, _line(heading), rows, int(total[0]), locked, self.has(button))

    def section(self) -> SectionPage:
        heading = self._tree.css_first(".forum-title")
        if heading is None or not self.has("#page-footer"):
            raise _unreadable(tr("it has no list of threads"))
        topics = []
        for row in self._tree.css("ul.topics li.row"):
            link = row.css_first("a.topictitle")
            if link is not None and (topic_id := _linked(link, "t")):
                author = row.css_first(f".topic-poster :is({_USERNAME})")
                if author is None:
                    raise _unreadable(tr("a listed thread has no author"))
                topics.append(Listed(topic_id, _line(link), _linked(author, "u")))
        bar = self._tree.css_first(".action-bar .pagination")
        total = re.search(r"\d{1,9}", "" if bar is None else bar.text(deep=False))
        if not topics and total and int(total[0]):
            raise _unreadable(tr("it counts threads and lists none"))
        following = _linked(self._tree.css_first('.action-bar .pagination a[rel="next"]'), "start")
        return SectionPage(_line(heading), tuple(topics), following)


def parameter(address: str, name: str) -> str | None:
    """A number in an address's query."""
    found = re.search(rf"[?&;]{name}=([0-9]{{1,18}})\b", address)
    return found[1] if found else None


def _row(node: LexborNode) -> Row:
    post_id = (node.id or "")[1:]
    content = node.css_first("div.content")
    author = node.css_first(f"p.author :is({_USERNAME})")
    time = node.css_first("p.author time")
    if content is None or author is None or time is None or not re.fullmatch("[0-9]{1,18}", post_id):
        raise _unreadable(tr("a post lacks its number, author, time or text"))
    own, whole = text_of(content, _NOT_HIS_WORDS), text_of(content, _CAPTIONS)
    post = Post(
        id=post_id,
        author_id=_linked(author, "u"),
        author=_line(author),
        at=_moment(time.attributes.get("datetime") or ""),
        text=own,
        edited=_edited(content),
        digest=sha256(f"{own}\0{whole}".encode()).hexdigest()[:16],
        awaits_approval=node.css_first(".post-notice.unapproved") is not None,
    )
    deleted = "deleted" in (node.attributes.get("class") or "").split()
    return Row(
        post, deleted, mark_in(whole), node.css_first('.post-buttons a[href*="mode=edit"]') is not None
    )


def _edited(content: LexborNode) -> bool:
    """The notice follows the text. That of a bumped thread looks the same, but opens with a line break."""
    node = content.next
    while node is not None:
        if node.is_element_node and node.attributes.get("class") == "notice":
            first = node.first_child
            if first is None or first.tag != "br":
                return True
        node = node.next
    return False


def _moment(stamp: str) -> datetime:
    try:
        at = datetime.fromisoformat(stamp)
        return at.replace(tzinfo=at.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise _unreadable(tr("a post's time is no time")) from None


def _sent(control: LexborNode) -> str | None:
    if control.tag == "textarea":
        return control.text()
    attributes = control.attributes
    match attributes.get("type"):
        case "submit" | "button" | "reset" | "file":
            return None
        case "checkbox" | "radio":
            return (attributes.get("value") or "on") if "checked" in attributes else None
        case _:
            return attributes.get("value") or ""


def _linked(link: LexborNode | None, name: str) -> str | None:
    return None if link is None else parameter(link.attributes.get("href") or "", name)


def _line(node: LexborNode) -> str:
    return " ".join(node.text().split())


def _unreadable(why: str) -> ForumError:
    return ForumError(Trouble.UNREADABLE, tr("the page is not what phpBB 3.3 serves: {why}", why=why))
