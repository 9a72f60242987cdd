"""Kills and lost files, around a game's end and the next one's opening."""

import shutil
import sqlite3
from collections import Counter
from contextlib import contextmanager

import pytest

from gmd.base.errors import GmdError
from gmd.moderator.club import access, next_game, sync
from gmd.store import files
from tests.club.helpers import (
    CLUB,
    FIVE,
    all_accept,
    gmd,
    invited,
    signed_up,
    stored,
    table,
    told_host,
    town_wins,
)
from tests.daemon.test_crashes import Assassin
from tests.support import losses
from tests.support.club import HOST
from tests.support.marks import long


@pytest.mark.parametrize("every_letter", [False, long(True)])
def test_killed_at_every_step_the_game_is_recorded_and_the_next_is_opened_once(
    running, monkeypatch, every_letter
):
    assassin = Assassin(running, monkeypatch, every_letter=every_letter)
    clone, open_club = files.clone, access.open_club

    def fatal_clone(source, target):
        assassin.strike("before a copy", (target,))
        clone(source, target)
        assassin.strike("after a copy", (target,))

    @contextmanager
    def fatal_club(path, **options):
        with open_club(path, **options) as club:
            yield club
            if changed := club.total_changes:
                assassin.strike("before the club's commit")
        if changed:
            assassin.strike("after the club's commit")

    running.cli("grant", "Кот vest")
    running.write(HOST, "да", reply=running.host("стоп"))
    monkeypatch.setattr(files, "clone", fatal_clone)
    monkeypatch.setattr(access, "open_club", fatal_club)
    running.write(HOST, "следующая игра Весна", reply=running.last(HOST, "summary"))
    running.write("Глеб", "")
    running.clock.advance(seconds=1)
    assassin.tick()

    assert {"after a copy", "before the club's commit", "before commit"} <= {
        kill[0] for kill in assassin.kills
    }
    assert (running.daemon.moderator.config.game.name, signed_up(running)) == ("Весна", ["Глеб"])
    letters = Counter((mail.to, mail.kind) for mail in {m["Message-ID"]: m for m in running.mail}.values())
    assert [count for (_, kind), count in letters.items() if kind in ("invitation", "final")] == [1] * 11
    assert {record.games for record in stored(running).values()} == {1}
    assert (
        len(list(running.folder.glob("*.games/*")))
        == len(list(running.folder.glob("*.backups/games/*")))
        == 1
    )
    with running.daemon.moderator.reading() as s:
        assert [bequest.what for bequest in s.bequests.all()] == ["vest"]


@pytest.mark.soak
def test_gmd_club_is_right_though_the_daemon_never_got_to_the_club(running, monkeypatch):
    monkeypatch.setattr(sync, "sync", lambda s: None)
    town_wins(running)
    assert (stored(running), table(running)[0]) == ({}, 1)
    running.cli("undo", yes=True)
    assert table(running) == (0, {})


def test_an_amended_ending_is_taken_back_and_then_recorded_as_corrected(finished):
    finished.cli("amend", yes=True)
    assert stored(finished) == {}
    finished.cli("kill", "Кот", yes=True)
    finished.cli("rerun")
    assert finished.cli("publish", yes=True)[0] == "done"
    record = stored(finished)["Кот"]
    assert (record.games, record.total("survived")) == (1, 0)
    assert finished.last("Кот", "final").says("record_changed", record=record)


@pytest.mark.parametrize("loss", [losses.deleted_and_restarted, long(losses.header_overwritten)])
def test_restore_brings_back_the_next_game_the_last_one_and_the_club(between, loss, tmp_path):
    all_accept(between, ["Кот"])
    records = stored(between)
    (between.folder / CLUB).unlink()
    shutil.rmtree(between.folder / "gmd.sqlite3.games")
    loss(between)
    assert len(losses.restore(between).facts("file_restored")) == 2
    assert stored(between) == records
    assert gmd(between, "export", tmp_path / "game.json")[0] == 0
    between.start()
    all_accept(between, ["Маша"])
    assert (between.daemon.moderator.config.game.name, signed_up(between)) == ("Весна", ["Кот", "Маша"])
    assert invited(between) == sorted(FIVE)


@pytest.mark.soak
def test_a_database_begun_in_a_lost_ones_place_is_not_taken_for_a_second_game(running):
    losses.deleted_and_restarted(running)
    losses.restore(running)
    running.start().tick()
    assert not told_host(running, "mailbox_shared")


@pytest.mark.soak
def test_a_damaged_club_file_is_restored_by_itself_beside_a_sound_game(finished):
    records = stored(finished)
    losses.overwrite(finished.folder / CLUB)
    finished.tick()
    assert told_host(finished, "club_failing") and gmd(finished, "club")[0] == 1
    finished.stop()
    assert losses.restore(finished).says("file_restored", file=str(finished.folder / CLUB))
    assert stored(finished) == records and (finished.folder / f"{CLUB}.replaced-1").exists()
    with pytest.raises(GmdError):
        losses.restore(finished)


def test_a_full_disk_leaves_the_finished_game_whole_and_the_next_opens_once_there_is_room(
    finished, monkeypatch
):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    history = finished.daemon.moderator.history()
    with monkeypatch.context() as patch:
        patch.setattr(files, "_put_in_place", full)
        assert "disk is full" in gmd(finished, "next", "Весна")[1]
    with monkeypatch.context() as patch:
        patch.setattr(next_game, "open_signup", full)  # when the database has been cleared
        status, text = gmd(finished, "next", "Весна")
        assert (status, "full" in text) == (1, True)
    assert finished.daemon.moderator.history().days == history.days and invited(finished) == []
    finished.tick()
    assert (finished.status.phase, invited(finished), table(finished)[0]) == ("signup", sorted(FIVE), 1)
