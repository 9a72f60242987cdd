"""Tell bounces and auto-replies from letters that a person wrote."""

import re
from enum import StrEnum

from gmd.reading.parts.headers import Headers


class SenderKind(StrEnum):
    HUMAN = "human"
    BOUNCE = "bounce"
    AUTOREPLY = "autoreply"


_DAEMON = re.compile(r"(?:^|<)(?:mail(?:er)?[-_. ]?daemon|(?P<postmaster>post_?master))(?:[@> ]|$)")
_AUTOREPLY_FIELDS = {"x-autoreply", "x-autorespond", "x-autoresponder", "x-autoreply-from", "x-vacation"}
_BULK = frozenset({"bulk", "junk", "auto_reply", "auto-reply"})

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


def classify(headers: Headers, sender: str, subject: str, text: str) -> SenderKind:
    """Headers decide. The text only settles what kind of machine wrote, or backs up a subject."""
    subject = subject.lower()
    if headers.keyword("content-type") == "multipart/report":
        report = headers.parameters("content-type").get("report-type", "").lower()
        return SenderKind.AUTOREPLY if "disposition" in report or "feedback" in report else SenderKind.BOUNCE
    if headers.all("x-failed-recipients"):
        return SenderKind.BOUNCE
    # After "Re:", a label in the middle is that of the letter which a person is answering.
    label = _AUTOREPLY_LABEL.search(subject)
    if _AUTOREPLY_SUBJECT.match(subject) or (label and (label.start() == 0 or label.end() == len(subject))):
        return SenderKind.AUTOREPLY
    automatic = _marked_automatic(headers)
    daemon = _DAEMON.search(sender or headers.get("from").lower())
    # Someone who runs his own domain may well play as its postmaster; his letters are tagged or replies.
    personal = daemon and daemon["postmaster"] and not automatic and subject.startswith(("re:", "["))
    if daemon and not personal:
        return SenderKind.BOUNCE
    failure = _BOUNCE_SUBJECT.match(subject)
    if automatic:
        return (
            SenderKind.BOUNCE if failure or not sender or _SERVER_TALK.search(text) else SenderKind.AUTOREPLY
        )
    return SenderKind.BOUNCE if failure and (not text or _SERVER_TALK.search(text)) else SenderKind.HUMAN


def _marked_automatic(headers: Headers) -> bool:
    return (
        headers.keyword("auto-submitted") not in ("", "no")
        or headers.get("return-path").replace(" ", "").lower() in ("<>", "<mailer-daemon>")
        or headers.keyword("precedence") in _BULK
        or headers.keyword("x-precedence") in _BULK
        or headers.keyword("x-apple-action") == "vacation"
        or any(
            headers.keyword(name) not in ("", "no", "false") for name in _AUTOREPLY_FIELDS & headers.names()
        )
    )
