"""A line of the benchmark's table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    what: str
    value: float
    target: float
    baseline: float
    baseline_is: str
