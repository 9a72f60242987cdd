"""Tell bounces and auto-replies from letters that a person wrote."""

import re
from enum import StrEnum

from gmd.reading.parts.bounces import own_words
from gmd.reading.parts.headers import Headers
from gmd.reading.parts.mime import Part
from gmd.reading.parts.sending_limit import blames_our_account


class SenderKind(StrEnum):
    HUMAN = "human"
    BOUNCE = "bounce"
    AUTOREPLY = "autoreply"


_DAEMON = re.compile(r"(?:^|<)(?:mail(?:er)?[-_. ]?daemon|(?P<postmaster>post_?master))(?:[@> ]|$)")
_AUTOREPLY_FIELDS = {"x-autoreply", "x-autorespond", "x-autoresponder", "x-autoreply-from", "x-vacation"}
_NO_REPLY = re.compile(r"(?:no|do[-_.]?not)[-_.]?reply\b")
_STATUS_PARTS = frozenset({"message/delivery-status", "message/global-delivery-status"})
_MAX_READ = 100_000

_AUTOREPLY_WORDS = (
    r"(?:auto(?:matic|mated)?[- ]?(?:reply|respon[sd]e?r?)|out of (?:the )?office(?: auto ?reply| reply)?"
    r"|автоответ|автоматический ответ|авто-ответ|автоматична відповідь|автовідповідь"
    r"|нет на (?:рабочем )?месте|вне офиса|не в офисе|отсутствие на (?:рабочем месте|работе)"
    r"|automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|resposta automática"
    r"|risposta automatica|automatisch antwoord|automatiskt? svar|autosvar|odpowiedź automatyczna"
    r"|automatyczna odpowiedź|automatická odpověď)"
)
# The phrase must be set off as a label: a nick or a sentence may begin with the same words.
_AUTOREPLY_SUBJECT = re.compile(
    rf"{_AUTOREPLY_WORDS} ?(?:[:.!]|$|re:|на:|на (?:ваше )?(?:письмо|сообщение))"
    r"|(?:auto|read|not read|(?:не )?прочитано|прочтено):"
)
_AUTOREPLY_LABEL = re.compile(rf"[\[(]{_AUTOREPLY_WORDS}[\])]")
_SAYS_AUTOMATIC = re.compile(
    r"automat(?:ic|ed) (?:reply|response|message)"
    r"|это автоответ|автоматическ\w+ (?:ответ|сообщение|уведомление)|(?:создано|отправлено) автоматически",
    re.IGNORECASE,
)
_BOUNCE_SUBJECT = re.compile(
    r"undeliver|returned mail|failure notice|delivery (?:status|fail|has failed|report|notif|delay|error)"
    r"|mail (?:delivery|failure|system error|could not)|non-?delivery|warning: (?:message|could not send)"
    r"|message (?:delivery|not delivered|you sent)|permanent delivery|unzustellbar|non remis|no se puede entr"
    r"|не ?доставлен|не удается доставить|(?:ваше )?(?:письмо|сообщение) не (?:может быть )?доставлено"
)
_SERVER_TALK = re.compile(
    r"final-recipient:|diagnostic-code:|\b[45]\d\d[ -]#?[45]\.\d|\b55\d[ :-]|user unknown|unknown user"
    r"|(?:could ?n[o']t|cannot) be delivered|(?:unable|not able) to deliver|delivery (?:has )?failed"
    r"|не может быть доставлено|не удалось (?:доставить|выполнить доставку)",
    re.IGNORECASE,
)


def classify(headers: Headers, sender: str, subject: str, text: str, root: Part | None = None) -> SenderKind:
    """Headers and parts decide. The text only settles what kind of machine wrote, or backs up a weak sign."""
    subject, text = subject.lower(), text[:_MAX_READ]
    if report := _report(headers, root):
        return report
    # After "Re:", a label in the middle is that of the letter which a person is answering.
    label = _AUTOREPLY_LABEL.search(subject)
    if _AUTOREPLY_SUBJECT.match(subject) or (label and (label.start() == 0 or label.end() == len(subject))):
        return SenderKind.AUTOREPLY
    weak = _weak_signs(headers, sender)
    automatic = _marked_automatic(headers) or weak > 1
    as_a_player = subject.startswith(("re:", "["))
    daemon = _DAEMON.search(sender or headers.get("from").lower())
    # Someone who runs his own domain may well play as its postmaster; his letters are tagged or replies.
    if daemon and (automatic or weak or not (daemon["postmaster"] and as_a_player)):
        return SenderKind.BOUNCE
    failure = _BOUNCE_SUBJECT.match(subject)
    if failure and (not text or _SERVER_TALK.search(text)):
        return SenderKind.BOUNCE
    if (automatic or weak) and (failure or not sender):
        return SenderKind.BOUNCE
    if automatic or _NO_REPLY.match(sender):
        if _SERVER_TALK.search(text) or blames_our_account(own_words(text)):
            return SenderKind.BOUNCE
    elif weak and not as_a_player and _SERVER_TALK.search(own_words(text)):
        return SenderKind.BOUNCE
    automatic = automatic or bool(weak and _SAYS_AUTOMATIC.search(own_words(text)))
    return SenderKind.AUTOREPLY if automatic else SenderKind.HUMAN


def _report(headers: Headers, root: Part | None) -> SenderKind | None:
    """The kind of a letter that is built as a mail server's report."""
    if headers.keyword("content-type") == "multipart/report":
        report = headers.parameters("content-type").get("report-type", "").lower()
        return SenderKind.AUTOREPLY if "disposition" in report or "feedback" in report else SenderKind.BOUNCE
    types = {leaf.type for leaf in root.leaves()} if root else set()
    if headers.all("x-failed-recipients") or types & _STATUS_PARTS:
        return SenderKind.BOUNCE
    return SenderKind.AUTOREPLY if "message/disposition-notification" in types else None


def _marked_automatic(headers: Headers) -> bool:
    return (
        headers.keyword("auto-submitted") not in ("", "no", "auto-forwarded")
        or bool(_precedence(headers) & {"auto_reply", "auto-reply"})
        or headers.keyword("x-apple-action") == "vacation"
        or any(
            headers.keyword(name) not in ("", "no", "false") for name in _AUTOREPLY_FIELDS & headers.names()
        )
    )


def _weak_signs(headers: Headers, sender: str) -> int:
    """How many marks it has of those that a redirect also leaves on a person's letter."""
    return (
        (headers.get("return-path").replace(" ", "").lower() in ("<>", "<mailer-daemon>"))
        + bool(_precedence(headers) & {"bulk", "junk"})
        + bool(_NO_REPLY.match(sender))
    )


def _precedence(headers: Headers) -> set[str]:
    return {headers.keyword("precedence"), headers.keyword("x-precedence")}
