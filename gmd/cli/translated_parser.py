"""argparse in the terminal's language. Help is given to it in English and translated as it is shown."""

import argparse
import re
from collections.abc import Iterable
from copy import copy
from typing import Any, NoReturn

from gmd.base.language import tr, tr_finished, translatable

PLACEHOLDER = re.compile(r"\b[A-Z]{2,}\b")  # such as FILE

ACTION = translatable("ACTION")  # errors name it, though help shows its choices instead
_HEADINGS = (translatable("positional arguments"), translatable("options"))
_ERRORS = (
    translatable("the following arguments are required: {names}"),
    translatable("unrecognized arguments: {words}"),
    translatable("ambiguous option: {word} could match {options}"),
    translatable("argument {name}: expected one argument"),
    translatable("argument {name}: expected at least one argument"),
    translatable("argument {name}: ignored explicit argument {word}"),
    translatable("argument {name}: not allowed with argument {other}"),
    translatable("argument {name}: invalid choice: {word} (choose from {choices})"),
    translatable("argument {name}: invalid int value: {word}"),
    translatable("argument {name}: {fault}"),
)


class _Formatter(argparse.HelpFormatter):
    def add_usage(
        self,
        usage: str | None,
        actions: Iterable[argparse.Action],
        groups: Iterable[Any],
        prefix: str | None = None,
    ) -> None:
        shown = [*map(_translated, actions)]
        super().add_usage(
            usage and _placeholders(usage), shown, groups, tr("usage: ") if prefix is None else prefix
        )

    def add_text(self, text: str | None) -> None:
        super().add_text(text and tr(text))

    def start_section(self, heading: str | None) -> None:
        super().start_section(heading and tr_finished(heading, *_HEADINGS))

    def add_argument(self, action: argparse.Action) -> None:
        super().add_argument(_translated(action))


class TranslatedParser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=_Formatter, **settings)

    def error(self, message: str) -> NoReturn:
        fault = tr("{command}: error: {message}", command=self.prog, message=translated_error(message))
        self.exit(2, f"{self.format_usage()}{fault}\n")


def translated_error(message: str) -> str:
    if message.startswith("the following"):  # it holds only our own words
        start, _, names = message.partition(": ")
        message = f"{start}: {', '.join(map(_argument, names.split(', ')))}"
    message = message.replace("argument action:", f"argument {_argument(ACTION.lower())}:")
    return tr_finished(message, *_ERRORS)


def _translated(action: argparse.Action) -> argparse.Action:
    shown = copy(action)
    shown.help = action.help and tr(action.help)
    if isinstance(action.metavar, str):
        shown.metavar = _placeholders(action.metavar)
    elif action.option_strings and action.nargs != 0 and not action.choices:
        shown.metavar = _placeholders(action.dest.upper())
    elif not action.option_strings and not action.choices:
        shown.metavar = _argument(action.dest)
    return shown


def _argument(name: str) -> str:
    """argparse shows an argument that has no placeholder by its own name, as "file"."""
    return name if (shown := _placeholders(name.upper())) == name.upper() else shown


def _placeholders(text: str) -> str:
    return PLACEHOLDER.sub(lambda word: tr(word[0]), text)
