"""Words that come with a role's definition."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Text:
    """A host writes one string for both languages, or `{ ru = "...", en = "..." }`."""

    ru: str
    en: str

    def said(self, language: str) -> str:
        return self.ru if language == "ru" else self.en
