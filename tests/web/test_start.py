"""`gmd web`, and the demo's game in progress."""

import subprocess
import sys
from types import SimpleNamespace

import httpx
import pytest

from gmd.demo.game import open_demo
from gmd.demo.live import LiveDirector

GMD = [sys.executable, "-m", "gmd"]


def page_of(*arguments):
    """Start the command, open its first line, and stop it as a service manager would."""
    with subprocess.Popen(
        [*GMD, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as gmd:
        try:
            link = gmd.stdout.readline().strip()
            page = httpx.get(link, follow_redirects=True, trust_env=False, timeout=60).text
        finally:
            gmd.terminate()
        assert (gmd.communicate()[1], gmd.returncode) == ("", int(sys.platform == "win32"))  # no SIGTERM
    return page


def test_the_first_line_is_the_link(club):
    assert "Лютик" in page_of("web", "-c", club.path)


@pytest.mark.soak
def test_so_it_is_in_the_demo(tmp_path):
    assert 'id="countdown"' in page_of("demo", "--web", "--players", "8", "--out", tmp_path)


@pytest.mark.soak
@pytest.mark.parametrize(("ruleset", "players"), [("classic", 8), ("no-pm", 12), ("custom", 12)])
def test_the_demos_bots_play_on_under_a_human_host(tmp_path, visit, ruleset, players):
    with open_demo(tmp_path, ruleset=ruleset, language="en", players=players, seed="1", theme=None) as demo:
        director = LiveDirector(demo)
        director.play_until_an_evening()
        host = visit(SimpleNamespace(path=demo.config, clock=demo.clock))
        evening = host.open()
        assert "question" in evening.needs and evening.text("#editor") and evening.all(".chip.awaited")
        for _ in range(players // 3):
            director.play_on(10)
        assert host.open().all(".chip.awaited") == []
        host.give("rename", nick0=demo.bots[0].part.nick, line1="Newcomer")
        host.give("close")
        for _ in range(2):
            director.play_on(1)
        assert host.open().needs[0] == "held_night" and host.give("publish").result == "done"
        for _ in range(3):
            director.play_on(10)
        assert host.open("/?roles=1").all(".chip:not(.awaited)")
