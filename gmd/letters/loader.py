"""Finds a template, lays the host's own over it, and puts in the game's names."""

import re
from collections.abc import MutableMapping
from functools import cached_property
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, Template, TemplateNotFound, TemplateSyntaxError, nodes
from jinja2.loaders import split_template_path
from markupsafe import escape

from gmd.base.resources import resource
from gmd.base.toml import read_text
from gmd.letters.definitions import Source
from gmd.letters.game_info import GameInfo
from gmd.letters.glossary import Glossary, Named
from gmd.letters.overrides import carried, overridden, updated

PHRASEBOOKS = (
    "notes.j2",
    "desk.j2",
    "alerts.j2",
    "club.j2",
    "doubts.j2",
    "delivery.j2",
    "restore.j2",
    "amending.j2",
    "questions.j2",
    "signup.j2",
    "overview.j2",
    "rulings.j2",
    "threads.j2",
)
# A merged template bears the name of the host's file, so the lines that are not his are numbered past this.
BUILT_IN_LINES = 10_000
DEFINITION = re.compile(r"(?m)^{%-? (?:macro|set) (\w+)")
_NAME_TABLES = {"roles": Named.ROLE, "labels": Named.ORDER, "items": Named.ITEM, "causes": Named.CAUSE}


class Loader(BaseLoader):
    def __init__(self, game_info: GameInfo, overrides: Path | None) -> None:
        self._game = game_info
        self._built_in = resource("templates")
        self._overrides = overrides

    def has(self, name: str) -> bool:
        return bool(self._find(self._built_in, name) or self._find(self._overrides, name))

    @cached_property
    def phrasebook_of(self) -> dict[str, str]:
        """By the name of a macro or a table, the built-in phrasebook that has it."""
        folder = self._built_in / self._game.language
        texts = {book: (folder / book).read_text("utf-8") for book in reversed(PHRASEBOOKS)}
        return {name: book for book, text in texts.items() for name in DEFINITION.findall(text)}

    def list_templates(self) -> list[str]:
        roots = [root for root in (self._overrides, self._built_in) if root]
        folders = [folder for root in roots for folder in (root / self._game.language, root)]
        files = ((folder, file) for folder in folders for file in folder.rglob("*") if file.is_file())
        return sorted({file.relative_to(folder).as_posix() for folder, file in files})

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        """A built-in template with the stock names."""
        if (file := self._find(self._built_in, template)) is None:
            raise TemplateNotFound(template)
        return Glossary().fill(file.read_text("utf-8")), str(file), None

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        if self._is_stock(name):
            return super().load(environment, name, globals)  # which can take it ready compiled
        file, statements = self._statements(environment, name)
        template = nodes.Template(statements, lineno=1)
        self._put_in_the_names(environment, template, name, file)
        template.set_environment(environment)
        code = environment.compile(template, name, str(file))
        return environment.template_class.from_code(environment, code, globals or {})

    def _is_stock(self, name: str) -> bool:
        """Whether neither the host's files nor the game's names change this template."""
        if any(self._find(self._overrides, own) for own in (PHRASEBOOKS if name in PHRASEBOOKS else [name])):
            return False
        glossary, file = self._game.glossary, self._find(self._built_in, name)
        if glossary == Glossary() or file is None:
            return True
        text = file.read_text("utf-8")
        return not self._tables_of_names(name) and glossary.fill(text) == Glossary().fill(text)

    def _tables_of_names(self, name: str) -> dict[str, Named]:
        return {"words.j2": {"clans": Named.CLAN}, f"{self._game.ruleset}.j2": _NAME_TABLES}.get(name, {})

    def _find(self, root: Path | None, name: str) -> Path | None:
        folders = (root / self._game.language, root) if root else ()
        files = (folder.joinpath(*split_template_path(name)) for folder in folders)
        return next((file for file in files if file.is_file()), None)

    def _read(self, environment: Environment, root: Path | None, name: str) -> Source | None:
        if (file := self._find(root, name)) is None:
            return None
        stock = self._find(self._built_in, name)
        path = stock.relative_to(self._built_in).as_posix() if stock else name
        return Source.of(path, environment.parse(read_text(file), name, str(file)))

    def _statements(self, environment: Environment, name: str) -> tuple[Path, list[nodes.Node]]:
        """The template, and the file to blame for its faults."""
        file = self._find(self._overrides, name) or self._find(self._built_in, name)
        if file is None:
            raise TemplateNotFound(name)
        built_in, own = (self._read(environment, root, name) for root in (self._built_in, self._overrides))
        if built_in and self._overrides and name in PHRASEBOOKS:
            for book, statements in self._moved_to(environment, name, built_in).items():
                file = file if own else self._find(self._overrides, book) or file
                own = Source(built_in.path, statements + (own.statements if own else []))
        for _, node in own.statements if own else ():
            self._follow_the_move(node)
        if built_in and own:
            for _, statement in built_in.statements:
                for node in (statement, *statement.find_all(nodes.Node)):
                    node.lineno = BUILT_IN_LINES + (node.lineno or 0)
            return file, overridden(built_in, own)
        return file, [node for source in (built_in, own) if source for _, node in source.statements]

    def _moved_to(
        self, environment: Environment, name: str, home: Source
    ) -> dict[str, list[tuple[str, nodes.Node]]]:
        """By the host's other phrasebooks, what they define that is now in this one."""
        found = {}
        for book in PHRASEBOOKS:
            if book == name or (own := self._read(environment, self._overrides, book)) is None:
                continue
            moved = [
                defined
                for defined, node in own.definitions.items()
                if self.phrasebook_of.get(defined) == name and not isinstance(node, nodes.FromImport)
            ]
            former = self._read(environment, self._built_in, book) if moved else None
            if former and (statements := carried(moved, own, former, home)):
                found[book] = statements
        return found

    def _follow_the_move(self, node: nodes.Node) -> None:
        """Point an import from a phrasebook at the one that has the name today."""
        match node:
            case nodes.FromImport(template=nodes.Const(value=book), names=[(name, _) | name]):
                if book in PHRASEBOOKS:
                    node.template = nodes.Const(self.phrasebook_of.get(name, book), lineno=node.lineno)

    def _defined_names(self, environment: Environment, table: str) -> dict[str, str]:
        """What the roles that are defined as data add to a table of names."""
        if not self._game.roles:
            return {}
        return getattr(environment.get_template("custom-names.j2").module, table, {})

    def _put_in_the_names(
        self, environment: Environment, template: nodes.Template, name: str, file: Path
    ) -> None:
        glossary = self._game.glossary
        for node in template.find_all((nodes.TemplateData, nodes.Const)):
            try:
                if isinstance(node, nodes.TemplateData):
                    node.data = glossary.fill(node.data, escape)
                elif isinstance(node, nodes.Const) and isinstance(node.value, str):
                    node.value = glossary.fill(node.value)
            except ValueError as error:
                raise TemplateSyntaxError(str(error), node.lineno, name, str(file)) from None
        tables = self._tables_of_names(name)
        for statement in template.body:
            match statement:
                case nodes.Assign(target=nodes.Name(name=table)) if table in tables:
                    defined = nodes.Const(self._defined_names(environment, table))
                    themed = nodes.Const(glossary.names(tables[table]))
                    statement.node = updated(updated(defined, statement.node), themed)
                case nodes.Assign(target=nodes.Name(name="about")) if tables:
                    statement.node = updated(statement.node, nodes.Const(dict(glossary.about)))
