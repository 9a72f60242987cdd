import subprocess
import sys

import pytest

from gmd.mail.account import Security, Server, Trouble, token_from
from gmd.mail.link import Credentials, Link
from tests.mail.helpers import fails


def python(code, *arguments):
    return [sys.executable, "-c", code, *arguments]


def test_the_token_is_what_the_command_prints_with_no_shell_between():
    assert token_from(python("import sys; print(sys.argv[1])", "$HOME;*")) == "$HOME;*"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (python("import sys; print('hunter2'); sys.exit('hunter2')"), "exited with status 1"),
        (python("print('Token: hunter2')"), "nothing else"),
        (python("pass"), "nothing else"),
        ([], "empty"),
    ],
)
def test_a_failing_token_command_is_named_without_its_output(command, cause):
    with fails(Trouble.TOKEN, cause) as caught:
        token_from(command)
    assert "hunter2" not in str(caught.value)


def test_a_missing_token_command_is_a_mail_error(tmp_path):
    with fails(Trouble.TOKEN, "could not be run"):
        token_from([str(tmp_path / "missing")])


def test_a_token_command_that_hangs_is_stopped():
    with fails(Trouble.TOKEN, "did not finish"):
        token_from(python("import threading; threading.Event().wait()"), timeout=0.05)


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "LocalHost"])
def test_plain_text_is_allowed_on_loopback(host):
    assert Link("IMAP", Server(host, 143, Security.NONE), None).tls_context() is None


@pytest.mark.parametrize("host", ["imap.example.org", "192.0.2.1", "127.0.0.1.example.org", ""])
def test_plain_text_is_refused_elsewhere(host):
    with fails(Trouble.TLS, "loopback only"):
        Link("IMAP", Server(host, 143, Security.NONE), None).tls_context()


def test_a_missing_ca_file_is_named(tmp_path):
    with fails(Trouble.TLS, "missing.pem"):
        Link("IMAP", Server("127.0.0.1", 993, Security.TLS), tmp_path / "missing.pem").tls_context()


def test_credentials_do_not_show_their_secret():
    assert "hunter2" not in repr(Credentials.of("mafia", "hunter2"))


def test_an_account_can_be_described_without_loading_the_protocols():
    code = "import sys, gmd.mail.account; print(*sys.modules)"
    loaded = subprocess.run(python(code), capture_output=True, text=True, check=True).stdout.split()
    assert not {"ssl", "smtplib", "imapclient"} & set(loaded)
