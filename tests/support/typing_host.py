"""A host at the keyboard, on a machine where every provider's servers are the test's own."""

import socket
from contextlib import contextmanager

import keyring
from keyring.backend import KeyringBackend
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from gmd.config.mail import PROVIDERS

UP, DOWN, CTRL_C = "\x1b[A", "\x1b[B", "\x03"


@contextmanager
def typing(*answers):
    """Each answer is followed by Enter. A question too many is met with Ctrl+C."""
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text("".join(f"{answer}\r" for answer in answers) + CTRL_C)
        yield


def keep_on_loopback(monkeypatch, servers):
    """Points every preset at `servers`, and fails the test at a look-up of any other host."""
    resolve = socket.getaddrinfo

    def only_loopback(host, *arguments, **options):
        assert host == servers.host
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    for preset in PROVIDERS.values():
        for protocol, port in (("imap", servers.imap_port), ("smtp", servers.smtp_port)):
            monkeypatch.setitem(preset, protocol, {"host": servers.host, "port": port, "security": "none"})


class MemoryKeyring(KeyringBackend):
    priority = 0

    def __init__(self):
        self.kept, self.locked = {}, False

    def get_password(self, service, username):
        if self.locked:
            raise keyring.errors.KeyringLocked
        return self.kept.get((service, username))

    def set_password(self, service, username, password):
        if self.locked:
            raise keyring.errors.PasswordSetError(password)
        self.kept[service, username] = password


def use_memory_keyring(monkeypatch, *, open_to_services):
    """No test touches the developer's own keyring."""
    ring = MemoryKeyring()
    monkeypatch.setattr("keyring.core._keyring_backend", ring)
    monkeypatch.setattr("gmd.config.system_keyring.is_open_to_services", lambda: open_to_services)
    return ring
