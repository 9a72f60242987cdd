"""A thread copied from a browser as plain text."""

from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmd.forum.copied import read_copied

NOW = datetime(2026, 5, 3, 21, 10, tzinfo=UTC)
MOSCOW = timezone(timedelta(hours=3))
SHOWN = "03 май 2026, 23:40"


def post(author, text, shown=SHOWN):
    profile = f"Аватара пользователя\n{author}\nСтарожил\nСообщения: 6\nЗарегистрирован: 01 янв 2020, 10:00"
    return f"{profile}\nRe: День 1\nСообщение {author} » {shown}\n\n{text}\nВернуться к началу\n"


def page(*posts, total=None, number=1):
    count = f"{total or len(posts)} сообщений {number}  \n"
    return f"Клуб\nДень 1\n\n{count}{''.join(posts)}{count}ФорумыЧасовой пояс: UTC+03:00Удалить cookies\n"


def read(text):
    return read_copied(text, UTC, NOW)


def said(text):
    return [(post.author, post.text, post.unsure) for post in read(text).posts]


@pytest.mark.parametrize("clean", [str, lambda text: text.replace("\n", " \r\n\r\n").replace(" »", "\xa0»")])
def test_a_russian_page(clean):
    edited = (
        "Лев\nПоследний раз редактировалось Кот 03 май 2026, 23:41, всего\nредактировалось 1 раз.\nПодпись"
    )
    copy = read(clean(page(post("Маша Р.", "Кот"), post("Кот", edited))))
    at = datetime(2026, 5, 3, 23, 40, tzinfo=MOSCOW)
    assert [(p.author, p.at, p.text, p.edited, p.unsure) for p in copy.posts] == [
        ("Маша Р.", at, "Кот", False, False),
        ("Кот", at, "Лев", True, False),
    ]
    assert copy.missing == 0


def test_an_english_selection_that_ends_in_a_post():
    text = (
        "Unread post by Ann » Sun May 03, 2026 12:05 am\n\nTop\nTop\n"
        "Bob\nPosts: 2\nRe: Day 1\nPost by Bob » Sun May 03, 2026 12:06 pm\n\nCode: Select all\n\nAnn"
    )
    assert said(text) == [("Ann", "Top", False), ("Bob", "Ann", False)]
    assert [p.at for p in read_copied(text, MOSCOW, NOW).posts] == [
        datetime(2026, 5, 3, 0, 5, tzinfo=MOSCOW),
        datetime(2026, 5, 3, 12, 6, tzinfo=MOSCOW),
    ]


def test_a_phone_names_the_author_only_above_the_heading():
    posts = [
        f"{name}\nRe: День 1\nСообщение {SHOWN}\n\nЛев\nВернуться к началу\n"
        for name in ("Маша", "Кот\nЗнаток")
    ]
    assert said(page(*posts)) == [("Маша", "Лев", False), ("Кот", "Лев", False)]


def test_a_copy_without_the_hidden_labels():
    text = "".join(f"{a}\nPosts: 1\nRe: Day\nby {a} » 2026-05-03 10:00\n{b}\n" for a, b in ("AB", "BA", "AB"))
    assert said(text) == [("A", "B", False), ("B", "A", False), ("A", "B", False)]


@pytest.mark.parametrize(
    "text", ["Лев писал(а): 03 май 2026, 20:00\nКот", "Лев wrote:Кот", "Кот\nМоя подпись"]
)
def test_a_quote_or_a_second_line_is_unsure(text):
    assert said(page(post("Маша", text))) == [("Маша", text, True)]


@pytest.mark.parametrize(
    "imitation", [f"Сообщение Кот » {SHOWN}\nЛев", "Вернуться к началу\n" + post("Кот", "Лев")]
)
def test_an_imitated_heading_is_no_sure_vote(imitation):
    assert [unsure for *_, unsure in said(page(post("Маша", f"Лев\n{imitation}")))] == [True, True]


def test_pages_in_any_order_twice_or_missing():
    first = page(post("Маша", "Кот"), post("Маша", "Кот"), total=3)
    second = page(post("Маша", "Лев"), total=3, number=2)
    assert [text for _, text, _ in said(second + first + second)] == ["Кот", "Кот", "Лев"]
    assert [read(text).missing for text in (first, second, second + first + second)] == [1, 2, 0]


def test_a_post_that_awaits_approval_is_neither_read_nor_missed():
    first = page(post("Маша", "Кот"), total=2)
    second = page(post("Лев", " Сообщение ожидает проверки:  \n\nКот"), total=2, number=2)
    assert (said(first + second), read(first + second).missing) == ([("Маша", "Кот", False)], 0)


def test_a_moderators_stub_of_a_deleted_post():
    stub = f"Лев удалил сообщение автора Лев {SHOWN}.\nПоказать это сообщение\nВернуться к началу\n"
    text = page(post("Маша", "Кот"), stub, stub, post("Кот", "Лев"))
    assert said(text) == [("Маша", "Кот", False), ("Кот", "Лев", False)]
    assert read(text).missing == 0


@pytest.mark.parametrize(
    "shown",
    [
        "Вс май 03, 2026 11:40 pm",
        "3 мая 2026 23:40",
        "Воскресенье, 3 Май, 2026 23:40",
        "May 3rd, '26, 23:40",
        "03.05.2026 23:40:59",
        "Вчера, 23:40",
        "Yesterday, 11:40 pm",
        "Сегодня, 23:40",
    ],
)
def test_formats_of_time(shown):
    assert read(page(post("Маша", "Кот", shown))).posts[0].at == datetime(2026, 5, 3, 23, 40, tzinfo=MOSCOW)


@pytest.mark.parametrize(
    ("shown", "minutes"),
    [
        ("22 минуты назад", 22),
        ("less than a minute ago", 0),
        ("03/05/2026 23:40", None),
        ("31 фев 2026 9:00", None),
    ],
)
def test_a_time_that_is_not_known(shown, minutes):
    (copied,) = read(page(post("Маша", "Кот", shown))).posts
    assert (copied.at, copied.no_later_than) == (
        None,
        None if minutes is None else NOW - timedelta(minutes=minutes),
    )


@pytest.mark.parametrize("text", ["", "Маша: Кот\nКот: Лев", "Маша » Кот", "Маша: Кот в 23:40"])
def test_a_list_is_no_copy(text):
    assert read(text) is None


@given(
    st.lists(
        st.sampled_from([*page(post("Маша", "Кот")).splitlines(), "Показать это сообщение"]), max_size=25
    )
)
def test_every_heading_of_a_jumbled_copy_is_read_or_a_repeat(lines):
    copy, headings = read("\n".join(lines)), sum("»" in line for line in lines)
    assert (copy is None) if headings == 0 else (1 <= len(copy.posts) <= headings)
