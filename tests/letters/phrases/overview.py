from gmd.letters.renderer import Note
from gmd.moderator.overview import Camp, Overview
from gmd.rules.table import TOWN, Player, Side

LIVING = [Player("Kill Bill", "doctor", Side.TOWN), Player("Стол", "civilian", Side.TOWN)]
FULL = Overview(
    [Camp(TOWN, LIVING)], {"Стол": ("miss", "warning", "posts")}, [Note("need_publishing", day=2)]
)

FACTS = {"overview": FULL}
VARIANTS = {"overview": [{}, {"overview": Overview([], {}, [])}]}
