"""The club as static pages, with no scripts, nothing to fetch, and nobody's address."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.club import games, members, records
from gmd.club.file import ClubFile
from gmd.club.plot import plot_of
from gmd.letters.renderer import Renderer

MARK = ".gmd-club"  # in the site's folder; holds each page's stamp
INDEX = "index.html"

Stamps = dict[str, str]  # by a page's path in the site; a stamp differs whenever the page may

# A story, a clan's talk or a nick may hold one.
_AT_SIGNS = ("@", "%40", "&#64;")
_ADDRESS = re.compile(rf"(?<![\w.+%-])[\w.+%-]++(?:{'|'.join(_AT_SIGNS)})[\w-]++(?:\.[\w-]++)++")


def stamps_of(club: ClubFile, look: object) -> Stamps:
    """`look` stands for all that shapes a page and is not in the club file, such as the language."""
    played = records.game_versions(club)
    table = members.table(club)
    whole = _digest(look, played, table)  # any game can move any member's place
    stamps = {_page_of_member(member.id): whole for member in table} | {INDEX: whole}
    return stamps | {_page_of_game(seal): _digest(look, version) for seal, version in played}


def is_current(folder: Path, stamps: Stamps) -> bool:
    return _written_in(folder) == stamps


def write_site(
    club: ClubFile, renderer: Renderer, folder: Path, stamps: Stamps, *, anew: bool = False
) -> None:
    """Only the pages that have changed, unless `anew`. Those that the club no longer has are removed."""
    if folder.exists() and not (folder / MARK).is_file() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(
            tr(
                "{path} is in use and holds no club site; give `gmd club site` a new or empty folder",
                path=folder,
            )
        )
    kept = {} if anew else dict(_written_in(folder).items() & stamps.items())
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARK).write_text(json.dumps(kept))  # so a page that is cut short is written again
    for part in ("members", "games"):
        (folder / part).mkdir(exist_ok=True)
        for page in (folder / part).glob("*.html"):
            if f"{part}/{page.name}" not in stamps:
                page.unlink()
    for name, html in _pages(club, renderer, stamps.keys() - kept.keys()):
        (folder / name).write_text(_without_addresses(html), encoding="utf-8", errors="replace")
    (folder / MARK).write_text(json.dumps(stamps))


def _pages(club: ClubFile, renderer: Renderer, wanted: Collection[str]) -> Iterator[tuple[str, str]]:
    played, everyone = records.games_of(club), list(records.records_of(club).values())
    links: dict[str, Callable[..., str]] = {"page_of_member": _page_of_member, "page_of_game": _page_of_game}
    back = Markup('<nav><a href="../index.html">{}</a>').format(renderer.macros("club-words.j2")["home"]())
    for game in played:
        if (name := _page_of_game(game.seal)) in wanted:
            yield name, games.chronicle_of(club, game.id).replace("<nav>", back, 1)
    for record in everyone:
        if (name := _page_of_member(record.id)) in wanted:
            own = plot_of([record], [each.game for each in record.played])
            yield name, renderer.markup("club-site", record=record, plot=own, **links)
    if INDEX in wanted:
        index = {"games": played, "records": everyone, "setups": records.setups_of(club)}
        plot = plot_of(everyone, played) if played else None
        yield INDEX, renderer.markup("club-site", record=None, plot=plot, **index, **links)


def _written_in(folder: Path) -> Stamps:
    with suppress(OSError, ValueError, AttributeError):
        stamps = json.loads((folder / MARK).read_bytes())
        return {name: stamp for name, stamp in stamps.items() if (folder / name).is_file()}
    return {}


def _without_addresses(html: str) -> str:
    """And without the templates' indentation."""
    return "".join(
        f"{_ADDRESS.sub('…@…', line) if any(map(line.__contains__, _AT_SIGNS)) else line}\n"
        for line in map(str.strip, html.splitlines())
        if line
    )


def _digest(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:12]


def _page_of_member(number: int) -> str:
    return f"members/{number}.html"


def _page_of_game(seal: str) -> str:
    return f"games/{seal[:12]}.html"
