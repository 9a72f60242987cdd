"""The demo's own words, one TOML file a language: its cast, what they write, and what the narrator says."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class Part:
    nick: str
    as_object: str  # the nick after a verb, where the language declines it
    persona: str
    address: str


@dataclass(frozen=True, slots=True)
class Script:
    name: str
    timezone: str
    holidays: str
    cast: list[list[str]]
    prologue: str
    stories: list[str]
    lines: dict[str, list[str]]  # what players and the host write, by occasion
    orders: dict[str, list[str]]  # free wordings, by verb
    narrator: dict[str, str]
    sequels: Sequence[str] = ()  # the names of the later games

    def parts(self, count: int) -> list[Part]:
        """A table larger than the cast is filled up with numbered namesakes."""
        parts = []
        for seat in range(count):
            lap, index = divmod(seat, len(self.cast))
            nick, as_object, persona, login = self.cast[index]
            if lap:
                nick, login = f"{nick}{lap + 1}", f"{login}{lap + 1}"
                as_object, persona = nick, ""
            parts.append(Part(nick, as_object, persona, f"{login}@example.org"))
        return parts


def load_script(language: str) -> Script:
    return Script(**tomllib.loads((files(__name__) / f"{language}.toml").read_text(encoding="utf-8")))
