"""Tells a watchdog service that gmd is well, so that the service can warn the host when it is not."""

import logging
from datetime import datetime, timedelta

log = logging.getLogger(__name__)

APART = timedelta(minutes=1)
TIMEOUT_SECONDS = 5


class Heartbeat:
    def __init__(self) -> None:
        self._tried_at: datetime | None = None
        self._failing = False

    def is_due(self, now: datetime) -> bool:
        return self._tried_at is None or abs(now - self._tried_at) >= APART

    def send(self, url: str, now: datetime) -> None:
        """A failure never touches the game. The address is not logged, since it serves as a password."""
        from http.client import HTTPException  # slow to import, and most games do without them
        from urllib.request import Request, urlopen

        self._tried_at = now
        try:
            urlopen(Request(url, headers={"User-Agent": "gmd"}), timeout=TIMEOUT_SECONDS).close()
        except (OSError, ValueError, HTTPException) as error:
            if not self._failing:
                log.warning(
                    "heartbeat_url cannot be fetched: %s", getattr(error, "reason", type(error).__name__)
                )
            self._failing = True
        else:
            self._failing = False
