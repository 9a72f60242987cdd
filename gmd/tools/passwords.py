"""Tries the mailbox's password, and keeps it where the config will look for it."""

from contextlib import closing

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.base.privacy import make_private_file
from gmd.config import system_keyring
from gmd.config.mail import MailSection
from gmd.mail.mailbox import Mailbox
from gmd.mail.sender import Sender


def try_logins(mail: MailSection) -> None:
    """Raises `MailError`."""
    account = mail.account()
    with closing(Mailbox(account)) as mailbox, closing(Sender(account)) as sender:
        mailbox.folders()
        sender.check()


def require_a_place(mail: MailSection) -> None:
    if mail.token_command:
        raise UsageError(tr("this mailbox logs in by mail.token_command, and takes no password"))
    if not (mail.password_file or mail.password_keyring):
        raise UsageError(
            tr('the config names no place for a password; add password_file = "password.txt" under [mail]')
        )


def keep_password(mail: MailSection, password: str) -> str:
    """Returns a sentence that says where it is."""
    if not mail.password_file:
        system_keyring.keep(mail.address, password)
        return tr("The password is kept in the system's keyring.")
    make_private_file(mail.password_file)
    mail.password_file.write_text(password + "\n", encoding="utf-8")
    return tr("The password is kept in {file}, which only you can read.", file=mail.password_file)
