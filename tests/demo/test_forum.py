"""The demo on the stand-in forum."""

import pytest

from gmd.demo.game import play_demo
from gmd.record.verify import verify


@pytest.mark.soak
@pytest.mark.parametrize(("ruleset", "votes_there"), [("no-pm", True), ("classic", False), ("custom", False)])
def test_a_whole_game_is_played_there_and_verifies(tmp_path, ruleset, votes_there):
    play_demo(tmp_path, ruleset=ruleset, language="en", players=7, seed="a", narrate=id, on_a_forum=True)
    threads, verified = (tmp_path / "forum.html").read_text(), verify((tmp_path / "game.json").read_text())
    assert (
        verified.ok
        and any("read votes on the forum" in line for line in verified.interventions) == votes_there
    )
    assert "Sign-up" in threads and "Day 1" in threads and "gmd verify" in threads
    assert "forum.html" in (tmp_path / "index.html").read_text()
    assert not list((tmp_path / "letters").glob("*-alert-*"))
