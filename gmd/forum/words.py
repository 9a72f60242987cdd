"""The text of a post's HTML, as a reader sees it."""

import re

from selectolax.lexbor import LexborNode

_BLOCKS = {"blockquote", "dd", "details", "div", "dt", "hr", "li", "ol", "p", "pre", "tr", "ul"}
_EDGE = "\0"  # of a block; the parser lets none through from a page


def text_of(content: LexborNode, leaving_out: str) -> str:
    """Lines with single spaces, and smilies as they were typed. `leaving_out` is a CSS selector."""
    left_out = {node.mem_id for node in content.css(leaving_out)}
    pieces: list[str] = []
    # No recursion, since the depth of a post's markup is its author's choice.
    pending: list[tuple[LexborNode | None, bool]] = [(content, False)]
    while pending:
        node, preformatted = pending.pop()
        if node is None or node.mem_id in left_out:
            pieces.append(_EDGE)
        elif node.is_text_node:
            text = node.text_content or ""
            pieces.append(text if preformatted else re.sub(r"\s", " ", text))
        elif node.tag == "br":
            pieces.append("\n")
        elif node.tag == "img":
            if re.search("smil|emoji", node.attributes.get("class") or ""):
                pieces.append(node.attributes.get("alt") or "")
        elif node.is_element_node:
            if node.tag in _BLOCKS:
                pieces.append(_EDGE)
                pending.append((None, False))
            inside = preformatted or node.tag == "pre"
            pending += [(child, inside) for child in reversed(list(node.iter(include_text=True)))]
    blocks = (block.strip() for block in "".join(pieces).split(_EDGE))
    lines = "\n".join(filter(None, blocks)).split("\n")
    return "\n".join(" ".join(line.split()) for line in lines)
