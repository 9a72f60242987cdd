"""A command's form, made from the arguments in its spec, and the words that a filled form stands for."""

from dataclasses import dataclass, replace

from werkzeug.datastructures import MultiDict

from gmd.commands import ALL_COMMANDS
from gmd.commands.arguments import (
    Address,
    Among,
    Argument,
    Choice,
    Counts,
    Date,
    Either,
    GameTitle,
    Ignored,
    Maybe,
    Moment,
    NewPlayer,
    Nick,
    Nicks,
    Number,
    OrderLine,
    Pasted,
    RoleName,
    Text,
    exactly,
)

Values = MultiDict[str, str]


@dataclass(frozen=True, slots=True)
class Field:
    """`web/form.j2` has a control for each kind."""

    kind: str
    label: str
    options: tuple[str, ...] = ()
    among: Among = Among.SEATED
    name: str = ""


@dataclass(frozen=True, slots=True)
class Part:
    """One argument. It may be given in any one of several ways, each of one field or more."""

    ways: tuple[tuple[Field, ...], ...]
    optional: bool


class TwoWaysError(Exception):
    """One argument was given in two ways."""


def parts_of(command: str) -> list[Part]:
    """A field is named after its kind and its argument's place, as in "nick0"."""
    parts = []
    for place, argument in enumerate(ALL_COMMANDS[command].arguments):
        ways = _ways(argument.given if isinstance(argument, Maybe) else argument)
        named = tuple(tuple(replace(field, name=f"{field.kind}{place}") for field in way) for way in ways)
        parts += [Part(named, isinstance(argument, Maybe))] if named else []
    return parts


def _ways(argument: Argument) -> list[list[Field]]:
    label = argument.label
    match argument:
        case Either(first, second):
            return _ways(first) + _ways(second)
        case Ignored():
            return []
        case Nick(among):
            return [[Field("nick", label, among=among)]]
        case Choice(words):
            return [[Field("flag" if len(words) == 1 else "choice", label, words)]]
        case Moment():
            return [[Field("shift", "SHIFT")], [Field("moment", label)]]
        case OrderLine():
            return [[Field("verb", label), Field("target", "TARGET")], [Field("line", "WORDS")]]
        case NewPlayer():
            return [[Field("new_nick", "NEW_NICK"), Field("address", "ADDRESS"), Field("persona", "PERSONA")]]
        case GameTitle():
            return [
                [Field("title", "NAME"), *(Field(option, option.upper()) for option in GameTitle.OPTIONS)]
            ]
        case Pasted():
            return [[Field("text", label), Field("files", "FILES")]]
    kinds: dict[type, str] = {
        Nicks: "nicks",
        Counts: "counts",
        Number: "number",
        Text: "text",
        Address: "address",
        Date: "date",
        RoleName: "card",
    }
    return [[Field(kinds.get(type(argument), "line"), label)]]


def field_for(command: str, kind: str) -> str | None:
    """The name of the command's field of that kind, if its first argument has one."""
    fields = (field for part in parts_of(command)[:1] for way in part.ways for field in way)
    return next((field.name for field in fields if field.kind.removesuffix("s") == kind), None)


def words_of(command: str, values: Values) -> str:
    """Whether they make sense is for the desk to say."""
    words = []
    for part in parts_of(command):
        ways = (" ".join(filter(None, (_words(field, values) for field in way))) for way in part.ways)
        given = list(filter(None, ways))
        if len(given) > 1:
            raise TwoWaysError
        words += given
    return " ".join(words)


def _words(field: Field, values: Values) -> str:
    value = values.get(field.name, "").replace("\r\n", "\n").strip()
    match field.kind:
        case "nick" | "nicks":
            return " ".join(exactly(nick) for nick in values.getlist(field.name) if nick)
        case "counts":
            counts = zip(values.getlist(f"{field.name}-nick"), values.getlist(field.name), strict=False)
            return " ".join(f"{exactly(nick)} {count}" for nick, count in counts if count.strip())
        case "verb":
            return value and f"{value}:"
        case option if option in GameTitle.OPTIONS:
            return value and f"--{option} {value}"
        case "moment":
            return value.replace("T", " ")
    return value
