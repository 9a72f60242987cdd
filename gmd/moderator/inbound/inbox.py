"""Owns the fetched letters, what was made of each, and how far each folder has been read."""

import json
import zlib
from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from sqlmodel import Session, bindparam, col, func, select, update

from gmd.mail.mailbox import UNDATED, Batch, Cursor
from gmd.reading.letter import Letter, read_letter
from gmd.store.raw_sql import RawSql
from gmd.store.tables import Fate, FolderCursor, Incoming, Verdict

LETTERS_LISTED = 60
KEPT_WHOLE = 2000  # bytes

_UNREAD = col(Incoming.is_read).is_(False)

# Built once: these run at every poll, and building one costs more than running it.
_CURSORS = select(FolderCursor.folder, FolderCursor.validity, FolderCursor.uid)
_ARRIVALS = (
    select(Incoming.id, Incoming.arrived_at, Incoming.whole, Incoming.validity)
    .add_columns(col(Incoming.withheld), func.length(Incoming.raw))
    .where(_UNREAD)
    .order_by(col(Incoming.arrived_at), col(Incoming.uid), col(Incoming.id))
)
_MARK_READ = (
    update(Incoming)
    .where(_UNREAD, col(Incoming.id).not_in(bindparam("but", expanding=True)))
    .values(is_read=True)
)


class Arrival(NamedTuple):
    id: int
    at: datetime
    whole: bool
    validity: int
    withheld: bool = False
    size: int = 0


class Inbox:
    def __init__(self, session: Session, raw_sql: RawSql) -> None:
        self._session = session
        self._raw_sql = raw_sql

    def cursors(self) -> dict[str, Cursor]:
        return {folder: Cursor(validity, uid) for folder, validity, uid in self._session.exec(_CURSORS)}

    def store(self, batch: Batch, now: datetime) -> None:
        """Save fetched letters as they are, with the cursor that says they have been fetched."""
        cursor = batch.cursor
        for letter in batch.letters:
            self._raw_sql.append(
                Incoming,
                is_read=False,
                folder=batch.folder,
                validity=cursor.validity,
                uid=letter.uid,
                arrived_at=now if letter.arrived == UNDATED else letter.arrived,
                withheld=letter.withheld,
                whole=letter.whole,
                raw=letter.raw,
            )
        self._raw_sql.put(FolderCursor, folder=batch.folder, validity=cursor.validity, uid=cursor.uid)

    def unread(self) -> list[Arrival]:
        """In order of arrival, ties by UID."""
        return [Arrival(*row) for row in self._session.connection().execute(_ARRIVALS)]

    def mark_all_read(self, *, but: Collection[int] = ()) -> None:
        self._session.connection().execute(_MARK_READ, {"but": list(but)})

    def raw(self, number: int) -> bytes:
        return self._raw_sql.raw(number)

    def letter(self, number: int) -> Letter:
        """One that is yet to be dealt with."""
        return read_letter(self._raw_sql.raw(number))

    def own_words(self, number: int) -> Letter:
        """Of a letter that has been dealt with, all that its orders can be read from again."""
        if packed := self._session.exec(select(Incoming.own_words).where(Incoming.id == number)).one():
            return Letter(**json.loads(zlib.decompress(packed)))
        return self.letter(number)

    def abridge(self, arrival: Arrival, letter: Letter) -> None:
        """Keep only `own_words` of a long letter. Most of a reply is our own letter, quoted twice."""
        if arrival.size > KEPT_WHOLE:
            words = json.dumps({"text": letter.text, "unread": letter.unread})
            self._raw_sql.update(Incoming, arrival.id, raw=b"", own_words=zlib.compress(words.encode()))

    def arrived_at(self, number: int) -> datetime:
        return self._session.exec(select(Incoming.arrived_at).where(Incoming.id == number)).one()

    def folder_of(self, number: int) -> str:
        return self._session.exec(select(Incoming.folder).where(Incoming.id == number)).one()

    def erase(self, number: int) -> None:
        """Keep no copy of a letter that is none of the game's business."""
        self._raw_sql.forget_raw(number)

    def fingerprint(self, digest: str, validity: int | None) -> tuple[str, bool]:
        """A letter's fingerprint, and whether it has been read before.

        With `validity`, an equal letter is a copy only if it was fetched under another UIDVALIDITY.
        """
        if validity is None:
            return digest, self._raw_sql.has_read(digest)
        return f"{digest} {validity}", self._raw_sql.has_read_elsewhere(digest, validity)

    def record(
        self,
        number: int,
        fingerprint: str,
        fate: Fate,
        *,
        person_id: int | None,
        day_id: int | None,
        proven: bool,
        excerpt: str,
    ) -> None:
        self._raw_sql.append(
            Verdict,
            letter_id=number,
            fingerprint=fingerprint,
            fate=fate,
            person_id=person_id,
            day_id=day_id,
            proven=proven,
            excerpt=excerpt,
        )

    def verdicts(self, numbers: Collection[int]) -> list[Verdict]:
        return list(self._session.exec(select(Verdict).where(col(Verdict.letter_id).in_(numbers))))

    def written_by(self, person_ids: Collection[int]) -> list[tuple[Verdict, datetime]]:
        return self.last_letters(col(Verdict.person_id).in_(person_ids))

    def of_the_day(
        self, day_id: int, person_ids: Collection[int], fates: Collection[Fate], *, but: Collection[int]
    ) -> list[tuple[Verdict, datetime]]:
        return self.last_letters(
            Verdict.day_id == day_id,
            col(Verdict.person_id).in_(person_ids),
            col(Verdict.fate).in_(fates),
            col(Verdict.letter_id).not_in(but),
        )

    def arrivals_on(self, day_id: int) -> list[tuple[int | None, datetime]]:
        """Who wrote each letter of that day, and when it came, in that order."""
        query = select(Verdict.person_id, Incoming.arrived_at).join(Incoming).where(Verdict.day_id == day_id)
        return list(self._session.exec(query.order_by(col(Incoming.arrived_at))))

    def last_letters(self, *conditions: Any) -> list[tuple[Verdict, datetime]]:
        """The last letters that meet the conditions, each with its arrival time, in that order."""
        query = select(Verdict, Incoming.arrived_at).join(Incoming).where(*conditions)
        newest = query.order_by(col(Incoming.arrived_at).desc(), col(Incoming.id).desc())
        return list(reversed(self._session.exec(newest.limit(LETTERS_LISTED)).all()))
