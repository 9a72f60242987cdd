from datetime import UTC, datetime

from gmd.club.members import Member
from gmd.club.records import Appearance, Game, Record
from gmd.club.results import Outcome

_GAME = Game(1, "seal", "Spring", datetime(2027, 2, 1, tzinfo=UTC), "classic", "", Outcome.WON, 8, ("town",))
_WON = Appearance(_GAME, "Bill", "x", "X", "town", True, 3, 2, 3, 1, 1, 1012, 12)
_STOPPED = Appearance(_GAME, "Bill", "y", "Y", "mafia", False, 0, 0, 0, 0, 0, 1012, 0)
_MEMBERS = [Member(number, "Bill", "bill@example.org", 2, 1, 1012, "") for number in (1, 2)]

FACTS = {
    "record": Record(1, "Bill", 1012, 2, 21, (_WON, _STOPPED)),
    "this": _WON,
    "for_now": True,
    "manual": False,
    "same": False,
    "phase": "signup",
    "ruleset": "classic",
    "rows": [(1, "Bill", 1012, 2, 1)],
    "pair": _MEMBERS,
    "found": _MEMBERS,
    "file": "club.sqlite3",
    "copy": "/mnt/usb/gmd/club.sqlite3.club",
    "tag": "blitz",
}
VARIANTS = {
    "record_changed": [{"this": _WON}, {"this": _STOPPED}],
    "no_records": [{"for_now": True}, {"for_now": False}],
    "not_in_this_game": [{"phase": phase} for phase in ("signup", "day", "over")],
    "next_opened": [{"manual": True}, {"manual": False}],
    "mailbox_shared": [{"same": True}, {"same": False}],
}
