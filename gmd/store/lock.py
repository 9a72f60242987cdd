"""The lock that lets only one daemon, or one restore, work on a database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from gmd.base.errors import GmdError
from gmd.base.language import tr
from gmd.base.os_errors import reason_of

PATIENCE_SECONDS = 0.3  # for `is_in_use` in another process, and for Windows to free a killed one's lock


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            stack.enter_context(_lock(database))
        except Timeout:
            raise GmdError(
                tr(
                    "another gmd is already running on {database}; "
                    "stop it first, by Ctrl+C in its window or by `gmd service remove`",
                    database=database,
                )
            ) from None
        except OSError as error:
            raise GmdError(f"{database}: {reason_of(error)}") from None
        yield


def is_in_use(database: Path) -> bool:
    lock = _lock(database)
    if Path(lock.lock_file).exists():
        try:
            with lock:
                pass
        except Timeout:
            return True
    return False


def _lock(database: Path) -> FileLock:
    # The file stays, on Windows too: by it a database in the backups folder is told from a snapshot.
    return FileLock(
        f"{database.resolve()}.lock", timeout=PATIENCE_SECONDS, mode=0o600, preserve_lock_file=True
    )
