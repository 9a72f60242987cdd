"""`gmd restore`: what it brings back, what it refuses, and what it leaves alone."""

import io
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gmd.base.errors import GmdError
from gmd.cli import main
from gmd.mail.account import MailError
from gmd.mail.mailbox import Mailbox
from gmd.store.database import StoreError
from tests.support import losses
from tests.support.club import CLASSIC, HOST, moscow
from tests.support.losses import backups, database, live_copy, overwrite, restore
from tests.support.phrases import Text
from tests.support.privacy import is_private

RELEASED = Path(__file__).parents[1] / "released" / "b67be5e" / "classic.sql"


def lose_and_restore(club):
    """Returns what the players are sent when the game goes on."""
    losses.deleted(club)
    restore(club)
    return to_players(club.start().tick())


def to_players(sent):
    return [mail for mail in sent if mail.to != HOST]


def contents(club):
    return {file: file.read_bytes() for file in club.folder.rglob("*") if file.is_file()}


@pytest.fixture
def day_one(club):
    """Вера is dead, and Кот has voted."""
    club.say("Лютик", "Убийство: Вера")
    club.night()
    club.tick(hours=1)
    club.say("Кот", "Линч: Лев")
    return club


def test_the_next_days_letters_change_no_night_and_nothing_is_sent_twice(day_one):
    club = day_one
    club.host_confirms("удалить Борис")
    club.host("объявление: играем честно")
    assert lose_and_restore(club) == []
    assert (club.status.day, club.dead, club.standing("Кот")) == (1, {"Вера", "Борис"}, ["lynch Лев"])
    assert club.last(HOST, "alert").says("restored")
    shown = club.last(HOST, "alert").facts("status")[-1]
    assert {player.nick for player in shown["status"].players if not player.alive} == club.dead


def test_a_mended_night_stays_mended(play):
    club = play(publish="hold")
    club.say("Лютик", "Убийство: Вера")
    club.night()
    for command in (("order", "Маша: лечение Вера"), ("rerun",), ("publish",)):
        club.cli(*command, yes=True)
    assert lose_and_restore(club) == []
    assert (club.status.day, club.dead) == (1, set())


def test_a_replaced_mafioso_stays_out(day_one):
    club = day_one
    club.say("Новичок", "Запишите в запас")
    club.cli("replace", "Заяц", yes=True)
    had = len(club.inbox("Заяц"))
    lose_and_restore(club)
    club.say("Лютик", "клану: берём Кота")
    club.night()
    assert len(club.inbox("Заяц")) == had
    assert sum("берём Кота" in mail for mail in club.inbox("Новичок")) == 1


def test_letters_that_came_meanwhile_count_at_their_arrival_even_after_a_blank_start(day_one):
    club = day_one
    losses.deleted(club)
    club.write("Лютик", "Убийство: Борис", at=moscow(2, "22:00"))
    club.write("Маша", "Лечение: Борис", at=moscow(2, "23:02"))
    club.clock.set(moscow(3, "09:00"))
    assert to_players(club.start().tick()) == []
    assert sum(mail.says("database_lost") for mail in club.inbox(HOST, "alert")) == 1
    club.stop()
    restore(club)
    club.start().tick()
    assert club.status.day == 2
    assert "Борис" in club.dead


def test_a_sign_up_is_restored_and_nobody_is_welcomed_twice(play):
    club = play({}, start="full", seats=5)
    club.orders(Кот="", Тролль="")
    club.cli("reject", "Тролль", yes=True)
    had = len(to_players(club.mail))
    for loss in (losses.deleted_and_restarted, lambda club: database(club).unlink()):
        loss(club)
    restore(club)
    club.start().tick()
    assert ([player.nick for player in club.status.players], len(to_players(club.mail))) == (["Кот"], had)


def test_the_whole_disk_is_lost_and_the_game_moves_to_another_machine(play, tmp_path):
    club = play(backups=str(tmp_path / "usb" / "gmd"))
    club.say("Кот", "Линч: Лев")
    club.stop()
    moved = tmp_path / "elsewhere"
    moved.mkdir()
    for name in ("config.toml", "password"):
        shutil.copy(club.folder / name, moved)
    shutil.rmtree(club.folder)
    club.folder, club.path = moved, moved / "config.toml"
    club.start().stop()
    restore(club)
    assert to_players(club.start().tick()) == []
    club.say("Борис", "Линч: Лев")
    lose_and_restore(club)
    assert club.standing("Кот") == club.standing("Борис") == ["lynch Лев"]


