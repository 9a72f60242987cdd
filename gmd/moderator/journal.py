"""Owns the record of the host's commands."""

from sqlmodel import Session, col, select

from gmd.store.tables import Day, HostAct

DONE, ASKED = "done", "asked"


class Journal:
    def __init__(self, session: Session) -> None:
        self._session = session

    def add(self, act: HostAct) -> None:
        self._session.add(act)

    def last(self, count: int) -> list[HostAct]:
        acts = self._session.exec(select(HostAct).order_by(col(HostAct.id).desc()).limit(count))
        return list(reversed(acts.all()))

    def done_in_play(self) -> list[tuple[HostAct, int]]:
        """The commands carried out since the deal, each with the number of its day."""
        acts = select(HostAct, Day.number).join(Day).where(HostAct.result == DONE)
        return list(self._session.exec(acts.order_by(col(HostAct.id))))
