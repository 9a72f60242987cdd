from gmd.store.recovery import Condition

FACTS = {
    "folder": "/mnt/usb/gmd",
    "file": "/mnt/usb/gmd/before-night-2.sqlite3",
    "database": "gmd.sqlite3",
    "was_held": True,
}
VARIANTS = {"restore_cause": [{"condition": condition} for condition in Condition]}
