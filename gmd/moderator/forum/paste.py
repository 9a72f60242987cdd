"""The letter with a text for the host to paste."""

from collections.abc import Sequence

from gmd.letters.markup import BBCODE, MARKDOWN, blocks
from gmd.letters.renderer import Note
from gmd.moderator.forum import posting, troubles
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.store.tables import Bulletin, Matter, Posting


def forms_of(markup: str) -> dict[str, str]:
    page = list(blocks(markup))
    return {"bbcode": BBCODE.write(page), "markdown": MARKDOWN.write(page)}


def send(s: GameTransaction, markup: str, template: str = "forum") -> None:
    page = s.renderer.page(template, day=s.table.day if s.dealt else 0, **forms_of(markup))
    notices.send(s, s.roster.host, LetterKind.FORUM, page)


def send_waiting(s: GameTransaction) -> None:
    """Where the host posts by hand: one text with the report, and all that was announced since the last."""
    if not (waiting := s.bulletins.having(Posting.WAITING)):
        return
    if s.config.board:
        if troubles.standing(s):  # he may want to put it up himself
            send(s, waiting[-1].markup)
        return
    s.bulletins.mark(waiting, Posting.MAILED)
    reports, news = (_joined(waiting, matter) for matter in (Matter.REPORT, Matter.NEWS))
    send(s, (news and posting.markup_of(s, Note("earlier_news")) + news) + reports)


def _joined(bulletins: Sequence[Bulletin], matter: Matter) -> str:
    return "".join(bulletin.markup for bulletin in bulletins if bulletin.matter is matter)
