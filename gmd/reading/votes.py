"""Forum votes: the posts of a voting thread, and the host's list of them.

Nothing here is told a role, so a post reads the same whoever wrote it.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from gmd.reading.commands import keyword
from gmd.reading.naming.names import Names, fold
from gmd.rules.acts import Fault, ThreadVote

_BULLET = re.compile(r"[-•*▸]\s+|\d{1,3}[.)\s]\s*")
_ARROW = re.compile(r"[\s\ufe0f]*(?:[-=]*>|[-:=→⇒➡➜—–]+)?[\s\ufe0f]*")  # ": ", " -> ", " — "
_DECORATION = re.compile(r"\[/?[biu]\]|[*@|«»“”\"]")
_PAIR = re.compile(r"\S\s*(?:[:>→—–]|\s-)")  # «Кот: Лев», «Кот - Лев»
_WORD = re.compile(r"\W*(\w+)[\s.!)]*")
_BETWEEN = " \t,;.!"


@dataclass(frozen=True, slots=True)
class VotePost:
    voter: str
    text: str  # as it was first seen
    edited: bool = False
    deleted: bool = False
    unsure: bool = False  # a copy leaves it open which of the words are his own
    untimed: bool = False  # or whether he was in time
    barred: bool = False  # it names one against whom nobody may vote


@dataclass(frozen=True, slots=True)
class Unclear:
    line: str
    voter: str = ""  # if that much is clear
    candidates: tuple[str, ...] = ()
    barred: bool = False  # it reads well, but the rules allow no such vote
    untimed: bool = False


def named_by(text: str, nicks: Mapping[str, str]) -> str | None:
    """The seat whose exact name is all of the text. `nicks` gives the seat for each folded name."""
    return nicks.get(fold(text))


def read_posts(
    posts: Iterable[VotePost], nicks: Mapping[str, str], *, changes: bool
) -> tuple[list[ThreadVote], list[Unclear]]:
    """N15 to N17, for posts in the order of writing. Without `changes`, a player's first vote is his last."""
    own: dict[str, list[VotePost]] = {}
    for post in posts:
        earlier = own.setdefault(post.voter, [])
        if changes or not any(named_by(other.text, nicks) and not other.barred for other in earlier):
            earlier.append(post)
    unclear = {
        voter: Unclear(last.text, voter, _named_in_lines(last.text, nicks), untimed=last.untimed)
        for voter, (*_, last) in own.items()
        if last.unsure or last.untimed
    }
    votes = [_vote(written, nicks) for voter, written in own.items() if voter not in unclear]
    return votes, list(unclear.values())


def _named_in_lines(text: str, nicks: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (named_by(line, nicks) for line in text.splitlines()))))


def _vote(posts: Sequence[VotePost], nicks: Mapping[str, str]) -> ThreadVote:
    # What an edited post said at first may never have been seen, so it earns no warning.
    warned = any(not (post.edited or post.unsure or named_by(post.text, nicks)) for post in posts)
    last = posts[-1]
    if last.deleted or last.edited:
        return ThreadVote(last.voter, None, Fault.DELETED if last.deleted else Fault.EDITED, warned)
    target = named_by(last.text, nicks)
    return ThreadVote(last.voter, target, None if target else Fault.INEXACT, warned)


def read_list(text: str, names: Names) -> tuple[list[ThreadVote], list[Unclear]]:
    """`voter: target`, one or more a line. Of two votes by one player the later stands."""
    votes: dict[str, ThreadVote] = {}
    unclear = []
    for line in filter(None, map(str.strip, text.splitlines())):
        for read in _line(line, names):
            if isinstance(read, Unclear):
                unclear.append(read)
            else:
                votes[read.voter] = read
    return list(votes.values()), unclear


def _line(line: str, names: Names) -> Sequence[ThreadVote | Unclear]:
    """As it is written first, since a nick may hold a comma or a star."""
    read = _whole(line, names)
    if isinstance(read, Unclear):
        read = _whole(_DECORATION.sub(" ", line).strip() or line, names)
    if not isinstance(read, Unclear):
        return read
    pairs = [pair.strip() for pair in re.split("[,;]", line) if pair.strip()]
    if len(pairs) > 1 and all(map(_PAIR.search, pairs)):
        return [part for pair in pairs for part in _line(pair, names)]
    return [replace(read, line=line)]


def _whole(line: str, names: Names) -> list[ThreadVote] | Unclear:
    """All of it or nothing: «Кот: Вера или Маша» is no vote against Вера."""
    rest = line if names.leading(line)[0] or not (bullet := _BULLET.match(line)) else line[bullet.end() :]
    votes: list[ThreadVote] = []
    while rest:
        voters, after = names.leading(rest)
        if len(voters) != 1:
            known = votes[-1].voter if votes else ""
            return Unclear(line, known, () if votes else voters or names.similar(rest.partition(":")[0]))
        after = _ARROW.sub("", after, count=1)
        vote, rest = _target(voters[0], after, names)
        if vote is None:
            return Unclear(line, voters[0], names.leading(after)[0] or names.similar(after))
        votes.append(vote)
        rest = rest.lstrip(_BETWEEN)
    return votes


def _target(voter: str, text: str, names: Names, depth: int = 0) -> tuple[ThreadVote | None, str]:
    targets, rest = names.leading(text)
    if targets:
        return (ThreadVote(voter, targets[0]) if len(targets) == 1 else None), rest
    if keyword(text.rstrip(_BETWEEN)) == "silent":
        return ThreadVote(voter), ""
    if word := _WORD.match(text):
        rest = text[word.end() :]
        match keyword(word[1]):
            case "against" if depth < 2:  # «голосует против»
                vote, rest = _target(voter, rest, names, depth + 1)
                if vote and vote.target:
                    return vote, rest
            case "oneself":
                return ThreadVote(voter, voter), rest
            case "no":
                return ThreadVote(voter), rest
            case "edited" | "deleted" | "inexact" as fault:
                return ThreadVote(voter, None, Fault(fault), warned=fault == "inexact"), rest
    return None, text
