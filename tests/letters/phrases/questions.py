from datetime import UTC, datetime

from gmd.moderator.inbound.player_questions import PlayerQuestion

QUESTION = PlayerQuestion(17, "Kill Bill", datetime(2027, 2, 1, 9, tzinfo=UTC), "Линч: Анна?\npause")

FACTS = {"questions": [QUESTION], "again": True}
VARIANTS = {"open_questions": [{}, {"questions": []}], "thanks_for_playing": [{}, {"again": False}]}
