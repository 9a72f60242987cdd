"""What every system's way of keeping a program running has in common."""

import os
import subprocess
import sys
from abc import ABC, abstractmethod
from hashlib import sha256
from pathlib import Path

from gmd.base.errors import GmdError, UsageError
from gmd.base.language import terminal_language, tr
from gmd.base.os_errors import reason_of

RETRY_SECONDS = 60  # after a failure
STOP_SECONDS = 90  # for the poll in hand to end


class Manager(ABC):
    """The service of one config, which is known by the config's path."""

    def __init__(self, config: Path) -> None:
        self.config = config.parent.resolve() / config.name
        if not str(self.config).isprintable():
            raise UsageError(
                tr("{path!r} has characters that a service's file cannot hold", path=str(config))
            )
        self.name = f"gmd-{sha256(os.fsencode(os.path.normcase(self.config))).hexdigest()[:8]}"

    @property
    @abstractmethod
    def file(self) -> Path:
        """Where the definition is kept."""

    @abstractmethod
    def definition(self) -> bytes: ...

    @abstractmethod
    def start(self) -> str:
        """Have the system take up the file, and start the daemon. Returns when it will start from now on."""

    @abstractmethod
    def stop(self) -> None:
        """Stop the daemon, and have the system forget it. It need not be running or known."""

    @abstractmethod
    def is_known(self) -> bool:
        """Whether the system has taken up the file."""

    def write(self) -> None:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_bytes(self.definition())

    def command(self) -> list[str]:
        # -P, or a file in the game's folder could stand in for a module.
        return [sys.executable, "-P", "-m", "gmd", "run", "-c", str(self.config)]

    def environment(self) -> dict[str, str]:
        """A service gets none of the terminal's, and `token_command` is looked for in PATH."""
        return {"GMD_LANG": terminal_language(), "PATH": os.environ.get("PATH", os.defpath)}


def call(*command: str) -> None:
    """Raises `GmdError` with what the program said."""
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=2 * STOP_SECONDS
        )
    except subprocess.TimeoutExpired:
        cause = tr("it does not answer")
    except OSError as error:
        cause = reason_of(error)
    else:
        if not done.returncode:
            return
        said = (done.stderr or done.stdout).decode("oem" if sys.platform == "win32" else "utf-8", "replace")
        cause = " ".join(said.split()) or tr("exited with status {status}", status=done.returncode)
    raise GmdError(f"`{' '.join(command)}`: {cause}")


def succeeds(*command: str) -> bool:
    try:
        call(*command)
    except GmdError:
        return False
    return True
