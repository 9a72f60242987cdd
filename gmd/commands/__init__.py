"""The host's commands, as every way in offers them. `gmd --help` imports only this.

Each has a handler in `moderator/desk/`, and its words in `reading/vocabulary/commands/`.
"""

from gmd.commands.arguments import (
    Address,
    Among,
    Choice,
    Counts,
    Date,
    Either,
    GameTitle,
    Ignored,
    Line,
    Maybe,
    Moment,
    NewPlayer,
    Nick,
    Nicks,
    Number,
    OrderLine,
    Pasted,
    RoleName,
    Text,
)
from gmd.commands.spec import CommandSpec, Effect

LOOKS, CLERICAL, INTERVENES, MOVES = Effect.LOOKS, Effect.CLERICAL, Effect.INTERVENES, Effect.MOVES
SEATED, ANYBODY, ANY_MEMBER = Nick(), Nick(Among.SIGNED_UP), Nick(Among.MEMBERS)

SEE, TIME, PUBLISH, MEND = "Look at the game", "Keep time", "Publish", "Mend"
SETTLE, FORUM = "Settle a held night", "Play on a forum"
PEOPLE, DISCIPLINE, AFTER = "Look after people", "Keep discipline", "After the game"

COMMANDS = {
    "table": CommandSpec(SEE, LOOKS, "the secret table and the standing orders", uncovered=True),
    # It shows the host the night's lots, so the players must be able to learn that he looked.
    "preview": CommandSpec(SEE, INTERVENES, "tonight as it would go now; changes nothing", uncovered=True),
    "letters": CommandSpec(
        SEE, LOOKS, "a player's letters with their arrival times", (ANYBODY,), uncovered=True
    ),
    "questions": CommandSpec(SEE, LOOKS, "the players' questions that you have not answered", uncovered=True),
    "outbox": CommandSpec(SEE, LOOKS, "letters waiting or failed, and today's count", uncovered=True),
    "journal": CommandSpec(SEE, LOOKS, "your commands so far", uncovered=True),
    "start": CommandSpec(
        TIME, CLERICAL, "end the sign-up and deal", uncovered=True, may_be_a_reply=True, may_come_first=True
    ),
    "pause": CommandSpec(TIME, INTERVENES, "stop the clock", uncovered=True, may_be_a_reply=True),
    "resume": CommandSpec(TIME, INTERVENES, "start the clock again", uncovered=True, may_be_a_reply=True),
    "deadline": CommandSpec(
        TIME,
        INTERVENES,
        "move today's deadline: 23:30, +2h or 2027-04-03 18:00",
        (Moment(),),
        uncovered=True,
        may_be_a_reply=True,
    ),
    "day-off": CommandSpec(
        TIME, INTERVENES, "add a day without a deadline", (Date(),), uncovered=True, may_be_a_reply=True
    ),
    "close": CommandSpec(TIME, INTERVENES, "close that day now", (Number("DAY"),), uncovered=True),
    "stop": CommandSpec(TIME, INTERVENES, "end the game with no winner", uncovered=True),
    "publish": CommandSpec(PUBLISH, CLERICAL, "release a held night", uncovered=True),
    "story": CommandSpec(
        PUBLISH,
        CLERICAL,
        "the story for the next report",
        (Text(colon_optional=True),),
        cohost_may=True,
        uncovered=True,
        timeless=True,
    ),
    "announce": CommandSpec(PUBLISH, CLERICAL, "write to all players", (Text(),), uncovered=True),
    "tell": CommandSpec(PUBLISH, CLERICAL, "write to one player", (ANY_MEMBER, Text()), uncovered=True),
    "answer": CommandSpec(
        PUBLISH, CLERICAL, "answer a player's question", (Number("LETTER"), Text()), uncovered=True
    ),
    "dismiss": CommandSpec(
        PUBLISH, CLERICAL, "close a question without answering", (Number("LETTER"),), uncovered=True
    ),
    "approve": CommandSpec(PUBLISH, CLERICAL, "publish a player's last note", (SEATED,), uncovered=True),
    "decline": CommandSpec(PUBLISH, CLERICAL, "refuse a player's last note", (SEATED,), uncovered=True),
    "order": CommandSpec(MEND, MOVES, "enter an order for a player", (SEATED, OrderLine("ORDER"))),
    "accept": CommandSpec(MEND, INTERVENES, "count a late or held letter", (Number("LETTER"),)),
    "void": CommandSpec(MEND, INTERVENES, "take back all that a letter of today did", (Number("LETTER"),)),
    "rerun": CommandSpec(MEND, INTERVENES, "resolve a held night again, with the same lots"),
    "amend": CommandSpec(MEND, INTERVENES, "hold the last published night again, to correct it"),
    "undo": CommandSpec(MEND, INTERVENES, "take back the last published night, and play its day again"),
    "confirm": CommandSpec(
        MEND, CLERICAL, "carry out a command that asked for confirmation", (Line("CODE"),)
    ),
    "kill": CommandSpec(
        SETTLE,
        MOVES,
        "a player dies tonight, of a cause in your words",
        (SEATED, Maybe(Line("CAUSE", after_colon=True))),
    ),
    "spare": CommandSpec(SETTLE, MOVES, "a player does not die tonight", (SEATED,)),
    "revive": CommandSpec(SETTLE, MOVES, "a dead player is back at dawn", (SEATED,)),
    "set-role": CommandSpec(SETTLE, MOVES, "a player has another role from dawn", (SEATED, RoleName())),
    "add": CommandSpec(
        PEOPLE, CLERICAL, "sign a player up yourself", (NewPlayer("NICK ADDRESS [PERSONA]"),), uncovered=True
    ),
    "rename": CommandSpec(PEOPLE, INTERVENES, "mend a player's nick", (ANYBODY, Line("NEW")), uncovered=True),
    "persona": CommandSpec(
        PEOPLE, CLERICAL, "give a player another persona", (ANYBODY, Line("NAME")), uncovered=True
    ),
    "reject": CommandSpec(PEOPLE, CLERICAL, "turn a sign-up down", (ANYBODY,), uncovered=True),
    "replace": CommandSpec(
        PEOPLE,
        INTERVENES,
        "give a seat to a reserve",
        (SEATED, Maybe(Nick(Among.RESERVES, "RESERVE"))),
        uncovered=True,
    ),
    "address": CommandSpec(
        PEOPLE, INTERVENES, "change a player's address", (ANYBODY, Address()), uncovered=True
    ),
    "add-address": CommandSpec(
        PEOPLE, INTERVENES, "let a player write from one more address", (ANYBODY, Address()), uncovered=True
    ),
    "resend": CommandSpec(PEOPLE, CLERICAL, "send a player his role again", (SEATED,), uncovered=True),
    "revoke": CommandSpec(
        PEOPLE,
        CLERICAL,
        "replace a key; older letters prove nothing",
        (Either(Choice(("host", "cohost")), ANYBODY),),
        uncovered=True,
    ),
    "remove": CommandSpec(PEOPLE, MOVES, "take a player out of the game", (SEATED,)),
    "grant": CommandSpec(
        PEOPLE,
        MOVES,
        "give a bonus, now or for the next game",
        (ANY_MEMBER, Choice(("vest", "pistol", "medkit")), Maybe(Choice(("next",)))),
    ),
    "warn": CommandSpec(DISCIPLINE, MOVES, "warn a player", (SEATED, Maybe(Line("REASON")))),
    "autokill": CommandSpec(DISCIPLINE, MOVES, "no-pm: autokill a player", (SEATED,)),
    "penalty": CommandSpec(
        DISCIPLINE,
        MOVES,
        "no-pm: take them for today",
        (
            Either(Choice(("town", "mafia")), Nicks()),
            Choice(("votes", "orders")),
            Maybe(Choice(("secret",))),
        ),
    ),
    "close-voting": CommandSpec(DISCIPLINE, MOVES, "no-pm: make today's open vote a closed one"),
    "posts": CommandSpec(
        DISCIPLINE, MOVES, "no-pm: set the posts of one player or more for today", (Counts(),)
    ),
    "excuse": CommandSpec(DISCIPLINE, MOVES, "no-pm: excuse a short day", (SEATED,)),
    "ban": CommandSpec(DISCIPLINE, CLERICAL, "bar a player from later games", (ANY_MEMBER,), uncovered=True),
    "unban": CommandSpec(
        DISCIPLINE, CLERICAL, "lift a ban", (Either(Address(), ANY_MEMBER),), uncovered=True
    ),
    "votes": CommandSpec(
        FORUM,
        MOVES,
        "no-pm: today's votes, as `voter: target` lines, a copied thread or saved pages",
        (Pasted(),),
        uncovered=True,
    ),
    "member": CommandSpec(
        FORUM, INTERVENES, "give a player's name on the forum", (ANYBODY, Line("NAME")), uncovered=True
    ),
    "thread": CommandSpec(
        FORUM,
        CLERICAL,
        "name a thread of your own, from today or from a later day",
        (Choice(("signup", "talk", "voting")), Line("[DAY] LINK|new")),
        uncovered=True,
    ),
    "forum": CommandSpec(
        FORUM,
        CLERICAL,
        "today's threads and what waits; `retry` logs in again",
        (Maybe(Choice(("retry",))),),
        uncovered=True,
    ),
    "signup-post": CommandSpec(FORUM, LOOKS, "the sign-up post, ready to paste", uncovered=True),
    "incident": CommandSpec(
        AFTER, CLERICAL, "list a violation: what happened | penalty | penalty", (Text(),), uncovered=True
    ),
    "poll": CommandSpec(AFTER, CLERICAL, "ask the players about the incidents", uncovered=True),
    "tally": CommandSpec(AFTER, CLERICAL, "close the poll and send everybody the count", uncovered=True),
    "open-channels": CommandSpec(AFTER, CLERICAL, "put the clans' talk into the chronicle", uncovered=True),
    "next": CommandSpec(
        AFTER,
        CLERICAL,
        "open the next game's sign-up, and invite the members",
        (GameTitle("NAME [--ruleset R] [--theme T]"),),
        uncovered=True,
    ),
    "merge": CommandSpec(
        AFTER, CLERICAL, "make one member of the club out of two", (Line("MEMBER, MEMBER"),), uncovered=True
    ),
}

# With those that the terminal has its own forms of.
ALL_COMMANDS = {
    "status": CommandSpec(
        SEE, LOOKS, "the phase, the deadline and who is alive", (Ignored(),), cohost_may=True, uncovered=True
    ),
    "help": CommandSpec(SEE, LOOKS, "the list of commands", (Ignored(),), uncovered=True),
    "club": CommandSpec(AFTER, LOOKS, "the club's ratings", uncovered=True),
    **COMMANDS,
}
