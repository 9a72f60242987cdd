"""The game as one HTML page, with no scripts and nothing to fetch."""

from gmd.letters.annals import annals
from gmd.letters.press import Press
from gmd.record.history import History


def chronicle(press: Press, history: History) -> str:
    """Until the game is over, the page holds public facts only."""
    page = press.markup("chronicle", annals=annals(history))
    # The page is mailed to everybody, and the template's blank lines would be a third of its lines.
    return "".join(f"{line.strip()}\n" for line in page.splitlines() if line.strip())
