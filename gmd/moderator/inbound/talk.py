"""Words between people: clan channels, table talk, open votes, last notes and questions to the host."""

from datetime import datetime, timedelta

from gmd.letters.renderer import Note
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind, Rank
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.orders import Channel, Message
from gmd.store.tables import Post, Standing, Topic

MAX_LENGTH = 5000
POSTS_A_DAY = {Topic.HOST: 10, Topic.NOTE: 3, Topic.CLAN: 50, Topic.TABLE: 50}


def take(s: GameTransaction, received: ReceivedLetter, message: Message) -> None:
    person, topic = received.person, Topic(message.channel)
    if refusal := _refusal(s, received, message):
        received.say("message_refused", channel=topic, reason=refusal, limit=MAX_LENGTH)
        return
    clan = s.table.players[person.nick].clan if topic is Topic.CLAN else None
    if topic is Topic.NOTE and (earlier := waiting_note(s, person.nick)):
        s.posts.drop([earlier])
    s.posts.add(
        Post(
            topic=topic,
            day_id=s.day_id,
            letter_id=received.letter_id,
            at=received.arrived,
            nick=person.nick,
            clan=clan or "",
            text=message.text,
            waiting=topic is not Topic.HOST,
        )
    )
    if topic is Topic.HOST:
        note = Note("question", nick=person.nick, text=message.text, proven=received.proven)
        notices.send(s, s.roster.host, LetterKind.QUESTION, notices.page_of(s, LetterKind.QUESTION, [note]))
    elif topic is Topic.NOTE:
        role, options = s.table.players[person.nick].role, (s.game.deal or {})["options"]
        s.alerts.append(
            Note("note_to_approve", nick=person.nick, text=message.text, role=role, options=options)
        )
    received.say("message_taken", channel=topic, unread=[said.line for said in message.order_lines[:5]])


def _refusal(s: GameTransaction, received: ReceivedLetter, message: Message) -> str | None:
    topic = Topic(message.channel)
    if len(message.text) > MAX_LENGTH:
        return "too_long"
    if s.posts.count_since(s.now - timedelta(days=1), topic, received.person.nick) >= POSTS_A_DAY[topic]:
        return "too_many"
    if message.channel is Channel.HOST:
        return None
    if not s.dealt or received.person.standing is not Standing.SEATED:
        return "not_playing"
    player = s.table.players[received.person.nick]
    if message.channel is Channel.CLAN:
        return None if player.clan else "no_clan"
    # A secret order typed below a public message would give its sender's role away.
    if any(said.order.verb != s.ruleset.vote for said in message.order_lines):
        return "holds_an_order"
    if message.channel is Channel.NOTE:
        return "no_notes" if not s.procedure.last_notes else "still_alive" if player.alive else None
    return _table_refusal(s, received.arrived, alive=player.alive)


def _table_refusal(s: GameTransaction, arrived: datetime, *, alive: bool) -> str | None:
    phase, procedure = s.phase_at(arrived), s.procedure
    if not s.config.game.table_talk:
        return "no_table_talk"
    if phase is Phase.NIGHT and not procedure.night_posts:
        return "night"
    return None if alive or procedure.dead_may_post or phase is Phase.OVER else "dead"


def waiting_note(s: GameTransaction, nick: str) -> Post | None:
    return next((note for note in s.posts.waiting(Topic.NOTE) if note.nick == nick), None)


def publish_vote(s: GameTransaction, nick: str, at: datetime) -> None:
    """With open voting, put a player's vote as it now stands into the next digest."""
    if s.procedure.open_votes:
        vote = s.table.standing(nick, s.ruleset.vote)
        s.posts.add(
            Post(topic=Topic.VOTE, day_id=s.day.id, at=at, nick=nick, text=(vote and vote.target) or "")
        )


def withdraw(s: GameTransaction, letter_ids: list[int]) -> None:
    unsent = s.posts.waiting(Topic.CLAN, Topic.TABLE, Topic.NOTE)
    s.posts.drop(post for post in unsent if post.letter_id in letter_ids)


def withhold_votes(s: GameTransaction) -> None:
    s.posts.drop(s.posts.waiting(Topic.VOTE))


def post_counts(s: GameTransaction) -> dict[str, int]:
    """Today's table talk for each living player."""
    counts = s.posts.table_talk_counts(s.day.number)
    return {player.nick: counts[player.nick] for player in s.day_log.table.living}


def relay(s: GameTransaction) -> None:
    """Pass the waiting words on. While earlier letters are stuck, more words gather for the next."""
    posts = s.posts.waiting(Topic.CLAN, Topic.TABLE, Topic.VOTE)
    if not posts:
        return
    stuck = {letter.kind for letter in s.outbox.waiting() if letter.rank == Rank.CHAT and not letter.attempts}
    if LetterKind.NOTICE not in stuck:
        _relay_to_clans(s, [item for item in posts if item.topic is Topic.CLAN])
    last, pause = s.game.digest_at, timedelta(minutes=s.config.game.digest_minutes)
    due = last is None or s.now >= last + pause or (s.phase is not Phase.DAY and last < s.day.cutoff <= s.now)
    if due and LetterKind.DIGEST not in stuck:
        _send_digest(s, [item for item in posts if item.topic is not Topic.CLAN])


def _relay_to_clans(s: GameTransaction, posts: list[Post]) -> None:
    for person in s.roster.seated:
        clan = s.table.players[person.nick].clan
        if for_him := [item for item in posts if item.clan == clan and item.nick != person.nick]:
            # It goes as any private notice does, so that neither subject nor header marks him as mafia.
            page = notices.page_of(s, LetterKind.NOTICE, [Note("clan_talk", posts=for_him)])
            notices.send(s, person, LetterKind.NOTICE, page, rank=Rank.CHAT)
    s.posts.mark_passed_on(posts)


def _send_digest(s: GameTransaction, posts: list[Post]) -> None:
    if not posts:
        return
    dead = {nick for nick, player in s.table.players.items() if not player.alive}
    said = [(item.at, item.nick, item.text, item.topic is Topic.VOTE) for item in posts]
    page = s.renderer.page("digest", posts=said, dead=dead)
    for person in (*s.roster.audience, s.roster.host):
        notices.send(s, person, LetterKind.DIGEST, page)
    s.posts.mark_passed_on(posts)
    s.state.mark_digest(s.now)