def test_a_database_that_lost_its_log_is_not_played_on(club):
    club.start()
    merged = database(club).read_bytes()
    club.host("объявление: играем честно")
    club.stop()
    database(club).write_bytes(merged)
    with pytest.raises(StoreError, match=r"older than its copy.*gmd restore"):
        club.start()
    assert restore(club).says("restore_cause", condition="outdated")
    assert to_players(club.start().tick()) == []


def test_damage_that_sqlite_cannot_see_is_mended(club):
    club.say("Кот", "Линч: Лев")
    for restarted in (False, True):
        club.stop()
        database(club).write_bytes(database(club).read_bytes().replace(b'"lynch"', b'"lunch"'))
        if restarted:
            club.start().stop()
        restore(club)
        assert club.start().standing("Кот") == ["lynch Лев"]


def test_the_game_comes_back_after_a_snapshot_was_copied_over_it_by_hand(day_one):
    club = day_one
    club.cli("remove", "Борис", yes=True)
    club.stop()
    shutil.copy(backups(club) / "before-night-0.sqlite3", database(club))
    club.start().tick()
    assert sum(mail.says("snapshot_in_use") for mail in club.inbox(HOST, "alert")) == 1
    club.stop()
    restore(club)
    assert (club.start().dead, club.standing("Кот")) == ({"Вера", "Борис"}, ["lynch Лев"])
    club.stop()
    with pytest.raises(GmdError, match="is sound"):
        restore(club)


def test_a_game_dealt_over_the_lost_one_destroys_nothing(day_one):
    club = day_one
    losses.deleted_and_restarted(club)
    had = len(to_players(club.mail))
    club.start().cli("start")
    assert len(to_players(club.mail)) > had
    club.night()
    club.stop()
    with pytest.raises(GmdError, match=r"is sound.*\n  (.*\.copy) ") as refusal:
        restore(club)
    assert len(list(backups(club).glob("before-night-0*.sqlite3"))) == 2
    restore(club, Path(str(refusal.value).splitlines()[1].split()[0]))
    assert club.start().dead == {"Вера"}
    lose_and_restore(club)
    assert club.dead == {"Вера"}


def test_the_next_games_sign_up_is_not_replaced_by_the_finished_game(club):
    club.say("Кот", "Линч: Лев")
    club.cli("stop", yes=True)
    losses.deleted(club)
    club.listed = []
    club.configure(start="manual")
    club.start().tick(days=3)
    assert club.say("Новичок", "")
    club.stop()
    with pytest.raises(GmdError, match="is sound"):
        restore(club)
    lose_and_restore(club.start())
    assert [player.nick for player in club.status.players] == ["Новичок"]


def test_games_that_share_a_folder_each_get_their_own_back(play, tmp_path):
    clubs = {}
    for victim in ("Вера", "Кот"):
        club = clubs[victim] = play(backups=str(tmp_path / "usb"))
        club.say("Лютик", f"Убийство: {victim}")
        club.night()
    for club in clubs.values():
        club.stop()
        database(club).unlink()
    for victim, club in clubs.items():
        restore(club)
        assert club.start().dead == {victim}


