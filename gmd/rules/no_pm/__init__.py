"""Mafia without private messages: one mafia, a compulsory vote and strict discipline."""

from collections.abc import Mapping, Sequence

from gmd.rules.no_pm import deal, discipline, night, orders
from gmd.rules.no_pm.roles import MAFIA, ROLES, STAND_INS, VERB_SPECS, Verb
from gmd.rules.no_pm.state import Options, State
from gmd.rules.options import read_options
from gmd.rules.ruleset import Procedure, Ruleset
from gmd.rules.table import Card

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
    night = staticmethod(night.resolve)

    def options(self, raw: Mapping[str, object], *, table_talk: bool = False) -> Options:
        defaults = {
            "posts_per_day": POSTS_WITH_TABLE_TALK if table_talk else 0,
            "strict_nicks": read_options(Options, raw).voting == "open",
        }
        return read_options(Options, {**defaults, **raw})

    def check_cast(self, cards: Sequence[Card]) -> None:
        super().check_cast(cards)
        deal.check_limits(cards)

    def start(
        self, cards: Mapping[str, Card], options: Options, items: Mapping[str, Sequence[str]] | None = None
    ) -> State:
        return State(day=1, players=self.seat(cards, items), dealt=self.in_rule_order(cards), options=options)

    def procedure(self, table: State) -> Procedure:
        return Procedure(
            table.options.deadline_minute_counts,
            vote_required=True,
            open_votes=table.open_votes,
            exact_votes=table.options.strict_nicks,
            posts_due=table.options.posts_per_day,
            dead_may_post=False,
            night_posts=False,
            last_notes=True,
        )

    def cautions(self, table: State, nick: str) -> tuple[str, ...]:
        player, today = table.players[nick], table.today
        lacks_vote = (
            player.alive and not table.standing(nick, Verb.VOTE) and nick not in today.voteless + today.voted
        )
        cautions = {
            "void_without_vote": lacks_vote and bool(table.sent_by(nick)),
            "first_miss": lacks_vote and nick not in table.missed,
            "second_miss": lacks_vote and nick in table.missed,
            "autokill_tonight": player.alive and player.warnings >= discipline.FATAL_WARNINGS,
        }
        return tuple(caution for caution, holds in cautions.items() if holds)
