"""Keeps the built-in templates compiled between runs: compiling them takes longer than most commands."""

from contextlib import suppress
from functools import cache

from jinja2 import BytecodeCache, FileSystemBytecodeCache
from jinja2.bccache import Bucket


class _Dispensable(FileSystemBytecodeCache):
    """A full or vanished temporary folder only makes gmd slower."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # a power cut can leave any bytes in a file
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


@cache
def bytecode_cache() -> BytecodeCache | None:
    """In Jinja's own temporary folder, which it uses only if nobody but this user can write there."""
    try:
        return _Dispensable(pattern="gmd-%s.cache")
    except (OSError, RuntimeError):
        return None
