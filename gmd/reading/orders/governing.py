"""What overrules an order from inside its own clause: its tense, its subject, or a verb that governs it."""

from dataclasses import replace

from gmd.reading.naming.morphology import is_future
from gmd.reading.orders.clauses import Clause
from gmd.reading.orders.lexemes import Lexeme, meaningful, shape
from gmd.reading.orders.patterns import Pattern
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.vetoes import (
    HEARSAY,
    HEDGED,
    MUSING,
    NEGATION,
    QUESTION,
    REJECTED,
    TALK,
    UNSURE,
    Asks,
    Veto,
)
from gmd.reading.vocabulary import WordClass, listed
from gmd.rules.orders import Order

_DESCRIBED = Pattern("^VERB+ [FOR AGAINST]? VAGUE", "голосую за того")
_SAYS = Pattern("NAME HEARSAY", "Лев сказал")
_LEFT_TO_ANOTHER = Pattern("VERB FOR? ASKING .* [TELLING THIRD PAST]", "вешаю кого Лев назовёт")
_REMARK_ON_LABEL = Pattern("VERB [PAST TELLING] .* NAME", "Голос: был Лев")
_OTHERS_ACT = Pattern(
    "[SOMEONE TEAM] [^VERB]* VERB | ^NAME WILL VERB [FOR AGAINST]? NAME | ^ROLE [^VERB]* WILL VERB",
    "они будут вешать Машу",
)
_OTHER_TEAM = Pattern("THAT [UNKNOWN VAGUE] TEAM", "что чужой клан")
_RESULT = Pattern("VERB NAME SIGN [ROLE TEAM]", "проверка Льва: мафия")
_ENDS_WITH_ORDER = Pattern(
    "TELLING .* VERB FOR? [NAME PRONOUN] $ | ^NAME TELLING VERB $", "Лев is odd vote him"
)
_OWNER = Pattern("PREPOSITION NAME VERB", "у Льва голос за Машу")
_OWN_OBJECT = Pattern("VERB THING .* NAME", "вешаю лапшу на уши Льву")
_OTHER_VERBS_OBJECT = Pattern("VERB PADDING* ([DOING OPINION]) NAME", "голосую оставить Машу")
_PRONOUN_AS_TARGET = Pattern("SOMEONE VERB", "он моя жертва")
_ABOUT_AN_ORDER = Pattern(
    "[PREPOSITION AGAINST] [UNKNOWN THING]* VERB [^NOBODY ABSTAIN]* $", "насчёт линча Маши"
)
_NOUN_AS_SUBJECT = Pattern("VERB [FOR AGAINST]? NAME .* TELLING", "линч Льва ничего не даст")
_UNKNOWN_BEFORE_NAME = Pattern("OTHER_WORD .* NAME", "some vote Маша")
_WORDS_AFTER_NAME = Pattern("VERB NAME [^PREPOSITION AS]* [OTHER_WORD ROLE]", "проверка Маши красная")
_NAME_BEFORE_VERB = Pattern("NAME .* VERB", "Льва в канаву")
_LONGER_NAME = Pattern("STRANGER DASH? NAME | NAME DASH? STRANGER", "линч Маша Иванова")
_CIRCUMSTANCE = Pattern(
    """PADDING* (?:NAME PADDING* VERB | VERB FILLER? NAME)
    ([FILLER FOR PREPOSITION AS]) [UNKNOWN THING]{1,2} DASH*""",
    "Льва повесить на рассвете",
)
_SOMEWHERE = Pattern("[FILLER PREPOSITION INSTEAD] [UNKNOWN THING]", "на больничном лечусь")
_ANOTHERS_VOTE = Pattern("VERB NAME [FOR AGAINST] ME", "голос Льва против меня")
_OTHER_OBJECT = Pattern("[^PREPOSITION INSTEAD] THING NAME", "проверяю версию Маши")


def veto_within(clause: Clause, head: Lexeme, context: SenderContext) -> Veto | None:
    plain = head.finite or clause.labelled  # no other word of the clause can govern it
    if any(lexeme.quoted for lexeme in clause.lexemes):
        return TALK if _SAYS.match(clause.kinds) else HEARSAY
    if clause.has(WordClass.HEARSAY, WordClass.OTHER_DAY):
        return HEARSAY if plain and not clause.has(WordClass.PAST) else TALK
    if clause.has(WordClass.ASKING) and not clause.kinds.startswith(WordClass.VERB):
        return replace(QUESTION, asks=Asks.IF_NO_ORDER) if head.finite and clause.nicks() else TALK
    own_name = clause.nicks() == (context.sender.nick,) and not any(one.declined for one in clause.lexemes)
    if head.word.slang and own_name:
        return TALK  # he speaks of himself by name: «Кот достаёт ружьё»
    if head.finite and _LEFT_TO_ANOTHER.match(clause.kinds):
        return replace(UNSURE, offers=False)
    if clause.says("purpose"):
        own = (head.infinitive or clause.first_person) and not clause.has(WordClass.NOT)
        return MUSING if own and clause.nicks() else TALK
    if clause.has(WordClass.BECAUSE) and not plain:
        return TALK
    if _DESCRIBED.search(clause.kinds):
        return None  # it is an order all right, and is asked about for its target
    if clause.labelled and _REMARK_ON_LABEL.search(clause.kinds):
        return replace(MUSING, offers=False)
    if not plain and (governed := _governed(clause, head, context)):
        return governed
    if clause.says("elsewhere"):
        return MUSING
    if clause.has(WordClass.HEDGE) or clause.says("seeming"):
        return HEDGED if plain else MUSING
    if clause.has(WordClass.RETRACT) and (head.infinitive or clause.kinds.startswith(WordClass.VERB)):
        return NEGATION
    return _odd_target(clause, head)


