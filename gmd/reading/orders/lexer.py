"""Cutting a line into names, words and punctuation, and giving each its class."""

import re
from dataclasses import replace
from itertools import pairwise

from gmd.reading.lexicon import common_phrases, common_words, english_words
from gmd.reading.naming.morphology import is_correct_russian, is_russian
from gmd.reading.naming.names import Match
from gmd.reading.naming.spelling import TOKEN, cleaned, fold
from gmd.reading.orders.latin_letters import respelt
from gmd.reading.orders.lexemes import IDLE, Lexeme, shape
from gmd.reading.orders.neighbours import settled
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.word_forms import UNKNOWN, given_forms, meanings_by_lemma, mistyped_verb, part_of_talk
from gmd.reading.vocabulary import Word, WordClass, listed

_SIGNS = {
    **dict.fromkeys(".!;|", WordClass.STOP),
    **dict.fromkeys(",()", WordClass.COMMA),
    **dict.fromkeys(":=", WordClass.COLON),
    **dict.fromkeys("+&", WordClass.AND),
    **dict.fromkeys("/\\", WordClass.OR),
    **dict.fromkeys("❌🚫≠", WordClass.NOT),
    **dict.fromkeys("?❓", WordClass.QUESTION_MARK),
    "\u0336": WordClass.RETRACT,  # struck through
}
_MARKUP = frozenset("*_@#'[]{}<>~")
_OPENS_QUOTE = {"«": True, "„": True, "»": False, "”": False, "“": None, '"': None}  # None: either
_JOINERS = frozenset("-_'@")
_WORDLIKE = classes("NAME UNKNOWN FILLER DAY ROLE TEAM")
_GAME_WORDS = classes("VERB THIRD NAME SELF PRONOUN NOBODY CANCEL IF FOR AGAINST")
_STARTS_NAME = classes("UNKNOWN ROLE")  # «Дон Жуан»
_YIELDS_TO_NAME = classes("OPINION DOING TELLING PAST TEAM SOMEONE VAGUE")
_BBCODE = r"\[/?(?:в|i|u|\*|list|соlоr|sizе)(?:=[^\]]{0,20})?\]"  # as folded
_TIME_OR_DATE = r"\b\d\d?[./:]\d\d(?:[./]\d{2,4})?\b"  # «23:00», «03.02.27»
_ASSENT = r"\b100 ?%|^\+1\b"
_SMILEY = r"(?<= )(?::-?|х)[dд]+$|[:;]-?[()]+"  # ":D", «хДД», ";-)"
_DECORATION = re.compile(f"{_BBCODE}|{_TIME_OR_DATE}|{_ASSENT}|{_SMILEY}")
_STRUCK = re.compile(r"~~|\[/?s\]")
_FIRST_NUMBER = re.compile(r"\d{1,2}(?:[.)]| -)|[^\W\d]\)")
_LATER_NUMBER = re.compile(r"(?<= )[2-9][.)](?= ?\w)")
_STAGE_DIRECTION = re.compile(r"^(\*(?:[^* ]+ ){2,20}[^* ]+)\*(?= \w+ \w)")  # «*точит свой нож* режу Льва»
_LONG_RUN = re.compile(r"([^\w\s]|_)\1{7,}+")  # a ruled line says no more than one dash

_BESIDE_A_NAME = Pattern(
    "(UNKNOWN) (?=[PADDING SIGN FOR AGAINST]* [NAME SELF] | [FOR AGAINST] UNKNOWN) | (?<=NAME) (UNKNOWN)",
    "галасуйю за Машу",
)


def lex_line(line: str, context: SenderContext, *, quoted: bool = False) -> tuple[list[Lexeme], bool]:
    """The lexemes of a line, and whether it ends inside quotation marks. It may begin inside them too."""
    lexemes, still_quoted = _words_and_names(line, context, quoted=quoted)
    if russian := respelt(line, lexemes, context.words):
        lexemes, still_quoted = _words_and_names(russian, context, quoted=quoted)
    kinds = shape(lexemes)
    # The dictionary is costly to load, and a line with no word of the game in it has no need of it.
    of_the_game = context.words.given or not _GAME_WORDS.isdisjoint(kinds) or _acts_on_stranger(lexemes)
    if WordClass.UNKNOWN in kinds and of_the_game:
        lexemes = _mend_verbs(_looked_up(lexemes, context), context)
    return settled(lexemes, context), still_quoted


def _acts_on_stranger(lexemes: list[Lexeme]) -> bool:
    """Whether a line may be an unlisted verb and a misspelt name: «Поколочу сегодня Мшау»."""
    row = [one for one in lexemes if one.kind not in IDLE and one.kind is not WordClass.STOP]
    return len(row) == 2 and row[0].ends_as("singular") and row[1].written.istitle()


