"""A template as its definitions and its body, and which of them a host has left as they were released."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import blake2s
from pathlib import Path
from typing import Self

from jinja2 import nodes

# Made by tests/letters/record_wording.py.
RELEASED = Path(__file__).with_name("released_wording.txt")
BODY = ""  # stands for a name, where the body is meant


@dataclass(frozen=True, slots=True)
class Source:
    path: str  # of the built-in template, such as "ru/notes.j2"
    statements: list[tuple[str, nodes.Node]]  # each with the name that it defines, or with BODY

    @classmethod
    def of(cls, path: str, template: nodes.Template) -> Self:
        return cls(path, [statement for node in template.body for statement in _named(node)])

    @property
    def definitions(self) -> dict[str, nodes.Node]:
        return {name: node for name, node in self.statements if name != BODY}

    @property
    def body(self) -> list[nodes.Node]:
        """Without the blank lines between the definitions."""
        return [node for name, node in self.statements if name == BODY and not _is_blank(node)]

    def fingerprint(self, place: str, content: object) -> str:
        return blake2s(f"{self.path} {place} {content!r}".encode(), digest_size=4).hexdigest()

    def is_released(self, place: str, content: object) -> bool:
        return self.fingerprint(place, content) in _released()

    def fingerprints(self) -> Iterator[str]:
        """Of the body, each definition, and each entry of a table."""
        yield self.fingerprint(BODY, self.body)
        for name, node in self.definitions.items():
            yield self.fingerprint(name, node)
            if isinstance(node, nodes.Assign) and isinstance(node.node, nodes.Dict):
                yield from (self.fingerprint(name, pair) for pair in node.node.find_all(nodes.Pair))


def _named(node: nodes.Node) -> Iterator[tuple[str, nodes.Node]]:
    match node:
        case nodes.Macro(name=name) | nodes.Import(target=name):
            yield name, node
        case nodes.Assign(target=nodes.Name(name=name)) | nodes.AssignBlock(target=nodes.Name(name=name)):
            yield name, node
        case nodes.FromImport():
            for imported in node.names:
                single = nodes.FromImport(node.template, [imported], node.with_context, lineno=node.lineno)
                yield imported if isinstance(imported, str) else imported[1], single
        case _:
            yield BODY, node


def _is_blank(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Output) and all(
        isinstance(part, nodes.TemplateData) and not part.data.strip() for part in node.nodes
    )


@cache
def _released() -> frozenset[str]:
    return frozenset(RELEASED.read_text("ascii").split())
