"""All that the rest of the program may ask of a game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean
from gmd.rules.acts import Act
from gmd.rules.events import Died, Event
from gmd.rules.lots import Lots
from gmd.rules.options import RulesError
from gmd.rules.orders import Order, SenderView
from gmd.rules.refusals import Refusal
from gmd.rules.table import Card, Player, Side, Table
from gmd.rules.verbs import VerbSpec

if TYPE_CHECKING:
    from gmd.rules.custom.definition import Definitions

# Raise this with any change that could resolve a stored night differently.
ENGINE_VERSION = 1

S = TypeVar("S", bound=Table)
S_co = TypeVar("S_co", bound=Table, covariant=True)


@dataclass(frozen=True, slots=True)
class Outcome(Generic[S_co]):
    table: S_co
    events: tuple[Event, ...] = ()


@dataclass(frozen=True, slots=True)
class Role:
    side: Side
    main: str | None = None  # the order that the role sends every night
    verbs: tuple[str, ...] = ()  # its further orders
    items: tuple[str, ...] = ()  # the one-shots it starts with
    most: int | None = None  # how many the rules advise at most; in each clan, for a clan's role
    words: tuple[str, ...] = ()  # what a definition calls it, in any language


@dataclass(frozen=True, slots=True)
class Procedure:
    """The public, procedural side of the rules, for the moderator to carry out."""

    deadline_minute_counts: bool
    vote_required: bool = False  # a role order is void without a vote
    open_votes: bool = False  # votes are published as they come in
    exact_votes: bool = False  # a vote must give the exact nick
    posts_due: int = 0
    dead_may_post: bool = True
    night_posts: bool = True
    last_notes: bool = False
    violations_poll: bool = False
    fatal_miss: int = 0  # which missed vote takes a player out; 0 if none does
    commissar_note: bool = False  # the Commissar's last note may list his checks
    forum_votes: bool = False  # votes are cast in a forum thread, and not by letter
    vote_changes: bool = True


class Ruleset(ABC, Generic[S]):
    name: str
    vote: str  # the verb of the day's vote
    min_players: int
    roles: Mapping[str, Role]  # in the order of the rules
    verb_specs: Mapping[str, VerbSpec] = MappingProxyType({})
    stand_ins: Mapping[str, str] = MappingProxyType({})  # a role, and the one that may be dealt in its place
    bonuses: tuple[str, ...] = ()
    lots: tuple[str, ...] = ("killer", "hunter", "lynch")  # the first words of those that a night may draw
    table_type: type[S]
    sole_clan: str | None = None  # when set, cards do not name their clan
    definitions: "Definitions" = MappingProxyType({})  # those of its roles that are data
    all_roles_defined = False  # or else any defined ones are the host's own
    named_setup: str | None = None  # the ready cast that the host chose
    common_verbs: ClassVar[Mapping[Side, tuple[str, ...]]]  # by side, the orders beside a defined role's own
    # The TOML behind the definitions and the ready casts, which a deal seals.
    role_tables: Mapping[str, Any] = MappingProxyType({})
    setup_tables: Mapping[str, Any] = MappingProxyType({})

    @abstractmethod
    def options(self, raw: Mapping[str, object], *, table_talk: bool = False) -> Any:
        """The options in force, from a `[rules]` table. Raises `RulesError`."""

    @abstractmethod
    def default_cast(self, seats: int) -> list[Card]: ...

    @abstractmethod
    def start(
        self, cards: Mapping[str, Card], options: Any, items: Mapping[str, Sequence[str]] | None = None
    ) -> S:
        """The table on the morning of the first day."""

    @abstractmethod
    def procedure(self, table: S) -> Procedure: ...

    @abstractmethod
    def verbs(self, table: S, nick: str, /) -> tuple[str, ...]:
        """The verbs that a player may use now."""

    @abstractmethod
    def submit(self, table: S, sender: str, order: Order, /) -> Outcome[S] | Refusal: ...

    @abstractmethod
    def intervene(self, table: S, act: Act, /) -> Outcome[S] | Refusal: ...

    @abstractmethod
    def night(self, table: S, lots: Lots, /) -> Outcome[S]:
        """Resolve the standing orders into the next morning's table."""

    @abstractmethod
    def obituary(self, table: S, dead: Player, ruling: str, /) -> Died:
        """A death as the town learns of it."""

    @abstractmethod
    def judged(self, table: S, events: Sequence[Event], /) -> Outcome[S]:
        """The table with its winners, and `Ended` after the events, if the game is over."""

    def night_sparing(self, table: S, lots: Lots, spared: Collection[str], /) -> Outcome[S]:
        """The night, for a ruleset in which a death that the host averts has other results to put right."""
        return self.night(table, lots)

    def with_player(self, table: S, player: Player, /) -> S:
        """The morning's table with a player whom the host has revived or given a new role."""
        return table.changing(player)

    def with_roles(self, definitions: "Definitions", tables: Mapping[str, Any], /) -> Self:
        """A copy that also has these roles of the host's own. Raises `RulesError`."""
        extended = copy(self)
        extended.definitions, extended.role_tables = definitions, tables
        return extended

    def drawn_cast(self, seats: int, seed: str) -> list[Card]:
        """The ruleset's own cast, with whatever part of it is drawn by lot. Raises `RulesError`."""
        return self.default_cast(seats)

    def possible_casts(self, seats: int) -> list[list[Card]]:
        """What the players know of a drawn cast: that it is one of these. Empty if nothing is drawn."""
        return []

    def slot(self, verb: str) -> str:
        return self.verb_specs[verb].slot if verb in self.verb_specs else verb

    def specs_for(self, table: S, nick: str, /) -> Mapping[str, VerbSpec]:
        """`verb_specs` as they hold for one player, whose role may give a verb its own slot or limit."""
        return self.verb_specs

    def slot_for(self, table: S, nick: str, verb: str, /) -> str:
        spec = self.specs_for(table, nick).get(verb)
        return spec.slot if spec else verb

    def copies(self, table: S, nick: str, /) -> dict[str, str]:
        """The clanmates for whom a player may order, each with the verb."""
        return {}

    def cautions(self, table: S, nick: str) -> tuple[str, ...]:
        """What a player should bear in mind today, given only what he knows."""
        return ()

    def last_chances(self, table: S, nick: str, /) -> tuple[str, ...]:
        """His lapses so far of which one more takes him out: "miss", "warning", "posts"."""
        return ()

    def shown_votes(self, table: S, /, *, final: bool) -> tuple[Event, ...]:
        """An open vote as everybody may see it. With `final`, nobody can vote any more."""
        return ()

    def cast_doubts(self, cards: Sequence[Card]) -> list[str]:
        """What is allowed but unwise in a cast."""
        return []

    def check_cast(self, cards: Sequence[Card]) -> None:
        """Raise `RulesError` if no game can be played with this cast."""
        sides = {self.roles[card.role].side for card in cards}
        if not {Side.TOWN, Side.MAFIA} <= sides:
            raise RulesError(tr("a game needs at least one townsperson and one member of the mafia"))

    def card(self, text: str) -> Card:
        """Read "doctor" or "don red"."""
        role, _, clan = " ".join(text.lower().split()).partition(" ")
        if role not in self.roles:
            raise RulesError(
                tr(
                    '"{role}" is no role in {ruleset}; {advice}',
                    role=role,
                    ruleset=self.name,
                    advice=did_you_mean(role, list(self.roles)),
                )
            )
        if self.roles[role].side is Side.MAFIA and self.sole_clan is None:
            if not clan or clan == Side.TOWN:
                raise RulesError(tr('"{text}" needs a clan, as in "{role} red"', text=text, role=role))
            return Card(role, clan)
        if clan:
            raise RulesError(tr('"{text}": this role takes no clan; write "{role}"', text=text, role=role))
        return Card(role)

    def sender_view(self, table: S, nick: str) -> SenderView:
        player = table.players[nick]
        return SenderView(
            ruleset=self.name,
            nick=nick,
            verbs=frozenset(self.verbs(table, nick)),
            main=self.roles[player.role].main,
            mates={mate.nick: mate.role for mate in table.clan(player.clan) if mate.alive},
            mate_verbs=self.copies(table, nick),
            dealt=frozenset(card.role for card in table.dealt),
            specs=self.specs_for(table, nick),
            open_votes=self.procedure(table).open_votes,
        )

    def seat(self, cards: Mapping[str, Card], items: Mapping[str, Sequence[str]] | None) -> dict[str, Player]:
        """Each card's holder, with the one-shots of his role and his bonuses."""
        players = {}
        for nick, card in cards.items():
            role = self.roles[card.role]
            bonuses = tuple((items or {}).get(nick, ()))
            if unknown := set(bonuses) - set(self.bonuses):
                raise RulesError(
                    tr(
                        '{nick}: "{bonus}" is no bonus in {ruleset}',
                        nick=nick,
                        bonus=min(unknown),
                        ruleset=self.name,
                    )
                )
            player = Player(nick, card.role, role.side, card.clan, role.items + bonuses)
            if self.sole_clan and role.side is Side.MAFIA:
                player = replace(player, clan=self.sole_clan)
            players[nick] = player
        return players

    def in_rule_order(self, cards: Mapping[str, Card]) -> tuple[Card, ...]:
        """The cards, sorted so that their order says nothing about who holds them."""
        rank = list(self.roles).index
        return tuple(sorted(cards.values(), key=lambda card: (not card.clan, card.clan, rank(card.role))))
