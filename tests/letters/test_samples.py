"""Whatever a letter tells its reader to send is understood when it is sent."""

import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from gmd.commands import COMMANDS
from gmd.letters import views
from gmd.letters.renderer import Note
from gmd.moderator.inbound.host_letters import WITH_TEXT
from gmd.reading.commands import Answer, read_ballots, read_commands
from gmd.reading.naming.declension import forms_of
from gmd.reading.naming.names import Name, Names
from gmd.reading.orders import Request, read_orders, read_requests
from gmd.reading.signup import read_persona
from gmd.setup import Setup
from tests.letters.specimens import EDITIONS, LANGUAGES, NICKS, RULESETS, full_table, renderer
from tests.support.club import moscow

PLACEHOLDER = {"ru": "Ник", "en": "Name"}


def quoted(text):
    return re.findall("[«“](.+?)[»”]", text)


def links(mail):
    """The address, subject and body that each link writes."""
    for href in re.findall(r'href="([^"]+)"', mail.html):
        url = urlsplit(unescape(href))
        query = parse_qs(url.query, strict_parsing=True)
        yield url.path, query["subject"][0], query["body"][0]


def test_every_link_of_a_morning_letter_counts_at_once_as_the_order_it_shows(awkward_club):
    club, ruleset = awkward_club, awkward_club.daemon.moderator.config.ruleset
    club.orders(**dict.fromkeys(NICKS, f"{ruleset.vote} Анна"))
    club.tick_at(moscow(1, "23:06"))
    table, expected = club.table, []
    for nick in (NICKS[0], NICKS[3], NICKS[6]) if ruleset.bonuses else (NICKS[1], NICKS[4], NICKS[6]):
        morning = club.last(nick, "morning")
        offered = [order for orders in views.choices(ruleset, table, nick).values() for order in orders]
        captions = [unescape(text).strip() for text in re.findall(r"<a [^>]*>(.*?)</a>", morning.html)]
        for order, caption, (address, subject, body) in zip(offered, captions, links(morning), strict=True):
            assert address == club.servers.address
            assert caption == order.target or not order.target or order.bare
            club.write(nick, body, subject=subject)
            expected.append((nick, order))
    club.tick(seconds=1)
    with club.daemon.moderator.transaction() as s:
        assert [(move.sender, move.deed) for move in s.day_log.moves] == expected
        assert all(move.proven for move in s.day_log.moves)
        assert not [question for question in s.confirmations.open() if question.open]
    assert len(expected) > 30


@pytest.mark.parametrize(("name", "language"), EDITIONS)
def test_every_sample_in_the_guide_of_every_role_is_understood(name, language):
    ruleset, printer, placeholder = RULESETS[name], renderer(name, language), PLACEHOLDER[language]
    rules = {"extra_strike": True} if name == "no-pm" else {}
    tables = [full_table(ruleset, rules, detective=detective) for detective in (False, True)]
    names = Names(Name(nick, nick, forms_of(nick)) for nick in tables[0].players)
    seats = {(p.role, p.items): (table, p.nick) for table in tables for p in table.players.values()}
    lexicon = Setup(ruleset, language).lexicon
    for table, nick in seats.values():
        seat, voice = views.seat_view(ruleset, table, nick), ruleset.sender_view(table, nick)
        guide = printer.text("terminal", notes=[Note("help", seat=seat)])
        verbs = set()
        # What a defined role's order does may quote the name of a role or a mark, which is no sample.
        lines = (re.split(" — (?:вы|you) ", line)[0] for line in guide.splitlines() if line.startswith("▸"))
        for sample in (s for line in lines for s in quoted(line)):
            if sample in ("никого", "nobody"):
                sample = f"{seat.verbs[-1]} {sample}"
            elif sample in ("на усмотрение дона", "(don decides)"):
                sample = f"{voice.main} {placeholder} {sample}"
            filled = re.sub(f"{placeholder}1?", NICKS[1], sample.replace(f"{placeholder}2", NICKS[2]))
            reading = read_orders(filled, voice, names, lexicon)
            understood = [*reading.orders, *reading.requests, *reading.messages]
            assert (len(understood), reading.doubts) == (1, ()), sample
            verbs |= {said.order.verb for said in reading.orders}
        assert verbs >= set(seat.verbs)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sample_in_the_hosts_help_is_taken_as_its_command(play, language):
    club, manual = play(language=language), renderer("classic", language).macros("desk.j2")["manual"]
    samples = {name: sample for group in manual.values() for name, (sample, _) in group.items()}
    assert samples.keys() == COMMANDS.keys() - {"confirm"} | {"status", "club"}
    assert set(samples.values()) <= set(quoted(club.cli("help")[1]))
    for name, sample in samples.items():
        (command,), others = read_commands(sample.replace(PLACEHOLDER[language], "Кот"), WITH_TEXT)
        assert (command.name, others) == (name, [])
        assert club.cli(name, command.words)[0] not in ("usage", "which_player", "no_clear_order"), sample


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_samples_for_signing_up_confirming_and_voting_on_violations_are_understood(language):
    def samples(code, **facts):
        return quoted(renderer("classic", language).text("terminal", notes=[Note(code, **facts)]))

    assert read_persona(samples("how_to_sign_up")[-1]) in ("имя", "its name")
    assert read_requests(samples("seated", nick="A", persona="", taken=1, seats=2)[-1]) == (Request.WITHDRAW,)
    assert read_requests("\n".join(samples("held_unproven", text=""))) == (Request.YES, Request.NOT_ME)
    assert read_ballots("\n".join(samples("poll", incidents=[]))) == [
        Answer(1, True, 2),
        Answer(1, False, None),
    ]
