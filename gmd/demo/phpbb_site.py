"""The stand-in forum's answer to one request, with the habits of phpBB 3.3. It speaks Russian."""

import re
from dataclasses import dataclass, field
from datetime import timedelta
from hashlib import sha256
from http import HTTPStatus
from secrets import token_hex

from gmd.demo.phpbb_data import ForumData, Member, StoredPost, StoredThread
from gmd.demo.phpbb_markup import page

LOGIN_TRIES = 3
BAD_FORM = "Форма устарела. Отправьте её ещё раз."


@dataclass(frozen=True, slots=True)
class Request:
    method: str
    path: str
    query: dict[str, str]
    form: dict[str, str]


@dataclass(frozen=True, slots=True)
class Response:
    body: str | bytes = ""
    status: int = HTTPStatus.OK
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Visitor:
    agent: str
    member: Member | None = None
    sid: str = field(default_factory=lambda: token_hex(16))


class Site:
    def __init__(self, data: ForumData, visitor: Visitor, request: Request, *, captcha: bool) -> None:
        self._data, self._visitor, self._captcha = data, visitor, captcha
        self._reader = visitor.member
        self._path, self._query, self._form = request.path, request.query, request.form

    def answer(self, *, closed: bool) -> Response:
        if self._query.get("mode") == "login":
            return self._login()
        if closed:
            return self._message("Форум закрыт на ремонт.")
        if self._reader and not self._reader.may_read and self._path.startswith("/view"):
            return self._message("Вам нельзя читать этот раздел.", HTTPStatus.FORBIDDEN)
        match self._path:
            case "/" | "/index.php":
                return self._page("index")
            case "/viewforum.php":
                return self._section()
            case "/viewtopic.php":
                return self._topic()
            case "/posting.php" | "/ucp.php" if self._reader is None:
                return self._login_form()
            case "/posting.php" if self._reader:
                return self._posting(self._reader)
            case "/ucp.php":
                return self._page("groups")
        return Response("Not Found", HTTPStatus.NOT_FOUND)

    def _login(self) -> Response:
        if self._reader:
            return self._redirect("index.php")
        if "login" not in self._form:
            return self._login_form()
        if not self._token_is_good():
            return self._login_form(BAD_FORM)
        member = self._data.members.get(self._form.get("username", ""))
        if self._captcha or (member and member.failed_logins >= LOGIN_TRIES):
            return self._login_form("Слишком много попыток входа. Введите код.", captcha=True)
        if member is None or not member.password or member.password != self._form.get("password"):
            if member:
                member.failed_logins += 1
            return self._login_form("Неверное имя или пароль.")
        member.failed_logins = 0
        self._visitor.member, self._visitor.sid = member, token_hex(16)
        return self._redirect("index.php")

    def _login_form(self, error: str = "", *, captcha: bool = False) -> Response:
        return self._page("login", sid=self._visitor.sid, stamp=self._stamp(), error=error, captcha=captcha)

    def _section(self) -> Response:
        if self._query.get("f") != self._data.section:
            return self._message("Такого раздела нет.")
        threads = [thread for thread in self._data.threads.values() if self._shown(thread)]
        threads.sort(key=lambda thread: int(thread.last_id), reverse=True)
        shown, following = self._span(len(threads), self._data.threads_per_page)
        return self._page("section", threads=threads[shown], total=len(threads), following=following)

    def _topic(self) -> Response:
        thread, _ = self._asked_for()
        if thread is None:
            return self._message("Такой темы нет.")
        posts = counted = self._shown(thread)
        if days := int(self._query.get("st", 0)):
            posts = counted = [post for post in posts if self._data.now() - post.at <= timedelta(days=days)]
            if not posts:
                return self._message("За это время сообщений нет.")
        elif thread.posts and not (self._reader and self._reader.moderator):
            counted = thread.posts  # his own that await approval are shown all the same
        shown, following = self._span(len(counted), self._data.posts_per_page)
        if shown.start > len(counted) / 2:  # the second half is found from the end
            slip = len(posts) - len(counted)
            shown = slice(shown.start + slip, shown.stop + slip)
        editable = [post for post in posts[shown] if self._may_edit(thread, post)]
        return self._page(
            "topic",
            thread=thread,
            posts=posts[shown],
            editable=editable,
            total=len(counted),
            following=following,
        )

    def _posting(self, writer: Member) -> Response:
        thread, post = self._asked_for()
        if refusal := self._denied(writer, thread, post):
            return self._message(refusal)
        error = ""
        if "preview" in self._form:
            error = self._fault_of_text()
        elif "post" in self._form and not (thread and self._crossed(thread)):
            error = self._fault_of_text() or self._fault_of_sending(writer, editing=post is not None)
            if not error:
                return self._store(writer, thread, post)
        title = "" if thread is None else thread.title if post else f"Re: {thread.title}"
        return self._page(
            "posting",
            stamp=self._stamp(),
            subject=self._form.get("subject", title),
            text=self._form.get("message", post.text if post else ""),
            last_id=thread.last_id if thread and not post else "",
            locked=bool(thread and thread.locked),
            error=error,
        )

    def _denied(self, writer: Member, thread: StoredThread | None, post: StoredPost | None) -> str:
        if thread is None and self._query.get("f") != self._data.section:
            return "Такой темы нет."
        if thread and thread.locked and not writer.moderator:
            return "Тема закрыта."
        if not writer.may_post or (thread and post and not self._may_edit(thread, post)):
            return "У вас нет на это прав."
        return ""

    def _crossed(self, thread: StoredThread) -> bool:
        return self._form.get("topic_cur_post_id", thread.last_id) != thread.last_id

    def _fault_of_text(self) -> str:
        if not self._token_is_good():
            return BAD_FORM
        if not 1 <= len(self._form.get("message", "").strip()) <= self._data.max_length:
            return "Сообщение слишком длинное или пустое."
        if not self._data.allows_links and re.search(r"\[(url|img)\b", self._form["message"]):
            return "Ссылки и картинки запрещены."
        if re.search("[\U00010000-\U0010ffff]", self._form.get("subject", "")):
            return "В заголовке есть недопустимые символы."
        return ""

    def _fault_of_sending(self, writer: Member, *, editing: bool) -> str:
        if not self._form.get("subject", "").strip() and self._query.get("mode") == "post":
            return "Нужен заголовок."
        if editing or writer.moderator or writer.posted_at is None:
            return ""
        soon = self._data.now() - writer.posted_at < self._data.flood_interval
        return "Вы пишете слишком часто." if soon else ""

    def _store(self, writer: Member, thread: StoredThread | None, post: StoredPost | None) -> Response:
        data, text = self._data, self._form["message"].strip()
        if thread is None:
            thread = data.threads[data.open_thread(writer.name, self._form["subject"][:120], text)]
            place = f"t={thread.id}"
        elif post is None:
            place = f"p={data.post(thread.id, writer.name, text)}"
        else:
            data.edit(post.id, text, trace=False if writer.moderator else None)
            place = f"p={post.id}"
        if writer.moderator:
            thread.locked = "lock_topic" in self._form
        if writer.newcomer:
            return self._page("message", text="Сообщение ждёт одобрения.", moves_on=True)
        return self._redirect(f"viewtopic.php?{place}")

    def _asked_for(self) -> tuple[StoredThread | None, StoredPost | None]:
        found = self._data.find(self._query["p"]) if "p" in self._query else None
        if found and found[1] in self._shown(found[0]):
            return found
        thread = self._data.threads.get(self._query.get("t", ""))
        return (thread if thread and self._shown(thread) else None), None

    def _shown(self, thread: StoredThread) -> list[StoredPost]:
        return self._data.shown_to(self._reader, thread)

    def _may_edit(self, thread: StoredThread, post: StoredPost) -> bool:
        if self._reader and self._reader.moderator:
            return True
        late = self._data.edit_time is not None and self._data.now() - post.at >= self._data.edit_time
        return post.author is self._reader and not thread.locked and not late

    def _span(self, total: int, per_page: int) -> tuple[slice, int | None]:
        """What this page shows, and where the next starts. A start past the end gives the last page."""
        asked = self._query.get("start", "")
        start = int(asked) if asked.isdecimal() else 0
        if start >= total:
            start = max(total - 1, 0) // per_page * per_page
        end = start + per_page
        return slice(start, end), end if end < total else None

    def _stamp(self, second: str = "") -> tuple[str, str]:
        second = second or str(int(self._data.now().timestamp()))
        return second, sha256(f"{second}{self._visitor.sid}".encode()).hexdigest()[:40]

    def _token_is_good(self) -> bool:
        """It is not in the second in which the form was served."""
        given = self._form.get("creation_time", "0"), self._form.get("form_token")
        return given == self._stamp(given[0]) and given != self._stamp()

    def _page(self, macro: str, **facts: object) -> Response:
        return Response(page(macro, reader=self._reader, **facts))

    def _message(self, text: str, status: int = HTTPStatus.OK) -> Response:
        return Response(page("message", reader=self._reader, text=text), status)

    def _redirect(self, address: str) -> Response:
        joint = "&" if "?" in address else "?"
        return Response("", HTTPStatus.FOUND, {"Location": f"./{address}{joint}sid={self._visitor.sid}"})
