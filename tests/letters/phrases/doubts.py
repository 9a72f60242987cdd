from gmd.reading.orders import Why

FACTS = {}
VARIANTS = {"doubt": [{"why": why} for why in Why]}
