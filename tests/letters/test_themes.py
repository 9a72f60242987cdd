"""A theme's names replace the stock ones in all that a game says, and are understood in return."""

import re
from dataclasses import replace
from functools import cache

import pytest
from jinja2 import Environment, nodes

from gmd.base.errors import UsageError
from gmd.base.resources import resource
from gmd.config.theme import ThemeSection
from gmd.letters import views
from gmd.letters.glossary import Gender, Glossary, Named, Term
from gmd.letters.markup import PLAIN, blocks
from gmd.letters.renderer import Note, Renderer
from gmd.reading.naming.declension import analyzer, forms_of
from gmd.reading.naming.names import Name, Names
from gmd.reading.orders import read_orders
from gmd.rules.catalog import RULESET_NAMES, RULESETS, ruleset_named
from gmd.rules.classic.events import Appointed
from gmd.rules.events import Scope, Spent
from gmd.setup import Setup
from tests.letters import specimens
from tests.letters.test_samples import PLACEHOLDER, quoted
from tests.support.club import CLASSIC, HOST, NO_PM
from tests.support.marks import long

EDITIONS = [(name, language) for name in ("classic", "no-pm") for language in specimens.LANGUAGES]
TABLES = {"roles": Named.ROLE, "labels": Named.ORDER, "items": Named.ITEM, "causes": Named.CAUSE}
# Everyday words, which letters go on using in their everyday sense whatever an order is called.
EVERYDAY = {"Голос", "Приглашение", "Vote", "Take", "Strike", "Invite", "Appoint", "Revive"}
EVERYDAY |= {"Kill", "Check", "Shoot", "Beat", "Block"}
NOT_NAMES = ("«автокил Ник»", "“autokill Name”", "Летопись и проверка")  # a host's command, and a heading
editions = pytest.mark.parametrize(("name", "language"), EDITIONS)


def stock_names(name, language):
    printer = themed(name, language, Setup(ruleset_named(name), language).glossary)
    words, clans = printer.macros(f"{name}.j2"), printer.macros("words.j2")["clans"]
    tables = {kind: words[table] for table, kind in TABLES.items()} | {Named.CLAN: clans}
    return {(kind, id_): text for kind, table in tables.items() for id_, text in table.items()}


@cache
def pattern_of(name):
    """The name in any case and number."""
    words = []
    for word in re.sub("^(the|an?) ", "", name).split():
        parses = [p for p in analyzer().parse(word) if p.tag.case == "nomn"]
        forms = {word, f"{word}s", *(form.word for parse in parses[:1] for form in parse.lexeme)}
        words.append(f"(?:{'|'.join(map(re.escape, forms))})")
    return re.compile(rf"(?i)\b{' '.join(words)}\b")


def survivors(text, names):
    for words in NOT_NAMES:
        text = text.replace(words, "")
    found = (pattern_of(name).search(text) for name in set(names) - EVERYDAY)
    return sorted({text[max(0, at.start() - 30) : at.end() + 20] for at in found if at})


def themed(name, language, glossary):
    return Renderer(
        replace(
            specimens.renderer(name, language).game_info,
            name="G",
            tag="t",
            address="a@b.c",
            glossary=glossary,
        )
    )


@cache
def pirates(name, language):
    return Setup(RULESETS[name], language, ThemeSection(file="pirates").glossary(language, RULESETS[name]))


def role_letters(name, printer):
    ruleset, rules = RULESETS[name], {"extra_strike": True} if name == "no-pm" else {}
    tables = [specimens.full_table(ruleset, rules, detective=detective) for detective in (False, True)]
    for table, nick in {(p.role, p.items): (t, p.nick) for t in tables for p in t.players.values()}.values():
        seat = views.seat_view(ruleset, table, nick)
        facts = {"persona": "", "past": [], "talk": [], "key": "k", "choices": {}}
        clock = specimens.ClockView(1, specimens.NOON, open=True, paused=False)
        addresses = dict.fromkeys(table.players, "x@y.z")
        yield table, seat, printer.text("role", seat=seat, addresses=addresses, clock=clock, **facts)


