"""A game's rules, words and names as one value, built once and passed down."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from gmd.letters.glossary import Glossary, Named, Term, capitalized
from gmd.letters.rolebook import RoleBook
from gmd.reading.lexicon import Lexicon, build_lexicon, lexicon_without_theme
from gmd.reading.naming.spelling import fold
from gmd.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Setup:
    ruleset: Ruleset[Any]
    language: str
    theme: Glossary = field(default_factory=Glossary)

    @cached_property
    def glossary(self) -> Glossary:
        """The names that letters print in place of the templates' own."""
        terms = dict(self.theme.terms)
        # A bonus that is used by an order is one thing, so one name renames both.
        for bonus in self.ruleset.verb_specs.keys() & set(self.ruleset.bonuses):
            if item := terms.get((Named.ITEM, bonus)):
                terms.setdefault((Named.ORDER, bonus), _as_label(item))
            elif order := terms.get((Named.ORDER, bonus)):
                terms[Named.ITEM, bonus] = order
        definitions = self.ruleset.definitions
        about = {
            id_: role.description.said(self.language) for id_, role in definitions.items() if role.description
        }
        by_host = bool(definitions) and not self.ruleset.all_roles_defined
        roles = RoleBook(tuple(definitions.values()), by_host)
        return Glossary(terms, {**about, **self.theme.about}, roles)

    @cached_property
    def lexicon(self) -> Lexicon:
        """The words that orders are read in: the stock ones and the theme's."""
        orders, roles = self._words(Named.ORDER), self._words(Named.ROLE)
        if not (orders or roles):
            return lexicon_without_theme(self.ruleset)
        short = {verb: self.glossary.terms[Named.ORDER, verb].short for verb in orders}
        return build_lexicon(self.ruleset, orders=orders, roles=roles, short=short)

    def clash(self, nick: str) -> str | None:
        """The theme's name that a nick or a persona could not be told from."""
        terms = (*self.theme.terms.values(), *map(_as_label, self.theme.terms.values()))
        return next((term.name for term in terms if fold(nick) in map(fold, term.forms + term.words)), None)

    def _words(self, kind: Named) -> dict[str, list[str]]:
        terms = ((id_, term) for (named, id_), term in self.glossary.terms.items() if named is kind)
        return {id_: [*dict.fromkeys(term.forms + term.words)] for id_, term in terms}


def _as_label(item: Term) -> Term:
    """An item as the word that orders it: without an article, and with a capital."""
    return replace(
        item, forms=tuple(capitalized(re.sub(r"(?i)^(an?|the) ", "", form)) for form in item.forms)
    )
