import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmd.base.marks import CLOSING, OPENING
from gmd.reading.quoting.new_text import NewText, new_text

NEW = "Линч: Лютик"
OLD = "День 2. Ваш приказ принят:\nЛинч: Геральт"
OURS = f"{OPENING} · Братва\n{OLD}\n{CLOSING} · конец"
GMAIL = "пт, 25 дек. 2026 г. в 14:03, Ведущий <gm@example.org>:"
OUTLOOK = "От: Ведущий <gm@example.org>\nОтправлено: 25 декабря 2026 г. 14:03\nКому: Иван\nТема: День 2\n"

ATTRIBUTIONS = [
    GMAIL,
    "пт, 25 дек. 2026 г. в 14:03, Ведущий игры <\ngm@example.org>:",
    "пт, 25 дек. 2026 г., 14:03 Ведущий <gm@example.org\n>:",
    "Пт, 25 дек. 2026 г. в 14:03, Братва и\nкольцо <gm@example.org>:",
    "Пятница, 25 декабря 2026, 14:03 +03:00 от Ведущий <gm@example.org>:",
    "пятница, 25 декабря 2026г., 14:03 +03:00 от Ведущий  gm@example.org :",
    "В пятницу, 25 декабря 2026 г., 14:03:11 GMT+3, Ведущий <gm@example.org> написал(-а):",
    '25.12.2026, 14:03, "Ведущий" <gm@example.org>:',
    '25.12.26, 14:03, "gm@example.org" <gm@example.org>:',
    '14:03, 25 декабря 2026 г., "Ведущий" <gm@example.org>:',
    "25 дек. 2026 г., в 14:03, Ведущий <gm@example.org> написал(а):",
    "25 декабря 2026 г. 14:03:11 GMT+03:00, Ведущий <gm@example.org> пишет:",
    "25.12.2026 14:03, Ведущий пишет:",
    "Вы писали 25 декабря 2026 г., 14:03:11:",
    "Ведущий писал(а) 2026-12-25 14:03:",
    "Ведущий <gm@example.org> писал(а) в своём письме Fri, 25 Dec 2026\n14:03:11 +0300:",
    "Ведущий <gm@example.org> 25 декабря 2026 г. 14:03:11 написал:",
    "В Пт, 25/12/2026 в 14:03 +0300, Ведущий пишет:",
    "В письме от пятница, 25 декабря 2026 г. 14:03:11 MSK пользователь Ведущий написал:",
    "Ведущий <gm@example.org> написал:",
    "---- Пт, 25 дек 2026 14:03:11 +0300 Ведущий <gm@example.org> написал ----",
    "On Fri, Dec 25, 2026 at 2:03 PM Host <gm@example.org>\nwrote:",
    "On Friday, December 25th, 2026 at 14:03, Host <gm@example.org> wrote:",
    "On Fri, Dec 25, 2026 at 2:03 PM, Host\n<gm@example.org>\nwrote:",
    "On 25-Dec-2026, at 2:03 PM, Host <gm@example.org> wrote:",
    "--- On Fri, 12/25/26, Host <gm@example.org> wrote:",
    "2026-12-25 14:03 GMT+03:00 Host <gm@example.org>:",
    "Am 25.12.2026 um 14:03 schrieb Host:",
    "Host <gm@example.org> schrieb am Fr., 25. Dez. 2026,\n14:03:",
    "Le ven. 25 déc. 2026 à 14:03, Host <gm@example.org> a\nécrit :",
    "El vie, 25 de dic. de 2026 a la(s) 14:03, Host (gm@example.org) escribió:",
    "Em sex., 25 de dez. de 2026 às 14:03, Host <gm@example.org> escreveu:",
    "Il giorno ven 25 dic 2026 alle ore 14:03 Host <gm@example.org> ha\nscritto:",
    "Op vr 25 dec. 2026 om 14:03 schreef Host <gm@example.org>:",
    "W dniu 25.12.2026 o 14:03, Host pisze:",
    "Dnia 25 grudnia 2026 14:03 Host <gm@example.org> napisał(a):",
    "fre. 25. des. 2026 kl. 14:03 skrev Host <gm@example.org>:",
    "pe 25. jouluk. 2026 klo 14.03 Host <gm@example.org> kirjoitti:",
    "在 2026年12月25日 14:03，Host <gm@example.org> 写道：",
    "----------------\nКому: Иван (p@example.com);\nТема: День 2;\n" + GMAIL,
    "Кому p@example.com\nТема [mafia] День 2\n" + GMAIL,
]
BLOCKS = [
    OUTLOOK,
    "________________\n" + OUTLOOK,
    "-----Исходное сообщение-----\n" + OUTLOOK,
    "-------- Исходное сообщение --------От: Ведущий <gm@example.org> Дата: 25.12.2026 Тема: День 2",
    "От: Ведущий <gm@example.org> Отправлено: 25.12.2026 14:03 Кому: Иван Тема: День 2",
    "От: Ведущий\nОтправлено: 25 декабря 2026 г. 14:03\nКому: Иван\nТема: День 2",
    "*From:* Host\n<gm@example.org>\n*Sent:* Friday\n*To:* Ivan",
    "From: Host <gm@example.org>\n\nSent: Friday\n\nTo: Ivan",
    "Von: Host <gm@example.org>\nGesendet: Freitag\nAn: Ivan\nBetreff: Tag 2",
    "De : Host <gm@example.org>\nEnvoyé : vendredi\nÀ : Ivan\nObjet : Jour 2",
    "-------- Пересылаемое сообщение --------\n" + GMAIL,
    "Начало переадресованного сообщения:\n\nОтправитель: Ведущий <gm@example.org>\nТема: День 2",
]


