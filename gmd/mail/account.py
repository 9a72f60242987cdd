"""Where the mailbox is, how to log in to it, and what can go wrong with that."""

import ipaddress
import shutil
import subprocess
import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from subprocess import DEVNULL, PIPE

from gmd.base.language import tr
from gmd.base.os_errors import reason_of


class Security(StrEnum):
    TLS = "tls"
    STARTTLS = "starttls"
    NONE = "none"


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    security: Security

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        """Judged by the spelling alone: what a name resolves to can change."""
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host.lower() == "localhost"


@dataclass(frozen=True)
class Account:
    user: str
    secret: Callable[[], str]
    """The password or, with `oauth`, an access token. Asked at each login, since tokens expire."""
    imap: Server
    smtp: Server
    oauth: bool = False
    ca_file: Path | None = None
    """Authorities to trust in place of the system's."""
    timeout: float = 30


class Trouble(StrEnum):
    CONNECT = "connect"
    TLS = "tls"
    LOGIN = "login"
    TOKEN = "token"
    SERVER = "server"


class MailError(Exception):
    """A failure of the server or the account, not of one letter. Its text holds no secret."""

    def __init__(self, trouble: Trouble, message: str) -> None:
        super().__init__(message)
        self.trouble = trouble


def token_from(command: Sequence[str], timeout: float = 30) -> str:
    """Run a command, without a shell, and return the access token that it prints."""
    if not command:
        raise MailError(Trouble.TOKEN, tr("the token command is empty"))
    # The arguments and the output may hold secrets, so an error names the program alone.
    try:
        done = _run(command, timeout)
    except subprocess.TimeoutExpired:
        cause = tr("did not finish in {timeout:g} s", timeout=timeout)
    except OSError as error:
        cause = tr("could not be run: {error}", error=reason_of(error))
    else:
        words = done.stdout.removeprefix(BOM_UTF8).split()  # PowerShell may write one
        if done.returncode:
            cause = tr("exited with status {status}", status=done.returncode)
        elif len(words) != 1 or not words[0].isascii():
            cause = tr("must print the token and nothing else")
        else:
            return words[0].decode()
    raise MailError(Trouble.TOKEN, tr("the token command {command} {cause}", command=command[0], cause=cause))


def _run(command: Sequence[str], timeout: float) -> subprocess.CompletedProcess[bytes]:
    flags = 0
    if sys.platform == "win32":
        # Windows itself finds only an .exe by its bare name, and opens a window for a service's child.
        command, flags = [shutil.which(command[0]) or command[0], *command[1:]], subprocess.CREATE_NO_WINDOW
    # Not `subprocess.run`: on Windows it waits for as long as a killed program's child has the pipe.
    process = subprocess.Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL, creationflags=flags)
    try:
        output, _ = process.communicate(timeout=timeout)
    finally:
        process.kill()
        process.wait()
    return subprocess.CompletedProcess(command, process.returncode, output)
