"""The daemon's log: a private file beside the database, and the terminal."""

import logging
import time
from contextlib import suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from gmd.base.privacy import make_private_file
from gmd.cli.translated_log import TranslatedFormatter
from gmd.config import Config

LOG_BYTES = 2_000_000

log = logging.getLogger("gmd")


class LogFile(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        make_private_file(Path(self.baseFilename))
        return super()._open()

    def doRollover(self) -> None:
        with suppress(PermissionError):  # Windows renames no file that a viewer has open; it grows meanwhile
            super().doRollover()


def log_path(config: Config) -> Path:
    return config.game.database.with_name(f"{config.game.database.name}.log")


def start_logging(config: Config) -> None:
    formatter = TranslatedFormatter("%(asctime)sZ %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
    formatter.converter = time.gmtime
    for handler in (logging.StreamHandler(), LogFile(log_path(config), "a", LOG_BYTES, 2, "utf-8")):
        handler.setFormatter(formatter)
        log.addHandler(handler)
    log.setLevel(logging.INFO)


def log_last_words(error: Exception) -> None:
    """To the file alone: a terminal is told anyway, but a service has none."""
    for handler in log.handlers:
        if isinstance(handler, LogFile):
            handler.handle(logging.makeLogRecord({"levelname": "ERROR", "msg": str(error)}))
