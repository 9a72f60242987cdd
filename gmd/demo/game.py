"""The demo: the real daemon plays a whole game with bots, over real IMAP and SMTP on loopback."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from gmd.base.clock import ManualClock
from gmd.base.errors import UsageError
from gmd.base.language import speaking, tr
from gmd.club.table import table_of
from gmd.config.theme import theme_file
from gmd.daemon import Daemon, open_daemon
from gmd.demo import archive
from gmd.demo.bot_memory import BotMemory
from gmd.demo.director import Director
from gmd.demo.folder import HOST, Folder
from gmd.demo.forum import Forum
from gmd.demo.letter_reader import LetterReader
from gmd.demo.letter_writer import LetterWriter
from gmd.demo.mailboxes import Post
from gmd.demo.people import Bot, Host
from gmd.demo.phpbb import StandInForum
from gmd.demo.script import Part, Script, load_script
from gmd.demo.servers import Servers
from gmd.moderator.club import access
from gmd.moderator.outbound.outbox import LetterKind
from gmd.rules.catalog import ruleset_named
from gmd.rules.deal import MAX_SEATS
from gmd.rules.options import RulesError
from gmd.rules.table import Team
from gmd.setup import Setup

START = datetime(2027, 3, 1, 7, tzinfo=UTC)  # a Monday morning in Moscow and in London
BETWEEN_GAMES = timedelta(weeks=4)


@dataclass(frozen=True, slots=True)
class DemoResult:
    winners: tuple[Team, ...]  # empty for a draw
    nights: int
    letters: int  # in both directions
    index: Path
    chronicle: Path


@dataclass(frozen=True, slots=True)
class Demo:
    """A game that is set up, with its servers running and nobody signed up yet."""

    out: Folder
    config: Path
    daemon: Daemon
    clock: ManualClock
    post: Post
    script: Script
    host: Host
    bots: list[Bot]
    seed: str
    forum: Forum | None


@contextmanager
def open_demo(
    folder: Path,
    *,
    ruleset: str,
    language: str,
    players: int,
    seed: str | None,
    theme: str | None,
    one_morning_letter: bool = True,
    on_a_forum: bool = False,
    club: bool = False,
) -> Iterator[Demo]:
    _check_table(ruleset, players)
    seed = secrets.token_hex(16) if seed is None else seed
    script, clock, out = load_script(language), ManualClock(START), Folder(folder.resolve())
    themed = theme_file(theme, Path()) if theme else None
    out.claim()
    with Servers(clock) as servers, StandInForum(clock) if on_a_forum else nullcontext() as board:
        forum = Forum(board, takes_votes=ruleset == "no-pm") if board else None
        config = out.write_config(
            script,
            servers,
            ruleset,
            language,
            players,
            one_morning_letter=one_morning_letter,
            theme=themed,
            forum=forum,
            club=club,
        )
        with open_daemon(config, clock) as daemon:
            with daemon.moderator.transaction() as s:
                s.state.set_seed(seed)
            parts = [_apart_from(daemon.moderator.config.setup, part) for part in script.parts(players)]
            post = Post(servers, clock, daemon.moderator.config.zone)
            if forum:
                forum.admit(part.nick for part in parts)
            host, bots = _people(daemon, post, forum, script, parts, seed)
            yield Demo(out, config, daemon, clock, post, script, host, bots, seed, forum)


def play_demo(
    folder: Path,
    *,
    ruleset: str = "classic",
    language: str = "ru",
    players: int = 24,
    seed: str | None = None,
    narrate: Callable[[str], None] = print,
    one_morning_letter: bool = True,
    theme: str | None = None,
    on_a_forum: bool = False,
    games: int = 1,
) -> DemoResult:
    """Play a game to its end, and leave its letters and its chronicle in the folder.

    Of several games those are the last one's, and the club's site has them all.
    """
    with open_demo(
        folder,
        ruleset=ruleset,
        language=language,
        players=players,
        seed=seed,
        theme=theme,
        one_morning_letter=one_morning_letter,
        on_a_forum=on_a_forum,
        club=games > 1,
    ) as demo:
        out, daemon, post, script = demo.out, demo.daemon, demo.post, demo.script
        for number in range(1, games + 1):
            game = demo if number == 1 else _open_next_game(demo, number, narrate)
            director = Director(
                daemon, game.clock, post, game.script, game.host, game.bots, Random(game.seed), narrate
            )
            director.play()
        history, renderer = daemon.moderator.history(), daemon.moderator.renderer

    if demo.forum:
        out.forum.write_text(demo.forum.page(renderer), encoding="utf-8")
    archive.save_letters(
        out, renderer, director.letters, {bot.part.address: bot.part.nick for bot in demo.bots}
    )
    final = next(letter for letter in reversed(post.letters) if letter.kind == LetterKind.FINAL)
    for file in (out.chronicle, out.export):
        file.write_text(final.attachments[file.name], encoding="utf-8")
    narrate("")
    narrate(script.narrator["letters"].format(count=len(director.letters), link=out.index.as_uri()))
    if demo.forum:
        narrate(script.narrator["forum"].format(link=out.forum.as_uri()))
    narrate(script.narrator["chronicle"].format(link=out.chronicle.as_uri()))
    if games > 1:
        with speaking(language), access.club_of(config := daemon.moderator.config) as club:
            narrate(f"\n{table_of(club)}\n")
        narrate(script.narrator["club"].format(link=access.write_site(config, out.site).as_uri()))
    nights = sum(day.night is not None for day in history.days)
    return DemoResult(history.table.winners or (), nights, len(post.letters), out.index, out.chronicle)


def _open_next_game(first: Demo, number: int, narrate: Callable[[str], None]) -> Demo:
    """The same people, who remember nothing of the last game."""
    lap, place = divmod(number - 2, len(first.script.sequels))
    script = replace(first.script, name=f"{first.script.sequels[place]} {lap + 1 if lap else ''}".strip())
    narrate(f"\n{script.narrator['next_game']}")
    first.clock.set(START + BETWEEN_GAMES * ((first.clock() - START) // BETWEEN_GAMES + 1))
    first.host.open_next_game(script.name)
    first.daemon.tick()
    with first.daemon.moderator.transaction() as s:
        s.state.set_seed(seed := f"{first.seed}/{number}")
    bots = _people(first.daemon, first.post, first.forum, script, [bot.part for bot in first.bots], seed)[1]
    return replace(first, script=script, bots=bots, seed=seed)


def _check_table(ruleset: str, players: int) -> None:
    try:
        rules = ruleset_named(ruleset)
        if not rules.min_players <= players <= MAX_SEATS:
            raise UsageError(
                tr(
                    "{ruleset} takes from {least} to {most} players, not {players}",
                    ruleset=ruleset,
                    least=rules.min_players,
                    most=MAX_SEATS,
                    players=players,
                )
            )
        rules.default_cast(players)
    except RulesError as error:
        raise UsageError(str(error)) from None


def _apart_from(setup: Setup, part: Part) -> Part:
    """A theme may use a name of the demo's cast, and the game would refuse the bot who bears it."""
    if setup.clash(part.nick):
        part = replace(part, nick=f"{part.nick}1", as_object=f"{part.nick}1")
    return replace(part, persona="") if setup.clash(part.persona) else part


def _people(
    daemon: Daemon, post: Post, forum: Forum | None, script: Script, parts: list[Part], seed: str
) -> tuple[Host, list[Bot]]:
    """They are given the rules and the wording, which any player may know, and nothing of the game."""
    ruleset, glossary = daemon.moderator.config.ruleset, LetterReader(daemon.moderator.renderer)

    def pen(writer: str) -> LetterWriter:
        return LetterWriter(script, glossary, parts, Random(f"{seed}/pen/{writer}"))

    def bot(part: Part) -> Bot:
        notebook = BotMemory(ruleset, part.nick, glossary)
        return Bot(part, notebook, pen(part.nick), glossary, post, Random(f"{seed}/{part.nick}"), forum)

    return Host(HOST, pen(HOST), post), [bot(part) for part in parts]
