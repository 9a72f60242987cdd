"""Failures that end a command with a message rather than a traceback."""

from traceback import format_tb


class GmdError(Exception):
    """The work could not be done. The text names the cause."""

    exit_status = 1


class UsageError(GmdError):
    """A file or an argument is wrong. The text names the place and the fix."""

    exit_status = 2


def for_the_log(error: Exception) -> str:
    """An unexpected error's type and frames, without its message, which may quote a letter or a role."""
    return f"{type(error).__name__}\n{''.join(format_tb(error.__traceback__))}"
