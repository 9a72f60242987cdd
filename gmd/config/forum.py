"""The `[forum]` section: where the game's threads are, and how to log in."""

import os
from typing import Annotated, Self

from pydantic import field_validator, model_validator

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean
from gmd.base.toml import read_text
from gmd.config.values import Lower, OptionalFile, Section
from gmd.forum.address import address_fault
from gmd.forum.board import Account
from gmd.forum.engines import ENGINES

BY_HAND = "paste"


class ForumSection(Section):
    engine: Annotated[str, Lower]
    url: str = ""
    user: str = ""
    password_env: str = "GMD_FORUM_PASSWORD"
    password_file: OptionalFile = None
    section: str = ""
    open_threads: bool = True

    @field_validator("engine")
    @classmethod
    def _known_engine(cls, name: str) -> str:
        if name not in (*ENGINES, BY_HAND):
            raise ValueError(
                tr(
                    '"{name}" is no engine; {advice}',
                    name=name,
                    advice=did_you_mean(name, [*ENGINES, BY_HAND]),
                )
            )
        return name

    @field_validator("url")
    @classmethod
    def _front_page(cls, url: str) -> str:
        if fault := url and address_fault(url):
            raise ValueError(fault)
        return url

    @field_validator("section", mode="before")
    @classmethod
    def _number_or_text(cls, value: object) -> object:
        return str(value) if type(value) is int else value

    @model_validator(mode="after")
    def _complete(self) -> Self:
        missing = [key for key in ("url", "user", "section") if not getattr(self, key)]
        if missing and self.engine != BY_HAND:
            raise ValueError(
                tr("{missing} missing; add it as in config.example.toml", missing=", ".join(missing))
            )
        return self

    def account(self, *, logs_in: bool = True) -> Account:
        """Raises `UsageError` if the password is needed and nowhere to be found."""
        return Account(self.url, self.user, self._password() if logs_in else "", self.section)

    def _password(self) -> str:
        if not self.password_file:
            if password := os.environ.get(self.password_env):
                return password
            raise UsageError(
                tr(
                    "forum.password_env: its variable (GMD_FORUM_PASSWORD by default) is not set; "
                    "export it with the forum account's password, or use forum.password_file"
                )
            )
        try:
            if password := read_text(self.password_file).strip("\r\n"):
                return password
        except UsageError as error:
            raise UsageError(f"forum.password_file: {error}") from None
        raise UsageError(
            tr("forum.password_file: {file} is empty; put the password in it", file=self.password_file)
        )
