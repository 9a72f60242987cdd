"""Fills in and sends the form that opens a thread, replies or edits."""

import re
from collections.abc import Callable

from gmd.base.language import tr
from gmd.forum.board import Posted
from gmd.forum.errors import ForumError, Trouble
from gmd.forum.phpbb.pages import Form
from gmd.forum.phpbb.session import Query, Served, Session

FLOOD_SECONDS = 15
MAX_SUBJECT = 120
TRIES = 4

# Emoji and what joins them: a subject with one is refused unless the account has a special right.
_EMOJI = re.compile("[\U00010000-\U0010ffff\u200d\ufe0f]")


def subject_from(title: str) -> str:
    return " ".join(_EMOJI.sub("", title).split())[:MAX_SUBJECT].strip() or "***"


class Posting:
    def __init__(self, session: Session) -> None:
        self._session = session

    def form(self, query: Query) -> Form | str:
        """The form, or the message that stands in its place."""
        page = self._session.get("posting.php", query).page
        if page.message is not None:
            return page.message
        form = page.form("postform")
        if form is None:
            raise ForumError(Trouble.UNREADABLE, tr("the page is not what phpBB 3.3 serves: it has no form"))
        if form.captcha:
            raise ForumError(Trouble.CAPTCHA, tr("the forum asks for a CAPTCHA with every post"))
        return form

    def submit(
        self,
        query: Query,
        changes: dict[str, str],
        done_already: Callable[[Form | None], Posted | None],
        refusal: Callable[[str], ForumError],
    ) -> Posted | Served:
        """What `done_already` finds, or else the answer that accepts the form.

        The form is fetched before the search. So if an earlier reply of ours is still on its way in, the
        board sees that somebody has posted since, and takes nothing.
        """
        crossed = waited = False
        for _ in range(TRIES):
            form = self.form(query)
            if found := done_already(form if isinstance(form, Form) else None):
                return found
            if not isinstance(form, Form):
                raise refusal(form)
            fields = _filled(form, changes)
            if crossed:  # we have just looked, and a lively thread would cross us for ever
                fields.pop("topic_cur_post_id", None)
            served = self._session.send("posting.php", query, fields | {"post": "1"})
            if served.location is not None or (served.page.message is not None and served.page.moves_on):
                return served
            again = served.page.form("postform")
            if again is None:
                continue  # the session has ended, or the thread is locked: the next form will tell
            if not again.error:
                crossed = True
            elif not waited:
                self._session.wait(FLOOD_SECONDS)
                waited = True
            else:
                error, plain = self._why_refused(query, fields, again.error), _unlinked(fields["message"])
                if error.trouble is not Trouble.REFUSED or plain == fields["message"]:
                    raise error
                changes = changes | {"message": plain}
        raise ForumError(Trouble.LATER, tr("the forum has not taken the post in {tries} tries", tries=TRIES))

    def _why_refused(self, query: Query, fields: dict[str, str], said: str) -> ForumError:
        """All refusals look alike, but a preview minds only the text, and not the flood interval."""
        preview = self._session.send("posting.php", query, fields | {"preview": "1"}).page.form("postform")
        if preview and preview.error:
            return self._session.error(Trouble.REFUSED, tr("the post is refused"), preview.error)
        return self._session.error(Trouble.LATER, tr("the post is not taken now"), said)


def _unlinked(message: str) -> str:
    """For a board that forbids links or pictures, or cannot measure a picture: addresses as plain text."""
    named = re.sub(r"\[url=([^\]]*)\](.*?)\[/url\]", r"\2 (\1)", message, flags=re.DOTALL)
    return re.sub(r"\[/?(?:url|img)\]", "", named)


def _filled(form: Form, changes: dict[str, str]) -> dict[str, str]:
    """The form's own ticks stay: without that of `lock_topic`, a moderator's post unlocks the thread."""
    fields = form.fields | changes | {"disable_smilies": "on"}  # or a nick may turn into a smiley
    for tick in ("attach_sig", "disable_bbcode", "notify"):
        fields.pop(tick, None)
    fields["subject"] = subject_from(fields.get("subject", ""))
    return fields
