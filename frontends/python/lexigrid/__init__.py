"""Solves and makes Boggle boards and word searches. Each command of the lexigrid program is a function here."""

from ._answers import Error, Note, ReadingWarning
from ._commands import best, boggle, check, languages, make, prove, read, roll, rolls, score, search, strands, trace
from ._engine import Score
from ._engine import version as __version__
from ._inputs import Board, Text
from ._playing import BoardInPlay, Solver
from ._puzzles import Book, Puzzle
from ._results import BoggleResult, Hints, ListReading, Reading, SearchResult, StrandsResult, Trace
from ._shapes import Cell, Estimate, Language, Match, Rejected, Solution, Strand, Word

__all__ = [
    "Board",
    "BoardInPlay",
    "BoggleResult",
    "Book",
    "Cell",
    "Error",
    "Estimate",
    "Hints",
    "Language",
    "ListReading",
    "Match",
    "Note",
    "Puzzle",
    "Reading",
    "ReadingWarning",
    "Rejected",
    "Score",
    "SearchResult",
    "Solution",
    "Solver",
    "Strand",
    "StrandsResult",
    "Text",
    "Trace",
    "Word",
    "__version__",
    "best",
    "boggle",
    "check",
    "languages",
    "make",
    "prove",
    "read",
    "roll",
    "rolls",
    "score",
    "search",
    "strands",
    "trace",
]

Error.__module__ = __name__  # as a traceback names it
