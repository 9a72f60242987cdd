"""The tables. Triggers keep `move`, `night` and `host_act` append-only.

Enums are stored by value, so that a new member needs no migration.
"""

from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, Enum
from sqlmodel import Field, SQLModel


def _json(factory: Any = None) -> Any:
    """A JSON column. Assign a new value to change it: a change in place is not noticed."""
    if factory is None:
        return Field(default=None, sa_type=JSON(none_as_null=True))
    # Pydantic reads a factory's signature for every new row, and a built-in's is slow to read.
    return Field(default_factory=lambda: factory(), sa_type=JSON)


def _choice(kind: type[StrEnum], **options: Any) -> Any:
    column = Enum(kind, native_enum=False, length=20, values_callable=lambda members: list(map(str, members)))
    return Field(sa_type=column, **options)


class _Table(SQLModel):
    model_config = {"defer_build": True}  # rows are never validated, and a validator is slow to build


class Row(_Table):
    id: int = Field(default=None, primary_key=True)


class Game(Row, table=True):
    """The one row about the game as a whole."""

    created_at: datetime
    seed: str  # of the deal and the lots; revealed at the end
    salt: str  # of the seal; revealed at the end
    secret: str  # of the personal keys; never revealed
    swept: bool = False  # the mail that lay in the mailbox at first has been read
    deal_barred: bool = False  # there are traces of an earlier game, so only the host may start this one
    terms: dict[str, Any] | None = _json()  # the config keys that the deal fixes
    deal: dict[str, Any] | None = _json()
    days_off: list[str] = _json(list)
    paused_at: datetime | None = None
    ended_at: datetime | None = None
    told: list[str] = _json(list)  # the alerts that go to the host only once
    digest_at: datetime | None = None
    channels_open: bool = False
    carried_from: str = ""
    poll_opened_at: datetime | None = None
    poll_closed_at: datetime | None = None
    sending_failures: int = 0
    sending_resumes_at: datetime | None = None
    sending_trouble: str = ""
    sending_error: str = ""
    fetch_tries: dict[str, int] = _json(dict)  # for each letter that the server withholds
    clock_lead: int = 0  # seconds by which our clock was ahead of the mail server's, at the last check
    polled_at: datetime | None = None  # the last poll that read the mailbox, to the minute
    gap_from: datetime | None = None  # a long time without one, of which the host has yet to hear
    gap_until: datetime | None = None
    old_mail_until: datetime | None = None  # the arrival of the last letter that was not for this game
    sequel: dict[str, Any] | None = _json()  # how its config differs from the file, if `next` opened it
    next_game: dict[str, Any] | None = _json()  # the sequel that the host has asked for, until it is opened
    poll_carried: bool = False  # the incidents and the poll are the last game's
    club: dict[str, Any] = _json(dict)  # what it remembers of the club file


class Standing(StrEnum):
    HOST = "host"
    COHOST = "cohost"
    INVITED = "invited"
    SEATED = "seated"
    RESERVE = "reserve"
    GONE = "gone"  # withdrew, and may sign up again
    BARRED = "barred"  # rejected or replaced
    # These are not in the game. One who joins it gets a second row.
    FORMER = "former"  # played the last game
    MEMBER = "member"  # played an earlier one, or was in reserve
    GUEST = "guest"  # has only written to the host


class Person(Row, table=True):
    standing: Standing = _choice(Standing)
    address: str  # the only one that letters go to
    more_addresses: list[str] = _json(list)  # he may write from these too
    nick: str = ""  # the seat's, for a reserve who has taken one over
    former_nick: str = ""  # that reserve's own
    persona: str = ""
    forms: dict[str, list[str]] = _json(dict)  # each of his names, declined
    listed: bool = False  # in the config
    key_epoch: int = 0  # raising it revokes his key and every letter sent to him so far
    needs_key: bool = False
    mended_nick: str = ""  # shown in place of a `nick` that the deal or the config has fixed


class Day(Row, table=True):
    """A game day. An undone night leaves its day behind and opens a new row with the same number."""

    number: int
    dawn: dict[str, Any] = _json(dict)  # the table before any move
    opened_at: datetime
    last_deadline: datetime | None = None
    deadline: datetime
    cutoff: datetime  # the first late instant
    heard_at: datetime | None = None  # when the last of its opening letters left
    closed_by_host: bool = False
    reminded: bool = False
    published_at: datetime | None = None  # of its night
    undone: bool = False
    threads_read_at: datetime | None = None  # the moment up to which its forum votes and posts are known
    amended_at: datetime | None = None  # since when its night, once published, is held again
    told_night_id: int | None = None  # meanwhile, the run of that night which the players know


