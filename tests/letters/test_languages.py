"""The languages say the same things, and say all that the program asks of them."""

import ast
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest
from jinja2 import Environment, nodes

import gmd
from gmd.base.resources import resource
from gmd.commands import COMMANDS
from gmd.letters.markup import PLAIN, blocks
from gmd.letters.renderer import PHRASEBOOKS, Note
from gmd.reading.limits import Limit
from gmd.reading.nicks import Flaw
from gmd.reading.orders import Channel, Why
from gmd.rules.acts import REMOVED
from gmd.rules.events import EVENT_TYPES, Scope
from gmd.rules.refusals import Reason
from tests.letters import specimens
from tests.letters.specimens import (
    EDITIONS,
    LANGUAGES,
    RULESETS,
    happenings,
    option_values,
    phrases,
    renderer,
)

TEMPLATES = resource("templates")
# What names a phrase, and which of its arguments is the name.
SPEAKERS = {"Note": 0, "say": 0, "DeclinedError": 0, "confirm": 0, "_announced": 1}
editions = pytest.mark.parametrize(("name", "language"), EDITIONS)


def parsed(language):
    return {path.name: Environment().parse(path.read_text()) for path in (TEMPLATES / language).glob("*.j2")}


def outline(template):
    """A template without its words. Keys that are themselves words, such as headings, are left out."""
    macros = {macro.name: [arg.name for arg in macro.args] for macro in template.find_all(nodes.Macro)}
    keys = {
        assignment.target.name: sorted(
            pair.key.value
            for pair in assignment.find_all(nodes.Pair)
            if pair.key.value.isascii() and pair.key.value.islower()
        )
        for assignment in template.body
        if isinstance(assignment, nodes.Assign)
    }
    return macros, keys


def test_the_languages_have_the_same_files_macros_and_tables():
    russian, english = ({name: outline(t) for name, t in parsed(language).items()} for language in LANGUAGES)
    assert russian == english


def _codes(expression, function):
    """The strings that an expression may be: a constant, a choice, or a local variable set to either."""
    match expression:
        case ast.Constant(str(code)):
            yield code
        case ast.IfExp(_, body, orelse):
            yield from _codes(body, function)
            yield from _codes(orelse, function)
        case ast.Name(name):
            for node in ast.walk(function):
                if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name:
                    yield from _codes(node.value, function)


@pytest.fixture(scope="module")
def spoken():
    """Each phrase that the source names, with the arguments it is given."""
    found = set()
    for path in Path(gmd.__file__).parent.rglob("*.py"):
        if "Note" not in (source := path.read_text()) and ".say(" not in source:
            continue
        for function in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)):
            for call in (node for node in ast.walk(function) if isinstance(node, ast.Call)):
                place = SPEAKERS.get(getattr(call.func, "attr", None) or getattr(call.func, "id", None))
                if place is not None and len(call.args) > place:
                    arguments = frozenset(keyword.arg for keyword in call.keywords)
                    found |= {(code, arguments) for code in _codes(call.args[place], function)}
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_note_in_the_source_has_a_phrase_with_its_arguments(spoken, language):
    known = {(code, frozenset(m.arguments)) for code, m in phrases(renderer("classic", language)).items()}
    assert len(spoken) > 150
    assert spoken - known == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_phrase_is_in_one_phrasebook_and_is_used(spoken, language):
    templates = parsed(language)
    defined = Counter(macro.name for book in PHRASEBOOKS for macro in templates[book].find_all(nodes.Macro))
    calls = (call.node for template in templates.values() for call in template.find_all(nodes.Call))
    used = {code for code, _ in spoken} | {call.name for call in calls if isinstance(call, nodes.Name)}
    assert [name for name, count in defined.items() if count > 1] == []
    assert defined.keys() - used == set()


@editions
def test_every_phrase_renders(name, language):
    printer = renderer(name, language)
    texts = [(n.code, printer.text("terminal", notes=[n])) for n in specimens.notes(name, printer)]
    assert {code for code, text in texts if text} == phrases(printer).keys()
    assert [code for code, text in texts if "None" in text or "&#" in text or "&lt;" in text] == []


@pytest.mark.parametrize(("name", "language"), [each for each in EDITIONS if each[0] != "custom"])
def test_every_code_of_the_rules_has_its_words(name, language):
    ruleset, printer = RULESETS[name], renderer(name, language)
    package = type(ruleset).__module__
    roles, events = import_module(f"{package}.roles"), import_module(f"{package}.events")
    words = printer.macros(f"{name}.j2")
    assert words["roles"].keys() == words["about"].keys() == ruleset.roles.keys()
    assert words["goals"].keys() == {role.side for role in ruleset.roles.values()}
    assert words["labels"].keys() == set(roles.Verb)
    assert words["causes"].keys() == {*roles.Cause, REMOVED}
    assert words["obstacles"].keys() == set(events.Obstacle)
    assert words["items"].keys() == {*ruleset.bonuses, *(i for r in ruleset.roles.values() for i in r.items)}
    assert printer.macros("notes.j2")["reasons"].keys() == set(Reason)
    for verb in roles.Verb:
        assert words["hint"](
            verb, specimens.Like(clan="red", role="", alive=True, customs=specimens.Like(fatal_miss=2))
        )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_of_the_reader_and_the_desk_has_its_own_words(language):
    printer = renderer("classic", language)
    families = [
        [Note("doubt", line="", why=why, guess=[], candidates=[]) for why in Why],
        [Note("over_limit", limit=limit) for limit in Limit],
        [Note("name_unfit", what="nick", flaw=flaw) for flaw in Flaw],
        [Note("message_taken", channel=channel, unread=[]) for channel in Channel],
        [Note("command", name=name, words="") for name in (*COMMANDS, "help", "status")],
        [Note("usage", name=name) for name in COMMANDS if name != "confirm"],
    ]
    for family in families:
        assert len({printer.text("terminal", notes=[note]) for note in family} - {""}) == len(family)


@editions
def test_every_option_value_changes_the_first_report(name, language):
    ruleset, words = RULESETS[name], renderer(name, language).macros(f"{name}.j2")
    defaults = {key: values[0] for key, values in option_values(ruleset).items()}
    for key, values in option_values(ruleset).items():
        sets = [defaults | {key: value} for value in values]
        macros = [words[macro] for macro in ("options", "house_rules") if macro in words]
        assert len({"".join(macro(o) for macro in macros) for o in sets}) == len(values), key


def test_the_sample_games_hold_every_kind_of_event():
    assert {type(event).__name__ for name in RULESETS for event, _ in happenings(name)} == EVENT_TYPES.keys()


@editions
def test_every_event_is_told_to_the_host_and_to_its_audience(name, language):
    printer, reaches_the_host = renderer(name, language), {}
    told, results = printer.macros("words.j2")["told"], printer.macros("notes.j2")["results"]
    for event, cast in happenings(name):
        reaches_the_host[type(event)] = "<li>" in told([event], cast) or reaches_the_host.get(type(event))
        if event.audience.scope is not Scope.HOST:
            markup = told([event]) if event.audience.scope is Scope.ALL else results([event])
            text = PLAIN.write(list(blocks(str(markup))))
            assert text.startswith("▸ ") and text.endswith(".") and "None" not in text, event
    # These two only sum up, for the town, what the host reads in full.
    assert {kind.__name__ for kind, shown in reaches_the_host.items() if not shown} <= {
        "Beaten",
        "ChecksCounted",
    }
