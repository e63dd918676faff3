"""The engine's answers, with its errors and notes as Python's."""

import json
import warnings
from dataclasses import dataclass
from itertools import accumulate, pairwise

from ._shapes import Json, Reply


class Error(ValueError):
    """Bad input, or something asked for that was not met."""

    def __init__(
        self,
        text: str,
        kind: str = "bad-input",
        line: int | None = None,
        option: str | None = None,
        id: str = "bad-value",
    ) -> None:
        super().__init__(text)
        self.id = id
        """What happened, such as "rows-uneven". It stays the same when the words change."""
        self.kind = kind
        """Such as "bad-input", "bad-option", "ambiguous", "past-limit", "unmet" or "work-limit"."""
        self.line = line
        """From 1, if it is about one line of an input."""
        self.option = option
        """The keyword at fault, or else the first that it mentions."""


class ReadingWarning(UserWarning):
    """Part of a file was skipped, or it was read in the likeliest way."""


@dataclass(frozen=True, slots=True)
class Note:
    """What was skipped or assumed on the way to a result, a hint, or a remark such as a fresh seed."""

    kind: str
    text: str
    id: str = ""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Answer:
    results: list[Json]
    several: bool
    notes: tuple[Note, ...]
    document: str | bytes | list[str] | list[bytes]
    """What was written in another format than JSON: text, a file's bytes, or pages in SVG or PNG."""


_MOST_CAUSES = 100


def read_answer(text: str, written: bytes = b"") -> Answer:
    """Raises its error, if it has one."""
    reply = Reply._of(json.loads(text))
    if reply.errors:
        words, chief = "\n".join(cause.text for cause in reply.errors[:_MOST_CAUSES]), reply.errors[0]
        raise Error(words, chief.kind, chief.line, chief.option, chief.id)
    notes = tuple(Note(note.kind, note.text, note.id) for note in reply.notes)
    if reply.written == "json":
        return Answer([json.loads(line) for line in written.splitlines()], reply.several, notes, reply.pages)
    if reply.page_sizes:
        ends = accumulate(reply.page_sizes, initial=0)
        return Answer([], reply.several, notes, [written[start:end] for start, end in pairwise(ends)])
    return Answer([], reply.several, notes, written if reply.written in ("pdf", "png", "docx") else written.decode())


def warn_of_readings(answer: Answer, depth: int) -> None:
    for note in answer.notes:
        if note.kind in ("skipped", "assumed"):
            warnings.warn(note.text, ReadingWarning, stacklevel=depth + 1)
