"""A config, a theme or a case file as a host saves it: read rightly, or refused with the cause."""

import re

import pytest

from gmd.base.errors import UsageError
from gmd.base.language import speaking
from gmd.base.toml import read_text, read_toml
from gmd.cases import read_cases
from gmd.config import load_config
from gmd.config.russian_words import _words
from gmd.rules.catalog import RULESET_NAMES, ruleset_named
from gmd.rules.options import keys_of

SERVERS = 'provider = "yandex"'


def text_of(game="", mail=SERVERS, rest=""):
    return f'[game]\n{game}\n[host]\naddress = "h@x.org"\n[mail]\naddress = "gm@x.org"\n{mail}\n{rest}'


def player(nick, more="", number=1):
    return f'[[players]]\nnick = "{nick}"\naddress = "p{number}@x.org"\n{more}\n'


@pytest.fixture
def load(tmp_path):
    def load_saved(*parts, data=None, **named):
        (tmp_path / "config.toml").write_bytes(data or text_of(*parts, **named).encode())
        return load_config(tmp_path / "config.toml")

    return load_saved


@pytest.fixture
def refusal(load, tmp_path):
    def refusal_of(*parts, **named):
        with pytest.raises(UsageError) as raised:
            load(*parts, **named)
        return str(raised.value).replace(f"{tmp_path / 'config.toml'}: ", "")

    return refusal_of


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"])
@pytest.mark.parametrize("nick", ["Лютик", "Старый Лис", "Алёна", "Рысь"])
def test_unicode_and_windows_1251_are_read(load, encoding, nick):
    assert load(data=text_of(rest=player(nick)).encode(encoding)).players[0].nick == nick


@pytest.mark.parametrize(
    ("nick", "encoding", "cause"),
    [
        ("Лютик", "koi8-r", "looks like KOI8-R"),
        ("лютик", "koi8-r", "UTF-8"),
        ("ЛЮТИК", "koi8-r", "UTF-8"),
        ("Лютик", "cp866", "looks like CP866"),
        ("Лютик", "iso8859-5", "looks like ISO-8859-5"),
        ("Лютик", "mac-cyrillic", "looks like MacCyrillic"),
        ("Zoë", "cp1252", "looks like windows-1252"),
        ("Bø", "cp1252", "cannot be told for sure"),
        ("Νίκος", "cp1253", "UTF-8"),
    ],
)
def test_any_other_encoding_is_refused_with_its_line(refusal, nick, encoding, cause):
    said = refusal(data=text_of(rest=player(nick)).encode(encoding))
    assert said.startswith("line 9 ")
    assert cause in said


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "cp866"])
@pytest.mark.parametrize("nick", ["Лютик #1", "Zoë", "Łukasz"])
def test_the_encoding_of_a_comment_does_not_matter(load, mark, encoding, nick):
    data = mark + text_of(rest=player(nick)).encode() + "# он играет первый раз".encode(encoding)
    assert load(data=data).players[0].nick == nick


def test_values_in_two_encodings_are_refused(refusal):
    data = text_of('name = "Братва"').encode() + player("Лютик").encode("cp1251")
    assert "line 9 is in another encoding than the rest" in refusal(data=data)


@pytest.mark.parametrize(
    ("saved", "opened"), [("utf-8", "cp1251"), ("utf-8", "cp1252"), ("cp1251", "cp1252")]
)
def test_text_that_an_editor_has_garbled_is_refused(refusal, saved, opened):
    assert "line 9 is garbled" in refusal(rest=player("Лютик".encode(saved).decode(opened)))


def test_a_theme_and_a_case_file_are_held_to_the_same(refusal, tmp_path):
    (tmp_path / "theme.toml").write_bytes('roles = { doctor = "Лекарь" }'.encode("koi8-r"))
    assert "looks like KOI8-R" in refusal(rest='[theme]\nfile = "theme.toml"')
    case = '[players]\nЛютик = "doctor"\nКот = "don red"\n[[case]]\n[[case.day]]'
    (tmp_path / "case.toml").write_bytes(case.encode("cp1251"))
    assert [*read_cases(tmp_path / "case.toml")[0].cast.table.players] == ["Лютик", "Кот"]
    (tmp_path / "case.toml").write_bytes(case.encode("koi8-r"))
    with pytest.raises(UsageError, match="looks like KOI8-R"):
        read_cases(tmp_path / "case.toml")


