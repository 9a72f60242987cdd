from contextlib import closing
from dataclasses import dataclass
from functools import partial
from random import Random

import pytest

from gmd.base.marks import CLOSING
from gmd.letters.views import choices
from gmd.reading.naming.names import Names
from gmd.rules.orders import SenderView
from tests.letters.specimens import EDITIONS, GAME_NAME, HOSTILE, NICKS, RULESETS
from tests.support import shortcuts
from tests.support.club import HOST, Club, Mail, moscow
from tests.support.marks import long

ROLES = {
    "classic": ("don red", "killer red", "artist red", "commissar", "doctor", "escort", *["civilian"] * 3),
    "no-pm": ("boss", "killer", "detective", "doctor", "necromancer", "cop", *["civilian"] * 3),
    "custom": (
        *("don", "jack-of-all-trades", "blocker mafia", "prosecutor", "commuter"),
        *("civilian", "lyncher", "driver", "mason"),
    ),
}
RULES = {"classic": {}, "no-pm": {"voting": "open", "extra_strike": True, "posts_per_day": 0}, "custom": {}}
SELDOM = (("classic", "en"), ("no-pm", "ru"), ("custom", "ru"), ("custom", "en"))
STORY = HOSTILE.replace(CLOSING, "")  # the mark would make the host's own letter a quote


@dataclass
class Archive:
    """All that one game mailed."""

    ruleset: str
    language: str
    mail: list[Mail]
    voices: list[SenderView]
    names: Names


def awkward_game(make, ruleset, language):
    """A game with names that read as orders or markup, set up by `make` and dealt."""
    players = dict(zip(NICKS, ROLES[ruleset], strict=True))
    club = make(
        players, rules=RULES[ruleset], ruleset=ruleset, language=language, name=GAME_NAME, table_talk=True
    )
    club.listed[0]["persona"] = "<u>Lynch</u> Bill"
    if ruleset == "classic":
        club.listed[3]["bonuses"] = ["medkit", "pistol"]
    club.configure()
    club.start().tick()
    return club


@pytest.fixture(params=EDITIONS, ids="-".join)
def awkward_club(request, new_club):
    return awkward_game(new_club, *request.param)


@pytest.fixture(
    scope="session", params=[long(one) if one in SELDOM else one for one in EDITIONS], ids="-".join
)
def archive(request, tmp_path_factory):
    """A short game in which a letter of every kind goes out."""
    name, language = request.param
    folder, ruleset, rng = tmp_path_factory.mktemp("archive"), RULESETS[name], Random(name)
    new_club = partial(Club, folder)
    with shortcuts.taken(), closing(awkward_game(new_club, name, language)) as club:
        table, names = club.daemon.moderator.cast()
        voices = [ruleset.sender_view(table, nick) for nick in NICKS[:4]]
        for nick in NICKS[:-1]:
            own = choices(ruleset, table, nick)
            orders = [str(rng.choice(own[verb])) for verb in own if verb != ruleset.vote]
            club.write(nick, "\n".join([f"{ruleset.vote} Анна", *orders]))
        club.write(NICKS[0], "kill Bil?\nhelp\nstatus\nclan: kill Bill\nall: yes\nhost: pause")
        club.write("stranger@example.org", "vote Bill")
        club.write(NICKS[1], "I quit", reply=club.last(NICKS[1], "role"))
        club.tick(seconds=1)
        club.host("help\ntable\npreview\nwarn Bill: vote Bill\nletters Kill Bill")
        club.cli("story", STORY)
        club.cli("announce", STORY)
        club.tick_at(moscow(1, "22:00"))
        club.night()
        club.host_confirms("stop")
        club.host("incident: lynch Bill | ban Bill")
        club.say(HOST, "poll", reply=club.last(HOST, "answer"))
        club.cli("next", GAME_NAME)
        return Archive(name, language, club.mail, voices, names)
