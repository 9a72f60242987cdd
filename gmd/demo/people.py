"""The demo's players and its host. They meet the game through the mail and the forum alone."""

from dataclasses import replace
from random import Random

from gmd import bots
from gmd.demo.bot_memory import BotMemory
from gmd.demo.forum import Forum
from gmd.demo.letter_reader import LetterReader
from gmd.demo.letter_writer import LetterWriter
from gmd.demo.mailboxes import Draft, Letter, Post
from gmd.demo.script import Part
from gmd.moderator.outbound.outbox import LetterKind
from gmd.rules.orders import Order

TAPS_A_LINK = 0.2
WRITES_TO_THE_CLAN = 0.15
TALKS = 0.3


class Bot:
    def __init__(
        self,
        part: Part,
        notebook: BotMemory,
        pen: LetterWriter,
        glossary: LetterReader,
        post: Post,
        rng: Random,
        forum: Forum | None = None,
    ) -> None:
        self.part = part
        self.notebook = notebook
        self._pen = pen
        self._glossary = glossary
        self._post = post
        self._rng = rng
        self._forum = forum
        self._latest: Letter | None = None  # the private letter that he would answer
        self._invitation: Letter | None = None
        self._mistyped: Order | None = None
        self._greeted_the_clan = False

    @property
    def has_a_turn(self) -> bool:
        return bool(self.notebook.taps) or self.votes_in_a_thread

    @property
    def votes_in_a_thread(self) -> bool:
        return self._forum is not None and self._forum.takes_votes and self.notebook.is_alive

    def sign_up(self, tag: str) -> None:
        if self._invitation:
            persona = self._pen.line("persona", persona=self.part.persona) if self.part.persona else ""
            self._send(self._pen.reply(self._invitation, self._pen.line("yes"), persona))
            return
        text = self._pen.line("sign_up" if self.part.persona else "no_persona", persona=self.part.persona)
        self._send(Draft(f"[{tag}] - {self.part.nick}", text))

    def check_mail(self) -> bool:
        """Read what has come, and say whether a typo of his has just been confirmed."""
        confirmed = False
        for letter in self._post.take_unread(self.part.address):
            self.notebook.read(letter)
            if letter.kind in (LetterKind.ROLE, LetterKind.MORNING, LetterKind.REMINDER):
                self._latest = letter
            elif letter.kind == LetterKind.INVITATION:
                self._invitation = letter
            elif letter.kind == LetterKind.RECEIPT and self._mistyped:
                meant, self._mistyped = self._mistyped, None
                confirmed = self._glossary.offers(letter, meant)
                answer = self._pen.line("yes") if confirmed else self._glossary.spelt(meant)
                self._send(self._pen.reply(letter, answer))
        return confirmed

    def take_turn(self, *, clumsily: bool = False) -> None:
        me = self.notebook.knowledge()
        if self.votes_in_a_thread:  # no link in his letters offers it
            me = replace(me, verbs=[self.notebook.ruleset.vote, *me.verbs])
        orders = self._after_posting(bots.strategy_for(self.notebook.ruleset)(me, self._rng))
        if not orders or self._latest is None:
            return
        self.notebook.note_sent(orders)
        first, lines = orders[0], [self._pen.order(order) for order in orders]
        tap = self.notebook.taps.get(first.verb, {}).get(first.target or "")
        if clumsily and first.target:
            lines[0], self._mistyped = self._pen.mistyped(first), first
        elif tap and len(orders) == 1 and self._rng.random() < TAPS_A_LINK:
            self._send(tap)
            return
        if len(me.mates) > 1 and me.nick in me.mates:
            opens_the_talk = me.nick == min(me.mates) and not self._greeted_the_clan
            if opens_the_talk or self._rng.random() < WRITES_TO_THE_CLAN:
                lines.append(self._pen.line("clan"))
                self._greeted_the_clan = True
        self._send(self._pen.reply(self._latest, self._pen.line("greeting"), *lines))

    def ask_the_host(self) -> None:
        if self._latest:
            self._send(self._pen.reply(self._latest, self._pen.line("question")))

    def edit_vote(self) -> None:
        assert self._forum
        self._forum.edit_vote(self.part.nick, self.notebook.knowledge().living)

    def _after_posting(self, orders: list[Order]) -> list[Order]:
        """Post on the forum what belongs there, and return the orders that go by mail."""
        vote = next((order for order in orders if order.verb == self.notebook.ruleset.vote), None)
        if not (self._forum and vote and vote.target and self.notebook.is_alive):
            return orders
        if self._rng.random() < TALKS and vote.target != self.part.nick:
            self._forum.talk(self.part.nick, self._pen.line("talk", nick=vote.target))
        if not self._forum.takes_votes:
            return orders
        self._forum.vote(self.part.nick, vote.target)
        return [order for order in orders if order is not vote]

    def _send(self, draft: Draft) -> None:
        self._post.send(self.part.nick, self.part.address, draft)


class Host:
    """He tells the story, and leaves the rest to the program."""

    def __init__(self, address: str, pen: LetterWriter, post: Post) -> None:
        self._address = address
        self._pen = pen
        self._post = post
        self._latest: Letter | None = None

    def open_the_channels(self) -> None:
        self._command(self._pen.line("open_channels"))

    def open_next_game(self, name: str) -> None:
        self._command(self._pen.line("next_game", name=name))

    def tell(self, story: str) -> None:
        self._command(self._pen.line("story", text=story))

    def _command(self, line: str) -> None:
        """As a reply to a private letter, which proves that it is his."""
        for letter in self._post.take_unread(self._address):
            if letter.kind in (LetterKind.WELCOME, LetterKind.SUMMARY):
                self._latest = letter
        if self._latest:
            self._post.send("", self._address, self._pen.reply(self._latest, line))
