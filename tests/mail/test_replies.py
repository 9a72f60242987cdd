import pytest

from gmd.mail.account import Trouble
from gmd.mail.replies import Reply


def reply(line):
    return Reply.of(int(line[:3]), line[4:])


@pytest.mark.parametrize(
    "line",
    [
        "550 5.1.1 no such user",
        "550 5.7.1 No such user!",
        "550 5.7.1 Policy rejection on the target address",
        "550 Message was not accepted -- invalid mailbox",
        "550 5.1.1 <x@example.org>: Recipient address rejected: User unknown in relay recipient table",
        "550 5.4.1 Recipient address rejected: Access denied",
        "550 <spam@example.org> is unavailable",
        "552 5.2.2 The account that you tried to reach is over quota",
        "552 5.3.4 message size limit exceeded",
        "450 4.2.1 The user is receiving too many letters",
        "450 4.7.1 <x@example.org>: Recipient address rejected: Greylisted",
        "451 try again later",
        "554 5.6.0 malformed message",
    ],
)
def test_a_refusal_of_one_letter(line):
    assert reply(line).trouble is None


@pytest.mark.parametrize(
    "line",
    [
        "421 closing",
        "550 5.4.5 Daily user sending limit exceeded",
        "550 5.4.5",
        "554 5.7.1 Message rejected under suspicion of SPAM",
        "554 5.7.1",
        "550 spam message rejected",
        "554 5.2.1 Your account is sending unsolicited mail",
        "550 Сообщение отклонено по подозрению в рассылке спама",
        "451 Ratelimit exceeded for mailbox",
        "450 4.7.1 <x@example.org>: Recipient address rejected: rate limit reached",
        "554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException",
        "554 5.7.1 <x@example.org>: Relay access denied",
        "550 5.1.8 Access denied, bad outbound sender",
        "451 4.3.0 queue file write error",
        "503 bad sequence of commands",
    ],
)
def test_a_refusal_that_any_letter_would_meet(line):
    assert reply(line).trouble is Trouble.SERVER


def test_a_demand_to_log_in_is_a_login_trouble():
    assert reply("530 5.7.0 Authentication required").trouble is Trouble.LOGIN


def test_a_reply_is_one_printable_line():
    assert str(Reply.of(550, b"5.1.1 no\n5.1.1 such\x1b user")) == "550 5.1.1 no 5.1.1 such user"
