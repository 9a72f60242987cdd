"""Sign-up, and the letters of everybody who has no role."""

from gmd.base.addresses import clean_address
from gmd.letters.envelope import OUR_IDS
from gmd.letters.renderer import Note
from gmd.moderator.inbound import confirming, talk
from gmd.moderator.inbound.received import ReceivedLetter, trusted
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people import names, signup_news
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.intent import looks_like_signup, wants_to_play
from gmd.reading.letter import Letter
from gmd.reading.nicks import flaw_of, tidy
from gmd.reading.orders import Reading, Request, looks_like_turn, read_messages, read_requests
from gmd.reading.signup import read_nick, read_persona
from gmd.reading.subject import read_subject
from gmd.reading.turn import without_keys
from gmd.store.tables import About, Fate, Person, Standing, Topic

REFUSALS_TO_ONE = 3  # in 24 hours, while he looks for a free nick


def hear_stranger(s: GameTransaction, letter: Letter) -> tuple[Fate, Person | None]:
    """Take a sign-up, and return the newcomer if there is one."""
    subject = read_subject(letter.subject, s.config.game.tag)
    try:
        address = clean_address(letter.sender)
    except ValueError:
        return Fate.FOREIGN, None
    if address == s.config.mail.address:
        return Fate.FOREIGN, None
    if not subject.tagged or s.phase is Phase.OVER:
        if not subject.tagged and _may_be_signup(s, letter):
            signup_news.note_attempt(s, Topic.UNTAGGED, letter, address)
        return Fate.FOREIGN, None
    text = without_keys(letter.text)
    # A reply to a refusal, or to a letter of the last game, has our own words in its subject.
    replying = not letter.subject.startswith("[") or any(
        sent.startswith(OUR_IDS) for sent in letter.replies_to
    )
    ours = replying and not subject.dashed
    nick = tidy(read_nick(text) or ("" if ours else without_keys(subject.rest)))
    persona = tidy(read_persona(text) or "")
    if s.dealt and (
        s.roster.names.find(nick)
        or s.roster.holder(nick)
        or looks_like_turn(text, s.setup.lexicon)
        or flaw_of(nick)
    ):
        if not s.outbox.has_refused(address):
            _refuse(s, address, Note("not_registered"))
        return Fate.STRANGER, None
    if refusal := _signup_refusal(s, letter, nick, persona):
        _refuse(s, address, refusal)
        signup_news.note_attempt(s, Topic.TURNED_AWAY, letter, address)
        return Fate.STRANGER, None
    # A sign-up that may be forged holds a place until its supposed sender answers.
    standing = Standing.INVITED if letter.dmarc_failed else free_standing(s)
    person = s.roster.join(Person(standing=standing, address=address, nick=nick, persona=persona))
    warn_of_collisions(s, person)
    signup_news.note_person(s, Topic.JOINED, person)
    return Fate.ANSWERED, person


def _may_be_signup(s: GameTransaction, letter: Letter) -> bool:
    """It gets no reply, which would tell a spammer that the address is read."""
    titles = (s.config.game.tag, s.config.game.name)
    return s.phase is not Phase.OVER and looks_like_signup(letter.subject, letter.text, titles)


def _signup_refusal(s: GameTransaction, letter: Letter, nick: str, persona: str) -> Note | None:
    if letter.limit:
        return Note("over_limit", limit=letter.limit)
    if s.bequests.is_banned(letter.sender):
        return Note("signup_banned")
    if free_standing(s) is Standing.RESERVE and len(
        s.roster.having(Standing.RESERVE, Standing.INVITED)
    ) >= max(s.config.seats, 10):
        return Note("signup_full")
    if not nick:
        return Note("which_nick", again=wants_to_play(letter.text))
    return names.refusal(s, "nick", nick) or (names.refusal(s, "persona", persona) if persona else None)


def _refuse(s: GameTransaction, address: str, note: Note) -> None:
    counts = s.outbox.queued_today(LetterKind.REFUSAL)
    if sum(counts.values()) < s.config.mail.replies_to_strangers and counts.get(address, 0) < REFUSALS_TO_ONE:
        notices.send(s, address, LetterKind.REFUSAL, notices.page_of(s, LetterKind.REFUSAL, [note]))


def free_standing(s: GameTransaction, person: Person | None = None) -> Standing:
    """Where a newcomer goes. Those whom the host has listed have their seats kept."""
    kept = [other for other in s.roster.having(Standing.INVITED) if other.listed and other is not person]
    full = s.dealt or len(s.roster.seated) + len(kept) >= s.config.seats
    return Standing.RESERVE if full else Standing.SEATED


