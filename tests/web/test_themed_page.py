"""A theme's names hold on the host's page, in the forum's posts and in the club's letters."""

import re

import pytest

from tests.letters.test_themes import stock_names, survivors
from tests.support.club import HOST


@pytest.mark.soak
def test_a_pirate_game_on_a_forum_says_no_stock_name_anywhere(on_phpbb, visit):
    game = on_phpbb(name="Море", club="club.sqlite3", publish="hold")
    club = game.club
    club.sections["theme"] = {"file": "pirates"}
    club.configure()
    game.start()
    host, pages = visit(club), []

    def look(*addresses):
        pages.extend(host.open(address).text("body") for address in addresses)

    for convict in ("Лютик", "Заяц"):
        game.all_vote(convict)
        club.orders(Заяц="абордаж Кота", Рысь="труба: Заяц")
        game.poll()
        look("/?roles=1")
        game.pass_the_deadline()
        club.night()
        look("/", "/?roles=1", "/command/set-role?roles=1", "/command/order?roles=1")
        club.cli("publish")
        game.poll()
    assert club.last(HOST, "final")
    club.say("Рысь", "статистика")

    posts = [f"{title} {' '.join(texts)}" for title, _, texts in game.everything]
    stock, themed = stock_names("no-pm", "ru"), club.daemon.moderator.config.setup.glossary.terms
    for texts in (pages, posts, [mail.text for mail in club.mail]):
        text = re.sub(r"\S+@\S+", "", "\n".join(texts))
        assert "Канонир" in text
        assert survivors(text, [stock[thing] for thing in themed if thing in stock]) == []
