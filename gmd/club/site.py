"""The club as static pages, with no scripts, nothing to fetch, and nobody's address."""

import re
from collections.abc import Iterator
from pathlib import Path

from markupsafe import Markup

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.club import games, records
from gmd.club.file import ClubFile
from gmd.club.plot import plot_of
from gmd.letters.renderer import Renderer

MARK = ".gmd-club"

# A story, a clan's talk or a nick may hold one.
_ADDRESS = re.compile(r"(?<![\w.+%-])[\w.+%-]++(?:@|%40|&#64;)[\w-]++(?:\.[\w-]++)++")


def pages_of(club: ClubFile, renderer: Renderer) -> Iterator[tuple[str, str]]:
    """Each with its path in the site."""
    played, everyone = records.games_of(club), list(records.records_of(club).values())
    links = {"page_of_member": _page_of_member, "page_of_game": _page_of_game}
    index = {"games": played, "records": everyone, "setups": records.setups_of(club)}
    plot = plot_of(everyone, played) if played else None
    yield "index.html", renderer.markup("club-site", record=None, plot=plot, **index, **links)
    for record in everyone:
        plot = plot_of([record], [each.game for each in record.played])
        yield _page_of_member(record), renderer.markup("club-site", record=record, plot=plot, **links)
    back = Markup('<nav><a href="../index.html">{}</a>').format(renderer.macros("club-words.j2")["home"]())
    for game in played:
        yield _page_of_game(game), games.chronicle_of(club, game.id).replace("<nav>", back, 1)


def write_site(club: ClubFile, renderer: Renderer, folder: Path) -> Path:
    """Returns the first page. Those of a game that was taken back, or of a merged member, are removed."""
    if folder.exists() and not (folder / MARK).is_file() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(
            tr("{path} is in use and holds no club site; name a new or empty folder", path=folder)
        )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARK).write_text("`gmd club site` made this folder, and replaces its own pages here.\n")
    stale = {page for part in ("members", "games") for page in (folder / part).glob("*.html")}
    for name, html in pages_of(club, renderer):
        (page := folder / name).parent.mkdir(exist_ok=True)
        lines = (f"{line.strip()}\n" for line in _ADDRESS.sub("…@…", html).splitlines() if line.strip())
        page.write_text("".join(lines), encoding="utf-8", errors="replace")
        stale.discard(page)
    for page in stale:
        page.unlink()
    return folder / "index.html"


def _page_of_member(record: records.Record) -> str:
    return f"members/{record.id}.html"


def _page_of_game(game: records.Game) -> str:
    return f"games/{game.seal[:12]}.html"
