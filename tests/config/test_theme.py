"""`[theme]` as a host writes it, and what he is told when it cannot be played."""

import pytest

from gmd.base.errors import UsageError
from gmd.config import load_config
from gmd.config.theme import TABLES, NameSection
from gmd.letters.glossary import Gender, Named
from gmd.rules.catalog import RULESETS
from gmd.tools.template_check import guessed_forms

PLAYER = '[[players]]\naddress = "p@example.org"\n'


@pytest.fixture
def load(tmp_path):
    def load_text(theme, game="", file=None):
        if file is not None:
            (tmp_path / "own.toml").write_bytes(file if isinstance(file, bytes) else file.encode())
        mail = '[host]\naddress = "host@example.org"\n[mail]\naddress = "gm@example.org"\nprovider = "yandex"'
        (tmp_path / "config.toml").write_text(f"[game]\n{game}\n{mail}\n[theme]\n{theme}")
        return load_config(tmp_path / "config.toml")

    return load_text


def term(config, kind, id_):
    return config.setup.glossary.terms[kind, id_]


@pytest.mark.parametrize(
    ("table", "forms", "gender"),
    [
        ("roles.doctor", "Лекарь, Лекаря, Лекарю, Лекаря, Лекарем, Лекаре", "masculine"),
        ("roles.artist", "Юнга, Юнги, Юнге, Юнгу, Юнгой, Юнге", "masculine"),
        ("roles.thug", "Штурвал, Штурвала, Штурвалу, Штурвала, Штурвалом, Штурвале", "masculine"),
        (
            "roles.thug",
            "Черный Пес, Черного Пса, Черному Псу, Черного Пса, Черным Псом, Черном Псе",
            "masculine",
        ),
        (
            "roles.don",
            "Рука Смерти, Руки Смерти, Руке Смерти, Руку Смерти, Рукой Смерти, Руке Смерти",
            "feminine",
        ),
        (
            "roles.don",
            "Дон Кихот, Дона Кихота, Дону Кихоту, Дона Кихота, Доном Кихотом, Доне Кихоте",
            "masculine",
        ),
        ("roles.don", "Пётр Первый, Петра Первого, Петру Первому", "masculine"),
        ("roles.don", "Черный Ёрш, Черного Ерша, Черному Ершу", "masculine"),
        ("roles.don", "Мисс Марпл, Мисс Марпл, Мисс Марпл", "feminine"),
        ("roles.don", "Капитан Вейдер, Капитана Вейдера, Капитану Вейдеру", "masculine"),
        ("roles.don", "Кадзуя, Кадзуи, Кадзуе, Кадзую, Кадзуей, Кадзуе", "feminine"),
        ("roles.don", "Мадам, Мадам, Мадам, Мадам, Мадам, Мадам", "feminine"),
        ("roles.don", "Йоххо, Йоххо, Йоххо, Йоххо, Йоххо, Йоххо", "neuter"),
        ("clans.red", "Пираты, Пиратов, Пиратам, Пиратов, Пиратами, Пиратах", "plural"),
        (
            "clans.red",
            "Ост-Индский флот, Ост-Индского флота, Ост-Индскому флоту, Ост-Индский флот",
            "masculine",
        ),
        ("items.vest", "латы, лат, латам, латы, латами, латах", "plural"),
        ("orders.lynch", "Чёрная метка, Чёрной метки, Чёрной метке, Чёрную метку, Чёрной меткой", "feminine"),
        ("orders.kill", "За борт, За борт, За борт, За борт, За борт, За борт", "masculine"),
    ],
)
def test_a_name_declines_and_keeps_its_capitals(table, forms, gender):
    forms = tuple(forms.split(", "))
    found = NameSection(name=forms[0]).term(TABLES[table.partition(".")[0]])
    assert (found.forms[: len(forms)], found.gender) == (forms, Gender[gender.upper()])


def test_a_host_gives_the_forms_of_a_word_that_the_dictionary_lacks(load):
    assert guessed_forms(load('roles.don = "Зоргец"')).keys() == {"Зоргец"}
    forms = '"Зоргца", "Зоргцу", "Зоргца", "Зоргцом", "Зоргце"'
    config = load(f'roles.don = {{ name = "Зоргец", forms = [{forms}], gender = "ж" }}')
    don = term(config, Named.ROLE, "don")
    assert (don.form("ins"), don.gender, guessed_forms(config)) == ("Зоргцом", Gender.FEMININE, {})
    assert config.setup.lexicon.meaning("зоргцом").role == "don"
    assert term(load(f'roles.don = ["Зоргец", {forms}]'), Named.ROLE, "don").forms == don.forms


