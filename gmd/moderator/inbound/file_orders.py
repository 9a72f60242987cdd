"""Files the orders of a letter that came in time, and asks about its doubtful lines."""

from datetime import datetime
from functools import partial

from gmd.letters import views
from gmd.letters.renderer import Note
from gmd.moderator.forum import posting
from gmd.moderator.inbound import confirming, talk
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound import notices
from gmd.moderator.transaction import GameTransaction
from gmd.reading.orders import Doubt, Reading, Said, Why
from gmd.record import codec
from gmd.record.moves import Move
from gmd.rules.acts import Warn
from gmd.rules.orders import Order
from gmd.rules.refusals import Refusal
from gmd.rules.ruleset import Outcome
from gmd.store.tables import About, Purpose

DOUBTS_ASKED = 10  # in one letter
NAMES_TOLD = 5
LINE_QUOTED = 200


def take(s: GameTransaction, received: ReceivedLetter, reading: Reading) -> None:
    misnamed = _misnamed_votes(s, received.person.nick, reading)
    for said in reading.orders:
        if said not in misnamed:
            file(s, received, said.order, said.line)
    doubts = [
        doubt
        for doubt in reading.doubts
        if doubt not in misnamed and not _turned_away(s, received, doubt.verb)
    ]
    for doubt in doubts[:DOUBTS_ASKED]:
        _ask(s, received, doubt)
    if len(doubts) > DOUBTS_ASKED:
        received.say("more_doubts", count=len(doubts) - DOUBTS_ASKED)
    if reading.in_part:
        received.say("read_in_part")
    if misnamed and not _ends_with_clean_vote(s, reading, misnamed):
        _refuse_vote(s, received, misnamed[-1].line)
    tell_of_unused_names(s, received, reading)


def tell_of_unused_names(s: GameTransaction, received: ReceivedLetter, reading: Reading) -> None:
    """A player whom the letter names to no effect may be the target of an order that was not understood."""
    if not reading.unused:
        return
    nick = received.person.nick
    specs = s.ruleset.specs_for(s.table, nick)
    filled = {filed.slot for filed in s.table.sent_by(nick) if not filed.order.member}
    aimed = (specs[verb] for verb in s.ruleset.verbs(s.table, nick))
    empty = [spec.name for spec in aimed if spec.slot not in filled and not (spec.bare or spec.with_role)]
    nicks = [mention.nick for mention in reading.unused if s.table.players[mention.nick].alive]
    if empty and nicks:
        received.say("unused_names", nicks=nicks[:NAMES_TOLD], verbs=empty)


def _ends_with_clean_vote(s: GameTransaction, reading: Reading, misnamed: list[Said | Doubt]) -> bool:
    votes = [said for said in reading.orders if said.order.verb == s.ruleset.vote and said.order.target]
    return bool(votes) and votes[-1] not in misnamed


def _refuse_vote(s: GameTransaction, received: ReceivedLetter, line: str) -> None:
    """A vote that lacks the exact nick takes back the earlier one and earns a warning."""
    nick, vote = received.person.nick, s.ruleset.vote
    move = partial(Move, received.arrived, letter=received.letter_id, proven=received.proven)
    received.say("inexact_vote", line=line[:LINE_QUOTED])
    earlier = s.table.standing(nick, vote)
    if earlier and isinstance(s.day_log.make(move(Order(vote, cancel=True), nick)), Outcome):
        talk.publish_vote(s, nick, received.arrived)
        received.say("earlier_vote_dropped")
    result = s.day_log.make(move(Warn(nick, automatic=True)))
    if isinstance(result, Outcome):
        received.say("results", events=result.events)


def _turned_away(s: GameTransaction, received: ReceivedLetter, verb: str | None) -> bool:
    """Where the vote is on a forum, one by letter is answered with where it goes."""
    if verb != s.ruleset.vote or not s.procedure.forum_votes:
        return False
    if not any(note.code == "vote_on_the_forum" for note in received.notes):
        thread = s.threads.serving(Purpose.VOTING, s.day.number)
        received.say("vote_on_the_forum", link=thread.link if thread else "")
    return True


def _misnamed_votes(s: GameTransaction, nick: str, reading: Reading) -> list[Said | Doubt]:
    """Where the rules want the exact nick, the votes that give it in no Russian case."""
    vote = s.ruleset.vote
    if not s.procedure.exact_votes or vote not in s.ruleset.verbs(s.table, nick):
        return []
    return [
        *(
            x
            for x in reading.orders
            if x.order.verb == vote and x.order.target not in (None, nick) and not (x.exact or x.by_nick)
        ),
        *(x for x in reading.doubts if x.verb == vote and x.why in (Why.TYPO, Why.UNKNOWN_NAME)),
    ]


def _ask(s: GameTransaction, received: ReceivedLetter, doubt: Doubt) -> None:
    line, nick = doubt.line[:LINE_QUOTED], received.person.nick
    # A reading that would only be refused is not worth a yes.
    guess = [order for order in doubt.guess if isinstance(s.ruleset.submit(s.table, nick, order), Outcome)]
    confirming.ask(
        s, received, About.DOUBT, line=line, verb=doubt.verb or "", orders=list(map(codec.dump, guess))
    )
    received.say("doubt", line=line, why=doubt.why, guess=guess, candidates=doubt.candidates)


def file(s: GameTransaction, received: ReceivedLetter, order: Order, line: str) -> None:
    if _turned_away(s, received, order.verb):
        return
    move = Move(
        received.arrived, order, received.person.nick, letter=received.letter_id, proven=received.proven
    )
    received.notes += enter(s, move, line)


def enter(s: GameTransaction, move: Move, line: str) -> list[Note]:
    """Make an order's move with all that follows from it, and say to its sender how it went."""
    order = move.deed
    assert isinstance(order, Order)
    result = s.day_log.make(move)
    if isinstance(result, Refusal):
        return [Note("refused", line=line[:LINE_QUOTED], order=order, refusal=result)]
    notes = [Note("counted", order=order)]
    _drop_outdated_doubts(s, move.sender, order)
    if order.verb == s.ruleset.vote:
        talk.publish_vote(s, move.sender, move.at)
        posting.entered_vote(s, move.sender, order.target)
    if result.events:
        notices.broadcast(s, result.events, but=move.sender)
        notes.append(Note("results", events=views.private(result.events, s.table.players[move.sender])))
    return notes


def _drop_outdated_doubts(s: GameTransaction, sender: str, order: Order) -> None:
    """A later yes must not bring back what he has since said clearly."""
    for question in s.confirmations.open(About.DOUBT):
        if question.verb and question.person_id == s.roster.player(sender).id:
            slot = partial(s.ruleset.slot_for, s.table, sender)
            member = question.orders[0]["member"] if question.orders else None
            if (slot(question.verb), member) == (slot(order.verb), order.member):
                s.confirmations.close([question])


def void(s: GameTransaction, letter_ids: list[int], at: datetime, *, by_host: bool = False) -> list[Move]:
    """Take back what these letters did today, as far as it can be taken back."""
    announced = views.public(s.day_log.replayed().events)
    voided = s.day_log.void(letter_ids, at, by_host=by_host)
    for sender in {m.sender for m in voided if isinstance(m.deed, Order) and m.deed.verb == s.ruleset.vote}:
        talk.publish_vote(s, sender, at)
    talk.withdraw(s, letter_ids)
    still = views.public(s.day_log.replayed().events)
    if untrue := [event for event in announced if event not in still]:
        notices.announce(s, Note("news_withdrawn", events=untrue))
    return voided
