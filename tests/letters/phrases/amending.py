from datetime import UTC, datetime

from gmd.moderator.outbound.summary import LetterLine

LATE = LetterLine(17, datetime(2027, 2, 1, 9, tzinfo=UTC), "Kill Bill", "late", True, "lynch Bill")

FACTS = {"night": 2, "uncounted": [LATE]}
VARIANTS = {"corrected": [{}, {"nicks": [], "clock": None}]}
