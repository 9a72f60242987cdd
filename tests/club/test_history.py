"""What the club keeps of each game, and who may read it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gmd.club import formats
from gmd.club.file import ClubError, open_club
from gmd.reading.commands import Command
from tests.club.helpers import CLUB, FIVE, all_accept, gmd, invited, stored, table, told_host, town_wins
from tests.support.club import CLASSIC, HOST, NO_PM, address_of, moscow
from tests.support.marks import long

TESTS = Path(__file__).parents[1]


def counts(record):
    return tuple(record.total(count) for count in ("won", "nights", "survived", "votes", "hits", "missed"))


def test_looking_at_the_club_works_while_another_process_holds_its_write_lock(finished):
    with closing(sqlite3.connect(finished.folder / CLUB)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert table(finished)[0] == 1
        assert gmd(finished, "club")[0] == 0
        answer, _ = finished.daemon.moderator.command(Command("club", ""))
    assert [note.code for note in answer.notes] == ["club_table"]


def test_a_members_record_is_what_happened(play):
    game = play(FIVE, club=CLUB)
    game.orders(Кот="линч Маша", Маша="линч Лютик", Лютик="линч Рысь\nубить Вера", Рысь="линч Кот")
    game.night()
    assert game.dead == {"Вера"}
    town_wins(game)
    records = stored(game)
    assert counts(records["Кот"]) == (1, 2, 2, 2, 1, 0)
    assert counts(records["Вера"]) == (1, 1, 0, 0, 0, 1)
    assert counts(records["Лютик"]) == (0, 2, 1, 0, 0, 1)
    assert [(score.name, score.wins) for score in records["Лютик"].by_side] == [("mafia", 0)]
    assert [score.name for score in records["Маша"].by_role] == [game.word("roles", "doctor")]
    assert records["Лютик"].rating < 1000 < records["Кот"].rating
    games, players = table(game)
    assert (games, players["Кот"]["games"], players["Кот"]["wins"]) == (1, 1, 1)
    assert gmd(game, "club")[1].splitlines()[-2].split() == [
        "5",
        "Лютик",
        str(records["Лютик"].rating),
        "1",
        "0",
    ]


@pytest.mark.parametrize(("language", "word"), [("ru", "статистика"), long("en", "stats")])
def test_the_last_letter_shows_the_change_and_a_word_brings_the_record(play, language, word):
    game = play(FIVE, club=CLUB, language=language)
    assert game.say("Кот", word).says("no_record_yet")
    both = game.say("Маша", f"линч Кот\n{word}")
    assert both.says("no_record_yet") and both.says("counted")
    town_wins(game)
    for nick, record in stored(game).items():
        assert game.last(nick, "final").says("record_changed", record=record, this=record.played[0])
    assert not game.last(HOST, "final").says("record_changed")
    assert game.say("Кот", word).says("own_record", record=stored(game)["Кот"])
    assert game.host("клуб").says("club_table", count=1)


@pytest.mark.soak
def test_without_a_club_the_last_letter_is_as_it_was(play):
    game = play(FIVE)
    town_wins(game)
    assert game.last("Кот", "final").text == game.last(HOST, "final").text
    assert game.say("Кот", "статистика").says("no_records", for_now=False)


def test_a_running_game_puts_nothing_secret_there_and_an_undone_ending_leaves_no_trace(running):
    def traces():
        files = [*running.folder.glob(f"{CLUB}*"), *running.folder.glob("*.backups/*.club*")]
        content = b"".join(file.read_bytes() for file in files)
        with running.daemon.moderator.reading() as s:
            secrets = [s.game.seed, s.game.salt, s.game.secret, "commissar", "doctor", "pistol", *FIVE]
        assert len(files) == 2
        return [secret for secret in (*secrets, *map(address_of, FIVE)) if secret.encode() in content]

    running.cli("grant", "Кот pistol")
    running.orders(Лютик="убить Вера", Рысь="проверить Лютик")
    running.say("Кот", "статистика")
    running.night()
    assert (table(running), traces()) == ((0, {}), [])
    town_wins(running)
    assert "doctor" in traces()
    running.cli("undo", yes=True)
    assert (traces(), stored(running)) == ([], {})
    running.cli("stop", yes=True)
    assert {(record.games, record.wins, record.rating) for record in stored(running).values()} == {
        (1, 0, 1000)
    }


def test_a_member_is_one_person_across_nicks_and_addresses(between):
    all_accept(between, ["Лютик", "Рысь", "Маша"])
    between.say("Кот", "Ник: Барсик", reply=between.last("Кот", "invitation"))
    between.say("vera@example.org", "", subject="[mafia] - Вера")
    between.cli("start", yes=True)
    between.cli("address", "Маша masha@example.org", yes=True)
    between.cli("stop", yes=True)
    records = stored(between)
    assert (records["Барсик"].games, records["Барсик"].former_nicks, records["Маша"].games) == (2, ["Кот"], 2)
    assert gmd(between, "club")[1].count("Вера #") == 2
    assert gmd(between, "club", "merge", "Маша", "Рысь", "--yes")[1].says("two_people")
    assert gmd(between, "club", "merge", "Маша", "Никто", "--yes")[1].says("which_members")
    assert between.host_confirms("объединить Вера").says("merged")
    assert {player["games"] for player in table(between)[1].values()} == {2}
    between.cli("ban", "Вера")
    between.cli("next", "Лето")
    assert between.say("Вера", "").says("signup_banned")
    assert [len(between.inbox(who, "invitation")) for who in ("Маша", "masha@example.org")] == [1, 1]


@pytest.mark.soak
def test_a_replacement_gets_the_result_under_his_own_nick(running):
    running.say("Глеб", "")
    running.cli("replace", "Вера", yes=True)
    town_wins(running)
    assert set(stored(running)) == {*FIVE, "Глеб"} - {"Вера"}


def test_carry_over_and_a_club_together_hand_a_bonus_on_once(finished):
    finished.cli("grant", "Кот vest")
    finished.stop()
    finished.configure(database="second.sqlite3", carry_over="gmd.sqlite3")
    finished.start().tick(days=2)
    finished.cli("start", yes=True)
    finished.tick()
    assert [hand.bonuses for hand in finished.daemon.moderator.history().deal.hands if hand.bonuses] == [
        ("vest",)
    ]
    with finished.daemon.moderator.reading() as s:
        assert s.bequests.all() == []


@pytest.mark.soak
def test_a_club_named_later_takes_in_the_games_that_next_has_filed(play):
    game = play(FIVE)
    town_wins(game)
    game.cli("next", "Весна")
    game.configure(club=CLUB)
    game.tick()
    assert stored(game)["Кот"].played[0].game.name == "Братва и кольцо"


@pytest.mark.parametrize(
    "sample", ["released/b67be5e/classic", long("released/b67be5e/no-pm"), long("store/format-0001")]
)
def test_import_takes_in_an_old_database_and_leaves_it_as_it_was(new_club, sample):
    game = new_club({}, club=CLUB, start="manual")
    old = game.folder / "old.sqlite3"
    with closing(sqlite3.connect(old)) as database:
        database.executescript((TESTS / f"{sample}.sql").read_text("utf-8"))
        assert gmd(game, "club", "import", old)[0] == 1
        database.execute("UPDATE game SET ended_at = '2027-01-02 10:00:00.000000'")
        database.execute("INSERT INTO bequest VALUES (NULL, ?, 'ban', 0)", (address_of("Кот"),))
        database.commit()
    before = old.read_bytes()
    assert gmd(game, "club", "import", old, old)[0] == 0
    assert (old.read_bytes(), list(game.folder.glob("old*"))) == (before, [old])
    games, players = table(game)
    assert (games, set(players)) == (1, set(NO_PM if "no-pm" in sample else CLASSIC))
    game.clock.set(moscow(9))
    game.start().tick()
    assert game.say("Кот", "").says("signup_banned")


@pytest.mark.soak
def test_import_names_what_it_cannot_read_and_takes_the_rest(finished, new_club):
    finished.stop()
    game = new_club({}, club=CLUB, start="manual")
    status, text = gmd(
        game,
        "club",
        "import",
        game.path,
        game.folder / "none",
        finished.folder / CLUB,
        finished.folder / "gmd.sqlite3",
    )
    assert (status, text.count("gmd: "), table(game)[0]) == (1, 3, 1)


@pytest.mark.soak
def test_the_game_goes_on_while_the_club_file_is_unusable_and_the_result_follows(running):
    file = running.folder / CLUB
    file.rename(away := running.folder / "away")
    town_wins(running)
    assert running.say("Кот", "статистика").says("no_records", for_now=True)
    running.cli("next", "Весна")
    assert told_host(running, "club_failing") and not file.exists() and invited(running) == sorted(FIVE)
    away.rename(file)
    running.tick()
    assert told_host(running, "club_back") and stored(running)["Кот"].wins == 1


@pytest.mark.soak
def test_the_file_is_upgraded_step_by_step_and_a_newer_or_foreign_one_is_refused(finished, monkeypatch):
    file = finished.folder / CLUB
    with monkeypatch.context() as patch:
        patch.setattr("gmd.club.file.STEPS", (*formats.STEPS, ("ALTER TABLE member ADD COLUMN motto TEXT",)))
        with open_club(file) as club:
            assert len(club.execute("SELECT motto FROM member").fetchall()) == len(FIVE)
    for path, cause in (
        (file, "newer"),
        (finished.folder / "gmd.sqlite3", "not a club"),
        (finished.path, "damaged"),
    ):
        with pytest.raises(ClubError, match=cause), open_club(path):
            pass


@pytest.mark.soak
@pytest.mark.parametrize("order", [1, -1])
def test_of_a_chain_of_old_databases_only_the_last_ones_bans_hold(new_club, order):
    game = new_club({}, club=CLUB, start="manual")
    chain = [game.folder / f"{name}.sqlite3" for name in ("classic", "no-pm")]
    for file, follows, banned in zip(chain, ("", chain[0].name), ("Кот", "Маша"), strict=True):
        with closing(sqlite3.connect(file)) as database, database:
            database.executescript((TESTS / f"released/b67be5e/{file.stem}.sql").read_text("utf-8"))
            database.execute("UPDATE game SET ended_at = created_at, carried_from = ?", (follows,))
            database.execute("INSERT INTO bequest VALUES (NULL, ?, 'ban', 0)", (address_of(banned),))
    assert gmd(game, "club", "import", *chain[::order])[0] == 0
    game.start().tick()
    assert game.say("Кот", "").says("seated") and game.say("Маша", "").says("signup_banned")


@pytest.mark.parametrize("keys", [{}, long({"club": CLUB})], ids=["no club", "club"])
def test_bans_bonuses_and_invitations_follow_a_change_of_address(play, keys):
    game = play(FIVE, seats=5, **keys)
    game.cli("ban", "Лютик")
    game.cli("grant", "Кот vest next")
    game.say("Маша", "не приглашать")
    moved = {"Лютик": "l@example.org", "Кот": "k@example.org", "Маша": "m@example.org"}
    for nick, address in moved.items():
        game.cli("address", f"{nick} {address}", yes=True)
    game.cli("stop", yes=True)
    game.cli("next", "Весна")
    assert [nick for nick, address in moved.items() if game.inbox(address, "invitation")] == ["Кот"]
    assert game.say(moved["Лютик"], "").says("signup_banned")
    all_accept(game, [moved["Кот"], "Рысь", "Вера"])
    game.cli("address", "Вера v@example.org", yes=True)
    game.say("Глеб", "")
    game.say("Аня", "")
    hands = game.daemon.moderator.history().deal.hands
    assert {hand.nick: hand.bonuses for hand in hands if hand.bonuses} == {"Кот": ("vest",)}
    game.cli("stop", yes=True)
    game.cli("next", "Лето")
    assert [len(game.inbox(who, "invitation")) for who in ("Вера", "v@example.org")] == [1, 1]
