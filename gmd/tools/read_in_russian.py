"""The Russian of `gmd read`: orders and refusals are worded as a player's receipt has them."""

from typing import Any

from gmd.base.language import tr, translatable
from gmd.letters.game_info import GameInfo
from gmd.letters.markup import PLAIN
from gmd.letters.renderer import renderer_for
from gmd.rules.orders import Order
from gmd.rules.refusals import Refusal
from gmd.tools.read_letter import Reader, Wording

WORDS = (
    translatable("kind"),
    translatable("subject"),
    translatable("text"),
    translatable("orders"),
    translatable("unclear"),
    translatable("refused"),
    translatable("requests"),
    translatable("unused"),
    translatable("human"),
    translatable("bounce"),
    translatable("autoreply"),
    translatable("help"),
    translatable("status"),
    translatable("role"),
    translatable("yes"),
    translatable("no"),
    translatable("not_me"),
    translatable("withdraw"),
    translatable("message to clan"),
    translatable("message to table"),
    translatable("message to host"),
    translatable("message to note"),
    translatable("the letter is over the limit of size"),
    translatable("the letter is over the limit of nesting"),
    translatable("the letter is over the limit of orders"),
)


class RussianWording(Wording):
    def __init__(self, reader: Reader | None) -> None:
        self._reader = reader

    def word(self, text: str) -> str:
        return tr(text) if text in WORDS else text

    def order(self, order: Order) -> str:
        return PLAIN.inline(self._template("words.j2")["order"](order))

    def reason(self, refusal: Refusal) -> str:
        return str(self._template("notes.j2")["reasons"][refusal.reason])

    def _template(self, name: str) -> dict[str, Any]:
        assert self._reader, "orders are read only as some player's"
        game = GameInfo("", self._reader.ruleset.name, "ru", glossary=self._reader.glossary)
        return renderer_for(game).macros(name)
