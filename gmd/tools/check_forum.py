"""The forum's part of `gmd check`: the login, the rights and the clock. It posts nothing."""

from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta

from gmd.base.clock import Clock
from gmd.base.language import tr, translatable
from gmd.config import Config
from gmd.forum.address import address_warning
from gmd.forum.board import Right, SelfTest, Wait
from gmd.forum.engines import board_for
from gmd.forum.errors import ForumError, Trouble
from gmd.tools.findings import Finding, Mark

SKEW_ALLOWED = timedelta(seconds=30)

HINTS = {
    Trouble.OUTAGE: translatable("Check forum.url, and that this machine may reach it."),
    Trouble.PASSWORD: translatable(
        "Check forum.user and the password first: three failures bring a CAPTCHA."
    ),
    Trouble.CAPTCHA: translatable("Log in to that account once in a browser."),
    Trouble.MISSING: translatable(
        "Check forum.url, and forum.section: it is the number in the section's address."
    ),
    Trouble.UNREADABLE: translatable(
        'Check forum.url and forum.engine. With engine = "paste" you post by hand.'
    ),
}
# What each right allows, and what comes of lacking it.
RIGHTS = {
    Right.POST: (
        translatable("open threads"),
        Mark.FAIL,
        translatable("Ask for it, or set forum.open_threads = false."),
    ),
    Right.REPLY: (translatable("reply"), Mark.FAIL, translatable("Ask the forum's administrator for it.")),
    Right.UNMODERATED: (
        translatable("post without approval"),
        Mark.FAIL,
        translatable("Players would see no report until it is approved."),
    ),
    Right.LOCK: (
        translatable("lock threads"),
        Mark.NOTE,
        translatable("The vote will stay unlocked; late posts still do not count."),
    ),
    Right.EDIT: (
        translatable("edit its posts"),
        Mark.NOTE,
        translatable("Each change to the sign-up list will be a new post."),
    ),
}


def forum_findings(config: Config, clock: Clock, wait: Wait) -> Iterator[Finding]:
    if (forum := config.board) is None:
        return
    if warning := address_warning(forum.url):
        yield Finding(
            Mark.NOTE, tr("forum: {text}", text=warning), tr("Use https in forum.url, if the forum has it.")
        )
    with closing(board_for(forum.engine, forum.account(), clock, wait)) as board:
        try:
            test = board.self_test()
        except ForumError as error:
            yield Finding(
                Mark.FAIL,
                tr("forum: {text}", text=error),
                tr(HINTS.get(error.trouble, translatable("Open it in a browser."))),
            )
            return
    yield Finding(
        Mark.OK,
        tr(
            'forum: logged in as {user}; the section is "{section}"',
            user=forum.user,
            section=test.section_title,
        ),
    )
    yield from _rights(test, opens_threads=forum.open_threads)
    yield from (Finding(Mark.NOTE, tr("forum: {text}", text=warning)) for warning in test.warnings)
    seconds = round(abs(test.clock_ahead).total_seconds())
    if abs(test.clock_ahead) <= SKEW_ALLOWED:
        yield Finding(
            Mark.OK, tr("forum: its clock is within {seconds} s of this machine's", seconds=seconds)
        )
    else:
        side = tr("ahead of") if test.clock_ahead > timedelta() else tr("behind")
        text = tr("forum: its clock is {seconds} s {side} this machine's", seconds=seconds, side=side)
        yield Finding(Mark.FAIL, text, tr("A post is on time by the forum's clock. Have the wrong one set."))
    if getattr(config.options, "posts_per_day", None) == 0:
        yield Finding(
            Mark.NOTE, tr("forum: posts are not counted"), tr("To count them, set rules.posts_per_day = 5.")
        )


def _rights(test: SelfTest, *, opens_threads: bool) -> Iterator[Finding]:
    needed = {right: told for right, told in RIGHTS.items() if opens_threads or right is not Right.POST}
    if held := [tr(deed) for right, (deed, _, _) in needed.items() if test.rights.get(right)]:
        yield Finding(Mark.OK, tr("forum: the account may {deeds}", deeds=", ".join(held)))
    for right, (deed, mark, hint) in needed.items():
        if test.rights.get(right) is None:
            yield Finding(
                Mark.NOTE, tr("forum: it does not show yet whether the account may {deed}", deed=tr(deed))
            )
        elif not test.rights[right]:
            yield Finding(mark, tr("forum: the account may not {deed}", deed=tr(deed)), tr(hint))
