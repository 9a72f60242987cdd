"""Reads a letter from a file as a game would, and changes nothing."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gmd.base.clock import system_clock
from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.base.os_errors import reason_of
from gmd.cases import Cast, read_cast
from gmd.letters.glossary import Glossary
from gmd.reading.letter import Letter, Limit, SenderKind, read_body, read_letter
from gmd.reading.lexicon import Lexicon
from gmd.reading.limits import MAX_LETTER_BYTES
from gmd.reading.naming.names import Names
from gmd.reading.turn import read_turn
from gmd.rules.deal import CIVILIAN
from gmd.rules.orders import Order
from gmd.rules.refusals import Refusal
from gmd.rules.ruleset import Ruleset
from gmd.rules.table import Table
from gmd.setup import Setup

MAX_BYTES = MAX_LETTER_BYTES


@dataclass(frozen=True, slots=True)
class Reader:
    ruleset: Ruleset[Any]
    table: Table
    names: Names
    nick: str
    lexicon: Lexicon | None = None
    glossary: Glossary = field(default_factory=Glossary)


class Wording:
    """Canonical English, as scripts and case files have it."""

    def word(self, text: str) -> str:
        return text

    def order(self, order: Order) -> str:
        return str(order)

    def reason(self, refusal: Refusal) -> str:
        return refusal.reason.replace("_", " ")


CANONICAL = Wording()


def reader_for(name: str, cast_file: Path | None, config_file: Path) -> Reader:
    if cast_file:
        cast = read_cast(cast_file)
        setup, table, names = Setup(cast.ruleset, "ru"), cast.table, cast.names()
    else:
        setup, table, names = _from_config(config_file)
    nicks = names.find(name)
    if len(nicks) != 1:
        raise UsageError(
            tr(
                '--as: "{name}" is none of the players: {players}',
                name=name,
                players=", ".join(table.players) or tr("there are none yet"),
            )
        )
    return Reader(setup.ruleset, table, names, nicks[0], setup.lexicon, setup.glossary)


def _from_config(path: Path) -> tuple[Setup, Table, Names]:
    """The running game's table; before the deal, the listed players with their pins."""
    from gmd.config import load_config

    config = load_config(path)
    if config.game.database.exists():
        # The database layer is slow to import, and a case file does without it.
        from gmd.moderator.service import open_moderator

        with open_moderator(config, system_clock) as moderator:
            playing, config = moderator.cast(), moderator.config
            if playing:
                return config.setup, *playing
    cards = {player.nick: config.pins.get(player.nick, CIVILIAN) for player in config.players}
    table = config.ruleset.start(
        cards, config.options, {player.nick: player.bonuses for player in config.players}
    )
    personas = {player.nick: player.persona for player in config.players if player.persona}
    return config.setup, table, Cast(config.ruleset, table, personas).names()


def _letter_in(path: Path) -> Letter:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {reason_of(error)}") from None
    if len(data) > MAX_BYTES:
        return Letter(limit=Limit.SIZE)
    suffix = path.suffix.lower()
    return (
        read_body(data, html=suffix != ".txt") if suffix in (".txt", ".html", ".htm") else read_letter(data)
    )


def read_file(path: Path, reader: Reader | None, wording: Wording = CANONICAL) -> dict[str, str | list[str]]:
    letter = _letter_in(path)
    facts: dict[str, str | list[str]] = {
        "kind": wording.word(letter.kind),
        "subject": letter.subject,
        "text": letter.text,
    }
    orders: dict[tuple[object, ...], Order] = {}
    unclear: list[str] = []
    refused = [f"the letter is over the limit of {letter.limit}"] if letter.limit else []
    requests: list[str] = []
    unused: list[str] = []
    if reader and letter.kind is SenderKind.HUMAN:
        ruleset, table = reader.ruleset, reader.table
        reading = read_turn(
            letter, ruleset.sender_view(table, reader.nick), reader.names, lexicon=reader.lexicon
        )
        unclear = list(dict.fromkeys(doubt.line for doubt in reading.doubts))
        unused = [mention.nick for mention in reading.unused]
        requests = [*reading.requests, *(f"message to {message.channel}" for message in reading.messages)]
        refused += ["the letter is over the limit of orders"] if reading.too_many else []
        for order in (said.order for said in reading.orders):
            result = ruleset.submit(table, reader.nick, order)
            if isinstance(result, Refusal):
                refused.append(f"{wording.order(order)}: {wording.reason(result)} ({result.ruling})")
                continue
            table, place = result.table, (ruleset.slot_for(table, reader.nick, order.verb), order.member)
            # As the engine filed it, which may be without a mark that it ignores. An appointment has no slot.
            filed = [f.order for f in table.sent_by(reader.nick) if (f.slot, f.order.member) == place]
            orders[place if filed or order.cancel else (order,)] = filed[0] if filed else order
    return facts | {
        "orders": list(map(wording.order, orders.values())),
        "unclear": unclear,
        "refused": list(map(wording.word, refused)),
        "requests": list(map(wording.word, requests)),
        "unused": unused,
    }
