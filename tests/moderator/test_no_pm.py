import pytest

from gmd.rules.events import Died, Judged, Tallied, Warned
from gmd.rules.no_pm.events import Autokilled, VoteMissed
from tests.support.club import HOST, NO_PM, moscow


@pytest.fixture
def no_pm(play):
    return lambda rules=None, **game: play(NO_PM, ruleset="no-pm", rules=rules, **game)


def all_vote(club, target, but=(), **more):
    living = [player.nick for player in club.status.players if player.alive and player.nick not in but]
    club.orders(**{nick: f"Голос: {target}\n{more.get(nick, '')}" for nick in living})


def votes_in(mail):
    return {row.target: row.voters for tally in mail.events(Tallied) for row in tally.rows}


def test_it_starts_on_day_one_and_the_deadline_minute_is_late(no_pm):
    club = no_pm()
    assert club.status.day == 1
    role = club.last("Лютик", "role")
    assert "22:59:59" in role
    assert f"Заяц — {club.word('roles', 'killer')}" in role


def test_a_receipt_warns_that_a_role_order_is_void_without_a_vote(no_pm):
    club = no_pm()
    warning = club.word("cautions", "void_without_vote")
    assert warning in club.say("Глеб", "в карцер Машу")
    assert warning not in club.say("Глеб", "голос Кот")


def test_a_reminder_says_what_a_miss_will_cost_and_the_second_is_an_autokill(no_pm):
    club = no_pm()
    for day, target, cost in ((1, "Кот", "first_miss"), (2, "Борис", "second_miss")):
        all_vote(club, target, but=["Вера"])
        club.tick_at(moscow(day, "21:00"))
        assert club.word("cautions", cost) in club.last("Вера", "reminder")
        club.night()
    assert club.last("Вера", "morning").tells(Autokilled, nick="Вера", offence="misses")


def test_closed_voting_publishes_only_the_verdict(no_pm):
    club = no_pm()
    all_vote(club, "Кот")
    club.night()
    report = club.last("Вера", "report")
    assert report.tells(Judged, result="convicted", nicks=("Кот",))
    assert report.tells(Died, nick="Кот", side="town", role=None)
    assert not report.tells(Tallied)
    assert club.inbox("Вера", "digest") == []
    assert votes_in(club.last(HOST, "summary")) == {"Кот": tuple(NO_PM)}


def test_open_votes_come_as_digests_and_in_the_report_by_name(no_pm):
    club = no_pm({"voting": "open"})
    club.say("Вера", "Голос: Борис")
    all_vote(club, "Кот", Лютик="Блок: Рысь")
    club.night()
    first, second = club.inbox("Маша", "digest")
    assert [post[1:] for post in first.view["posts"]] == [("Вера", "Борис", True)]
    assert [post[1:] for post in second.view["posts"]] == [(nick, "Кот", True) for nick in NO_PM]
    assert (first.text.count("Борис"), second.text.count("Кот"), second.text.count("Рысь")) == (1, 9 + 1, 1)
    assert votes_in(club.last("Маша", "report")) == {"Кот": tuple(NO_PM)}


def test_closing_an_open_vote_withholds_what_has_not_gone_out(no_pm):
    club = no_pm({"voting": "open"})
    club.say("Вера", "Голос: Борис")
    all_vote(club, "Кот")
    club.host("закрыть голосование")
    club.night()
    assert len(club.inbox("Маша", "digest")) == 1
    assert not club.last("Маша", "report").tells(Tallied)


def test_with_strict_nicks_a_wrong_nick_earns_a_warning_and_two_an_autokill(no_pm):
    club = no_pm({"strict_nicks": True})
    assert club.say("Вера", "Голос: Бориз").tells(Warned, nick="Вера", count=1)
    assert club.word("cautions", "autokill_tonight") in club.say("Вера", "голосую против Бориза")
    assert club.standing("Вера") == []
    all_vote(club, "Кот")
    club.night()
    assert club.dead == {"Кот", "Вера"}


def test_a_forged_wrong_nick_costs_no_warning_once_disowned(no_pm):
    club = no_pm({"strict_nicks": True})
    receipt = club.say("Вера", "Голос: Бориз")
    assert club.table.players["Вера"].warnings == 1
    club.say("Вера", "не я", reply=receipt)
    assert club.cli("table")[1].facts("secret_table")[-1]["table"].players["Вера"].warnings == 0


def test_the_dead_vote_with_the_same_receipt_whether_the_necromancer_lives_or_not(no_pm):
    receipts = []
    for other in ("Лев", "Борис"):
        club = no_pm()
        all_vote(club, "Кот", Лютик=f"Убийство: {other}")
        club.night()
        receipts.append(club.say("Кот", "Голос: Заяц"))
    assert receipts[0].says("counted")
    assert receipts[0].text == receipts[1].text


def test_the_revived_get_a_morning_letter_and_are_immune(no_pm):
    club = no_pm()
    all_vote(club, "Кот", Лютик="Убийство: Вера")
    club.night()
    all_vote(club, "Борис", Лев="воскрешаю Веру")
    club.night()
    assert club.last("Вера", "morning").shows("revived")
    assert club.say("Маша", "Голос: Вера").refusals == {"vote Вера": "immune"}


def test_the_extra_strike_by_mail(no_pm):
    club = no_pm({"extra_strike": True})
    all_vote(club, "Кот", Лютик="допом Рысь как коми, исполнитель Заяц")
    club.night()
    assert club.last("Вера", "report").tells(
        Died, nick="Рысь", side="town", role=None, causes=("extra_strike",)
    )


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
    assert (secret.says("penalty_undisclosed"), secret.says("penalty_given")) == (True, False)
    assert [note.facts for note in secret.view["notes"]] == [{}]
    assert named.says("penalty_given", nicks=["Вера", "Борис"], loss="votes")
    all_vote(club, "Кот", but=["Вера"], Лютик="Убийство: Маша")
    club.night()
    assert club.dead == {"Кот"}
    assert not club.last("Вера", "morning").tells(VoteMissed)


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
    assert club.say("Рысь", "записка: рано").says("message_refused", reason="still_alive")
    all_vote(club, "Рысь")
    club.night()
    club.say("Рысь", "записка: Лютик — маф")
    (asked,) = club.last(HOST, "alert").facts("note_to_approve")
    assert (asked["role"], asked["options"]["commissar_note"]) == ("commissar", True)
    club.host("отклонить записку Рысь")
    club.say("Рысь", "записка: прощайте")
    assert club.inbox("Кот", "announcement") == []
    club.host("одобрить Рысь")
    assert ["прощайте" in mail for mail in club.inbox("Кот", "announcement")] == [True]
