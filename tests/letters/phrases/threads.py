from gmd.forum.errors import Trouble
from gmd.letters.renderer import Note
from gmd.letters.views import Citizen
from gmd.reading.votes import Unclear
from gmd.rules.acts import Fault, Source, ThreadVote
from gmd.store.tables import Purpose

VOTES = [ThreadVote("Bill", "Анна"), ThreadVote("Анна"), *(ThreadVote("Bill", None, f, True) for f in Fault)]
PEOPLE = [Citizen("Bill", "Анна", True), Citizen("Стол", "", True)]
LINK = "https://forum.example.org/viewtopic.php?t=5"

FACTS = {
    **dict.fromkeys(("seated", "invited", "reserves"), PEOPLE),
    **dict.fromkeys(("free", "missing", "unsettled", "late", "early", "strangers"), ("Bill", "Анна")),
    **dict.fromkeys(("silence", "changes", "again", "final", "voting", "retry", "ahead"), True),
    "namesake": False,
    **dict.fromkeys(("back_to", "lacking", "minutes", "known"), 3),
    **dict.fromkeys(("title", "target"), "Bill"),
    **dict.fromkeys(("bbcode", "markdown"), "[b]Утро[/b]"),
    "purpose": Purpose.VOTING,
    "link": LINK,
    "links": {Purpose.TALK: LINK},
    "troubles": list(Trouble),
    "renamed": {"Bill": "bill_77"},
    "counted": VOTES,
    "unclear": [
        Unclear("Bill: Ана", "Bill", ("Анна",)),
        Unclear("?"),
        Unclear("Анна", "Bill", ("Анна",), untimed=True),
        Unclear("Bill: Стол", "Bill", barred=True),
    ],
}
VARIANTS = {
    "thread_title": [{"purpose": purpose} for purpose in Purpose],
    "votes_taken": [
        {"then": then} for then in ("night", "waits", "reading", "send_again", "read_on", "rerun")
    ],
    "night_awaits_votes": [{"why": why} for why in ("by_hand", "unread", "unclear", "empty", "opened_late")],
    "forum_stranger": [{}, {"namesake": True}],
    "forum_trouble": [{"trouble": trouble} for trouble in Trouble],
    "forum_day": [
        {
            "orders": Note("forum_back"),
            "counted": list(zip(VOTES, Source, strict=False)),
            "counts": {"Bill": 5, "Анна": 0},
        }
    ],
}
