"""What the commands give: the fields that the build writes in _shapes.py, with notes and pictures for a notebook."""

from dataclasses import dataclass, field
from typing import Self

from . import _shapes
from ._answers import Note
from ._drawing import grid_svg
from ._shapes import Json

_MOST_MARKED = 200


@dataclass(frozen=True, kw_only=True)
class Noted:
    notes: tuple[Note, ...] = field(compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class BoggleResult(Noted, _shapes.CheckResult):
    """From `boggle` or `check`. With count=True, the grid and the words are empty."""

    count: int

    @classmethod
    def _with(cls, data: Json, notes: tuple[Note, ...]) -> Self:
        data = {"grid": [], "words": [], "rejected": [], **data}
        return cls._of(data, count=data.get("count", len(data["words"])), notes=notes)

    def _repr_svg_(self) -> str | None:
        return grid_svg(self.grid, is_staggered=self.neighbours == "hex")


@dataclass(frozen=True, kw_only=True)
class Hints(Noted, _shapes.Hints):
    pass


@dataclass(frozen=True, kw_only=True)
class SearchResult(Noted, _shapes.Audit):
    """From `search`, with audit=True or without. With count=True, the grid and the matches are empty."""

    count: int

    @classmethod
    def _with(cls, data: Json, notes: tuple[Note, ...]) -> Self:
        data = {"grid": [], "matches": [], "repeated": [], "blocked": [], **data}
        return cls._of(data, count=data.get("count", len(data["matches"])), notes=notes)

    def _repr_svg_(self) -> str | None:
        return grid_svg(self.grid, [match.path or (match.start, match.end) for match in self.matches[:_MOST_MARKED]])


@dataclass(frozen=True, kw_only=True)
class StrandsResult(Noted, _shapes.StrandsResult):
    def _repr_svg_(self) -> str | None:
        return grid_svg(self.grid, [word.path for solution in self.solutions[:1] for word in solution.words])


@dataclass(frozen=True, kw_only=True)
class Reading(Noted, _shapes.Reading):
    def _repr_svg_(self) -> str | None:
        return grid_svg(self.grid, is_staggered=self.neighbours == "hex")


@dataclass(frozen=True, kw_only=True)
class ListReading(Noted, _shapes.ListReading):
    pass


@dataclass(frozen=True, kw_only=True)
class Trace(_shapes.Trace):
    @property
    def can_grow(self) -> bool:
        return bool(self.next)
