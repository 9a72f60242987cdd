"""Saves the demo's letters, with a page to browse them by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten

from gmd.demo.folder import HOST, Folder
from gmd.demo.mailboxes import Letter
from gmd.letters.renderer import Renderer


@dataclass(frozen=True, slots=True)
class Entry:
    letter: Letter
    day: int | None  # None during the sign-up
    file: str  # without a suffix
    nick: str  # of the player who sent or got it; empty for the host

    @property
    def gist(self) -> str:
        """The first paragraph, which in a bot's letter is all that he typed."""
        return shorten(" / ".join(self.letter.text.partition("\n\n")[0].splitlines()), 110, placeholder="…")


def save_letters(
    folder: Folder, renderer: Renderer, letters: Sequence[tuple[int | None, Letter]], nicks: Mapping[str, str]
) -> None:
    """`letters` come each with its day, and `nicks` by address."""
    entries = []
    for number, (day, letter) in enumerate(letters, 1):
        address = letter.recipient if letter.kind else letter.sender
        file = f"{number:04}-{letter.kind or 'from'}-{address.partition('@')[0]}"
        entries.append(Entry(letter, day, file, "" if address == HOST else nicks[address]))
        (folder.letters / f"{file}.eml").write_bytes(letter.raw)
        html = letter.html or renderer.markup("demo-letter", letter=letter)
        (folder.letters / f"{file}.html").write_text(html, encoding="utf-8")
    days = list(dict.fromkeys(entry.day for entry in entries))
    index = renderer.markup(
        "demo-index", entries=entries, days=days, nicks=["", *nicks.values()], forum=folder.forum.exists()
    )
    folder.index.write_text(index, encoding="utf-8")
