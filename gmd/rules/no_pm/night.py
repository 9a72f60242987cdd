"""A no-PM night, step by step in the order of the rules."""

from collections.abc import Collection
from dataclasses import replace

from gmd.rules.dawn import players_after
from gmd.rules.events import ALL, Checked, CheckFailed, Event, Revived, Saved, Spent, only
from gmd.rules.lots import Lots
from gmd.rules.no_pm import night_moves as steps
from gmd.rules.no_pm import thread, victory
from gmd.rules.no_pm.events import Obstacle, SaveAnnounced
from gmd.rules.no_pm.night_moves import NightAttempt
from gmd.rules.no_pm.roles import Verb
from gmd.rules.no_pm.state import Conduct, State
from gmd.rules.no_pm.verdict import DayVerdict, autokill, convict, sift_orders, take_votes
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Player

VERDICT_STEPS = (take_votes, autokill, convict, sift_orders)
KILLING_STEPS = (
    steps.block,
    steps.investigate,
    steps.jail,
    steps.take,
    steps.team_kill,
    steps.take,
    steps.maniac_kill,
    steps.take_to_the_end,
)
DAWN_STEPS = (steps.account_for_the_rest, steps.revive, steps.strike)


def resolve(state: State, lots: Lots, spared: Collection[str] = ()) -> Outcome[State]:
    warned = thread.with_warnings(state)
    state = warned.table
    decided = DayVerdict(state, lots, list(warned.events), spared=spared)
    for verdict_step in VERDICT_STEPS:
        verdict_step(decided)
    attempt = _killings(decided)
    if dead_doctors := [doctor for doctor, _ in attempt.pending(Verb.HEAL) if doctor in attempt.out]:
        attempt = _killings(decided, *dead_doctors)
    for step in DAWN_STEPS:
        step(attempt)
    log = decided.log + attempt.log
    log += _news(attempt)
    players = _bury(attempt, log)
    morning = replace(
        state,
        day=state.day + 1,
        players=players,
        orders=(),
        last=decided.stood,
        missed=_misses(state, decided.missed),
        immune=attempt.revived,
        today=Conduct(),
        yesterday=state.today,
    )
    return victory.judged(morning, log)


def _misses(state: State, today: tuple[str, ...]) -> tuple[str, ...]:
    """In seat order. A fatal miss is not kept: for one brought back, the next is fatal again."""
    misses = state.missed + tuple(nick for nick in today if not state.on_last_miss(nick))
    return tuple(sorted(misses, key=list(state.players).index))


def _killings(decided: DayVerdict, *dead_doctors: str) -> NightAttempt:
    """N20 to N26. If they leave the Doctor dead, they are tried again without his heal (N27)."""
    attempt = NightAttempt(
        decided, dict(decided.orders), {nick: [cause] for nick, cause in decided.out.items()}
    )
    for doctor in dead_doctors:
        attempt.thwart(doctor, Obstacle.ACTOR_OUT, "N27")
    for step in KILLING_STEPS:
        step(attempt)
    return attempt


def _news(attempt: NightAttempt) -> list[Event]:
    """What the players are told besides the deaths."""
    answered = {event.checker for event in attempt.log if isinstance(event, Checked)}
    news: list[Event] = [
        CheckFailed(checker, order.target, ruling="N22", audience=only(checker))
        for checker, order in attempt.decided.stood.items()
        if order.verb == Verb.CHECK and order.target and checker not in answered
    ]
    rulings: dict[str, str] = {Verb.TAKE: "N24", Verb.REVIVE: "N28"}
    news += [Spent(nick, item, ruling=rulings[item], audience=only(nick)) for nick, item in attempt.spent]
    if attempt.decided.state.options.announce_saves and any(
        isinstance(event, Saved) for event in attempt.log
    ):
        news.append(SaveAnnounced(ruling="§6.7", audience=ALL))
    return news


def _bury(attempt: NightAttempt, log: list[Event]) -> dict[str, Player]:
    state = attempt.decided.state
    players = players_after(state, attempt.spent, attempt.out)
    log += [victory.obituary(state, players[nick]) for nick in state.seated(attempt.out)]
    for nick in attempt.revived:
        players[nick] = replace(players[nick], causes=())
        log.append(Revived(nick, ruling="N28", audience=ALL))
    return players