class MoveRow(Row, table=True):
    __tablename__ = "move"

    day_id: int = Field(foreign_key="day.id", index=True)
    at: datetime
    sender: str
    deed: dict[str, Any] | None = _json()  # none: this row voids the moves of its letter
    by_host: bool
    letter_id: int | None = Field(foreign_key="incoming.id")
    proven: bool


class Night(Row, table=True):
    """One resolution of a day. A rerun adds a row, and the last one is the one published."""

    day_id: int = Field(foreign_key="day.id", index=True)
    resolved_at: datetime
    engine: int
    last_move_id: int
    events: list[dict[str, Any]] = _json(list)
    morning: dict[str, Any] = _json(dict)


class HostAct(Row, table=True):
    __tablename__ = "host_act"

    at: datetime
    day_id: int | None = Field(foreign_key="day.id")
    by_mail: bool
    command: str
    words: str
    nick: str  # the player it was about, if any
    result: str  # "done", "asked" or why it was refused


class FolderCursor(_Table, table=True):
    __tablename__ = "folder_cursor"

    folder: str = Field(primary_key=True)
    validity: int
    uid: int


class Incoming(Row, table=True):
    """A letter as it was fetched."""

    is_read: bool = Field(index=True)
    folder: str
    validity: int
    uid: int
    arrived_at: datetime
    whole: bool
    raw: bytes  # emptied once it turns out to be none of the game's business
    withheld: bool = False  # the server would not hand it over, so `raw` has its headers at most
    own_words: bytes | None = None  # compressed; takes the place of a long `raw` that has been read


class Fate(StrEnum):
    COUNTED = "counted"  # held orders, and they were judged
    ANSWERED = "answered"  # a request, a message, a sign-up or a command
    NO_ORDER = "no_order"
    LATE = "late"
    HELD = "held"
    REFUSED = "refused"
    BROKEN = "broken"
    AUTOMATIC = "automatic"
    DUPLICATE = "duplicate"
    OLD = "old"
    STRANGER = "stranger"
    FOREIGN = "foreign"


class Verdict(_Table, table=True):
    """What was made of a letter."""

    letter_id: int = Field(primary_key=True, foreign_key="incoming.id")
    fingerprint: str = Field(index=True)
    fate: Fate = _choice(Fate)
    person_id: int | None = Field(foreign_key="person.id")
    day_id: int | None = Field(foreign_key="day.id", index=True)
    proven: bool
    excerpt: str


class Delivery(StrEnum):
    HELD = "held"  # until the night is published
    WAITING = "waiting"
    SENT = "sent"
    FAILED = "failed"  # and the host has yet to hear of it
    REPORTED = "reported"
    DROPPED = "dropped"
    RETURNED = "returned"  # a clock check that has come back


class Blame(StrEnum):
    """What is known of why a waiting letter was refused."""

    NONE = "none"
    UNKNOWN = "unknown"  # it may be the account's fault
    RETEST = "retest"  # the server has taken another letter since, so a second refusal is not the account's
    RECIPIENT = "recipient"


class Outgoing(Row, table=True):
    state: Delivery = _choice(Delivery, default=Delivery.WAITING, index=True)
    message_id: str = Field(unique=True)
    kind: str
    rank: int  # the lowest goes first
    person_id: int | None = Field(default=None, foreign_key="person.id", index=True)
    address: str
    key_epoch: int | None = None  # set if an answer to this letter proves its reader
    day_id: int | None = Field(default=None, foreign_key="day.id", index=True)
    opens_day: bool = False
    answers: list[int] = _json(list)  # the letters it is a reply to
    in_reply_to: str = ""
    created_at: datetime = Field(index=True)
    expires_at: datetime | None = None
    attempts: int = 0
    limit_notices: int = 0  # how often the provider took it and then said that it had not been sent
    retry_at: datetime | None = None
    sent_at: datetime | None = Field(default=None, index=True)
    error: str = ""
    subject: str
    text: str  # both are empty, except in a letter from before there was a `Body`
    html: str
    attachments: list[int] = _json(list)
    body_id: int | None = None
    postscript: str = ""  # template markup, added when the letter is sent
    late: bool = False  # the postscript says that it was delayed
    blame: Blame = _choice(Blame, default=Blame.NONE)


class Body(Row, table=True):
    """The text and HTML of a letter, compressed, and kept once for all its readers."""

    packed: bytes


class Attachment(Row, table=True):
    """Kept once, however many letters carry it."""

    name: str
    text: str


