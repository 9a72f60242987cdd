"""What in its sentence keeps an order from counting: a condition, a question or hearsay."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from gmd.reading.naming.spelling import fold
from gmd.reading.orders.clauses import Clause, Sentence
from gmd.reading.orders.governing import veto_within
from gmd.reading.orders.lexemes import Lexeme, shape
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.vetoes import (
    CONDITION,
    HEARSAY,
    HEDGED,
    LISTED,
    MUSING,
    NEGATION,
    PROVISO,
    QUESTION,
    REJECTED,
    TALK,
    UNSURE,
    Veto,
)
from gmd.reading.vocabulary import WordClass, listed

_OTHERS = classes("NAME SOMEONE TEAM ROLE TELLING HEARSAY ASKING THAT")
_MAY_AGREE = classes("OPINION DOING VERB")

_REPORTS = Pattern("HEARSAY [PRONOUN SOMEONE UNKNOWN OTHER_DAY]? $", "Лев пишет")
_LIST_ITEM = Pattern("[FOR AGAINST]? NAME", "Машу")
_SIDE_TAKEN = Pattern("[FOR AGAINST] NAME", "против Маши")
_GOES_ON = Pattern("[UNKNOWN THING NOBODY NOT NO PAST TELLING THIRD]", "никто не голосует")
_NAME_FIRST = Pattern("[FOR AGAINST]? NAME VERB+", "Льва вешаем")
_WHEN_SOMEBODY = Pattern("ASKING NAME TELLING", "когда Маша раскроется")
_SOMEONE_DOES = Pattern("SOMEONE TELLING", "everybody has")
_OWN_DEATH = Pattern("IF [^NAME ROLE SOMEONE]*", "если меня убьют")
_ASKS_WHAT = Pattern("[ASKING THAT]", "что будет")
_OWN_PLANS = Pattern("IF [DOING OPINION]+ [DOING OPINION]", "если передумаю напишу")
_JUDGES = Pattern("[UNKNOWN THING TELLING NOT ASKING OPINION] [^NAME VERB]*", "глупость")
_ATTRIBUTES = Pattern("[SOMEONE NAME] HEARSAY | HEARSAY [SOMEONE NAME]", "говорит Лев")
_WOULD_NOT = Pattern("HEDGE NOT [PAST UNKNOWN]", "я бы не стал")
_OUTCOME = Pattern("DASH DOING NAME?", "- потеряем Льва")
_PREDICATE = Pattern("[OTHER_VERB VERB THIRD WILL FILLER]", "голосую")
_UPSHOT = Pattern("[NAME STRANGER SELF CANCEL CHANGE NOBODY NO] | ^NOT $", "отмена")
_OPEN_CONDITION = Pattern(
    "IF .* COLON $ | IF [^VERB]* [COMMA DASH BUT] $ | IF [^VERB COMMA]* [NAME SOMEONE] [^VERB COMMA]* $",
    "если она маф, то",
)
_OPEN_REPORT = Pattern("[HEARSAY OTHER_DAY] .* COLON $", "Лев пишет:")
_OPEN_NEGATION = Pattern("^ [^VERB]+ NOT $", "только не")
_LAST_SENTENCE = Pattern("[^STOP QUESTION_MARK]* $", "Лев пишет")


def vetoed(
    sentence: Sentence, inherited: Veto | None, context: SenderContext
) -> Iterator[tuple[Clause, Veto | None]]:
    """Each clause of a sentence, with what keeps an order in it from counting."""
    clauses = sentence.clauses
    conditions, asked_from = _conditions(sentence, context), _question_start(sentence)
    unsettled = any(clause.has(WordClass.HEDGE, WordClass.OTHER_DAY) for clause in clauses)
    before: Clause | None = None
    talked = False  # the last clause only spoke of an order
    reported = False  # in «Лев думает, что Маша маф и её пора вешать» the report goes on after the "and"
    for at, clause in enumerate(clauses):
        veto = veto_within(clause, head, context) if (head := clause.head) else None
        if clause.says("purpose") and before and _is_of_others(before):
            veto = TALK  # «Лев всё делает, чтобы повесить Машу»
        if before and clause.kinds.startswith(WordClass.THAT):
            reported = before.has(WordClass.HEARSAY)
        elif reported := reported and clause.joined and not _is_senders(clause):
            veto = HEARSAY if head and head.finite else TALK
        if talked and clause.joined and _is_bare_infinitive(clause):
            veto = TALK  # «Лев хотел повесить Машу и проверить Кота»
        talked = veto is TALK and bool(head and head.infinitive)
        if at in conditions:
            veto = conditions[at]
        elif veto is not TALK:
            veto = inherited or (_as_question(clause) if at >= asked_from else None) or veto
            veto = (
                veto or _from_before(before, clause, context) or _from_after(clause, clauses[at + 1 : at + 4])
            )
            veto = veto or (HEDGED if unsettled and clause.has(WordClass.LIKELY) else None)
        if veto is HEARSAY and before and _is_retold(before, clause, clauses[at + 1 :], context):
            veto = TALK
        yield clause, veto
        if clause.kinds or clause.has(WordClass.WILL):
            before = clause
        if _reports(clause) and shape(clause.lexemes).endswith(WordClass.COLON):
            inherited = HEARSAY


def _is_senders(clause: Clause) -> bool:
    """Its verb is in the first person singular, so it can be nobody else's call to action."""
    return any(one.finite and one.ends_as("singular") for one in clause.lexemes)


