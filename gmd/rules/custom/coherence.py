"""Refuses a definition whose keys are each well formed, but which could not be played as written."""

from collections.abc import Collection, Iterator

from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean
from gmd.rules.custom.definition import MAFIA, Ability, Aim, RoleDefinition, Trigger, Win
from gmd.rules.custom.effects import Become, Disguise, Effect, Inspect, Mark, Protect, Tell, Vote
from gmd.rules.options import RulesError
from gmd.rules.orders import BARE_VERBS
from gmd.rules.table import Side

Fault = tuple[str, str]  # the key, and what is wrong with it

PERSONAL_WINS = (Win.SURVIVE, Win.LYNCHED, Win.MARK_LYNCHED)
WITHOUT_SOURCE = (Trigger.ORDER, Trigger.NIGHT, Trigger.ALWAYS)
LASTING = (Protect.kind, Disguise.kind, Vote.kind)


def check_role(role: RoleDefinition, known: list[str], teams: Collection[str]) -> None:
    """`known` are the ids of all the roles, and `teams` their teams. Raises `RulesError`."""
    for key, fault in _role_faults(role, known, teams):
        raise RulesError(f"role.{role.id}.{key}: {fault}")


def _role_faults(role: RoleDefinition, known: list[str], teams: Collection[str]) -> Iterator[Fault]:
    if role.wins in PERSONAL_WINS and role.side is not Side.ALONE:
        yield "wins", tr('"{wins}" is one player\'s win; write side = "alone"', wins=role.wins)
    if role.wins is Win.SURVIVE and role.ends_game:
        yield "ends_game", tr("being alive at the end cannot end the game; drop this key")
    if role.wins is Win.MARK_LYNCHED and not any(ability.effect(Mark) for ability in role.abilities):
        yield "wins", tr('he marks nobody; add an ability with does = "mark"')
    if role.group and role.side is Side.MAFIA:
        yield "group", tr("a mafia role already knows its team; name that with `team`")
    if role.group in teams:
        yield (
            "group",
            tr(
                '"{group}" is a mafia team, whose channel he would share; choose another name',
                group=role.group,
            ),
        )
    if role.team != MAFIA and role.side is not Side.MAFIA:
        yield "team", tr('only the mafia has teams; write side = "mafia", or name a `group`')
    if role.team == Side.TOWN:
        yield "team", tr('"town" cannot be the name of a mafia team')
    for number, ability in enumerate(role.abilities, 1):
        faults = (
            *_order_faults(ability, role.abilities[: number - 1]),
            *_trigger_faults(ability),
            *(fault for effect in ability.does for fault in _effect_faults(effect, ability)),
            *_unknown_roles(ability, known),
        )
        yield from ((f"abilities[{number}].{key}", fault) for key, fault in faults)


def _order_faults(ability: Ability, earlier: tuple[Ability, ...]) -> Iterator[Fault]:
    if any(other.id == ability.id for other in earlier):
        yield "verb", tr('"{verb}" names another ability of this role; choose another word', verb=ability.id)
    if ability.on is not Trigger.ORDER:
        given = {
            "verb": ability.verb,
            "words": ability.words,
            "slot": ability.slot,
            "repeat": not ability.repeat,
        }
        yield from (
            (key, tr('only an order has it; drop it, or on = "{on}"', on=ability.on))
            for key in given
            if given[key]
        )
    elif not ability.verb:
        yield (
            "verb",
            tr('is missing; name the order, as in verb = "brew", or give a trigger, as in on = "always"'),
        )
    if ability.verb in BARE_VERBS and not ability.spec.bare:
        yield (
            "verb",
            tr(
                '"{verb}" never names a player; write target = "self", or choose another word',
                verb=ability.verb,
            ),
        )
    taken = {word.casefold(): other.id for other in earlier for word in other.words}
    for word in ability.words:
        if word.casefold() in taken:
            yield (
                "words",
                tr(
                    '"{word}" is a word of "{verb}" too; keep it in one',
                    word=word,
                    verb=taken[word.casefold()],
                ),
            )


