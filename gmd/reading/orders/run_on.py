"""Parting clauses that were typed with no comma between them: «барон врёт вешаю его лечу себя»."""

from collections.abc import Sequence

from gmd.reading.orders.lexemes import Lexeme, meaningful, shape
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.vocabulary import Word, WordClass

_ORDER_WORDS = classes("VERB THIRD")
_PREDICATES = _ORDER_WORDS | classes("OTHER_VERB")
_OBJECTS = classes("NAME SELF ME PRONOUN NOBODY NO ABSTAIN CANCEL STRANGER VAGUE")
_BEFORE_A_VERB = classes("PADDING NOT NOBODY CANCEL CHANGE HEDGE OTHER_DAY TEAM FOR AGAINST")
_SIGNS = classes("SIGN")
_WINDOW = 12  # words either side that can bear on a cut

_WHOLE_ORDER = Pattern(
    """VERB [^OTHER_VERB]* [NAME SELF PRONOUN] [OTHER_WORD PADDING]* $
    | [NAME SELF] [PADDING SIGN]* VERB PADDING* $""",
    "вешаю Машу",
)
_REMARK = Pattern("SIGN* PADDING* [UNKNOWN THING SOMEONE OTHER_VERB NOT]", "- достала уже")
_CHOICE = Pattern("WILL{2} NAME", "пусть будет Маша")
_OTHER_VERB = Pattern("OTHER_VERB", "Маша устала")
_ORDER_START = Pattern("CHANGE? (FOR? NAME)? VERB | TEAM THIRD", "Машу вешаю")
_OWN_INFINITIVE = Pattern("VERB FILLER* (NOBODY NOT | WILL)", "бить никого не буду")
_REFUSAL = Pattern("VERB NOT [GO WILL] $", "на охоту не пойду")
_TALK = Pattern("[UNKNOWN THING OTHER_VERB SOMEONE]", "долго думал")
_QUALIFIER = Pattern("[IF HEDGE ASKING OTHER_DAY HEARSAY BECAUSE THAT] [PADDING UNKNOWN]* $", "завтра я")
_LABEL_AND_NICK = Pattern("VERB FILLER* (SIGN | (?P<nick>NAME))", "линч Маша")


def part_run_on(lexemes: Sequence[Lexeme]) -> list[Sequence[Lexeme]]:
    pieces, start, last = [], 0, None
    for at, lexeme in enumerate(lexemes):
        near = max(start, at - _WINDOW)
        before, after = lexemes[near:at], lexemes[at : at + _WINDOW]
        cut = len(before) if before and _opens_clause(before, after) else None
        if not cut and lexeme.kind in _PREDICATES and last is not None and last >= near:
            cut = _between(before, last - near, after)
        if cut:
            pieces.append(lexemes[start : near + cut])
            start = near + cut
        if lexeme.kind in _PREDICATES:
            last = at
    return [*pieces, lexemes[start:]]


def _opens_clause(before: Sequence[Lexeme], after: Sequence[Lexeme]) -> bool:
    """Whether a pronoun or a sign starts a remark on a whole order, or an order after some talk."""
    kind, kinds = after[0].kind, shape(before)
    if kind is WordClass.SOMEONE or (kind is WordClass.DASH and _REMARK.match(shape(after))):
        # «Вешать Машу - глупость» and «линч Маши - ошибка» are one statement each.
        return bool(_WHOLE_ORDER.search(kinds)) and (kind is WordClass.SOMEONE or not _is_topic(before))
    if kind is WordClass.WILL and _CHOICE.fullmatch(shape(after)):
        return (
            WordClass.VERB not in kinds
            and kinds[-1] not in classes("WILL NOT")
            and bool(_OTHER_VERB.search(kinds))
        )
    if kind is WordClass.SPEAKER or before[-1].kind in _SIGNS:
        order_follows = _ORDER_START.match(shape(meaningful(after)))
        target_before = WordClass.NAME in kinds and _OBJECTS.isdisjoint(
            shape(after)
        )  # «хитрого Льва - в петлю»
        if order_follows and not target_before and WordClass.VERB not in kinds and _TALK.search(kinds):
            return kind is not WordClass.SPEAKER or not _QUALIFIER.search(kinds)
    return False


def _is_topic(row: Sequence[Lexeme]) -> bool:
    """Whether an order's words may be the subject of what follows."""
    kinds = shape(row)
    if any(one.finite or one.kind in _SIGNS or one.kind in classes("SPEAKER WILL") for one in row):
        return False
    if any(one.infinitive for one in row):
        return True
    return not (any(one.exact for one in row) or WordClass.FOR in kinds or WordClass.AGAINST in kinds)


