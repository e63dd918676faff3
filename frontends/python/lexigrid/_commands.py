"""A function for each command. The rules are all the engine's; here are only the shapes of the results."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeVar, Unpack, overload

from ._answers import read_answer
from ._engine import Score, Stream
from ._inputs import Arguments, Board, Text
from ._options import (
    HELP,
    BestOptions,
    BoggleOptions,
    CheckOptions,
    LanguagesOptions,
    MakeOptions,
    ProveOptions,
    ReadOptions,
    RollOptions,
    ScoreOptions,
    SearchOptions,
    StrandsOptions,
    TraceOptions,
)
from ._playing import score_all
from ._puzzles import Book, Puzzle, puzzles_of
from ._results import BoggleResult, Hints, ListReading, Reading, SearchResult, StrandsResult, Trace
from ._sessions import run, run_in, session
from ._shapes import Estimate, Language, Languages

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _documented(function: _Function) -> _Function:
    function.__doc__ = f"{function.__doc__}\n\nOptions:{HELP[function.__name__]}"
    return function


def _is_a_document(options: Mapping[str, object]) -> bool:
    return options.get("format") not in (None, "json")


@overload
def boggle(board: Board, *, hints: Literal[True], format: None = None, **options: Unpack[BoggleOptions]) -> Hints: ...
@overload
def boggle(
    board: Board, *, hints: Literal[False] = False, format: None = None, **options: Unpack[BoggleOptions]
) -> BoggleResult: ...
@overload
def boggle(board: Board, *, format: str, hints: bool = False, **options: Unpack[BoggleOptions]) -> Any: ...
@_documented
def boggle(board: Board, **options: Any) -> Any:
    """Every word on a path of touching tiles, and the score; or with hints=True, counts that give no word away."""
    answer = run("boggle", {**options, "grid": board})
    if _is_a_document(options):
        return answer.document
    data = answer.results[0]
    return Hints._of(data, notes=answer.notes) if "counts" in data else BoggleResult._with(data, answer.notes)


@overload
def search(grid: Board, *, format: None = None, **options: Unpack[SearchOptions]) -> SearchResult: ...
@overload
def search(grid: Board, *, format: str, **options: Unpack[SearchOptions]) -> Any: ...
@_documented
def search(grid: Board, **options: Any) -> Any:
    """Every word in a straight line, and where it is."""
    answer = run("search", {**options, "grid": grid})
    return answer.document if _is_a_document(options) else SearchResult._with(answer.results[0], answer.notes)


@overload
def strands(
    board: Board, *, hints: bool = False, format: None = None, **options: Unpack[StrandsOptions]
) -> StrandsResult: ...
@overload
def strands(board: Board, *, format: str, hints: bool = False, **options: Unpack[StrandsOptions]) -> Any: ...
@_documented
def strands(board: Board, **options: Any) -> Any:
    """The likeliest words that cover a Strands board; or with hints=True, only the tiles of one."""
    answer = run("strands", {**options, "grid": board})
    return answer.document if _is_a_document(options) else StrandsResult._of(answer.results[0], notes=answer.notes)


@overload
def check(board: Board, claims: Text, *, format: None = None, **options: Unpack[CheckOptions]) -> BoggleResult: ...
@overload
def check(board: Board, claims: Text, *, format: str, **options: Unpack[CheckOptions]) -> Any: ...
@_documented
def check(board: Board, claims: Text, **options: Any) -> Any:
    """Each claimed word's points and path, or why it does not count."""
    answer = run("check", {**options, "grid": board, "claims": claims})
    return answer.document if _is_a_document(options) else BoggleResult._with(answer.results[0], answer.notes)


@overload
def trace(
    board: Board, path: Sequence[Sequence[int]], *, format: None = None, **options: Unpack[TraceOptions]
) -> Trace: ...
@overload
def trace(board: Board, path: Sequence[Sequence[int]], *, format: str, **options: Unpack[TraceOptions]) -> Any: ...
@_documented
def trace(board: Board, path: Sequence[Sequence[int]], **options: Any) -> Any:
    """Judges one path of (row, col) pairs. For many on one board, use BoardInPlay."""
    answer = run("trace", {**options, "grid": board, "path": path})
    return answer.document if _is_a_document(options) else Trace._of(answer.results[0])


@overload
def best(*, format: None = None, **options: Unpack[BestOptions]) -> list[BoggleResult]: ...
@overload
def best(*, format: str, **options: Unpack[BestOptions]) -> Any: ...
@_documented
def best(**options: Any) -> Any:
    """The highest-scoring boards that a search finds, best first."""
    answer = run("best", {**options})
    return (
        answer.document
        if _is_a_document(options)
        else [BoggleResult._with(data, answer.notes) for data in answer.results]
    )


