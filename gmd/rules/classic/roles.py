"""The classic game's roles, verbs and causes of death."""

from enum import StrEnum

from gmd.rules.ruleset import Role
from gmd.rules.table import Side
from gmd.rules.verbs import MEDKIT, VerbSpec, by_name

DON = "don"
KILLER = "killer"
BODYGUARD = "bodyguard"
THUG = "thug"
ARTIST = "artist"
COMMISSAR = "commissar"
DOCTOR = "doctor"
ESCORT = "escort"
MANIAC = "maniac"
SEDUCER = "seducer"
CIVILIAN = "civilian"

VEST = "vest"


class Verb(StrEnum):
    LYNCH = "lynch"
    KILL = "kill"
    CHECK = "check"
    HUNT = "hunt"
    BEAT = "beat"
    GUARD = "guard"
    INVITE = "invite"
    HEAL = "heal"
    POISON = "poison"
    SHOOT = "shoot"
    PISTOL = "pistol"
    MEDKIT = "medkit"
    APPOINT = "appoint"


class Cause(StrEnum):
    CLAN_KILL = "clan_kill"
    MAFIA_HUNT = "mafia_hunt"
    TOWN_HUNT = "town_hunt"
    MANIAC = "maniac"
    COMMISSAR_SHOT = "commissar_shot"
    BONUS_PISTOL = "bonus_pistol"
    FAILED_MAFIA_HUNT = "failed_mafia_hunt"
    FAILED_TOWN_HUNT = "failed_town_hunt"
    FAILED_HUNT = "failed_hunt"  # either of the two above, where naming it would give a role away
    BLAST = "blast"
    DOCTOR_ERROR = "doctor_error"
    EXHAUSTION = "exhaustion"
    LYNCH = "lynch"
    MISSED_TURNS = "missed_turns"


VERB_SPECS = by_name(
    VerbSpec(Verb.LYNCH, aimed_with_for=True),
    VerbSpec(Verb.KILL),
    VerbSpec(Verb.CHECK),
    VerbSpec(Verb.HUNT, aimed_with_for=True),
    VerbSpec(Verb.BEAT),
    VerbSpec(Verb.GUARD),
    VerbSpec(Verb.INVITE),
    VerbSpec(Verb.HEAL),
    VerbSpec(Verb.POISON, shares=Verb.HEAL, one_shot=True),
    VerbSpec(Verb.SHOOT, one_shot=True),
    VerbSpec(Verb.PISTOL, one_shot=True),
    MEDKIT,
    VerbSpec(Verb.APPOINT, with_role=True),
)

ROLES = {
    DON: Role(Side.MAFIA, Verb.CHECK, most=1),
    KILLER: Role(Side.MAFIA, Verb.HUNT, most=1),
    BODYGUARD: Role(Side.MAFIA, Verb.GUARD, most=1),
    THUG: Role(Side.MAFIA, Verb.BEAT, most=1),
    ARTIST: Role(Side.MAFIA),
    COMMISSAR: Role(Side.TOWN, Verb.CHECK, (Verb.SHOOT,), items=(Verb.SHOOT,), most=1),
    DOCTOR: Role(Side.TOWN, Verb.HEAL, (Verb.POISON,), items=(Verb.POISON,), most=1),
    ESCORT: Role(Side.TOWN, Verb.INVITE, most=2),
    MANIAC: Role(Side.ALONE, Verb.KILL, most=1),
    SEDUCER: Role(Side.ALONE, Verb.INVITE, most=1),
    CIVILIAN: Role(Side.TOWN),
}

OFFICES = (DON, KILLER, BODYGUARD, THUG)
RANKS = (*OFFICES, ARTIST)
BONUSES = (VEST, Verb.PISTOL, Verb.MEDKIT)
ONE_SHOTS = frozenset(verb for verb, spec in VERB_SPECS.items() if spec.one_shot)
COPYABLE: dict[str, str] = {KILLER: Verb.HUNT, BODYGUARD: Verb.GUARD, THUG: Verb.BEAT}


def rank_of(role: str) -> int:
    """C7: 0 is the highest. A role of the host's own ranks with the Artists."""
    return RANKS.index(role if role in RANKS else ARTIST)
