"""A real Dovecot on loopback, beside an SMTP server that delivers into its Maildir."""

import itertools
import os
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
from base64 import b64encode
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Self

import pytest
import trustme
from imapclient import IMAPClient, imap_utf7

from gmd.base.clock import Clock
from gmd.demo.loopback import HOST, Loopback
from gmd.demo.smtp_server import PostOffice
from gmd.mail.account import Account, Security, Server

if sys.platform != "win32":
    import grp
    import pwd

PROGRAM = shutil.which("dovecot") or shutil.which("dovecot", path="/usr/sbin:/usr/local/sbin")

needs_dovecot = pytest.mark.skipif(
    sys.platform == "win32" or (PROGRAM is None and os.environ.get("GMD_REQUIRE_DOVECOT") != "1"),
    reason="needs Dovecot (on Debian: apt-get install dovecot-imapd; there is none for Windows)",
)

_CONFIG = """\
base_dir = {home}/run
state_dir = {home}/state
log_path = /dev/stderr
protocols = imap
listen = {host}
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
first_valid_gid = 0
mail_location = maildir:{home}/Maildir
mail_fsync = never
ssl = {ssl}
ssl_cert = <{home}/server.pem
ssl_key = <{home}/server.pem
disable_plaintext_auth = no
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
passdb {{
  driver = passwd-file
  args = {home}/passwd
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={home}
}}
service anvil {{
  chroot =
  # No growing delay after a wrong password.
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {plain_port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
{extra}
"""


class Dovecot:
    """Serves for the length of a `with` block, and leaves `dovecot.log` and `ca.pem` in `directory`.

    With `tls`, `imap_port` speaks TLS at once and `smtp_port` requires STARTTLS and a login;
    `imap_starttls_port` and `smtp_tls_port` are the other way round. Without it, all is plain.
    IMAP also takes the password as an XOAUTH2 token.
    """

    host = HOST

    def __init__(
        self,
        directory: Path,
        clock: Clock,
        tls: bool = True,
        *,
        address: str = "mafia@example.org",
        password: str = "secret",
        certified_name: str = HOST,
        extra_config: str = "",
    ) -> None:
        self.address = address
        self.password = password
        self.ca_file = directory / "ca.pem"
        self._log = directory / "dovecot.log"
        self._clock = clock
        self._tls = tls
        self._certified_name = certified_name
        self._extra_config = extra_config
        # Dovecot will not handle mail as root.
        self._owner = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
        # Dovecot numbers new files in order of the time that begins their names.
        self._serials = itertools.count(1_000_000_000)
        self._office = PostOffice(clock, address, password, self._to_inbox)
        self.sent = self._office.sent
        self.refuse = self._office.refuse

    def __enter__(self) -> Self:
        if PROGRAM is None:
            raise RuntimeError("Dovecot is not installed")
        with ExitStack() as stack:
            # pytest's directories are closed to other users, and too deep for a socket's path.
            self._home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="gmd-", dir="/tmp")))
            self._hand_over(self._home)
            for name in ("Maildir", "Maildir/tmp", "Maildir/new", "Maildir/cur"):
                (self._home / name).mkdir()
                self._hand_over(self._home / name)
            context = self._certify()
            self._write(
                "passwd", f"{self.address}:{{PLAIN.b64}}{b64encode(self.password.encode()).decode()}\n"
            )
            stack.callback(_kill, self._start(PROGRAM))
            loopback = Loopback()
            stack.callback(loopback.stop)
            self.smtp_port = loopback.listen(
                partial(self._office.protocol, context if self._tls else None)
            ).number
            if self._tls:
                self.smtp_tls_port = loopback.listen(self._office.protocol, context).number
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def account(self) -> Account:
        """The game's account on these servers."""
        imap = Server(HOST, self.imap_port, Security.TLS if self._tls else Security.NONE)
        smtp = Server(HOST, self.smtp_port, Security.STARTTLS if self._tls else Security.NONE)
        return Account(self.address, lambda: self.password, imap, smtp, ca_file=self.ca_file)

    def deliver(
        self, raw: bytes, *, at: datetime | None = None, folder: str = "INBOX", seen: bool = False
    ) -> None:
        """Put a letter straight into the Maildir, where a file's time is its INTERNALDATE."""
        maildir, name = self._folder(folder), f"{next(self._serials)}.gmd"
        draft = maildir / "tmp" / name
        draft.write_bytes(raw)
        self._hand_over(draft)
        moment = (at or self._clock()).timestamp()
        os.utime(draft, (moment, moment))
        draft.rename(maildir / (f"cur/{name}:2,S" if seen else f"new/{name}"))

    async def _to_inbox(self, raw: bytes, at: datetime) -> None:
        self.deliver(raw, at=at)

    def _folder(self, name: str) -> Path:
        if name == "INBOX":
            return self._home / "Maildir"
        path = self._home / "Maildir" / f".{imap_utf7.encode(name).decode()}"
        if not path.exists():
            # Dovecot keeps an index of folders, and is slow to notice one made behind its back.
            with IMAPClient(HOST, self.imap_starttls_port, ssl=False, timeout=30) as client:
                client.plain_login(self.address, self.password)
                client.create_folder(name)
        return path

    def _certify(self) -> ssl.SSLContext:
        authority = trustme.CA()
        certificate = authority.issue_cert(self._certified_name)
        self.ca_file.parent.mkdir(parents=True, exist_ok=True)
        self.ca_file.write_bytes(authority.cert_pem.bytes())
        self._write("server.pem", certificate.private_key_and_cert_chain_pem.bytes().decode())
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        certificate.configure_cert(context)
        return context

    def _start(self, program: str) -> subprocess.Popen[bytes]:
        # Dovecot cannot pick its own ports, and a parallel test may take ours before it binds them.
        for _ in range(3):
            command = [program, "-F", "-c", str(self._configure())]
            as_owner = {"user": self._owner.pw_uid, "group": self._owner.pw_gid, "extra_groups": []}
            with self._log.open("wb") as log:
                process = subprocess.Popen(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd=self._home,
                    start_new_session=True,
                    **(as_owner if os.geteuid() == 0 else {}),
                )
            if self._comes_up(process):
                return process
            _kill(process)
        raise RuntimeError(f"Dovecot did not start:\n{self._log.read_text()}")

    def _comes_up(self, process: subprocess.Popen[bytes]) -> bool:
        for _ in range(2000):
            if b"starting up" in self._log.read_bytes():
                return True
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.01)
                break
        return False

    def _configure(self) -> Path:
        with socket.create_server((HOST, 0)) as one, socket.create_server((HOST, 0)) as two:
            plain_port, tls_port = one.getsockname()[1], two.getsockname()[1]
        self.imap_port = tls_port if self._tls else plain_port
        self.imap_starttls_port = plain_port
        config = _CONFIG.format(
            home=self._home,
            host=HOST,
            user=self._owner.pw_name,
            group=grp.getgrgid(self._owner.pw_gid).gr_name,
            ssl="yes" if self._tls else "no",
            plain_port=plain_port,
            tls_port=tls_port if self._tls else 0,
            extra=self._extra_config,
        )
        return self._write("dovecot.conf", config)

    def _write(self, name: str, text: str) -> Path:
        path = self._home / name
        path.write_text(text, encoding="utf-8")
        self._hand_over(path)
        return path

    def _hand_over(self, path: Path) -> None:
        if os.geteuid() == 0:
            os.chown(path, self._owner.pw_uid, self._owner.pw_gid)


def _kill(process: subprocess.Popen[bytes]) -> None:
    """End Dovecot with its workers. An orderly stop takes a second, and there is nothing to save."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
