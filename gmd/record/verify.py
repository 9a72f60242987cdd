"""Checks an exported game against its seal, its seed and the rules. Needs nothing but the file."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from gmd.base.errors import UsageError
from gmd.base.language import tr, tr_finished, translatable
from gmd.record.audit import Audit
from gmd.record.codec import load
from gmd.record.deal import Deal
from gmd.record.export import FORMAT, GameFile
from gmd.record.interventions import interventions
from gmd.rules.catalog import RULESET_NAMES
from gmd.rules.deal import deal
from gmd.rules.options import RulesError
from gmd.rules.ruleset import ENGINE_VERSION

NOT_A_GAME = translatable("not a game written by `gmd export`")
_NOT_JSON = translatable("{cause}: line {line} column {column} (char {place})")


@dataclass(frozen=True, slots=True)
class Verification:
    seal: str  # as recomputed from the deal
    pinned: tuple[str, ...]  # the players whose roles the host chose
    faults: tuple[str, ...]  # what cannot be true of an honest game
    other_engine: tuple[int, ...]  # the days that another engine version played
    unverified: tuple[int, ...]  # those of them that this version resolves differently
    nights: int  # replayed with the recorded result
    lots: int
    interventions: tuple[str, ...]
    caveats: tuple[str, ...]  # what was not proved, and why

    @property
    def ok(self) -> bool:
        """Whether all was verified. An unverified night is no fault, but anybody can claim one."""
        return not self.faults and not self.unverified


def verify(text: str, seal: str | None = None) -> Verification:
    """`seal` is the player's own copy, from the first report. Raises `UsageError` on a malformed file."""
    try:
        return _verify(_parse(text), seal)
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"{tr(NOT_A_GAME)}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except json.JSONDecodeError as error:
        raise UsageError(f"{tr(NOT_A_GAME)}: {tr_finished(str(error), _NOT_JSON)}") from None
    except RulesError as error:
        raise UsageError(f"{tr(NOT_A_GAME)}: {error}") from None
    except (LookupError, TypeError, ValueError, OverflowError, RecursionError) as error:
        # The engine trusts its tables, and a stranger's file may hold one that contradicts itself.
        fault = tr("its parts do not fit together ({error!r:.80})", error=error)
        raise UsageError(f"{tr(NOT_A_GAME)}: {fault}") from None


def _parse(text: str) -> GameFile:
    data = json.loads(text.removeprefix("\N{BYTE ORDER MARK}"))
    if not isinstance(data, dict) or "format" not in data:
        raise UsageError(tr(NOT_A_GAME))
    if data["format"] != FORMAT:
        raise UsageError(
            tr(
                "the file is in format {found!r:.20}, not {known}; update gmd to read it",
                found=data["format"],
                known=FORMAT,
            )
        )
    file = load(GameFile, data)
    if file.deal.ruleset not in RULESET_NAMES:
        raise UsageError(tr('this gmd has no ruleset "{ruleset}"; update it', ruleset=file.deal.ruleset))
    return file


def _verify(file: GameFile, own_seal: str | None) -> Verification:
    audit = Audit(file.deal.rules(), file.deal.seed, file.deal.first_table(), file.engine)
    audit.follow(file.days)
    engines = {day.number: day.night.engine if day.night else file.engine for day in file.days}
    return Verification(
        seal=file.deal.seal,
        pinned=tuple(hand.nick for hand in file.deal.hands if hand.pinned),
        faults=(*_seal_faults(file, own_seal), *_deal_faults(file.deal), *audit.faults),
        other_engine=tuple(number for number, engine in engines.items() if engine != ENGINE_VERSION),
        unverified=tuple(audit.unverified),
        nights=audit.nights,
        lots=audit.lots,
        interventions=interventions(file),
        caveats=tuple(_caveats(audit, file.deal, engines, own_seal)),
    )


def _seal_faults(file: GameFile, own_seal: str | None) -> Iterator[str]:
    if file.deal.seal != file.seal:
        yield tr("The deal does not match the seal in the file.")
    if own_seal is not None and "".join(own_seal.lower().split()) != file.deal.seal:
        yield tr("The deal does not match the seal that you gave.")


def _deal_faults(record: Deal) -> Iterator[str]:
    ruleset = record.rules()
    cards = {hand.nick: ruleset.card(hand.card) for hand in record.hands}
    if len(cards) != len(record.hands):
        yield tr("A player is dealt two hands.")
    if ruleset.named_setup:
        due = Counter(ruleset.drawn_cast(len(record.hands), record.seed))
        if due != Counter(cards.values()):
            listed = ", ".join(f"{count} {card}" for card, count in due.items())
            yield tr(
                'The seed gives the set-up "{setup}" another cast: {listed}.',
                setup=ruleset.named_setup,
                listed=listed,
            )
    pins = {hand.nick: cards[hand.nick] for hand in record.hands if hand.pinned}
    for nick, card in deal(list(cards), list(cards.values()), pins, record.seed).items():
        if card != cards[nick]:
            yield tr(
                'The seed deals "{card}" to {nick}, not "{recorded}".',
                card=card,
                nick=nick,
                recorded=cards[nick],
            )


def _caveats(audit: Audit, record: Deal, engines: dict[int, int], own_seal: str | None) -> Iterator[str]:
    for day in audit.unverified:
        yield (
            tr(
                "Day {day} is NOT verified: the file says that engine {theirs} played it, and this one, "
                "engine {ours}, resolves it differently. That alone is no sign of cheating, "
                "but a forger could claim the same. Verify the file with a gmd that has engine {theirs}.",
                day=day,
                theirs=engines[day],
                ours=ENGINE_VERSION,
            )
        )
    if not audit.faults and audit.table.winners is None:
        yield tr("The file ends without a result: the host stopped the game, or its last days are left out.")
    if audit.ruleset.procedure(record.first_table()).forum_votes:
        yield tr("Forum votes are taken as the file records them. Compare them with the voting threads.")
    if own_seal is None:
        yield tr("The seal was checked against the file alone. Compare it with the one in your first report.")
