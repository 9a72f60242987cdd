from base64 import b64decode, b64encode

import pytest

from gmd.demo.servers import Delivery
from gmd.mail.account import Account, Trouble
from gmd.mail.sender import Refused, Sender
from tests.mail.helpers import NOW, fails, letter
from tests.mail.scripted import scripted

GAME, PLAYER = "mafia@example.org", "lutik@example.org"


class Provider:
    """An SMTP server whose replies are found by a line's first word. Those in `once` serve a single time."""

    def __init__(self):
        self.heard = []
        self.once = {}
        self.replies = {b"DATA": b"354 go on", b"TEXT": b""}

    def offer(self, extension):
        self.replies[b"EHLO"] = b"250-hello\r\n250 " + extension

    def answer(self, line):
        self.heard.append(line)
        word = line.partition(b" ")[0].upper()
        return self.once.pop(word, self.replies.get(word, b"250 OK"))

    def count(self, word):
        return sum(line.upper().startswith(word) for line in self.heard)


@pytest.fixture
def sender(servers, keep):
    return keep(Sender(servers.account()))


@pytest.fixture
def provider():
    return Provider()


@pytest.fixture
def connect(provider, stack, keep):
    server = stack.enter_context(scripted(b"220 ready", provider.answer))
    return lambda secret="hunter2", **options: keep(
        Sender(Account(GAME, lambda: secret, server, server, **options))
    )


def test_a_letter_arrives_as_it_was_written(servers, sender):
    raw = letter(1) + b".\r\n..dots\r\n"
    sender.send(GAME, PLAYER, raw)
    assert servers.sent == [Delivery(GAME, PLAYER, raw, NOW)]


def test_bare_line_ends_are_mended(servers, sender):
    sender.send(GAME, PLAYER, b"Subject: x\n\none\n.\ntwo\rthree\r\n")
    assert servers.sent[0].raw == b"Subject: x\r\n\r\none\r\n.\r\ntwo\r\nthree\r\n"


@pytest.mark.parametrize(
    ("reply", "permanent"), [("550 5.1.1 no such user", True), ("452 4.2.2 full", False)]
)
def test_a_refused_recipient_blocks_nobody_else(servers, sender, reply, permanent):
    servers.refuse["gone@example.org"] = reply
    with pytest.raises(Refused) as caught:
        sender.send(GAME, "gone@example.org", letter(1))
    assert (str(caught.value), caught.value.code, caught.value.permanent) == (
        reply,
        int(reply[:3]),
        permanent,
    )
    sender.send(GAME, PLAYER, letter(2))
    assert [delivery.recipient for delivery in servers.sent] == [PLAYER]


@pytest.mark.parametrize("reply", ["550 5.4.5 Daily user sending limit exceeded", "421 4.7.0 try later"])
def test_a_limit_is_not_the_letters_fault(servers, sender, reply):
    servers.refuse[PLAYER] = reply
    with fails(Trouble.SERVER, f"SMTP server 127.0.0.1:{servers.smtp_port}: {reply}"):
        sender.send(GAME, PLAYER, letter(1))


@pytest.mark.parametrize("address", ["", "lutik", "a@example.org, b@example.org", "a@example.org>\r\nRSET"])
def test_an_impossible_address_is_refused_for_good(servers, sender, address):
    with pytest.raises(Refused) as caught:
        sender.send(GAME, address, letter(1))
    assert caught.value.permanent
    assert servers.sent == []


@pytest.mark.parametrize(
    ("address", "spelled"),
    [
        ("lutik@пример.example", "lutik@xn--e1afmkfd.example"),
        ("лютик@example.org", "лютик@example.org"),
        ("lutik@straße.example", "lutik@xn--strae-oqa.example"),
    ],
)
def test_an_international_address(servers, sender, address, spelled):
    sender.send(GAME, address, letter(1))
    assert servers.sent[0].recipient == spelled


def test_without_smtputf8_a_cyrillic_mailbox_is_refused(connect):
    with pytest.raises(Refused, match="553"):
        connect().send(GAME, "лютик@example.org", b"text")


def test_a_connection_that_died_between_letters_is_reopened(servers, sender):
    sender.send(GAME, PLAYER, letter(1))
    servers.smtp_down = True
    servers.smtp_down = False
    sender.send(GAME, PLAYER, letter(2))
    assert [delivery.raw for delivery in servers.sent] == [letter(1), letter(2)]


def test_sending_resumes_after_an_outage(servers, sender):
    sender.send(GAME, PLAYER, letter(1))
    servers.smtp_down = True
    with fails(Trouble.CONNECT):
        sender.send(GAME, PLAYER, letter(2))
    servers.smtp_down = False
    sender.send(GAME, PLAYER, letter(3))
    assert [delivery.raw for delivery in servers.sent] == [letter(1), letter(3)]


