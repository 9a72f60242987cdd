"""The night's moves, from the Boss to the extra strike (N20 to N29)."""

from dataclasses import dataclass, field

from gmd.rules.events import Checked, Event, Hit, Performed, Saved, Thwarted, only
from gmd.rules.no_pm.events import Obstacle
from gmd.rules.no_pm.roles import BOSS, DOCTOR, MAFIA, Cause, Verb
from gmd.rules.no_pm.verdict import DayVerdict
from gmd.rules.orders import Order
from gmd.rules.table import Side


@dataclass
class NightAttempt:
    """One way the night can go. It leaves `decided` as it is, so a night can be tried twice (N27)."""

    decided: DayVerdict
    orders: dict[str, Order]  # by actor, the role orders that still count
    out: dict[str, list[Cause]]
    log: list[Event] = field(default_factory=list)
    spent: list[tuple[str, str]] = field(default_factory=list)
    revived: tuple[str, ...] = ()

    def pending(self, verb: str) -> list[tuple[str, str]]:
        """Actor and target of each such order, in order of arrival."""
        orders = self.orders.items()
        return [(actor, order.target) for actor, order in orders if order.verb == verb and order.target]

    def jailed(self, nick: str) -> bool:
        return any(prisoner == nick for _, prisoner in self.pending(Verb.JAIL))

    def healed(self, nick: str) -> bool:
        return any(patient == nick and not self.jailed(doctor) for doctor, patient in self.pending(Verb.HEAL))

    def thwart(self, actor: str, obstacle: Obstacle, ruling: str) -> None:
        order = self.orders.pop(actor)
        self.log.append(Thwarted(actor, order.verb, order.target or "", obstacle, ruling=ruling))

    def unable(self, actor: str) -> Obstacle | None:
        if actor in self.out:
            return Obstacle.ACTOR_OUT
        return Obstacle.ACTOR_JAILED if self.jailed(actor) else None

    def unreachable(self, target: str) -> Obstacle | None:
        if target in self.out:
            return Obstacle.TARGET_OUT
        return Obstacle.TARGET_JAILED if self.jailed(target) else None

    def kill(self, attacker: str, target: str, cause: Cause, ruling: str) -> None:
        if target not in self.decided.spared:
            self.out.setdefault(target, []).append(cause)
        self.log.append(Hit(attacker, target, cause, ruling=ruling))

    def answer(self, checker: str, suspect: str) -> None:
        role = self.decided.state.players[suspect].role
        self.log.append(Checked(checker, suspect, role, ruling="N22", audience=only(checker)))


def block(attempt: NightAttempt) -> None:
    """N20."""
    for boss, target in attempt.pending(Verb.BLOCK):
        attempt.log.append(Performed(boss, Verb.BLOCK, target, ruling="N20"))
        if target in attempt.orders:
            attempt.thwart(target, Obstacle.BLOCKED, "N20")


def investigate(attempt: NightAttempt) -> None:
    """N22: the cell does not stop the Commissar or the Detective."""
    for checker, suspect in attempt.pending(Verb.CHECK):
        attempt.answer(checker, suspect)
    for detective, target in attempt.pending(Verb.SHOOT):
        townsperson = attempt.decided.state.players[target].side is Side.TOWN
        obstacle = attempt.unreachable(target)
        if obstacle is Obstacle.TARGET_OUT or (obstacle and townsperson):
            attempt.thwart(detective, obstacle, "N22")
        elif townsperson and attempt.healed(target):
            attempt.log.append(Saved(target, DOCTOR, ruling="N22"))
            attempt.answer(detective, target)
        else:
            attempt.kill(detective, target, Cause.DETECTIVE_SHOT, "N22")


def jail(attempt: NightAttempt) -> None:
    """N21 and N23: a Cop who has been shot has no cell."""
    for cop, prisoner in attempt.pending(Verb.JAIL):
        if cop in attempt.out:
            attempt.thwart(cop, Obstacle.ACTOR_OUT, "N23")
        else:
            attempt.log.append(Performed(cop, Verb.JAIL, prisoner, ruling="N23"))


