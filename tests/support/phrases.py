"""Tells which phrases a letter holds, so that a test can assert on its meaning rather than its wording."""

from collections import defaultdict

from gmd.letters.markup import PLAIN, blocks
from gmd.letters.renderer import Renderer

_said = defaultdict(list)  # by phrase: the facts and the markup of each use
_say = Renderer._say


def _noting_say(renderer, note):
    markup = _say(renderer, note)
    _said[note.code].append((note.facts, markup))
    return markup


Renderer._say = _noting_say


def forget():
    _said.clear()


def facts_in(text, code):
    """The facts of each use of a phrase that stands in this text. An unknown phrase is an error."""
    from tests.letters.specimens import phrases, renderer

    assert code in phrases(renderer("classic", "ru")), f"there is no phrase {code}"
    words = " ".join(text.split())
    wordings = ((facts, " ".join(PLAIN.write(list(blocks(markup))).split())) for facts, markup in _said[code])
    return [facts for facts, wording in wordings if wording and wording in words]


def says(text, code, **facts):
    """Whether the text holds this phrase, said with at least these facts."""
    return any(all(said[name] == facts[name] for name in facts) for said in facts_in(text, code))
