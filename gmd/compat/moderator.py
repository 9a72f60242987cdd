"""What the moderator's modules did themselves before each table had an owner."""

from collections.abc import Iterable
from typing import Any

from gmd.moderator.desk.call import Call
from gmd.moderator.outbound import reports, summary
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.record.history import Remark
from gmd.store.tables import Bequest, Day, Delivery, Night, Outgoing, Post, Question, Topic

questions = property(lambda s: s.confirmations.open())


def in_play(self: Call) -> None:
    self.during(Phase.DAY, Phase.NIGHT)


def nights_of(self: GameTransaction, day: Day) -> list[Night]:
    return self.days.nights_of(day)


def add(self: GameTransaction, row: object) -> None:
    self.session.add(row)
    self.session.flush()


def forget(self: GameTransaction, *names: str) -> None:
    self._loaded = type(self._loaded)()


def waiting(s: GameTransaction, *conditions: Any) -> list[Outgoing]:
    return s.outbox.waiting(*conditions)


def recall(s: GameTransaction, *conditions: Any) -> None:
    for letter in s.outbox.waiting(*conditions):
        letter.state = Delivery.DROPPED


def queued_today(s: GameTransaction, kinds: Iterable[LetterKind]) -> dict[str, int]:
    return s.outbox.queued_today(*kinds)


def given_up_on(s: GameTransaction, address: str) -> bool:
    return s.outbox.given_up_on(address)


def letter_lines(s: GameTransaction, *conditions: object) -> list[summary.LetterLine]:
    return summary.as_lines(s, s.inbox.last_letters(*conditions))


def close(s: GameTransaction, letter_ids: list[int]) -> list[Question]:
    return s.confirmations.close_raised_by(letter_ids)


def waiting_story(s: GameTransaction) -> Post | None:
    return next(iter(s.posts.waiting(Topic.STORY)), None)


def standing_days(s: GameTransaction) -> list[Day]:
    return s.days.standing()


def clan_talk(s: GameTransaction, clan: str | None = None) -> list[Remark]:
    return s.posts.clan_talk(clan)


def bequests(s: GameTransaction, address: str) -> list[Bequest]:
    return s.bequests.of(address)


def is_banned(s: GameTransaction, address: str) -> bool:
    return s.bequests.is_banned(address)


def bequeath(s: GameTransaction, address: str, what: str, *, for_this_game: bool = False) -> None:
    s.bequests.add(address, what, for_this_game=for_this_game)


def claim_bonuses(s: GameTransaction, address: str) -> list[str]:
    return s.bequests.claim(address, s.ruleset.bonuses)


def publish_report(s: GameTransaction, template: str, story_day_id: int | None, **facts: Any) -> None:
    reports.send_morning(s, [], reports.report_of(s, template, story_day_id, **facts))
