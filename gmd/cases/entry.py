"""A value from a case file that knows where it stands, so that every error can say so."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean, no_such
from gmd.rules.options import RulesError


@dataclass(frozen=True, slots=True)
class Entry:
    value: object  # None for a key that is left out, since TOML has no null
    place: str
    key: str = ""

    @property
    def given(self) -> bool:
        return self.value is not None

    def error(self, problem: str) -> UsageError:
        return UsageError(": ".join(filter(None, (self.place, self.key, problem))))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Report the rules' objections as this entry's."""
        try:
            yield
        except RulesError as error:
            raise self.error(str(error)) from None

    def table(self) -> dict[str, Any]:
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            raise self.error(tr('must be a table, as in { key = "value" }'))
        return self.value

    def __getitem__(self, key: str) -> "Entry":
        return Entry(self.table().get(key), self.place, f"{self.key}.{key}" if self.key else key)

    def entries(self, known: Collection[str] | None = None, noun: str = "key") -> dict[str, "Entry"]:
        """A table's entries. With `known`, any other key is an error."""
        for key in self.table():
            if known is not None and key not in known:
                raise self[key].error(no_such(noun, key, known))
        return {key: self[key] for key in self.table()}

    def elements(self) -> list["Entry"]:
        if self.value is None:
            return []
        if not isinstance(self.value, list):
            raise self.error(tr("must be a list in square brackets"))
        return [Entry(element, self.place, self.key) for element in self.value]

    def sections(self, heading: str) -> list[dict[str, Any]]:
        """The tables written under a heading in double brackets; there must be one at least."""
        tables = self.value
        if not tables or not isinstance(tables, list) or not all(isinstance(each, dict) for each in tables):
            raise self.error(
                tr("write at least one [[{heading}]] section, with double brackets", heading=heading)
            )
        return tables

    def text(self) -> str:
        if not isinstance(self.value, str) or not self.value.strip():
            raise self.error(tr("must be text in quotes") if self.given else tr("is missing"))
        return self.value

    def texts(self) -> list[str]:
        return [element.text() for element in self.elements()]

    def one_of(self, known: Collection[str], noun: str) -> str:
        if (text := self.text()) not in known:
            faults = {
                "player": tr('"{text}" is no player', text=text),
                "ruleset": tr('"{text}" is no ruleset', text=text),
            }
            fault = faults.get(noun, f'"{text}" is no {noun}')
            raise self.error(f"{fault}; {did_you_mean(text, list(known))}")
        return text
