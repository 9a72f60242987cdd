"""A line of the benchmark's table, and the measure of memory."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Row:
    what: str
    value: float
    target: float
    baseline: float
    baseline_is: str


def peak_mb(pid="self"):
    """Not `getrusage`, whose peak a child inherits from its parent."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024
