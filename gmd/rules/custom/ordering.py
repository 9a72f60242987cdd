"""Natural action resolution: which of the waiting actions goes next (U4)."""

from itertools import product

from gmd.rules.custom.definition import abilities_of
from gmd.rules.custom.effects import Become, Block, Disguise, Kill, Protect, Redirect, Vote
from gmd.rules.custom.night_state import Action, Night
from gmd.rules.custom.state import Options, Step

RANKS = {step: rank for rank, step in enumerate(Step)}
ALTERING = frozenset({Step.HIDE, Step.SWAP, Step.BLOCK, Step.REDIRECT, Step.JAIL})
MOVING = (Step.SWAP, Step.REDIRECT)
MAX_MOVERS = 24  # in a cast; the time to untangle them grows as the fourth power of their number
FIRST_STANDS = frozenset({Redirect.kind, Become.kind, Disguise.kind, Vote.kind})

Reach = dict[Action, list[set[str]]]  # for each target of an action, every player whom it may come to be


def stages(options: Options) -> dict[Step, int]:
    """No action goes before those of an earlier stage.

    Left to nature, the steps that alter actions share the first stage; no other step can alter them, so this
    changes no result. A host's own list makes each step a stage, and those that he leaves out come last.
    """
    if options.resolution == "natural":
        return {step: 0 if step in ALTERING else rank for step, rank in RANKS.items()}
    return {step: stage for stage, step in enumerate(dict.fromkeys((*options.resolution, *Step)))}


def next_action(night: Night, stage_of: dict[Step, int]) -> Action:
    stage = min(stage_of[action.ability.step] for action in night.pending)
    waiting = [action for action in night.pending if stage_of[action.ability.step] == stage]
    if len(waiting) == 1:
        return waiting[0]
    if waiting[0].ability.step not in ALTERING:
        return _by_lot(night, _rivals(night, waiting))
    altered_by = _alterers(waiting)
    if free := [action for action in waiting if not altered_by[action]]:
        return _by_lot(night, _rivals(night, _best_ranked(free)))
    return _by_lot(night, _best_ranked(_first_loop(altered_by)))


def _best_ranked(actions: list[Action]) -> list[Action]:
    step = min((action.ability.step for action in actions), key=RANKS.__getitem__)
    return [action for action in actions if action.ability.step is step]


def _by_lot(night: Night, actions: list[Action]) -> Action:
    actor = night.draw("tie", (action.actor for action in actions), "U4")
    return next(action for action in actions if action.actor == actor)


def _rivals(night: Night, actions: list[Action]) -> list[Action]:
    """The first action, with those whose result depends on which of them goes first."""
    first, target = actions[0], actions[0].targets[0]
    contested = set(FIRST_STANDS.intersection(first.ability.kinds))
    if Kill.kind in first.ability.kinds and _may_be_protected(night, target):
        contested.add(Kill.kind)
    others = (each for each in actions[1:] if each.targets[0] == target)
    return [first, *(each for each in others if contested.intersection(each.ability.kinds))]


def _may_be_protected(night: Night, nick: str) -> bool:
    own = abilities_of(night.players[nick], night.roles)
    return bool(night.shields[nick]) or any(not each.verb and each.effect(Protect) for each in own)


def _alterers(actions: list[Action]) -> dict[Action, set[Action]]:
    """An action waits for whatever may yet be turned upon it, unless only it could do the turning."""
    movers = [action for action in actions if action.ability.step in MOVING]
    usual, found = _reach(actions, movers), {}
    for action in actions:
        reach = (
            _reach(actions, [each for each in movers if each is not action]) if action in movers else usual
        )
        found[action] = {other for other in actions if other is not action and _alters(other, action, reach)}
    return found


def _reach(actions: list[Action], movers: list[Action]) -> Reach:
    reach = {action: [{target} for target in action.targets] for action in actions}
    growing = True
    while growing:
        growing = False
        for mover, action in product(movers, actions):
            for aims, further in _moves(mover, action, reach) if action is not mover else ():
                growing |= not further <= aims
                aims.update(further)
    return reach


def _moves(mover: Action, action: Action, reach: Reach) -> list[tuple[set[str], set[str]]]:
    """Each of the action's targets that a swap or a redirect may move, with where it may go."""
    if not action.divertible:
        return []
    one, other = reach[mover]
    if mover.ability.step is Step.REDIRECT:
        return [(reach[action][0], other)] if action.actor in one else []
    return [(aims, to) for aims in reach[action] for at, to in ((one, other), (other, one)) if aims & at]


def _alters(one: Action, other: Action, reach: Reach) -> bool:
    if one.ability.step in MOVING:
        return bool(_moves(one, other, reach))
    targets = reach[one][0]
    if Block.kind in one.ability.kinds and other.blockable and other.actor in targets:
        return True
    return one.ability.step is Step.HIDE and any((targets - {other.actor}) & aims for aims in reach[other])


def _first_loop(altered_by: dict[Action, set[Action]]) -> list[Action]:
    """A loop that nothing outside it can alter. Whatever merely hangs on a loop goes on waiting."""
    upstream = {}
    for action in altered_by:
        found, fresh = set(), altered_by[action]
        while fresh:
            found |= fresh
            fresh = {further for each in fresh for further in altered_by[each]} - found
        upstream[action] = found
    loop = min(upstream.values(), key=len)
    return [action for action in altered_by if action in loop]
