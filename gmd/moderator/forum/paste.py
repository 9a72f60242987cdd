"""The letter with a text for the host to paste."""

from collections.abc import Sequence

from gmd.letters.markup import BBCODE, MARKDOWN, blocks
from gmd.letters.renderer import Note
from gmd.moderator.forum import posting, troubles
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.store.tables import Bulletin, Matter, Posting, Purpose


def forms_of(markup: str) -> dict[str, str]:
    page = list(blocks(markup))
    return {"bbcode": BBCODE.write(page), "markdown": MARKDOWN.write(page)}


def send(s: GameTransaction, markup: str, template: str = "forum") -> None:
    page = s.renderer.page(template, day=s.table.day if s.dealt else 0, **forms_of(markup))
    notices.send(s, s.roster.host, LetterKind.FORUM, page)


def send_waiting(s: GameTransaction) -> None:
    """Where the host posts by hand: one text with the report, and all that was announced since the last."""
    if s.config.board:
        send_stuck(s)
    elif waiting := s.bulletins.having(Posting.WAITING):
        s.bulletins.mark(waiting, Posting.MAILED)
        send(s, _joined(s, waiting))


def send_stuck(s: GameTransaction) -> None:
    """While the forum is in trouble, the host gets each report that waits, and may put it up himself."""
    waiting = s.bulletins.having(Posting.WAITING) if troubles.standing(s) else []
    reports = [b for b in waiting if b.matter is Matter.REPORT and s.state.mark_told(f"stuck post {b.id}")]
    if reports:
        send(s, _joined(s, reports))


def latest(s: GameTransaction) -> dict[str, str] | None:
    """The last report with the news that led up to it; before the deal, the sign-up post."""
    if not s.dealt:
        return forms_of(posting.signup_markup(s))
    public = s.bulletins.having(Posting.WAITING, Posting.UNAPPROVED, Posting.POSTED, Posting.MAILED)
    reports = [b for b in public if b.matter is Matter.REPORT and b.day <= s.day.number]
    if not reports:
        return None
    last = reports[-1]
    after = max((report.id for report in reports if report.created_at < last.created_at), default=0)
    return forms_of(_joined(s, [b for b in public if after < b.id <= last.id and b.purpose is Purpose.TALK]))


def _joined(s: GameTransaction, bulletins: Sequence[Bulletin]) -> str:
    reports, news = (
        "".join(bulletin.markup for bulletin in bulletins if bulletin.matter is matter)
        for matter in (Matter.REPORT, Matter.NEWS)
    )
    return (news and posting.markup_of(s, Note("earlier_news")) + news) + reports
