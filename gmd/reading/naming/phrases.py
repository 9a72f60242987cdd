"""Finding the longest known phrase in a row of words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

Key = tuple[str, ...]
T = TypeVar("T")


class Phrases(Generic[T]):
    def __init__(self, meanings: Mapping[Key, T]) -> None:
        self._meanings = meanings
        lengths: dict[str, set[int]] = {}
        for key in meanings:
            lengths.setdefault(key[0], set()).add(len(key))
        self._lengths = {first: sorted(sizes, reverse=True) for first, sizes in lengths.items()}
        self.depth = max(map(len, meanings), default=0)

    def longest(
        self, words: Sequence[str], start: int, fits: Callable[[T], bool] | None = None
    ) -> tuple[int, T] | None:
        """The end and the meaning of the longest phrase that begins at `words[start]`."""
        for length in self._lengths.get(words[start], ()):
            end = start + length
            meaning = self._meanings.get(tuple(words[start:end])) if end <= len(words) else None
            if meaning is not None and (fits is None or fits(meaning)):
                return end, meaning
        return None
