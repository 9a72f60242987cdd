"""The fixed forms, requests, messages and limits. Free text is in tests/cases/lines*.toml."""

import tomllib
from pathlib import Path

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from gmd.reading.lexicon import stock_lexicon
from gmd.reading.naming.names import Name, Names, fold, forms_of
from gmd.reading.orders import (
    MAX_LINES,
    MAX_ORDERS,
    Channel,
    Message,
    Reading,
    Request,
    is_reserved,
    looks_like_turn,
    read_messages,
    read_orders,
    read_requests,
)
from gmd.reading.orders.long_letters import FREE_TEXT_READ
from gmd.rules.catalog import RULESETS
from gmd.rules.orders import Order, SenderView

CASES = Path(__file__).parents[2] / "cases"
LABELS = {
    "classic": {
        "Линч": "lynch", "Голос": "lynch", "Убийство": "kill", "Проверка": "check", "Охота": "hunt",
        "Избиение": "beat", "Охрана": "guard", "Приглашение": "invite", "Лечение": "heal",
        "Докторская ошибка": "poison", "Выстрел": "shoot", "Пистолет": "pistol", "Lynch": "lynch",
    },
    "no-pm": {
        "Голос": "vote", "Линч": "vote", "Убийство": "kill", "Блок": "block", "Забираю с собой": "take",
        "Проверка": "check", "Выстрел": "shoot", "Карцер": "jail", "Лечение": "heal", "Воскрешение": "revive",
    },
}  # fmt: skip

AWKWARD = [
    "Doc",
    "Don",
    "Доктор Ватсон",
    "Кот?",
    "A as B",
    "B by C",
    "hunt Bob",
    ":)",
    "«Ё»",
    "X:",
    "1",
    "a, b",
]
nicks = st.sampled_from(AWKWARD) | st.text("абвКОТxyZ019 _-.?!:()'🦊", min_size=1, max_size=12).map(str.strip)


def read(text, *cast, ruleset="classic", verbs=(), main=None):
    voice = SenderView(ruleset, "Me Myself", frozenset(verbs), main, {}, {}, frozenset({"commissar"}))
    return read_orders(text, voice, Names(Name(nick, nick, ()) for nick in (*cast, voice.nick)))


def orders(text, *cast, **voice):
    return [said.order for said in read(text, *cast, **voice).orders]


def fixed_forms(x, y):
    for ruleset, labels in LABELS.items():
        for label, verb in labels.items():
            yield ruleset, f"{label}: {x}", Order(verb, x)
            yield ruleset, f"{label}: никого", Order(verb)
            yield ruleset, f"Отмена: {label.lower()}", Order(verb, cancel=True)
    yield "classic", "Аптечка", Order("medkit", "Me Myself")
    yield "classic", "Аптечка: нет", Order("medkit")
    yield "classic", "Отмена: аптечка", Order("medkit", cancel=True)
    yield "classic", f"За {x}: охота {y}", Order("hunt", y, member=x)
    yield "classic", f"За {x}: отмена охота", Order("hunt", cancel=True, member=x)
    yield "classic", f"Охота: {x} (на усмотрение дона)", Order("hunt", x, don_decides=True)
    yield "classic", f"Назначение: {x} как телохранитель", Order("appoint", x, role="bodyguard")
    strike = Order("strike", x, role="commissar", executor=y)
    yield "no-pm", f"Допудар: {x} как комиссар, исполнитель {y}", strike
    yield "no-pm", f"Strike: {x} as commissar by {y}", strike
    yield "no-pm", "Допудар: никого", Order("strike")


def legal(*cast):
    return len(set(map(fold, cast))) == len(cast) and all(nick and not is_reserved(nick) for nick in cast)


@given(nicks, nicks)
@example("A as B", "B by C")
@example(":)", "X:")
def test_the_fixed_forms_hold_for_any_nick(x, y):
    assume(legal(x, y))
    for ruleset, line, order in fixed_forms(x, y):
        assert orders(f"{line}\n\n{order}", x, y, ruleset=ruleset) == [order, order], line


