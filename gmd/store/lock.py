"""The lock that lets only one daemon, or one restore, work on a database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from gmd.base.errors import GmdError
from gmd.base.language import tr
from gmd.base.os_errors import reason_of


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(f"{database.resolve()}.lock", timeout=0, mode=0o600))
        except Timeout:
            raise GmdError(
                tr("another gmd is already running on {database}; stop it first", database=database)
            ) from None
        except OSError as error:
            raise GmdError(f"{database}: {reason_of(error)}") from None
        yield