@pytest.mark.soak
class TestWithOnlyASnapshot:
    @staticmethod
    def lose_both(club):
        losses.header_overwritten(club)
        overwrite(live_copy(club), 8192)

    def test_the_night_is_not_mailed_again_and_the_days_orders_count(self, day_one):
        club = day_one
        club.host("объявление: играем честно")
        deadline = club.status.deadline
        self.lose_both(club)
        club.clock.advance(hours=5)
        club.write("Борис", "Линч: Лев")
        assert restore(club).says("snapshot_limits")
        sent = club.start().tick()
        assert [mail.kind for mail in to_players(sent)] == ["receipt", "receipt"]
        assert (club.status.deadline, club.dead) == (deadline, {"Вера"})
        assert club.standing("Кот") == club.standing("Борис") == ["lynch Лев"]
        assert any(mail.says("night_replayed", day=0) and mail.says("snapshot_limits") for mail in sent)
        club.night()
        assert [len(club.inbox(nick, "morning")) for nick in ("Кот", "Вера")] == [2, 1]

    @pytest.mark.parametrize("sign", ["the host's letter", "the players' answers", "the config"])
    def test_a_held_night_is_published_if_it_was_before(self, play, sign):
        club = play(publish="hold", publish_after_minutes=30 * (sign == "the config"))
        club.say("Лютик", "Убийство: Вера")
        club.night()
        if sign == "the host's letter":
            club.say(HOST, "опубликовать", reply=club.last(HOST, "summary"))
        elif sign == "the players' answers":
            club.cli("publish")
        club.tick(hours=1)
        for nick in ("Кот", "Борис"):
            club.say(nick, "Линч: Лев", reply=club.last(nick, "morning") if "answers" in sign else None)
        self.lose_both(club)
        restore(club)
        assert {mail.kind for mail in to_players(club.start().tick())} == {"receipt"}
        assert (club.dead, club.standing("Кот")) == ({"Вера"}, ["lynch Лев"])

    def test_a_night_that_was_still_held_is_held_again(self, play):
        club = play(publish="hold")
        club.night()
        self.lose_both(club)
        restore(club)
        assert to_players(club.start().tick()) == []
        assert club.last(HOST, "alert").says("night_held_again")
        club.cli("publish")
        assert all(len(club.inbox(nick, "morning")) == 1 for nick in CLASSIC)

    def test_it_may_be_one_that_the_released_version_took(self, new_club):
        club = new_club(table_talk=True)
        backups(club).mkdir()
        with closing(sqlite3.connect(backups(club) / "before-night-1.sqlite3")) as snapshot:
            snapshot.executescript(RELEASED.read_text("utf-8"))
        club.clock.set(moscow(3, "09:00"))
        restore(club)
        assert to_players(club.start().tick()) == []
        assert club.status.day == 2

    def test_nothing_changes_while_the_mailbox_is_down(self, day_one, monkeypatch):
        def down(*_):
            raise MailError("connect", "no route")

        self.lose_both(day_one)
        before = contents(day_one)
        monkeypatch.setattr(Mailbox, "fetch", down)
        with pytest.raises(MailError):
            restore(day_one)
        assert contents(day_one) == before


class TestTheCommand:
    @staticmethod
    def run(club, capsys, *flags):
        status = main(["restore", "--config", str(club.path), *flags])
        printed = capsys.readouterr()
        return status, Text(printed.out + printed.err)

    def test_it_refuses_while_the_daemon_runs_and_leaves_a_sound_database_alone(self, club, capsys):
        status, text = self.run(club, capsys, "--yes")
        assert (status, "already running" in text) == (1, True)
        club.stop()
        before = contents(club)
        status, text = self.run(club, capsys, "--yes")
        assert (status, "is sound" in text, contents(club)) == (1, True, before)

    def test_it_asks_first_and_keeps_the_damaged_files(self, club, capsys, monkeypatch):
        losses.header_overwritten(club)
        for end in ("-wal", "-shm"):
            Path(f"{database(club)}{end}").write_text(end)
        before = contents(club)
        for is_terminal, typed in ((False, "y"), (True, "n"), (True, "")):
            monkeypatch.setattr("sys.stdin", keyboard(typed, is_terminal=is_terminal))
            status, text = self.run(club, capsys)
            assert (status, "--yes" in text, contents(club)) == (1, True, before)
            assert text.says("restore_cause", condition="damaged")
        monkeypatch.setattr("sys.stdin", keyboard("да", is_terminal=True))
        status, text = self.run(club, capsys)
        assert (status, text.says("restored"), "gmd.sqlite3.replaced-1" in text) == (0, True, True)
        for end in ("", "-wal", "-shm"):
            kept = Path(f"{database(club)}.replaced-1{end}")
            assert kept.read_bytes() == before[Path(f"{database(club)}{end}")]
        assert all(map(is_private, (database(club), *backups(club).iterdir())))

    def test_with_nothing_to_restore_from_it_says_where_it_looked(self, club, capsys):
        losses.deleted(club)
        overwrite(live_copy(club))
        Path(f"{live_copy(club)}-wal").unlink()
        status, text = self.run(club, capsys, "--yes")
        assert (status, f"{backups(club)} holds no usable copy" in text) == (1, True)
        assert not database(club).exists()
        status, text = self.run(club, capsys, "--yes", "--from", str(club.path))
        assert (status, "config.toml is damaged" in text) == (1, True)


def keyboard(typed, *, is_terminal):
    stream = io.StringIO(typed)
    stream.isatty = lambda: is_terminal
    return stream
