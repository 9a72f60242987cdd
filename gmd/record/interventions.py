"""Everything in an exported game that was not a player's own order, in plain words."""

from collections.abc import Iterator

from gmd.base.language import tr, translatable
from gmd.commands import COMMANDS
from gmd.commands.spec import Effect
from gmd.record.codec import load_deed
from gmd.record.export import FileMove, GameFile
from gmd.rules.acts import (
    REMOVED,
    Act,
    CloseVoting,
    CountPosts,
    CountVotes,
    Excuse,
    Fault,
    Grant,
    Kill,
    Penalise,
    Remove,
    Revive,
    SetRole,
    Source,
    Spare,
    ThreadVote,
    Warn,
)
from gmd.rules.orders import Order

MOVING_COMMANDS = frozenset(name for name, spec in COMMANDS.items() if spec.effect is Effect.MOVES)
_COUNTERS = {
    Source.FORUM: translatable("the program read votes on the forum"),
    Source.COPY: translatable("the program read votes in the host's copy of the thread"),
    Source.LIST: translatable("the host listed forum votes"),
}
_FAULTS = {
    Fault.INEXACT: translatable("inexact"),
    Fault.EDITED: translatable("edited"),
    Fault.DELETED: translatable("deleted"),
    Fault.BARRED: translatable("barred"),
}


def interventions(file: GameFile) -> tuple[str, ...]:
    """By day, and within a day the moves before the commands."""
    lines = sorted(_dated(file), key=lambda line: -1 if line[0] is None else line[0])
    return tuple(
        tr("Before the game: {text}.", text=text)
        if day is None
        else tr("Day {day}: {text}.", day=day, text=text)
        for day, text in lines
    )


def _dated(file: GameFile) -> Iterator[tuple[int | None, str]]:
    for hand in file.deal.hands:
        if hand.bonuses:
            yield (
                None,
                tr(
                    "the host gave {nick} bonuses: {bonuses}",
                    nick=hand.nick,
                    bonuses=", ".join(map(_item, hand.bonuses)),
                ),
            )
    amended = {entry.day for entry in file.interventions if entry.command == "amend"}
    for day in file.days:
        for move in day.moves:
            if text := _move(move):
                yield day.number, text
        if day.night and day.night.runs > 1 and day.number in amended:
            yield day.number, tr("the night was resolved {runs} times in all", runs=day.night.runs)
        elif day.night and day.night.runs > 1:
            yield (
                day.number,
                tr("the night was resolved {runs} times before it was published", runs=day.night.runs),
            )
    told = {move.at for day in file.days for move in day.moves if move.by_host}
    for entry in file.interventions:
        command = f"{entry.command} {entry.nick}".strip()
        if entry.command == "undo":
            yield (
                entry.day,
                tr("the night was published, then undone by the host; that night is not in this file"),
            )
        elif entry.command == "amend":
            yield entry.day, tr('the night was published, then corrected with "amend" to what this file has')
        elif entry.command == "rename" and (new := file.mended_nicks.get(entry.nick)):
            yield entry.day, tr("the host renamed {nick} to {new}", nick=entry.nick, new=new)
        elif entry.command not in MOVING_COMMANDS or entry.at not in told:
            yield entry.day, tr('the host gave the command "{command}"', command=command)


def _move(move: FileMove) -> str | None:
    deed = load_deed(move.deed)
    if isinstance(deed, Order):
        return (
            tr('the host entered "{order}" for {sender}', order=deed, sender=move.sender)
            if move.by_host
            else None
        )
    return tr("while the night was held, {act}", act=_act(deed)) if deed.held else _act(deed)


def _act(act: Act) -> str:
    match act:
        case Remove(nick, cause):
            return tr("the host removed {nick}", nick=nick) + ("" if cause == REMOVED else f" ({cause})")
        case Warn(nick, automatic):
            return (
                tr("the program warned {nick}", nick=nick)
                if automatic
                else tr("the host warned {nick}", nick=nick)
            )
        case Grant(nick, item):
            return tr("the host gave {nick} a {item}", nick=nick, item=_item(item))
        case Penalise(nicks, loss):
            taken = tr("the day's votes") if loss == "votes" else tr("the day's orders")
            return tr("the host took {taken} from {nicks}", taken=taken, nicks=", ".join(nicks))
        case CloseVoting():
            return tr("the host closed the open vote")
        case CountPosts(counts, by_host):
            listed = ", ".join(f"{nick} {count}" for nick, count in counts.items()) or tr("none")
            return (
                tr("the host counted posts: {listed}", listed=listed)
                if by_host
                else tr("the program counted posts: {listed}", listed=listed)
            )
        case CountVotes(votes, source):
            return f"{tr(_COUNTERS[source])}: {', '.join(map(_vote, votes))}"
        case Excuse(nick):
            return tr("the host excused {nick} for too few posts", nick=nick)
        case Kill(nick, words):
            return tr("the host killed {nick}", nick=nick) + (f" ({words})" if words else "")
        case Spare(nick):
            return tr("the host spared {nick}", nick=nick)
        case Revive(nick):
            return tr("the host revived {nick}", nick=nick)
        case SetRole(nick, card):
            return tr('the host set the role of {nick} to "{card}"', nick=nick, card=card)


def _item(name: str) -> str:
    return {"vest": tr("vest"), "pistol": tr("pistol"), "medkit": tr("medkit")}.get(name, name)


def _vote(vote: ThreadVote) -> str:
    cast = (
        tr("against himself ({fault})", fault=tr(_FAULTS[vote.fault]))
        if vote.fault
        else tr("against {target}", target=vote.target)
        if vote.target
        else tr("none")
    )
    return f"{vote.voter} {cast}" + tr(" with a warning") * vote.warned
