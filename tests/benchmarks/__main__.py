"""Measures the speed targets, each beside its baseline. Usage: python -m tests.benchmarks [NAME ...]."""

import platform
import sys

from tests.benchmarks import club, measures, sizes

MEASURES = {
    "engine": measures.engine,
    "intake": measures.intake,
    "growth": measures.growth,
    "idle": measures.idle,
    "latency": measures.latency,
    "memory": measures.memory,
    "help": measures.help_time,
    "status": measures.status_time,
    "club": club.table_time,
    "worst": measures.slowest_letter,
    "volume": sizes.mail_volume,
    "database": sizes.database,
}


def main(names):
    print(f"Python {platform.python_version()} on {platform.machine()}")
    print(f"{'':<44}{'gmd':>10}{'target':>10}{'baseline':>10}")
    missed = 0
    for name in names or MEASURES:
        for row in MEASURES[name]():
            missed += row.value > row.target
            figures = "".join(f"{figure:>10.1f}" for figure in (row.value, row.target, row.baseline))
            verdict = "" if row.value <= row.target else "  MISSED"
            print(f"{row.what:<44}{figures}  {row.baseline_is}{verdict}", flush=True)
    return int(bool(missed))


sys.exit(main(sys.argv[1:]))
