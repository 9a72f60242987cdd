"""What b67be5e was given, by a program or by a player, still does what it did."""

import json
from argparse import Namespace

import pytest

from gmd.cases import read_cast
from gmd.cli import demo, init, records, simulate, status
from gmd.reading.letter import read_body
from gmd.reading.turn import read_turn

CASTS = {
    "classic": {"Лютик": "don red", "Заяц": "killer red", "Лев": "thug red", "Кот": "civilian"},
    "no-pm": {"Лютик": "boss", "Заяц": "killer", "Лев": "cop", "Кот": "civilian"},
}


@pytest.mark.parametrize(
    ("ruleset", "sender", "text", "orders"),
    [
        ("classic", "Заяц", "отстреливаю Машу", ["hunt Маша"]),
        ("classic", "Лютик", "отстреливаем Машу", ["kill Маша"]),
        ("classic", "Лев", "бьём Машу", ["beat Маша"]),
        ("classic", "Лютик", "бьём Машу", ["kill Маша"]),
        ("classic", "Лютик", "клан стреляет в Машу", ["kill Маша"]),
        ("classic", "Заяц", "мафия стреляет в Машу", ["kill Маша"]),
        ("classic", "Кот", "мафия стреляет в Машу", []),
        ("no-pm", "Лев", "Машу в тюрьму", ["jail Маша"]),
        ("no-pm", "Лютик", "Машу в тюрьму", ["vote Маша"]),
    ],
)
def test_a_roles_own_word_is_not_taken_for_slang(tmp_path, ruleset, sender, text, orders):
    players = CASTS[ruleset] | dict.fromkeys(("Маша", "Борис", "Вера", "Глеб"), "civilian")
    lines = [
        f'ruleset = "{ruleset}"',
        "[players]",
        *(f'"{nick}" = "{role}"' for nick, role in players.items()),
    ]
    (tmp_path / "cast.toml").write_text("\n".join(lines), "utf-8")
    cast = read_cast(tmp_path / "cast.toml")
    letter = read_body(text.encode(), html=False)
    reading = read_turn(letter, cast.ruleset.sender_view(cast.table, sender), cast.names())
    assert ([str(said.order) for said in reading.orders], list(reading.doubts)) == (orders, [])


def test_the_commands_of_a_game_do_without_the_flags_added_since(club, tmp_path, capsys):
    club.cli("stop", yes=True)
    assert status.status(Namespace(config=club.path, json=True)) == 0
    assert json.loads(capsys.readouterr().out)["phase"] == "over"
    for write in (records.export, records.chronicle):
        file = tmp_path / write.__name__
        assert write(Namespace(config=club.path, file=file, output=None)) == 0
        assert "Лютик" in file.read_text("utf-8")


def test_simulate_does_without_them(capsys):
    assert (
        simulate.simulate(Namespace(config=None, ruleset=None, players=8, games=3, seed="0", json=True)) == 0
    )
    assert json.loads(capsys.readouterr().out)["games"] == 3


def test_demo_does_without_them(monkeypatch, tmp_path):
    played = []
    monkeypatch.setattr(demo, "play_demo", lambda folder, **how: played.append((folder, how["players"])))
    assert demo.demo(Namespace(ruleset="no-pm", language="ru", players=8, seed="a", out=tmp_path)) == 0
    assert played == [(tmp_path, 8)]


def test_init_asks_nothing_of_a_caller_who_knows_of_no_questions(monkeypatch, tmp_path):
    monkeypatch.setattr(init, "is_interactive", lambda: True)
    assert init.init(Namespace(config=tmp_path / "config.toml")) == 0
    assert "[mail]" in (tmp_path / "config.toml").read_text("utf-8")
