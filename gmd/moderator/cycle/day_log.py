"""Owns a day's moves, and keeps the table that they lead to."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from sqlmodel import Session, col, select

from gmd.record import codec
from gmd.record.moves import Move, apply, replay, steps
from gmd.rules.orders import Order, SenderView
from gmd.rules.refusals import Refusal
from gmd.rules.ruleset import Outcome, Ruleset
from gmd.rules.table import Table
from gmd.store.raw_sql import RawSql
from gmd.store.tables import Day, MoveRow


class Replayed(NamedTuple):
    """A day's log as committed, which spares the next transaction the replay if no move is added."""

    source: tuple[object, ...]
    moves: tuple[Move, ...]
    table: Table


class DayLog:
    def __init__(
        self,
        session: Session,
        raw_sql: RawSql,
        ruleset: Ruleset[Any],
        day: Day,
        known: Replayed | None = None,
    ) -> None:
        self._session = session
        self._raw_sql = raw_sql
        self._ruleset = ruleset
        self._day_id, self._opened_at = day.id, day.opened_at
        self.dawn: Table = codec.load(ruleset.table_type, day.dawn)
        if known and known.source == self._source():
            self.moves, self.table = list(known.moves), known.table
        else:
            self.moves = self._stored_moves()
            self.table = self.replayed().table
        self._viewed = self.table.players
        self._views: dict[str, SenderView] = {}

    def _stored_moves(self) -> list[Move]:
        moves: list[Move] = []
        rows = select(MoveRow).where(MoveRow.day_id == self._day_id).order_by(col(MoveRow.id))
        for row in self._session.exec(rows):
            if row.deed is None:
                moves = [move for move in moves if move.letter != row.letter_id]
            else:
                deed = codec.load_deed(row.deed)
                moves.append(Move(row.at, deed, row.sender, row.by_host, row.letter_id, row.proven))
        return sorted(moves, key=lambda move: move.at)

    def _source(self) -> tuple[object, ...]:
        """All that the table follows from. Moves are only ever added, so the last one stands for them all."""
        return self._day_id, self._opened_at, self.last_move_id, self._ruleset, self.dawn

    def to_keep(self) -> Replayed:
        return Replayed(self._source(), tuple(self.moves), self.table)

    def replayed(self) -> Outcome[Table]:
        return replay(self._ruleset, self.dawn, self.moves)

    def standing(self, nick: str) -> list[Order]:
        return [filed.order for filed in self.table.sent_by(nick)]

    def sender_view(self, nick: str) -> SenderView:
        """Filing an order changes nobody's view, so one serves until a player changes."""
        if self._viewed is not self.table.players:
            self._viewed, self._views = self.table.players, {}
        if nick not in self._views:
            self._views[nick] = self._ruleset.sender_view(self.table, nick)
        return self._views[nick]

    @property
    def last_move_id(self) -> int:
        return self._raw_sql.last_move_id(self._day_id)

    def after_all(self, moment: datetime) -> datetime:
        """The time for a move that must follow all the others, though the mail server's clock be ahead."""
        return max(moment, self.moves[-1].at) if self.moves else moment

    def make(self, move: Move) -> Outcome[Table] | Refusal:
        """Judge a move, and record it if it is accepted."""
        result = apply(self._ruleset, self.table, move)
        if isinstance(result, Refusal):
            return result
        if self.after_all(move.at) == move.at:
            self.moves.append(move)
            self.table = result.table
        else:
            # Its letter was overtaken on the way to us, so it must hold at its own time too.
            moves = sorted([*self.moves, move], key=lambda move: move.at)
            result = next(then for made, then in steps(self._ruleset, self.dawn, moves) if made is move)
            if isinstance(result, Refusal):
                return result
            self.moves = moves
            self.table = self.replayed().table
        self._append(move.at, codec.dump_deed(move.deed), move.sender, move.letter, move.by_host, move.proven)
        return result

    def void(self, letter_ids: Iterable[int], at: datetime, *, by_host: bool = False) -> list[Move]:
        """Take back the moves that these letters made today, and return them."""
        letters = set(letter_ids)
        voided = [move for move in self.moves if move.letter in letters]
        for letter in dict.fromkeys(move.letter for move in voided):
            self._append(at, None, "", letter, by_host, True)
        self.moves = [move for move in self.moves if move.letter not in letters]
        self.table = self.replayed().table
        return voided

    def _append(
        self,
        at: datetime,
        deed: codec.Json | None,
        sender: str,
        letter: int | None,
        by_host: bool,
        proven: bool,
    ) -> None:
        self._raw_sql.append(
            MoveRow,
            day_id=self._day_id,
            at=at,
            sender=sender,
            deed=deed,
            by_host=by_host,
            letter_id=letter,
            proven=proven,
        )
