"""The commands. Each is imported only when it is run, so that `gmd --help` is quick."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module

from gmd.base.errors import GmdError
from gmd.base.language import tr
from gmd.base.os_errors import reason_of
from gmd.cli.console import prepare_output
from gmd.cli.parser import build_parser

INTERRUPTED = 130


@contextmanager
def _kept_for_good() -> Iterator[None]:
    """What the block makes lives as long as the process, so the garbage collector need never look at it.

    Looking through the libraries, as they load and again at exit, is a third of a short command's time.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def main(argv: Sequence[str] | None = None) -> int:
    prepare_output()
    arguments = build_parser().parse_args(argv)
    module, _, function = arguments.handler.partition(":")
    try:
        with _kept_for_good() if argv is None else nullcontext():  # a caller's process is not ours to tune
            handler = getattr(import_module(f"gmd.cli.{module}"), function)
        status: int = handler(arguments)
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
        print(f"gmd: {error.filename or tr('error')}: {reason_of(error)}", file=sys.stderr)
        return 1
    return status
