"""Adds to a letter that has been written already, above the mark that closes it."""

from dataclasses import replace

from gmd.base.marks import CLOSING
from gmd.letters.markup import PLAIN, block_html, blocks
from gmd.letters.renderer import Page


def with_postscript(page: Page, markup: str) -> Page:
    """Of a heading that the markup repeats the first is kept, and of small print the last."""
    added = list(blocks(markup))
    if not added:
        return page
    added = [
        block
        for place, block in enumerate(added)
        if not (block.tag == "h2" and block in added[:place])
        and not (block.tag == "small" and block in added[place + 1 :])
    ]
    text_end, html_end = page.text.rfind(CLOSING), page.html.rfind("<div")
    text, html = PLAIN.write(added) + "\n\n", "\n".join(map(block_html, added)) + "\n"
    return replace(
        page,
        text=page.text[:text_end] + text + page.text[text_end:],
        html=page.html[:html_end] + html + page.html[html_end:],
    )
