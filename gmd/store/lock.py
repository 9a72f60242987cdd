"""The lock that lets only one daemon, or one restore, work on a database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from gmd.base.errors import GmdError


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(f"{database.resolve()}.lock", timeout=0, mode=0o600))
        except Timeout:
            raise GmdError(f"another gmd is already running on {database}; stop it first") from None
        except OSError as error:
            raise GmdError(f"{database}: {error.strerror}") from None
        yield