@given(
    nicks, st.sampled_from(["Пишите «{}».", "Write “{}” to vote", "▸ {}", "│ {}", "> {}", "Вот так: «{}»"])
)
@example("«Ё»", "Пишите «{}».")
def test_no_order_is_read_out_of_our_own_letters(nick, frame):
    assume(legal(nick, "Ann"))
    for ruleset, line, _ in fixed_forms(nick, "Ann"):
        assert orders(frame.format(line), nick, "Ann", ruleset=ruleset) == [], line


@pytest.mark.parametrize("file", ["classic.toml", "no-pm.toml"])
def test_every_line_of_the_rule_cases_reads_as_itself(file):
    cases = tomllib.loads((CASES / file).read_text(encoding="utf-8"))
    for case in cases["case"]:
        cast = case.get("players", cases["players"])
        for day in case["day"]:
            for entry in day.get("orders", ()):
                line = entry.partition(": ")[2]
                assert list(map(str, orders(line, *cast, ruleset=cases["ruleset"]))) == [line]


@pytest.mark.parametrize("ruleset", LABELS)
def test_every_role_has_its_words(ruleset):
    assert {word.role for word in stock_lexicon(ruleset).words.values()} - {None} == set(
        RULESETS[ruleset].roles
    )


SOUP = ["Ann", "Bob", "Don", "\n", "\n", *":-,.?()«»/", "Zzz", "2"]
VOCABULARY = sorted({" ".join(key) for ruleset in tuple(LABELS) for key in stock_lexicon(ruleset).words})


@given(
    st.lists(st.sampled_from(SOUP) | st.sampled_from(VOCABULARY), max_size=12), st.sampled_from(tuple(LABELS))
)
def test_any_words_yield_only_real_verbs_and_players(words, ruleset):
    reading = read(" ".join(words), "Ann", "Bob", "Don", ruleset=ruleset)
    guesses = [order for doubt in reading.doubts for order in doubt.guess]
    for order in [*(said.order for said in reading.orders), *guesses]:
        assert order.verb in stock_lexicon(ruleset).labels.values()
        assert order.target in (None, "Ann", "Bob", "Don", "Me Myself")


@pytest.mark.parametrize(
    ("verbs", "main", "counted"),
    [
        ({"hunt", "check", "shoot"}, "check", ["shoot"]),
        ({"hunt", "kill"}, "hunt", ["hunt"]),
        ({"hunt"}, None, ["hunt"]),
        ({"hunt", "pistol"}, None, []),
        ({"hunt", "check"}, "check", []),
    ],
)
def test_shooting_means_what_the_sender_has_to_shoot_with(verbs, main, counted):
    reading = read("стреляю в Ann", "Ann", verbs=verbs, main=main)
    assert [said.order.verb for said in reading.orders] == counted
    assert bool(reading.doubts) != bool(counted)


@pytest.mark.parametrize(
    ("line", "exact", "by_nick"),
    [
        ("Линч: KOT", True, True),
        ("линч кот!", True, True),
        ("вешаю Кота", False, True),
        ("Линч: Гном", False, False),
    ],
)
def test_exact_means_the_nick_itself_and_by_nick_any_case_of_it(line, exact, by_nick):
    names = Names([Name("Кот", "Кот", forms_of("Кот")), Name("Кот", "Гном", ())])
    voice = SenderView("no-pm", "Ann", frozenset({"vote"}), None, {}, {}, frozenset())
    (said,) = read_orders(line, voice, names).orders
    assert (said.line, said.exact, said.by_nick) == (line, exact, by_nick)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Помощь", [Request.HELP]),
        ("Привет! Пришлите мою роль, пожалуйста", [Request.ROLE]),
        ("статус?\nhelp", [Request.STATUS, Request.HELP]),
        ("Да, всё верно. Спасибо!", [Request.YES]),
        ("yes please", [Request.YES]),
        ("ок", [Request.YES]),
        ("Ок, спасибо!", [Request.YES]),
        ("ага)", [Request.YES]),
        ("OK", [Request.YES]),
        ("ок?", []),
        ("ок, перепишу", []),
        ("нет, линч Ann", [Request.NO]),
        ("Это не я!", [Request.NOT_ME]),
        ("Извините, выхожу из игры", [Request.WITHDRAW]),
        ("да, но лучше Ann", []),
        ("да?", []),
        ("да нет", []),
        ("да ладно тебе", []),
        ("не выхожу из игры", []),
        ("выхожу из игры, если меня повесят", []),
        ("Роль - Федор Сумкин", []),
        ("> да", []),
        ("▸ помощь", []),
        ("▸ да", []),
        ("всем: привет\nда", []),
    ],
)
def test_requests(text, wanted):
    assert list(read_requests(text)) == list(read(text, "Ann").requests) == wanted


