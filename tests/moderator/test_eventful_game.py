"""One game in which every chore and mishap of a host's life comes up, all by mail."""

from sqlmodel import select

from gmd.commands import COMMANDS
from gmd.record.export import export
from gmd.record.verify import verify
from gmd.store.tables import HostAct
from tests.support.club import CLASSIC, COHOST, HOST, moscow

ONLY_IN_NO_PM = {"autokill", "penalty", "close-voting", "posts", "excuse", "approve", "decline"}


def test_a_game_in_which_everything_happens(play):
    club = play(CLASSIC, start="manual", seats=8, publish="hold", table_talk=True, host={"cohost": COHOST})
    for nick in CLASSIC:
        club.say(nick, "Играю", reply=club.last(nick, "welcome"))
    club.orders(Тролль="", Новичок="Запишите в запас")
    club.host_confirms("отказать Тролль")
    club.host("бонус Кот пистолет\nлирика: Жили-были.")
    club.host("старт")
    assert "│ Жили-были." in club.last("Вера", "report")
    seal = club.last("Вера", "report").text.split()[-3]

    # Day 0: talk, a question, a pause, and a letter three seconds late.
    club.orders(Лютик="Убийство: Вера\nклану: валим Веру", Рысь="Проверка: Заяц", Кот="всем: доброе утро")
    club.say("Борис", "ведущему: а когда срок?")
    club.host("игроку Борис: в 23:00")
    club.host("объявление: играем честно")
    club.host("пауза")
    club.host("продолжить\nвыходной 03.02.2027\nсрок 22:00\nпредупреждение Кот: флуд")
    assert "Вера (Мирный житель) выбывает" in club.host("статус\nстол\nпрогноз\nисходящие")
    club.write("Маша", "Лечение: Вера", at=moscow(1, "22:01:03"))
    club.night()
    late = club.host("письма Маша").text.split("№")[-1].split(",")[0]
    club.host(f"принять {late}\nпересчитать")
    club.say(COHOST, "лирика: Обошлось.", reply=club.last(COHOST, "notice"))
    club.say(HOST, "опубликовать", reply=club.last(HOST, "summary"))
    assert (club.status.day, club.dead) == (1, set())
    assert "[quote]Обошлось.[/quote]" in club.last(HOST, "forum")

    # Day 1: a forged vote, a player vanishes, another moves house, and a wrong death is taken back.
    club.say("Борис", "Линч: Рысь")
    forged = club.host("письма Борис").text.split("№")[-1].split(",")[0]
    club.host(f"аннулировать {forged}\nсменить ключ Борис\nвыслать роль Борис")
    club.host_confirms("заменить Рысь")
    assert "Заяц — мафия" in club.last("Новичок", "role")
    club.host_confirms("адрес Маша masha@new.example")
    club.host_confirms("добавить адрес Кот kot@work.example")
    club.host_confirms("ход Лютик: убийство Борис")
    club.host("закрыть день 1")
    club.night()
    club.host("опубликовать")
    assert club.dead == {"Борис"}
    club.host_confirms("откатить")
    assert (club.status.day, club.dead) == (1, set())
    club.clock.advance(hours=2)
    club.orders(Новичок="Линч: Заяц\nВыстрел: Лютик", Кот="Линч: Заяц", Борис="Линч: Заяц")
    club.night()
    club.host("опубликовать\nоткрыть каналы")
    assert club.dead == {"Лютик", "Заяц", "Борис"}

    # Day 2: the last of the clan is thrown out, which ends the game.
    question = club.host("удалить Лев")
    code = question.text.split("«подтверждаю ")[1][:6]
    club.host(f"подтверждаю {code}")
    final = club.last("Новичок", "final")
    assert "Победа: мирные жители" in final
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
    assert "«бан» — 1 (Кот)" in club.last("masha@new.example", "announcement")

    with club.daemon.moderator.transaction() as s:
        done = set(s.session.exec(select(HostAct.command).where(HostAct.result == "done", HostAct.by_mail)))
    assert set(COMMANDS) - done == ONLY_IN_NO_PM | {"stop", "confirm", "kill", "spare", "revive", "set-role"}
