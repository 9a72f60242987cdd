"""A part of the table of moved names."""

MODULES: dict[str, str] = {}
NAMES: dict[str, dict[str, str]] = {
    "gmd.reading.orders.found_orders": {
        "Ledger": "FoundOrders",
        "FoundOrders.offer": "gmd.compat.orders:offer",
    },
    "gmd.reading.orders.doubts": {"diagnose": "gmd.compat.orders:diagnose"},
    "gmd.reading.orders.grammar": {"parse": "gmd.compat.orders:parse"},
    "gmd.reading.orders.lexer": {"lex": "gmd.compat.orders:lex", "named": "gmd.reading.orders.lexemes:named"},
    "gmd.reading.orders.qualifiers": {
        "Cloud": "Veto",
        "cloud_below": "veto_below",
        "clouded": "gmd.compat.orders:clouded",
    },
    "gmd.reading.orders.free_text": {"Prose": "FreeText"},
    "gmd.reading.orders.sender_context": {"Scene": "SenderContext"},
    "gmd.reading.vocabulary": {
        "Kind": "WordClass",
        "Lexicon": "gmd.compat.orders:Lexicon",
        "lexicon": "gmd.compat.orders:lexicon",
        "rulesets": "gmd.compat.orders:rulesets",
    },
}
PARAMETERS: dict[str, str] = {}
