"""Everything in an exported game that was not a player's own order, in plain English."""

from collections.abc import Iterator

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
    Source.FORUM: "the program read votes on the forum",
    Source.COPY: "the program read votes in the host's copy of the thread",
    Source.LIST: "the host listed forum votes",
}


def interventions(file: GameFile) -> tuple[str, ...]:
    """By day, and within a day the moves before the commands."""
    lines = sorted(_dated(file), key=lambda line: -1 if line[0] is None else line[0])
    return tuple(f"{'Before the game' if day is None else f'Day {day}'}: {text}." for day, text in lines)


def _dated(file: GameFile) -> Iterator[tuple[int | None, str]]:
    for hand in file.deal.hands:
        if hand.bonuses:
            yield None, f"the host gave {hand.nick} bonuses: {', '.join(hand.bonuses)}"
    for day in file.days:
        for move in day.moves:
            if text := _move(move):
                yield day.number, text
        if day.night and day.night.runs > 1:
            yield day.number, f"the night was resolved {day.night.runs} times before it was published"
    told = {move.at for day in file.days for move in day.moves if move.by_host}
    for entry in file.interventions:
        command = f"{entry.command} {entry.nick}".strip()
        if entry.command == "undo":
            yield (
                entry.day,
                "the night was published, then undone by the host; that night is not in this file",
            )
        elif entry.command not in MOVING_COMMANDS or entry.at not in told:
            yield entry.day, f'the host gave the command "{command}"'


def _move(move: FileMove) -> str | None:
    deed = load_deed(move.deed)
    if isinstance(deed, Order):
        return f'the host entered "{deed}" for {move.sender}' if move.by_host else None
    return f"while the night was held, {_act(deed)}" if deed.held else _act(deed)


def _act(act: Act) -> str:
    match act:
        case Remove(nick, cause):
            return f"the host removed {nick}" + ("" if cause == REMOVED else f" ({cause})")
        case Warn(nick, automatic):
            return f"the {'program' if automatic else 'host'} warned {nick}"
        case Grant(nick, item):
            return f"the host gave {nick} a {item}"
        case Penalise(nicks, loss):
            return f"the host took the day's {loss} from {', '.join(nicks)}"
        case CloseVoting():
            return "the host closed the open vote"
        case CountPosts(counts, by_host):
            listed = ", ".join(f"{nick} {count}" for nick, count in counts.items()) or "none"
            return f"the {'host' if by_host else 'program'} counted posts: {listed}"
        case CountVotes(votes, source):
            return f"{_COUNTERS[source]}: {', '.join(map(_vote, votes))}"
        case Excuse(nick):
            return f"the host excused {nick} for too few posts"
        case Kill(nick, words):
            return f"the host killed {nick}" + (f" ({words})" if words else "")
        case Spare(nick):
            return f"the host spared {nick}"
        case Revive(nick):
            return f"the host revived {nick}"
        case SetRole(nick, card):
            return f'the host set the role of {nick} to "{card}"'


def _vote(vote: ThreadVote) -> str:
    cast = (
        f"against himself ({vote.fault})"
        if vote.fault
        else f"against {vote.target}"
        if vote.target
        else "none"
    )
    return f"{vote.voter} {cast}" + " with a warning" * vote.warned
