"""`gmd password`: a new password for the mailbox, kept only once it has been seen to work."""

from argparse import Namespace

from gmd.base.errors import GmdError, UsageError
from gmd.base.language import tr
from gmd.cli.console import is_interactive, read_input
from gmd.config import load_config
from gmd.mail.account import MailError
from gmd.tools.passwords import keep_password, require_a_place, try_logins


def password(arguments: Namespace) -> int:
    mail = load_config(arguments.config).mail
    require_a_place(mail)
    secret = _ask(mail.provider) if is_interactive() else read_input().strip("\r\n")
    if not secret:
        raise UsageError(tr("no password was given"))
    try:
        try_logins(mail.with_password(secret))
    except MailError as error:
        raise GmdError(tr("{error}\nThe password is not changed.", error=error)) from None
    print(keep_password(mail, secret))
    print(tr("If gmd is running, start it again: `gmd service install`, or Ctrl+C and `gmd run`."))
    return 0


def _ask(provider: str) -> str:
    from gmd.tools.wizard.providers import password_steps
    from gmd.tools.wizard.terminal import ask_password, say

    say(password_steps(provider))
    return ask_password()