def take(attempt: NightAttempt) -> None:
    """N24: fires as soon as the Killer is out, so it follows every step that can kill him."""
    for killer, target in attempt.pending(Verb.TAKE):
        if killer not in attempt.out:
            continue
        if obstacle := Obstacle.ACTOR_JAILED if attempt.jailed(killer) else attempt.unreachable(target):
            attempt.thwart(killer, obstacle, "N24")
        else:
            del attempt.orders[killer]
            attempt.spent.append((killer, Verb.TAKE))
            attempt.kill(killer, target, Cause.TAKEN, "N24")


def take_to_the_end(attempt: NightAttempt) -> None:
    """N36: a Killer taken at the last step has no later one at which to take in his turn."""
    while any(killer in attempt.out for killer, _ in attempt.pending(Verb.TAKE)):
        take(attempt)


def _attack(
    attempt: NightAttempt, attacker: str, target: str, obstacle: Obstacle | None, cause: Cause, ruling: str
) -> None:
    if obstacle := obstacle or attempt.unreachable(target):
        attempt.log.append(Thwarted(attacker, Verb.KILL, target, obstacle, ruling=ruling))
    elif attempt.healed(target):
        attempt.log.append(Saved(target, DOCTOR, ruling=ruling))
    else:
        attempt.kill(attacker, target, cause, ruling)


def team_kill(attempt: NightAttempt) -> None:
    """N25."""
    filed = attempt.decided.team.get(Verb.KILL)
    if filed is None or filed.order.target is None:
        return
    members = [
        mate for mate in attempt.decided.state.clan(MAFIA) if mate.alive and mate.nick not in attempt.out
    ]
    needed = [mate for mate in members if mate.role == BOSS] or members
    obstacle = None if members else Obstacle.MAFIA_OUT
    if any(attempt.jailed(mate.nick) for mate in needed):
        obstacle = Obstacle.MAFIA_JAILED
    _attack(attempt, filed.sender, filed.order.target, obstacle, Cause.MAFIA_KILL, "N25")


def maniac_kill(attempt: NightAttempt) -> None:
    """N26."""
    for maniac, target in attempt.pending(Verb.KILL):
        _attack(attempt, maniac, target, attempt.unable(maniac), Cause.MANIAC, "N26")


def account_for_the_rest(attempt: NightAttempt) -> None:
    """Tell the host what became of the orders that waited on the others' steps."""
    for doctor, patient in attempt.pending(Verb.HEAL):
        if attempt.jailed(doctor):
            attempt.thwart(doctor, Obstacle.ACTOR_JAILED, "N21")
        else:
            attempt.log.append(Performed(doctor, Verb.HEAL, patient, ruling="N27"))
    for killer, _ in attempt.pending(Verb.TAKE):
        attempt.thwart(killer, Obstacle.ACTOR_LIVES, "N24")


def revive(attempt: NightAttempt) -> None:
    """N28."""
    for necromancer, target in attempt.pending(Verb.REVIVE):
        if obstacle := attempt.unable(necromancer):
            attempt.thwart(necromancer, obstacle, "N28")
        elif target not in attempt.revived:
            attempt.revived += (target,)
            attempt.spent.append((necromancer, Verb.REVIVE))
            attempt.log.append(Performed(necromancer, Verb.REVIVE, target, ruling="N28"))


def strike(attempt: NightAttempt) -> None:
    """N29: it cancels nothing, and only the day's verdict can stop it."""
    filed = attempt.decided.team.get(Verb.STRIKE)
    if filed is None or filed.order.target is None or filed.order.executor is None:
        return
    executor, target = filed.order.executor, filed.order.target
    if executor in attempt.decided.out or target in attempt.decided.out:
        obstacle = Obstacle.ACTOR_OUT if executor in attempt.decided.out else Obstacle.TARGET_OUT
        attempt.log.append(Thwarted(executor, Verb.STRIKE, target, obstacle, ruling="N29"))
    elif attempt.decided.state.players[target].role == filed.order.role:
        attempt.kill(executor, target, Cause.EXTRA_STRIKE, "N29")
    else:
        attempt.kill(executor, executor, Cause.FAILED_STRIKE, "N29")
