import logging
import os
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack

from gmd.base.clock import system_clock
from gmd.base.errors import GmdError
from gmd.base.language import tr
from gmd.cli.log_file import LOG_BYTES as LOG_BYTES
from gmd.cli.log_file import log_last_words, start_logging
from gmd.daemon import open_daemon

log = logging.getLogger("gmd")


def run(arguments: Namespace) -> int:
    os.umask(0o077)
    # `schedule` counts in naive local time, which must not jump at a clock change.
    os.environ["TZ"] = "UTC"
    if hasattr(time, "tzset"):
        time.tzset()
    _on_stop_signals(lambda: sys.exit(0))  # while starting up, there is nothing to finish
    try:
        return _run(arguments)
    except GmdError as error:
        log_last_words(error)
        raise


def _run(arguments: Namespace) -> int:
    with open_daemon(arguments.config, system_clock, start_logging) as daemon, ExitStack() as console:
        _on_stop_signals(daemon.stop.set)
        if sys.platform == "win32":
            from gmd.base import windows

            console.enter_context(windows.calling_on_ctrl_c(daemon.stop.set))
            console.enter_context(windows.ignoring_clicks())
        if arguments.once:
            return 0 if daemon.tick(only=True) else 1
        mail = daemon.moderator.config.mail
        log.info("watching %s every %g s", mail.address, mail.poll_seconds)
        if sys.stdout.isatty():
            print(tr("The game is running. Keep this window open; Ctrl+C stops gmd, and loses nothing."))
        daemon.run()
        log.info("stopped")
    return 0


def _on_stop_signals(stop: Callable[[], object]) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop())
