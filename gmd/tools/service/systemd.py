"""A systemd user unit."""

import os
from pathlib import Path

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.tools.service.manager import RETRY_SECONDS, STOP_SECONDS, Manager, call, succeeds

SYSTEMCTL = ("systemctl", "--user")


class Systemd(Manager):
    @property
    def file(self) -> Path:
        settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        return settings / "systemd" / "user" / f"{self.name}.service"

    def definition(self) -> bytes:
        program, *arguments = self.command()
        words = [_quoted(program), *(_quoted(word).replace("$", "$$") for word in arguments)]
        variables = (_quoted(f"{name}={value}") for name, value in self.environment().items())
        return os.fsencode(f"""\
[Unit]
Description=gmd, the Mafia game master

[Service]
ExecStart={" ".join(words)}
WorkingDirectory={str(self.config.parent).replace("%", "%%")}/
Environment={" ".join(variables)}
Restart=on-failure
RestartSec={RETRY_SECONDS}
TimeoutStopSec={STOP_SECONDS}
# A wrong config, which no restart mends.
RestartPreventExitStatus={UsageError.exit_status}

[Install]
WantedBy=default.target
""")

    def start(self) -> str:
        call(*SYSTEMCTL, "daemon-reload")
        call(*SYSTEMCTL, "enable", "--now", self.file.name)
        if succeeds("loginctl", "--no-ask-password", "enable-linger"):
            return tr("It starts with the computer, and goes on when you log out.")
        return tr("It runs only while you are logged in. To change that: sudo loginctl enable-linger $USER")

    def stop(self) -> None:
        # Under `su`, systemctl cannot reach the user's manager. That is an error, and not "nothing to stop".
        linked = (self.file.parent / "default.target.wants" / self.file.name).is_symlink()
        if linked or self.is_known() or succeeds(*SYSTEMCTL, "is-active", self.file.name):
            call(*SYSTEMCTL, "disable", "--now", self.file.name)

    def is_known(self) -> bool:
        return succeeds(*SYSTEMCTL, "is-enabled", self.file.name)


def _quoted(word: str) -> str:
    escapes = {"\\": "\\\\", '"': '\\"', "%": "%%", "\n": "\\n"}
    return f'"{word.translate(str.maketrans(escapes))}"'
