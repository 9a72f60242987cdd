"""Takes the words meant for others: clan and table talk, open votes, last notes and questions to the host."""

from datetime import datetime, timedelta

from gmd.letters.renderer import Note
from gmd.moderator.inbound import player_questions
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound.relay import will_be_late
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.intent import words_for_the_host
from gmd.reading.orders import Channel, Message, Reading
from gmd.store.tables import Post, Standing, Topic

MAX_LENGTH = 5000
POSTS_A_DAY = {Topic.HOST: 10, Topic.NOTE: 3, Topic.CLAN: 50, Topic.TABLE: 50}


def messages_in(received: ReceivedLetter, reading: Reading, *, in_play: bool = False) -> tuple[Message, ...]:
    """Those that it labels, and its own words if they are for the host though it does not say so."""
    labelled = any(message.channel is Channel.HOST for message in reading.messages)
    words = "" if labelled else words_for_the_host(received.text, reading, in_play=in_play)
    return (Message(Channel.HOST, words), *reading.messages) if words else reading.messages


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
        )
    )
    if topic is Topic.HOST:
        player_questions.send_to_host(s, received, message.text)
    elif topic is Topic.NOTE:
        role, options = s.table.players[person.nick].role, (s.game.deal or {})["options"]
        s.alerts.append(
            Note("note_to_approve", nick=person.nick, text=message.text, role=role, options=options)
        )
    received.say("message_taken", channel=topic, unread=[said.line for said in message.order_lines[:5]])
    if topic in (Topic.CLAN, Topic.TABLE) and will_be_late(s, topic):
        received.say("message_delayed")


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
    if s.procedure.open_votes and not s.procedure.forum_votes and s.day is not s.days.amendment:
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
