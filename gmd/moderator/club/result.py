"""A finished game as the club records it, and what it does to each player's record."""

from hashlib import sha256

from gmd.club import games, members, records
from gmd.club.file import ClubFile
from gmd.club.results import Holder, Result, result_of
from gmd.letters.game_info import GameInfo
from gmd.letters.renderer import Note, Renderer, renderer_for
from gmd.moderator import history
from gmd.moderator.club import access
from gmd.moderator.people.roster import own_nick
from gmd.moderator.transaction import GameTransaction
from gmd.setup import Setup


def origin_of(s: GameTransaction, name: str) -> games.Origin:
    people = [(p.nick, own_nick(p), p.address, p.more_addresses) for p in s.roster.seated]
    facts = repr((name, str(s.game.ended_at), s.night and s.night.id, s.game.channels_open, people))
    return games.Origin(s.state.database_id, s.state.number, sha256(facts.encode()).hexdigest()[:16])


def result(s: GameTransaction) -> Result:
    assert s.game.ended_at, "the roles are secret until the end"
    holders = {
        person.nick: Holder(
            own_nick(person), person.address, tuple(person.more_addresses), s.outbox.addresses_of(person.id)
        )
        for person in s.roster.seated
    }
    role_names = stock_renderer(s).macros(f"{s.ruleset.name}.j2")["roles"]
    return result_of(history.history(s), s.game.ended_at, holders, role_names)  # type: ignore[arg-type]


def stock_renderer(s: GameTransaction) -> Renderer:
    """Without the theme, under which a role would have another name in every game."""
    game = s.config.game
    glossary = Setup(s.ruleset, game.language).glossary
    return renderer_for(
        GameInfo("", s.ruleset.name, game.language, timezone=game.timezone, glossary=glossary)
    )


def changes(s: GameTransaction) -> dict[int, Note]:
    """By person, his record with this game in it. The club is left as it is until the ending commits."""

    def foresee(club: ClubFile) -> dict[int, Note]:
        games.put(club, origin_of(s, s.config.game.name), finished := result(s), "")
        games.rate(club)
        everyone, notes = records.records_of(club), {}
        for person in s.roster.seated:
            if member := members.at(club, person.address):
                record = everyone[member.id]
                for this in (each for each in record.played if each.game.seal == finished.seal):
                    notes[person.id] = Note("record_changed", record=record, this=this)
        return notes

    return access.ask(s, foresee) or {}
