"""Why an order or a host's act is refused."""

from dataclasses import dataclass
from enum import StrEnum


class Reason(StrEnum):
    GAME_OVER = "game_over"
    SENDER_DEAD = "sender_dead"
    NOT_YOURS = "not_yours"
    SPENT = "spent"
    NO_SUCH_PLAYER = "no_such_player"
    TARGET_DEAD = "target_dead"
    TARGET_SELF = "target_self"
    TARGET_CLANMATE = "target_clanmate"
    NEEDS_CLANMATE = "needs_clanmate"
    ONLY_SELF = "only_self"
    REPEAT = "repeat"
    ALREADY_CHECKED = "already_checked"
    NOT_DON = "not_don"
    NOT_COPYABLE = "not_copyable"
    NOT_ARTIST = "not_artist"
    NOT_APPOINTER = "not_appointer"
    ROLE_TAKEN = "role_taken"
    BAD_APPOINTMENT = "bad_appointment"
    VOTE_REQUIRED = "vote_required"
    VOTE_FINAL = "vote_final"
    IMMUNE = "immune"
    TOO_FEW = "too_few"
    NOT_REVIVABLE = "not_revivable"
    BAD_GUESS = "bad_guess"
    BAD_EXECUTOR = "bad_executor"
    NOT_IN_RULES = "not_in_rules"
    NOT_TONIGHT = "not_tonight"
    NEEDS_TWO = "needs_two"
    TARGET_ALIVE = "target_alive"
    SILENCED = "silenced"


@dataclass(frozen=True, slots=True)
class Refusal:
    """Rests only on public facts and on what the sender knows, so it is safe to tell him."""

    reason: Reason
    ruling: str = ""
