import pytest

from tests.support.club import HOST, NO_PM, moscow


@pytest.fixture
def no_pm(play):
    return lambda rules=None, **game: play(NO_PM, ruleset="no-pm", rules=rules, **game)


def all_vote(club, target, but=(), **more):
    living = [player.nick for player in club.status.players if player.alive and player.nick not in but]
    club.orders(**{nick: f"Голос: {target}\n{more.get(nick, '')}" for nick in living})


def test_it_starts_on_day_one_and_the_deadline_minute_is_late(no_pm):
    club = no_pm()
    assert club.status.day == 1
    assert "до 22:59:59 включительно" in club.last("Лютик", "role")
    assert "Заяц — Киллер" in club.last("Лютик", "role")


def test_a_receipt_warns_that_a_role_order_is_void_without_a_vote(no_pm):
    club = no_pm()
    assert "ваш статусный ход не действует" in club.say("Глеб", "в карцер Машу")
    assert "не действует" not in club.say("Глеб", "голос Кот")


def test_a_reminder_says_what_a_miss_will_cost_and_the_second_is_an_autokill(no_pm):
    club = no_pm()
    for day, target, cost in ((1, "Кот", "голос против себя"), (2, "Борис", "будет автокил")):
        all_vote(club, target, but=["Вера"])
        club.tick_at(moscow(day, "21:00"))
        assert cost in club.last("Вера", "reminder")
        club.night()
    assert "Вы получили автокил: второй пропуск" in club.last("Вера", "morning")


def test_closed_voting_publishes_only_the_verdict(no_pm):
    club = no_pm()
    all_vote(club, "Кот")
    club.night()
    report = club.last("Вера", "report")
    assert "Город выносит приговор: Кот" in report
    assert "Кот (мирный житель) выбывает" in report
    assert "голосов" not in report.text.replace("голосовани", "")
    assert club.inbox("Вера", "digest") == []
    assert "Кот — 9 голосов" in club.last(HOST, "summary")


def test_open_votes_come_as_digests_and_in_the_report_by_name(no_pm):
    club = no_pm({"voting": "open"})
    club.say("Вера", "Голос: Борис")
    all_vote(club, "Кот", Лютик="Блок: Рысь")
    club.night()
    first, second = club.inbox("Маша", "digest")
    assert "Вера голосует против игрока Борис" in first
    assert second.text.count("голосует против игрока Кот") == 9
    assert "Блок" not in second
    assert "Кот — 9 голосов (Лютик, Заяц" in club.last("Маша", "report")


def test_closing_an_open_vote_withholds_what_has_not_gone_out(no_pm):
    club = no_pm({"voting": "open"})
    club.say("Вера", "Голос: Борис")
    all_vote(club, "Кот")
    club.host("закрыть голосование")
    club.night()
    assert len(club.inbox("Маша", "digest")) == 1
    assert "9 голосов" not in club.last("Маша", "report")


def test_with_strict_nicks_a_wrong_nick_earns_a_warning_and_two_an_autokill(no_pm):
    club = no_pm({"strict_nicks": True})
    assert "1-е предупреждение" in club.say("Вера", "Голос: Бориз")
    assert "в конце дня будет автокил" in club.say("Вера", "голосую против Бориса")
    assert club.standing("Вера") == []
    all_vote(club, "Кот")
    club.night()
    assert club.dead == {"Кот", "Вера"}


def test_a_forged_wrong_nick_costs_no_warning_once_disowned(no_pm):
    club = no_pm({"strict_nicks": True})
    club.say("Вера", "не я", reply=club.say("Вера", "Голос: Бориз"))
    assert "предупреждений" not in club.cli("table")[1]


def test_the_dead_vote_with_the_same_receipt_whether_the_necromancer_lives_or_not(no_pm):
    receipts = []
    for other in ("Лев", "Борис"):
        club = no_pm()
        all_vote(club, "Кот", Лютик=f"Убийство: {other}")
        club.night()
        receipts.append(club.say("Кот", "Голос: Заяц").text)
    assert "Засчитано" in receipts[0]
    assert receipts[0] == receipts[1]


def test_the_revived_get_a_morning_letter_and_are_immune(no_pm):
    club = no_pm()
    all_vote(club, "Кот", Лютик="Убийство: Вера")
    club.night()
    all_vote(club, "Борис", Лев="воскрешаю Веру")
    club.night()
    assert "Вас воскресили" in club.last("Вера", "morning")
    assert "неприкосновенен" in club.say("Маша", "Голос: Вера")


def test_the_extra_strike_by_mail(no_pm):
    club = no_pm({"extra_strike": True})
    all_vote(club, "Кот", Лютик="допом Рысь как коми, исполнитель Заяц")
    club.night()
    assert "Рысь (мирный житель) выбывает из игры. Причина — допудар" in club.last("Вера", "report")


def test_the_hosts_second_warning_is_an_autokill_that_he_must_confirm(no_pm):
    club = no_pm()
    club.host("предупреждение Вера: переход на личности")
    assert "переход на личности" in club.last("Вера", "notice")
    question = club.host("предупреждение Вера")
    assert club.dead == set()
    club.say(HOST, "да", reply=question)
    assert club.dead == {"Вера"}


def test_a_team_penalty_may_be_announced_without_details_and_is_no_miss(no_pm):
    club = no_pm()
    club.host("штраф мафии ходы тайно")
    club.host("штраф Вера, Борис голоса")
    secret, named = club.inbox("Кот", "announcement")
    assert "мафи" not in secret
    assert "без голоса остаются Вера и Борис" in named
    all_vote(club, "Кот", but=["Вера"], Лютик="Убийство: Маша")
    club.night()
    assert club.dead == {"Кот"}
    assert "пропустили" not in club.last("Вера", "morning")


def test_two_short_days_are_an_autokill_unless_excused_and_silence_never_is(no_pm):
    club = no_pm({"posts_per_day": 2}, table_talk=True)
    for target in ("Кот", "Глеб"):
        for nick in (player.nick for player in club.status.players if player.alive):
            for _ in range({"Вера": 1, "Борис": 1, "Маша": 0, "Рысь": 0}.get(nick, 2)):
                club.write(nick, "всем: думаю")
        club.host("простить Вера\nпростить Маша\nпосты Рысь 2")
        all_vote(club, target)
        club.night()
    assert club.dead == {"Кот", "Глеб", "Борис", "Маша"}


def test_a_last_note_is_published_only_once_approved(no_pm):
    club = no_pm()
    assert "когда выбывают" in club.say("Рысь", "записка: рано")
    all_vote(club, "Рысь")
    club.night()
    club.say("Рысь", "записка: Лютик — маф")
    assert "Комиссару можно перечислить свои проверки" in club.last(HOST, "alert")
    club.host("отклонить записку Рысь")
    club.say("Рысь", "записка: прощайте")
    assert club.inbox("Кот", "announcement") == []
    club.host("одобрить Рысь")
    assert ["прощайте" in mail for mail in club.inbox("Кот", "announcement")] == [True]
