"""Python's values, as the engine's arguments."""

import json
import operator
import os
from collections.abc import Iterable, Mapping, Set
from datetime import date
from typing import Any, Protocol, SupportsIndex, TypeAlias

from ._answers import Error


class HasGrid(Protocol):
    @property
    def grid(self) -> list[list[str]]: ...


Text: TypeAlias = str | bytes | os.PathLike[str] | Iterable[str]
"""Text, a file's bytes, a file, or lines. A string is never a file's name."""

Board: TypeAlias = Text | Iterable[Iterable[str]] | HasGrid
"""Text in any form that the program reads, a picture's file or bytes, rows, lists of tiles, or an earlier result."""

_FILE_ENDINGS = (
    *(".txt", ".csv", ".tsv", ".json", ".dic", ".aff", ".md", ".yml", ".yaml", ".gz", ".ipuz"),
    *(".xlsx", ".ods", ".docx", ".odt", ".xls", ".doc", ".jpg", ".jpeg", ".png", ".webp"),
)
_TAKE_A_MAPPING = {"words", "book", "dict", "grid", "claims", "block", "require", "secret", "game"}
_PLAIN_TEXT = {
    "title",
    "message",
    "caption",
    "instructions",
    "book_title",
    "author",
    "seed",
    "column",
    "clue_column",
    "sheet",
    "separator",
}


class Arguments:
    """Options as JSON, with the bytes that they refer to. None stands for an option's default."""

    def __init__(self, options: Mapping[str, object]) -> None:
        self.files: list[bytes] = []
        self.names_files = False
        given = {name: self._option(name, value) for name, value in options.items() if value is not None}
        self.json = json.dumps(given)

    def _option(self, name: str, value: object) -> object:
        if name in ("state", "cover") and isinstance(value, str | os.PathLike):
            return os.fspath(value)  # a file to keep, and not one to read
        if isinstance(value, str) and name not in _PLAIN_TEXT and _names_a_file(value):
            raise Error(f"{name}: a string is the text itself; for the file, give pathlib.Path({value!r})", option=name)
        if name == "seed" and isinstance(value, int | date):
            return str(value)  # JSON's numbers stop at 53 bits
        if name == "size" and isinstance(value, tuple | list):
            return "x".join(map(str, value))
        if name in ("margin", "gutter") and isinstance(value, int | float):
            return f"{value:.6f}"
        return self._plain(name, value)

    def _plain(self, name: str, value: Any) -> object:
        if value is None or isinstance(value, str | bool | float):
            return value
        if isinstance(value, os.PathLike):
            self.names_files = True
            return {"path": os.fspath(value)}
        if isinstance(value, bytes | bytearray | memoryview):
            self.files.append(bytes(value))
            return {"file": len(self.files) - 1}
        if hasattr(value, "grid"):
            topology = {field: getattr(value, field, None) for field in ("neighbours", "wrap")}
            if any(topology.values()):
                return json.dumps({"format": 1, "grid": value.grid, **topology})
            return self._plain(name, value.grid)
        if hasattr(value, "read"):
            content, called = self._plain(name, value.read()), getattr(value, "name", None)
            return {**content, "name": called} if isinstance(content, dict) and isinstance(called, str) else content
        if isinstance(value, Mapping):
            if name not in _TAKE_A_MAPPING:
                raise Error(f"{name} cannot be a {type(value).__name__}", "bad-option", option=name)
            return json.dumps(dict(value), default=str)
        if isinstance(value, Iterable):
            return [self._plain(name, item) for item in (sorted(value) if isinstance(value, Set) else value)]
        if isinstance(value, SupportsIndex):
            return operator.index(value)
        raise Error(f"{name} cannot be a {type(value).__name__}", "bad-option", option=name)


def _names_a_file(text: str) -> bool:
    return "\n" not in text and (text.lower().endswith(_FILE_ENDINGS) or text.startswith(("/", "~/")))
