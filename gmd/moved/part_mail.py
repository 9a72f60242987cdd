"""A part of the table of moved names."""

MODULES: dict[str, str] = {}
NAMES: dict[str, dict[str, str]] = {
    "gmd.reading.letter": {"Kind": "SenderKind"},
    "gmd.reading.parts.automatic": {"Kind": "SenderKind"},
}
PARAMETERS: dict[str, str] = {}
