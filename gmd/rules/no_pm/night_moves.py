"""The night's moves, from the Boss to the extra strike (N20 to N29)."""

from dataclasses import dataclass, field

from gmd.rules.events import Checked, Event, Hit, Performed, Saved, Thwarted, only
from gmd.rules.no_pm.events import Obstacle
from gmd.rules.no_pm.roles import BOSS, DOCTOR, MAFIA, Cause, Verb
from gmd.rules.no_pm.verdict import Court
from gmd.rules.orders import Order
from gmd.rules.table import Side


@dataclass
class Dark:
    """One way the night can go. It leaves the court as it is, so a night can be tried twice (N27)."""

    court: Court
    orders: dict[str, Order]  # by actor, the role orders that still count
    out: dict[str, list[Cause]]
    log: list[Event] = field(default_factory=list)
    spent: list[tuple[str, str]] = field(default_factory=list)
    revived: tuple[str, ...] = ()

    def pending(self, verb: str) -> list[tuple[str, str]]:
        """Actor and target of each such order. A cast pinned in full may hold a role twice."""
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
        self.out.setdefault(target, []).append(cause)
        self.log.append(Hit(attacker, target, cause, ruling=ruling))

    def answer(self, checker: str, suspect: str) -> None:
        role = self.court.state.players[suspect].role
        self.log.append(Checked(checker, suspect, role, ruling="N22", audience=only(checker)))


def block(dark: Dark) -> None:
    """N20."""
    for boss, target in dark.pending(Verb.BLOCK):
        dark.log.append(Performed(boss, Verb.BLOCK, target, ruling="N20"))
        if target in dark.orders:
            dark.thwart(target, Obstacle.BLOCKED, "N20")


def investigate(dark: Dark) -> None:
    """N22: the cell does not stop the Commissar or the Detective."""
    for checker, suspect in dark.pending(Verb.CHECK):
        dark.answer(checker, suspect)
    for detective, target in dark.pending(Verb.SHOOT):
        townsperson = dark.court.state.players[target].side is Side.TOWN
        obstacle = dark.unreachable(target)
        if obstacle is Obstacle.TARGET_OUT or (obstacle and townsperson):
            dark.thwart(detective, obstacle, "N22")
        elif townsperson and dark.healed(target):
            dark.log.append(Saved(target, DOCTOR, ruling="N22"))
            dark.answer(detective, target)
        else:
            dark.kill(detective, target, Cause.DETECTIVE_SHOT, "N22")


def jail(dark: Dark) -> None:
    """N21 and N23: a Cop who has been shot has no cell."""
    for cop, prisoner in dark.pending(Verb.JAIL):
        if cop in dark.out:
            dark.thwart(cop, Obstacle.ACTOR_OUT, "N23")
        else:
            dark.log.append(Performed(cop, Verb.JAIL, prisoner, ruling="N23"))


def take(dark: Dark) -> None:
    """N24: fires as soon as the Killer is out, so it follows every step that can kill him."""
    for killer, target in dark.pending(Verb.TAKE):
        if killer not in dark.out:
            continue
        if obstacle := Obstacle.ACTOR_JAILED if dark.jailed(killer) else dark.unreachable(target):
            dark.thwart(killer, obstacle, "N24")
        else:
            del dark.orders[killer]
            dark.spent.append((killer, Verb.TAKE))
            dark.kill(killer, target, Cause.TAKEN, "N24")


def _attack(
    dark: Dark, attacker: str, target: str, obstacle: Obstacle | None, cause: Cause, ruling: str
) -> None:
    if obstacle := obstacle or dark.unreachable(target):
        dark.log.append(Thwarted(attacker, Verb.KILL, target, obstacle, ruling=ruling))
    elif dark.healed(target):
        dark.log.append(Saved(target, DOCTOR, ruling=ruling))
    else:
        dark.kill(attacker, target, cause, ruling)


def team_kill(dark: Dark) -> None:
    """N25."""
    filed = dark.court.team.get(Verb.KILL)
    if filed is None or filed.order.target is None:
        return
    members = [mate for mate in dark.court.state.clan(MAFIA) if mate.alive and mate.nick not in dark.out]
    needed = [mate for mate in members if mate.role == BOSS] or members
    obstacle = None if members else Obstacle.MAFIA_OUT
    if any(dark.jailed(mate.nick) for mate in needed):
        obstacle = Obstacle.MAFIA_JAILED
    _attack(dark, filed.sender, filed.order.target, obstacle, Cause.MAFIA_KILL, "N25")


def maniac_kill(dark: Dark) -> None:
    """N26."""
    for maniac, target in dark.pending(Verb.KILL):
        _attack(dark, maniac, target, dark.unable(maniac), Cause.MANIAC, "N26")


def account_for_the_rest(dark: Dark) -> None:
    """Tell the host what became of the orders that waited on the others' steps."""
    for doctor, patient in dark.pending(Verb.HEAL):
        if dark.jailed(doctor):
            dark.thwart(doctor, Obstacle.ACTOR_JAILED, "N21")
        else:
            dark.log.append(Performed(doctor, Verb.HEAL, patient, ruling="N27"))
    for killer, _ in dark.pending(Verb.TAKE):
        dark.thwart(killer, Obstacle.ACTOR_LIVES, "N24")


def revive(dark: Dark) -> None:
    """N28."""
    for necromancer, target in dark.pending(Verb.REVIVE):
        if obstacle := dark.unable(necromancer):
            dark.thwart(necromancer, obstacle, "N28")
        elif target not in dark.revived:
            dark.revived += (target,)
            dark.spent.append((necromancer, Verb.REVIVE))
            dark.log.append(Performed(necromancer, Verb.REVIVE, target, ruling="N28"))


def strike(dark: Dark) -> None:
    """N29: it cancels nothing, and only the day's court can stop it."""
    filed = dark.court.team.get(Verb.STRIKE)
    if filed is None or filed.order.target is None or filed.order.executor is None:
        return
    executor, target = filed.order.executor, filed.order.target
    if executor in dark.court.out or target in dark.court.out:
        obstacle = Obstacle.ACTOR_OUT if executor in dark.court.out else Obstacle.TARGET_OUT
        dark.log.append(Thwarted(executor, Verb.STRIKE, target, obstacle, ruling="N29"))
    elif dark.court.state.players[target].role == filed.order.role:
        dark.kill(executor, target, Cause.EXTRA_STRIKE, "N29")
    else:
        dark.kill(executor, executor, Cause.FAILED_STRIKE, "N29")