def _is_retold(source: Clause, cited: Clause, after: Sequence[Clause], context: SenderContext) -> bool:
    """Another player's order is cited only to be remarked on: «Лев пишет линч Маша, а сам с ней заодно»."""
    nicks, remarks = set(source.nicks()), [one for one in after if one.kinds]
    if not (nicks and remarks and _reports(source)) or nicks & {context.sender.nick, *context.sender.mates}:
        return False
    apart = remarks[0].opposed or any(one.quoted for one in cited.lexemes)
    return apart and not any(one.first_person or one.has(*_MAY_AGREE) for one in remarks)


def _is_of_others(clause: Clause) -> bool:
    return bool(clause.head) or not _OTHERS.isdisjoint(clause.kinds)


def veto_below(lexemes: list[Lexeme]) -> Veto | None:
    """What an unfinished sentence casts on the next lines: «Лютик пишет:», «если она маф, то»."""
    last = _LAST_SENTENCE.search(shape(lexemes[-40:]))
    kinds = last[0] if last else ""
    if _OPEN_NEGATION.search(kinds):
        return NEGATION
    if _OPEN_CONDITION.search(kinds):
        return CONDITION
    return (
        HEARSAY
        if _OPEN_REPORT.search(kinds) or (kinds.endswith(WordClass.HEARSAY) and lexemes[-1].text)
        else None
    )


def _conditions(sentence: Sentence, context: SenderContext) -> dict[int, Veto]:
    """The veto on each clause from an "if" onwards."""
    clauses = sentence.clauses
    start = next((at for at, clause in enumerate(clauses) if clause.has(WordClass.IF)), None)
    if start is None:
        return {}
    condition, *rest = clauses[start:]
    rest = list(dropwhile(lambda one: one.joined or one.has(WordClass.IF, WordClass.THAT), rest))
    if (
        sentence.question
        or condition.says("supposing")
        or any(_ASKS_WHAT.fullmatch(one.kinds) for one in (*clauses[:start][-1:], *clauses[start:][-1:]))
    ):
        return dict.fromkeys(range(start, len(clauses)), TALK)
    if _acts_on_death(condition, context) and len(condition.nicks()) == 1:
        return {}
    if _is_harmless(condition, clauses[:start], rest, context):
        return {start: TALK}
    vetoes = {
        at: CONDITION if _gives_order(clause) else TALK for at, clause in enumerate(clauses) if at >= start
    }
    own_upshot = any(_PREDICATE.search(shape(one.lexemes)) for one in rest) and not condition.says("only_if")
    if CONDITION not in vetoes.values() and (not own_upshot or any(map(_is_upshot, rest))):
        vetoes[start] = PROVISO
    return vetoes


def _is_harmless(
    condition: Clause, before: Sequence[Clause], rest: list[Clause], context: SenderContext
) -> bool:
    """Whether an "if" is an apology, or says only what the rules say anyway."""
    apology = condition.polite or (before and before[-1].lexemes[-1].word.polite and not rest)
    if apology or _OWN_PLANS.fullmatch(condition.kinds):
        return True
    # A Don's copy stands in any case only if the clanmate sends nothing.
    named = {nick for one in condition.lexemes for nick in context.people(one)}
    if condition.has(WordClass.NOT) and len(named) == 1 and named <= context.sender.mate_verbs.keys():
        return True
    nearest = next((one for one in (*rest, *reversed(before)) if one.has(WordClass.VERB)), None)
    return bool(nearest and _acts_on_death(nearest, context) and _OWN_DEATH.fullmatch(condition.kinds))


def _acts_on_death(clause: Clause, context: SenderContext) -> bool:
    head = clause.head
    return bool(
        head and not listed("traits", "on_death").isdisjoint(map(fold, context.verb(head.word).verbs))
    )


def _gives_order(clause: Clause) -> bool:
    head = clause.head
    if not head or head.word.oblique or clause.has(WordClass.PAST, WordClass.TELLING, WordClass.OTHER_DAY):
        return False
    return head.kind is WordClass.VERB or shape(clause.lexemes).startswith(WordClass.WILL)


def _is_upshot(clause: Clause) -> bool:
    return bool(_UPSHOT.search(clause.kinds)) and not clause.has(
        WordClass.TELLING, WordClass.PAST, WordClass.ROLE
    )


