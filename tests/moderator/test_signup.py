import pytest

from gmd.base.errors import UsageError
from tests.support.club import CLASSIC, HOST, address_of, moscow

FIVE = ["Лютик", "Заяц", "Рысь", "Маша", "Кот"]


@pytest.fixture
def lobby(play):
    return play({}, start="full", seats=5, personas=["Гэндальф"])


def nicks(club):
    return [player.nick for player in club.status.players]


def test_a_letter_takes_a_seat_and_a_persona(lobby):
    receipt = lobby.say("Лютик", "Роль - Федор Сумкин.")
    assert receipt.says("seated", nick="Лютик", persona="Федор Сумкин", taken=1, seats=5)
    assert "Федор Сумкин" in receipt


def test_no_persona_means_one_from_the_list_and_then_none(lobby):
    assert lobby.say("Лютик", "Запишите меня").says("seated", persona="Гэндальф")
    assert lobby.say("Заяц", "").says("seated", persona="")


@pytest.mark.parametrize("twin", ["Пётр Кот", "петр кот", "ПЕТР KOT", "Пётр  Koт"])
def test_a_taken_nick_is_refused_with_the_reason(lobby, twin):
    lobby.say("a@example.org", "", subject="[mafia] - Пётр Кот")
    assert lobby.say("b@example.org", "", subject=f"[mafia] - {twin}").says("name_taken", what="nick")
    assert nicks(lobby) == ["Пётр Кот"]


def test_a_taken_persona_is_refused_and_another_is_taken(lobby):
    lobby.say("Лютик", "Роль - Фёдор Сумкин")
    assert lobby.say("Заяц", "Роль - федор сумкин").says("name_taken", what="persona", name="федор сумкин")
    assert lobby.say("Заяц", "Роль - Боромир").says("seated", persona="Боромир")


@pytest.mark.parametrize(("nick", "flaw"), [("!!!", "empty"), ("я" * 41, "too_long"), ("никого", "reserved")])
def test_an_unusable_nick_is_refused(lobby, nick, flaw):
    assert lobby.say("a@example.org", "", subject=f"[mafia] - {nick}").says("name_unfit", flaw=flaw)


@pytest.mark.parametrize("again", ["ann.lee@gmail.com", "Ann.Lee+2@gmail.com", "annlee@googlemail.com"])
def test_one_seat_an_address(lobby, again):
    lobby.say("ann.lee@gmail.com", "", subject="[mafia] - Анна")
    lobby.say(again, "", subject="[mafia] - Вера")
    assert nicks(lobby) == ["Анна"]
    assert lobby.last("ann.lee@gmail.com").says("one_seat_an_address", nick="Анна")


def test_the_last_seat_starts_the_game_and_the_next_letter_joins_the_reserve(lobby):
    lobby.orders(**dict.fromkeys([*FIVE, "Вера"], ""))
    assert (lobby.status.phase, nicks(lobby)) == ("day", FIVE)
    assert all([mail.kind for mail in lobby.inbox(nick)] == ["receipt", "role", "report"] for nick in FIVE)
    assert [mail.kind for mail in lobby.inbox("Вера")] == ["receipt"]
    assert lobby.last("Вера").says("in_reserve", place=1)


def test_a_withdrawal_needs_proof_and_frees_the_seat_for_the_reserve(play):
    club = play({}, start="manual", seats=5)
    club.orders(**dict.fromkeys([*FIVE, "Вера"], ""))
    question = club.say("Кот", "выхожу из игры")
    assert "Кот" in nicks(club)
    assert club.say("Кот", "да", reply=question).says("withdrawn")
    assert nicks(club) == [*FIVE[:4], "Вера"]
    assert club.last("Вера").says("seat_came_free")


def test_listed_players_are_seated_only_by_answering(play):
    club = play(dict.fromkeys([*FIVE, "Опечатка"], ""), start="manual")
    assert nicks(club) == []
    for nick in FIVE:
        club.say(nick, "Играю!", reply=club.last(nick, "welcome"))
    assert club.cli("start")[0] == "done"
    assert nicks(club) == FIVE
    assert [mail.kind for mail in club.inbox("Опечатка")] == ["welcome"]
    deal = club.last(HOST, "summary")
    assert (deal.view["absent"], deal.shows("absent")) == (["Опечатка"], True)


