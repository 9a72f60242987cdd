"""Opens the next game's sign-up in the database of a finished one.

`ask_for` only notes the wish, which commits with the host's command. The other two steps file a copy of
the finished game and change all else, in one transaction. A kill leaves the wish standing, or the new
game whole.
"""

import logging
from dataclasses import asdict

from gmd.base.errors import GmdError
from gmd.config.sequel import Sequel
from gmd.letters.chronicle import write_chronicle
from gmd.letters.renderer import Note
from gmd.moderator import config_sync, history, violations_vote
from gmd.moderator.club import access, invitations, result
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people import carry_over
from gmd.moderator.people.roster import VISITORS, own_nick
from gmd.moderator.transaction import GameTransaction
from gmd.record.export import export
from gmd.store.clearing import clear_for_next_game
from gmd.store.filed_games import FiledGames
from gmd.store.tables import Standing

log = logging.getLogger(__name__)

FAILING = "filed games failing"


def ask_for(s: GameTransaction, sequel: Sequel) -> None:
    past = history.history(s)
    s.outbox.attach({"chronicle.html": write_chronicle(s.renderer, past), "game.json": export(past)})
    if s.game.poll_carried and violations_vote.is_open(s):
        violations_vote.close(s)  # it is about the game before this one
    s.state.ask_for_next(asdict(sequel))


def close_the_game(s: GameTransaction) -> None:
    """Raises `GmdError` if the finished game cannot be filed. `s` is of no use afterwards."""
    FiledGames(access.backups_of(s.config)).file(s.state.number)
    versions = s.game.club.get("filed", {}) | {
        str(s.state.number): result.origin_of(s, s.config.game.name).version
    }
    s.state.note_of_the_club(filed=versions)
    s.bequests.pass_on(carry_over.unspent(s))
    _retire_everybody(s)
    s.outbox.recall(LetterKind.INVITATION)
    violations_vote.carry_into_next_game(s)
    s.state.begin_next()
    clear_for_next_game(s.session)


def open_signup(s: GameTransaction) -> None:
    """`s` has the new game's config."""
    config_sync.enrol(s)
    note = Note("signup_opened", count=invitations.invite_all(s), number=s.state.number - 1)
    config_sync.welcome_host(s, s.roster.host, note)
    log.info("the sign-up for game %d is open", s.state.number)


def back_up_filed_games(s: GameTransaction) -> None:
    if s.state.number > 1:
        backups = access.backups_of(s.config)
        try:
            FiledGames(backups).back_up()
        except GmdError as error:
            s.alert_once(FAILING, Note("backups_failing", folder=str(backups.path), cause=str(error)))


def _retire_everybody(s: GameTransaction) -> None:
    """Each mailbox keeps one row, the latest."""
    standings = {Standing.SEATED: Standing.FORMER, Standing.FORMER: Standing.MEMBER}
    standings |= dict.fromkeys((Standing.RESERVE, Standing.MEMBER, Standing.GUEST), Standing.MEMBER)
    handed_over = {person.nick for person in s.roster.seated if person.former_nick}
    people = [p for p in s.roster.everyone if p.standing not in (Standing.HOST, Standing.COHOST)]
    seen = set()
    for person in sorted(people, key=lambda p: (p.standing is not Standing.SEATED, p.standing in VISITORS)):
        standing, owner = standings.get(person.standing), s.bequests.owner_of(person.address)
        if person.standing is Standing.BARRED and person.nick in handed_over:  # replaced, and not rejected
            standing = Standing.MEMBER
        s.roster.retire(
            person, standing if standing and owner not in seen else Standing.GONE, own_nick(person)
        )
        seen |= {owner} if standing else set()