def test_one_connection_serves_many_letters_and_outlives_a_refusal(provider, connect):
    sender = connect()
    provider.once[b"."] = b"552 5.3.4 too large"
    with pytest.raises(Refused):
        sender.send(GAME, PLAYER, b"text")
    sender.send(GAME, PLAYER, b"text")
    sender.send(GAME, PLAYER, b"text")
    assert (provider.count(b"EHLO"), provider.count(b"AUTH"), provider.count(b"DATA")) == (1, 0, 3)


@pytest.mark.parametrize("farewell", [b"421 4.4.2 idle", b"451 4.4.2 Timeout - closing connection"])
def test_a_connection_that_the_server_timed_out_is_reopened(provider, connect, farewell):
    sender = connect()
    sender.check()
    provider.once[b"MAIL"] = farewell
    sender.send(GAME, PLAYER, b"text")
    assert (provider.count(b"EHLO"), provider.count(b"DATA")) == (2, 1)


@pytest.mark.parametrize(
    ("word", "reply", "trouble"),
    [
        (b"MAIL", b"553 not your address", Trouble.SERVER),
        (b"MAIL", b"530 5.7.0 log in first", Trouble.LOGIN),
        (b"DATA", b"250 OK", Trouble.SERVER),
        (b".", b"554 5.7.1 Message rejected under suspicion of SPAM", Trouble.SERVER),
        (b".", b"what?", Trouble.SERVER),
        (b".", None, Trouble.CONNECT),
    ],
)
def test_the_accounts_trouble_is_raised_without_a_second_try(provider, connect, word, reply, trouble):
    sender = connect()
    sender.check()
    provider.once[word] = reply
    with fails(trouble):
        sender.send(GAME, PLAYER, b"text")
    assert provider.count(b"MAIL") == 1


def test_a_silent_server_times_out(provider, connect):
    provider.replies[b"."] = b""
    with fails(Trouble.CONNECT, "timed out"):
        connect(timeout=0.05).send(GAME, PLAYER, b"text")


def test_a_server_that_turns_us_away_is_quoted():
    with scripted(b"554 go away", lambda line: None) as server, fails(Trouble.SERVER, "554 go away"):
        Sender(Account(GAME, str, server, server)).check()


def test_xoauth2(provider, connect):
    provider.offer(b"AUTH PLAIN XOAUTH2")
    provider.replies[b"AUTH"] = b"235 OK"
    connect("token", oauth=True).check()
    assert provider.heard[-1] == b"AUTH XOAUTH2 " + b64encode(
        b"user=mafia@example.org\1auth=Bearer token\1\1"
    )


def test_a_token_too_long_for_the_command_follows_it(provider, connect):
    provider.offer(b"AUTH XOAUTH2")
    provider.replies[b"AUTH"] = b"334 "
    connect("t" * 2000, oauth=True).check()
    assert provider.heard[-2] == b"AUTH XOAUTH2"
    assert b"t" * 2000 in b64decode(provider.heard[-1])


def test_a_refused_token_is_a_login_trouble(provider, connect):
    provider.offer(b"AUTH XOAUTH2")
    provider.replies |= {b"AUTH": b"334 e30=", b"": b"535 5.7.8 not accepted"}
    with fails(Trouble.LOGIN, "not accepted"):
        connect("token", oauth=True).check()


def test_a_token_is_never_sent_as_a_password(provider, connect):
    provider.offer(b"AUTH PLAIN")
    with fails(Trouble.LOGIN, "OAuth2"):
        connect("token", oauth=True).check()
    assert provider.count(b"AUTH") == 0


def test_auth_login_serves_where_plain_is_not_offered(provider, connect):
    provider.offer(b"AUTH LOGIN")
    provider.replies |= {b"AUTH": b"334 ", b64encode(GAME.encode()).upper(): b"334 "}
    connect("пароль").check()
    assert [b64decode(line).decode() for line in provider.heard[-2:]] == [GAME, "пароль"]


@pytest.mark.parametrize(("code", "trouble"), [(b"535", Trouble.LOGIN), (b"454", Trouble.SERVER)])
def test_a_password_that_the_server_echoes_is_hidden(provider, connect, code, trouble):
    provider.offer(b"AUTH PLAIN LOGIN")
    provider.replies[b"AUTH"] = code + b" hunter2 " + b64encode(b"\0mafia@example.org\0hunter2")
    with fails(trouble, r"\d \*\*\* \*\*\*$"):
        connect().check()
    assert provider.count(b"AUTH") == 1
