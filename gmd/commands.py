"""The host's commands, as the CLI and his letters both offer them. `gmd --help` imports only this."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Spec:
    group: str
    usage: str
    help: str

    @property
    def takes_text(self) -> bool:
        """In a letter, its words run on to the end rather than to the end of the line."""
        return "TEXT" in self.usage


SEE, TIME, PUBLISH, MEND = "Look at the game", "Keep time", "Publish", "Mend"
PEOPLE, DISCIPLINE, AFTER = "Look after people", "Keep discipline", "After the game"

COMMANDS = {
    "table": Spec(SEE, "", "the secret table and the standing orders"),
    "preview": Spec(SEE, "", "tonight as it would go now; changes nothing"),
    "letters": Spec(SEE, "NICK", "a player's letters with their arrival times"),
    "outbox": Spec(SEE, "", "letters waiting or failed, and today's count"),
    "journal": Spec(SEE, "", "your commands so far"),
    "start": Spec(TIME, "", "end the sign-up and deal"),
    "pause": Spec(TIME, "", "stop the clock"),
    "resume": Spec(TIME, "", "start the clock again"),
    "deadline": Spec(TIME, "WHEN", "move today's deadline: 23:30, +2h or 2027-04-03 18:00"),
    "day-off": Spec(TIME, "DATE", "add a day without a deadline"),
    "close": Spec(TIME, "DAY", "close that day now"),
    "stop": Spec(TIME, "", "end the game with no winner"),
    "publish": Spec(PUBLISH, "", "release a held night"),
    "story": Spec(PUBLISH, "TEXT", "the story for the next report"),
    "announce": Spec(PUBLISH, "TEXT", "write to all players"),
    "tell": Spec(PUBLISH, "NICK TEXT", "write to one player"),
    "approve": Spec(PUBLISH, "NICK", "publish a player's last note"),
    "decline": Spec(PUBLISH, "NICK", "refuse a player's last note"),
    "order": Spec(MEND, "NICK ORDER", "enter an order for a player"),
    "accept": Spec(MEND, "LETTER", "count a late or held letter"),
    "void": Spec(MEND, "LETTER", "take back all that a letter of today did"),
    "rerun": Spec(MEND, "", "resolve a held night again, with the same lots"),
    "undo": Spec(MEND, "", "take back the last published night"),
    "confirm": Spec(MEND, "CODE", "carry out a command that asked for confirmation"),
    "reject": Spec(PEOPLE, "NICK", "turn a sign-up down"),
    "replace": Spec(PEOPLE, "NICK [RESERVE]", "give a seat to a reserve"),
    "address": Spec(PEOPLE, "NICK ADDRESS", "change a player's address"),
    "add-address": Spec(PEOPLE, "NICK ADDRESS", "let a player write from one more address"),
    "resend": Spec(PEOPLE, "NICK", "send a player his role again"),
    "revoke": Spec(PEOPLE, "NICK|host|cohost", "replace a key; older letters prove nothing"),
    "remove": Spec(PEOPLE, "NICK", "take a player out of the game"),
    "grant": Spec(PEOPLE, "NICK vest|pistol|medkit [next]", "give a bonus, now or for the next game"),
    "warn": Spec(DISCIPLINE, "NICK [REASON]", "warn a player"),
    "autokill": Spec(DISCIPLINE, "NICK", "no-pm: autokill a player"),
    "penalty": Spec(DISCIPLINE, "town|mafia|NICKS votes|orders [secret]", "no-pm: take them for today"),
    "close-voting": Spec(DISCIPLINE, "", "no-pm: make today's open vote a closed one"),
    "posts": Spec(DISCIPLINE, "NICK COUNT", "no-pm: set a player's posts for today"),
    "excuse": Spec(DISCIPLINE, "NICK", "no-pm: excuse a short day"),
    "ban": Spec(DISCIPLINE, "NICK", "bar a player from later games"),
    "unban": Spec(DISCIPLINE, "NICK|ADDRESS", "lift a ban"),
    "incident": Spec(AFTER, "TEXT", "list a violation: what happened | penalty | penalty"),
    "poll": Spec(AFTER, "", "ask the players about the incidents"),
    "tally": Spec(AFTER, "", "close the poll and send everybody the count"),
    "open-channels": Spec(AFTER, "", "put the clans' talk into the chronicle"),
}
