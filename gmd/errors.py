"""Failures that end a command with a message rather than a traceback."""


class GmdError(Exception):
    """The work could not be done. The text names the cause."""

    exit_status = 1


class UsageError(GmdError):
    """A file or an argument is wrong. The text names the place and the fix."""

    exit_status = 2
