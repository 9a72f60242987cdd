"""The rulesets on offer."""

from typing import Any

from gmd.rules.classic import Classic
from gmd.rules.no_pm import NoPm
from gmd.rules.ruleset import Ruleset

RULESETS: dict[str, Ruleset[Any]] = {ruleset.name: ruleset for ruleset in (Classic(), NoPm())}
