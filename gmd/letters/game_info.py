"""The public facts that every template has, as `game`."""

from dataclasses import dataclass, field

from gmd.letters.glossary import Glossary
from gmd.letters.rolebook import RoleBook


@dataclass(frozen=True, slots=True)
class GameInfo:
    name: str
    ruleset: str
    language: str
    tag: str = "mafia"
    address: str = ""
    timezone: str = "UTC"
    table_talk: bool = False
    glossary: Glossary = field(default_factory=Glossary)

    @property
    def roles(self) -> RoleBook:
        return self.glossary.roles
