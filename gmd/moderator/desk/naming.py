"""Commands that sign a player up for him, and mend what he is called."""

import re

from gmd.base.addresses import clean_address, mailbox_of
from gmd.letters.renderer import Note
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people import names, signup
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.nicks import tidy
from gmd.store.tables import Person, Standing

UNTIL_THE_END = (Phase.SIGNUP, *IN_PLAY)

# Some mail clients write an address out twice: "vera@example.org <mailto:vera@example.org>".
_ADDRESS = re.compile(r"[<(]?([^\s<>(),:;@]{1,64}@[^\s<>(),:;@]+)[>)]?(?:\s*<mailto:[^>]*>)?")
_INTO = re.compile(r"^(?:в|во|на|to|->|→)\s+")  # «переименовать Веар в Веру»


def _name(s: GameTransaction, what: str, written: str, owner: Person | None = None) -> str:
    name = tidy(written.strip(' \t,:;—–«»“”"').removeprefix("- ").removesuffix(" -"))
    if refusal := names.refusal(s, what, name, owner):
        why = refusal.facts.get("flaw") or refusal.code
        raise DeclinedError("name_refused", what=what, name=name[:60], why=why)
    return name


def _is_dealt_in(s: GameTransaction, person: Person) -> bool:
    return s.dealt and person.standing is Standing.SEATED


@handles("add", UNTIL_THE_END)
def add(call: Call, words: str) -> Note:
    """He needs no letter of his own. The cards are sealed, so after the deal he joins the reserve."""
    s = call.s
    try:
        before, written, after = _ADDRESS.split(words[:500])
        address = clean_address(written.rstrip("."))
    except ValueError:
        raise call.misused() from None
    nick_words, persona_words = (before, after) if before.strip() else (after, "")
    earlier = s.roster.at(address)
    if (earlier and earlier.standing is not Standing.BARRED) or mailbox_of(address) == mailbox_of(
        s.config.mail.address
    ):
        raise DeclinedError("address_in_use", address=address)
    if s.bequests.is_banned(address):
        raise DeclinedError("address_banned", address=address)
    call.nick = nick = _name(s, "nick", nick_words)
    persona = _name(s, "persona", persona_words) if persona_words.strip(" \t.,!") else ""
    standing = signup.free_standing(s)
    call.confirm("confirm_add", nick=nick, address=address, to_reserve=standing is Standing.RESERVE)

    person = s.roster.join(Person(standing=standing, address=address, nick=nick, persona=persona))
    page = notices.page_of(s, LetterKind.WELCOME, [Note("added_by_host"), signup.place(s, person)])
    notices.send(s, person, LetterKind.WELCOME, page)
    return Note("added", nick=nick, to_reserve=standing is Standing.RESERVE, clashes=names.clashes(s, person))


@handles("rename", UNTIL_THE_END)
def rename(call: Call, person: Person, written: str) -> Note:
    s = call.s
    former, nick = person.mended_nick or person.nick, _name(s, "nick", _INTO.sub("", written), person)
    if nick == former:
        raise DeclinedError("name_refused", what="nick", name=nick, why="same")
    if _INTO.match(written):  # after a preposition it may well be declined
        call.confirm("confirm_nick", nick=nick)
    s.roster.rename(person, nick, fixed=person.listed or _is_dealt_in(s, person))
    return _tell(s, person, Note("nick_mended", former=former, nick=nick, dealt=_is_dealt_in(s, person)))


@handles("persona", UNTIL_THE_END)
def persona(call: Call, person: Person, written: str) -> Note:
    s = call.s
    if not s.dealt and signup.has_listed_persona(s, person):
        raise DeclinedError("persona_in_config", nick=person.nick)
    s.roster.set_persona(person, _name(s, "persona", written, person))
    return _tell(s, person, Note("persona_mended", nick=person.nick, persona=person.persona))


def _tell(s: GameTransaction, person: Person, note: Note) -> Note:
    """Everybody must know what a player at the table is called, since orders name him so."""
    if to_all := _is_dealt_in(s, person):
        notices.announce(s, note)
    else:
        notices.notify(s, person, note)
    return Note("name_changed", note=note, public=to_all, nick=person.nick, clashes=names.clashes(s, person))
