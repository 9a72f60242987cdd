from importlib import import_module
from pkgutil import iter_modules

import pytest

from gmd.reading import orders
from gmd.reading.lexicon import stock_lexicon
from gmd.reading.naming.names import Name, Names, forms_of
from gmd.reading.naming.spelling import cleaned, fold
from gmd.reading.orders.core import core_of
from gmd.reading.orders.lexemes import meaningful, shape
from gmd.reading.orders.lexer import _listed_words, lex_line
from gmd.reading.orders.patterns import PATTERNS, classes
from gmd.reading.orders.sender_context import SenderContext
from gmd.rules.orders import SenderView

for module in iter_modules(orders.__path__):  # each adds its own to PATTERNS
    import_module(f"{orders.__name__}.{module.name}")

NAMES = Names(Name(nick, nick, forms_of(nick)) for nick in ("Маша", "Лев", "Кот", "Заяц", "Рысь"))


def shapes(example):
    """The example as each stage sees it, with a slash for the comma or "and" that a pattern may ask about."""
    for ruleset in ("classic", "no-pm"):
        words = stock_lexicon(ruleset)
        context = SenderContext(
            SenderView(ruleset, "Я", frozenset(words.specs), None, {}, {}, frozenset()), NAMES, words
        )
        before, slash, after = (lex_line(piece, context)[0] for piece in example.partition(" / "))
        if slash:
            yield f"{shape(meaningful(before))}/{shape(after)}"
        else:
            yield from map(shape, (before, meaningful(before), core_of(before, context)))
            yield shape(_listed_words(cleaned(example), fold(example), context, quoted=False)[0])


@pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.example)
def test_a_pattern_matches_its_example(pattern):
    assert any(found and found[0] for found in map(pattern.search, shapes(pattern.example))), list(
        shapes(pattern.example)
    )


def test_a_misspelt_class_is_an_error():
    with pytest.raises(KeyError, match="NAMES"):
        classes("VERB NAMES")
