import re

from tests.support.club import CLASSIC, HOST, NO_PM, address_of, moscow


def test_a_clans_channel_reaches_its_living_and_dead_and_nobody_else(club):
    club.cli("remove", "Лев", yes=True)
    club.write("Лютик", "Линч: Кот\nклану: Убийство: Вера\nЛинч: Маша")
    sent = club.tick()
    assert [mail.to for mail in sent if "│ Убийство: Вера" in mail] == [address_of("Заяц"), address_of("Лев")]
    assert club.standing("Лютик") == ["lynch Кот"]
    assert "ходами не считаются" in club.last("Лютик", "receipt")
    club.say("Лев", "клану: удачи")
    assert "│ удачи" in club.last("Лютик", "notice")
    assert "у вас нет клана" in club.say("Кот", "клану: ку-ку")


def test_a_question_is_forwarded_to_the_host_at_once_without_the_key(club):
    key = re.search(r"gmd-\w{16}", club.last("Кот", "role").text)[0]
    club.say("Кот", f"ведущему: можно ли <b>лечить</b> себя?\n{key}")
    question = club.last(HOST, "question")
    assert "можно ли <b>лечить</b> себя?" in question
    assert "&lt;b&gt;лечить" in question.html
    assert key not in question


def test_table_talk_goes_out_in_digests_under_nicks(play):
    club = play(table_talk=True, digest_minutes=60)
    club.say("Кот", "всем: я мирный")
    club.orders(Вера="всем: верю", Борис="всем: а я нет")
    assert len(club.inbox("Маша", "digest")) == 1
    club.tick(hours=1)
    digest = club.last("Маша", "digest")
    assert "│ верю" in digest
    assert "│ а я нет" in digest
    assert not any(address_of(nick) in digest.text + digest.html for nick in CLASSIC)


def test_a_secret_order_below_a_public_message_is_neither_posted_nor_counted(play):
    club = play(table_talk=True)
    assert "выдала бы вас" in club.say("Лютик", "всем: я мирный\n\nУбийство: Вера")
    assert club.inbox("Кот", "digest") == club.standing("Лютик") == []


def test_table_talk_is_off_by_default(club):
    assert "общего стола по почте в этой игре нет" in club.say("Кот", "всем: привет")


def test_the_dead_and_the_night_are_silent_only_in_no_pm(play):
    for club, heard in (
        (play(table_talk=True), True),
        (play(NO_PM, ruleset="no-pm", table_talk=True), False),
    ):
        club.cli("remove", "Кот", yes=True)
        from_the_dead = club.say("Кот", "всем: бу")
        club.clock.set(moscow(1, "23:02"))
        at_night = club.say("Вера", "всем: тсс")
        assert ["войдёт в ближайшую" in receipt for receipt in (from_the_dead, at_night)] == [heard, heard]


def test_an_overlong_message_is_refused(club):
    assert "длиннее 5000" in club.say("Лютик", "клану: " + "а " * 3000)
