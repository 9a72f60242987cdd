"""Reads `[role.ID]` tables into definitions. They are only ever data; nothing in them is run."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean
from gmd.rules.acts import AUTOKILL, REMOVED
from gmd.rules.custom import coherence
from gmd.rules.custom.definition import (
    LYNCH,
    TEAM_KILL,
    USUAL_WINS,
    Ability,
    Aim,
    RoleDefinition,
    Trigger,
    Win,
    default_win,
)
from gmd.rules.custom.effects import EFFECTS, Effect, Kill, Protect
from gmd.rules.options import RulesError, as_table, check_keys, keys_of, read_fields, read_value
from gmd.rules.table import Side

MAX_ROLES = 500
MAX_ABILITIES = 20
ID = re.compile(r"[^\W\d_][\w-]{0,39}")
RESERVED = frozenset({LYNCH, REMOVED, AUTOKILL, "cancel", "nobody", "for", "and", "to", "as", "by"})
ROLE_KEYS = [key for key in keys_of(RoleDefinition) if key != "id"]
ABILITY_KEYS = [key for key in keys_of(Ability) if key not in ("id", "cause")]
EFFECT_KEYS = {key: kind for kind, effect in EFFECTS.items() for key in keys_of(effect)}
TEAM_KILL_KEYS = (*keys_of(Kill), "unblockable", "unseen", "chance")


def read_roles(tables: Mapping[str, object], known: Collection[str] = ()) -> dict[str, RoleDefinition]:
    """`known` are the other roles that these may name. Raises `RulesError`."""
    if len(as_table(tables, "role")) > MAX_ROLES:
        raise RulesError(
            tr("role: {count} roles are defined; {most} at most", count=len(tables), most=MAX_ROLES)
        )
    roles: dict[str, RoleDefinition] = {}
    for written, table in tables.items():
        role = _role(read_id(written, f"role.{written}"), as_table(table, f"role.{written}"))
        if roles.setdefault(role.id, role) is not role:
            raise RulesError(
                tr(
                    'role.{written}: "{role}" is defined twice; letter case does not count',
                    written=written,
                    role=role.id,
                )
            )
    for role in roles.values():
        coherence.check_role(role, [*known, *roles], {other.team for other in roles.values()})
    return roles


def read_id(value: object, path: str) -> str:
    text: str = read_value(str, value, path).lower()
    if not ID.fullmatch(text):
        raise RulesError(
            tr(
                '{path}: "{text:.60}" must be one word of letters, digits and hyphens, 40 at most',
                path=path,
                text=text,
            )
        )
    if text in RESERVED:
        raise RulesError(
            tr(
                '{path}: "{text}" already means something in the rules; choose another word',
                path=path,
                text=text,
            )
        )
    return text


def _role(role_id: str, raw: Mapping[str, object]) -> RoleDefinition:
    path = f"role.{role_id}"
    check_keys(raw, ROLE_KEYS, path)
    if "side" not in raw:
        raise RulesError(tr('{path}.side: is missing; write side = "town", "mafia" or "alone"', path=path))
    side = read_value(Side, raw["side"], f"{path}.side")
    listed = raw.get("abilities", [])
    tables = listed if isinstance(listed, list) else [listed]
    if len(tables) > MAX_ABILITIES:
        raise RulesError(
            tr(
                "{path}.abilities: lists {count}; {most} at most",
                path=path,
                count=len(tables),
                most=MAX_ABILITIES,
            )
        )
    abilities: list[Ability] = []
    for number, table in enumerate(tables, 1):
        ability = _ability(role_id, table, f"{path}.abilities[{number}]")
        if not ability.verb and any(other.id == ability.id for other in abilities):
            ability = replace(ability, id=f"{role_id} {number}")
        abilities.append(ability)
    wins = read_value(Win, raw.get("wins", default_win(side, abilities)), f"{path}.wins")
    return read_fields(
        RoleDefinition,
        {"name": role_id.capitalize(), "ends_game": wins in USUAL_WINS.values(), **raw},
        path,
        id=role_id,
        wins=wins,
        abilities=tuple(abilities),
        team_kill=_team_kill(raw.get("team_kill", True), f"{path}.team_kill"),
        **{key: read_id(raw[key], f"{path}.{key}") for key in ("team", "group") if key in raw},
    )


def _team_kill(value: object, path: str) -> Ability | None:
    if isinstance(value, bool):
        return TEAM_KILL if value else None
    raw = as_table(value, path)
    check_keys(raw, TEAM_KILL_KEYS, path)
    return _ability("", {**raw, "verb": TEAM_KILL.verb, "words": TEAM_KILL.words, "does": Kill.kind}, path)


def _ability(role_id: str, table: object, path: str) -> Ability:
    raw = as_table(table, path)
    check_keys(raw, [*ABILITY_KEYS, *EFFECT_KEYS], path)
    does = _effects(raw, path)
    on = read_value(Trigger, raw.get("on", Trigger.ORDER), f"{path}.on")
    verb = read_id(raw["verb"], f"{path}.verb") if "verb" in raw else None
    name = verb or role_id
    filled = {"target": _usual_aim(on, does), **raw}
    return read_fields(Ability, filled, path, id=name, cause=name, verb=verb, does=does)


def _effects(raw: Mapping[str, object], path: str) -> tuple[Effect, ...]:
    kinds = [kind.lower() for kind in read_value(tuple[str, ...], raw.get("does", []), f"{path}.does")]
    if not kinds:
        raise RulesError(
            tr(
                "{path}.does: is missing; use one or more of: {effects}",
                path=path,
                effects=", ".join(EFFECTS),
            )
        )
    for kind in kinds:
        if kind not in EFFECTS:
            raise RulesError(
                tr(
                    '{path}.does: "{kind:.60}" is no effect; {advice}',
                    path=path,
                    kind=kind,
                    advice=did_you_mean(kind, list(EFFECTS)),
                )
            )
    for key in raw:
        if key in EFFECT_KEYS and EFFECT_KEYS[key] not in kinds:
            raise RulesError(
                tr(
                    '{path}.{key}: belongs to "{effect}"; add that to `does`, or drop it',
                    path=path,
                    key=key,
                    effect=EFFECT_KEYS[key],
                )
            )
    return tuple(read_fields(EFFECTS[kind], raw, path) for kind in dict.fromkeys(kinds))


def _usual_aim(on: Trigger, does: tuple[Effect, ...]) -> Aim:
    if on is Trigger.ORDER:
        return Aim.CHOSEN
    shields = on is Trigger.ATTACKED and any(isinstance(effect, Protect) for effect in does)
    return Aim.SELF if shields or on in (Trigger.ALWAYS, Trigger.NIGHT, Trigger.OTHER_DEATH) else Aim.SOURCE
