"""Tells the host of each kind of trouble with the forum once, and remembers a refused login."""

from gmd.forum.errors import Trouble
from gmd.letters.renderer import Note
from gmd.moderator.forum import votes
from gmd.moderator.transaction import GameTransaction

OF_THE_LOGIN = (Trouble.PASSWORD, Trouble.CAPTCHA)  # trying again could only make these worse
_TROUBLE, _REFUSED = "forum trouble ", "forum login refused "


def tell(s: GameTransaction, trouble: Trouble, cause: str) -> None:
    voting = s.dealt and votes.in_a_thread(s)
    s.alert_once(_TROUBLE + trouble, Note("forum_trouble", trouble=trouble, cause=cause, voting=voting))


def standing(s: GameTransaction) -> list[Trouble]:
    return [trouble for trouble in Trouble if _TROUBLE + trouble in s.game.told]


def tell_all_is_well(s: GameTransaction) -> None:
    if [trouble for trouble in standing(s) if s.state.unmark_told(_TROUBLE + trouble)]:
        s.alerts.append(Note("forum_back"))


def bar_login(s: GameTransaction, login: str) -> None:
    """`login` is a slow hash of the account with its password."""
    s.state.mark_told(_REFUSED + login)
    for trouble in OF_THE_LOGIN:  # he has changed something since he was last told, to no avail
        s.state.unmark_told(_TROUBLE + trouble)


def login_is_barred(s: GameTransaction, login: str) -> bool:
    return _REFUSED + login in s.game.told


def allow_login(s: GameTransaction) -> None:
    for key in s.game.told:
        if key.startswith(_REFUSED):
            s.state.unmark_told(key)
