"""A clause that is no order: is it worth asking about, and what was it likely meant to be?"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from gmd.reading.lexicon import Lexicon
from gmd.reading.orders.clauses import Clause
from gmd.reading.orders.grammar import MOVE, parse
from gmd.reading.orders.lexer import Lexeme, named, shape
from gmd.reading.orders.results import Doubt, Said, Why
from gmd.reading.orders.screening import looks_like_turn
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import Word, WordClass
from gmd.rules.orders import BARE_VERBS, Order

_REASONS = (
    (Why.CONDITION, (WordClass.IF,)),
    (Why.NEGATION, (WordClass.NOT, WordClass.NO, WordClass.RETRACT, WordClass.NOBODY, WordClass.CANCEL)),
    (Why.AMBIGUOUS, (WordClass.OR,)),
)
_NOISE = frozenset(
    {
        WordClass.UNKNOWN,
        WordClass.HEDGE,
        WordClass.ASKING,
        WordClass.BECAUSE,
        WordClass.PRONOUN,
        WordClass.OTHER_DAY,
    }
)
_LABELLED = re.compile(r"[fd]*(?:F[NR]k?)?V[fd]*[kj]")
_SHORT = re.compile(r"(?:F[NR])?(?:V+[FG]?[wpqR]{0,2}M?|[FG]?pV+)")
_REFUSAL = re.compile(r"V[ni]w?|[ni]w?V")  # «в линче не участвую», «пока не голосую»
_ODD_LABEL = re.compile(r"f*w{1,2}[kj]+N[fj]*")
_MOST_UNKNOWN = 3
_LONGEST_VERB = 16
_VERB_LIKENESS = 0.74


def diagnose(clause: Clause, scene: SenderContext, mentioned: Sequence[str]) -> Doubt | None:
    """The doubt that a clause raises, or None for mere talk. A pronoun may mean those `mentioned`."""
    if not clause.has(WordClass.VERB):
        return _verbless(clause, scene)
    words = [lexeme.word for lexeme in clause.those(WordClass.VERB)]
    word = next((word for word in words if word.verbs), words[0])
    verbs = scene.verb(word).verbs
    verb = verbs[0] if len(verbs) == 1 else None
    labelled = word.noun and bool(_LABELLED.match(shape(clause.lexemes)))
    reason = next((why for why, kinds in _REASONS if clause.has(*kinds)), None)
    if clause.has(WordClass.NAME, WordClass.SELF) or clause.kinds in ("VE", "EV"):
        return _with_name(clause, verb, reason, scene)
    # «Ход» is an everyday word here: «ход пришлю вечером».
    if word == MOVE.word and (clause.kinds == WordClass.VERB or not labelled):
        return None
    if reason:
        refusal = clause.has(WordClass.NOBODY, WordClass.CANCEL, WordClass.PRONOUN) or _REFUSAL.fullmatch(
            clause.kinds
        )
        return Doubt("", reason, (), verb) if labelled or (refusal and scene.may_use(word)) else None
    if verb in BARE_VERBS and clause.kinds == "wV":  # «съедаю аптечку»
        return Doubt("", Why.UNCLEAR, likely(_denoised(clause), scene), verb)
    if typo := _misspelt_name(clause, verb, scene):
        return typo
    if not (labelled or (scene.may_use(word) and _SHORT.fullmatch(clause.kinds))):
        return None
    if clause.has(WordClass.UNKNOWN, WordClass.ROLE):
        return Doubt("", Why.UNKNOWN_NAME, (), verb)
    guess = likely([*_denoised(clause), named(*mentioned)], scene) if clause.has(WordClass.PRONOUN) else ()
    return Doubt("", Why.INCOMPLETE, guess, verb)


def _with_name(clause: Clause, verb: str | None, reason: Why | None, scene: SenderContext) -> Doubt:
    """A verb and a name are there, with something more that may change their meaning."""
    nicks = tuple(dict.fromkeys(nick for lexeme in clause.lexemes for nick in scene.people(lexeme)))
    if reason:
        return Doubt("", reason, (), verb, nicks)
    if clause.has(WordClass.HEARSAY, WordClass.THIRD):
        return Doubt("", Why.UNCLEAR, (), verb, nicks)
    guess = likely(_denoised(clause), scene)
    if not guess and (typo := _misspelt_name(clause, verb, scene)):
        return typo
    if clause.has(WordClass.ASKING):
        return Doubt("", Why.QUESTION, guess, verb, nicks)
    return Doubt("", Why.AMBIGUOUS if len(nicks) > 1 and not guess else Why.UNCLEAR, guess, verb, nicks)


def _misspelt_name(clause: Clause, verb: str | None, scene: SenderContext) -> Doubt | None:
    unknown = clause.those(WordClass.UNKNOWN)
    if not 0 < len(unknown) <= _MOST_UNKNOWN or clause.has(WordClass.OTHER_DAY, WordClass.HEARSAY):
        return None
    for suspects in (unknown, *([one] for one in unknown if len(unknown) > 1)):
        if nicks := scene.names.similar(" ".join(lexeme.text for lexeme in suspects)):
            mended = [named(*nicks) if lexeme is suspects[0] else lexeme for lexeme in clause.lexemes]
            return Doubt("", Why.TYPO, likely(_denoised(Clause.of(mended)), scene), verb, nicks)
    return None


def _verbless(clause: Clause, scene: SenderContext) -> Doubt | None:
    """A name beside a misspelt verb, or under a label that we do not know."""
    if clause.kinds == WordClass.UNKNOWN:
        return _run_together(clause.those(WordClass.UNKNOWN)[0].text, scene)
    if not re.fullmatch(r"w{1,2}[FG]?[NS]|[NS]w|ww", clause.kinds):
        return None
    unknown = clause.those(WordClass.UNKNOWN)
    has_name = clause.has(WordClass.NAME, WordClass.SELF)
    if not has_name and not re.match("f*w[kj]", shape(clause.lexemes)):
        return None
    for suspect in unknown if has_name else unknown[:1]:
        # «Вешал» is one letter from «вешаю», and no slip of the finger.
        if not suspect.ends_as("past") and (word := _similar_verb(suspect.text, scene.words)):
            row = [
                Lexeme(WordClass.VERB, word=word) if lexeme is suspect else lexeme
                for lexeme in clause.lexemes
            ]
            guess = likely(row, scene)
            return Doubt("", Why.TYPO, guess, guess[0].verb if guess else None, clause.nicks())
    foreign = looks_like_turn(f"{unknown[0].text}: x")
    odd_label = _ODD_LABEL.fullmatch(shape(clause.lexemes)) and scene.voice.nick not in clause.nicks()
    return Doubt("", Why.UNCLEAR, (), None, clause.nicks()) if foreign or odd_label else None


def _run_together(text: str, scene: SenderContext) -> Doubt | None:
    """«ЛинчМаша»: the space bar was missed."""
    verbs = _verb_words(scene.words)
    for cut in range(1, min(len(text), _LONGEST_VERB)):
        if (word := verbs.get((text[:cut],))) and (nicks := scene.names.find(text[cut:])):
            guess = likely([Lexeme(WordClass.VERB, word=word), named(*nicks)], scene)
            return Doubt("", Why.TYPO, guess, guess[0].verb if guess else None, nicks)
    return None


def _denoised(clause: Clause) -> list[Lexeme]:
    return [lexeme for lexeme in clause.lexemes if lexeme.kind not in _NOISE]


def likely(lexemes: Sequence[Lexeme], scene: SenderContext) -> tuple[Order, ...]:
    """The orders that some lexemes would be, if nothing about them is in doubt."""
    found = parse([named(scene.voice.nick) if one.kind is WordClass.ME else one for one in lexemes], scene)
    orders = tuple(finding.order for finding in found if isinstance(finding, Said))
    return orders if len(orders) == len(found) else ()


@lru_cache(maxsize=1024)
def _similar_verb(text: str, words: Lexicon) -> Word | None:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    verbs = _verb_words(words)
    spellings = [key[0] for key in verbs]
    best = process.extractOne(text, spellings, scorer=OSA.normalized_similarity, score_cutoff=_VERB_LIKENESS)
    return verbs[best[0],] if best else None


@cache
def _verb_words(words: Lexicon) -> dict[tuple[str, ...], Word]:
    return {
        key: word
        for key, word in words.words.items()
        if len(key) == 1 and word.kind is WordClass.VERB and word.verbs and not word.slang
    }
