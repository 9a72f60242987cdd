"""What the host can do about sign-up and names, and what he hears of them."""

from datetime import timedelta

import pytest

from gmd.letters.chronicle import write_chronicle
from gmd.reading.intent import looks_like_signup
from gmd.record.export import export
from gmd.record.verify import verify
from tests.support import losses
from tests.support.club import CLASSIC, HOST, NO_PM, moscow
from tests.support.marks import long


@pytest.fixture
def lobby(play):
    return play({}, start="manual", seats=5)


def sign_up(club, nick, text=""):
    return club.say(nick, text, subject=f"[mafia] - {nick}")


def nicks(club):
    return [player.nick for player in club.status.players]


def test_the_host_adds_players_before_the_deal_and_after_it(lobby):
    asked = lobby.host("записать Анна-Мария <anna@example.org>, Ольга Н.")
    assert asked.says("confirm_add", nick="Анна-Мария", address="anna@example.org") and not nicks(lobby)
    lobby.say(HOST, "да", reply=asked)
    assert lobby.last("anna@example.org").says("seated", nick="Анна-Мария", persona="Ольга Н.")
    for words, result in {
        "Кот anna@example.org": "address_in_use",
        "анна-мария other@example.org": "name_refused",
        "Линч other@example.org": "name_refused",
        "Кот": "usage",
        "Кот a@example.org b@example.org": "usage",
    }.items():
        assert lobby.cli("add", words, yes=True)[0] == result, words
    for number, nick in enumerate(("Кот", "Лев", "Рысь", "Заяц")):
        lobby.cli("add", f"p{number}@example.org {nick}", yes=True)
    lobby.cli("start")
    assert lobby.inbox("anna@example.org", "role")
    assert lobby.cli("add", "Вера vera@example.org", yes=True)[1].says("added", to_reserve=True)
    lobby.cli("replace", "Кот", yes=True)
    assert lobby.inbox("vera@example.org", "role")


def test_names_are_mended_before_the_deal(play):
    club = play({"Лютик": ""}, start="manual", seats=5)
    sign_up(club, "Веар")
    sign_up(club, "Кот")
    club.say("Лютик", "да", reply=club.last("Лютик"))
    assert club.host("переименовать Веар в Веру").says("confirm_nick", nick="Веру")
    club.host("переименовать Веар: Вера\nперсонаж Вера: Арвен\nисправить ник Лютик: Цветик")
    club.start().tick()
    assert [(p.nick, p.persona) for p in club.status.players] == [
        ("Цветик", ""),
        ("Вера", "Арвен"),
        ("Кот", ""),
    ]
    assert club.cli("rename", "Кот Арвен")[1].says("name_refused", why="name_taken")
    assert not club.inbox("Кот", "announcement")
    assert club.say("Кот", "Ник: Котофей", reply=club.last("Кот")).says("seated", nick="Котофей")


@pytest.mark.parametrize(
    ("players", "settings"),
    [
        long(CLASSIC, {}),
        (NO_PM, {"ruleset": "no-pm", "language": "en", "rules": {"voting": "open", "strict_nicks": True}}),
        (
            {"Лютик": "goon", "Рысь": "cop", "Кот": "doctor", "Маша": "mason", "Вера": "mason"},
            {"ruleset": "custom"},
        ),
    ],
)
def test_a_nick_mended_after_the_deal_is_used_everywhere_and_breaks_no_seal(play, players, settings):
    club = play({nick.replace("Вера", "Веар"): role for nick, role in players.items()}, **settings)
    seal = club.daemon.moderator.history().deal.seal
    club.say("Рысь", "Проверить Веар\nГолосую против Веар")
    club.cli("rename", "Веар Вера")
    assert club.last("Кот", "announcement").says("nick_mended", former="Веар", nick="Вера")
    club.cli("persona", "Вера: Арвен")
    losses.deleted(club)
    losses.restore(club)
    since = len(club.mail)
    club.start()

    assert club.say("Кот", "Голосую против Веры").says("counted")
    assert not club.say("Веар", "Голосую против Кота", subject="[mafia] - Вера").says("subject_reminder")
    club.orders(**{nick: "Голосую против Вера" for nick in players if nick not in ("Вера", "Кот", "Рысь")})
    shown = [club.cli(name)[1] for name in ("table", "preview", "status")]
    club.night()
    assert "Вера" in club.dead
    assert "Арвен" not in {citizen.persona for citizen in club.last("Кот", "report").view["town"].living}
    club.cli("resend", "Маша")
    club.cli("stop", yes=True)

    history = club.daemon.moderator.history()
    shown += [
        write_chronicle(club.daemon.moderator.renderer, history),
        *(m.text + m.html for m in club.mail[since:] if m.kind != "forum"),
    ]
    assert [text for text in shown if "Веар" in text or "%D0%92%D0%B5%D0%B0%D1%80" in text] == []
    assert club.inbox(HOST, "forum")[-2].text.count("Веар") == 2  # the announcement, in its two forms
    result = verify(export(history), seal)
    assert result.ok and any("Веар" in line and "Вера" in line for line in result.interventions)