def quoted(text: str, prefix: str = "> ") -> str:
    return "\n".join(prefix + line for line in text.split("\n"))


@pytest.mark.parametrize("heading", ATTRIBUTIONS + BLOCKS)
def test_an_unmarked_quote_is_cut_from_its_heading_down(heading):
    assert new_text(f"{NEW}\n{heading}\n{OLD}").text == NEW


@pytest.mark.parametrize("heading", ATTRIBUTIONS)
def test_text_around_a_marked_quote_is_kept(heading):
    assert new_text(f"Привет\n{heading}\n\n{quoted(OLD)}\n\n{NEW}") == NewText(f"Привет\n\n{NEW}", "")


@pytest.mark.parametrize("heading", [*ATTRIBUTIONS, *BLOCKS, ""])
def test_text_below_our_closing_mark_is_kept(heading):
    assert new_text(f"{heading}\n{OURS}\n{NEW}") == NewText(NEW, "")


@pytest.mark.parametrize("prefix", [">", ">> ", " > ", "| ", "ВИ> ", "Ведущий Игры> ", "gm>> "])
def test_quote_prefixes(prefix):
    assert new_text(f"{quoted(OLD, prefix)}\n{NEW}") == NewText(NEW, "")


@pytest.mark.parametrize(
    "text",
    [
        "Тема: мой ход\nЛинч: Лютик",
        "Кому: Трисс\nТема: привет\nЛинч: Лютик",
        "От: меня\nЛинч: Лютик",
        "Вчера в 14:03 Геральт написал:\nя мирный\nЛинч: Лютик",
        "25.12.2026, мой ход:\nЛинч: Лютик",
        "Линч -> Лютик\nПроверка => Трисс",
        "Линч->\nЛютик",
        "| Линч | Лютик |",
        "-----\nЛинч: Лютик\n-----",
        "Исходное сообщение потерялось.\nЛинч: Лютик",
        "Отправлено с iPhone Линч: Лютик",
        "Sent from my iPhone lynch Bob",
        "Get Bob",
        "Что такое gmd? gmd не отвечает",
    ],
)
def test_lookalikes_of_quotes_and_signatures_are_kept(text):
    assert new_text(text) == NewText(text, "")


@pytest.mark.parametrize("own", [NEW, "Ответ: да", "25.12.2026 вешаем Лютика", "On second thought, Bob"])
@pytest.mark.parametrize("heading", [GMAIL, OUTLOOK, "On Dec 25, 2026, Host wrote:"])
def test_a_line_right_above_a_heading_is_not_taken_into_it(own, heading):
    assert new_text(f"{own}\n{heading}\n{quoted(OLD)}").text == own


@pytest.mark.parametrize("heading", [GMAIL, "-----Original Message-----", "On 25.12.2026, Host wrote:"])
def test_a_heading_run_on_after_the_order(heading):
    assert new_text(f"{NEW} {heading}\n{quoted(OLD)}").text == NEW


@pytest.mark.parametrize(
    "signature",
    [
        "Отправлено с iPhone",
        "--\nОтправлено из Mail для Android",
        "-- \nОтправлено из мобильной Яндекс Почты",
        "Отправлено из мобильного приложения Яндекс.Почты",
        "Отправлено со смартфона Samsung Galaxy.",
        "Получить Outlook для Android<https://example.org/app>",
        "Von meinem iPhone gesendet",
    ],
)
def test_a_phone_signature_does_not_swallow_what_is_typed_below(signature):
    assert new_text(f"{signature}\n{NEW}") == NewText(NEW, "")


@pytest.mark.parametrize(
    "body",
    [
        f"--\n{NEW}",
        f"{OUTLOOK}\nПересылаю\n{OUTLOOK}\n{OURS}\n{NEW}",
        f"{OUTLOOK}\n{OUTLOOK}\n{OURS}\n{NEW}",
        f"{OUTLOOK}\n{GMAIL}\n{quoted(OURS)}\n\n{NEW}",
        f"---- Forwarded message ----\n{OUTLOOK}\n{quoted(OLD)}\n\n{NEW}",
        f"25.12.2026 Геральт написал:\nя мирный\n{NEW}",
        f"От: Плотва\nКому: Ведущий\nТема: ход\n\n{NEW}",
        f"Кому: gm@example.org\nТема: ход\n{NEW}",
        f"25.12.2026 {NEW}, вот почему:\n> я мирный",
        f"{NEW}\n{CLOSING}",
    ],
)
def test_what_may_or_may_not_be_the_senders_is_set_aside(body):
    result = new_text(body)
    assert (result.text, NEW in result.unread) == ("", True)


