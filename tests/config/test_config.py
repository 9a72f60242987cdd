import re
import sys
from dataclasses import fields

import pytest

from gmd.base.errors import UsageError
from gmd.base.resources import resource
from gmd.config import load_config
from gmd.config.mail import MailSection
from gmd.config.schema import GameSection, HostSection, PlayerSection
from gmd.mail.account import Security, Server
from gmd.rules.catalog import RULESETS

EXAMPLE = resource("config.example.toml").read_text(encoding="utf-8")
PLAYER = '[[players]]\nnick = "{}"\naddress = "{}"\n'


@pytest.fixture
def load(tmp_path):
    def load_text(game="", mail='provider = "yandex"', rest="", *, data=None):
        host = '[host]\naddress = "host@example.org"'
        text = f'[game]\n{game}\n{host}\n[mail]\naddress = "gm@example.org"\n{mail}\n{rest}'
        (tmp_path / "config.toml").write_bytes(data or text.encode())
        return load_config(tmp_path / "config.toml")

    return load_text


def test_the_example_shows_every_key_with_its_default(load):
    options = [field.name for ruleset in RULESETS.values() for field in fields(ruleset.options({}))]
    keys = [
        key
        for section in (GameSection, HostSection, MailSection, PlayerSection)
        for key in section.model_fields
    ]
    assert [key for key in keys + options if not re.search(rf"^(# )?{key} = ", EXAMPLE, re.MULTILINE)] == []
    assert (
        load(data=EXAMPLE.encode()).game == load('name = "Братва и кольцо"\none_morning_letter = true').game
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1251"])
def test_a_config_saved_by_notepad_is_the_same_config(load, encoding):
    assert load(data=EXAMPLE.replace("\n", "\r\n").encode(encoding)) == load(data=EXAMPLE.encode())


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        *((f"deadline = {time}", 'deadline = "09:00"') for time in ('"9:00"', "9:00", "09:00:00", '"9.00"')),
        ('days = ["Monday", "ВТ"]', 'days = ["mon", "tue"]'),
        ('days_off = ["03.04.2027", 2027-04-05]', 'days_off = ["2027-04-03", "2027-04-05"]'),
        ("start = 2027-04-03T18:00:00", 'start = "03.04.2027 18:00"'),
        ('ruleset = " Classic "\ntag = "[mafia]"\nholidays = "ru"\nseats = "24"', ""),
    ],
)
def test_values_as_people_type_them(load, typed, clean):
    assert load(typed) == load(clean)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"game": "dedline = '23:00'"}, 'game.dedline: no such key; did you mean "deadline"?'),
        ({"game": "poll_seconds = 5"}, "game.poll_seconds: no such key; it belongs under [mail]"),
        ({"rest": "[rulez]"}, 'rulez: no such key; did you mean "rules"?'),
        (
            {"rest": "[rules]\nlinch_tie = 'all'"},
            'rules.linch_tie: no such option; did you mean "lynch_tie"?',
        ),
        ({"rest": "[rules]\nlynch_tie = 'both'"}, 'rules.lynch_tie: must be "nobody" or "all" or "lot"'),
        (
            {"game": "timezone = 'Europe/Moskow'"},
            'game.timezone: "Europe/Moskow" is not the name of a time zone; did',
        ),
        (
            {"game": "deadline = '25:00'"},
            'game.deadline: "25:00" is not a time of day; write it like "23:00"',
        ),
        ({"game": "holidays = 'Russia'"}, "game.holidays: no holidays are known"),
        ({"game": "days = []"}, "game.days: must not be empty"),
        ({"game": "days = 'mon'"}, "game.days: must be a list"),
        ({"game": "seats = 4"}, "game.seats: classic needs 5 players or more"),
        ({"game": "seats = 5000"}, "game.seats: must be less than or equal to 100"),
        ({"game": "start = 'soon'"}, 'game.start: must be "full", "manual", "now", or a date'),
        ({"game": "start = 'now'"}, "players: classic needs 5 players or more, and there are 0"),
        ({"game": "roles = ['don']"}, 'game.roles[1]: "don" needs a clan'),
        ({"game": "name = «Игра»"}, "near `name`: use straight quotes"),
        ({"mail": ""}, "mail.imap: missing; set mail.provider"),
        ({"mail": "provider = 'yandx'"}, 'did you mean "yandex"?'),
        ({"mail": "provider = 'outlook'"}, "set token_command"),
        ({"mail": "provider = 'gmail'\npassword = 'hunter2'"}, "a password does not belong in the config"),
        (
            {"mail": "provider = 'gmail'\nimap = { host = 'a.example', security = 'none' }"},
            "for 127.0.0.1 only",
        ),
        ({"rest": PLAYER.format("Кот", "kot")}, 'players[1].address: "kot" is not a mail address'),
        ({"rest": PLAYER.format("Кот", "host+1@example.org")}, "is the same mailbox as host.address"),
        (
            {"rest": PLAYER.format("Кот", "a@x.org") + PLAYER.format("KOT", "b@x.org")},
            'players[2].nick: "KOT" is taken',
        ),
        (
            {"rest": PLAYER.format("Кот", "a@x.org") + "role = 'docter'"},
            'players[1].role: "docter" is no role',
        ),
        ({"game": "ruleset = 'custum'"}, 'game.ruleset: "custum" is no ruleset; did you mean "custom"?'),
        ({"rest": "[[role]]\nname = 'Травница'"}, "role: start each role with [role.ID]"),
        ({"rest": "[roles.herbalist]\nside = 'town'"}, "a role of your own is [role.ID]"),
        ({"rest": "[role.herbalist]\nname = 'Травница'"}, "role.herbalist.side: is missing"),
        (
            {"game": "ruleset = 'custom'", "rest": "[rules]\nsetup = 'c9'"},
            'rules.setup: the set-up "C9" is for 7',
        ),
        (
            {"game": "ruleset = 'custom'", "rest": PLAYER.format("Отъезд", "a@x.org")},
            '"Отъезд" could not be told',
        ),
        ({"game": "theme = 'pirates'"}, "game.theme: no such key; it is a section of its own"),
        ({"data": b"#" * 2_000_000}, "larger than"),
    ],
)
def test_an_error_names_the_key_and_the_fix(load, parts, message):
    with pytest.raises(UsageError) as raised:
        load(**parts)
    assert message in str(raised.value)
    assert "hunter2" not in str(raised.value)


