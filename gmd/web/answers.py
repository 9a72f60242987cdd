"""The desk's last answers, kept so that reloading one does not give its command again."""

import secrets
from collections import OrderedDict
from dataclasses import dataclass

from gmd.commands import ALL_COMMANDS
from gmd.letters.renderer import Note
from gmd.moderator.desk import ASKED, DONE, Answer
from gmd.web.forms import Values

KEPT = 20

# An answer is covered like the roles, unless it is known to give none away.
_OPEN_PHRASES = frozenset((
    "usage", "wrong_phase", "which_player", "wrong_standing", "text_too_long", "no_such_code", "nothing_held",
    "nothing_to_undo", "nothing_to_settle", "no_such_letter", "letter_counted", "letter_of_another_day",
    "confirm_removal", "confirm_held_removal", "confirm_order_day", "told", "correction_first",
    "next_night_resolved", "stopped_for_good",
))  # fmt: skip


@dataclass(frozen=True, slots=True)
class Reply:
    command: str
    answer: Answer
    values: Values  # of the form, for him to mend after a refusal

    @property
    def outcome(self) -> str:
        return self.answer.result if self.answer.result in (DONE, ASKED) else "refused"

    @property
    def notes(self) -> list[Note]:
        """The page confirms with a button."""
        return [note for note in self.answer.notes if note.code != "how_to_confirm"]

    @property
    def is_secret(self) -> bool:
        if ALL_COMMANDS[self.command].uncovered:
            return False
        return any(note.code not in _OPEN_PHRASES for note in self.notes)


class Replies:
    def __init__(self) -> None:
        self._kept: OrderedDict[str, Reply] = OrderedDict()

    def keep(self, reply: Reply) -> str:
        name = secrets.token_hex(8)
        self._kept[name] = reply
        if len(self._kept) > KEPT:
            self._kept.popitem(last=False)
        return name

    def named(self, name: str) -> Reply | None:
        return self._kept.get(name)
