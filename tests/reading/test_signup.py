import pytest

from gmd.reading.signup import read_nick, read_persona


@pytest.mark.parametrize(
    "text",
    [
        "Роль - Федор Сумкин.",
        "роль:Федор Сумкин",
        "Здравствуйте!\n\nМоя роль — «Федор Сумкин»\nСпасибо",
        "Привет! Роль - Федор Сумкин",
        "**Роль:** Федор Сумкин",
        "Роль:\nФедор Сумкин",
        "# - Федор Сумкин",
        "# Федор Сумкин",
        "Persona: Федор Сумкин",
        "Ник: Лютик, роль: Федор Сумкин",
        "Роль - Федор Сумкин. Спасибо!",
    ],
)
def test_a_persona_is_read(text):
    assert read_persona(text) == "Федор Сумкин"


@pytest.mark.parametrize("persona", ["Анна-Мария", "Дж. Р. Толкин", "Mr. Smith", "Проф. Мориарти", "R2-D2"])
def test_a_persona_keeps_its_own_punctuation(persona):
    assert read_persona(f"Role - {persona}") == persona


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Запишите меня",
        "Роль - на выбор ведущего.",
        "роль: любая",
        "Role: any",
        "Роль:",
        "> Роль - Гэндальф",
        "Роль: -",
    ],
)
def test_no_persona(text):
    assert read_persona(text) is None


@pytest.mark.parametrize(
    ("text", "nick"),
    [("Ник: Лютик\nРоль: Гном", "Лютик"), ("nick - Max_77, role - Elf", "Max_77"), ("Пикник: завтра", None)],
)
def test_a_nick_in_the_body(text, nick):
    assert read_nick(text) == nick
