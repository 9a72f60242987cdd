"""The ratings as a table for a terminal."""

from gmd.base.language import tr
from gmd.club import members, records
from gmd.club.file import ClubFile


def table_of(file: ClubFile) -> str:
    everyone = members.table(file)
    summary = tr(
        "Finished games: {games}. Members: {members}.", games=records.count_games(file), members=len(everyone)
    )
    if not everyone:
        return summary
    nicks = [member.nick for member in everyone]
    rows = [("", tr("nick"), tr("rating"), tr("games"), tr("wins"))]
    for place, member in zip(records.places(everyone), everyone, strict=True):
        nick = member.nick if nicks.count(member.nick) == 1 else f"{member.nick} #{member.id}"
        rows.append((str(place), nick, str(member.rating), str(member.games), str(member.wins)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            cell.ljust(width) if n == 1 else cell.rjust(width)
            for n, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]
    if len(set(nicks)) < len(nicks):
        lines += ["", tr("If two members with one nick are one person, `gmd club merge NICK` joins them.")]
    return "\n".join([summary, "", *lines])
