"""The mailbox's password in the system's keyring, under the service "gmd" and the mailbox's address."""

import os
import sys

from gmd.base.errors import UsageError
from gmd.base.language import tr

SERVICE = "gmd"


def is_open_to_services() -> bool:
    """On Linux, and on a Mac over SSH, the keyring is locked until somebody logs in at the screen."""
    return sys.platform == "win32" or (sys.platform == "darwin" and "SSH_CONNECTION" not in os.environ)


def fetch(address: str) -> str:
    """Empty if none is kept. Raises `UsageError` if the keyring cannot be asked."""
    import keyring

    try:
        return keyring.get_password(SERVICE, address) or ""
    except Exception as error:  # each backend raises errors of its own
        raise _unusable(error) from None


def keep(address: str, password: str) -> None:
    """Raises `UsageError` unless the password can be read back."""
    import keyring

    try:
        keyring.set_password(SERVICE, address, password)
    except Exception as error:
        raise _unusable(error) from None
    if fetch(address) != password:
        raise _unusable(LookupError())


def _unusable(error: Exception) -> UsageError:
    return UsageError(
        tr(
            "mail.password_keyring: the system's keyring cannot be used ({cause}); put password_file = "
            '"password.txt" in place of that line, and run `gmd password`',
            cause=type(error).__name__,  # its text could quote the password
        )
    )
