"""A role's card says what its definition does, and every event of a game of defined roles can be told."""

import re
from itertools import product
from random import Random

import pytest

from gmd.letters.game_info import GameInfo
from gmd.letters.markup import PLAIN, blocks
from gmd.letters.renderer import Renderer
from gmd.rules.catalog import build_ruleset
from gmd.rules.custom.definition import Win
from gmd.rules.custom.events import Obstacle
from gmd.rules.custom.role_tables import read_roles
from gmd.rules.events import Scope
from gmd.rules.options import RulesError
from gmd.rules.table import Side
from gmd.setup import Setup
from tests.letters import specimens
from tests.rules.test_custom_properties import invented_role, random_nights

languages = pytest.mark.parametrize("language", specimens.LANGUAGES)
# What a template leaves behind when a branch is missing or a piece is joined wrongly.
FLAW = re.compile(
    r"None|False|\[\[|&#|&lt;|[,:] ?[.,]| [.,]|\.\.|«»|“”|\(\)|\b(\w+) \1\b|\b[Вв]ы[.,]|You[.,]|, you[.,]"
)

HEAL = {"verb": "tend", "does": "protect"}
SHOOT = {"verb": "zap", "does": "kill"}
LOOK = {"verb": "peer", "does": "inspect"}
MASK = {"verb": "mask", "does": "disguise"}
TURN = {"verb": "turn", "does": "become"}
TELL = {"verb": "say", "does": "tell"}
BITE = {"on": "visited", "does": "kill"}
ALWAYS = {"on": "always", "does": "protect"}
# Each plays differently from all the others.
ABILITIES = [
    *(HEAL | {"against": against} for against in ("kills", "lynch", "actions", "everything")),
    *(HEAL | {key: True} for key in ("instead", "strikes_back", "self", "unblockable", "unseen")),
    *(HEAL | {key: count} for key in ("uses", "cooldown", "nights") for count in (1, 2, 5)),
    *(HEAL | {"every": every} for every in ("odd", "even")),
    *(HEAL | {"target": target} for target in ("self", "random", "everyone")),
    *(HEAL | more for more in ({"repeat": False}, {"from_night": 2}, {"nights": [1, 3]}, {"chance": 0.25})),
    *(
        HEAL | {key: test}
        for key in ("only", "dies_if")
        for test in ({"side": "mafia"}, {"role": "cop"}, {"mate": True}, {"mate": False}, {"marked": "x"})
    ),
    *(SHOOT | more for more in ({}, {"pierce": True}, {"delay": 1}, {"delay": 3}, {"dies_if": {}})),
    *(LOOK | {"learns": learns} for learns in ("side", "role", "alike")),
    *(LOOK | {"learns": "test", "test": {"side": side}} for side in Side),
    *({"verb": "spy", "does": "observe", "sees": sees} for sees in ("targets", "visitors")),
    *({"verb": "do", "does": does} for does in ("block", "swap", "redirect", "revive", "ask-host")),
    *(
        MASK | more
        for more in ({"as_side": "town"}, {"as_side": "mafia"}, {"as_role": "cop"}, {"conceal": True})
    ),
    *({"verb": "sway", "does": "vote", **more} for more in ({"weight": 0}, {"weight": 2}, {"follow": True})),
    *(TURN | more for more in ({"role": "cop"}, {"side": "alone"}, {"inherit": True}, {"join": True})),
    *(TELL | {"text": "Boo", "to": to, "about": "nobody"} for to in ("target", "self", "all")),
    *(TELL | {"text": "Boo", "to": "all", "about": "nobody", "target": aim} for aim in ("self", "random")),
    *(TELL | {"reveals": what, "about": who} for what in ("side", "role") for who in ("target", "self")),
    *(
        BITE | {"on": on}
        for on in ("visited", "attacked", "killed", "lynched", "death", "other-death", "night")
    ),
    *(BITE | more for more in ({"by": {"side": "mafia"}}, {"target": "ward"}, {"chance": 0.5}, {"uses": 1})),
    *(
        ALWAYS | more
        for more in ({}, {"against": "lynch"}, {"against": "actions"}, {"by": {"role": "maniac"}})
    ),
    *({"on": "always", "does": "vote", "weight": weight} for weight in (0, 2)),
]


def renderer_of(ruleset, language):
    return Renderer(GameInfo("", ruleset.name, language, glossary=Setup(ruleset, language).glossary))


def cards(roles, language):
    printer = renderer_of(build_ruleset("custom", {}, roles), language)
    return {role: printer.text("custom-library", role=role) for role in roles}


