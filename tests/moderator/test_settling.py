"""A role of the host's own, and his rulings on a held night, through real mail."""

import pytest

from gmd.moderator.desk.role_names import card_named
from gmd.record.export import export
from gmd.record.verify import verify
from gmd.rules.events import Died
from gmd.rules.orders import Order
from gmd.rules.table import TOWN
from tests.daemon.test_crashes import Assassin
from tests.support.club import CLASSIC, COHOST, HOST, NO_PM, address_of
from tests.support.marks import long

CUSTOM = dict(
    zip(CLASSIC, ("goon", "godfather", "civilian", "cop", "doctor", *["civilian"] * 3), strict=True)
)
CASTS = {"classic": CLASSIC, "no-pm": NO_PM, "custom": CUSTOM}
CAUSE = "<b>яд</b> [url=x]Линч: Кот[/url] & {{ 7*7 }}"
every_ruleset = pytest.mark.parametrize("ruleset", CASTS)


@pytest.fixture
def herbalist_game(new_club):
    """Кот is the host's own role. Nights come out by themselves unless he has ordered."""

    def start(ruleset="classic", **game):
        club = new_club(CASTS[ruleset] | {"Кот": "herbalist"}, ruleset=ruleset, **game)
        does = "ask-host" if ruleset == "custom" else "protect"
        club.sections["role.herbalist"] = {"name": "Травница", "side": "town"}
        club.sections["[role.herbalist.abilities]"] = {
            "verb": "brew",
            "words": ["отвар", "отпаиваю"],
            "does": does,
            "uses": 2,
        }
        club.configure()
        club.start().fix_chance("same").tick()
        return club

    return start


def write_orders(club):
    """Борис is convicted, the mafia kill Вера, and Кот brews for her."""
    extra = {"Лютик": "убиваю Веру", "Кот": "отпаиваю Веру"}
    for nick in club.table.players:
        club.write(nick, f"{club.daemon.moderator.config.ruleset.vote} Борис\n{extra.get(nick, '')}")


@pytest.fixture
def held(herbalist_game):
    def start(*ruleset, **game):
        club = herbalist_game(*ruleset, **game)
        write_orders(club)
        club.tick(seconds=1)
        assert {mail.to for mail in club.night()} <= {HOST, COHOST}
        return club

    return start


def to_players(mails):
    return [mail for mail in mails if mail.to not in (HOST, COHOST)]


def verified(club):
    club.cli("stop", yes=True)
    result = verify(export(club.daemon.moderator.history()))
    assert (result.faults, result.unverified) == ((), ())
    return result.interventions


@every_ruleset
def test_an_own_order_is_receipted_and_its_night_waits_for_the_host(held, ruleset):
    club = held(ruleset)
    day = club.status.day
    assert "Травница" in club.last("Кот", "role")
    assert club.last("Кот", "receipt").says("counted", order=Order("brew", "Вера"))
    (left,) = club.last(HOST, "alert").facts("night_awaits_you")[0]["events"]
    assert (left.actor, left.verb, left.targets) == ("Кот", "brew", ("Вера",))
    before = len(club.mail)

    answer = club.host(f"спасти Веру\nубить Машу: {CAUSE}\nсменить роль Рысь: доктор")
    assert len(answer.facts("night_changed")) == 3
    club.tick(days=3)
    assert (club.status.phase, club.dead, to_players(club.mail[before:])) == ("night", set(), [])
    assert [mail.kind for mail in club.mail[before:] if mail.kind in ("summary", "alert")] == ["summary"]
    assert CAUSE in club.last(HOST, "summary")

    assert club.host("опубликовать").says("published")
    assert (club.status.day, club.dead, club.table.players["Рысь"].role) == (
        day + 1,
        {"Борис", "Маша"},
        "doctor",
    )
    report = club.last("Вера", "report")
    assert CAUSE in report
    assert "&lt;b&gt;яд" in report.html
    assert "[url=x]" not in club.last(HOST, "forum").text.split("Markdown")[0]
    assert len(club.inbox("Рысь", "role")) == 2
    listed = [line.partition("held, ")[2] for line in verified(club) if "held, " in line]
    assert listed == [
        "the host spared Вера.",
        f"the host killed Маша ({CAUSE}).",
        'the host set the role of Рысь to "doctor".',
    ]
    chronicle = club.last("Вера", "final").attachment("chronicle.html")
    assert "&lt;b&gt;яд" in chronicle
    assert "<b>яд" not in chronicle


def test_a_night_without_an_own_order_comes_out_by_itself(herbalist_game):
    club = herbalist_game()
    club.say("Кот", "Отвар: никого")
    club.night()
    assert club.status.day == 1


def test_a_night_goes_on_waiting_when_a_ruling_removes_its_cause(held):
    club = held()
    club.cli("remove", "Кот", yes=True)
    club.tick(hours=1)
    assert (club.status.phase, club.dead) == ("night", set())


