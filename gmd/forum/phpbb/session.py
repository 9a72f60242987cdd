"""Pages as a member sees them: logs in when it must, and names the cause when a page is withheld."""

import re
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus

from gmd.base.language import tr
from gmd.forum.board import Account, Wait
from gmd.forum.errors import ForumError, Trouble
from gmd.forum.phpbb.pages import Form, Page
from gmd.forum.web import Browser, Response

Query = dict[str, str | int]

_LOGIN: Query = {"mode": "login"}
_SESSION_ID = re.compile(r"\b[0-9a-f]{32}\b")
_LONGEST_QUOTE = 300


@dataclass(frozen=True, slots=True)
class Served:
    page: Page
    status: int
    at: datetime
    location: str | None


class Session:
    def __init__(self, account: Account, browser: Browser, wait: Wait) -> None:
        self._account, self._browser, self._wait = account, browser, wait
        self._member_id: str | None = None
        self._refusal: tuple[Trouble, str] | None = None
        self._must_sleep = False  # `wait` moves only a manual clock, and this board keeps the real time

    def wait(self, seconds: float) -> None:
        """Until so many have passed on the board's clock."""
        (time.sleep if self._must_sleep else self._wait)(seconds)

    def member_id(self) -> str:
        return self._member_id or self._log_in()

    def get(self, path: str, query: Query) -> Served:
        """The page, which may be a mere message. A board shows an expired session a guest's page."""
        self.member_id()
        served = _served(self._browser.get(path, query))
        if not served.page.logged_in and served.page.offers_login:
            self._log_in()
            served = _served(self._browser.get(path, query))
        if not served.page.logged_in:
            raise _strange(served)
        if served.page.has("form#login_forum"):
            raise ForumError(
                Trouble.FORBIDDEN, tr("the section has a password of its own, which gmd cannot give")
            )
        return served

    def view(self, what: str, path: str, query: Query) -> Served:
        """The page of a thread or a section, and never a message in its place."""
        served = self.get(path, query)
        if served.page.message is None:
            return served
        if served.status == HTTPStatus.FORBIDDEN:
            raise self.error(
                Trouble.FORBIDDEN, tr("the account may not read {what}", what=what), served.page.message
            )
        self.check_open()
        raise self.error(Trouble.MISSING, tr("{what} is not there", what=what), served.page.message)

    def check_open(self) -> None:
        """A board that is switched off or overloaded has a message in place of every page."""
        if (message := self.get("index.php", {}).page.message) is not None:
            raise self.error(Trouble.OUTAGE, tr("the forum is closed"), message)

    def send(self, path: str, query: Query, fields: dict[str, str]) -> Served:
        self.wait(1)  # a form is refused in the second in which it was served
        return _served(self._browser.post(path, query, fields))

    def error(self, trouble: Trouble, text: str, said: str) -> ForumError:
        """With the board's own words, which tell the host what the markup does not."""
        if self._account.password:
            said = said.replace(self._account.password, "…")
        said = _SESSION_ID.sub("…", said)[:_LONGEST_QUOTE]
        return ForumError(
            trouble, tr("{text}; the forum says: {said}", text=text, said=said) if said else text
        )

    def _log_in(self) -> str:
        self._member_id = None
        if self._refusal:
            raise ForumError(*self._refusal)
        served = _served(self._browser.get("ucp.php", _LOGIN))
        if not served.page.logged_in:
            self._give_password(self._login_form(served), served.at)
            served = _served(self._browser.get("index.php", {}))
        if not served.page.logged_in:
            raise _strange(served)
        self._member_id = served.page.member_id
        if self._member_id is None:
            raise ForumError(
                Trouble.FORBIDDEN,
                tr("the account may not view profiles, so it cannot tell members from guests"),
            )
        return self._member_id

    def _login_form(self, served: Served) -> Form:
        if served.page.message is not None:
            raise self.error(Trouble.FORBIDDEN, tr("the forum offers no login"), served.page.message)
        form = served.page.form("login")
        if form is None:
            raise _strange(served)
        if form.captcha:
            raise ForumError(Trouble.CAPTCHA, tr("the forum's login asks for a CAPTCHA"))
        return form

    def _give_password(self, form: Form, served_at: datetime) -> None:
        """Once refused, never again: the third failure locks the account behind a CAPTCHA."""
        user = self._account.user
        given = {"username": user, "password": self._account.password, "login": "1"}
        self.wait(1)  # two in all, since the board's second may tick over with no waiting
        served = self.send("ucp.php", _LOGIN, form.fields | given)
        if served.at - served_at < timedelta(seconds=2) and not self._must_sleep:
            self._must_sleep = True
            if served.location is None:  # too soon, which is no refusal of the password
                served = self.send("ucp.php", _LOGIN, form.fields | given)
        if served.location is not None:
            return
        again = served.page.form("login")
        if served.page.captcha:
            refusal = ForumError(
                Trouble.CAPTCHA,
                tr("the forum asks for a CAPTCHA; log in once as {user} in a browser", user=user),
            )
        elif again:
            refusal = self.error(
                Trouble.PASSWORD, tr("the password of {user} is refused", user=user), again.error
            )
        elif served.page.message is not None:
            refusal = self.error(
                Trouble.PASSWORD, tr("{user} may not log in", user=user), served.page.message
            )
        else:
            raise _strange(served)
        self._refusal = refusal.trouble, str(refusal)
        raise refusal


def _served(answer: Response) -> Served:
    location = None if answer.location is None else str(answer.location)
    return Served(Page(answer.body.decode(errors="replace")), answer.status, answer.at, location)


def _strange(served: Served) -> ForumError:
    if served.page.captcha:
        return ForumError(Trouble.CAPTCHA, tr("the forum asks for a CAPTCHA"))
    if served.page.offers_login:
        return ForumError(Trouble.UNREADABLE, tr("the forum takes the password but shows a guest's pages"))
    if served.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        return ForumError(
            Trouble.FORBIDDEN,
            tr("the forum's web server turns gmd away with HTTP {status}", status=served.status),
        )
    return ForumError(
        Trouble.UNREADABLE,
        tr(
            "the page is not what phpBB 3.3 serves: it has no user menu (HTTP {status})", status=served.status
        ),
    )