def test_a_lone_line_with_a_named_prefix_is_set_aside():
    assert new_text("Линч> Лютик") == NewText("", "Линч> Лютик")


def test_a_signature_ends_at_the_next_quote():
    assert new_text(f"-- \nИван\n{GMAIL}\n{quoted(OLD)}\n{NEW}") == NewText(NEW, "Иван")


def test_our_letter_without_its_closing_is_cut_to_the_end():
    assert new_text(f"{NEW}\n{OPENING}\n{OLD}") == NewText(NEW, "")


def test_answers_between_the_marked_lines_of_our_letter_are_kept():
    assert new_text(f"> {OPENING}\n> Линч: Геральт\n{NEW}\n> {CLOSING}") == NewText(NEW, "")


def test_a_rewrapped_tail_does_not_count():
    long = "> Чтобы проголосовать, ответьте на это письмо одной строкой, например"
    assert new_text(f"{long}\nЛинч: Геральт\n> Срок: 21:00\n\n{NEW}") == NewText(NEW, "Линч: Геральт")


def test_an_answer_right_under_a_long_finished_sentence_counts():
    long = "> Чтобы проголосовать, ответьте на это письмо одной строкой до вечера."
    assert new_text(f"{long}\n{NEW}") == NewText(NEW, "")


our_lines = st.lists(
    st.sampled_from(
        ["Линч: Геральт", "", "--", "Тема: Геральт", "> Геральт", "Слово за слово, Геральт. " * 7]
    ),
    max_size=8,
)


@given(
    lines=our_lines,
    heading=st.sampled_from([*ATTRIBUTIONS, *BLOCKS, ""]),
    prefix=st.sampled_from(["", "", "> ", ">", "    ", "ВИ> "]),
    width=st.sampled_from([72, 76, 80, 998]),
    charset=st.sampled_from(["utf-8", "cp1251"]),
)
def test_nothing_from_a_quoted_letter_of_ours_is_new_text(lines, heading, prefix, width, charset):
    ours = "\n".join([OPENING, *lines, CLOSING]).encode(charset, "replace").decode(charset)
    wrapped = "\n".join(textwrap.fill(line, width) for line in quoted(ours, prefix).split("\n"))
    assert new_text(f"{NEW}\n\n{heading}\n{wrapped}").text == NEW


def test_a_header_block_does_not_reach_into_our_letter():
    ours = f"{OPENING}\nТема: день\n> цитата\nЛинч: Геральт\n{CLOSING}"
    assert new_text(f"From: Host <gm@example.org>\nTo: Ivan\n{ours}\n{NEW}") == NewText(NEW, "")


@pytest.mark.parametrize(
    "heading",
    [
        "Пятница, 25 декабря 2026, 14:03 +03:00 от Иван Петров:",
        "25.12.2026, 14:03, kot:",
        '25.12.2026, "Иван Петров":',
        "пт, 25 дек. 2026 г. в 14:03, Иван:",
        "Иван Петров, 25.12.2026 14:03:",
        "Fri, 25 Dec 2026 14:03:11 +0300 from Ivan:",
    ],
)
def test_an_unmarked_quote_under_a_date_and_a_name_is_set_aside(heading):
    result = new_text(f"{NEW}\n\n{heading}\n\nЛинч: Геральт")
    assert (result.text.startswith(NEW), "Геральт" in result.text) == (True, False)
    assert result.unread.endswith("Линч: Геральт")


@pytest.mark.parametrize("heading", [GMAIL, "25.12.2026 14:03, Ведущий пишет:", "Вы писали 25.12.2026:"])
@pytest.mark.parametrize("quote", [quoted(OURS), OURS])
def test_an_order_between_the_attribution_and_our_letter_counts(heading, quote):
    assert new_text(f"Привет\n{heading}\n{NEW}\n\n{quote}") == NewText(f"Привет\n{NEW}", "")


def test_the_only_words_of_a_letter_count_between_an_attribution_and_any_marked_quote():
    assert new_text(f"{GMAIL}\n{NEW}\n{quoted(OLD)}") == NewText(NEW, "")


@pytest.mark.parametrize(
    "rest",
    [
        f"{GMAIL.replace('gm@', 'p@')}\n{NEW}\n{quoted(OURS)}",
        f"{GMAIL}\n{NEW}\n{quoted(OLD)}",
        f"{OUTLOOK}\n{NEW}\n{OURS}",
    ],
)
def test_lines_there_that_may_be_an_earlier_letters_are_set_aside(rest):
    assert new_text(f"Привет\n{rest}", sender="p@example.org") == NewText("Привет", NEW)