def test_a_message_runs_to_the_next_label():
    text = "lynch Bob\nКлану - kill Ann\nОхота: Ann\nвешаем Ann\n> старое\nВедущему:\nКак дела?\nвсем:"
    reading = read(text, "Ann", "Bob")
    clan, host = reading.messages
    assert [said.order for said in reading.orders] == [Order("lynch", "Bob")]
    assert (clan.channel, clan.text) == (Channel.CLAN, "kill Ann\nОхота: Ann\nвешаем Ann")
    assert [said.order for said in clan.order_lines] == [Order("hunt", "Ann")]
    assert host == Message(Channel.HOST, "Как дела?") == read_messages(text)[1]


@pytest.mark.parametrize(
    "text", ["Всем привет", "Всем - привет", "Всем привет :)", "Клану-то что", "Всем :)"]
)
def test_a_label_needs_its_colon(text):
    assert read_messages(text) == ()


def test_too_many_orders_count_for_nothing():
    assert len(orders("lynch Ann\n" * MAX_ORDERS, "Ann")) == MAX_ORDERS
    assert read("да\n" + "lynch Ann\n" * (MAX_ORDERS + 1), "Ann") == Reading(too_many=True)
    assert read("a\n" * (MAX_LINES + 1), "Ann") == Reading(too_many=True)
    assert read("lynch Ann; " * 5000, "Ann") == Reading(too_many=True)


def test_an_order_is_found_at_the_end_of_a_very_long_letter():
    reading = read("Погода стоит чудесная, и писать можно без конца. " * 5000 + "Вешаю Ann.", "Ann")
    assert ([said.order for said in reading.orders], reading.doubts) == ([Order("lynch", "Ann")], ())


def test_past_the_limit_of_free_text_only_fixed_forms_count_and_the_sender_is_told():
    reading = read("Про линч ещё подумаю.\n" * (FREE_TEXT_READ // 10) + "вешаю Bob\nЛинч: Ann", "Ann", "Bob")
    assert [said.order for said in reading.orders] == [Order("lynch", "Ann")]
    assert reading.in_part and reading.doubts


def test_a_ligature_for_a_whole_phrase_is_not_spelt_out():
    assert fold("\ufdfa" * 1000 + "ＡＮＮ") == "\ufdfa" * 1000 + fold("Ann")


@pytest.mark.parametrize(
    "text", ["Линч: Кто-то", "Привет\n1) вешаем Машу", "lynch Old Dog", "Карцер - Лев", "heal Bob"]
)
def test_a_turn_is_known_without_the_cast(text):
    assert looks_like_turn(text)


@pytest.mark.parametrize(
    "text",
    ["Роль - Федор Сумкин.", "Запишите меня", "Take me in", "> Линч: Маша", "Проверка связи", "# - Охота"],
)
def test_a_sign_up_is_no_turn(text):
    assert not looks_like_turn(text)


def test_only_order_words_are_reserved():
    assert all(map(is_reserved, ["Никого", "себя", "ЛИНЧ", "да", "Nobody", "medkit"]))
    assert not any(
        map(is_reserved, ["Доктор", "Don", "Red", "Вечер", "Охотник", "Кот?", "Гость", "Бред", "Пистолет"])
    )