def _words_and_names(line: str, context: SenderContext, *, quoted: bool) -> tuple[list[Lexeme], bool]:
    written, folded = cleaned(line), fold(line)
    if len(written) != len(folded):  # as with «ß», which folds to two letters
        written = folded
    lexemes, quoted = _listed_words(written, _undecorated(folded), context, quoted=quoted)
    return _with_variants(lexemes, context), quoted


def _undecorated(folded: str) -> str:
    """The line with its markup and numbering blanked out, and every word where it was."""

    def blank(sign: str, pattern: re.Pattern[str], text: str) -> str:
        return pattern.sub(lambda found: sign.ljust(len(found[0])), text)

    if numbered := _FIRST_NUMBER.match(folded):
        folded = " " * numbered.end() + blank(";", _LATER_NUMBER, folded[numbered.end() :])
    folded = _STAGE_DIRECTION.sub(r"\1;", folded)
    folded = _LONG_RUN.sub(lambda run: run[1].ljust(len(run[0])), folded)
    return blank("\u0336", _STRUCK, blank("", _DECORATION, folded))


def _listed_words(
    written: str, folded: str, context: SenderContext, *, quoted: bool
) -> tuple[list[Lexeme], bool]:
    found = _without_commas_in_phrases(list(TOKEN.finditer(folded)), context)
    row = [token[0] for token in found]
    lexemes: list[Lexeme] = []
    at = 0
    while at < len(row):
        end, kind, word, match = _longest(row, at, context, capital=written[found[at].start()].isupper())
        if kind in _WORDLIKE and end < len(row) and row[end] in _JOINERS:
            whole = _compound_end(found, row, end, context)
            if whole == end + 2 and row[end + 1] in listed("endings", "after_name"):
                found[whole - 1] = found[end - 1]  # «Viper'а» is read without its ending
            elif whole > end:
                kind, word, match = WordClass.UNKNOWN, UNKNOWN, None
            end = whole
        if row[at] in _OPENS_QUOTE and kind is WordClass.DASH:
            opens = _OPENS_QUOTE[row[at]]
            if opens is False and not quoted:  # it was opened on a line that is gone
                lexemes.append(Lexeme(WordClass.HEARSAY))
            quoted = not quoted if opens is None else opens
        elif not (row[at] in _MARKUP and kind is WordClass.DASH):
            span = slice(found[at].start(), found[end - 1].end())
            if end == at + 1 and word is common_words().get((row[at],)):
                word = english_words().get(written[span].lower(), word)
                kind = kind if match else word.kind
            text = folded[span].replace(", ", " ") if end > at + 1 and not match else folded[span]
            lexemes.append(Lexeme(kind, text, word, match, quoted, written[span]))
        at = end
    return lexemes, quoted


def _without_commas_in_phrases(found: list[re.Match[str]], context: SenderContext) -> list[re.Match[str]]:
    """«Хочу, чтобы» and «узнать, кто» are listed without the comma that a careful writer puts in."""
    row, conjunctions = [token[0] for token in found], listed("alone", "after_comma")

    def inside(comma: int) -> bool:
        for start in range(max(comma - 2, 0), comma):
            phrase = context.words.phrases.longest([*row[start:comma], row[comma + 1]], 0)
            if phrase and phrase[0] > comma - start:
                return True
        return False

    commas = {at for at, pair in enumerate(pairwise(row)) if pair[0] == "," and pair[1] in conjunctions}
    return [token for at, token in enumerate(found) if not (at in commas and inside(at))]


def _longest(
    row: list[str], at: int, context: SenderContext, *, capital: bool
) -> tuple[int, WordClass, Word, Match | None]:
    word_end, word = context.words.phrases.longest(row, at) or (0, UNKNOWN)
    if not context.understands(word):  # another role's slang may hide a common word: «к себе»
        found = (
            known.longest(row, at, context.understands) for known in (context.words.phrases, common_phrases())
        )
        word_end, word = max(filter(None, found), key=lambda one: one[0], default=(0, UNKNOWN))
    name_end, match = context.names.match(row, at) or (0, None)
    if match and name_end > word_end:
        return name_end, WordClass.NAME, UNKNOWN, match
    if match and name_end == word_end and capital and word.slang:  # «не Пуля» is no pass
        return name_end, WordClass.NAME, word if at == 0 else UNKNOWN, match
    # «Дона» is the clan's Don even if somebody's persona is «Дон Корлеоне».
    if match and name_end == word_end and (not match.partial or (capital and word.kind in _YIELDS_TO_NAME)):
        return name_end, WordClass.NAME, word, match
    if word_end:
        return word_end, word.kind, word, None
    kind = WordClass.UNKNOWN if row[at].isalnum() else _SIGNS.get(row[at], WordClass.DASH)
    return at + 1, kind, UNKNOWN, None