def _governed(clause: Clause, head: Lexeme, context: SenderContext) -> Veto | None:
    """An infinitive or a noun is an order only while it is not the subject or object of something else."""
    judged = any(not one.among("refusing") for one in clause.those(WordClass.NOT))
    if clause.has(WordClass.PAST):
        return TALK
    spared = head.infinitive and clause.has(WordClass.NOBODY) and clause.nicks() and clause.says("innocent")
    if (judged or spared) and not clause.has(WordClass.VAGUE):
        return REJECTED
    acted = clause.has(WordClass.DOING) or (clause.has(WordClass.TELLING) and clause.says("tonight"))
    if acted and head.word.slang and not clause.has(WordClass.OPINION, WordClass.SOMEONE):
        return None  # «забираю Машу к себе», «Лев сегодня ночует в канаве»
    if clause.has(WordClass.TELLING):
        return _beside_third_person(clause, head, votes=context.words.vote in head.word.verbs)
    if clause.has(WordClass.OPINION) or (clause.has(WordClass.DOING) and clause.has(WordClass.NOT)):
        return MUSING if clause.nicks() else TALK
    if any(one.ends_as("infinitive") for one in clause.those(WordClass.DOING)) and not clause.first_person:
        return MUSING  # «жалко тратить выстрел на Льва»
    if clause.has(WordClass.DOING) and (head.infinitive or head.word.oblique or head.written.isascii()):
        return UNSURE
    if _is_anothers(clause, head, context):
        return TALK
    if head.word.noun and not head.word.slang and _ABOUT_AN_ORDER.search(clause.kinds):
        return HEARSAY
    return _among_unknown_words(clause, head)


def _is_anothers(clause: Clause, head: Lexeme, context: SenderContext) -> bool:
    if head.word.noun and not clause.first_person and _PRONOUN_AS_TARGET.fullmatch(clause.kinds):
        return False
    if (owner := _OWNER.match(clause.kinds)) and clause.those(WordClass.PREPOSITION)[0].among("owning"):
        return context.sender.nick not in context.people(meaningful(clause.lexemes)[owner.end() - 2])
    if _ANOTHERS_VOTE.match(clause.kinds) and context.words.vote in head.word.verbs:
        return True
    own_team = context.sender.mates and not (clause.has(WordClass.SOMEONE) or _OTHER_TEAM.match(clause.kinds))
    kinds = shape(one for one in clause.lexemes if one.kind is not WordClass.FILLER)
    return not own_team and bool(_OTHERS_ACT.search(kinds))


def _beside_third_person(clause: Clause, head: Lexeme, *, votes: bool) -> Veto | None:
    """«Линч Льва ничего не даст» is talk, and «в петлю пусть лезет Лев» an order."""
    if head.infinitive or head.written.isascii():
        urged = head.written.isascii() and not head.infinitive and _ENDS_WITH_ORDER.search(clause.kinds)
        return MUSING if urged or clause.says("to_me") else TALK
    if clause.says("sending") and not head.word.slang:
        return TALK  # «ход пришлёт Лев»
    if clause.has(WordClass.NOT, WordClass.SOMEONE) or _NOUN_AS_SUBJECT.search(clause.kinds):
        return MUSING if head.word.slang else TALK
    at = clause.lexemes.index(head)
    openings = {one.text.partition(" ")[0] for one in clause.lexemes[max(at - 1, 0) : at + 1]}
    destination = not openings.isdisjoint(listed("alone", "into"))
    future = any(is_future(one.written) for one in clause.those(WordClass.TELLING))
    foretold = future and not votes and head.text.partition(" ")[0] in listed("alone", "into")
    meant = foretold or clause.has(WordClass.WILL) or clause.says("tonight")
    return None if destination and meant else MUSING


