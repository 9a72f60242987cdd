"""What the host has answered, and the config and the announcement that follow from it."""

import json
import tomllib
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

from gmd.base.language import tr
from gmd.base.zones import city_of, country_of
from gmd.config import Config
from gmd.mail.account import Server

Setting = tuple[str, object, str]  # a key, its value and a comment


@dataclass
class Answers:
    path: Path
    language: str
    name: str = ""
    ruleset: str = "classic"
    seats: int = 24
    address: str = ""
    provider: str = ""
    imap: Server | None = None  # with no provider
    smtp: Server | None = None
    user: str = ""
    host: str = ""
    deadline: str = "23:00"
    zone: str = ""
    password: str = field(default="", repr=False)
    in_keyring: bool = False

    def config(self) -> Config:
        """As it would be loaded, with the password at hand though it is not yet kept anywhere."""
        folder = self.path.absolute().parent
        config = Config.model_validate(tomllib.loads(self.text()), context={"folder": folder})
        return config.model_copy(update={"mail": config.mail.with_password(self.password)})

    def text(self) -> str:
        """The config, commented in the current language."""
        heading = tr(
            "A game of gmd. After an edit, save this file and run `gmd check`.\n"
            "`gmd init --example -c example.toml` writes a file with every setting."
        )
        lines = [f"# {line}" for line in heading.splitlines()]
        for section, settings in (("game", self._game()), ("host", self._host()), ("mail", self._mail())):
            lines += ["", f"[{section}]"]
            for key, value, comment in settings:
                setting = f"{key} = {_toml(value)}"
                lines.append(f"{setting:<30} # {comment}" if comment else setting)
        if self.ruleset == "classic":  # the check advises it
            comment = tr("without the first #, the mafia wins when the last two enemies meet")
            lines += ["", "[rules]", f"""{'# last_duel = "mafia"':<30} # {comment}"""]
        return "\n".join([*lines, ""])

    def announcement(self) -> str:
        return tr(
            'Sign-up is open for "{name}", a game of Mafia. Seats: {seats}.\n'
            "To play, write to {address} with the subject: [mafia] - YourNick\n"
            "A program is the game master. If it does not answer, look in your spam.\n"
            "Your role comes by mail once the table is full. Send your turns as replies.\n"
            "The deadline is {deadline} on working days (time zone: {city}).",
            name=self.name,
            seats=self.seats,
            address=self.address,
            deadline=self.deadline,
            city=city_of(self.zone),
        )

    def _game(self) -> list[Setting]:
        settings: list[Setting] = [
            ("name", self.name, ""),
            ("ruleset", self.ruleset, tr('"classic", "no-pm" or "custom"')),
            ("language", self.language, tr('of the letters: "ru" or "en"')),
            ("seats", self.seats, tr("roles are dealt when all are taken, or on `gmd start`")),
            ("deadline", self.deadline, tr("turns are taken until then")),
            ("timezone", self.zone, city_of(self.zone)),
            ("days", tr("mon tue wed thu fri").split(), tr('add "sat" and "sun" to play at weekends')),
            ("holidays", country_of(self.zone), tr('no play on this country\'s holidays; "" for none')),
            ("one_morning_letter", True, tr("the day's report comes inside each player's own letter")),
        ]
        if self.path.stem != "config":  # a second game in the folder must not share the first one's
            settings.append(("database", f"{self.path.stem}.sqlite3", tr("where the game is stored")))
        return settings

    def _host(self) -> list[Setting]:
        return [("address", self.host, tr("yours; every role and secret is mailed here"))]

    def _mail(self) -> list[Setting]:
        settings: list[Setting] = [("address", self.address, tr("the game's own mailbox"))]
        if self.provider:
            settings.append(("provider", self.provider, ""))
        else:
            settings += [("imap", self.imap, ""), ("smtp", self.smtp, "")]
            settings += [("user", self.user, tr("the login"))] if self.user else []
        comment = tr("where the password is; `gmd password` changes it")
        if self.in_keyring:
            return [*settings, ("password_keyring", True, comment)]
        return [*settings, ("password_file", self._password_file(), comment)]

    def _password_file(self) -> str:
        names = chain(["password.txt"], (f"password-{number}.txt" for number in count(2)))
        return next(name for name in names if not self.path.with_name(name).exists())


def _toml(value: object) -> str:
    if isinstance(value, Server):
        return f"{{ host = {_toml(value.host)}, port = {value.port}, security = {_toml(value.security)} }}"
    return json.dumps(value, ensure_ascii=False)  # printable text, numbers and lists are alike in both