def flaws(texts):
    return [line for text in texts for line in text.splitlines() if FLAW.search(line)]


@languages
def test_abilities_that_play_differently_read_differently(language):
    roles = {f"r{n}": {"name": "R", "side": "town", "abilities": [each]} for n, each in enumerate(ABILITIES)}
    texts = [*cards(roles, language).values()]
    assert [text for text in texts if texts.count(text) > 1] == []
    assert flaws(texts) == []


@languages
def test_wins_that_play_differently_read_differently(language):
    roles = {}
    for number, (side, wins, ends) in enumerate(product(Side, Win, (True, False))):
        marks = [{"verb": "point", "does": "mark", "mark": "x"}]
        role = {"name": "R", "side": side, "wins": wins, "ends_game": ends, "abilities": marks}
        try:
            read_roles({"r": role})
        except RulesError:
            continue
        if (side, wins) != (Side.TOWN, Win.LAST_ALIVE):  # which is the town's usual win over again
            roles[f"r{number}"] = role
    goals = [text.splitlines()[-1] for text in cards(roles, language).values()]
    assert len(set(goals)) == len(roles) > 20
    assert flaws(goals) == []


@languages
def test_any_invented_role_has_a_well_formed_card(language):
    rng = Random(language)
    texts = cards({f"own{n}": invented_role(rng, f"own{n}") for n in range(60)}, language).values()
    assert flaws(texts) == []
    assert all(line.endswith(".") for text in texts for line in text.splitlines())


@pytest.mark.parametrize(
    ("language", "role", "words"),
    [
        ("ru", "jailkeeper", "Вы блокируете выбранного игрока и до утра защищаете его от убийства."),
        ("ru", "arsonist", "Вы убиваете каждого игрока с меткой от хода «Бензин»."),
        ("ru", "lucky", "Когда на вас ночью нападают, вы с вероятностью 50% остаётесь в живых."),
        (
            "ru",
            "lyncher",
            "В первую ночь вы помечаете случайного игрока из мирных и получаете сообщение о нём.",
        ),
        ("ru", "shooting-cop", "только один из ходов: «Проверка» или «Выстрел»."),
        ("en", "don", "you learn whether that player is the Sheriff or the Cop."),
        ("en", "strongman", "Protection from being killed is no help against this. It cannot be blocked."),
        ("en", "jester", "Your goal is to get yourself hanged at a trial. That win does not end the game."),
    ],
)
def test_a_library_role_is_described(language, role, words):
    assert words in specimens.renderer("custom", language).text("custom-library", role=role)


def test_a_role_put_in_a_team_has_the_teams_kill_and_goal():
    book = specimens.renderer("custom", "en").game_info.roles
    alone, in_team = book.card("jester"), book.card("jester", Side.MAFIA)
    assert (alone.abilities, alone.wins) == ((), Win.LYNCHED)
    assert ([ability.verb for ability in in_team.abilities], in_team.wins) == (["kill"], Win.PARITY)


def test_a_hosts_words_stay_text():
    nasty = "<script>x</script> [b]"
    role = {"name": nasty, "description": nasty, "side": "town", "abilities": [TELL | {"text": nasty}]}
    role["abilities"] += [HEAL | {"words": ["<i>я</i>"], "only": {"role": "r", "marked": nasty}}]
    page = renderer_of(build_ruleset("custom", {}, {"r": role}), "ru").page("custom-library", role="r")
    assert "<script>" not in page.html and "<i>" not in page.html
    assert page.text.count(nasty) == 5


@languages
def test_every_obstacle_has_its_words(language):
    assert specimens.renderer("custom", language).macros("custom.j2")["obstacles"].keys() == set(Obstacle)


@languages
def test_every_event_of_invented_roles_is_told_to_the_host_and_to_its_audience(language):
    nights = [*random_nights(language, games=6)]
    printer = renderer_of(nights[0][0], language)
    told, results = printer.macros("words.j2")["told"], printer.macros("notes.j2")["results"]
    texts = []
    for _, table, _, _, night in nights:
        for event in night.events:
            private = event.audience.scope in (Scope.PLAYER, Scope.CLAN)
            readings = [told([event], table.players)]
            readings += (
                [results([event])] if private else [told([event])] * (event.audience.scope is Scope.ALL)
            )
            texts += [PLAIN.write(list(blocks(str(markup)))) for markup in readings]
    assert len(set(texts)) > 100
    assert all(text.startswith("▸ ") for text in texts)
    assert flaws(texts) == []
