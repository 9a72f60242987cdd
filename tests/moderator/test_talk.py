from tests.support.club import CLASSIC, HOST, NO_PM, address_of, moscow


def test_a_clans_channel_reaches_its_living_and_dead_and_nobody_else(club):
    club.cli("remove", "Лев", yes=True)
    club.write("Лютик", "Линч: Кот\nклану: Убийство: Вера\nЛинч: Маша")
    sent = club.tick()
    assert [mail.to for mail in sent if "│ Убийство: Вера" in mail] == [address_of("Заяц"), address_of("Лев")]
    assert club.standing("Лютик") == ["lynch Кот"]
    (taken,) = club.last("Лютик", "receipt").facts("message_taken")
    assert (taken["channel"], taken["unread"][-1]) == ("clan", "Линч: Маша")
    assert "Линч: Маша" in club.last("Лютик", "receipt")
    club.say("Лев", "клану: удачи")
    assert "│ удачи" in club.last("Лютик", "notice")
    assert club.say("Кот", "клану: ку-ку").says("message_refused", reason="no_clan")


def test_a_question_is_forwarded_to_the_host_at_once_without_the_key(club):
    key = club.last("Кот", "role").key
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
    receipt = club.say("Лютик", "всем: я мирный\n\nУбийство: Вера")
    assert receipt.says("message_refused", reason="holds_an_order")
    assert club.inbox("Кот", "digest") == club.standing("Лютик") == []


def test_table_talk_is_off_by_default(club):
    assert club.say("Кот", "всем: привет").says("message_refused", reason="no_table_talk")


def test_the_dead_and_the_night_are_silent_only_in_no_pm(play):
    for club, heard in (
        (play(table_talk=True), True),
        (play(NO_PM, ruleset="no-pm", table_talk=True), False),
    ):
        club.cli("remove", "Кот", yes=True)
        from_the_dead = club.say("Кот", "всем: бу")
        club.clock.set(moscow(1, "23:02"))
        at_night = club.say("Вера", "всем: тсс")
        assert [receipt.says("message_taken", channel="table") for receipt in (from_the_dead, at_night)] == [
            heard,
            heard,
        ]


def test_an_overlong_message_is_refused(club):
    assert club.say("Лютик", "клану: " + "а " * 3000).says("message_refused", reason="too_long", limit=5000)
