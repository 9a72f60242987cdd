"""The rulesets on offer, and the one place where a name becomes a ruleset."""

from collections.abc import Mapping
from typing import Any

from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean
from gmd.rules.classic import Classic
from gmd.rules.custom import events as _events  # noqa: F401  # a stored night may be read before any ruleset is built
from gmd.rules.no_pm import NoPm
from gmd.rules.options import RulesError, as_table
from gmd.rules.ruleset import Ruleset

# The hand-written ones, with no roles of a host's own.
RULESETS: dict[str, Ruleset[Any]] = {ruleset.name: ruleset for ruleset in (Classic(), NoPm())}
RULESET_NAMES = (*RULESETS, "custom")


def build_ruleset(
    name: str,
    rules: Mapping[str, object] | None = None,
    roles: Mapping[str, Any] | None = None,
    *,
    sealed_setups: Mapping[str, Any] | None = None,
) -> Ruleset[Any]:
    """From a ruleset's name and the `[rules]` and `[role.*]` tables. Raises `RulesError`.

    A deal seals all that it was made from. Given its set-ups, nothing is taken from today's library.
    """
    if name not in RULESET_NAMES:
        raise RulesError(
            tr('"{name}" is no ruleset; {advice}', name=name, advice=did_you_mean(name, list(RULESET_NAMES)))
        )
    if name in RULESETS and not roles:
        return RULESETS[name]

    # Most games define no roles, and every command would pay for these imports.
    from gmd.rules.custom import library
    from gmd.rules.custom.role_tables import read_roles
    from gmd.rules.custom.ruleset import Custom

    tables = as_table(roles or {}, "role")
    if name in RULESETS:
        return RULESETS[name].with_roles(read_roles(tables, RULESETS[name].roles), tables)
    if sealed_setups:
        return Custom(rules or {}, tables, sealed_setups)
    own = {role.strip().lower() for role in tables}
    stock = {role: table for role, table in library.role_tables().items() if role not in own}
    return Custom(rules or {}, {**tables, **stock}, library.setup_tables())


def ruleset_named(name: str) -> Ruleset[Any]:
    """As it ships. Raises `RulesError`."""
    return build_ruleset(name)
