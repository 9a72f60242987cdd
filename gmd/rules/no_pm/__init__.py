"""Mafia without private messages: one mafia, a compulsory vote and strict discipline."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gmd.rules.no_pm import deal, discipline, night, orders, thread, victory
from gmd.rules.no_pm.roles import MAFIA, ROLES, STAND_INS, USUAL_FATAL_MISS, VERB_SPECS, Verb
from gmd.rules.no_pm.state import Options, State
from gmd.rules.options import read_options
from gmd.rules.ruleset import Procedure, Ruleset
from gmd.rules.table import Card, Player

if TYPE_CHECKING:
    from gmd.rules.custom.definition import Definitions

POSTS_WITH_TABLE_TALK = 5


class NoPm(Ruleset[State]):
    name = "no-pm"
    vote = Verb.VOTE
    min_players = 4
    roles = ROLES
    verb_specs = VERB_SPECS
    stand_ins = STAND_INS
    table_type = State
    sole_clan = MAFIA

    default_cast = staticmethod(deal.default_cast)
    cast_doubts = staticmethod(deal.doubts)
    slot = staticmethod(orders.slot)
    verbs = staticmethod(orders.verbs)
    submit = staticmethod(orders.submit)
    intervene = staticmethod(discipline.intervene)
    obituary = staticmethod(victory.obituary)
    judged = staticmethod(victory.judged)
    shown_votes = staticmethod(thread.shown_votes)
    night = night_sparing = staticmethod(night.resolve)

    def with_roles(self, definitions: "Definitions", tables: Mapping[str, Any], /) -> "NoPm":
        from gmd.rules.own_roles import NoPmWithOwnRoles  # it builds on this class

        return NoPmWithOwnRoles(self, definitions, tables)

    def options(self, raw: Mapping[str, object], *, table_talk: bool = False) -> Options:
        defaults = {
            "posts_per_day": POSTS_WITH_TABLE_TALK if table_talk else 0,
            "strict_nicks": read_options(Options, raw).voting == "open",
        }
        return read_options(Options, {**defaults, **raw})

    def start(
        self, cards: Mapping[str, Card], options: Options, items: Mapping[str, Sequence[str]] | None = None
    ) -> State:
        return State(day=1, players=self.seat(cards, items), dealt=self.in_rule_order(cards), options=options)

    def procedure(self, table: State) -> Procedure:
        return Procedure(
            table.options.deadline_minute_counts,
            vote_required=True,
            open_votes=table.open_votes,
            exact_votes=table.options.strict_nicks and not table.forum_votes,
            posts_due=table.options.posts_per_day,
            dead_may_post=False,
            night_posts=False,
            last_notes=True,
            fatal_miss=table.options.remove_after_missed,
            commissar_note=table.options.commissar_note,
            forum_votes=table.forum_votes,
            vote_changes=table.options.vote_changes,
        )

    def with_player(self, table: State, player: Player) -> State:
        """Bans go with the role (N5). One who returns is immune (N4), and not due an autokill at once."""
        nick = player.nick
        if table.players[nick].alive:
            return replace(table.changing(player), last={n: o for n, o in table.last.items() if n != nick})
        player = replace(player, warnings=min(player.warnings, discipline.FATAL_WARNINGS - 1))
        return replace(table.changing(player), immune=table.seated((*table.immune, nick)))

    def last_chances(self, table: State, nick: str) -> tuple[str, ...]:
        silent_today = replace(table, today=replace(table.today, posts_by_host={nick: 0}))
        lapses = {
            "miss": nick in table.missed and table.on_last_miss(nick),
            "warning": table.players[nick].warnings >= discipline.FATAL_WARNINGS - 1,
            "posts": discipline.too_quiet(silent_today, nick),
        }
        return tuple(lapse for lapse, holds in lapses.items() if holds)

    def cautions(self, table: State, nick: str) -> tuple[str, ...]:
        player, today = table.players[nick], table.today
        lacks_vote = (
            player.alive and not table.standing(nick, Verb.VOTE) and nick not in today.voteless + today.voted
        )
        lacks_vote &= not table.forum_votes  # he may have posted one that has yet to be read
        usual, fatal = table.options.remove_after_missed == USUAL_FATAL_MISS, table.on_last_miss(nick)
        cautions = {
            "void_without_vote": lacks_vote and bool(table.sent_by(nick)),
            "first_miss": lacks_vote and usual and not fatal,
            "second_miss": lacks_vote and usual and fatal,
            "miss": lacks_vote and not usual and not fatal,
            "last_miss": lacks_vote and not usual and fatal,
            "autokill_tonight": player.alive and player.warnings >= discipline.FATAL_WARNINGS,
        }
        return tuple(caution for caution, holds in cautions.items() if holds)
