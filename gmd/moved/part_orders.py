"""A part of the table of moved names."""

MODULES: dict[str, str] = {}
NAMES: dict[str, dict[str, str]] = {
    "gmd.reading.orders.found_orders": {"Ledger": "FoundOrders"},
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
