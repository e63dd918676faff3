"""Puzzles that `make` has made, and their pages."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack, cast

from . import _shapes
from ._answers import Answer, Error, read_answer
from ._engine import Made
from ._inputs import Arguments
from ._options import PageOptions
from ._results import Noted


class _Printable:
    _made: Made | None
    _index: int | None

    def svg(self, **options: Unpack[PageOptions]) -> list[str]:
        """The pages, with the keys last. The options for pages that `make` was given are the defaults."""
        return cast(list[str], self._print("svg", options).document)

    def pdf(self, **options: Unpack[PageOptions]) -> bytes:
        """It needs the PDF module, which comes with the lexigrid program."""
        return cast(bytes, self._print("pdf", options).document)

    def png(self, **options: Unpack[PageOptions]) -> list[bytes]:
        """The pages, at 300 dots an inch. It needs the PDF module too."""
        return cast(list[bytes], self._print("png", options).document)

    def docx(self, **options: Unpack[PageOptions]) -> bytes:
        """A Word file, with each grid a table."""
        return cast(bytes, self._print("docx", options).document)

    def save(self, path: str | os.PathLike[str], **options: Unpack[PageOptions]) -> list[Path]:
        """Writes in the format of the ending, and returns the files: pets.svg, then pets-key.svg or pets-2.svg."""
        first = Path(path)
        if first.suffix.lower() not in (".pdf", ".svg", ".png", ".docx"):
            raise Error(f"{first.name} must end in .svg, .png, .pdf or .docx", "bad-option")
        arguments = Arguments({**options, "format": first.suffix.lower()[1:]})
        answer, files = self._pages().save(self._index, arguments.json, arguments.files, os.fsencode(first))
        read_answer(answer)
        return [Path(os.fsdecode(file)) for file in files]

    def _repr_svg_(self) -> str | None:
        return self.svg()[0] if self._made else None

    def _pages(self) -> Made:
        if self._made is None:
            raise Error("a puzzle that has been pickled has lost its pages; make it again from its seed")
        return self._made

    def _print(self, format: str, options: PageOptions) -> Answer:
        arguments = Arguments({**options, "format": format})
        return read_answer(*self._pages().print(self._index, arguments.json, arguments.files))

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_made": None}


@dataclass(frozen=True, kw_only=True)
class Puzzle(_Printable, Noted, _shapes.Puzzle):
    """Its key is in `matches`, or if its words bend in `words`."""

    _made: Made | None = field(compare=False, repr=False)
    _index: int | None = field(compare=False, repr=False)


class Book(_Printable, tuple[Puzzle, ...]):
    """Several puzzles, whose pages are numbered and have the keys at the back."""

    _index = None


def puzzles_of(answer: Answer, made: Made) -> Book:
    book = Book(
        Puzzle._of(data, notes=answer.notes, _made=made, _index=index) for index, data in enumerate(answer.results)
    )
    book._made = made
    return book
