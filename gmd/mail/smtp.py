"""Opening an SMTP connection: greeting, TLS and login."""

import smtplib
import ssl
from base64 import b64encode
from collections.abc import Sequence

from gmd.base.language import tr
from gmd.mail.account import Account, Security, Trouble
from gmd.mail.link import Credentials, Link, send_at_once
from gmd.mail.replies import Reply

# Left to itself, smtplib asks DNS for this machine's name, which can block, and then tells every reader.
_OUR_NAME = "[127.0.0.1]"
_LONGEST_COMMAND = 510  # RFC 5321, 4.5.3.1.4
_GO_ON = 334


def connect(link: Link, account: Account) -> smtplib.SMTP:
    """A connection that is ready for MAIL FROM, or a MailError."""
    server, context = link.server, link.tls_context()
    smtp: smtplib.SMTP | None = None
    try:
        if server.security == Security.TLS:
            smtp = smtplib.SMTP_SSL(
                server.host, server.port, _OUR_NAME, timeout=account.timeout, context=context
            )
        else:
            smtp = smtplib.SMTP(server.host, server.port, _OUR_NAME, timeout=account.timeout)
        _prepare(smtp, link, account, context)
    except BaseException as error:
        if smtp is not None:
            smtp.close()
        if isinstance(error, smtplib.SMTPResponseException):
            raise link.error(Trouble.SERVER, str(Reply.of(error.smtp_code, error.smtp_error))) from error
        if isinstance(error, OSError | UnicodeError):  # the second is a malformed host name
            raise link.broken(error) from error
        raise
    return smtp


def _prepare(smtp: smtplib.SMTP, link: Link, account: Account, context: ssl.SSLContext | None) -> None:
    if smtp.sock is not None:
        send_at_once(smtp.sock)
    smtp.ehlo_or_helo_if_needed()
    if link.server.security == Security.STARTTLS:
        if not smtp.has_extn("starttls"):
            raise link.error(Trouble.TLS, tr("it does not offer STARTTLS"))
        try:
            smtp.starttls(context=context)
        except smtplib.SMTPResponseException as error:
            reply = Reply.of(error.smtp_code, error.smtp_error)
            raise link.error(Trouble.TLS, tr("STARTTLS refused: {reply}", reply=reply)) from error
        smtp.ehlo_or_helo_if_needed()
    if smtp.has_extn("auth"):
        _log_in(smtp, link, account)


def _log_in(smtp: smtplib.SMTP, link: Link, account: Account) -> None:
    """smtplib's own login takes ASCII only, and repeats a wrong password with each mechanism."""
    offered = smtp.esmtp_features["auth"].upper().split()
    usable = [name for name in (["XOAUTH2"] if account.oauth else ["PLAIN", "LOGIN"]) if name in offered]
    if not usable:
        kind = tr("an OAuth2 token") if account.oauth else tr("a password")
        raise link.error(
            Trouble.LOGIN, tr("it does not take {kind}, only {offered}", kind=kind, offered=" ".join(offered))
        )
    credentials = Credentials.of(account.user, account.secret())
    answers = {
        "XOAUTH2": [credentials.xoauth2],
        "PLAIN": [credentials.plain],
        "LOGIN": [credentials.user, credentials.secret],
    }
    code, text = _authenticate(smtp, usable[0], answers[usable[0]])
    reply = Reply.of(code, credentials.hidden_in(text))
    if not reply.accepted:
        raise link.error(
            Trouble.LOGIN if code >= 500 else Trouble.SERVER, tr("login refused: {reply}", reply=reply)
        )


def _authenticate(smtp: smtplib.SMTP, mechanism: str, answers: Sequence[bytes]) -> tuple[int, bytes]:
    # A challenge after the last answer describes a failure; an empty line fetches the verdict.
    lines = [*(b64encode(answer).decode() for answer in answers), ""]
    command = f"AUTH {mechanism}"
    if len(answers) == 1 and len(command) + 1 + len(lines[0]) <= _LONGEST_COMMAND:
        command += " " + lines.pop(0)
    code, text = smtp.docmd(command)
    while code == _GO_ON and lines:
        code, text = smtp.docmd(lines.pop(0))
    return code, text
