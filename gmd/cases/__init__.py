"""Rule cases: a few days of a game, written as TOML and played on the real engine."""

from gmd.cases.files import read_cases, read_cast
from gmd.cases.model import Case, CaseDay, Cast, PlayedCase, PlayedCaseDay, Verdict
from gmd.cases.playing import play

__all__ = [
    "Case", "CaseDay", "Cast", "PlayedCase", "PlayedCaseDay", "Verdict",
    "play", "read_cases", "read_cast",
]  # fmt: skip
