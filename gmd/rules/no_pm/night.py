"""A no-PM night, step by step in the order of the rules."""

from dataclasses import replace

from gmd.rules.dawn import players_after
from gmd.rules.events import ALL, Checked, CheckFailed, Event, Revived, Saved, Spent, only
from gmd.rules.lots import Lots
from gmd.rules.no_pm import night_moves as steps
from gmd.rules.no_pm import victory
from gmd.rules.no_pm.events import Obstacle, SaveAnnounced
from gmd.rules.no_pm.night_moves import Dark
from gmd.rules.no_pm.roles import Verb
from gmd.rules.no_pm.state import Conduct, State
from gmd.rules.no_pm.verdict import Court, autokill, convict, sift_orders, take_votes
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Player

COURT_STEPS = (take_votes, autokill, convict, sift_orders)
KILLING_STEPS = (
    steps.block,
    steps.investigate,
    steps.jail,
    steps.take,
    steps.team_kill,
    steps.take,
    steps.maniac_kill,
    steps.take,
)
DAWN_STEPS = (steps.account_for_the_rest, steps.revive, steps.strike)


def resolve(state: State, lots: Lots) -> Outcome[State]:
    court = Court(state, lots)
    for court_step in COURT_STEPS:
        court_step(court)
    dark = _killings(court)
    if dead_doctors := [doctor for doctor, _ in dark.pending(Verb.HEAL) if doctor in dark.out]:
        dark = _killings(court, *dead_doctors)
    for step in DAWN_STEPS:
        step(dark)
    log = court.log + dark.log
    log += _news(dark)
    players = _bury(dark, log)
    morning = replace(
        state,
        day=state.day + 1,
        players=players,
        orders=(),
        last=court.stood,
        missed=state.seated(state.missed + court.missed),
        immune=dark.revived,
        today=Conduct(),
        yesterday=state.today,
    )
    return victory.judged(morning, log)


def _killings(court: Court, *dead_doctors: str) -> Dark:
    """N20 to N26. If they leave the Doctor dead, they are tried again without his heal (N27)."""
    dark = Dark(court, dict(court.orders), {nick: [cause] for nick, cause in court.out.items()})
    for doctor in dead_doctors:
        dark.thwart(doctor, Obstacle.ACTOR_OUT, "N27")
    for step in KILLING_STEPS:
        step(dark)
    return dark


def _news(dark: Dark) -> list[Event]:
    """What the players are told besides the deaths."""
    answered = {event.checker for event in dark.log if isinstance(event, Checked)}
    news: list[Event] = [
        CheckFailed(checker, order.target, ruling="N22", audience=only(checker))
        for checker, order in dark.court.stood.items()
        if order.verb == Verb.CHECK and order.target and checker not in answered
    ]
    rulings: dict[str, str] = {Verb.TAKE: "N24", Verb.REVIVE: "N28"}
    news += [Spent(nick, item, ruling=rulings[item], audience=only(nick)) for nick, item in dark.spent]
    if dark.court.state.options.announce_saves and any(isinstance(event, Saved) for event in dark.log):
        news.append(SaveAnnounced(ruling="§6.7", audience=ALL))
    return news


def _bury(dark: Dark, log: list[Event]) -> dict[str, Player]:
    state = dark.court.state
    players = players_after(state, dark.spent, dark.out)
    log += [victory.obituary(state, players[nick]) for nick in state.seated(dark.out)]
    for nick in dark.revived:
        players[nick] = replace(players[nick], causes=())
        log.append(Revived(nick, ruling="N28", audience=ALL))
    return players