@overload
def prove(*, estimate: Literal[True], format: None = None, **options: Unpack[ProveOptions]) -> Estimate: ...
@overload
def prove(
    *, estimate: Literal[False] = False, format: None = None, **options: Unpack[ProveOptions]
) -> list[BoggleResult]: ...
@overload
def prove(*, format: str, estimate: bool = False, **options: Unpack[ProveOptions]) -> Any: ...
@_documented
def prove(**options: Any) -> Any:
    """Every board that reaches min_score, best first; without it, the best there are."""
    answer = run("prove", {**options})
    if _is_a_document(options):
        return answer.document
    if not answer.several:
        return Estimate._of(answer.results[0])
    return [BoggleResult._with(data, answer.notes) for data in answer.results]


@overload
def read(grid: Board, *, format: None = None, **options: Unpack[ReadOptions]) -> Reading: ...
@overload
def read(*, format: None = None, **options: Unpack[ReadOptions]) -> ListReading: ...
@overload
def read(grid: Board | None = None, *, format: str, **options: Unpack[ReadOptions]) -> Any: ...
@_documented
def read(grid: Board | None = None, **options: Any) -> Any:
    """A grid and its word list, as they are understood; or with no grid, the list of `words`."""
    answer = run("read", {**options, "grid": grid})
    if _is_a_document(options):
        return answer.document
    return (ListReading if grid is None else Reading)._of(answer.results[0], notes=answer.notes)


@_documented
def score(boards: Iterable[Board] | Text, **options: Unpack[ScoreOptions]) -> list[Score]:
    """Each board's score and number of words. Text or a file has a board on each line."""
    return score_all(boards, options)


@overload
def roll(*, boards: None = None, format: None = None, **options: Unpack[RollOptions]) -> BoggleResult: ...
@overload
def roll(*, boards: int, format: None = None, **options: Unpack[RollOptions]) -> list[BoggleResult]: ...
@overload
def roll(*, boards: int | None = None, format: str, **options: Unpack[RollOptions]) -> Any: ...
@_documented
def roll(**options: Any) -> Any:
    """A random board, to order; or with `boards`, a list of them."""
    answer = run("roll", options)
    if _is_a_document(options):
        return answer.document
    boards = [BoggleResult._with(data, answer.notes) for data in answer.results]
    return boards if answer.several else boards[0]


def rolls(*, boards: int = 1_000_000_000, **options: Unpack[RollOptions]) -> Iterator[Score]:
    """The boards of `roll`, as they are rolled, however many there are. Each has its score and number of words."""
    arguments = Arguments({**options, "boards": boards, "format": "text"})
    stream = Stream("roll", arguments.json, arguments.files)
    while piece := stream.next():
        for line in piece.decode().splitlines():
            board, points, words = line.split("\t")
            yield Score((board, int(points), int(words), True))
    read_answer(stream.reply())


@overload
def make(words: Text, *, copies: None = None, format: None = None, **options: Unpack[MakeOptions]) -> Puzzle: ...
@overload
def make(words: Text | Iterable[Text], *, copies: int, format: None = None, **options: Unpack[MakeOptions]) -> Book: ...
@overload
def make(*, book: Text, copies: int | None = None, format: None = None, **options: Unpack[MakeOptions]) -> Book: ...
@overload
def make(
    words: Text | Iterable[Text] | None = None,
    *,
    book: Text | None = None,
    copies: int | None = None,
    format: str,
    **options: Unpack[MakeOptions],
) -> Any: ...
@_documented
def make(words: Any = None, **options: Any) -> Any:
    """A word search and its key; or with `copies`, a `book` or several lists, a Book. A dict gives each word's clue."""
    if isinstance(words, list | tuple) and len(words) == 1 and not isinstance(words[0], str):
        (words,) = words  # one list is not several
    with session() as borrowed:
        answer = run_in(borrowed, "make", {**options, "words": words})
        made = borrowed.take_made()
    if _is_a_document(options):
        return answer.document
    book = puzzles_of(answer, made)
    return book if answer.several else book[0]


@overload
def languages(
    *, print_words: Literal[False] = False, format: None = None, **options: Unpack[LanguagesOptions]
) -> list[Language]: ...
@overload
def languages(*, print_words: Literal[True], format: None = None, **options: Unpack[LanguagesOptions]) -> list[str]: ...
@overload
def languages(*, print_words: bool = False, format: str, **options: Unpack[LanguagesOptions]) -> Any: ...
@_documented
def languages(**options: Any) -> Any:
    """The codes that `lang` knows; or with `print_words`, one language's words."""
    answer = run("languages", options)
    if _is_a_document(options):
        return answer.document
    if options.get("print_words"):
        return answer.results[0]["words"]
    return Languages._of(answer.results[0]).languages
