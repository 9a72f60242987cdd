"""Starts the game, and writes a seat's role letter."""

import logging
from collections import Counter
from datetime import datetime

from gmd.letters import views
from gmd.letters.host_views import PostView, view_of
from gmd.letters.renderer import Note, Part
from gmd.moderator import config_sync, history, violations_vote
from gmd.moderator.cycle import deadlines
from gmd.moderator.outbound import notices, reports
from gmd.moderator.outbound.allowance import Rank
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people import signup
from gmd.moderator.transaction import GameTransaction
from gmd.record import codec
from gmd.record.deal import Deal, Hand
from gmd.rules.deal import cast_for, deal
from gmd.rules.options import RulesError
from gmd.store.tables import Person, Standing

log = logging.getLogger(__name__)


def start_when_due(s: GameTransaction) -> None:
    start = s.config.game.start
    if s.dealt or start == "manual":
        return
    if s.now < start if isinstance(start, datetime) else len(s.roster.seated) < s.config.seats:
        return
    if s.game.deal_barred:
        s.alert_once("deal barred", Note("deal_barred"))
        return
    try:
        start_game(s)
    except RulesError as error:
        s.alert_once(
            "cannot deal",
            Note("cannot_deal", count=len(s.roster.seated), least=s.ruleset.min_players, reason=str(error)),
        )


def start_game(s: GameTransaction) -> None:
    """Raises `RulesError`, having changed nothing, if the table cannot be dealt."""
    config, roster = s.config, s.roster
    free = max(config.seats - len(roster.seated), 0)
    stand_ins = roster.having(Standing.RESERVE)[:free]
    players = [
        person for person in roster.everyone if person.standing is Standing.SEATED or person in stand_ins
    ]
    nicks = [person.nick for person in players]
    pins = {nick: card for nick, card in config.pins.items() if nick in nicks}
    cards = cast_for(s.ruleset, len(nicks), config.cast, list(pins.values()), s.game.seed)

    listed_bonuses = {player.nick: player.bonuses for player in config.players}
    dealt, hands = deal(nicks, cards, pins, s.game.seed), []
    for person in players:
        roster.move(person, Standing.SEATED)
        signup.give_persona(s, person)
        bonuses = (*listed_bonuses.get(person.nick, ()), *s.bequests.claim(person.address, s.ruleset.bonuses))
        hands.append(Hand(person.nick, str(dealt[person.nick]), person.nick in pins, bonuses))
    definitions = dict(s.ruleset.role_tables), dict(s.ruleset.setup_tables)
    record = Deal(
        s.game.salt, s.game.seed, s.ruleset.name, codec.dump(config.options), tuple(hands), *definitions
    )
    s.state.record_deal(codec.dump(record), config_sync.terms_of(config))
    s.outbox.recall(LetterKind.INVITATION)
    violations_vote.forget_the_last_game(s)
    log.info("dealt to %d players", len(players))
    deadlines.open_day(s, record.first_table(), None)

    roles = [(person, LetterKind.ROLE, _role_letter(s, person, at_the_deal=True)) for person in players]
    opening = reports.report_of(
        s,
        "opening",
        None,
        options=record.options,
        cast=Counter(s.table.dealt),
        possible=[Counter(cast) for cast in s.ruleset.possible_casts(len(players))],
        bonuses=Counter(bonus for hand in hands for bonus in hand.bonuses),
        seal=record.seal,
        pinned=record.pinned,
    )
    reports.send_morning(s, roles, opening)
    summary = s.renderer.page(
        "deal",
        table=reports.table_note(s),
        doubts=s.ruleset.cast_doubts(cards),
        absent=[person.nick for person in roster.having(Standing.INVITED)],
    )
    notices.send(s, roster.host, LetterKind.SUMMARY, summary)


def send_role(
    s: GameTransaction, person: Person, *, opens_day: bool = False, on_request: bool = False
) -> None:
    """The role letter, with whatever the seat has privately learned so far."""
    page = s.renderer.joined_page(_role_letter(s, person, at_the_deal=opens_day))
    rank = Rank.REPLY if on_request else Rank.ESSENTIAL
    notices.send(s, person, LetterKind.ROLE, page, opens_day=opens_day, rank=rank)


def _role_letter(s: GameTransaction, person: Person, *, at_the_deal: bool) -> Part:
    seat = views.seat_view(s.ruleset, s.table, person.nick)
    talk = s.posts.clan_talk(seat.clan) if seat.clan and not at_the_deal else []
    return "role", {
        "seat": seat,
        "persona": person.persona,
        "addresses": {mate.nick: s.roster.player(mate.nick).address for mate in seat.mates},
        "past": [] if at_the_deal else history.private_past(s, person.nick),
        "talk": [view_of(PostView, remark) for remark in talk],
        **reports.turn_view(s, person),
    }
