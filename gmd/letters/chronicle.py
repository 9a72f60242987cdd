"""The game as one HTML page, with no scripts and nothing to fetch."""

from gmd.letters.chronicle_view import annals
from gmd.letters.renderer import Renderer
from gmd.record.history import History


def write_chronicle(renderer: Renderer, history: History) -> str:
    """Until the game is over, the page holds public facts only."""
    page = renderer.with_nicks(history.mended_nicks).markup("chronicle", annals=annals(history))
    # The page is mailed to everybody, and the template's blank lines would be a third of its lines.
    return "".join(f"{line.strip()}\n" for line in page.splitlines() if line.strip())