def _trigger_faults(ability: Ability) -> Iterator[Fault]:
    on, aim = ability.on, ability.target
    if aim is Aim.CHOSEN and on is not Trigger.ORDER:
        yield "target", tr('only an order chooses its target; write "self", "source" or "random"')
    if on in WITHOUT_SOURCE and aim in (Aim.SOURCE, Aim.WARD):
        yield "target", tr('"{aim}" needs a trigger such as on = "visited" or on = "killed"', aim=aim)
    if on in (Trigger.ORDER, Trigger.NIGHT) and ability.by:
        yield "by", tr("nobody sets this ability off; to limit its target, write `only`")
    if on is Trigger.ALWAYS and (aim is not Aim.SELF or not set(ability.kinds) <= set(LASTING)):
        yield (
            "on",
            tr(
                '"always" is for its owner\'s own {lasting}; for the rest, write on = "night"',
                lasting=", ".join(LASTING),
            ),
        )
    if on is Trigger.ALWAYS:
        protect = ability.effect(Protect)
        if ability.by and (len(ability.does) > 1 or not protect or protect.against == "lynch"):
            yield "by", tr('with "always" it suits only a protection at night; drop it, or split the ability')
        for key in (key for key in ("only", "dies_if") if getattr(ability, key)):
            yield key, tr('it is about a target, and "always" has none; drop it')
    if on not in WITHOUT_SOURCE and "block" in ability.kinds:
        yield (
            "does",
            tr('a block on "{on}" would come after the action; make it an order, or on = "night"', on=on),
        )
    if ability.nights and not any(map(ability.allows_night, ability.nights)):
        yield "nights", tr("`every` or `from_night` rules out all of these")


def _effect_faults(effect: Effect, ability: Ability) -> Iterator[Fault]:
    pairs = effect.kind in ("swap", "redirect") or (isinstance(effect, Inspect) and effect.learns == "alike")
    if pairs and (ability.target is not Aim.CHOSEN or len(ability.does) > 1):
        yield (
            "does",
            tr('this "{kind}" takes two chosen players, so it must be an order of its own', kind=effect.kind),
        )
    match effect:
        case Protect():
            yield from _protection_faults(effect, ability)
        case Inspect(learns, test) if (learns == "test") != (test is not None):
            yield "test", tr('goes with learns = "test", as in learns = "test", test = { role = "cop" }')
        case Disguise(None, None, False):
            yield "does", tr("a disguise needs `as_side`, `as_role` or conceal = true")
        case Vote(None, False):
            yield "does", tr('"vote" needs a `weight`, or follow = true')
        case Vote(follow=True) if ability.target is Aim.SELF:
            yield "follow", tr("he cannot follow himself; aim it at another player")
        case Become(None, None, False, False):
            yield "does", tr('"become" needs a `role`, a `side`, inherit = true or join = true')
        case Become(inherit=True) | Become(join=True) if (
            ability.target is Aim.SELF and ability.on in WITHOUT_SOURCE
        ):
            yield "does", tr("there is no other party to join or to inherit from; name a `role` or a `side`")
        case Tell(None, None):
            yield "does", tr('"tell" needs a `text`, or reveals = "side" or "role"')
        case Tell(reveals=str(), about="nobody"):
            yield "about", tr('nothing can be revealed about nobody; write "target" or "self"')
    if (
        ability.on is Trigger.ALWAYS
        and not isinstance(effect, Protect)
        and (ability.uses or ability.cooldown or ability.chance < 1)
    ):
        yield (
            "on",
            tr('"{kind}" with a limit on its use cannot always hold; write on = "night"', kind=effect.kind),
        )


def _protection_faults(protect: Protect, ability: Ability) -> Iterator[Fault]:
    if protect.against != "kills" and (protect.instead or protect.strikes_back):
        yield "against", tr('`instead` and `strikes_back` are about kills; write against = "kills"')
    if protect.instead and ability.target is Aim.SELF:
        yield "instead", tr("he cannot die instead of himself; aim it at another player")
    if ability.on is Trigger.ATTACKED and (ability.target is not Aim.SELF or protect.against != "kills"):
        yield "on", tr('on "attacked" he can protect only himself, from that kill')
    if ability.on not in (*WITHOUT_SOURCE, Trigger.ATTACKED) and protect.against in ("actions", "everything"):
        yield (
            "against",
            tr('on "{on}" it would come after the actions; write "kills" or "lynch"', on=ability.on),
        )


def _unknown_roles(ability: Ability, known: list[str]) -> Iterator[Fault]:
    inspect, disguise, become = ability.effect(Inspect), ability.effect(Disguise), ability.effect(Become)
    filters = {
        "only": ability.only,
        "by": ability.by,
        "dies_if": ability.dies_if,
        "test": inspect and inspect.test,
    }
    named = [(f"{key}.role", role) for key, test in filters.items() if test for role in test.role]
    named += [("as_role", disguise.as_role)] if disguise and disguise.as_role else []
    named += [("role", become.role)] if become and become.role else []
    for key, role in named:
        if role not in known:
            yield key, tr('"{role}" is no role; {advice}', role=role, advice=did_you_mean(role, known))
