"""A program written for the first release calls a command with a `Namespace` that lacks the later flags."""

from argparse import Namespace

_NOT_GIVEN = {
    **dict.fromkeys(("example", "game", "ruleset", "setup", "theme")),
    **dict.fromkeys(("forum", "healthy", "thread", "web"), False),
    "games": 1,
}


def with_later_flags(arguments: Namespace) -> Namespace:
    return Namespace(**_NOT_GIVEN | vars(arguments))
