"""One game in which every chore and mishap of a host's life comes up, all by mail."""

import re

from sqlmodel import select

from gmd.commands import COMMANDS
from gmd.record.export import export
from gmd.record.verify import verify
from gmd.rules.events import Checked, Died
from gmd.store.tables import HostAct
from tests.support.club import CLASSIC, COHOST, HOST, moscow

ON_A_FORUM = {"votes", "member", "thread", "forum", "signup-post"}
ONLY_IN_NO_PM = {"autokill", "penalty", "close-voting", "posts", "excuse", "approve", "decline"}


def last_letter_of(club, nick):
    return club.host(f"письма {nick}").facts("letters")[0]["lines"][-1].number


def test_a_game_in_which_everything_happens(play):
    club = play(CLASSIC, start="manual", seats=8, publish="hold", table_talk=True, host={"cohost": COHOST})
    for nick in CLASSIC:
        club.say(nick, "Играю", reply=club.last(nick, "welcome"))
    club.orders(Тролль="", Новичок="Запишите в запас")
    club.host_confirms("отказать Тролль")
    club.host_confirms("записать Оьлга olga@example.org")
    club.host("переименовать Оьлга: Ольга\nперсонаж Ольга: Арвен")
    club.host("бонус Кот пистолет\nлирика: Жили-были.")
    club.host("старт")
    assert "│ Жили-были." in club.last("Вера", "report")
    seal = re.search(r"\b[0-9a-f]{64}\b", club.last("Вера", "report").text)[0]

    # Day 0: talk, a question, a pause, and a letter three seconds late.
    club.orders(Лютик="Убийство: Вера\nклану: валим Веру", Рысь="Проверка: Заяц", Кот="всем: доброе утро")
    club.say("Борис", "ведущему: а когда срок?")
    club.host("игроку Борис: в 23:00")
    club.orders(Маша="А себя лечить можно?", Кот="Ведущий, спасибо за лирику")
    first, second = club.host("вопросы").facts("open_questions")[0]["questions"]
    club.host(f"снять вопрос {second.number}\nответить {first.number}: можно")
    club.host("объявление: играем честно")
    club.host("пауза")
    club.host("продолжить\nвыходной 03.02.2027\nсрок 22:00\nпредупреждение Кот: флуд")
    assert club.host("статус\nстол\nпрогноз\nисходящие").tells(Died, nick="Вера")
    club.write("Маша", "Лечение: Вера", at=moscow(1, "22:01:03"))
    club.night()
    late = last_letter_of(club, "Маша")
    club.host(f"принять {late}\nпересчитать")
    club.say(COHOST, "лирика: Обошлось.", reply=club.last(COHOST, "notice"))
    club.say(HOST, "опубликовать", reply=club.last(HOST, "summary"))
    assert (club.status.day, club.dead) == (1, set())
    assert "\nОбошлось.\n" in club.last(HOST, "forum")

    # Day 1: a forged vote, a player vanishes, another moves house, and a wrong death is taken back.
    club.say("Борис", "Линч: Рысь")
    forged = last_letter_of(club, "Борис")
    club.host(f"аннулировать {forged}\nсменить ключ Борис\nвыслать роль Борис")
    club.host_confirms("заменить Рысь")
    assert club.last("Новичок", "role").tells(Checked, suspect="Заяц", answer="mafia")
    club.host_confirms("адрес Маша masha@new.example")
    club.host_confirms("добавить адрес Кот kot@work.example")
    club.host_confirms("ход Лютик: убийство Борис")
    club.host("закрыть день 1")
    club.night()
    club.host("опубликовать")
    assert club.dead == {"Борис"}
    club.host_confirms("исправить ночь")
    club.host("спасти Бориса\nопубликовать")
    assert (club.status.day, club.dead) == (2, set())
    club.host_confirms("откатить")
    assert (club.status.day, club.dead) == (1, set())
    club.clock.advance(hours=2)
    club.orders(Новичок="Линч: Заяц\nВыстрел: Лютик", Кот="Линч: Заяц", Борис="Линч: Заяц")
    club.night()
    club.host("опубликовать\nоткрыть каналы")
    assert club.dead == {"Лютик", "Заяц", "Борис"}

    # Day 2: the last of the clan is thrown out, which ends the game.
    question = club.host("удалить Лев")
    code = question.facts("how_to_confirm")[0]["code"]
    assert code in question
    club.host(f"подтверждаю {code}")
    final = club.last("Новичок", "final")
    assert [team.side for team in final.view["table"].winners] == ["town"]
    assert "валим Веру" in final.attachment("chronicle.html")
    verification = verify(final.attachment("game.json"), seal)
    assert (verification.ok, verification.nights) == (True, 2)
    assert all(
        word in " ".join(verification.interventions)
        for word in ("Day 1: the night was published, then undone", "replace", "heal Вера")
    )
    assert "@" not in export(club.daemon.moderator.history())

    club.host("нарушение: Лев сдал клан | замечание | бан")
    club.host("опрос")
    club.say("Кот", "1: да, 2", reply=club.last("Кот", "poll"))
    club.host("итоги опроса\nбан Лев\nбан Кот\nснять бан Кот\nжурнал")
    (count,) = club.last("masha@new.example", "announcement").facts("poll_tally")[0]["counts"]
    assert [(penalty, list(nicks)) for penalty, nicks in count.penalties] == [
        ("замечание", []),
        ("бан", ["Кот"]),
    ]

    with club.daemon.moderator.transaction() as s:
        done = set(s.session.exec(select(HostAct.command).where(HostAct.result == "done", HostAct.by_mail)))
    assert set(COMMANDS) - done == ONLY_IN_NO_PM | ON_A_FORUM | {
        "stop",
        "confirm",
        "kill",
        "revive",
        "set-role",
        "next",
        "merge",
    }