def test_a_refusal_does_not_quote_a_password(tmp_path):
    (tmp_path / "password.txt").write_bytes("hunter2zoë".encode("cp1252"))
    with pytest.raises(UsageError, match="line 1") as raised:
        read_text(tmp_path / "password.txt")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("number", ["1.000", '"1.000"', "1,000", '"1,000"'])
def test_a_thousand_is_not_taken_for_one(refusal, number):
    said = refusal(mail=f"{SERVERS}\ndaily_limit = {number}")
    assert re.fullmatch(r"mail.daily_limit: 1[.,]000 is ambiguous; write 1000 or 1, whichever you mean", said)
    assert "write 1440 or 1.44," in refusal("publish_after_minutes = 1.440")
    assert refusal(rest="[rules]\nremove_after_missed = 1.000").startswith(
        "rules.remove_after_missed: must be"
    )
    assert refusal(mail=f"{SERVERS}\ndaily_limit = true") == "mail.daily_limit: must be a number"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("digest_minutes = 1 000", "digest_minutes = 1000"),
        ("remind_hours = 1,5  # полтора", "remind_hours = 1.5"),
        ("deadline = 21.30", 'deadline = "21:30"'),
        ("start = 03.04.2027 18:00", 'start = "2027-04-03 18:00"'),
        ("table_talk = True", "table_talk = true"),
        ("table_talk = да\none_morning_letter = 'Нет'", "table_talk = true"),
        (r'backups = "D:\backups\new\"', r"backups = 'D:\backups\new\'"),
        ('ruleset = "Без личек"\nstart = "вручную"', 'ruleset = "no-pm"\nstart = "manual"'),
        ('language = "английский"\npublish = "вручную"', 'language = "en"\npublish = "hold"'),
    ],
)
def test_values_as_he_types_them(load, typed, clean):
    assert load(typed) == load(clean)


def test_text_in_quotes_is_left_as_it_is(tmp_path):
    (tmp_path / "a.toml").write_text("a = '''\nb = 9:00\nда = нет # x\n'''\nc = \"1\\t2\"", "utf-8")
    assert read_toml(tmp_path / "a.toml") == {"a": "b = 9:00\nда = нет # x\n", "c": "1\t2"}


@pytest.mark.parametrize(
    ("ruleset", "written", "card"),
    [
        *(
            ("classic", text, "don red")
            for text in ("Дон красные", "дон, красный клан", "Дон (red)", "don красные")
        ),
        ("classic", "Киллер черные", "killer black"),
        ("classic", "Дон Корлеоне", "don корлеоне"),
        ("classic", "Сексуальный маньяк", "seducer"),
        ("classic", "Мирный житель", "civilian"),
        ("classic", "Мирныи\u0306 житель", "civilian"),
        ("classic", "мирный", "civilian"),
        ("classic", "Чёрный Громила", "thug black"),
        ("classic", "Губернатор", "commissar"),
        ("classic", "Дон Пираты", "don blue"),
        ("no-pm", "Мент", "cop"),
        ("no-pm", "Босс мафии", "boss"),
        ("custom", "Доктор", "doctor"),
    ],
)
def test_a_role_may_be_written_in_russian(load, ruleset, written, card):
    others = {"classic": '"doctor", "thug blue"', "no-pm": '"doctor", "killer"', "custom": '"cop", "goon"'}
    theme = '[theme]\nroles = { комиссар = "Губернатор" }\nclans = { синие = "Пираты" }\n'
    config = load(
        f'ruleset = "{ruleset}"\nroles = ["{written}", {others[ruleset]}]',
        rest=theme * (ruleset == "classic") + player("Лютик", f'role = "{written}"'),
    )
    assert (str(config.cast[0]), str(config.pins["Лютик"])) == (card, card)