def _question_start(sentence: Sentence) -> int:
    """In «линч Маша, а когда дедлайн?» and «вешаю Машу, принято?» the question begins after the order."""
    clauses = sentence.clauses
    if not sentence.question or not clauses:
        return len(clauses)
    if (
        asking := next((at for at, one in enumerate(clauses) if one.has(WordClass.ASKING)), None)
    ) is not None:
        return asking
    last = clauses[-1]
    if last.joined:
        return 0
    separate = len(last.kinds) > 1 or any(one.first_person or one.labelled for one in clauses[:-1])
    return (
        len(clauses) - 1
        if separate
        and not last.has(WordClass.OR, WordClass.NOT, WordClass.NO)
        and last.kinds != WordClass.NAME
        else 0
    )


def _as_question(clause: Clause) -> Veto:
    """«Линч: Маша?» may be an order; «а Машу можно проверить?» is none."""
    plain = clause.nicks() and not clause.has(
        WordClass.UNKNOWN, WordClass.THING, WordClass.THIRD, WordClass.NOT
    )
    return QUESTION if clause.head and plain else TALK


def _reports(clause: Clause) -> bool:
    return bool(_REPORTS.search(clause.kinds)) or (
        (clause.has(WordClass.OTHER_DAY, WordClass.HEARSAY) or clause.says("reporting"))
        and shape(clause.lexemes).endswith(WordClass.COLON)
    )


def _from_before(before: Clause | None, clause: Clause, context: SenderContext) -> Veto | None:
    """What a clause that is no order casts on the next one."""
    if before is None:
        return None
    subordinate = clause.kinds.startswith(WordClass.THAT)
    own = clause.opposed or clause.joined or _is_senders(clause)
    if (_reports(before) and not own) or (subordinate and before.has(WordClass.HEARSAY)):
        return (
            HEARSAY
            if any(one.finite for one in clause.lexemes)
            or clause.labelled
            or not (subordinate or clause.first_person)
            else TALK
        )
    if before.kinds == WordClass.OTHER_DAY and not clause.opposed:
        return HEARSAY
    if subordinate and (before.kinds not in (WordClass.OPINION, "") or not clause.first_person):
        return MUSING
    if before.kinds == WordClass.HEDGE and not clause.opposed and not clause.first_person:
        return HEDGED  # «может, повесить Машу»
    if not before.head and before.lexemes[-1].ends_as("infinitive") and _is_bare_infinitive(clause):
        return MUSING  # «легко сказать, повесить Машу»
    if clause.joined and _SOMEONE_DOES.match(before.kinds) and not (clause.first_person or clause.nicks()):
        return HEARSAY  # "everybody has a miss and a self-vote"
    if _WHEN_SOMEBODY.fullmatch(before.kinds):
        return CONDITION
    listed_before = _LIST_ITEM.fullmatch(before.kinds) and context.sender.nick not in before.nicks()
    return LISTED if listed_before and _NAME_FIRST.fullmatch(clause.kinds) else None


def _from_after(clause: Clause, following: Sequence[Clause]) -> Veto | None:
    """In «вешать Машу, по-моему, глупо» and «готов вешать Машу, но подожду» the verb is only discussed."""
    if not following:
        return None
    remark = next((other for other in following if other.kinds), following[0])
    if not (head := clause.head):  # «против Маши, конечно, много улик»
        resumed = remark is not following[0] and not (remark.opposed or remark.joined or remark.first_person)
        topic = _SIDE_TAKEN.fullmatch(clause.kinds) and not clause.first_person
        return MUSING if topic and resumed and _GOES_ON.match(remark.kinds) else None
    if _ATTRIBUTES.fullmatch(remark.kinds) and not (_is_senders(clause) and remark.says("self")):
        return UNSURE
    if clause.has(WordClass.NOT) and clause.nicks() and remark.says("innocent") and not remark.head:
        return REJECTED  # «не вешайте Машу, она мирная»
    if head.infinitive and _WOULD_NOT.fullmatch(remark.kinds):
        return REJECTED
    if _OUTCOME.fullmatch(shape(remark.lexemes)) and not remark.lexemes[1].ends_as("singular"):
        return UNSURE  # «повесим Машу - проиграем»
    if head.finite or clause.labelled or head.written.isascii():
        return None
    if head.infinitive and any(one.opposed and one.says("waiting") for one in following):
        return MUSING
    if _is_bare_infinitive(clause):
        return MUSING if _JUDGES.fullmatch(remark.kinds) else None
    # «Линч Маши, конечно, удался»: the verb after a parenthesis has the noun for its subject.
    genitive = not (clause.first_person or any(one.exact for one in clause.lexemes))
    resumed = remark is not following[0] and remark.kinds.startswith((WordClass.PAST, WordClass.TELLING))
    return UNSURE if genitive and resumed else None


def _is_bare_infinitive(clause: Clause) -> bool:
    head = clause.head
    return bool(
        head and head.infinitive and not (clause.first_person or clause.labelled or clause.says("refusing"))
    )
