"""What `gmd check` says, a line at a time."""

from dataclasses import dataclass
from enum import StrEnum

from gmd.base.language import tr


class Mark(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"

    @property
    def label(self) -> str:
        """In the current language, and as wide as any other."""
        labels = {Mark.OK: tr("ok"), Mark.NOTE: tr("note"), Mark.FAIL: tr("FAIL")}
        return labels[self].ljust(max(map(len, labels.values())) + 1)


@dataclass(frozen=True, slots=True)
class Finding:
    mark: Mark
    text: str
    hint: str = ""