def test_a_role_of_the_hosts_own_is_in_the_setups_rules_words_and_names(load):
    role = EXAMPLE[EXAMPLE.index("# [role.") :].split("\n\n")[0].replace("# ", "")
    setup = load('ruleset = "custom"\nroles = ["herbalist", "goon"]', rest=role).setup
    assert setup.ruleset.roles["herbalist"].verbs == ("brew",)
    assert setup.lexicon.meaning("отпаиваю").verbs == ("brew",)
    assert "herbalist" in setup.glossary.roles
    assert [setup.glossary.roles.labels(language)["brew"] for language in ("ru", "en")] == ["отвар", "brew"]


def test_a_preset_brings_servers_and_a_limit_that_the_host_may_override(load, monkeypatch):
    monkeypatch.setenv("GMD_PASSWORD", "пароль")
    mail = load(mail='provider = "Mail.ru"').mail
    account = mail.account()
    assert (account.smtp, account.secret(), mail.daily_limit) == (
        Server("smtp.mail.ru", 465, Security.TLS),
        "пароль",
        280,
    )
    assert load(mail='provider = "yandex"\ndaily_limit = 500').mail.daily_limit == 500


def test_the_secret_may_come_from_a_file_or_a_command(load, tmp_path):
    (tmp_path / "pass.txt").write_bytes("\ufeff два слова \r\n".encode())
    assert (
        load(mail='provider = "gmail"\npassword_file = "pass.txt"').mail.account().secret() == " два слова "
    )
    echo = "cmd /c echo" if sys.platform == "win32" else "echo"
    account = load(mail=f'provider = "outlook"\ntoken_command = "{echo} t0ken"').mail.account()
    assert (account.oauth, account.secret(), account.smtp.port) == (True, "t0ken", 587)


def test_a_missing_password_is_a_config_error(load, monkeypatch):
    monkeypatch.delenv("GMD_PASSWORD", raising=False)
    with pytest.raises(UsageError, match="GMD_PASSWORD"):
        load().mail.account()
