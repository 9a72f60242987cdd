"""The `[mail]` section: servers, presets and where the password comes from."""

import os
from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import Field, PrivateAttr, field_validator, model_validator

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean
from gmd.base.toml import read_text
from gmd.config import system_keyring
from gmd.config.command_line import split_command
from gmd.config.russian_words import value_of
from gmd.config.values import Address, Lower, OptionalFile, Section
from gmd.mail.account import Account, Security, Server, token_from

IMAP_PORTS = {Security.TLS: 993, Security.STARTTLS: 143, Security.NONE: 143}
SMTP_PORTS = {Security.TLS: 465, Security.STARTTLS: 587, Security.NONE: 25}

# The limits stay below what each provider allows, since the host may write from the mailbox too.
PROVIDERS: dict[str, dict[str, Any]] = {
    "gmail": {"imap": {"host": "imap.gmail.com"}, "smtp": {"host": "smtp.gmail.com"}, "daily_limit": 450},
    "yandex": {"imap": {"host": "imap.yandex.com"}, "smtp": {"host": "smtp.yandex.com"}, "daily_limit": 280},
    "mailru": {"imap": {"host": "imap.mail.ru"}, "smtp": {"host": "smtp.mail.ru"}, "daily_limit": 280},
    "fastmail": {
        "imap": {"host": "imap.fastmail.com"},
        "smtp": {"host": "smtp.fastmail.com"},
        "daily_limit": 3600,
    },
    "outlook": {
        "imap": {"host": "outlook.office365.com"},
        "smtp": {"host": "smtp-mail.outlook.com", "security": "starttls"},
        "daily_limit": 280,
    },
}
_PROVIDER_SPELLINGS = {"mail.ru": "mailru", "outlook.com": "outlook"}


class ServerSection(Section):
    host: str = Field(min_length=1)
    port: int | None = Field(None, ge=1, le=65535)
    security: Annotated[Security, Lower] = Security.TLS

    @model_validator(mode="after")
    def _plain_only_on_loopback(self) -> Self:
        if self.security is Security.NONE and not self.server(IMAP_PORTS).is_loopback:
            raise ValueError(
                tr('security = "none" would expose the password and is for 127.0.0.1 only; use "tls"')
            )
        return self

    def server(self, ports: dict[Security, int]) -> Server:
        return Server(self.host, self.port or ports[self.security], self.security)


class MailSection(Section):
    address: Address
    user: str = ""
    password_env: str = "GMD_PASSWORD"
    password_file: OptionalFile = None
    password_keyring: bool = False
    token_command: tuple[str, ...] = ()
    provider: str = ""
    imap: ServerSection
    smtp: ServerSection
    ca_file: OptionalFile = None
    spam_folder: str = ""
    poll_seconds: float = Field(10, gt=0, le=3600)
    daily_limit: int = Field(450, ge=1)
    replies_per_sender: int = Field(20, ge=1)
    replies_to_strangers: int = Field(15, ge=0)
    _password: str = PrivateAttr("")

    @model_validator(mode="before")
    @classmethod
    def _preset(cls, raw: Any) -> Any:
        if not isinstance(raw, dict) or not raw.get("provider"):
            return raw
        name = str(value_of("provider", raw["provider"])).strip().lower()
        name = _PROVIDER_SPELLINGS.get(name, name)
        if name not in PROVIDERS:
            raise ValueError(
                tr(
                    'provider "{name}" has no preset; {advice}',
                    name=name,
                    advice=did_you_mean(name, list(PROVIDERS)),
                )
            )
        if name == "outlook" and not raw.get("token_command"):
            raise ValueError(
                tr("Outlook.com takes no passwords; set token_command to a command that prints a token")
            )
        return {**PROVIDERS[name], **raw, "provider": name}

    @field_validator("token_command", mode="before")
    @classmethod
    def _words(cls, value: object) -> object:
        return split_command(value) if isinstance(value, str) else value

    def with_password(self, password: str) -> Self:
        """A copy that logs in with this one, to try it before it is kept."""
        trial = self.model_copy()
        trial._password = password
        return trial

    def account(self) -> Account:
        """Raises `UsageError` if the password is nowhere to be found."""
        if self.ca_file and not self.ca_file.is_file():
            raise UsageError(tr("mail.ca_file: {file} is not a file", file=self.ca_file))
        return Account(
            user=self.user or self.address,
            secret=self._secret(),
            imap=self.imap.server(IMAP_PORTS),
            smtp=self.smtp.server(SMTP_PORTS),
            oauth=bool(self.token_command),
            ca_file=self.ca_file,
        )

    def _secret(self) -> Callable[[], str]:
        if self.token_command:
            return lambda: token_from(self.token_command)
        if self._password:
            return lambda: self._password
        if self.password_file:
            try:
                password = read_text(self.password_file).strip("\n")
            except UsageError as error:
                raise UsageError(f"mail.password_file: {error}") from None
            missing = tr(
                "mail.password_file: {file} is empty; put the password in it", file=self.password_file
            )
        elif self.password_keyring:
            password = system_keyring.fetch(self.address)
            missing = tr(
                "mail.password_keyring: the keyring has no password for {address}; run `gmd password`",
                address=self.address,
            )
        else:
            password = os.environ.get(self.password_env, "")
            missing = tr(
                "mail.password_env: its variable (GMD_PASSWORD by default) is not set; "
                "export it with the mailbox's password, or use mail.password_file"
            )
        if not password:
            raise UsageError(missing)
        return lambda: password
