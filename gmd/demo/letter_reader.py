"""How a bot understands the game's letters.

It knows the sentences beforehand, as a seasoned player would: each is rendered from the real template with
a blank in place of the nick, and then looked for in the letter.
"""

import re
from collections.abc import Iterator, Mapping
from html import unescape
from itertools import dropwhile, islice, takewhile
from typing import Any, cast
from urllib.parse import parse_qs, urlsplit

from gmd.demo.mailboxes import Draft, Letter
from gmd.letters.markup import ITEM, PLAIN, blocks
from gmd.letters.renderer import Renderer
from gmd.letters.views import Citizen, TownView
from gmd.rules.classic.events import Appointed, FellIll
from gmd.rules.deal import MAX_SEATS
from gmd.rules.events import Checked, Event, Revived
from gmd.rules.orders import Order

NICK, PERSONA = "NICK", "PERSONA"  # the blanks
_BOLD = re.compile("<b>(.*?)</b>")
_MAILTO = re.compile(r'href="(mailto:[^"]+)"')

Taps = dict[str, dict[str, Draft]]  # by verb and then by target, the letter that a link writes


class LetterReader:
    def __init__(self, renderer: Renderer) -> None:
        self._press = renderer
        rules = cast(Mapping[str, Any], renderer.macros(f"{renderer.game_info.ruleset}.j2"))
        self._roles: dict[str, str] = {name: role for role, name in rules["roles"].items()}
        self._verbs: dict[str, str] = {label: verb for verb, label in rules["labels"].items()}
        self._mate = re.compile(rf"(.+?)\W+({'|'.join(map(re.escape, self._roles))})\W+\S+@\S+")
        self._checks = {
            answer: self._pattern("results.j2", Checked("", NICK, answer, ruling=""))
            for answer in rules["answers"]
        }
        self._appointments = {
            role: self._pattern("results.j2", Appointed("", role, NICK, ruling="")) for role in rules["roles"]
        }
        self._illness = self._pattern("results.j2", FellIll(NICK, ruling=""))
        self._revival = self._pattern("events.j2", Revived(NICK, ruling=""), None)
        self._headings_of_the_living = {self._roll(count)[0] for count in range(1, MAX_SEATS + 1)}
        self._report_heading = re.compile(rf"(?m)^== \W?{re.escape(renderer.game_info.name)}\D+(\d+) ==$")
        self._persona_mark = self._roll(1)[1].removeprefix(ITEM + NICK).partition(PERSONA)[0]

    def role(self, letter: Letter) -> str:
        return self.card(letter)[0]

    def card(self, letter: Letter) -> tuple[str, bool]:
        """From a role letter's first words in bold: the role, and whether a clan is named after it."""
        card = unescape(_BOLD.findall(letter.html)[0])
        name = max((name for name in self._roles if card.startswith(name)), key=len)
        return self._roles[name], card != name

    def mates(self, letter: Letter) -> dict[str, str]:
        """The clanmates in a role letter: the only list there that gives addresses."""
        found = (self._mate.fullmatch(item) for item in _items(letter))
        return {mate[1]: self._roles[mate[2]] for mate in found if mate}

    def report_day(self, letter: Letter) -> int | None:
        """The day that a report opens, be it a letter of its own or the end of a private one."""
        found = self._report_heading.search(letter.text)
        return int(found[1]) if found else None

    def living(self, report: Letter) -> tuple[str, ...]:
        section = dropwhile(lambda line: line not in self._headings_of_the_living, _lines(report))
        roll = takewhile(lambda line: line.startswith(ITEM), islice(section, 1, None))
        return tuple(line.removeprefix(ITEM).partition(self._persona_mark)[0] for line in roll)

    def revived(self, report: Letter) -> tuple[str, ...]:
        return tuple(_blanks(self._revival, report))

    def checks(self, letter: Letter) -> dict[str, str]:
        return {nick: answer for answer, told in self._checks.items() for nick in _blanks(told, letter)}

    def appointments(self, letter: Letter) -> dict[str, str]:
        return {nick: role for role, told in self._appointments.items() for nick in _blanks(told, letter)}

    def fell_ill(self, letter: Letter) -> bool:
        return any(self._illness.fullmatch(item) for item in _items(letter))

    def taps(self, letter: Letter) -> Taps:
        """The one-tap orders, which also tell a player what he may do today."""
        taps: Taps = {}
        for link in _MAILTO.findall(letter.html):
            fields = parse_qs(urlsplit(unescape(link)).query)
            draft = Draft(fields["subject"][0], fields["body"][0])
            label, _, target = draft.text.splitlines()[0].partition(": ")
            taps.setdefault(self._verbs[label], {})[target] = draft
        return taps

    def offers(self, receipt: Letter, order: Order) -> bool:
        """Whether the receipt asks if a doubtful line meant this order."""
        doubt = self._press.macros("doubts.j2")["doubt"](line="", why="typo", guess=[order], candidates=[])
        return _plain(doubt)[-1] in _lines(receipt)

    def spelt(self, order: Order) -> str:
        """An order as the letters teach it."""
        return _plain(self._press.macros("words.j2")["order"](order))[0]

    def _pattern(self, template: str, event: Event, *more: object) -> re.Pattern[str]:
        (sentence,) = _plain(self._press.macros(template)[type(event).__name__](event, *more))
        return re.compile(re.escape(sentence).replace(NICK, "(.+)"))

    def _roll(self, count: int) -> list[str]:
        town = TownView(0, (Citizen(NICK, PERSONA, alive=True),) * count, (), None)
        return _plain(self._press.macros("words.j2")["living"](town))


def _plain(markup: str) -> list[str]:
    return PLAIN.write(list(blocks(str(markup)))).splitlines()


def _lines(letter: Letter) -> list[str]:
    return letter.text.splitlines()


def _items(letter: Letter) -> list[str]:
    return [line.removeprefix(ITEM) for line in _lines(letter) if line.startswith(ITEM)]


def _blanks(pattern: re.Pattern[str], letter: Letter) -> Iterator[str]:
    return (found[1] for item in _items(letter) if (found := pattern.fullmatch(item)))
