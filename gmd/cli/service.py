"""`gmd service install`, `status` and `remove`."""

import sys
from argparse import Namespace
from collections import deque

from gmd.base.errors import GmdError, UsageError
from gmd.base.language import tr
from gmd.cli.log_file import log_path
from gmd.config import Config, load_config, system_keyring
from gmd.store.lock import is_in_use
from gmd.tools.service import SLEEP_NOTICE
from gmd.tools.service.launchd import Launchd
from gmd.tools.service.manager import Manager
from gmd.tools.service.systemd import Systemd
from gmd.tools.service.task_scheduler import TaskScheduler

MANAGERS: dict[str, type[Manager]] = {"linux": Systemd, "darwin": Launchd, "win32": TaskScheduler}
LOG_LINES = 5


def service(arguments: Namespace) -> int:
    if sys.platform not in MANAGERS:
        raise GmdError(tr("no service is known for this system; run `gmd run --once` from cron"))
    action = {"install": _install, "status": _status, "remove": _remove}[arguments.action]
    return action(MANAGERS[sys.platform](arguments.config))


def _install(manager: Manager) -> int:
    config = load_config(manager.config)
    _require_passwords(config)
    if manager.file.exists():
        manager.stop()
    runs_by_hand = is_in_use(config.game.database)
    manager.write()
    try:
        when = manager.start()
    except GmdError as error:
        raise GmdError(
            tr(
                "{file} is written, but the system did not start it.\n{error}\n"
                "`gmd run` works without a service, and `gmd service remove` deletes the file.",
                file=manager.file,
                error=error,
            )
        ) from None
    print(tr("The service is installed: {file}", file=manager.file), when, sep="\n")
    if runs_by_hand:
        print(tr("gmd is also running in a window. Stop it with Ctrl+C, and the service soon takes over."))
    print(tr("`gmd service status` shows how it is doing."), "", tr(SLEEP_NOTICE), sep="\n")
    return 0


def _require_passwords(config: Config) -> None:
    """A service sees none of this terminal's variables."""
    mail, board = config.mail, config.board
    in_keyring = mail.password_keyring and system_keyring.is_open_to_services()
    if not (mail.token_command or mail.password_file or in_keyring):
        raise UsageError(
            tr(
                "a service could not read the mailbox's password where it is now; "
                'add password_file = "password.txt" under [mail], and run `gmd password`'
            )
        )
    if board and not board.password_file:
        raise UsageError(
            tr("a service could not read the forum's password from a variable; use forum.password_file")
        )
    mail.account()
    if board:
        board.account()


def _status(manager: Manager) -> int:
    """0 only if the service is installed and the game is running well."""
    from gmd.cli.status import status

    installed = manager.file.exists() and manager.is_known()
    if installed:
        print(tr("The service is installed: {file}", file=manager.file))
    else:
        print(
            tr("No service is set up for {config}; `gmd service install` does that.", config=manager.config)
        )
    config = load_config(manager.config)  # this and the next are what stops a service before its log is open
    if installed:
        _require_passwords(config)
    running = is_in_use(config.game.database)
    if running:
        print(tr("gmd is running."))
    else:
        print(tr("gmd is not running."))
        if installed:
            print(tr("If that is still so in a minute, `gmd service install` starts it anew."))
    healthy = running and status(Namespace(config=manager.config, json=False, healthy=True)) == 0
    if not healthy and (log := log_path(config)).exists():
        print(tr("The end of {file}:", file=log))
        with log.open(encoding="utf-8", errors="replace") as lines:
            print(*(f"  {line}" for line in deque(lines, LOG_LINES)), sep="", end="")
    return int(not (installed and healthy))


def _remove(manager: Manager) -> int:
    """It reads no config, which may be broken or gone."""
    if not (manager.file.exists() or manager.is_known()):
        print(tr("No service is set up for {config}; nothing is changed.", config=manager.config))
        return 0
    manager.stop()
    manager.file.unlink(missing_ok=True)
    print(tr("The service is stopped and removed. The game's files stay, and `gmd run` goes on with it."))
    return 0
