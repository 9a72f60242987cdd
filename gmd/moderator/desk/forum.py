"""Commands that say who is who on the forum, and where the game's threads are."""

import re
from contextlib import closing

from gmd.forum.engines import board_for
from gmd.forum.errors import ForumError
from gmd.letters.renderer import Note
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.forum import paste, posting, troubles, votes
from gmd.moderator.forum.members import Members, plain
from gmd.moderator.transaction import Phase
from gmd.reading.commands import keyword
from gmd.store.tables import ForumThread, Person, Posting, Purpose

LONGEST_NAME = 100


@handles("member", (Phase.SIGNUP, *IN_PLAY))
def member(call: Call, person: Person, name: str) -> Note:
    s = call.s
    if not s.config.on_a_forum:
        raise DeclinedError("no_forum")
    if len(name) > LONGEST_NAME:
        raise call.misused()
    members = Members(s)
    other = members.holder(name)
    if other and other is not person and other in s.roster.seated and other.id in s.threads.memberships():
        raise DeclinedError("member_taken", name=name, nick=other.nick)
    if plain(members.name_of(person)) != plain(name) and s.dealt and not s.night:
        votes.disown(s, person.nick)
    s.threads.bind(person.id, name)
    return Note("member_named", nick=person.nick, name=name)


@handles("thread")
def thread(call: Call, kind: str, words: str) -> Note:
    s, purpose = call.s, Purpose(kind)
    if (forum := s.config.board) is None:
        raise DeclinedError("no_forum")
    today = day = s.day.number if s.dealt else 0
    if later := re.fullmatch(r"(\d{1,3}):?\s+(\S.*)", words):
        day, words = int(later[1]), later[2]
    if day < today:
        raise call.misused()
    forum_id = link = ""
    if keyword(words.rstrip(".!")) != "new":
        with closing(board_for(forum.engine, forum.account(logs_in=False))) as board:
            try:
                forum_id = board.thread_named(words.strip("<>"))
            except ForumError as error:
                raise DeclinedError("no_such_thread", cause=str(error)) from None
            link = board.link(forum_id)
    day = 0 if purpose is Purpose.SIGNUP else day
    s.threads.add(
        ForumThread(purpose=purpose, day=day, day_id=s.day_id, hosts=True, forum_id=forum_id, link=link)
    )
    return Note("thread_named", purpose=purpose, day=day, link=link)


@handles("forum")
def forum(call: Call, retry: str | None) -> Note:
    s = call.s
    if s.config.board is None:
        raise DeclinedError("no_forum")
    if retry:
        troubles.allow_login(s)
    places = {Purpose.TALK: s.day.number, Purpose.VOTING: s.day.number} if s.dealt else {Purpose.SIGNUP: 0}
    members = Members(s)
    return Note(
        "forum_state",
        links={purpose: t.link for purpose, day in places.items() if (t := s.threads.serving(purpose, day))},
        count=len(s.bulletins.having(Posting.WAITING, Posting.UNAPPROVED)),
        troubles=troubles.standing(s),
        renamed={p.nick: name for p in s.roster.seated if (name := members.name_of(p)) != p.nick},
        retry=bool(retry),
    )


@handles("signup-post")
def signup_post(call: Call) -> Note:
    forms = paste.forms_of(posting.signup_markup(call.s))
    return Note("text_to_paste", bbcode=forms["bbcode"], markdown=forms["markdown"])
