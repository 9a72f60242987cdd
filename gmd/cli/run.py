import logging
import os
import signal
import sys
import time
from argparse import Namespace
from logging.handlers import RotatingFileHandler

from gmd.base.clock import system_clock
from gmd.cli.translated_log import TranslatedFormatter
from gmd.config import Config
from gmd.daemon import open_daemon

LOG_BYTES = 2_000_000

log = logging.getLogger("gmd")


def _start_logging(config: Config) -> None:
    file = config.game.database.with_name(f"{config.game.database.name}.log")
    for handler in (logging.StreamHandler(), RotatingFileHandler(file, "a", LOG_BYTES, 2, "utf-8")):
        handler.setFormatter(
            TranslatedFormatter("%(asctime)sZ %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        )
        log.addHandler(handler)
    file.chmod(0o600)
    log.setLevel(logging.INFO)


def run(arguments: Namespace) -> int:
    os.umask(0o077)
    # `schedule` counts in naive local time, which must not jump at a clock change.
    os.environ["TZ"] = "UTC"
    if hasattr(time, "tzset"):
        time.tzset()
    stop_signals = (signal.SIGTERM, signal.SIGINT)
    for number in stop_signals:
        signal.signal(number, lambda *_: sys.exit(0))  # while starting up, there is nothing to finish
    with open_daemon(arguments.config, system_clock, _start_logging) as daemon:
        for number in stop_signals:
            signal.signal(number, lambda *_: daemon.stop.set())
        if arguments.once:
            return 0 if daemon.tick(only=True) else 1
        mail = daemon.moderator.config.mail
        log.info("watching %s every %g s", mail.address, mail.poll_seconds)
        daemon.run()
        log.info("stopped")
    return 0
