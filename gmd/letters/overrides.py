"""Lays a host's template over the built-in one: macro by macro, and in a table entry by entry.

What he copied from a release and did not edit gives way to today's wording, which knows today's rules.
"""

from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter

from jinja2 import nodes

from gmd.letters.definitions import BODY, Source

# Public events that the released report did not know, so a copy of it does not omit them on purpose.
_LATER_EVENTS = frozenset({"Warned", "Told", "VoteSpoilt", "Pardoned"})


def overridden(built_in: Source, own: Source) -> list[nodes.Node]:
    """The statements of the template that results."""
    ours = built_in.definitions
    if built_in.body and own.body and not own.is_released(BODY, own.body):
        for node in own.body:
            _complete_tables(node, built_in.body)
        _complete_selections(own.body, built_in.body)
        lacking = [node for name, node in ours.items() if _is_inert(node) and name not in own.definitions]
        return lacking + [_chosen(name, node, own, ours) for name, node in own.statements]

    # A definition that only he has goes just before the next one that it may be needed for.
    replacements: dict[str, list[nodes.Node]] = {}
    helpers: list[nodes.Node] = []
    for name, node in own.statements:
        if name in ours:
            chosen = _chosen(name, node, own, ours)
            replacements[name], helpers = [*replacements.get(name, ()), *helpers, chosen], []
        elif name != BODY or not built_in.body:
            helpers.append(node)
    statements = [new for name, node in built_in.statements for new in replacements.get(name, [node])]
    return helpers + statements if built_in.body else statements + helpers


def carried(names: Iterable[str], own: Source, former: Source, home: Source) -> list[tuple[str, nodes.Node]]:
    """His edited definitions whose built-in ones have moved from `former` to `home`, and what they use."""
    available, found = former.definitions | own.definitions, {}

    def carry(name: str) -> None:
        for used in available[name].find_all(nodes.Name):
            if used.name in available.keys() - home.definitions.keys() - seen:
                seen.add(used.name)
                carry(used.name)
        found[name] = available[name]

    seen: set[str] = set()
    for name in names:
        if not own.is_released(name, own.definitions[name]):
            carry(name)
    return list(found.items())


def _chosen(name: str, node: nodes.Node, own: Source, ours: Mapping[str, nodes.Node]) -> nodes.Node:
    if name not in ours:
        return node
    built_in = ours[name]
    if own.is_released(name, node):
        return built_in
    match node, built_in:
        case nodes.Assign(node=nodes.Dict() as table), nodes.Assign(node=stock):
            node.node = _merged(name, table, stock, own)
        case nodes.Macro(), nodes.Macro():
            if [a.name for a in node.args] == [a.name for a in built_in.args[:-1][: len(node.args)]]:
                node.args, node.defaults = built_in.args, built_in.defaults  # it has gained arguments
            tables = (other for other in ours.values() if isinstance(other, nodes.Assign))
            _complete_tables(node, [built_in, *tables])
    return node


def _merged(name: str, table: nodes.Dict, stock: nodes.Node, own: Source) -> nodes.Expr:
    if not isinstance(stock, nodes.Dict):
        return updated(stock, table)
    entries = _entries(stock)
    for key, pair in _entries(table).items():
        if key in entries and own.is_released(name, pair):
            continue
        if key in entries and isinstance(pair.value, nodes.Dict):
            pair.value = _merged(name, pair.value, entries[key].value, own)
        entries[key] = pair
    return nodes.Dict(list(entries.values()), lineno=table.lineno)


def updated(table: nodes.Node, entries: nodes.Node) -> nodes.Expr:
    """The expression `dict(table, **entries)`."""
    return nodes.Call(nodes.Name("dict", "load"), [table], [], None, entries).set_lineno(
        table.lineno or entries.lineno
    )  # type: ignore[return-value]


def _complete_tables(node: nodes.Node, built_in: list[nodes.Node]) -> None:
    """Give each table written inside his macro or letter the entries that the built-in one has gained."""
    stock = [_entries(table) for table in _tables(built_in)]
    for table in list(_tables([node])):
        keys = _entries(table).keys()
        if keys and (same := next((entries for entries in stock if keys <= entries.keys()), None)):
            table.items = table.items + [pair for key, pair in same.items() if key not in keys]


def _complete_selections(own: list[nodes.Node], built_in: list[nodes.Node]) -> None:
    """Add each later event to the `told(events|kinds(...))` of his that is most like the built-in one."""
    his = _selections(own)
    if not his or any(kinds & _LATER_EVENTS for kinds in his):
        return
    for stock in _selections(built_in):
        _, likest = max(((len(kinds & stock), his[kinds]) for kinds in his), key=itemgetter(0))
        likest.args += [nodes.Const(kind, lineno=likest.lineno) for kind in sorted(stock & _LATER_EVENTS)]


def _selections(statements: list[nodes.Node]) -> dict[frozenset[str], nodes.Filter]:
    """Each `kinds(...)` that is handed to a macro, by the kinds that it names."""
    return {
        frozenset(kind.value for kind in given.args if isinstance(kind, nodes.Const)): given
        for node in statements
        for call in node.find_all(nodes.Call)
        for given in call.args
        if isinstance(given, nodes.Filter) and given.name == "kinds"
    }


def _tables(statements: Iterable[nodes.Node]) -> Iterator[nodes.Dict]:
    return (table for node in statements for table in node.find_all(nodes.Dict))


def _entries(table: nodes.Dict) -> dict[str, nodes.Pair]:
    return {repr(pair.key): pair for pair in table.items}


def _is_inert(node: nodes.Node) -> bool:
    """Whether it can stand anywhere in a letter, since it needs nothing that the letter sets."""
    return isinstance(node, nodes.Macro | nodes.Import | nodes.FromImport)
