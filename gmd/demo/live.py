"""`gmd demo --web`: the bots play up to an evening, and then go on in real time with you as their host."""

from contextlib import suppress
from datetime import timedelta
from random import Random

from gmd.demo.director import WAKING_HOURS, Director
from gmd.demo.game import Demo
from gmd.demo.people import Bot
from gmd.moderator.cycle import deadlines
from gmd.moderator.transaction import Phase
from gmd.reading.commands import Command

MOST_DAYS_BEFORE = 2
SEATS_A_DAY = 8  # a smaller table would not last through the days before
EVENING_LEFT = timedelta(minutes=42)
BETWEEN_TURNS = timedelta(seconds=8)


class LiveDirector(Director):
    def __init__(self, demo: Demo) -> None:
        people, rng = (demo.host, demo.bots), Random(demo.seed)
        super().__init__(demo.daemon, demo.clock, demo.post, demo.script, *people, rng, lambda _: None)
        self._config = demo.config
        self._day: int | None = None
        self._due: list[Bot] = []
        self._next_turn_at = demo.clock()

    def play_until_an_evening(self) -> None:
        """A third of the bots have yet to move, one has a question, and from now on each night is held."""
        self._sign_up()
        for turn in range(min(MOST_DAYS_BEFORE, (len(self._bots) - 1) // SEATS_A_DAY)):
            if self._status.deadline:
                self._play_day(turn, self._status.deadline)
        text = self._config.read_text("utf-8")
        self._config.write_text(text.replace("[game]\n", '[game]\npublish = "hold"\n', 1), "utf-8")
        if (deadline := self._status.deadline) is None:
            return
        self._begin_the_day()
        early, self._due = self._due[len(self._due) // 3 :], self._due[: len(self._due) // 3]
        self._clock.set(max(self._clock(), deadline - WAKING_HOURS))
        self._take_turns(early, until=deadline - EVENING_LEFT, with_typo=False)
        self._clock.set(deadline - EVENING_LEFT)
        early[0].ask_the_host()
        self._moderator.command(Command("story", self._script.stories[MOST_DAYS_BEFORE]))
        self._poll()

    def play_on(self, seconds: float) -> None:
        """Let this much time pass, but none in waiting for a night."""
        self._clock.advance(seconds=seconds)
        if self._status.phase is Phase.NIGHT:
            with self._moderator.reading() as s:
                self._clock.set(max(s.now, deadlines.night_falls_at(s) or s.now))
        elif self._status.phase is Phase.DAY and self._clock() >= self._next_turn_at:
            if self._status.day != self._day:
                self._begin_the_day()
            if self._due:
                with suppress(LookupError):  # the host's rulings may leave a bot's notes out of date
                    self._due.pop().take_turn()
            self._next_turn_at = self._clock() + BETWEEN_TURNS
        self._poll()

    def _begin_the_day(self) -> None:
        due = [bot for bot in self._bots if bot.has_a_turn]
        self._day, self._due = self._status.day, self._rng.sample(due, len(due))
