"""Brings the database in line with the config, or refuses a config that contradicts the deal."""

from typing import Any

from gmd.base.errors import UsageError
from gmd.base.language import tr, translatable
from gmd.config import Config
from gmd.config.cards import read_card
from gmd.config.schema import PlayerSection
from gmd.letters.renderer import Note
from gmd.moderator.club import access, balance
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people import carry_over, signup
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.transaction import GameTransaction
from gmd.record import codec
from gmd.rules.options import RulesError
from gmd.store.tables import Person, Standing

_INSTEAD = {
    "game.ruleset": translatable("put it back; another ruleset needs a new game, which `gmd next` opens"),
    "game.tag": translatable("put it back: the players have been told this one"),
    "game.roles": translatable("put it back: the cards are dealt"),
    "rules": translatable("put them back: they were announced and sealed. To end this game, use `gmd stop`"),
    "role": translatable(
        "put the definitions back: they were sealed with the deal. A `[theme]` can still rename a role"
    ),
    "players": translatable(
        "put the list back, and use `gmd replace`, `gmd address` or `gmd remove` instead"
    ),
}
_FOR_THE_NEXT_GAME = translatable("put it back, open the next game with `gmd next NAME`, and edit it then")


def terms_of(config: Config) -> dict[str, Any]:
    """The keys that the deal fixes."""
    return {
        "game.ruleset": config.game.ruleset,
        "game.tag": config.game.tag,
        "game.roles": sorted(map(str, config.cast)),
        "rules": codec.dump(config.options),
        "role": config.role,
        "players": {player.nick: player.model_dump(mode="json") for player in config.players},
    }


def _dealt_terms(s: GameTransaction) -> dict[str, Any]:
    """The stored terms, with the defaults of the keys that have been added since the deal."""
    if not (terms := s.game.terms):
        return {}
    players = {nick: PlayerSection(**keys).model_dump(mode="json") for nick, keys in terms["players"].items()}
    rules = codec.dump(s.ruleset.options(terms["rules"]))
    # An older gmd took «красные» for a clan of that name, and not for the red one.
    roles = sorted(role if role.isascii() else _respelt(s, role) for role in terms["game.roles"])
    return {"role": {}} | terms | {"game.roles": roles, "rules": rules, "players": players}


def _respelt(s: GameTransaction, role: str) -> str:
    try:
        return str(read_card(s.config.setup, role))
    except RulesError:
        return role


def check_terms(s: GameTransaction) -> None:
    now = terms_of(s.config)
    for key, dealt in _dealt_terms(s).items():
        if isinstance(dealt, dict):
            names = dealt.keys() | now[key].keys()
            changed = sorted(name for name in names if dealt.get(name) != now[key].get(name))
        else:
            changed = [tr("was {dealt}", dealt=dealt)] if dealt != now[key] else []
        if changed:
            raise UsageError(
                tr(
                    "{key} ({changed}): changed after the deal; {advice}",
                    key=key,
                    changed=", ".join(changed),
                    advice=tr(_FOR_THE_NEXT_GAME) if s.game.ended_at else tr(_INSTEAD[key]),
                )
            )


def enrol(s: GameTransaction) -> None:
    check_terms(s)
    _check_theme(s)
    _appoint(s, Standing.HOST, s.config.host.address, "host.address")
    _appoint(s, Standing.COHOST, s.config.host.cohost, "host.cohost")
    if s.dealt:
        return
    carry_over.inherit(s)
    access.ask(s, lambda club: balance.take(s, club))
    listed = {(player.nick, player.address) for player in s.config.players}
    for person in s.roster.having(*PLAYERS):
        if person.listed and (person.nick, person.address) not in listed:
            s.roster.strike_from_list(person)
            s.outbox.recall_for(person.id)
    for number, player in enumerate(s.config.players, 1):
        _list(s, player, f"players[{number}]")
    signup.fill_seats(s)


def _check_theme(s: GameTransaction) -> None:
    """The listed players were checked with the config."""
    for person in s.roster.having(*PLAYERS):
        for name in filter(None, (person.nick, person.persona)):
            if (s.dealt or not person.listed) and (term := s.setup.clash(name)):
                raise UsageError(
                    tr(
                        'theme: "{term}" could not be told from the player "{name}"; choose another',
                        term=term,
                        name=name,
                    )
                )


def _appoint(s: GameTransaction, standing: Standing, address: str, key: str) -> None:
    current = next(iter(s.roster.having(standing)), None)
    if current and current.address == address:
        return
    if current:
        s.roster.move(current, Standing.GONE)
        s.outbox.recall_for(current.id)
    if address:
        if (other := s.roster.at(address)) and other.standing in PLAYERS:
            raise UsageError(
                tr(
                    "{key}: {address} is the address of the player {nick}; give another",
                    key=key,
                    address=address,
                    nick=other.nick,
                )
            )
        welcome_host(s, s.roster.join(Person(standing=standing, address=address)))


def welcome_host(s: GameTransaction, person: Person, *first: Note) -> None:
    code = "host_welcome" if person.standing is Standing.HOST else "cohost_welcome"
    notices.send(
        s,
        person,
        LetterKind.WELCOME,
        notices.page_of(s, LetterKind.WELCOME, [*first, Note(code, key=s.roster.key(person))]),
    )


def _list(s: GameTransaction, player: PlayerSection, key: str) -> None:
    if any(p.listed and p.address == player.address and p.standing not in PLAYERS for p in s.roster.everyone):
        return  # he has withdrawn or been rejected, and is not asked again
    if s.bequests.is_banned(player.address):
        raise UsageError(
            tr(
                "{key}: {nick} is banned by the last game; take him off the list, then `gmd unban`",
                key=key,
                nick=player.nick,
            )
        )
    person = s.roster.at(player.address)
    for name in filter(None, (player.nick, player.persona)):
        if (holder := s.roster.holder(name)) and holder is not person:
            raise UsageError(
                tr(
                    '{key}: "{name}" is taken by {address}, who signed up by mail',
                    key=key,
                    name=name,
                    address=holder.address,
                )
            )
    if person is None:
        person = s.roster.join(
            Person(
                standing=Standing.INVITED, address=player.address, nick=player.nick, persona=player.persona
            )
        )
        signup.warn_of_collisions(s, person)
        if s.config.game.start != "now":
            note = Note("welcome", nick=player.nick, persona=player.persona)
            notices.send(s, person, LetterKind.WELCOME, notices.page_of(s, LetterKind.WELCOME, [note]))
    s.roster.mark_listed(person, player.nick, player.persona)
    seat_now = s.config.game.start == "now" or person.standing is Standing.BARRED
    s.roster.move(person, Standing.SEATED if seat_now else person.standing)
