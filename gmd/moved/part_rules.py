"""A part of the table of moved names."""

MODULES: dict[str, str] = {}
NAMES: dict[str, dict[str, str]] = {
    "gmd.rules.options": {"closest": "gmd.base.suggestions:closest"},
    "gmd.rules.orders": {"Voice": "SenderView"},
    "gmd.rules.ruleset": {
        "Customs": "Procedure",
        "Ruleset.customs": "procedure",
        "Ruleset.voice": "sender_view",
    },
}
PARAMETERS: dict[str, str] = {}
