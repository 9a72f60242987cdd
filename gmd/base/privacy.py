"""Files and folders that only their owner may read: by their mode, or on Windows by their access list."""

import logging
import os
import sys
from pathlib import Path

from gmd.base.os_errors import reason_of

log = logging.getLogger(__name__)


def make_private_file(path: Path) -> None:
    """An empty one is made if there is none."""
    # Closing any descriptor of a file drops this process's locks on it, so an existing one is never opened.
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    keep_to_owner(path)


def make_private_folder(path: Path) -> None:
    """One that exists may hold other things of the host's, and is left as it is."""
    if not path.is_dir():
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        keep_to_owner(path)


def keep_to_owner(path: Path) -> None:
    if sys.platform == "win32":
        from gmd.base import windows

        try:
            windows.keep_to_user(path)
        except FileNotFoundError:
            pass
        except OSError as error:  # a shared drive may let us write a file, but not say who else may
            log.warning("%s cannot be made private: %s", path, reason_of(error))
    elif path.stat().st_mode & 0o077:
        path.chmod(0o700 if path.is_dir() else 0o600)
