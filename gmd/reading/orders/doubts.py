"""A clause with no order's shape: is it worth asking about, and what was it likely meant to be?"""

from gmd.reading.naming.morphology import is_correct_russian, is_russian
from gmd.reading.orders.clauses import Clause
from gmd.reading.orders.grammar import likely
from gmd.reading.orders.lexemes import IDLE, Lexeme, label, named, shape
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.results import Doubt, Why
from gmd.reading.orders.screening import looks_like_turn
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.word_forms import mistyped_verb
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import Order

_REASONS = (
    (Why.NEGATION, classes("NOT NO NOBODY CANCEL")),
    (Why.AMBIGUOUS, classes("OR")),
)
_MAY_BE_NAME = classes("OTHER_WORD")
_MOST_SUSPECTS = 3
_LONGEST_VERB = 16

_ODD_TARGET = Pattern(
    """(FOR [NAME ROLE])?
    (VERB+ [FOR AGAINST]? [OTHER_WORD ROLE]{1,2} DON_DECIDES? | [FOR AGAINST]? OTHER_WORD VERB+)""",
    "вешаю рыжего",
)
_NO_TARGET = Pattern(
    "(FOR [NAME ROLE])? [FOR AGAINST]? PRONOUN? VERB+ [FOR AGAINST]? PRONOUN? DON_DECIDES?", "вешаем её"
)
_DESCRIBED_TARGET = Pattern(
    "VERB .* (VAGUE | STRANGER | PRONOUN | ROLE | [FOR AGAINST] [UNKNOWN THING ASKING]) | VAGUE .* VERB",
    "лечу того",
)
_FREE_NAME = Pattern("(?<!PREPOSITION) [NAME SELF]", "вешаю Машу")
_ODD_LABEL = Pattern("PADDING* OTHER_WORD{1,2} FILLER* SIGN+ NAME [FILLER DASH]*", "Вердиктище: Маша")
_ODD_WORD_AND_NAME = Pattern("OTHER_WORD FOR? [NAME ROLE]", "зюзя Маша")
_TWO_ODD_WORDS = Pattern("OTHER_WORD{2}", "лнич Мша")


def doubt_about_verb(clause: Clause, context: SenderContext, mentioned: tuple[str, ...]) -> Doubt | None:
    """The doubt raised by a clause with an order word, or None for talk. It may mean those `mentioned`."""
    head = clause.head
    if head is None:
        return None
    if head.kind is WordClass.THIRD:
        return _about_mate(clause, context)
    verbs = context.verb(head.word).verbs
    verb = verbs[0] if len(verbs) == 1 else None
    reason = next((why for why, kinds in _REASONS if clause.has(*kinds)), None)
    if _FREE_NAME.search(clause.kinds) or (clause.has(WordClass.ME) and len(clause.kinds) == 2):
        return _with_name(clause, verb, reason, context)
    if clause.says("keeping"):
        return None
    labelled = clause.labelled and head.word.noun and not head.word.oblique
    if not (labelled or context.may_use(head.word)):
        return None
    if reason:
        return (
            Doubt("", reason, (), verb)
            if labelled or clause.has(WordClass.PRONOUN, WordClass.VAGUE)
            else None
        )
    if typo := _misspelt_name(clause, verb, context):
        return typo
    # «Ход» and slang are everyday words: «ход за мной», «закрываю ноутбук».
    everyday = (head.word.slang or not (head.word.verbs or head.word.loose)) and not labelled
    addressed = head.word.slang and len(mentioned) == 1 and clause.kinds == WordClass.VERB
    if everyday and not (addressed or clause.has(WordClass.STRANGER, WordClass.PRONOUN, WordClass.VAGUE)):
        return None
    if _NO_TARGET.fullmatch(clause.kinds):
        guess = likely([*clause.lexemes, named(*mentioned)], context) if mentioned else ()
        return Doubt("", Why.INCOMPLETE, guess, verb, mentioned if clause.has(WordClass.PRONOUN) else ())
    if clause.has(WordClass.STRANGER) or (_ODD_TARGET.fullmatch(clause.kinds) and not head.word.oblique):
        return Doubt("", Why.UNKNOWN_NAME, (), verb)
    return Doubt("", Why.UNCLEAR, (), verb) if labelled or _DESCRIBED_TARGET.search(clause.kinds) else None


def kept_one_shot(clause: Clause, context: SenderContext) -> Doubt | None:
    """«Выстрел приберегу» may be a remark, or may take back the shot of an earlier letter."""
    head = clause.head
    verbs = context.verb(head.word).verbs if head and clause.says("saving") and not clause.nicks() else ()
    if len(verbs) != 1 or verbs[0] not in context.sender.verbs or not context.spec(verbs[0]).one_shot:
        return None
    return Doubt("", Why.UNCLEAR, (Order(verbs[0], takes=context.spec(verbs[0]).takes),), verbs[0])


