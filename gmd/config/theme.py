"""`[theme]`: a game's own names for roles, clans, orders, items and causes of death."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.base.resources import resource
from gmd.base.suggestions import did_you_mean
from gmd.base.toml import read_toml
from gmd.config.cards import stock_clan
from gmd.config.russian_words import value_of
from gmd.config.values import Lower, Section
from gmd.letters.glossary import CASES, Gender, Glossary, Named, Term
from gmd.reading.lexicon import build_lexicon
from gmd.reading.naming.declension import put_dictionary_away
from gmd.reading.naming.titles import declined
from gmd.reading.nicks import MAX_NAME, tidy
from gmd.rules.ruleset import Ruleset

MAX_DESCRIPTION = 1000
TABLES = {f"{kind}s": kind for kind in Named}
_GENDER_WORDS = {"m": "м", "f": "ж", "n": "с", "pl": "мн"}


def _name(value: str) -> str:
    name = tidy(value)
    if len(name) > MAX_NAME:
        raise ValueError(tr('"{name}" is longer than {most} characters', name=name[:50], most=MAX_NAME))
    if not any(map(str.isalnum, name)) or re.search(r"[\[\]|*/]", name):
        raise ValueError(
            tr('"{name}" needs at least one letter or digit, and may have none of [ ] | * /', name=name)
        )
    return name


def _gender(value: object) -> object:
    word = str(value).strip(" .").lower()
    spelt = {"masculine": "m", "feminine": "f", "neuter": "n", "plural": "pl", "ср": "n"}
    return (spelt | {russian: short for short, russian in _GENDER_WORDS.items()}).get(word, word)


ThemeName = Annotated[str, AfterValidator(_name)]


class NameSection(Section):
    """`doctor = "Лекарь"`, or a table of these keys."""

    name: ThemeName | None = None
    forms: tuple[ThemeName, ...] = ()
    gender: Annotated[Literal["m", "f", "n", "pl"], BeforeValidator(_gender)] | None = None
    words: tuple[ThemeName, ...] = Field((), max_length=50)
    description: str = Field("", max_length=MAX_DESCRIPTION)

    @model_validator(mode="before")
    @classmethod
    def _bare_name(cls, value: object) -> object:
        if isinstance(value, list) and value:
            return {"name": value[0], "forms": value}
        if not isinstance(value, str | dict):
            raise ValueError(tr('must be a name in quotes, or a table like { name = "Лекарь" }'))
        return {"name": value} if isinstance(value, str) else value

    @field_validator("forms", mode="before")
    @classmethod
    def _all_cases(cls, value: object) -> object:
        forms = value.split(",") if isinstance(value, str) else value
        if isinstance(forms, list) and len(forms) not in (len(CASES) - 1, len(CASES)):
            raise ValueError(
                tr(
                    "must be the genitive, dative, accusative, instrumental and prepositional, "
                    'in that order, like ["Зорга", "Зоргу", "Зорга", "Зоргом", "Зорге"]'
                )
            )
        return forms

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if not self.name and (self.forms or self.gender or self.words or not self.description):
            raise ValueError(tr('needs a name, as in { name = "Лекарь" }'))
        return self

    def term(self, kind: Named) -> Term | None:
        if not self.name:
            return None
        found = declined(self.name, person=kind is Named.ROLE)
        forms = (self.name, *self.forms[1 - len(CASES) :]) if self.forms else found.forms
        gender = Gender([*_GENDER_WORDS].index(self.gender)) if self.gender else Gender[found.gender.upper()]
        return Term(forms, gender, self.words, found.guessed and not self.forms, found.noun)


NameTable = dict[Annotated[str, Lower], NameSection]


class Names(Section):
    roles: NameTable = Field(default_factory=dict)
    clans: NameTable = Field(default_factory=dict)
    orders: NameTable = Field(default_factory=dict)
    items: NameTable = Field(default_factory=dict)
    causes: NameTable = Field(default_factory=dict)


class Theme(Names):
    """Under `ru` and `en` are the names for a game in that language alone."""

    ru: Names | None = None
    en: Names | None = None

    def entries(self, key: str, language: str) -> Iterator[tuple[str, Named, str, NameSection]]:
        """Each name with its key in the config, its kind and its id. A later one wins."""
        for place, names in ((key, self), (f"{key}.{language}", getattr(self, language))):
            for table, kind in TABLES.items() if names else ():
                for id_, entry in getattr(names, table).items():
                    yield f"{place}.{table}.{id_}", kind, id_, entry


class ThemeSection(Theme):
    file: Theme | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_file(cls, value: object) -> object:
        return {"file": value} if isinstance(value, str) else value

    @field_validator("file", mode="before")
    @classmethod
    def _read(cls, name: object, info: ValidationInfo) -> dict[str, Any] | None:
        if name is not None and not isinstance(name, str):
            raise ValueError(tr("must be a file name in quotes"))
        if not name or not name.strip():
            return None
        try:
            table = read_toml(theme_file(name.strip(), (info.context or {}).get("folder", Path())))
        except UsageError as error:
            raise ValueError(str(error)) from None
        inner: dict[str, Any] = table.get("theme", table)  # as cut out of a config, or without the heading
        if not inner:
            raise ValueError(tr("{name} holds no names", name=name))
        return inner

    def all_entries(self, language: str, ruleset: Ruleset[Any]) -> list[tuple[str, Named, str, NameSection]]:
        shared = self.file.entries("theme.file", language) if self.file else ()
        entries = (*shared, *self.entries("theme", language))
        return [(key, kind, _id_of(kind, word, ruleset), entry) for key, kind, word, entry in entries]

    def glossary(self, language: str, ruleset: Ruleset[Any]) -> Glossary:
        """Less the roles and orders of other rulesets, which a shared file may name."""
        known = {Named.ROLE: ruleset.roles, Named.ORDER: ruleset.verb_specs}
        terms, about = {}, {}
        for _, kind, id_, entry in self.all_entries(language, ruleset):
            if id_ in known.get(kind, [id_]):
                if term := entry.term(kind):
                    terms[kind, id_] = term
                if entry.description:
                    about[id_] = entry.description
        if terms:
            put_dictionary_away()
        return Glossary(terms, about)


def _id_of(kind: Named, word: str, ruleset: Ruleset[Any]) -> str:
    """What is renamed may be called in Russian, as in `доктор = "Лекарь"`."""
    if word.isascii() or word in (*ruleset.roles, *ruleset.verb_specs):
        return word
    if kind is Named.CLAN:
        return stock_clan(word) or word
    meaning = build_lexicon(ruleset).meaning(word)
    if meaning and kind is Named.ROLE:
        return meaning.role or word
    if meaning and kind is Named.ORDER:
        return next((verb for verb in meaning.verbs if verb in ruleset.verb_specs), word)
    return str(value_of("bonuses", word))


def theme_file(name: str, folder: Path) -> Path:
    """The host's file, or else the theme of that name that ships with gmd. Raises `UsageError`."""
    shipped = {file.stem: file for file in (resource("templates") / "themes").glob("*.toml")}
    path = folder / Path(name).expanduser()
    if path.is_file():
        return path
    if name.lower() not in shipped:
        raise UsageError(
            tr(
                "{path} is no file, and no theme that gmd ships; {advice}",
                path=path,
                advice=did_you_mean(name, [*shipped]),
            )
        )
    return shipped[name.lower()]
