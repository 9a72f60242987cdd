"""The no-PM game's roles, verbs and causes of death."""

from enum import StrEnum

from gmd.rules.ruleset import Role
from gmd.rules.table import Side
from gmd.rules.verbs import VerbSpec, by_name

BOSS = "boss"
KILLER = "killer"
MAFIOSO = "mafioso"
COMMISSAR = "commissar"
DETECTIVE = "detective"
COP = "cop"
DOCTOR = "doctor"
NECROMANCER = "necromancer"
MANIAC = "maniac"
CIVILIAN = "civilian"

MAFIA = "mafia"  # the name of the one clan


class Verb(StrEnum):
    VOTE = "vote"
    KILL = "kill"
    STRIKE = "strike"
    BLOCK = "block"
    TAKE = "take"
    CHECK = "check"
    SHOOT = "shoot"
    JAIL = "jail"
    HEAL = "heal"
    REVIVE = "revive"


class Cause(StrEnum):
    VOTE = "vote"
    AUTOKILL = "autokill"
    DETECTIVE_SHOT = "detective_shot"
    TAKEN = "taken"
    MAFIA_KILL = "mafia_kill"
    MANIAC = "maniac"
    EXTRA_STRIKE = "extra_strike"
    FAILED_STRIKE = "failed_strike"


VERB_SPECS = by_name(
    VerbSpec(Verb.VOTE, aimed_with_for=True),
    VerbSpec(Verb.KILL),
    VerbSpec(Verb.BLOCK),
    VerbSpec(Verb.TAKE, one_shot=True),
    VerbSpec(Verb.CHECK),
    VerbSpec(Verb.SHOOT, shares=Verb.CHECK),
    VerbSpec(Verb.JAIL),
    VerbSpec(Verb.HEAL),
    VerbSpec(Verb.REVIVE, one_shot=True),
    VerbSpec(Verb.STRIKE, one_shot=True, with_role=True, with_executor=True),
)

ROLES = {
    BOSS: Role(Side.MAFIA, Verb.BLOCK, most=1),
    KILLER: Role(Side.MAFIA, None, (Verb.TAKE,), items=(Verb.TAKE,), most=1),
    MAFIOSO: Role(Side.MAFIA),
    COMMISSAR: Role(Side.TOWN, Verb.CHECK, most=1),
    DETECTIVE: Role(Side.TOWN, Verb.CHECK, (Verb.SHOOT,), most=1),
    COP: Role(Side.TOWN, Verb.JAIL, most=1),
    DOCTOR: Role(Side.TOWN, Verb.HEAL, most=1),
    NECROMANCER: Role(Side.TOWN, None, (Verb.REVIVE,), items=(Verb.REVIVE,), most=1),
    MANIAC: Role(Side.ALONE, Verb.KILL, most=1),
    CIVILIAN: Role(Side.TOWN),
}

STAND_INS = {COMMISSAR: DETECTIVE}
ROLE_VERBS = {name: (*([role.main] if role.main else []), *role.verbs) for name, role in ROLES.items()}
ONE_SHOTS = frozenset(item for role in ROLES.values() for item in role.items)
USUAL_FATAL_MISS = 2  # N10
ENDGAME = 3  # with this many alive or fewer, the verbs below are off (N6)
OFF_IN_ENDGAME = frozenset({Verb.TAKE, Verb.REVIVE, Verb.SHOOT})