class About(StrEnum):
    DOUBT = "doubt"  # a line that could not be read for sure
    UNPROVEN = "unproven"  # a whole letter that may be forged
    NEW_DAY = "new_day"  # orders that may have been meant for the day before
    WITHDRAWAL = "withdrawal"
    COMMAND = "command"
    KEPT = "kept"  # orders that cannot be judged until a correction is published
    WITHHELD = "withheld"  # a letter that could not be fetched, on which the host must decide


class Question(Row, table=True):
    """Something that counts only once it is confirmed. It lapses with its day."""

    about: About = _choice(About)
    person_id: int = Field(foreign_key="person.id")
    day_id: int | None = Field(foreign_key="day.id", index=True)
    letter_id: int | None = Field(foreign_key="incoming.id")
    at: datetime
    line: str = ""
    verb: str = ""  # of a doubt; or a command's name
    orders: list[dict[str, Any]] = _json(list)  # what a yes would count
    code: str = ""
    open: bool = True


class Topic(StrEnum):
    CLAN = "clan"
    TABLE = "table"
    VOTE = "vote"
    NOTE = "note"
    STORY = "story"
    HOST = "host"
    # For the host's daily letter about sign-up.
    JOINED = "joined"
    LEFT = "left"
    UNTAGGED = "untagged"
    TURNED_AWAY = "turned_away"


class Post(Row, table=True):
    """Words for other people."""

    topic: Topic = _choice(Topic)
    day_id: int | None = Field(foreign_key="day.id")  # for a story, the day whose report carried it
    letter_id: int | None = Field(default=None, foreign_key="incoming.id")
    at: datetime
    nick: str = ""
    clan: str = ""
    text: str
    waiting: bool = Field(default=True, index=True)


class Bequest(Row, table=True):
    """A bonus or a ban that passes from game to game."""

    mailbox: str
    what: str
    inherited: bool  # from the last game, rather than left for the next


class Incident(Row, table=True):
    text: str
    penalties: list[str] = _json(list)


class Ballot(Row, table=True):
    """A player's last ballot on an incident stands."""

    incident_id: int = Field(foreign_key="incident.id")
    person_id: int = Field(foreign_key="person.id")
    happened: bool
    penalty: int | None


class Purpose(StrEnum):
    """What a forum thread is for."""

    SIGNUP = "signup"
    TALK = "talk"
    VOTING = "voting"


class ForumThread(Row, table=True):
    __tablename__ = "forum_thread"

    purpose: Purpose = _choice(Purpose)
    day: int  # the one it was opened for; the host's own serves from this day on
    day_id: int | None = Field(foreign_key="day.id")
    hosts: bool
    forum_id: str  # empty where the host has handed the opening of threads back
    link: str
    read_at: datetime | None = None


class Matter(StrEnum):
    """What a bulletin says."""

    SIGNUP = "signup"
    REPORT = "report"
    NEWS = "news"
    DAY_CLOSED = "day_closed"
    VOTE_OPEN = "vote_open"
    VOTE_COUNT = "vote_count"
    VOTE_CLOSED = "vote_closed"


class Posting(StrEnum):
    HELD = "held"  # until the night is published
    WAITING = "waiting"
    UNAPPROVED = "unapproved"  # the forum has it, and shows it once a moderator agrees
    POSTED = "posted"
    MAILED = "mailed"  # to the host, for him to paste
    DROPPED = "dropped"


class Bulletin(Row, table=True):
    """A public text on its way to the forum."""

    key: str = Field(unique=True)  # by which the forum is asked whether it has the post already
    state: Posting = _choice(Posting, index=True)
    matter: Matter = _choice(Matter)
    purpose: Purpose = _choice(Purpose)
    day: int
    day_id: int | None = Field(foreign_key="day.id")
    opens: bool  # it starts a thread, even if the day has one
    markup: str
    created_at: datetime
    posted_at: datetime | None = None
    thread: str = ""  # the forum's ids
    post: str = ""


class SeenPost(Row, table=True):
    """A forum post as it was first seen, and what has befallen it since."""

    __tablename__ = "seen_post"

    purpose: Purpose = _choice(Purpose)
    thread: str = Field(index=True)  # the forum's ids
    post: str
    member: str  # empty for a guest
    author: str
    at: datetime = Field(index=True)
    text: str
    digest: str
    edited: bool
    deleted: bool = False


class Membership(Row, table=True):
    """Who a player is on the forum."""

    person_id: int = Field(foreign_key="person.id", unique=True)
    name: str
    member: str = ""  # the forum's id, from his first post under that name