def _compound_end(found: list[re.Match[str]], row: list[str], end: int, context: SenderContext) -> int:
    """Where a word with hyphens or the like ends: «Анна-Луиза» is not Анна, but «Анна-линч» is."""
    while (
        end + 1 < len(row)
        and row[end] in _JOINERS
        and row[end + 1].isalnum()
        and found[end - 1].end() + 1 == found[end + 1].start()
    ):
        known = context.words.phrases.longest(row, end + 1)
        if known and known[1].kind is WordClass.VERB:
            break
        end += 2
    return end


def _with_variants(lexemes: list[Lexeme], context: SenderContext) -> list[Lexeme]:
    """Finds the names that are shortened or respelt, in one word or split into two."""
    result: list[Lexeme] = []
    for lexeme in lexemes:
        if lexeme.kind is WordClass.UNKNOWN:
            word = lexeme.written.replace("-", "")
            split = result and (result[-1].kind in _STARTS_NAME or _is_part_of_name(result[-1]))
            if split and (nicks := context.names.variant(result[-1].written + word)):
                result.pop()
            else:
                nicks = context.names.variant(word)
            lexeme = _as_name(lexeme, nicks) if nicks else lexeme
        elif lexeme.kind is WordClass.VERB and lexeme.word.slang and lexeme.word.noun:
            nicks = context.names.variant(lexeme.written) if lexeme.written.isalpha() else ()
            lexeme = _as_name(lexeme, nicks) if nicks else lexeme  # «кастет» for Kastet
        result.append(lexeme)
    return result


def _is_part_of_name(lexeme: Lexeme) -> bool:
    return bool(lexeme.match and lexeme.match.partial)


def _as_name(lexeme: Lexeme, nicks: tuple[str, ...]) -> Lexeme:
    return lexeme._replace(kind=WordClass.NAME, match=Match(nicks, exact=None, partial=True))


def _looked_up(lexemes: list[Lexeme], context: SenderContext) -> list[Lexeme]:
    """The lexemes with each unknown word given the class that its form allows."""
    texts, result, at = [lexeme.text for lexeme in lexemes], [], 0
    while at < len(lexemes):
        lexeme, end = lexemes[at], at + 1
        if lexeme.kind is WordClass.UNKNOWN:
            given = context.words.given and is_russian(lexeme.written)
            if given and (known := given_forms(context.words).longest(texts, at)):
                end, word = known
                lexeme = lexeme._replace(kind=word.kind, word=replace(word, oblique=False))
            else:
                lexeme = _by_form(lexeme, context, opens=at == 0 or lexemes[at - 1].kind is WordClass.STOP)
        result.append(lexeme)
        at = end
    return result


def _by_form(lexeme: Lexeme, context: SenderContext, *, opens: bool) -> Lexeme:
    written = lexeme.written
    capital = written[0].isupper() and not written.isupper()
    word = next(filter(context.understands, meanings_by_lemma(written, context.words)), None)
    if word:
        return lexeme._replace(kind=word.kind, word=word)
    odd = not is_correct_russian(written) if is_russian(written) else capital
    if odd and (nicks := context.names.clipped(written)):
        return _as_name(lexeme, nicks)
    if is_russian(written) and odd and context.names.similar(written):
        return lexeme._replace(kind=WordClass.STRANGER)
    kind = part_of_talk(written).kind
    noun = kind in (WordClass.UNKNOWN, WordClass.THING) or not is_correct_russian(written)
    return lexeme._replace(kind=WordClass.STRANGER if capital and noun and not opens else kind)


def _mend_verbs(lexemes: list[Lexeme], context: SenderContext) -> list[Lexeme]:
    """Reads a word beside a name as the order word that it misspells."""
    suspect = classes("UNKNOWN STRANGER DOING TELLING PAST")
    kinds = "".join(WordClass.UNKNOWN if lexeme.kind in suspect else lexeme.kind for lexeme in lexemes)
    for found in _BESIDE_A_NAME.finditer(kinds):
        at = found.start()
        lexeme = lexemes[at]
        # English has no dictionary here to tell "note" from a slip, so the word must open its clause.
        inside = at > 0 and lexemes[at - 1].kind not in IDLE | classes("STOP COMMA AND BUT")
        if is_correct_russian(lexeme.written) or (lexeme.written.isascii() and (inside or found[2])):
            continue
        if word := mistyped_verb(lexeme.written.lower(), context.words):
            lexemes[at] = lexeme._replace(kind=word.kind, word=word)
    return lexemes
