from gmd.letters.host_views import PersonView
from gmd.moderator.people.signup_news import Attempt

ATTEMPT = Attempt("bill@example.org", "Линч: Анна\npause")
REFUSALS = ("empty", "too_long", "same", "reserved", "name_taken", "name_in_theme")

FACTS = {
    "joined": [PersonView("Kill Bill", "Анна", "bill@example.org", "seated")],
    "left": ["Стол"],
    "untagged": [ATTEMPT],
    "turned_away": [ATTEMPT],
    "clashes": {"Стол": "Pause"},
    "former": "Pause",
    "minutes": 25,
    **dict.fromkeys(("to_reserve", "public", "again", "dealt"), True),
}
VARIANTS = {
    "name_refused": [{"why": why} for why in REFUSALS],
    "which_nick": [{}, {"again": False}],
    "added": [{}, {"to_reserve": False, "clashes": {}}],
    "replaced_late": [{}, {"minutes": 200}],
}
