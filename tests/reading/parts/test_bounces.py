import pytest

from gmd.reading.letter import SenderKind, read_letter


def notice(words, fields="From: mailer-daemon@example.org"):
    return read_letter(f"{fields}\nIn-Reply-To: <gmd.1@example.org>\n\n{words}".encode())


def report(status, container="report", words="Sorry."):
    parts = f"--b\n\n{words}\n--b\nContent-Type: message/delivery-status\n\n{status}\n--b--"
    return notice(parts, f"From: mx@example.org\nContent-Type: multipart/{container}; boundary=b")


@pytest.mark.parametrize("container", ["report", "mixed"])
@pytest.mark.parametrize(
    ("status", "final"),
    [
        ("Action: failed\nStatus: 4.4.7", True),
        ("Action: Failed\nStatus: 5.1.1", True),
        ("Action: delayed\nStatus: 4.4.1", False),
        ("Action: delayed\nStatus: 5.0.0", False),
        ("Action: relayed\nStatus: 2.0.0", False),
        ("Status: 4.4.1", False),
    ],
)
def test_the_action_says_whether_a_failure_is_final(container, status, final):
    bounce = report(status, container)
    assert (bounce.kind, bounce.final) == (SenderKind.BOUNCE, final)


@pytest.mark.parametrize(
    ("words", "final"),
    [
        ("No such person.", True),
        ("This is a permanent error: 451 4.4.1 retry timeout exceeded", True),
        ("451 4.4.1 no answer", False),
        ("Your message has not yet been delivered. We will keep trying.", False),
        ("Письмо пока не доставлено, попытки будут продолжены.", False),
        ("Your message was successfully delivered.", False),
    ],
)
def test_without_an_action_the_words_say(words, final):
    assert notice(words).final is final


@pytest.mark.parametrize("sender", ["mailer-daemon@example.org", "no-reply@example.org"])
@pytest.mark.parametrize(
    "words",
    [
        "You have reached a limit for sending mail. Your message was not sent.",
        "Message not delivered\n\nYou’ve hit the daily\nmessage limit. Try again tomorrow.",
        "550 5.4.5 Daily user sending quota exceeded.",
        "Your message can't be sent because you've reached your daily limit for message recipients.",
        "Domain example.org has exceeded the max emails per hour (200/200) allowed. Message discarded.",
        "This account has sent too many messages today, so this one was not sent.",
        "You have sent too many emails. Nothing was sent.",
        "451 4.7.0 Outgoing rate limit exceeded; the message was not sent.",
        "Your account has been temporarily blocked because of suspicious activity.",
        "Sending from this mailbox has been suspended.",
        "550 5.1.8 Access denied, bad outbound sender",
        "Вы достигли ограничения на отправку писем. Ваше сообщение не отправлено.",
        "Limit exceeded. Your email was not sent.",
        "The user has exceeded his daily sending limit.",
        "Достигнут лимит писем. Сообщение не отправлено.",
        "This address is suspected of spam and is no longer allowed to send mail.",
        "Превышен суточный лимит писем.",
        "Письмо не отправлено: исчерпан лимит отправки.",
        "За сутки с ящика ушло слишком много писем.",
        "Ваш почтовый ящик заблокирован за рассылку спама.",
        "Отправка писем временно приостановлена.",
        "Mail sending is temporarily unavailable for your account due to high volume.",
        "Account has sent too many messages",
        "Письмо не отправлено: с вашего ящика уходит слишком много писем",
        "Message rejected: your sending rate is too high",
        "Email quota exceeded for sender",
    ],
)
def test_a_notice_of_our_own_limit(sender, words):
    bounce = notice(words, f"From: {sender}")
    assert (bounce.kind, bounce.over_quota, bounce.final) == (SenderKind.BOUNCE, True, True)


@pytest.mark.parametrize(
    "words",
    [
        "Your message was not sent: the recipient's mailbox is over its quota.",
        "552 5.2.2 Quota exceeded while sending your message",
        "The user you are trying to contact is receiving too many messages today.",
        "You have exceeded the message size limit for sending.",
        "The recipient has blocked you from sending mail to him.",
        "daily.limit@example.org: no such user",
        "Daily sending limit reached. Delivery is delayed, and we will retry.",
        "Your message was not sent. The mailbox is full. It is over its limit.",
        "Ящик получателя переполнен: превышен лимит, отправка невозможна.",
        "Ваше письмо не отправлено: превышен лимит на размер.",
        "Ваше письмо заблокировано сервером.",
        "No such user.\n\n> Кот: you have reached a limit for sending mail",
    ],
)
def test_other_troubles_are_not_our_limit(words):
    assert not notice(words).over_quota


def test_the_limit_may_be_named_only_in_the_status_part():
    assert report("Action: failed\nDiagnostic-Code: smtp; 550 Daily\n sending limit exceeded").over_quota


@pytest.mark.parametrize("fields", ["", "\nPrecedence: bulk"])
def test_a_players_words_about_a_limit_are_his_words(fields):
    words = "Сегодня слишком много шума. Линч: Кот"
    assert notice(words, f"From: p@example.org{fields}").text == words


@pytest.mark.parametrize(
    "kept",
    ["References: <1@phone>\n <gmd.2@example.org>", "X-Microsoft-Original-Message-ID: <gmd.2@example.org>"],
)
def test_our_id_is_found_where_the_provider_has_replaced_it(kept):
    assert (
        "<gmd.2@example.org>" in notice(f"No such user\n\nMessage-ID: <AM0@outlook>\n{kept}\n").returned_ids
    )
    assert "<gmd.2@example.org>" in notice("No such user", f"From: mailer-daemon@x\n{kept}").returned_ids
