"""The log in the terminal's language. Its lines are written in English, and translated as they are shown."""

import logging
from copy import copy

from gmd.base.language import tr_terminal


class TranslatedFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        shown = copy(record)
        shown.msg = tr_terminal(str(record.msg))
        return super().format(shown)