def all_that_is_said(name, printer):
    yield from (text for _, _, text in role_letters(name, printer))
    yield from (printer.text("terminal", notes=[note]) for note in specimens.notes(name, printer))
    told, results = printer.macros("words.j2")["told"], printer.macros("notes.j2")["results"]
    for event, cast in specimens.happenings(name):
        private = event.audience.scope in (Scope.CLAN, Scope.PLAYER)
        yield PLAIN.write(
            list(blocks(told([event], cast) + (results([event]) if private else told([event]))))
        )


@editions
def test_no_stock_name_survives_in_any_role_letter_phrase_or_event(name, language):
    stock = stock_names(name, language)
    glossary = Glossary({thing: Term((f"Z{n}",)) for n, thing in enumerate(stock)})
    text = "\n".join(set(all_that_is_said(name, themed(name, language, glossary))))
    for own in (*specimens.NICKS, *specimens.HOSTILE.split("\n"), "Линч Анна", "ban Bill"):
        text = text.replace(own, "") if len(own) > 4 else text
    assert survivors(text, stock.values()) == []
    assert "[[" not in text


@pytest.mark.parametrize("name", RULESET_NAMES)
def test_a_role_renamed_alone_is_in_no_russian_sentence(name):
    """By the templates' source, so that it holds for the branches that no sample reaches too."""
    others = tuple(other for other in RULESET_NAMES if other != name)
    others += ("house-rules", "alerts") if name == "custom" else ()  # they name the other rulesets' roles
    files = [file for file in (resource("templates") / "ru").glob("*.j2") if not file.name.startswith(others)]
    trees = [Environment().parse(file.read_text()) for file in files]
    pieces = [node.data for tree in trees for node in tree.find_all(nodes.TemplateData)]
    pieces += [
        node.value for tree in trees for node in tree.find_all(nodes.Const) if isinstance(node.value, str)
    ]
    stock = stock_names(name, "ru")
    source = "\n".join(piece for piece in pieces if piece not in stock.values())
    found = [
        survivors(Glossary({thing: Term(("Z",))}).fill(source), [text])
        for thing, text in stock.items()
        if thing[0] in (Named.ROLE, Named.CLAN)
    ]
    assert [*filter(None, found)] == []


@editions
def test_every_sample_of_a_themed_guide_is_understood(name, language):
    setup = pirates(name, language)
    names = Names([Name("Кот", "Кот", ())])
    for table, seat, letter in role_letters(name, themed(name, language, setup.glossary)):
        voice, verbs = setup.ruleset.sender_view(table, seat.nick), set()
        for sample in (s for line in letter.splitlines() if line.startswith("▸") for s in quoted(line)):
            if sample.startswith(("на усмотрение", "(")):
                sample = f"{voice.main} Кот {sample}"
            elif PLACEHOLDER[language] not in sample:
                continue
            reading = read_orders(sample.replace(PLACEHOLDER[language], "Кот"), voice, names, setup.lexicon)
            assert (len(reading.orders), reading.doubts) == (1, ()), sample
            verbs.add(reading.orders[0].order.verb)
        assert verbs >= set(seat.verbs) - {"medkit"}


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("чёрная метка Коту", "lynch Кот"),
        ("Черную метку - Коту", "lynch Кот"),
        ("метку ставлю Коту", "lynch Кот"),
        ("Труба: Кот", "check Кот"),
        ("голосую за Метку", "lynch Метка"),
        ("вешаем Кота", "lynch Кот"),
        ("Чёрная метка: Метка", "lynch Метка"),
        ("отмена чёрной метки", "cancel lynch"),
        ("Абордаж Кота", "kill Кот"),
        ("Назначение: Кот как канонир", "appoint Кот as killer"),
        ("Бочонок рома", "medkit"),
    ],
)
def test_a_themes_words_are_understood_beside_the_stock_ones(text, order):
    setup = pirates("classic", "ru")
    table = specimens.full_table(setup.ruleset)
    don = setup.ruleset.sender_view(table, next(p.nick for p in table.living if p.role == "don"))
    names = Names(Name(nick, nick, forms_of(nick)) for nick in ("Кот", "Метка", don.nick))
    voice = replace(don, verbs=don.verbs | {"appoint", "medkit"})
    reading = read_orders(text, voice, names, setup.lexicon)
    assert ([str(said.order) for said in reading.orders], reading.doubts) == ([order], ())


