"""Questions and text on the screen. Ctrl+C and Ctrl+D at a question raise `KeyboardInterrupt`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import questionary
from rich.console import Console
from rich.table import Table
from rich.text import Text

from gmd.base.language import tr

T = TypeVar("T")


def say(text: str = "", style: str = "") -> None:
    Console().print(Text(text, style))


def show_table(rows: Iterable[tuple[str, str]]) -> None:
    table = Table(show_header=False, box=None)
    table.add_column(style="bold")
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)


def choose(question: str, options: Mapping[T, str], default: T | None = None, *, hint: str = "") -> T:
    values = list(options)
    choices = [questionary.Choice(text, place) for place, text in enumerate(options.values())]
    first = choices[values.index(default)] if default in values else None
    hint = hint or tr("(arrows or a number, then Enter)")
    menu = questionary.select(question, choices, first, instruction=hint, use_shortcuts=True)
    return values[int(_answer(menu))]


def ask(question: str, read: Callable[[str], T], default: str = "", offers: Sequence[str] = ()) -> T:
    """Asks until `read` stops raising `ValueError`. A bare Enter takes the default."""
    label = f"{question} [{default}]:" if default else f"{question}:"
    while True:
        prompt = questionary.autocomplete(label, list(offers)) if offers else questionary.text(label)
        try:
            return read(_answer(prompt).strip() or default)
        except ValueError as error:
            say(f"  {error}", "red")


def ask_password() -> str:
    """Never empty. Google shows a password in four groups, whose spaces are no part of it."""
    while not (password := str(_answer(questionary.password(tr("Paste the password:")))).strip()):
        say("  " + tr("Nothing was pasted. Try a right click, or Ctrl+Shift+V."), "red")
    groups = password.split()
    grouped = [len(group) for group in groups] == [4] * 4 and "".join(groups).isascii()
    return "".join(groups) if grouped and "".join(groups).isalpha() else password


def _answer(question: questionary.Question) -> Any:
    try:
        return question.unsafe_ask()
    except EOFError:
        raise KeyboardInterrupt from None