def _between(before: Sequence[Lexeme], at: int, after: Sequence[Lexeme]) -> int | None:
    """Where to cut between the predicates `before[at]` and `after[0]`, if they are of two clauses."""
    first, second = before[at], after[0]
    objects = [place for place, one in enumerate(before) if one.kind in _OBJECTS]
    if second.kind not in _ORDER_WORDS:
        return _before_remark(before, first, second, objects)
    follows = _has_object(after)
    if first.kind not in _ORDER_WORDS:
        if second.kind is WordClass.THIRD and objects and objects[-1] > at and follows:
            return objects[-1] - (before[objects[-1] - 1].kind is WordClass.FOR)  # its subject
        return (
            _cut(before, at + 1)
            if _stands_apart(after) and (follows or not objects or objects[-1] < at)
            else None
        )
    two_acts = (
        first.finite
        and second.finite
        and set(first.word.verbs).isdisjoint(second.word.verbs)
        and not (first.word.slang or second.word.slang)
    )
    if (
        _agree(first.word, second.word)
        and not two_acts
        and not (objects and follows and _same_side(objects, at, second))
    ):
        return None
    if (first.word.slang or second.word.slang) and len(objects) + follows < 2:
        return None  # «укол с ядом»
    if first.word.noun and second.finite and at == len(before) - 1 and not objects:
        return None  # in «блок вешаю на Льва» nobody is hanged
    # «Кота лечу Льва вешаю», «лечу Кота Льва вешаю»: the last name is the second verb's.
    spare = len(objects) > 1 and objects[-1] > at and (not follows or second.kind is WordClass.THIRD)
    if spare and before[objects[-1]].kind in (WordClass.NAME, WordClass.SELF):
        return _cut(before[: objects[-1]], max(objects[-2], at) + 1)
    own = [place for place in objects if place > at]
    return _cut(before, (own[0] if own and objects[0] > at else at) + 1, negated=not second.word.noun)


def _same_side(objects: list[int], at: int, second: Lexeme) -> bool:
    """In «за Льва ход: бью Кота» the first name is not the first verb's target."""
    return objects[-1] > at or second.finite


def _before_remark(before: Sequence[Lexeme], first: Lexeme, second: Lexeme, objects: list[int]) -> int | None:
    if first.kind is not WordClass.VERB:
        return None
    if not objects:
        return len(before) if _REFUSAL.search(shape(before)) and not second.ends_as("infinitive") else None
    own = second.kind in (WordClass.DOING, WordClass.OPINION) and not second.ends_as("infinitive")
    own &= not first.infinitive or WordClass.WILL in shape(before)
    sure = (first.finite and not first.word.slang) or any(one.kind in _SIGNS for one in before[: objects[-1]])
    if not (own or sure or WordClass.SPEAKER in shape(before)):
        return None
    at = before.index(first)
    return max(at, objects[0]) + 1


def _stands_apart(after: Sequence[Lexeme]) -> bool:
    """Whether an order word cannot depend on the verb before it, as «линча» does in «боюсь линча Маши»."""
    if after[0].finite or after[0].kind is WordClass.THIRD:
        return True
    if after[0].infinitive and _OWN_INFINITIVE.match(shape(after)):
        return True
    found = _LABEL_AND_NICK.match(shape(after))
    if not found or not after[0].word.noun or after[0].word.oblique:
        return False
    name = after[found.start("nick")] if found["nick"] else None
    return name is None or not (after[0].written.isascii() or name.declined)


def _has_object(after: Sequence[Lexeme]) -> bool:
    """Whether a verb has an object after it that the verb after that does not need."""
    for place, lexeme in enumerate(after[1:], 1):
        if lexeme.kind in _OBJECTS:
            rest = meaningful(after[place + 1 :])
            return not (
                len(rest) == 1 and rest[0].kind is WordClass.VERB and not _agree(after[0].word, rest[0].word)
            )
        if lexeme.kind in _PREDICATES and not (
            lexeme.kind is WordClass.VERB and not lexeme.finite and _agree(after[0].word, lexeme.word)
        ):
            break
    return False


def _cut(before: Sequence[Lexeme], earliest: int, *, negated: bool = True) -> int:
    """The place before the small words that lead up to a verb."""
    cut = len(before)
    while cut > earliest and before[cut - 1].kind in _BEFORE_A_VERB:
        if before[cut - 1].kind is WordClass.NOT and not negated:
            break
        cut -= 1
    return cut


def _agree(one: Word, other: Word) -> bool:
    """Whether two words may be of one order: «сажаю в карцер», «ход: лечу»."""
    meanings = [{*word.verbs, *word.loose} for word in (one, other)]
    if not all(meanings):
        return True
    return bool(meanings[0] & set(other.verbs) or meanings[1] & set(one.verbs) or one == other)