def _about_mate(clause: Clause, context: SenderContext) -> Doubt | None:
    """What others do is talk, unless the Don says it of a clanmate: «Лев пусть бьёт Мшу»."""
    subject = next(one for one in clause.lexemes if one.kind not in IDLE)
    mates = context.sender.mate_verbs if subject.kind is WordClass.THIRD else context.people(subject)
    verbs = [context.sender.mate_verbs.get(nick) for nick in mates]
    if not any(one.word.verbs and one.word.verbs[0] in verbs for one in clause.those(WordClass.THIRD)):
        return None
    return _misspelt_name(clause, None, context) or Doubt("", Why.UNCLEAR, (), None, clause.nicks())


def _with_name(clause: Clause, verb: str | None, reason: Why | None, context: SenderContext) -> Doubt:
    nicks = tuple(dict.fromkeys(nick for lexeme in clause.lexemes for nick in context.people(lexeme)))
    if reason:
        undecided = clause.first_person and clause.has(WordClass.OR) and len(clause.nicks()) > 1
        return Doubt("", Why.AMBIGUOUS if undecided else reason, (), verb, nicks)
    if clause.has(WordClass.ME):
        return Doubt("", Why.UNCLEAR, likely(clause.lexemes, context), verb, nicks)
    if verb and context.spec(verb).two_targets and len(nicks) == 1:
        return Doubt("", Why.INCOMPLETE, (), verb, nicks)
    typo = _misspelt_name(clause, verb, context)
    return typo or Doubt("", Why.AMBIGUOUS if len(nicks) > 1 else Why.UNCLEAR, (), verb, nicks)


def _misspelt_name(clause: Clause, verb: str | None, context: SenderContext) -> Doubt | None:
    suspects = [one for one in clause.lexemes if one.kind in _MAY_BE_NAME]
    suspects = [one for one in suspects if one.kind is WordClass.STRANGER] or suspects
    if not 0 < len(suspects) <= _MOST_SUSPECTS:
        return None
    for words in (suspects, *([one] for one in suspects if len(suspects) > 1)):
        correct = all(one.kind is not WordClass.STRANGER and is_correct_russian(one.written) for one in words)
        if correct and not _ODD_TARGET.fullmatch(clause.kinds):
            continue
        if nicks := context.names.similar(" ".join(one.written for one in words)):
            mended = [named(*nicks) if lexeme is words[0] else lexeme for lexeme in clause.lexemes]
            return Doubt("", Why.UNKNOWN_NAME if correct else Why.TYPO, likely(mended, context), verb, nicks)
    return None


def doubt_without_verb(clause: Clause, context: SenderContext) -> Doubt | None:
    """A name under a label that this game lacks, or an order with both its words mistyped or run together."""
    odd = [one for one in clause.lexemes if one.kind in _MAY_BE_NAME]
    if len(odd) == 1 == len(clause.kinds):
        return _run_together(odd[0], context)
    if _TWO_ODD_WORDS.fullmatch(clause.kinds) and WordClass.COLON in shape(clause.lexemes):
        word = mistyped_verb(odd[0].written, context.words)
        mended = clause.with_words([Lexeme(word.kind, word=word), odd[1]]) if word else clause
        return doubt_about_verb(mended, context, ())
    if _ODD_WORD_AND_NAME.fullmatch(clause.kinds) and (verb := _clipped_label(odd[0], context)):
        guess = likely([label(verb), *(one for one in clause.lexemes if one is not odd[0])], context)
        return Doubt("", Why.UNCLEAR, guess, verb, clause.nicks())
    foreign = _ODD_WORD_AND_NAME.fullmatch(clause.kinds) and not clause.polite and _may_be_order_word(odd[0])
    if (foreign or _ODD_LABEL.fullmatch(shape(clause.lexemes))) and context.sender.nick not in clause.nicks():
        return Doubt("", Why.UNCLEAR, (), None, clause.nicks())
    return None


def _clipped_label(lexeme: Lexeme, context: SenderContext) -> str | None:
    """The sender's one verb whose label begins with this word: «лин» for «линч»."""
    verbs = {verb for text, verb in context.words.labels.items() if text.startswith(lexeme.text)}
    verbs &= context.sender.verbs
    return verbs.pop() if len(verbs) == 1 else None


def _may_be_order_word(lexeme: Lexeme) -> bool:
    """It is another ruleset's label, or Russian slang that no dictionary has."""
    unheard_of = is_russian(lexeme.written) and not is_correct_russian(lexeme.written)
    return unheard_of or looks_like_turn(f"{lexeme.written}: x")


def _run_together(lexeme: Lexeme, context: SenderContext) -> Doubt | None:
    """«ЛинчМаша»: the space bar was missed."""
    text = lexeme.text
    for cut in range(1, min(len(text), _LONGEST_VERB)):
        word = context.words.words.get((text[:cut],))
        if word and word.kind is WordClass.VERB and (nicks := context.names.find(text[cut:])):
            guess = likely([Lexeme(WordClass.VERB, word=word), named(*nicks)], context)
            return Doubt("", Why.TYPO, guess, guess[0].verb if guess else None, nicks)
    return None
