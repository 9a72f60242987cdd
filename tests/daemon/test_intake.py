import pytest

from gmd.moderator.inbound import player_letters
from gmd.store.tables import Incoming
from tests.support.club import CLASSIC, HOST, moscow


def test_while_the_mailbox_is_down_no_night_falls_and_the_host_is_told_once_and_on_recovery(club):
    club.write("Лютик", "Убийство: Вера", at=moscow(1, "22:00"))
    club.servers.imap_down = True
    club.clock.set(moscow(1, "23:10"))
    for _ in range(3):
        club.tick(hours=1)
    club.start().tick(hours=1)
    club.tick(hours=1)
    assert club.status.day == 0
    club.servers.imap_down = False
    club.tick(minutes=5)
    assert club.dead == {"Вера"}
    down, back = club.inbox(HOST, "alert")
    assert down.says("mailbox_down")
    assert back.says("mailbox_back")


def test_reconnection_backs_off(club):
    club.servers.imap_down = True
    for _ in range(4):
        club.tick(minutes=5)
    club.servers.imap_down = False
    club.clock.advance(seconds=60)
    assert club.daemon.tick() is False
    club.clock.advance(seconds=10)
    assert club.daemon.tick() is True


@pytest.mark.parametrize("headers", [{}, {"Message-ID": None}])
def test_a_changed_uidvalidity_counts_nothing_twice(club, headers):
    club.say("Кот", "Линч: Лев", headers=headers)
    club.say("Кот", "Линч: Заяц", headers=headers)
    club.servers.renumber()
    assert club.tick(minutes=1) == []
    club.say("Кот", "Линч: Лев", headers=headers)
    assert club.standing("Кот") == ["lynch Лев"]


def test_a_letter_delivered_twice_counts_once(club):
    letter = club.letter("Кот", "Линч: Лев")
    club.servers.deliver(letter)
    club.say("Кот", "Линч: Заяц")
    club.servers.deliver(b"Received: from relay2\n" + letter)
    assert club.tick() == []
    assert club.standing("Кот") == ["lynch Заяц"]


def test_letters_read_by_a_person_and_those_in_spam_count(club):
    club.servers.deliver(club.letter("Кот", "Линч: Лев"), seen=True)
    club.write("Вера", "Линч: Лев", folder="Спам")
    club.tick()
    assert club.standing("Кот") == club.standing("Вера") == ["lynch Лев"]


def test_old_mail_is_not_for_this_game_but_a_fresh_signup_is(new_club):
    club = new_club({}, start="manual")
    club.clock.set(moscow(10))
    club.write("Лютик", "Роль - Фродо", at=moscow(1))
    club.write("Заяц", "Роль - Сэм", at=moscow(10, "09:00"))
    club.start().tick()
    assert [player.nick for player in club.status.players] == ["Заяц"]
    assert club.last(HOST, "alert").says("old_signups", count=1)


def test_an_old_turn_moved_into_the_inbox_later_is_not_counted(club):
    club.write("Кот", "Линч: Лев", at=moscow(1, "09:00"))
    assert club.tick() == club.standing("Кот") == []


@pytest.mark.logs_errors
def test_a_letter_that_breaks_the_reader_is_set_aside_whole_and_the_rest_go_on(club, monkeypatch, caplog):
    act = player_letters.act

    def act_then_break(s, received, *more, **options):
        fate = act(s, received, *more, **options)
        if received.person.nick == "Лютик":
            received.person.needs_key = True
            raise ValueError(received.text)
        return fate

    monkeypatch.setattr(player_letters, "act", act_then_break)
    club.orders(Кот="Линч: Лев", Лютик="Убийство: Вера\nклану: привет", Вера="Линч: Лев")
    assert [club.standing(nick) for nick in ("Кот", "Лютик", "Вера")] == [["lynch Лев"], [], ["lynch Лев"]]
    assert club.inbox("Заяц", "notice") == []
    assert club.last(HOST, "alert").says("letter_set_aside", number=2)
    assert club.last("Лютик", "receipt").says("unreadable")
    assert "Убийство" not in caplog.text
    monkeypatch.undo()
    assert club.say("Лютик", "Убийство: Вера").says("counted")


def test_an_oversized_letter_is_not_downloaded_whole_and_its_sender_is_told(club):
    assert club.say("Кот", "Линч: Лев\n" + "фото\n" * 600_000).says("over_limit", limit="size")
    with club.daemon.moderator.transaction() as s:
        assert len(s.session.get(Incoming, 1).raw) <= 256 * 1024
    assert club.standing("Кот") == []


def test_the_log_holds_no_role_order_nick_or_password(play, caplog):
    caplog.set_level("DEBUG", "gmd")
    club = play()
    club.orders(Лютик="Убийство: Вера\nклану: привет", Рысь="Проверка: Заяц")
    club.host("ход Маша: лечение Кот")
    club.night()
    assert "night 0 is published" in caplog.text
    words = [*CLASSIC, "don", "killer", "commissar", "doctor", "kill", "heal", "clan", club.servers.password]
    assert [word for word in words if word in " ".join(caplog.messages).replace("done", "")] == []