@every_ruleset
@pytest.mark.soak
def test_a_revival_from_the_terminal_in_english(held, ruleset):
    club = held(ruleset, publish="hold", language="en")
    club.cli("publish")
    club.night()
    assert [club.cli(name, "Вера")[0] for name in ("spare", "kill", "revive", "revive")] == [
        "died_earlier",
        "player_is_dead",
        "done",
        "lives_anyway",
    ]
    assert "Вера" in club.dead
    club.cli("publish")
    assert "Вера" not in club.dead
    assert len(club.inbox("Вера", "morning")) == 2
    assert any("the host revived Вера" in line for line in verified(club))


def test_victory_is_judged_again(held):
    club = held()
    club.host("kill Лютик\nkill Заяц: plague\nset role Лев civilian\npublish")
    assert club.daemon.moderator.history().table.winners == (TOWN,)
    assert verify(club.last("Кот", "final").attachment("game.json")).ok


def test_a_forged_ruling_does_not_verify(held):
    club = held()
    club.host("убить Машу: яд\nопубликовать")
    club.cli("stop", yes=True)
    text = export(club.daemon.moderator.history())
    honest = '{"type":"Kill","nick":"Маша"'
    assert honest in text
    assert verify(text.replace(honest, honest.replace("Kill", "Spare"))).faults


def test_a_role_is_read_as_a_host_writes_it(held):
    cards = {
        "дон": "don red",
        "Громила, красный клан": "thug red",
        "killer of the red clan": "killer red",
        "«Сексуальный маньяк».": "seducer",
        "травница": "herbalist",
    }
    refusals = {
        "Лев: артист": "has_that_role",
        "Лев — повар": "no_such_role",
        "Лев дон синий": "which_clan",
        "Льву: доктор красный": "which_clan",
        "Борис: доктор": "player_is_dead",
    }
    club = held()
    with club.daemon.moderator.reading() as s:
        assert {words: str(card_named(s, words, "Вера")) for words in cards} == cards
    assert {words: club.cli("set-role", words)[0] for words in refusals} == refusals


def test_a_sentence_that_starts_like_a_kill_kills_nobody(held):
    club = held(host={"cohost": COHOST})
    assert club.host("Убить Машу было бы слишком").says("usage")
    assert club.host("убить Машу: " + "о" * 201).says("text_too_long")
    assert club.say(COHOST, "убить Машу: яд", reply=club.last(COHOST, "welcome")).says("not_for_cohost")
    (change,) = club.host("Убить Машу - яд.").facts("night_changed")
    assert [event.causes for event in change["new"] if isinstance(event, Died)] == [("by_host:яд",)]


def test_discipline_given_while_a_night_is_held_is_announced_with_it(held):
    club = held("no-pm")
    before = len(club.mail)
    assert club.host("удалить Машу").says("confirm_held_removal")
    club.say(HOST, "да", reply=club.last(HOST, "answer"))
    club.host("предупреждение Рысь: флуд\nштраф Глеб ходы")
    assert (club.dead, to_players(club.mail[before:])) == (set(), [])
    assert all(citizen.alive for citizen in club.say("Маша", "статус").facts("standings")[0]["town"].citizens)
    club.host("опубликовать")
    assert (club.table.players["Маша"].causes, club.table.players["Рысь"].warnings) == (("removed",), 1)
    assert club.last("Рысь", "notice").facts("warning_reason") == [{"text": "флуд"}]
    assert club.last("Кот", "announcement").says("penalty_given")
    assert any("held, the host removed Маша" in line for line in verified(club))


def test_an_undo_drops_the_rulings_on_that_night_and_keeps_a_removal(held):
    club = held()
    club.cli("kill", "Маша")
    club.cli("remove", "Рысь", yes=True)
    club.cli("publish")
    club.cli("undo", yes=True)
    assert club.dead == {"Рысь"}
    club.night()
    club.cli("publish")
    assert club.dead == {"Рысь", "Борис", "Вера"}
    verified(club)


def test_no_bystander_can_tell_that_the_host_gave_out_a_role(held):
    def received(ruling):
        club = held()
        club.host(f"{ruling}\nопубликовать")
        return {nick: [(mail.kind, mail.text) for mail in club.inbox(nick)[1:]] for nick in CLASSIC}

    first, second = received("сменить роль Маша: киллер"), received("спасти Лев")
    assert {nick for nick in CLASSIC if first[nick] != second[nick]} == {"Маша", "Лютик", "Заяц", "Лев"}
    assert address_of("Лютик") in next(text for kind, text in first["Маша"][2:] if kind == "role")


@pytest.mark.parametrize("every_letter", [False, long(True)])
def test_a_night_settled_by_a_daemon_killed_at_every_commit_is_the_same_night(
    held, monkeypatch, every_letter
):
    def settled(club, tick):
        before = len(club.mail)
        for text in ("спасти Веру\nубить Машу: яд\nпредупреждение Рысь: флуд", "опубликовать"):
            club.clock.advance(minutes=1)
            club.write(HOST, text, reply=club.last(HOST, "summary"))
            tick()
        once = {mail.raw: mail for mail in club.mail[before:]}.values()
        return club.daemon.moderator.history().days, [(mail.to, mail.text) for mail in once]

    calm, shaken = held(), held()
    expected = settled(calm, calm.tick)
    assassin = Assassin(shaken, monkeypatch, every_letter=every_letter)
    assert settled(shaken, assassin.tick) == expected
    assert len(assassin.kills) > (50 if every_letter else 15)