def _among_unknown_words(clause: Clause, head: Lexeme) -> Veto | None:
    if (
        head.word.noun
        and _RESULT.fullmatch(shape(clause.lexemes))
        and not any(one.exact for one in clause.lexemes)
    ):
        return MUSING
    if head.kind is WordClass.THIRD or not clause.has(WordClass.UNKNOWN, WordClass.THING):
        return None
    if head.word.oblique:
        return None if clause.has(WordClass.CANCEL) else MUSING
    english = head.written.isascii()  # there is no dictionary to say what its unknown words are
    if english and not clause.has(WordClass.SPEAKER) and _UNKNOWN_BEFORE_NAME.search(clause.kinds):
        return UNSURE
    if (
        clause.first_person
        or clause.has(WordClass.DOING)
        or (clause.says("tonight") and is_future(head.written))
    ):
        return None
    circumstance = _CIRCUMSTANCE.fullmatch(shape(clause.lexemes))
    if circumstance and head.infinitive and clause.lexemes[circumstance.start(1)].among("circumstance"):
        return None
    if head.word.noun and clause.says("innocent") and _NAME_BEFORE_VERB.search(clause.kinds):
        return TALK  # «Лев мирный по проверке»
    if head.infinitive or (head.word.slang and not _NAME_BEFORE_VERB.search(clause.kinds)):
        return UNSURE
    genitive = not any(one.exact or one.among("into") for one in clause.lexemes)
    return UNSURE if genitive and _WORDS_AFTER_NAME.search(clause.kinds) else None


def _odd_target(clause: Clause, head: Lexeme) -> Veto | None:
    """A name may stand in the clause and not be the verb's object."""
    kinds = shape(clause.lexemes)
    journey = head.finite and clause.has(WordClass.TOWARDS) and not clause.has(WordClass.GO)  # «лечу к Льву»
    if journey or _LONGER_NAME.search(kinds):
        return HEDGED
    other = _OTHER_VERBS_OBJECT.search(kinds)
    if other and clause.lexemes[other.start(1)].ends_as("infinitive"):
        return replace(UNSURE, offers=False)
    if head.word.implies is WordClass.SELF and (clause.says("owning") or _SOMEWHERE.search(kinds)):
        return MUSING  # «лечусь от простуды», «лечусь в санатории»
    if head.finite and not head.word.slang and _OWN_OBJECT.search(kinds):
        return UNSURE
    found = _OTHER_OBJECT.search(kinds)
    return UNSURE if found and not (head.word.slang or clause.lexemes[found.start()].among("into")) else None


def veto_on_pass(order: Order, clause: Clause, context: SenderContext) -> Veto | None:
    """«Не голосую» is a pass, but «пока не голосую» and «город остался без голоса» are none."""
    if order.verb not in context.sender.verbs and not (order.member or order.bare or clause.labelled):
        return TALK
    if clause.has(WordClass.NOBODY, WordClass.ABSTAIN) and not clause.says("without"):
        return None
    if order.verb == context.words.vote and clause.says("not_yet"):
        return replace(HEDGED, offers=False, asks=Asks.IF_GIVEN)
    if order.verb == context.words.vote and clause.says("for_now"):
        return replace(HEDGED, offers=False)
    return MUSING if clause.has(WordClass.UNKNOWN, WordClass.THING, WordClass.TEAM) else None


def veto_on_cancel(clause: Clause) -> Veto | None:
    """«Начатое действие отменено целиком» is a statement, with no word that only an order has."""
    everyday = not any(one.word.verbs or one.word.of_role for one in clause.lexemes)
    impersonal = not (
        clause.first_person or any(one.ends_as("first_person") for one in clause.those(WordClass.CANCEL))
    )
    return UNSURE if everyday and impersonal and clause.has(WordClass.UNKNOWN, WordClass.THING) else None


def veto_on_spending(clause: Clause, *, in_talk: bool) -> Veto | None:
    """With no name to show that it is an order, «оставляю аптечку» must not spend the medkit."""
    words = [one for one in clause.lexemes if one.kind is not WordClass.VERB and one.text[:1].isalnum()]
    if not all(one.word.polite or one.among("using") or one.among("spending") for one in words):
        return UNSURE
    return UNSURE if in_talk and not (clause.says("using") or clause.first_person) else None


def veto_on_aimless(clause: Clause, veto: Veto | None, *, slot_filled: bool) -> Veto | None:
    """With no word of a target in it, «голосую позже» or «линч, конечно» takes nothing back."""
    faint = veto and veto.asks is not Asks.ALWAYS
    if clause.has(WordClass.PRONOUN, WordClass.STRANGER, WordClass.VAGUE):
        return TALK if faint and not clause.labelled else veto
    if (
        slot_filled
        or faint
        or clause.says("later")
        or clause.has(WordClass.HEDGE)
        or (veto and not clause.labelled)
    ):
        return TALK
    heading = clause.kinds == WordClass.VERB and not any(one.word.verbs for one in clause.lexemes)
    return MUSING if heading else veto  # «Мой ход:»
