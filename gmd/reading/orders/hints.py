"""Clauses that gave no order and raised no doubt, but may be meant as one: «я как все», «ночью сплю»."""

from gmd.reading.orders.clauses import Clause
from gmd.reading.orders.grammar import likely
from gmd.reading.orders.leftovers import left_over
from gmd.reading.orders.lexemes import MOVE, label, meaningful, named
from gmd.reading.orders.own_slots import about_own_slot
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.places import Place
from gmd.reading.orders.results import Doubt, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.vetoes import HEARSAY, MUSING, Veto
from gmd.reading.orders.word_forms import mistyped_verb
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import Order

_NOT_A_PLAN = classes("NOT PAST OTHER_DAY THIRD TELLING")

_LEFT_TO_THE_HOST = Pattern("VERB FOR ME", "проголосуй за меня")
_AS_ANOTHER = Pattern("VERB AS [PREPOSITION UNKNOWN]* [NAME OTHER_DAY]", "голос как у Маши")
_DESCRIBED_CHOICE = Pattern(
    "[DOING UNKNOWN]? (FOR? ME)? [FOR AGAINST TOWARDS]? VAGUE (PREPOSITION? ASKING .*)?", "иду к большинству"
)
_AS_BEFORE = Pattern("OTHER_DAY? VERB?", "вчерашний голос")
_CANCELS_SOMETHING = Pattern(
    "[OTHER_WORD VAGUE]{1,2} CANCEL | CANCEL [OTHER_WORD VAGUE]{1,2}", "письмо отзываю"
)
_JUST_DONE = Pattern("PAST VERB? [FOR AGAINST] NAME", "проголосовал за Машу")
_ENDS_WITH_NAME = Pattern("[OTHER_WORD TOWARDS NAME]+ NAME", "следующий Лев")
_AUTOCORRECTED = Pattern("OTHER_WORD [FOR AGAINST] NAME", "колос за Машу")
_CLAN_DECIDES = Pattern("TEAM [TELLING PAST] NAME", "клан выбрал Машу")
_ASKS_FOR_ROLE = Pattern("[TELLING OPINION DOING]? AS NAME", "напомни роль Маши")
_STAYS_WITH = Pattern("DOING PREPOSITION NAME", "ночую у Маши")


def hint_of_order(place: Place, context: SenderContext, *, alone: bool) -> tuple[Doubt, Veto] | None:
    """The doubt, and when it is worth a question. `alone`: the clause is all of its line."""
    clause = place.clause
    if pair := _pair_of_targets(place, context):
        return pair, MUSING
    if place.question or clause.polite or clause.has(WordClass.IF, WordClass.THAT, WordClass.BECAUSE):
        return None
    if doubt := _about_role(clause, context):
        return None if place.veto else (doubt, MUSING)
    unnamed = _target_is_unnamed(clause) and (alone or bool(clause.head))
    if (
        unnamed
        or _ends_with_a_choice(place, context.sender.nick)
        or (alone and _is_short_of_an_order(clause, context))
    ):
        return Doubt("", Why.UNCLEAR), HEARSAY
    return (doubt, MUSING) if (doubt := left_over(place, context)) else about_own_slot(place, context)


def _pair_of_targets(place: Place, context: SenderContext) -> Doubt | None:
    """Two players named together by one whose order takes two: «переставь Аню и Кота»."""
    main = context.sender.main
    if not main or not context.spec(main).two_targets:
        return None
    clauses = (place.clause, *(one for one in place.after[:1] if one.joined))
    nicks = tuple(dict.fromkeys(nick for one in clauses for nick in one.nicks()))
    talk = any(one.head or one.polite or one.has(WordClass.OPINION, *_NOT_A_PLAN) for one in clauses)
    if len(nicks) != 2 or talk:
        return None
    return Doubt("", Why.UNCLEAR, likely([label(main), *map(named, nicks)], context), main, nicks)


def _target_is_unnamed(clause: Clause) -> bool:
    """It points at somebody else's choice, or at an earlier one."""
    kinds = clause.kinds
    if _DESCRIBED_CHOICE.fullmatch(kinds):
        return clause.first_person or clause.has(WordClass.TOWARDS)
    if _AS_BEFORE.fullmatch(kinds):
        return clause.says("repeating")
    return bool(_LEFT_TO_THE_HOST.fullmatch(kinds) or _AS_ANOTHER.fullmatch(kinds))


def _ends_with_a_choice(place: Place, sender: str) -> bool:
    """«Лев оправдался, теперь Маша»."""
    clause = place.clause
    last = place.before and not (place.after or place.addressed or clause.joined or place.veto)
    led_up_to = len(clause.lexemes) > 1 or any(
        one.ends_as("singular") for before in place.before[-1:] for one in before.those(WordClass.DOING)
    )
    return bool(last and clause.kinds == WordClass.NAME and led_up_to) and sender not in clause.nicks()


def _is_short_of_an_order(clause: Clause, context: SenderContext) -> bool:
    if _JUST_DONE.fullmatch(clause.kinds):
        return any(context.words.vote in one.word.verbs for one in clause.lexemes)
    if _AUTOCORRECTED.fullmatch(clause.kinds):
        return bool(mistyped_verb(meaningful(clause.lexemes)[0].written, context.words))
    if _CLAN_DECIDES.fullmatch(clause.kinds):
        return bool(context.sender.mates) and not any(one.word.verbs for one in clause.lexemes)
    if _ENDS_WITH_NAME.fullmatch(clause.kinds):
        declined = meaningful(clause.lexemes)[-1].declined  # «бедную Машу»
        return context.sender.nick not in clause.nicks() and (clause.has(WordClass.TOWARDS) or not declined)
    return bool(_CANCELS_SOMETHING.fullmatch(clause.kinds))


def _about_role(clause: Clause, context: SenderContext) -> Doubt | None:
    """What one who has a role's order may mean by «ночью отдыхаю» or «напомни роль Маши»."""
    main, nicks = context.sender.main, clause.nicks()
    if not main:
        return None
    if not nicks:
        rests = clause.says("resting") and (clause.says("night") or clause.has(WordClass.NOBODY))
        return Doubt("", Why.UNCLEAR, (Order(main, takes=context.spec(main).takes),), main) if rests else None
    asks = _ASKS_FOR_ROLE.fullmatch(clause.kinds) and clause.says("role")
    plans = clause.says("night") and clause.has(WordClass.OPINION) and not clause.has(*_NOT_A_PLAN)
    if asks or plans or (_STAYS_WITH.fullmatch(clause.kinds) and clause.says("owning")):
        return Doubt("", Why.UNCLEAR, likely([MOVE, named(*nicks)], context), main, nicks)
    return None
