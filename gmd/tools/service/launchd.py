"""A launchd agent, on macOS."""

import os
import plistlib
import time
from pathlib import Path

from gmd.base.language import tr
from gmd.tools.service.manager import RETRY_SECONDS, STOP_SECONDS, Manager, call, succeeds


class Launchd(Manager):
    @property
    def file(self) -> Path:
        return Path.home() / "Library" / "LaunchAgents" / f"{self.name}.plist"

    def definition(self) -> bytes:
        return plistlib.dumps(
            {
                "Label": self.name,
                "ProgramArguments": self.command(),
                "WorkingDirectory": str(self.config.parent),
                "EnvironmentVariables": self.environment(),
                "RunAtLoad": True,
                "KeepAlive": {"SuccessfulExit": False},
                "ThrottleInterval": RETRY_SECONDS,
                "ExitTimeOut": STOP_SECONDS,
            }
        )

    def start(self) -> str:
        call("launchctl", "bootstrap", self._domain, str(self.file))
        return tr("It starts whenever you log in, and runs until you log out.")

    def stop(self) -> None:
        if not self.is_known():
            return
        call("launchctl", "bootout", f"{self._domain}/{self.name}")
        for _ in range(STOP_SECONDS):  # `bootout` may return first, and `bootstrap` would then fail
            if not self.is_known():
                return
            time.sleep(1)

    def is_known(self) -> bool:
        return succeeds("launchctl", "print", f"{self._domain}/{self.name}")

    @property
    def _domain(self) -> str:
        return f"gui/{os.getuid()}"
