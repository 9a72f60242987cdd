"""Which commands the page puts forward, and what their lists offer."""

from dataclasses import dataclass

from gmd.base.resources import resource
from gmd.commands import ALL_COMMANDS
from gmd.commands.arguments import Among
from gmd.moderator.cycle import night
from gmd.moderator.desk.parsing import PHASES
from gmd.moderator.people.roster import PLAYERS, VISITORS
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.rules.catalog import RULESET_NAMES
from gmd.rules.table import Card, Side
from gmd.store.tables import Standing
from gmd.web.forms import field_for

_FOREMOST = {
    "signup": ("start", "add", "announce", "signup-post"),
    "day": ("deadline", "order", "announce", "pause"),
    "night": ("deadline", "order", "announce", "pause"),
    "held": ("publish", "order", "rerun", "announce"),
    "paused": ("resume", "announce"),
    "over": ("next", "incident", "poll", "tally", "announce"),
}


@dataclass(frozen=True, slots=True)
class Menu:
    foremost: list[str]
    groups: dict[str, list[str]]
    timely: set[str]  # those that this phase allows
    about_a_player: list[str]


@dataclass(frozen=True, slots=True)
class Choices:
    """None of it depends on who has which role."""

    nicks: dict[Among, list[tuple[str, bool]]]  # each with whether he is alive
    verbs: list[str]
    cards: list[Card]
    rulesets: tuple[str, ...]
    themes: list[str]


def menu_of(s: GameTransaction) -> Menu:
    phase = s.phase
    moment = "paused" if s.game.paused_at and phase is not Phase.OVER else "held" if night.held(s) else phase
    groups: dict[str, list[str]] = {}
    for name, spec in ALL_COMMANDS.items():
        groups.setdefault(spec.group, []).append(name)
    timely = [name for name in ALL_COMMANDS if phase in PHASES.get(name, (phase,))]
    return Menu(
        [name for name in _FOREMOST[moment] if name in timely],
        groups,
        set(timely),
        [name for name in timely if field_for(name, "nick")],
    )


def choices_of(s: GameTransaction) -> Choices:
    ruleset, players = s.ruleset, s.table.players if s.dealt else {}

    def nicks(*standings: Standing) -> list[tuple[str, bool]]:
        people = s.roster.having(*standings)
        named = [
            (p.mended_nick or p.nick, p.nick not in players or players[p.nick].alive)
            for p in people
            if p.nick
        ]
        return sorted(named, key=lambda each: each[0].casefold())

    clans = sorted({card.clan for card in s.table.dealt if card.clan}) if s.dealt else []
    return Choices(
        {
            Among.SEATED: nicks(Standing.SEATED),
            Among.RESERVES: nicks(Standing.RESERVE),
            Among.SIGNED_UP: nicks(*PLAYERS),
            Among.MEMBERS: list(dict.fromkeys(nicks(*PLAYERS) + nicks(*VISITORS))),
        },
        list(dict.fromkeys((ruleset.vote, *ruleset.verb_specs))),
        [
            Card(name, clan)
            for name, role in ruleset.roles.items()
            for clan in (clans if role.side is Side.MAFIA and clans else [None])
        ],
        RULESET_NAMES,
        sorted(file.stem for file in (resource("templates") / "themes").glob("*.toml")),
    )
