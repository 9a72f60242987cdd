"""The club's static site, and the demo that shows it."""

from collections import Counter

import pytest
from selectolax.lexbor import LexborHTMLParser

from gmd.demo.game import play_demo
from tests.club.helpers import CLUB, FIVE, all_accept, gmd, stored, table, town_wins
from tests.support import shortcuts
from tests.support.marks import long

ODD = "<b>R&D</b>"


def pages(folder):
    return {page: LexborHTMLParser(page.read_text()) for page in folder.rglob("*.html")}


@pytest.mark.parametrize("language", ["ru", long("en")])
def test_it_has_every_member_and_game_and_no_address_script_or_outside_link(play, tmp_path, language):
    game, site = (
        play(FIVE | {ODD: "civilian"}, club=CLUB, language=language, name="<i>Spring</i>"),
        tmp_path / "site",
    )
    game.cli("story", "Пишите на vera.k+mafia@mail.example.org")
    town_wins(game)
    assert "vera.k" in game.last("Кот", "final").attachment("chronicle.html")
    assert gmd(game, "club", "site", site)[0] == 0
    written = pages(site)
    assert {page.css_first("h1").text() for page in written.values()} > {*FIVE, ODD, "<i>Spring</i>"}
    linked = set()
    for path, page in written.items():
        assert "example.org" not in page.html and "vera.k" not in page.html
        assert not page.css("script, link, img, [src]")
        targets = {node.attributes["href"].partition("#")[0] for node in page.css("a")}
        linked |= {(path.parent / target).resolve() for target in targets - {""}}
    assert linked == set(written)
    index = written[site / "index.html"]
    rows = [[cell.text() for cell in row.css("td")][1:3] for row in index.css("tr")[1:]]
    assert rows == [[record.nick, str(record.rating)] for record in stored(game).values()]
    assert len(index.css("svg g")) == len(rows)
    assert [bar.attributes["style"] for bar in index.css(".bar i")] == ["width: 100.0%", "width: 0.0%"]

    game.cli("undo", yes=True)
    assert gmd(game, "club", "site", site)[0] == 0
    assert list(pages(site)) == [site / "index.html"]
    assert gmd(game, "club", "site", game.folder)[0] == 2


@pytest.mark.parametrize(
    ("games", "options"),
    [
        long(2, {"players": 5}),
        long(3, {"players": 9, "language": "en", "ruleset": "no-pm", "on_a_forum": True}),
    ],
)
def test_the_demo_plays_one_game_after_another(tmp_path, games, options):
    with shortcuts.taken():
        result = play_demo(tmp_path, seed="1", games=games, narrate=lambda _: None, **options)
    assert len(list(tmp_path.glob("club/games/*.html"))) == games
    assert len(list(tmp_path.glob("club/members/*.html"))) == options["players"]
    assert result.chronicle.exists()


def test_the_plain_command_keeps_the_site_current_and_rewrites_only_what_changed(between):
    site = between.folder / "club-site"

    def rewritten():
        for page in site.rglob("*.html"):
            page.write_text("old")
        status, text = gmd(between, "club")
        assert (status, str(site / "index.html") in text, "Лютик" in text) == (0, True, True)
        return Counter(page.parent.name for page in site.rglob("*.html") if page.read_text() != "old")

    everything = {"club-site": 1, "members": 5, "games": 1}
    assert table(between)[0] == 1 and not site.exists()
    assert rewritten() == everything
    between.cli("ban", "Кот")
    assert rewritten() == {}
    (site / "members/1.html").unlink()
    assert rewritten() == {"members": 1}
    between.cli("unban", "Кот")
    all_accept(between)
    between.cli("start", yes=True)
    between.cli("stop", yes=True)
    assert rewritten() == everything  # one chronicle of two
    between.configure(language="en")
    assert rewritten() == everything | {"games": 2}


def test_the_table_is_printed_though_the_site_cannot_be_written(finished):
    (finished.folder / "club-site").write_text("mine")
    status, text = gmd(finished, "club")
    assert (status, "Лютик" in text, (finished.folder / "club-site").read_text()) == (2, True, "mine")
