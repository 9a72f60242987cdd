"""The rulesets on offer."""

from typing import Any

from gmd.base.suggestions import did_you_mean
from gmd.rules.classic import Classic
from gmd.rules.no_pm import NoPm
from gmd.rules.options import RulesError
from gmd.rules.ruleset import Ruleset

RULESETS: dict[str, Ruleset[Any]] = {ruleset.name: ruleset for ruleset in (Classic(), NoPm())}


def ruleset_named(name: str) -> Ruleset[Any]:
    """Raises `RulesError`."""
    if name not in RULESETS:
        raise RulesError(f'"{name}" is no ruleset; {did_you_mean(name, list(RULESETS))}')
    return RULESETS[name]
