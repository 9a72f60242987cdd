"""Keeps the HTML of a letter short enough for Gmail to show all of it."""

from collections.abc import Callable
from itertools import groupby

from gmd.letters.markup import Block, block_html

# Gmail clips at 102 KB. This stays below that even in base64, which adds over a third.
MAX_HTML_BYTES = 74_000
# Headings and small print, which holds the key and the seal, are never left out.
_RUNS = {"p": "text", "li": "text", "blockquote": "text", "pre": "text", "nav": "links"}


def size_of(html: str) -> int:
    return len(html.encode(errors="replace"))


def shortened(page: list[Block], excess: int, notice: Callable[[int], Block]) -> list[Block]:
    """The page less `excess` bytes, taken from the middle of its longest sections.

    `notice` makes the block that stands in place of so many lines.
    """
    runs = [list(run) for _, run in groupby(page, lambda block: _RUNS.get(block.tag))]
    sizes = {n: [_weight(block) for block in run] for n, run in enumerate(runs) if run[0].tag in _RUNS}
    totals = {n: sum(weights) for n, weights in sizes.items()}
    left_out = dict.fromkeys(sizes, 0)
    while excess > 0 and any(totals.values()):
        longest = max(totals, key=totals.__getitem__)
        middle = len(runs[longest]) // 2
        if not left_out[longest]:
            excess += _weight(notice(len(page)))
        del runs[longest][middle]
        weight = sizes[longest].pop(middle)
        totals[longest] -= weight
        excess -= weight
        left_out[longest] += 1
    for n, count in left_out.items():
        if count:
            runs[n].insert((len(runs[n]) + 1) // 2, notice(count))
    return [block for run in runs for block in run]


def _weight(block: Block) -> int:
    return size_of(block_html(block)) + 1
