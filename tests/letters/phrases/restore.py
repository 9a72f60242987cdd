FACTS = {"folder": "/mnt/usb/gmd", "file": "/mnt/usb/gmd/before-night-2.sqlite3"}
VARIANTS = {}
