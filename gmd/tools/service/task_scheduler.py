"""A task of the Windows Task Scheduler."""

import getpass
import os
import sys
from pathlib import Path
from subprocess import list2cmdline
from xml.sax.saxutils import escape

from gmd.base.language import tr
from gmd.tools.service.manager import RETRY_SECONDS, Manager, call, succeeds


class TaskScheduler(Manager):
    @property
    def file(self) -> Path:
        data = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
        return data / "gmd" / f"{self.name}.xml"

    def definition(self) -> bytes:
        """The scheduler restarts no program that exits, so a trigger repeats; a running one is left alone.

        By default it would also stop the task on battery power, and after three days.
        """
        program, *arguments = self.command()
        windowless = Path(program).with_name("pythonw.exe")
        user = escape(_user())
        return f"""\
<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.3" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo>
    <Description>gmd: {escape(str(self.config))}</Description>
  </RegistrationInfo>
  <Triggers>
    <LogonTrigger>
      <UserId>{user}</UserId>
    </LogonTrigger>
    <TimeTrigger>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
      <Repetition>
        <Interval>PT{RETRY_SECONDS // 60}M</Interval>
      </Repetition>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Host">
      <UserId>{user}</UserId>
      <LogonType>InteractiveToken</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>5</Priority>
  </Settings>
  <Actions Context="Host">
    <Exec>
      <Command>"{escape(str(windowless) if windowless.exists() else program)}"</Command>
      <Arguments>{escape(list2cmdline(arguments))}</Arguments>
      <WorkingDirectory>{escape(str(self.config.parent))}</WorkingDirectory>
    </Exec>
  </Actions>
</Task>
""".encode("utf-16")

    def start(self) -> str:
        call("schtasks", "/Create", "/TN", self.name, "/XML", str(self.file), "/F")
        call("schtasks", "/Run", "/TN", self.name)
        return tr("It starts whenever you log in, and runs until you log out.")

    def stop(self) -> None:
        if self.is_known():
            succeeds(
                "schtasks", "/Change", "/TN", self.name, "/DISABLE"
            )  # or the trigger could start it anew
            succeeds("schtasks", "/End", "/TN", self.name)
            call("schtasks", "/Delete", "/TN", self.name, "/F")

    def is_known(self) -> bool:
        return succeeds("schtasks", "/Query", "/TN", self.name)


def _user() -> str:
    if sys.platform == "win32":
        from gmd.base.windows import user_id

        return user_id()
    return getpass.getuser()
