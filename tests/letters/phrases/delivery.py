from datetime import UTC, datetime

NOON = datetime(2027, 2, 1, 9, tzinfo=UTC)

FACTS = {
    "own": "own@example.org",
    "folder": "Спам",
    "subject": "lynch Bill",
    "since": NOON,
    "until": NOON,
    "minutes": 5,
    "ahead": True,
    "decides": True,
    "lost": True,
}
VARIANTS = {
    "clock_wrong": [{"minutes": 5, "ahead": False}, {"minutes": 180}, {"minutes": 7200}],
    "letter_withheld": [{}, {"nick": "", "decides": False}, {"nick": "", "sender": "", "subject": ""}],
    "not_polling": [{}, {"at": None}],
    "backups_need_you": [{}, {"lost": False}],
}
