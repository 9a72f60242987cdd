"""Words of the host's own roles that would make a player's letter mean two things."""

from collections.abc import Iterable, Iterator

from gmd.base.language import tr
from gmd.config.schema import Config
from gmd.reading.lexicon import group_words
from gmd.reading.naming.spelling import tokens
from gmd.reading.orders import is_reserved
from gmd.reading.vocabulary import written


def own_word_faults(config: Config) -> Iterator[str]:
    """Two roles may share a word, but a role may not take one from an order that its whole side has."""
    ruleset = config.ruleset
    for role in (ruleset.definitions[name.strip().lower()] for name in config.role):
        for number, ability in enumerate(role.abilities, 1):
            verbs = [v for v in ruleset.common_verbs[role.side] if v not in (ability.id, *ruleset.bonuses)]
            for word in (ability.verb, *ability.words) if ability.verb else ():
                if taken := _taken(word, verbs):
                    key = f"role.{role.id}.abilities[{number}].{'verb' if word == ability.verb else 'words'}"
                    yield tr(
                        '{key}: "{name}" is already {taken}; choose another name',
                        key=key,
                        name=word,
                        taken=taken,
                    )


def _taken(word: str, verbs: Iterable[str]) -> str | None:
    """What else the word means from a player who has these orders."""
    for verb in verbs:
        stock = (group_words(group).get(tokens(word)) for group in (*written("like", verb), verb))
        if any(known and not known.slang for known in stock):
            return tr('a word for the order "{verb}"', verb=verb)
    return tr("a word that players write to the game") if is_reserved(word) else None