def test_options_and_bonuses_may_be_written_in_russian(load):
    russian = '[rules]\nпри_равенстве = "жребий"\n"бронежилет комиссара" = нет\nlast_duel = "Мафия"\n'
    english = '[rules]\nlynch_tie = "lot"\ncommissar_vest = false\nlast_duel = "mafia"\n'
    assert load(mail='provider = "Яндекс"', rest=russian + player("Кот", 'bonuses = ["аптечка"]')) == load(
        rest=english + player("Кот", 'bonuses = ["medkit"]')
    )


def test_every_option_has_a_russian_name_and_every_russian_value_is_taken():
    rulesets = [*map(ruleset_named, RULESET_NAMES)]
    owners = {key: ruleset for ruleset in reversed(rulesets) for key in keys_of(ruleset.options({}))}
    assert owners.keys() == _words()["options"].keys()
    for key in owners.keys() & _words()["values"].keys():
        for value in _words()["values"][key]:
            assert getattr(owners[key].options({key: value}), key) == value


@pytest.mark.logs_errors
def test_an_edit_is_refused_in_the_games_language_and_a_respelling_is_no_change(play):
    club = play(language="ru")
    text = club.path.read_text("utf-8")
    club.path.write_text(text.replace("[rules]", '[rules]\nпри_равенстве = "никто"'), "utf-8")
    assert not any(mail.says("config_refused") for mail in club.tick())
    club.path.write_text(text.replace("[rules]", '[rules]\nпри_равенстве = "все"'), "utf-8")
    [alert] = club.tick()
    assert "изменено после раздачи" in alert.text


@pytest.mark.parametrize(
    ("parts", "keys"),
    [
        ({"game": "days = ['понедельни']"}, ["game.days[1]"]),
        ({"mail": "provder = 'yandex'"}, ["mail.provder"]),
        ({"game": "provider = 'yandex'", "mail": ""}, ["game.provider"]),
        ({"rest": "[[players]]\nnick = 'Кот'\nadress = 'k@x.org'"}, ["players[1].adress"]),
        ({"rest": "[theme]\nroles = { doctor = '*' }"}, ["theme.roles.doctor"]),
        ({"rest": "[theme.roles]\ndoctor = ['а', 'б']"}, ["theme.roles.doctor"]),
        ({"rest": "[theme]\nfile = 'theme.toml'"}, ["theme.toml"]),
        ({"rest": player("Кот", "role = 'don blue'")}, ["players[1].role"]),
        ({"game": "roles = ['doctor']"}, ["game.roles"]),
        ({"game": "ruleset = 'custom'", "rest": "[rules]\nрасклад = 'c9'"}, ["rules.расклад"]),
        ({"rest": "[rules]\nничья = 'жеребий'\nдуель = 'оба'"}, ["rules.ничья", "rules.дуель"]),
        ({"rest": "[rules]\nничья = 3"}, ["rules.ничья"]),
        ({"rest": "".join(player(f"Кот{n}", number=n) for n in range(25))}, ["players"]),
    ],
)
def test_an_error_names_only_keys_that_he_wrote(refusal, tmp_path, parts, keys):
    (tmp_path / "theme.toml").write_text("roles = { docter = 'Лекарь' }", "utf-8")
    assert [line.partition(": ")[0] for line in refusal(**parts).splitlines()] == keys


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        ("roles = ['Дон']", 'game.roles[1]: для роли «Дон» нужен клан, например "Дон красные"'),
        ("roles = ['Дохтор']", "game.roles[1]: роли «Дохтор» в правилах classic нет; может быть, «Доктор»?"),
        ("seats = 'много'", "game.seats: нужно целое число"),
        ("seats = 500", "game.seats: должно быть не больше 100"),
        ("name = 5", "game.name: нужен текст в кавычках"),
        ("proof = 'x'", "game.proof: здесь пишут 'address' или 'key'"),
        ('name = "Игра', "не закрыта кавычка (строка 2, знак 13)"),
    ],
)
def test_an_error_is_in_russian_at_a_russian_terminal(refusal, game, fault):
    with speaking("ru"):
        assert refusal(game).splitlines()[0] == fault
