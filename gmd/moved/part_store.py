"""A part of the table of moved names."""

MODULES: dict[str, str] = {}
NAMES: dict[str, dict[str, str]] = {
    "gmd.store.database": {
        "BACKUPS_KEPT": "gmd.store.backups:BACKUPS_KEPT",
        "BUSY_SECONDS": "gmd.store.files:BUSY_SECONDS",
    },
}
PARAMETERS: dict[str, str] = {}
