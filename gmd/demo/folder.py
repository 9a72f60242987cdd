"""The folder that a demo leaves behind, and the config that it plays from."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from gmd.base.errors import GmdError, UsageError
from gmd.base.language import tr
from gmd.base.os_errors import reason_of
from gmd.demo.forum import Forum
from gmd.demo.script import Script
from gmd.demo.servers import Servers

HOST = "host@example.org"
CLUB = "club.sqlite3"
MARK = ".gmd-demo"
LARGE_TABLE = 40  # past this, a host has to find a provider with a higher daily limit
LETTERS_A_SEAT = 12


@dataclass(frozen=True, slots=True)
class Folder:
    root: Path

    @property
    def index(self) -> Path:
        return self.root / "index.html"

    @property
    def chronicle(self) -> Path:
        return self.root / "chronicle.html"

    @property
    def forum(self) -> Path:
        return self.root / "forum.html"

    @property
    def export(self) -> Path:
        return self.root / "game.json"

    @property
    def site(self) -> Path:
        return self.root / "club"

    @property
    def letters(self) -> Path:
        return self.root / "letters"

    @property
    def game(self) -> Path:
        """What a host would have: the config, the database and its backups."""
        return self.root / "game"

    def claim(self) -> None:
        """Make the folder ready, clearing away an earlier demo and nothing else."""
        root, mark = self.root, self.root / MARK
        try:
            if root.exists() and not mark.is_file() and (not root.is_dir() or any(root.iterdir())):
                raise UsageError(
                    tr(
                        "{folder} is in use and holds no earlier demo; name a new or empty folder",
                        folder=root,
                    )
                )
            root.mkdir(parents=True, exist_ok=True)
            mark.write_text("`gmd demo` made this folder, and replaces its own files here on the next run.\n")
            for file in (self.index, self.chronicle, self.forum, self.export):
                file.unlink(missing_ok=True)
            shutil.rmtree(self.site, ignore_errors=True)
            for folder in (self.letters, self.game):
                if folder.exists():
                    shutil.rmtree(folder)
                folder.mkdir()
        except OSError as error:
            raise GmdError(f"{error.filename or root}: {reason_of(error)}") from None

    def write_config(
        self,
        script: Script,
        servers: Servers,
        ruleset: str,
        language: str,
        seats: int,
        *,
        one_morning_letter: bool = True,
        theme: Path | None = None,
        forum: Forum | None = None,
        club: bool = False,
    ) -> Path:
        """Every key that it leaves out keeps its default, the limits on mail among them."""
        password = self.game / "password.txt"
        password.touch(mode=0o600)
        password.write_text(servers.password, encoding="utf-8")
        text = f"""\
[game]
name = "{script.name}"
ruleset = "{ruleset}"
language = "{language}"
timezone = "{script.timezone}"
holidays = "{script.holidays}"
seats = {seats}
one_morning_letter = {str(one_morning_letter).lower()}
club = "{CLUB if club else ""}"

[host]
address = "{HOST}"

[mail]
address = "{servers.address}"
password_file = "{password.name}"
imap = {{ host = "{servers.host}", port = {servers.imap_port}, security = "none" }}
smtp = {{ host = "{servers.host}", port = {servers.smtp_port}, security = "none" }}
"""
        if seats > LARGE_TABLE:
            text += f"daily_limit = {LETTERS_A_SEAT * seats}\n"
        if ruleset == "classic":  # or a third of the games would end with nobody left alive
            text += '\n[rules]\nlast_duel = "mafia"\nmafia_wins_at_parity = true\n'
        if forum and forum.takes_votes:
            text += '\n[rules]\nvoting = "forum"\n'
        if forum:
            account, password = forum.account, self.game / "forum-password.txt"
            password.touch(mode=0o600)
            password.write_text(account.password, encoding="utf-8")
            text += f"""
[forum]
engine = "phpbb"
url = "{account.url}"
user = "{account.user}"
password_file = "{password.name}"
section = {account.section}
"""
        if theme:
            shutil.copyfile(theme, self.game / "theme.toml")
            text += '\n[theme]\nfile = "theme.toml"\n'
        config = self.game / "config.toml"
        config.write_text(text, encoding="utf-8")
        return config
