"""The first half of a night: whose orders count, and where everybody sleeps (C6, C7, C10 to C14)."""

from collections.abc import Collection
from dataclasses import dataclass, field

from gmd.rules.classic.events import Beaten, CopyJudged, GuardReported, Obstacle
from gmd.rules.classic.roles import SEDUCER, Verb, rank_of
from gmd.rules.classic.state import State
from gmd.rules.events import ALL, Drawn, Event, Performed, TeamOrderChosen, Thwarted, only
from gmd.rules.lots import Lots
from gmd.rules.orders import Order
from gmd.rules.table import Filed, Side

LOST_TO_THE_HUNT = (Verb.CHECK, Verb.SHOOT, Verb.HEAL, Verb.POISON, Verb.INVITE)


@dataclass
class PreparedNight:
    """Which orders count, and where everybody is, before any attack. The steps below fill it in."""

    state: State
    lots: Lots
    log: list[Event] = field(default_factory=list)
    # Verb, then actor to target, in order of arrival. Passes are left out.
    stood: dict[str, dict[str, str]] = field(default_factory=lambda: {verb: {} for verb in Verb})
    hunter: str | None = None
    hunts: dict[str, str] = field(default_factory=dict)
    clan_kills: dict[str, str] = field(default_factory=dict)
    beaten: set[str] = field(default_factory=set)
    inviter: dict[str, str] = field(default_factory=dict)  # by guest
    wards: dict[str, str] = field(default_factory=dict)  # by Bodyguard, for guards that work
    spared: Collection[str] = ()  # by the host

    def orders(self, verb: str) -> list[tuple[str, str]]:
        """Actor and target of every such order that the hunter's draw has left."""
        lost = self.hunter if verb in LOST_TO_THE_HUNT else None
        return [(actor, target) for actor, target in self.stood[verb].items() if actor != lost]

    def head(self, nick: str) -> str:
        """In whose flat a player sleeps."""
        while nick in self.inviter:
            nick = self.inviter[nick]
        return nick

    def with_seducer(self, nick: str) -> bool:
        return nick in self.inviter and self.state.players[self.head(nick)].role == SEDUCER

    def hidden_actor(self, nick: str) -> Obstacle | None:
        if nick in self.beaten:
            return Obstacle.ACTOR_BEATEN
        return Obstacle.ACTOR_GUEST if nick in self.inviter else None

    def hidden_target(self, nick: str) -> Obstacle | None:
        if nick in self.beaten:
            return Obstacle.TARGET_BEATEN
        return Obstacle.TARGET_GUEST if nick in self.inviter else None


def apply_copies(prepared: PreparedNight) -> None:
    """C6: settle each slot between its owner and his Don."""
    state = prepared.state
    slots: dict[tuple[str, str], Order] = {
        (filed.sender, filed.slot): filed.order for filed in state.orders if not filed.order.member
    }
    for filed in state.orders:
        if member := filed.order.member:
            own = slots.get((member, filed.slot))
            stood = own is None or own.don_decides or state.options.don_override == "always"
            prepared.log.append(CopyJudged(filed.sender, filed.order, stood, ruling="C6"))
            if stood:
                slots[member, filed.slot] = filed.order
    for (actor, _), order in slots.items():
        if order.target:
            prepared.stood[order.verb][actor] = order.target


def choose_clan_kills(prepared: PreparedNight) -> None:
    """C7: the highest rank stands, and between equals the later order."""
    players = prepared.state.players
    chosen: dict[str, tuple[int, Filed]] = {}
    for filed in prepared.state.orders:
        sender = players[filed.sender]
        if filed.slot == Verb.KILL and sender.clan:
            rank = rank_of(sender.role)
            if sender.clan not in chosen or rank <= chosen[sender.clan][0]:
                chosen[sender.clan] = rank, filed
    for clan, (_, filed) in sorted(chosen.items()):
        prepared.log.append(TeamOrderChosen(clan, filed.sender, filed.order, ruling="C7"))
        if filed.order.target:
            prepared.clan_kills[filed.sender] = filed.order.target


def draw_hunters(prepared: PreparedNight) -> None:
    """C10: one Killer and one townsperson go hunting."""
    state, hunts = prepared.state, prepared.stood[Verb.HUNT]
    for lot, side in (("killer", Side.MAFIA), ("hunter", Side.TOWN)):
        candidates = state.seated(nick for nick in hunts if state.players[nick].side is side)
        if not candidates:
            continue
        chosen = prepared.lots.choose(lot, candidates)
        prepared.log.append(Drawn(lot, candidates, (chosen,), ruling="C10"))
        prepared.hunts[chosen] = hunts[chosen]
        if side is Side.TOWN:
            prepared.hunter = chosen
            prepared.log += [
                Thwarted(chosen, verb, prepared.stood[verb][chosen], Obstacle.DRAWN_TO_HUNT, ruling="C10")
                for verb in LOST_TO_THE_HUNT
                if chosen in prepared.stood[verb]
            ]


def beat(prepared: PreparedNight) -> None:
    """C11: every beating lands."""
    for thug, target in prepared.orders(Verb.BEAT):
        prepared.beaten.add(target)
        prepared.log.append(Performed(thug, Verb.BEAT, target, ruling="C11"))
    prepared.log.append(Beaten(prepared.state.seated(prepared.beaten), ruling="C11", audience=ALL))


def invite(prepared: PreparedNight) -> None:
    """C12: invitations are taken one by one and form chains."""
    invitations = dict(prepared.orders(Verb.INVITE))
    inviters = tuple(invitations)
    if prepared.state.options.invitation_order == "lot" and len(inviters) > 1:
        inviters = prepared.lots.shuffle("invitations", inviters)
        prepared.log.append(Drawn("invitations", prepared.state.seated(inviters), inviters, ruling="C12"))
    for inviter in inviters:
        guest = invitations[inviter]
        obstacle = Obstacle.ACTOR_BEATEN if inviter in prepared.beaten else prepared.hidden_target(guest)
        if not obstacle and prepared.head(inviter) == guest:
            obstacle = Obstacle.RING
        if obstacle:
            prepared.log.append(Thwarted(inviter, Verb.INVITE, guest, obstacle, ruling="C12"))
        else:
            prepared.inviter[guest] = inviter
            prepared.log.append(Performed(inviter, Verb.INVITE, guest, ruling="C12"))


def post_guards(prepared: PreparedNight) -> None:
    """C14: a guard works unless he or his ward is hidden."""
    for guard, ward in prepared.orders(Verb.GUARD):
        obstacle = prepared.hidden_actor(guard) or prepared.hidden_target(ward)
        if obstacle:
            prepared.log.append(Thwarted(guard, Verb.GUARD, ward, obstacle, ruling="C14"))
        else:
            prepared.wards[guard] = ward
        prepared.log.append(GuardReported(guard, ward, not obstacle, ruling="C14", audience=only(guard)))