@pytest.mark.parametrize("heading", ["", "[theme]\n"])
def test_a_file_may_name_other_rulesets_things_and_the_config_wins_over_it(load, heading):
    file = (
        f'{heading}roles = {{ boss = "Атаман", Doctor = "Знахарь", thug = "Боцман" }}\nen.roles.thug = "Mate"'
    )
    config = load('file = "own.toml"\nroles.doctor = "Лекарь"', file=file.encode("windows-1251"))
    assert config.setup.glossary.names(Named.ROLE) == {"doctor": "Лекарь", "thug": "Боцман"}
    assert term(load('file = "own.toml"', 'language = "en"', file), Named.ROLE, "thug").name == "Mate"


def test_a_clan_may_have_signs_in_its_name(load):
    red = term(load('clans.red = "Команда «Чёрной жемчужины»"'), Named.CLAN, "red")
    assert red.form("acc") == "Команду «Чёрной жемчужины»"


def test_an_empty_file_is_no_theme(load):
    with pytest.raises(UsageError, match=r"own\.toml holds no names"):
        load('file = "own.toml"', file="")


def test_a_bonus_and_its_order_are_renamed_together(load):
    config = load('items.pistol = "a musket"\norders.medkit = "Rum"', 'language = "en"')
    assert config.setup.glossary.names(Named.ORDER) == {"pistol": "Musket", "medkit": "Rum"}
    assert config.setup.glossary.names(Named.ITEM) == {"pistol": "a musket", "medkit": "Rum"}


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_shipped_theme_fits_every_ruleset(load, ruleset, language):
    config = load('file = "pirates"', f'ruleset = "{ruleset}"\nlanguage = "{language}"')
    assert {(Named.ROLE, "doctor"), (Named.ORDER, config.ruleset.vote)} <= config.setup.theme.terms.keys()
    assert guessed_forms(config) == {}


@pytest.mark.parametrize(
    ("theme", "message"),
    [
        (
            'roles.comissar = "Губернатор"',
            'theme.roles.comissar: classic has no role "comissar"; did you mean "commissar"?',
        ),
        ('orders.vote = "Метка"', 'theme.orders.vote: classic has no order "vote"'),
        ('causes.blust = "ядро"', 'did you mean "blast"?'),
        ('clans.rad = "Пираты"', 'did you mean "red"?'),
        ('rolez = { don = "Капитан" }', 'theme.rolez: no such key; did you mean "roles"?'),
        ('roles.don = { nam = "Капитан" }', 'theme.roles.don.nam: no such key; did you mean "name"?'),
        ('roles = "Капитан"', "theme.roles: must be a table"),
        ("roles.don = 5", "theme.roles.don: must be a name in quotes"),
        (
            'roles.don = { name = "Зорг", forms = ["Зорга"] }',
            "theme.roles.don.forms: must be the genitive, dative",
        ),
        ('roles.don = ""', "needs at least one letter or digit"),
        ('orders.lynch = "Метка: чёрная"', "must be words with no signs"),
        (f'roles.don = "{"я" * 41}"', "longer than 40"),
        ('file = "pirate"', "theme.file: "),
        ('file = "own.toml"', 'own.toml: roles.dan: classic has no role "dan"; did you mean "don"?'),
        ('orders.lynch = "Проверка"', '"Проверка" is already a word for the order "check"'),
        ('roles.doctor = "Охота"', '"Охота" is already a word for the order "hunt"'),
        ('roles.doctor = "Маньяк"', '"Маньяк" is already a word for the role "maniac"'),
        ('orders.kill = "Никого"', '"Никого" is already a word that orders are written with'),
        ('orders.kill = "Статус"', '"Статус" is already a word that'),
        (
            'roles = { don = "Кок", thug = "КОК" }',
            'theme.roles.thug: "КОК" is also the name in theme.roles.don',
        ),
        (
            f'roles.doctor = "Лекарь"\n{PLAYER}nick = "лекаря"',
            'theme.roles.doctor: "Лекарь" could not be told from "лекаря" in players[1].nick',
        ),
        (f'clans.red = "Пираты"\n{PLAYER}nick = "Кот"\npersona = "Пираты"', "in players[1].persona"),
    ],
)
def test_an_error_names_the_key_and_both_sides_of_a_clash(load, theme, message):
    with pytest.raises(UsageError) as raised:
        load(theme, file='roles.dan = "Капитан"')
    assert message in str(raised.value)
