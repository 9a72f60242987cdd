"""The command line's grammar and its help."""

import argparse
from collections import defaultdict
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

from gmd.base.language import LANGUAGES, terminal_language, tr
from gmd.cli.translated_parser import TranslatedParser, translated_error
from gmd.commands import AFTER, COMMANDS, SEE
from gmd.commands.arguments import GameTitle

FIRST, TOOLS = "Start here", "Try things out"


class Parser(TranslatedParser):
    """The top level, whose help lists the commands in groups."""

    def __init__(self) -> None:
        super().__init__(prog="gmd", usage="gmd COMMAND [-c CONFIG] ...")
        self._groups: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._commands = self.add_subparsers(
            required=True, metavar="COMMAND", prog="gmd", parser_class=TranslatedParser
        )

    def command(
        self, group: str, name: str, handler: str, text: str, *, config: bool = True
    ) -> argparse.ArgumentParser:
        self._groups[group][name] = text
        parser = self._commands.add_parser(name, description=text)
        parser.set_defaults(handler=handler, name=name)
        if config:
            parser.add_argument(
                "-c",
                "--config",
                type=Path,
                default="config.toml",
                metavar="FILE",
                help="default: config.toml",
            )
        return parser

    def format_help(self) -> str:
        lines = [self.format_usage(), tr("A game master for forum Mafia, played by email.")]
        for group, commands in self._groups.items():
            lines += ["", f"{tr(group)}:", *(f"  {name:<15}{tr(text)}" for name, text in commands.items())]
        more = tr("`gmd COMMAND --help` tells more. A running game takes the same commands by mail.")
        return "\n".join([*lines, "", more, ""])

    def error(self, message: str) -> NoReturn:
        if "invalid choice" in message:
            word = message.split("'")[1]
            close = get_close_matches(word, self._commands.choices, n=1)
            guess = tr("; did you mean {guess}?", guess=repr(close[0])) if close else ""
            message = tr("no command {word!r}", word=word) + guess
        self.exit(2, f"gmd: {translated_error(message)}\n{tr('`gmd --help` lists the commands.')}\n")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(tr("{text!r} is not a whole number above 0", text=text))
    return int(text)


def _ruleset(name: str) -> str:
    if name.isascii():  # the config's modules are slow to import
        return name
    from gmd.config.russian_words import value_of

    return str(value_of("ruleset", name))


def build_parser() -> Parser:
    parser = Parser()
    _first(parser)
    for name, spec in COMMANDS.items():
        command = parser.command(spec.group, name, "desk:command", spec.help)
        command.usage = f"gmd {name} {spec.usage} [-c FILE] [--yes]".replace("  ", " ")
        command.add_argument(
            "words",
            nargs="*",
            help="- reads them from standard input" if spec.takes_text else argparse.SUPPRESS,
        )
        command.add_argument("-y", "--yes", action="store_true", help="do not ask for confirmation")
        if spec.takes(GameTitle):
            command.add_argument("--ruleset", help="default: the config's")
            command.add_argument(
                "--theme",
                metavar="FILE",
                help="a file, a theme that gmd ships, or none; default: the config's",
            )
    for name, default, text in (
        (
            "chronicle",
            "chronicle.html",
            "write the game's story as one web page; public facts only until it is over",
        ),
        ("export", "game.json", "write the finished game as a file that anyone can verify"),
    ):
        command = parser.command(SEE if name == "chronicle" else AFTER, name, f"records:{name}", text)
        command.add_argument("file", nargs="?", type=Path, default=default, help=f"default: {default}")
        command.add_argument("-o", "--output", type=Path, metavar="FILE", help="the same, as an option")
        command.add_argument("--game", type=_positive, metavar="N", help="an earlier game; the first is 1")
    club = parser.command(AFTER, "club", "club:club", "the club's ratings and site; takes in old games")
    club.usage = "gmd club [--json | site [FOLDER] | import FILE... | merge MEMBER MEMBER] [-c FILE]"
    club.add_argument("action", nargs="?", choices=["site", "import", "merge"], help=argparse.SUPPRESS)
    club.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    club.add_argument("--json", action="store_true", help="as JSON, for scripts")
    club.add_argument("-y", "--yes", action="store_true", help="do not ask for confirmation")
    verify = parser.command(
        AFTER,
        "verify",
        "verify:verify",
        "recompute an exported game: the deal, lots and nights",
        config=False,
    )
    verify.add_argument("file", type=Path)
    verify.add_argument("--seal", metavar="HASH", help="your copy from the game's first report")
    _tools(parser)
    return parser


