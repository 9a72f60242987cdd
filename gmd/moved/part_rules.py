"""A part of the table of moved names."""

MODULES: dict[str, str] = {}
NAMES: dict[str, dict[str, str]] = {
    "gmd.bots": {"orders": "gmd.compat.rules:bot_orders", "STRATEGIES": "gmd.compat.rules:STRATEGIES"},
    "gmd.rules.classic.attacks": {"Harm": "Casualties", "Casualties.dusk": "prepared"},
    "gmd.rules.classic.night": {"DUSK_STEPS": "PREPARING_STEPS", "HARM_STEPS": "ATTACK_STEPS"},
    "gmd.rules.classic.prepare": {"Dusk": "PreparedNight"},
    "gmd.rules.no_pm.night": {"COURT_STEPS": "VERDICT_STEPS"},
    "gmd.rules.no_pm.night_moves": {"Dark": "NightAttempt", "NightAttempt.court": "decided"},
    "gmd.rules.no_pm.verdict": {"Court": "DayVerdict"},
    "gmd.rules.options": {"closest": "gmd.base.suggestions:closest"},
    "gmd.rules.orders": {"Voice": "SenderView"},
    "gmd.rules.ruleset": {
        "Customs": "Procedure",
        "Ruleset.customs": "procedure",
        "Ruleset.voice": "sender_view",
    },
}
PARAMETERS = {"attempt": "dark", "casualties": "harm", "prepared": "dusk", "decided": "court"}