def test_a_listed_players_seat_is_kept_for_him(play):
    club = play({"Вера": ""}, start="full", seats=5)
    club.orders(**dict.fromkeys(FIVE, ""))
    assert (club.status.phase, nicks(club)) == ("signup", FIVE[:4])


def test_a_corrected_address_gets_a_new_welcome(play):
    club = play({"Вера": ""}, start="full", seats=5)
    club.listed[0]["address"] = "vera@example.org"
    club.configure()
    assert [(mail.to, mail.kind) for mail in club.tick()] == [("vera@example.org", "welcome")]


def test_a_dated_start_waits_for_its_moment(play):
    club = play({}, start="2027-02-02 10:00")
    club.orders(**dict.fromkeys(FIVE, ""))
    club.tick_at(moscow(2, "09:59:59"))
    assert club.status.phase == "signup"
    club.tick_at(moscow(2, "10:00"))
    assert club.status.phase == "day"


def test_too_few_players_are_not_dealt_and_the_host_is_told_once(play):
    club = play({}, start="2027-02-01 13:00")
    club.say("Лютик", "")
    club.tick(hours=2)
    club.tick(hours=2)
    assert [mail.says("cannot_deal", count=1, least=5) for mail in club.inbox(HOST, "alert")] == [True]
    assert club.cli("start")[0] == "cannot_deal"


def test_the_host_is_warned_of_names_that_can_collide(lobby):
    lobby.orders(Александр="", Александра="")
    assert lobby.last(HOST, "alert").says("names_collide", nick="Александра", others=("Александр",))


def test_a_signup_that_fails_dmarc_waits_for_an_answer(lobby):
    question = lobby.say("Лютик", "", headers={"Authentication-Results": "mx; dmarc=fail"})
    assert nicks(lobby) == []
    lobby.say("Лютик", "да", reply=question)
    assert nicks(lobby) == ["Лютик"]


def test_the_deal_tells_each_his_role_and_the_mafia_their_clan(club):
    don, civilian = club.last("Лютик", "role"), club.last("Кот", "role")
    assert (don.view["seat"].clan, club.word("about", "don") in don) == ("red", True)
    assert f"Заяц — {club.word('roles', 'killer')}, {address_of('Заяц')}" in don
    assert f"«{club.word('labels', 'check')}: " in don
    assert club.word("about", "civilian") in civilian
    assert "23:00:59" in civilian
    assert not any(nick in civilian for nick in CLASSIC if nick != "Кот")


def test_the_first_report_lists_players_roles_and_options(play):
    club = play(rules={"lynch_tie": "all"})
    report = club.last("Кот", "report")
    assert all(nick in report for nick in CLASSIC)
    assert f"{club.word('roles', 'civilian')} × 3" in report
    assert report.view["options"]["lynch_tie"] == "all"
    assert report.shows("pinned")


@pytest.mark.parametrize(
    ("edit", "advice"),
    [
        (lambda club: club.sections["rules"].update(lynch_tie="all"), r"rules \(lynch_tie\).*put them back"),
        (lambda club: club.sections["game"].update(tag="game"), "game.tag"),
        (lambda club: club.listed[0].update(address="x@example.org"), r"players \(Лютик\).*gmd address"),
        (lambda club: club.listed.pop(), r"players \(Вера\)"),
    ],
)
@pytest.mark.logs_errors
def test_edits_to_the_terms_after_the_deal_are_refused(club, edit, advice):
    edit(club)
    club.configure()
    assert [mail.says("config_refused") for mail in club.tick()] == [True]
    assert club.say("Кот", "Линч: Лев").says("counted")
    with pytest.raises(UsageError, match=advice):
        club.start()


@pytest.mark.parametrize("headers", [{"In-Reply-To": "<gmd.0123@example.org>"}, {}])
def test_a_reply_to_the_last_games_letter_is_no_signup(lobby, headers):
    lobby.say("Кот", "Спасибо за игру!", subject="Re: [mafia] Игра окончена", headers=headers)
    assert nicks(lobby) == []


def test_a_persona_given_in_the_config_is_not_changed_by_mail(new_club):
    club = new_club({"Лютик": ""}, start="manual")
    club.listed[0]["persona"] = "Фродо"
    club.configure()
    club.start().tick()
    receipt = club.say("Лютик", "Роль - Гэндальф", reply=club.last("Лютик"))
    assert receipt.says("persona_fixed")
    assert receipt.says("seated", persona="Фродо")