def _first(parser: Parser) -> None:
    init = parser.command(FIRST, "init", "init:init", "set a game up, by answering a few questions")
    init.add_argument("--example", action="store_true", help="ask nothing; write a config with every key")
    parser.command(FIRST, "check", "check:check", "test the config, the mailbox and the templates")
    run = parser.command(FIRST, "run", "run:run", "run the game")
    run.add_argument("--once", action="store_true", help="fetch, do all that is due, send, and exit")
    status = parser.command(FIRST, "status", "status:status", "the phase, the deadline and who is alive")
    status.add_argument("--json", action="store_true", help="as JSON, for scripts")
    status.add_argument("--healthy", action="store_true", help="exit 1 unless the game is running well")
    web = parser.command(FIRST, "web", "web:web", "the host's page; prints the link that logs you in")
    web.add_argument("--port", type=int, default=0, metavar="N", help="on 127.0.0.1; default: any free one")
    web.add_argument("--url", default="", help="the page's address at your proxy or tunnel")
    service = parser.command(FIRST, "service", "service:service", "keep the game running in the background")
    service.add_argument(
        "action",
        choices=["install", "status", "remove"],
        help="set it up and start it; see how it is doing; stop and remove it, leaving the game",
    )
    parser.command(FIRST, "password", "password:password", "try a new password for the mailbox, and keep it")
    restore = parser.command(
        FIRST, "restore", "restore:restore", "rebuild a lost or damaged database from backups and the mailbox"
    )
    restore.add_argument("-y", "--yes", action="store_true", help="do not ask for confirmation")
    restore.add_argument(
        "--from",
        dest="source",
        type=Path,
        metavar="FILE",
        help="the copy or snapshot to take, if not the newest",
    )


def _tools(parser: Parser) -> None:
    demo = parser.command(
        TOOLS, "demo", "demo:demo", "watch bots play a whole game by mail on this machine", config=False
    )
    demo.add_argument("--ruleset", type=_ruleset, help="classic (default), no-pm or custom")
    demo.add_argument("--language", choices=LANGUAGES, default="ru")
    demo.add_argument("--players", type=_positive, default=24, metavar="N")
    demo.add_argument(
        "--theme", nargs="?", const="pirates", metavar="FILE", help="play under a theme; default: pirates"
    )
    where = demo.add_mutually_exclusive_group()
    where.add_argument("--web", action="store_true", help="host a game in progress on the host's page")
    demo.add_argument("--port", type=int, default=0, metavar="N", help="on 127.0.0.1; default: any free one")
    where.add_argument("--forum", action="store_true", help="play on a stand-in phpBB; no-pm by default")
    demo.add_argument("--games", type=_positive, default=1, metavar="N", help="several games, as a club")
    demo.add_argument("--seed", help="play the same game again")
    demo.add_argument("--out", type=Path, default="gmd-demo", metavar="FOLDER", help="default: gmd-demo")

    judge = parser.command(TOOLS, "judge", "judge:judge", "resolve the nights of a case file", config=False)
    judge.add_argument("file", type=Path)
    judge.add_argument("--check", action="store_true", help="compare with `expect`; exit 1 on a difference")
    judge.add_argument("--json", action="store_true", help="one line a case")
    judge.add_argument("--seed", default="0", help="for the lots that are not pinned")
    judge.add_argument("--language", choices=LANGUAGES, default=terminal_language())

    read = parser.command(TOOLS, "read", "read:read", "show how a letter is understood")
    read.add_argument("files", nargs="+", type=Path, metavar="FILE", help=".eml, .txt or .html")
    read.add_argument("--as", dest="nick", metavar="NICK", help="read its orders as this player's")
    read.add_argument(
        "--cast", type=Path, metavar="CASEFILE", help="take the players from here, not the game"
    )
    read.add_argument("--thread", action="store_true", help="the files are saved pages of a forum thread")
    read.add_argument("--json", action="store_true", help="one line a file, or a post")

    templates = parser.command(
        TOOLS, "templates", "templates:templates", "write out the letters' templates, to reword", config=False
    )
    templates.add_argument("action", choices=["export"])
    templates.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help="default: my-letters")
    templates.add_argument(
        "-o", "--out", "--output", type=Path, metavar="FOLDER", help="the same, as an option"
    )
    templates.add_argument("--language", choices=LANGUAGES, help="default: both")

    roles = parser.command(
        TOOLS, "roles", "roles:roles", "list the library of roles, or show a definition to copy", config=False
    )
    roles.add_argument("role", nargs="?", metavar="ROLE")
    roles.add_argument("-c", "--config", type=Path, metavar="FILE", help="add this config's own roles")
    roles.add_argument("--language", choices=LANGUAGES, help="default: the config's, or the terminal's")

    simulate = parser.command(
        TOOLS, "simulate", "simulate:simulate", "estimate a set-up's balance from bot games", config=False
    )
    simulate.add_argument(
        "-c", "--config", type=Path, metavar="FILE", help="take the set-up from this config"
    )
    simulate.add_argument("--players", type=_positive, metavar="N", help="default: the config's, or 24")
    simulate.add_argument("--games", type=_positive, default=1000, metavar="N")
    simulate.add_argument("--ruleset", type=_ruleset, help="classic (default), no-pm or custom")
    simulate.add_argument("--setup", metavar="NAME", help="a ready set-up of the custom ruleset")
    simulate.add_argument("--seed", default="0")
    simulate.add_argument("--json", action="store_true", help="as JSON, for scripts")