def warn_of_collisions(s: GameTransaction, person: Person) -> None:
    """He is given his persona first, since that can clash too."""
    if person.standing is Standing.SEATED:
        give_persona(s, person)
    names.warn_host(s, person)


def confirm(s: GameTransaction, received: ReceivedLetter) -> None:
    """Tell somebody where he stands, and pass on what he has written for the host."""
    person = received.person
    if person.standing is Standing.INVITED:
        received.say("signup_unconfirmed", nick=person.nick)
        return
    received.notes.append(place(s, person))
    if (clashes := names.clashes(s, person)) and not person.listed:
        received.say("your_name_clashes", clashes=clashes)
    for message in talk.messages_in(received, Reading(messages=read_messages(received.text))):
        talk.take(s, received, message)


def place(s: GameTransaction, person: Person) -> Note:
    if person.standing is Standing.RESERVE:
        return Note("in_reserve", nick=person.nick, place=s.roster.having(Standing.RESERVE).index(person) + 1)
    give_persona(s, person)
    return Note(
        "seated", nick=person.nick, persona=person.persona, taken=len(s.roster.seated), seats=s.config.seats
    )


def give_persona(s: GameTransaction, person: Person) -> None:
    if not person.persona:
        free = (name for name in s.config.game.personas if not s.roster.holder(name))
        s.roster.set_persona(person, next(free, ""))


def hear(s: GameTransaction, received: ReceivedLetter) -> Fate:
    """A letter from somebody invited, in reserve, or seated before the deal."""
    person, requests = received.person, read_requests(received.text)
    answers = (
        confirming.settle(s, received) if received.proven and {Request.YES, Request.NO} & {*requests} else []
    )
    confirmed = Request.YES in requests and any(question.about is About.WITHDRAWAL for question in answers)
    declined = Request.NO in requests and person.standing is Standing.INVITED
    if confirmed or declined or Request.WITHDRAW in requests:
        if received.proven:
            unseat(s, person, Standing.GONE)
            signup_news.note_person(s, Topic.LEFT, person)
            received.say("withdrawn")
        else:
            confirming.ask(s, received, About.WITHDRAWAL)
            received.say("confirm_withdrawal")
        return Fate.ANSWERED
    if not trusted(s, received):
        received.say("answer_to_be_heard")
        return Fate.HELD
    if person.standing is Standing.INVITED:
        s.roster.move(person, free_standing(s, person))
        signup_news.note_person(s, Topic.JOINED, person)
    _rename(s, received)
    confirm(s, received)
    return Fate.ANSWERED


def _rename(s: GameTransaction, received: ReceivedLetter) -> None:
    """A new nick in the text is a change. One in the subject is a second sign-up, which is refused."""
    person, subject = received.person, read_subject(received.letter.subject, s.config.game.tag)
    if subject.dashed and subject.rest and person.nick not in s.roster.all_names.leading(subject.rest)[0]:
        received.say("one_seat_an_address", nick=person.nick)
        return
    before = person.nick, person.persona
    if (nick := tidy(read_nick(received.text) or "")) and nick not in (person.nick, person.mended_nick):
        if person.listed or not received.proven:
            received.say("nick_fixed" if person.listed else "answer_to_be_heard")
        elif refusal := names.refusal(s, "nick", nick, person):
            received.notes.append(refusal)
        else:
            s.roster.rename(person, nick, fixed=False)
    if (persona := tidy(read_persona(received.text) or "")) and persona != person.persona:
        if has_listed_persona(s, person):
            received.say("persona_fixed")
        elif refusal := names.refusal(s, "persona", persona, person):
            received.notes.append(refusal)
        else:
            s.roster.set_persona(person, persona)
    if before != (person.nick, person.persona):
        names.warn_host(s, person)


def has_listed_persona(s: GameTransaction, person: Person) -> bool:
    return any(listed.persona and listed.nick == person.nick for listed in s.config.players)


def unseat(s: GameTransaction, person: Person, standing: Standing) -> None:
    s.roster.move(person, standing)
    if not s.dealt:
        fill_seats(s)


def fill_seats(s: GameTransaction) -> None:
    """Seat the reserve, first come first."""
    for person in s.roster.having(Standing.RESERVE):
        if free_standing(s) is Standing.SEATED:
            s.roster.move(person, Standing.SEATED)
            notices.notify(s, person, Note("seat_came_free"), place(s, person))
