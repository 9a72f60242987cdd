"""The manual's commands, keys and links are real, and each Russian page says what its English one does."""

import re
from functools import cache
from pathlib import Path

import pytest

from gmd.base.language import speaking
from gmd.cli.parser import build_parser
from gmd.commands import COMMANDS
from gmd.config import load_config
from gmd.config.forum import ForumSection
from gmd.config.mail import MailSection, ServerSection
from gmd.config.russian_words import _words, option_named
from gmd.config.schema import Config, GameSection, HostSection, PlayerSection
from gmd.config.theme import NameSection, ThemeSection
from gmd.reading.commands import read_commands
from gmd.rules.catalog import RULESET_NAMES, ruleset_named
from gmd.rules.custom.definition import Filter
from gmd.rules.custom.role_tables import ABILITY_KEYS, EFFECT_KEYS, ROLE_KEYS
from gmd.rules.options import keys_of
from gmd.tools.check import check_up

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
RUSSIAN = [page for page in PAGES if page.name.endswith(".ru.md")]
SECTIONS = {"game": GameSection, "host": HostSection, "mail": MailSection, "forum": ForumSection}
WITH_TEXT = [name for name, spec in COMMANDS.items() if spec.takes_text]
RULING = r"\b[CNUH]\d\d?\b"


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def english(page):
    return page.with_name(page.name.replace(".ru.md", ".md"))


MANUAL = [*RUSSIAN, *map(english, RUSSIAN)]


def text(page):
    return page.read_text("utf-8")


def code(page):
    """What stands in backticks, and each line of a fenced block."""
    parts = re.split(r"```\w*\n", text(page))
    spans = (span for prose in parts[::2] for span in re.findall(r"`([^`]+)`", prose))
    return [*(" ".join(span.split()) for span in spans), *"".join(parts[1::2]).splitlines()]


def commands(page):
    """Each `gmd` command with its flags."""
    found = (re.match(r"gmd ([a-z][\w-]*)(.*)", line) for line in code(page))
    return {(it[1], *sorted(re.findall(r" (--?[a-z][\w-]*)", it[2].split("#")[0]))) for it in found if it}


@cache
def parsers():
    return build_parser()._commands.choices


@cache
def known_keys():
    sections = [Config, PlayerSection, ServerSection, ThemeSection, NameSection]
    options = (key for name in RULESET_NAMES for key in keys_of(ruleset_named(name).options({})))
    fields = (key for section in (*sections, *SECTIONS.values()) for key in section.model_fields)
    return {*fields, *options, *ROLE_KEYS, *ABILITY_KEYS, *EFFECT_KEYS, *keys_of(Filter)}


def keys_set(page):
    """The keys that the page gives a value, but for the stand-in in "option = a | b"."""
    found = (re.match(r"(?:\w+\.)?(\w+) = (?!a \| b)", line) for line in code(page))
    return {option_named(it[1]) for it in found if it}


def keys_named(page):
    """Those that cannot be taken for a plain word."""
    return {key for line in code(page) for key in re.findall(r"\w+_\w+", line)} & known_keys()


@each(PAGES)
def test_every_command_and_flag_exists(page):
    for name, *flags in commands(page):
        assert name in parsers()
        helped = parsers()[name].format_help()
        assert [flag for flag in flags if not re.search(rf"[ \[]{flag}\b", helped)] == [], name


@each(MANUAL)
def test_every_key_exists(page):
    assert keys_set(page) - known_keys() == set()
    dotted = re.findall(rf"`({'|'.join(SECTIONS)})\.(?!json|html)(\w+)`", text(page))
    assert [key for section, key in dotted if key not in SECTIONS[section].model_fields] == []


@each(MANUAL)
def test_every_sample_config_loads(page, tmp_path):
    mailbox = '\n[host]\naddress = "h@x.org"\n[mail]\naddress = "gm@x.org"\nprovider = "yandex"\n'
    for sample in re.findall(r"```toml\n(\[game\].*?)```", text(page), re.DOTALL):
        (tmp_path / "config.toml").write_text(sample + mailbox * ("[mail]" not in sample), "utf-8")
        assert load_config(tmp_path / "config.toml").cast


@each(PAGES)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub("`.*?`", "", text(page))):
        target = page.parent / file if file else page
        assert target.exists(), file
        headings = re.findall(r"(?m)^#+ (.*)", text(target)) if anchor else []
        assert not anchor or anchor in (re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings)


@each(RUSSIAN)
def test_both_languages_have_the_same_sections_commands_keys_and_rulings(page):
    def facts(page):
        return {
            "sections": re.findall(r"(?m)^#+(?= )", re.sub(r"(?s)```.*?```", "", text(page))),
            "table rows": len(re.findall(r"(?m)^\|", text(page))),
            "commands": commands(page),
            "keys": keys_set(page) | keys_named(page),
            "rulings": re.findall(rf"(?m)^- \*\*({RULING})", text(page)),
            "rulings cited": set(re.findall(RULING, text(page))),
        }

    assert facts(page) == facts(english(page))


def test_every_ruling_that_the_code_cites_can_be_looked_up_in_russian():
    cited = {r for file in ROOT.glob("gmd/rules/**/*.py") for r in re.findall(f'"({RULING})"', text(file))}
    explained = {ruling for page in RUSSIAN for ruling in re.findall(rf"- \*\*({RULING})", text(page))}
    assert len(cited) > 50
    assert cited - explained == set()


@each([page for page in MANUAL if page.name.startswith("host")])
def test_a_command_by_mail_is_the_one_beside_it(page):
    rows = re.findall(r"(?m)\| `gmd ([\w-]+)[^`]*` \| `([а-я][^`]*)`", text(page))
    assert len(rows) > 20
    for name, mailed in rows:
        assert [command.name for command in read_commands(mailed, WITH_TEXT)[0]] == [name], mailed


def test_the_manual_names_every_command():
    named = {
        word for page in PAGES for line in code(page) for word in re.findall(r"^(?:gmd )?([\w-]+)", line)
    }
    assert parsers().keys() - named == set()


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_guide_shows_the_lines_that_check_prints(new_club, monkeypatch, language):
    def topics(lines):
        return [re.match(r"\S+ +(\w+)", line)[1] for line in lines if not line.startswith(" ")]

    monkeypatch.setattr("gmd.tools.cast_notes.MOST_GAMES", 2)
    club = new_club({}, start="full")
    with speaking(language):
        found = check_up(load_config(club.path), club.clock, wait=lambda seconds: None)
        printed = [f"{finding.mark.label} {finding.text}" for finding in found]
    guide = text(ROOT / "docs" / {"ru": "host.ru.md", "en": "host.md"}[language])
    assert topics(re.findall(r"(?s)```text\n(.*?)```", guide)[0].splitlines()[:-1]) == topics(printed)


def test_the_page_on_the_config_lists_every_russian_word():
    main_words = [words[0].replace(" ", "_") for words in _words()["options"].values()]
    main_words += [
        words[0] for key, ids in _words()["values"].items() if key != "engine" for words in ids.values()
    ]
    for name in ("config.md", "config.ru.md"):
        assert [word for word in main_words if word not in text(ROOT / "docs" / name)] == []