def test_a_nick_that_is_a_word_of_the_rules_is_mended_alone(play):
    club = play({nick.replace("Кот", "red"): role for nick, role in CLASSIC.items()})
    before = club.cli("table")[1]
    club.cli("rename", "red Кот")
    assert club.cli("table")[1] == before.replace("red", "Кот")


def test_one_letter_a_day_tells_of_sign_ups_and_of_those_who_tried(lobby):
    for nick in ("Вера", "Кот", "Лев"):
        sign_up(lobby, nick)
    lobby.say("Лев", "выхожу из игры", reply=lobby.last("Лев"))
    assert lobby.say("olga@example.org", "Возьмёте?", subject="запись на мафию") is None
    lobby.say("spam@example.org", "Купите окна", subject="Запись на замер")
    lobby.say("Рысь", "Запишите меня", subject="mafia")
    sign_up(lobby, "Рысь")
    refusal = lobby.say(
        "old@example.org", "Спасибо за игру! Я в следующую тоже", subject="Re: [mafia] Игра окончена"
    )
    assert refusal.says("which_nick", again=True) and not refusal.says("name_unfit")
    assert not lobby.inbox(HOST, "alert")

    (letter,) = lobby.tick_at(moscow(1, "23:00"))
    (news,) = letter.facts("signup_news")
    assert [person.nick for person in news["joined"]] == ["Вера", "Кот", "Рысь"] and news["left"] == ["Лев"]
    assert [[each.address for each in news[key]] for key in ("untagged", "turned_away")] == [
        ["olga@example.org"],
        ["old@example.org"],
    ]
    assert lobby.say("old@example.org", "Ник: Глеб", reply=refusal).says("seated", nick="Глеб")
    assert lobby.tick_at(moscow(2, "22:59")) == []
    assert len(lobby.tick_at(moscow(2, "23:00"))) == 1
    assert lobby.tick_at(moscow(3, "23:00")) == []


def test_what_looks_like_a_sign_up():
    def looks(subject, text=""):
        return looks_like_signup(subject, text, ("mafia", "Братва и кольцо"))

    assert all(
        looks(*letter)
        for letter in (
            ("запись на мафию",),
            ("Мафия",),
            ("Братва и кольцо",),
            ("", "Здравствуйте, хочу поиграть"),
            ("Заявка", "Ник: Вера"),
            ("Hello", "Please sign me up for the game"),
        )
    )
    assert not any(map(looks, ("Запись к врачу", "Скидки на игры", "Sign up and save", "Счёт за январь")))


def test_a_clash_is_told_at_once_to_both_with_its_word(lobby):
    sign_up(lobby, "Александр")
    receipt = sign_up(lobby, "Александра", "А когда начнём?")
    assert receipt.says("your_name_clashes", clashes={"Александр": "Александра"})
    assert lobby.last(HOST, "alert").says("clashing_words", clashes={"Александр": "Александра"})
    assert lobby.last(HOST, "question").says("question", nick="Александра")
    assert not lobby.say("Александра", "Ник: Рысь", reply=receipt).says("your_name_clashes")


def test_a_late_replacement_offers_to_move_the_deadline(club):
    for nick in ("Первый", "Второй"):
        sign_up(club, nick)
    assert not club.cli("replace", "Кот", yes=True)[1].says("replaced_late")
    club.clock.set(moscow(1, "22:40"))
    offer = club.cli("replace", "Вера", yes=True)[1]
    assert offer.says("replaced_late", minutes=20, deadline=moscow(2, "23:00"))
    club.host(offer.rpartition("«")[2].partition("»")[0])
    assert club.status.deadline == moscow(2, "23:00")


@pytest.mark.parametrize(
    ("start", "minutes", "deadline"),
    [
        ("16:00", 180, moscow(1, "23:00")),
        long("22:00", 10, moscow(1, "23:10")),
        ("22:50", 30, moscow(1, "23:30")),
        ("17:00", 300, moscow(2, "23:00")),
    ],
)
def test_a_short_pause_does_not_cost_a_day(club, start, minutes, deadline):
    club.clock.set(moscow(1, start))
    club.cli("pause")
    club.tick_at(club.clock() + timedelta(minutes=minutes))
    club.cli("resume")
    assert (club.status.phase, club.status.deadline) == ("day", deadline)