def test_a_sentence_agrees_with_the_name_in_it():
    theme = {
        "roles": {"doctor": "Знахарка", "artist": "Русалка"},
        "items": {"vest": "латы"},
        "clans": {"red": "Ост-Индские Купцы"},
    }
    printer = themed("classic", "ru", ThemeSection(**theme).glossary("ru", RULESETS["classic"]))
    assert printer.macros("classic.j2")["obstacles"]["actor_wounded"].startswith("Знахарка ранена и может")
    spent = printer.text("terminal", notes=[Note("results", events=[Spent("Кот", "vest", ruling="")])])
    assert "но латы выдержали. Больше они не защитят" in spent
    news = printer.text("terminal", notes=[Note("news", events=[Appointed("red", "don", None, ruling="")])])
    assert "Ост-Индские Купцы вводят в дело Русалку. Её новая должность — Дон" in news


def test_an_english_article_agrees_too():
    glossary = Glossary({(Named.ROLE, "killer"): Term(("Archer",), Gender.MASCULINE)})
    assert (
        glossary.fill("[[a Killer|role.killer|(a/an) *]], [[an Artist|role.artist|(a/an) *]]")
        == "an Archer, an Artist"
    )


@pytest.mark.parametrize(("name", "language"), [("classic", "ru"), long("no-pm", "en")])
def test_a_whole_pirate_game_says_no_stock_name_in_any_letter_paste_or_chronicle(new_club, name, language):
    club = new_club(
        CLASSIC if name == "classic" else NO_PM, ruleset=name, language=language, tag="sea", name="Sea"
    )
    club.sections["theme"] = {"file": "pirates"}
    club.configure()
    club.start().tick()
    glossary = club.daemon.moderator.config.setup.glossary
    labels, vote = glossary.names(Named.ORDER), RULESETS[name].vote
    for convict, victim in (("Заяц", "Кот"), ("Лютик", "Вера"), ("Лев", "Борис")):
        if club.status.deadline is None:
            break
        for player in club.table.living:
            lines = [f"{labels[vote]}: {convict if player.nick != convict else 'Маша'}"]
            lines += [f"{labels['kill']}: {victim}"] if player.clan else []
            lines += [f"check {convict}"] if player.role == "commissar" else []
            club.write(player.nick, "\n".join(lines), subject=f"[sea] - {player.nick}")
        club.tick(seconds=1)
        club.night()
    assert {"Заяц", "Кот", "Лютик"} <= club.dead
    chronicle = re.sub(
        r"(?s)<style>.*?</style>|<[^>]*>", " ", club.last(HOST, "final").attachment("chronicle.html")
    )
    text = "\n".join([chronicle, *(mail.text for mail in club.mail)]).replace(club.servers.address, "")
    stock = stock_names(name, language)
    assert survivors(text, [stock[thing] for thing in glossary.terms if thing in stock]) == []
    assert all(name in chronicle for name in (labels[vote], glossary.names(Named.ROLE)["commissar"]))


def test_a_nick_that_is_a_name_of_the_theme_is_refused_at_sign_up_and_a_later_clash_too(new_club):
    club = new_club({}, start="manual")
    club.sections["theme"] = {"roles": {"commissar": "Губернатор"}}
    club.configure()
    club.start().tick()
    assert club.say("губернатору", "").says("name_in_theme", name="губернатору", word="Губернатор")
    club.say("Лекарь", "")
    club.configure("theme", roles={"doctor": "Лекарь"})
    with pytest.raises(UsageError, match='"Лекарь" could not be told from the player "Лекарь"'):
        club.start()
