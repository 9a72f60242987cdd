"""A part of the table of moved names."""

MODULES: dict[str, str] = {}
NAMES: dict[str, dict[str, str]] = {
    "gmd.commands": {"Spec": "gmd.compat.house:Spec"},
    "gmd.moderator.history": {"INTERVENTIONS": "gmd.compat.house:INTERVENTIONS"},
    "gmd.rules.no_pm.deal": {"check_limits": "gmd.compat.house:check_limits"},
}
PARAMETERS: dict[str, str] = {}
