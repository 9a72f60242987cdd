"""Moves the clock through a game, giving each bot its moment and the daemon its polls."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from itertools import count
from random import Random

from gmd.base.clock import ManualClock
from gmd.base.errors import GmdError
from gmd.bots.game import NIGHT_LIMIT
from gmd.daemon import Daemon
from gmd.demo.mailboxes import Letter, Post
from gmd.demo.people import Bot, Host
from gmd.demo.script import Script
from gmd.letters import views
from gmd.letters.markup import PLAIN, blocks
from gmd.moderator.transaction import Phase
from gmd.reading.commands import Command
from gmd.rules.events import Died, Ended, Judged, Revived

WAKING_HOURS = timedelta(hours=14)  # before the deadline
LATE_BY = timedelta(minutes=2)
FORUM_CLOSED_IN = timedelta(seconds=10)
LETTERS_A_POLL = 4
MISTYPES = 0.03
FORGETFUL_TURN, LATE_TURN = 0, 1  # counted from the first day; each mishap is staged once


class Director:
    def __init__(
        self,
        daemon: Daemon,
        clock: ManualClock,
        post: Post,
        script: Script,
        host: Host,
        bots: Sequence[Bot],
        rng: Random,
        narrate: Callable[[str], None],
    ) -> None:
        self.letters: list[tuple[int | None, Letter]] = []  # each with its day; None during the sign-up
        self._daemon = daemon
        self._moderator = daemon.moderator
        self._clock = clock
        self._post = post
        self._script = script
        self._host = host
        self._bots = bots
        self._rng = rng
        self._narrate = narrate
        self._status = self._moderator.status()

    def play(self) -> None:
        self._sign_up()
        for turn in count():
            if turn == NIGHT_LIMIT:
                self._moderator.command(Command("stop", ""), confirmed=True)
                self._poll()
            if self._status.deadline is None:
                return
            self._play_day(turn, self._status.deadline)
            self._tell_the_night()

    def _sign_up(self) -> None:
        self._poll()
        self._host.open_the_channels()
        self._host.tell(self._script.prologue)
        for number, bot in enumerate(self._bots, 1):
            self._clock.advance(seconds=self._rng.randint(20, 100))
            bot.sign_up(self._moderator.config.game.tag)
            if number % LETTERS_A_POLL == 0:
                self._poll()
        self._poll()
        if self._status.phase is not Phase.DAY:
            raise GmdError("the bots signed up, but the game did not start")
        self._narrate(self._script.narrator["dealt"].format(name=self._script.name, count=len(self._bots)))

    def _play_day(self, turn: int, deadline: datetime) -> None:
        game = self._moderator.config.game
        living = {citizen.nick for citizen in self._status.players if citizen.alive}
        self._narrate("")
        self._narrate(self._script.narrator["day"].format(day=self._status.day, count=len(living)))
        due = [bot for bot in self._bots if bot.has_a_turn]
        if not living <= {bot.part.nick for bot in due}:
            raise GmdError(
                "the bots found no one-tap orders in their letters, and do not know what they may do"
            )
        straggler = self._rng.choice([bot for bot in due if bot.part.nick in living])
        posts = straggler.votes_in_a_thread  # of which nobody is reminded, so he edits his vote instead
        straggles = turn == LATE_TURN or (turn == FORGETFUL_TURN and not posts)
        punctual = [bot for bot in due if bot is not straggler or not straggles]
        reminder = deadline - timedelta(hours=game.remind_hours)
        self._clock.set(max(self._clock(), deadline - WAKING_HOURS))
        self._take_turns(punctual, until=reminder, with_typo=turn == 0)

        self._clock.set(reminder)
        self._poll()
        self._clock.advance(minutes=12)
        if turn == FORGETFUL_TURN and posts:
            straggler.edit_vote()
            self._remark("edited", straggler)
        elif turn == FORGETFUL_TURN:
            straggler.take_turn()
            self._remark("reminded", straggler)
        if turn < len(self._script.stories):
            self._host.tell(self._script.stories[turn])
        self._poll()
        if turn == LATE_TURN:
            self._clock.set(deadline + LATE_BY)
            straggler.take_turn()
            self._poll()
            self._remark("late_post" if posts else "late", straggler)
        elif self._moderator.config.board:
            self._clock.set(deadline + FORUM_CLOSED_IN)
            self._poll()
        self._clock.set(deadline + timedelta(minutes=game.night_minutes))
        self._poll()
        if self._status.deadline == deadline:
            raise GmdError(f"night {self._status.day} was not resolved")

    def _take_turns(self, bots: Sequence[Bot], *, until: datetime, with_typo: bool) -> None:
        longest_pause = int((until - self._clock()).total_seconds()) // (len(bots) + 1)
        for number, bot in enumerate(self._rng.sample(bots, len(bots)), 1):
            self._clock.advance(seconds=self._rng.randint(1, longest_pause))
            bot.take_turn(clumsily=(with_typo and number == 1) or self._rng.random() < MISTYPES)
            if number % LETTERS_A_POLL == 0:
                self._poll()
        self._poll()

    def _poll(self) -> None:
        """One tick of the daemon, after which everybody looks at his phone."""
        self._file_letters()
        if not self._daemon.tick():
            raise GmdError("the demo's mailbox could not be read")
        self._status = self._moderator.status()
        self._file_letters()
        for bot in self._bots:
            if bot.check_mail():
                self._remark("typo", bot)

    def _file_letters(self) -> None:
        day = None if self._status.phase is Phase.SIGNUP else self._status.day
        self.letters += [(day, letter) for letter in self._post.deliver()]

    def _remark(self, mishap: str, bot: Bot) -> None:
        self._narrate("  " + self._script.narrator[mishap].format(nick=bot.part.nick))

    def _tell_the_night(self) -> None:
        night = [day.night for day in self._moderator.history().days if day.night][-1]
        sentences = self._moderator.renderer.macros("events.j2")
        for event in views.public(night.events):
            if isinstance(event, Judged | Died | Revived | Ended):
                sentence = PLAIN.write(list(blocks(str(sentences[type(event).__name__](event, None)))))
                self._narrate(f"\n{sentence}" if isinstance(event, Ended) else f"  {sentence}")
