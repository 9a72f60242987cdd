"""A host rewords one macro or one word, and a folder made for an earlier release goes on working.

`old_overrides` holds parts of the first release's templates, with a few words changed.
"""

import shutil
from pathlib import Path

import pytest

from gmd.cli import main
from gmd.config import load_config
from gmd.letters.game_info import GameInfo
from gmd.letters.glossary import Glossary, Named, Term
from gmd.letters.renderer import Note, Renderer
from gmd.reading.orders import Why
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason, Refusal
from gmd.tools.template_check import template_faults
from tests.letters import specimens

OLD = Path(__file__).with_name("old_overrides")
GAME = GameInfo("Игра", "classic", "ru")
STOCK = Renderer(GAME)


@pytest.fixture(scope="module")
def old():
    return Renderer(GAME, OLD, forgiving=False)


@pytest.fixture
def own(tmp_path):
    def renderer(game=GAME, **files):
        (tmp_path / "ru").mkdir(exist_ok=True)
        for name, text in files.items():
            (tmp_path / "ru" / f"{name}.j2").write_text(text)
        return Renderer(game, tmp_path, forgiving=False)

    return renderer


def said(renderer, code, **facts):
    return renderer.text("terminal", notes=[Note(code, **facts)])


def refusal(renderer, reason):
    return said(renderer, "refused", line="", order=Order("lynch", "Кот"), refusal=Refusal(reason))


def test_one_macro_is_overridden_and_may_use_the_files_own_imports(own):
    renderer = own(notes="{% macro counted(order) %}<li>Есть! {{ w.order(order) }}</li>{% endmacro %}")
    assert said(renderer, "counted", order=Order("lynch", "Кот")) == "▸ Есть! Линч: Кот"
    assert said(renderer, "no_order") == said(STOCK, "no_order")


def test_the_built_in_macros_call_the_overridden_one(own):
    renderer = own(desk="{% macro no(why) %}<p>Нет уж: {{ why }}!</p>{% endmacro %}")
    assert said(renderer, "not_paused") == "Нет уж: игра не на паузе!"


def test_one_entry_of_a_table_is_overridden_and_a_theme_wins_over_it(own):
    source = '{% set roles = {"doctor": "Врач", "thug": "Вышибала"} %}'
    themed = GameInfo("Игра", "classic", "ru", glossary=Glossary({(Named.ROLE, "thug"): Term(("Боцман",))}))
    roles = own(themed, classic=source).macros("classic.j2")["roles"]
    assert roles == STOCK.macros("classic.j2")["roles"] | {"doctor": "Врач", "thug": "Боцман"}


def test_a_macro_written_before_it_gained_an_argument_is_still_called(own):
    renderer = own(notes="{% macro late(arrived) %}<p>Поздно.</p>{% endmacro %}")
    assert said(renderer, "late", arrived=specimens.NOON, deadline=specimens.NOON) == "Поздно."


def test_a_table_inside_his_macro_gains_the_entries_that_it_lacks(own):
    renderer = own(notes='{% macro over_limit(limit) %}<p>{{ {"size": "Велико"}[limit] }}!</p>{% endmacro %}')
    assert said(renderer, "over_limit", limit="size") == "Велико!"
    assert said(renderer, "over_limit", limit="nesting").startswith("в нём больше")


def test_an_import_follows_a_name_to_the_phrasebook_that_has_it_now(own):
    renderer = own(reminder='{% from "notes.j2" import more_doubts %}{{ more_doubts(7) }}')
    assert renderer.text("reminder") == said(STOCK, "more_doubts", count=7)


def test_an_old_folder_says_every_phrase_of_today(old):
    texts = {note.code: old.text("terminal", notes=[note]) for note in specimens.notes("classic", STOCK)}
    assert texts.keys() == specimens.phrases(STOCK).keys()


def test_his_edits_in_an_old_folder_win_and_the_rest_is_todays(old):
    assert refusal(old, Reason.GAME_OVER) == "▸ Отказано «Линч: Кот»: бал окончен."
    for reason in set(Reason) - {Reason.GAME_OVER}:
        assert refusal(old, reason) == refusal(STOCK, reason).replace("Не принято", "Отказано")
    words, stock = old.macros("classic.j2"), STOCK.macros("classic.j2")
    assert (words["roles"], words["causes"]) == (stock["roles"] | {"thug": "Вышибала"}, stock["causes"])


def test_his_macro_wins_although_the_built_in_one_has_moved_to_another_file(old):
    for why in Why:
        assert "Увы, не засчитано" in said(old, "doubt", line="?", why=why, guess=[], candidates=[])


def test_what_he_copied_and_left_alone_takes_a_themes_names():
    glossary = Glossary({(Named.ORDER, "lynch"): Term(("Метка",))})
    renderer = Renderer(GameInfo("Игра", "classic", "ru", glossary=glossary), OLD, forgiving=False)
    assert renderer.macros("classic.j2")["causes"]["lynch"] == "Метка"


def test_an_old_folder_passes_the_check_and_plays_with_one_morning_letter(play, tmp_path):
    club = play(templates=str(shutil.copytree(OLD, tmp_path / "own")), one_morning_letter=True)
    assert template_faults(load_config(club.path)) == []
    club.night()
    morning = club.last("Кот", "morning").text
    assert morning.index("Подъём, Кот") < morning.index("Вести с ночи 0")
    assert morning.count("UTC+3") == 1
    assert "в общем отчёте" not in morning


@pytest.mark.soak
def test_exported_templates_pass_the_check_and_an_edit_survives_a_second_export(new_club, tmp_path, capsys):
    folder = tmp_path / "mine"
    assert main(["templates", "export", str(folder)]) == 0
    file = folder / "ru/notes.j2"
    file.write_text(file.read_text().replace("Этот опрос уже закрыт", "Поздно"))
    assert main(["templates", "export", str(folder)]) == 0
    assert "Wrote 0 files" in capsys.readouterr().out
    assert template_faults(load_config(new_club(templates=str(folder)).path)) == []
    assert said(Renderer(GAME, folder, forgiving=False), "poll_closed") == "▸ Поздно."


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        (
            "words",
            "\n\n{% macro private() %}{{ nobody }}{% endmacro %}",
            "words.j2, line 3: 'nobody' is undefined",
        ),
        (
            "classic",
            '{% set rolez = {"don": "Босс"} %}',
            "line 1: rolez overrides nothing; did you mean roles?",
        ),
        ("role", "\n[[Дона|role.don genitive]]", "the cases are nom, gen"),
    ],
)
def test_a_fault_in_one_macro_is_placed_in_the_hosts_file(new_club, own, tmp_path, name, text, fault):
    own(**{name: text})
    (found,) = template_faults(load_config(new_club(templates=str(tmp_path)).path))
    assert fault in found
