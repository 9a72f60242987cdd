"""TLS and logins, on both protocols."""

import socket
import ssl
from dataclasses import replace
from datetime import UTC, datetime

import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from gmd.demo.servers import Servers
from gmd.mail.account import MailError, Security, Server, Trouble
from gmd.mail.mailbox import Mailbox
from gmd.mail.sender import Sender
from tests.mail.helpers import NOW, fails, letter, poll
from tests.support.dovecot import Dovecot, needs_dovecot

either_security = pytest.mark.parametrize("security", [Security.TLS, Security.STARTTLS])


def secured(dovecot, security):
    if security is Security.TLS:
        ports = dovecot.imap_port, dovecot.smtp_tls_port
    else:
        ports = dovecot.imap_starttls_port, dovecot.smtp_port
    imap, smtp = (Server(dovecot.host, port, security) for port in ports)
    return replace(dovecot.account(), imap=imap, smtp=smtp)


def assert_both_fail(account, trouble, match=None):
    with fails(trouble, match):
        poll(Mailbox(account), {})
    with fails(trouble, match):
        Sender(account).send(account.user, "lutik@example.org", letter(1))


@needs_dovecot
@either_security
@pytest.mark.parametrize("password", ['se"cr\\et', "пароль"])
def test_a_letter_goes_round_over_tls(tmp_path, clock, keep, security, password):
    with Dovecot(tmp_path, clock, password=password) as dovecot:
        account = secured(dovecot, security)
        keep(Sender(account)).send(dovecot.address, dovecot.address, letter(1))
        [batch] = keep(Mailbox(account)).fetch({})
    assert [(fetched.raw, fetched.arrived) for fetched in batch.letters] == [(letter(1), NOW)]


@needs_dovecot
@either_security
def test_an_untrusted_certificate_is_refused(tmp_path, clock, security):
    with Dovecot(tmp_path, clock) as dovecot:
        assert_both_fail(
            replace(secured(dovecot, security), ca_file=None), Trouble.TLS, "certificate is refused"
        )


@needs_dovecot
@either_security
def test_a_certificate_for_another_host_is_refused(tmp_path, clock, security):
    with Dovecot(tmp_path, clock, certified_name="mail.example.org") as dovecot:
        assert_both_fail(secured(dovecot, security), Trouble.TLS, "mismatch")


@either_security
def test_a_server_without_tls_is_never_used_in_plain_text(servers, security):
    plain = servers.account()
    imap, smtp = (replace(server, security=security) for server in (plain.imap, plain.smtp))
    assert_both_fail(replace(plain, imap=imap, smtp=smtp), Trouble.TLS)
    assert servers.sent == []


@needs_dovecot
def test_the_test_smtp_server_insists_on_starttls(tmp_path, clock):
    with Dovecot(tmp_path, clock) as dovecot:
        account = replace(dovecot.account(), smtp=Server(dovecot.host, dovecot.smtp_port, Security.NONE))
        with fails(Trouble.LOGIN, "530"):
            Sender(account).send(dovecot.address, dovecot.address, letter(1))


def test_a_wrong_password_is_a_login_trouble(provider):
    assert_both_fail(replace(provider.account(), secret=lambda: "wrong"), Trouble.LOGIN, "login refused")


def test_a_non_ascii_password_works_on_the_demo_servers(clock, keep):
    with Servers(clock, password="пароль") as servers:
        keep(Sender(servers.account())).send(servers.address, servers.address, letter(1))
        assert poll(keep(Mailbox(servers.account())), {}) == [letter(1)]


@needs_dovecot
def test_imap_asks_for_a_fresh_token_at_each_login(tmp_path, clock, keep):
    with Dovecot(tmp_path, clock, password="fresh") as dovecot:
        dovecot.deliver(letter(1))
        tokens = iter(["expired", "fresh"])
        mailbox = keep(Mailbox(replace(dovecot.account(), oauth=True, secret=lambda: next(tokens))))
        with fails(Trouble.LOGIN):
            poll(mailbox, {})
        assert poll(mailbox, {}) == [letter(1)]


@needs_dovecot
def test_a_failing_token_command_keeps_its_trouble(tmp_path, clock):
    def secret():
        raise MailError(Trouble.TOKEN, "no token")

    with Dovecot(tmp_path, clock) as dovecot:
        assert_both_fail(replace(dovecot.account(), secret=secret), Trouble.TOKEN)


def test_a_closed_port_is_a_connection_trouble(servers):
    with socket.socket() as unheard:
        unheard.bind((servers.host, 0))
        server = Server(*unheard.getsockname(), Security.NONE)
        assert_both_fail(replace(servers.account(), imap=server, smtp=server), Trouble.CONNECT, str(server))


def test_short_writes_are_not_held_back(servers, keep, monkeypatch):
    sockets, connect = [], socket.create_connection

    def spy(*arguments, **options):
        sockets.append(connect(*arguments, **options))
        return sockets[-1]

    monkeypatch.setattr(socket, "create_connection", spy)
    keep(Sender(servers.account())).check()
    keep(Mailbox(servers.account())).folders()
    assert [bool(sock.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)) for sock in sockets] == [True, True]


def home_made_authority():
    """As `openssl req -x509` makes one: with no key usage."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Home")
    valid = datetime(2020, 1, 1, tzinfo=UTC), datetime(2099, 1, 1, tzinfo=UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
        .add_extension(x509.BasicConstraints(ca=True, path_length=None), critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return trustme.CA.from_pem(certificate.public_bytes(pem), private)


@needs_dovecot
def test_a_home_made_authority_is_trusted_where_python_is_strict(tmp_path, clock, keep, monkeypatch):
    authority, default = home_made_authority(), ssl.create_default_context

    def strict(*purpose, **options):
        context = default(*purpose, **options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(trustme, "CA", lambda **_: authority)
    monkeypatch.setattr(ssl, "create_default_context", strict)
    with Dovecot(tmp_path, clock) as dovecot:
        assert keep(Mailbox(dovecot.account())).folders()[0] == "INBOX"
