"""Short games for the club's tests."""

import json
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO

from gmd.cli import main
from gmd.club import records
from gmd.club.file import open_club
from tests.support.club import HOST, address_of
from tests.support.phrases import Text

FIVE = {"Лютик": "don red", "Рысь": "commissar", "Маша": "doctor", "Кот": "civilian", "Вера": "civilian"}
CLUB = "club.sqlite3"


def town_wins(game):
    """In one night, in which Вера sends nothing."""
    don = next(player.nick for player in game.table.players.values() if player.clan)
    voters = [nick for nick in game.table.players if nick not in (don, "Вера")]
    for nick in voters:
        game.write(nick, f"линч {don}")
    game.tick(seconds=1)
    sent = game.night()
    assert game.status.phase == "over"
    return sent


def all_accept(game, nicks=FIVE):
    for nick in nicks:
        game.write(nick, "да", reply=game.last(nick, "invitation"))
    game.tick(seconds=1)


def gmd(game, *words):
    """The exit status and the output."""
    with redirect_stdout(output := StringIO()), redirect_stderr(output):
        status = main([*map(str, words), "-c", str(game.path)])
    return status, Text(output.getvalue())


def table(game):
    status, text = gmd(game, "club", "--json")
    assert status == 0, text
    found = json.loads(text)
    return found["games"], {player["nick"]: player for player in found["players"]}


def stored(game):
    """The records by nick, as the file has them without any command's help."""
    with open_club(game.folder / game.sections["game"]["club"]) as club:
        return {record.nick: record for record in records.records_of(club).values()}


def signed_up(game):
    return [player.nick for player in game.status.players]


def invited(game):
    return sorted(
        nick
        for nick in FIVE
        for mail in game.mail
        if (mail.kind, mail.to) == ("invitation", address_of(nick))
    )


def told_host(game, code, **facts):
    return [mail for mail in game.inbox(HOST) if mail.says(code, **facts)]
