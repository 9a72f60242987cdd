"""The commands. Each is imported only when it is run, so that `gmd --help` is quick."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gmd.base.errors import GmdError
from gmd.cli.parser import build_parser

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Scripts get UTF-8 in any locale, and a console that lacks Cyrillic must not stop a game.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    arguments = build_parser().parse_args(argv)
    module, _, function = arguments.handler.partition(":")
    try:
        status: int = getattr(import_module(f"gmd.cli.{module}"), function)(arguments)
        sys.stdout.flush()
    except GmdError as error:
        print(f"gmd: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # the reader, such as `head`, has left
        return 1
    except OSError as error:
        print(f"gmd: {error.filename or 'error'}: {error.strerror}", file=sys.stderr)
        return 1
    return status
