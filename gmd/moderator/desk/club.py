"""Commands about the next game and the club."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from gmd.base.errors import UsageError
from gmd.base.language import speaking
from gmd.club import games, members, records
from gmd.club.file import ClubError, ClubFile
from gmd.club.members import Member
from gmd.commands.arguments import GameTitle
from gmd.config.sequel import Sequel
from gmd.letters.renderer import Note
from gmd.moderator.club import access, next_game
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import handles
from gmd.moderator.transaction import Phase
from gmd.reading.naming.spelling import fold
from gmd.reading.vocabulary import listed
from gmd.store.tables import Posting, Topic

TITLE_WORDS = 5
LONGEST_PAIR = 300  # characters

# «--theme pirates», or a word that opens a part of the line: «Весна, тема pirates».
_OPTION = re.compile(r"(?:(?:^|\s)(?:--|—|–)|[|,;]\s*)([^\W\d]+)\b\s*[=:]?\s*")
_QUOTES = "«»\"“”'"


@handles("next", (Phase.OVER,))
def open_next(call: Call, words: str) -> Note:
    s = call.s
    name, options = _name_and_options(words)
    if not name or "" in options.values():
        raise call.misused()
    theme = options.get("theme")
    if theme and fold(theme) in listed("next", "no_theme"):
        theme = ""
    try:
        with speaking(s.config.game.language):
            sequel = Sequel.after(
                s.config, s.state.number + 1, s.now, _unquoted(name), options.get("ruleset"), theme
            )
    except UsageError as error:
        raise DeclinedError("next_refused", error=str(error)) from None
    unsent = len(s.posts.waiting(Topic.CLAN, Topic.TABLE))
    unsent += len(s.bulletins.having(Posting.WAITING)) if s.config.board else 0
    if unsent or (call.by_mail and not _reads_as_a_title(name)):
        call.confirm("confirm_next", name=sequel.changes["name"], count=unsent)
    next_game.ask_for(s, sequel)
    config = sequel.over(s.config)
    return Note(
        "next_opened",
        name=config.game.name,
        ruleset=config.game.ruleset,
        seats=config.seats,
        manual=config.game.start == "manual",
    )


def _name_and_options(words: str) -> tuple[str, dict[str, str]]:
    marks = [
        (found, option)
        for found in _OPTION.finditer(words)
        for option in GameTitle.OPTIONS
        if fold(found[1]) in listed("next", option)
    ]
    ends = [*(found.start() for found, _ in marks), len(words)]
    values = (
        words[found.end() : end].strip(f" .,{_QUOTES}")
        for (found, _), end in zip(marks, ends[1:], strict=True)
    )
    return " ".join(words[: ends[0]].split()), dict(zip((option for _, option in marks), values, strict=True))


def _unquoted(name: str) -> str:
    inner = name[1:-1]
    return inner if name[0] in _QUOTES and name[-1] in _QUOTES and not set(inner) & set(_QUOTES) else name


def _reads_as_a_title(name: str) -> bool:
    """As against «Следующая игра будет в марте» and "Next Friday we rest"."""
    words = name.split()
    is_a_date = fold(words[0]).strip(",") in listed("next", "times")
    return name[0] in _QUOTES or (name[0].isupper() and len(words) <= TITLE_WORDS and not is_a_date)


@handles("club")
def show_club(call: Call) -> Note:
    with _club(call, looking=True) as club:
        table = members.table(club)
        rows = [
            (place, m.nick, m.rating, m.games, m.wins)
            for place, m in zip(records.places(table), table, strict=True)
        ]
        return Note("club_table", count=records.count_games(club), rows=rows)


@handles("merge")
def merge(call: Call, words: str) -> Note:
    with _club(call, looking=False) as club:
        one, other = _two_members(call, club, words)
        if game := members.game_shared_by(club, one, other):
            raise DeclinedError("two_people", nicks=[one.nick, other.nick], name=game)
        call.words = f"#{one.id}, #{other.id}"
        call.confirm("confirm_merge", pair=[one, other])
        members.merge(club, one, other)
        games.rate(club)
        return Note("merged", record=records.records_of(club)[min(one.id, other.id)])


def _two_members(call: Call, club: ClubFile, words: str) -> tuple[Member, Member]:
    """Nicks may hold spaces and commas, so every way of cutting the words in two is tried."""
    everyone = members.table(club)
    pairs: dict[frozenset[int], tuple[Member, Member]] = {}
    named: dict[int, Member] = {}
    for cut in re.finditer(r"\s*[,|]\s*|\s+(?:и|and)\s+|\s+", words[:LONGEST_PAIR]):
        ones, others = (
            members.called(everyone, club, half) for half in (words[: cut.start()], words[cut.end() :])
        )
        named |= {member.id: member for member in (*ones, *others)}
        pairs |= {frozenset((a.id, b.id)): (a, b) for a in ones for b in others if a != b}
    if len(namesakes := members.called(everyone, club, words)) == 2:
        return namesakes[0], namesakes[1]
    if len(pairs) != 1:
        raise DeclinedError("which_members", found=[*named.values(), *namesakes])
    return pairs.popitem()[1]


@contextmanager
def _club(call: Call, *, looking: bool) -> Iterator[ClubFile]:
    try:
        with speaking(call.s.config.game.language), access.club_of(call.s.config, looking=looking) as club:
            yield club
    except ClubError as error:
        raise DeclinedError("club_refused", error=str(error)) from None
