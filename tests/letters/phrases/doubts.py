from gmd.reading.orders import Why

FACTS = {"nicks": ["Bill", "Анна"], "verbs": ["kill"]}
VARIANTS = {"doubt": [{"why": why} for why in Why]}
