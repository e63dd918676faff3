"""The wheel against the program, which is on the PATH."""

import dataclasses
import datetime
import doctest
import json
import pickle
import re
import resource
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import lexigrid

ROOT = Path(__file__).parents[3]
BOARD = "pers/latg/sine/ters"


def program(*arguments):
    return subprocess.run(["lexigrid", *map(str, arguments)], capture_output=True, text=True, check=False).stdout


def needed_by(*libraries):
    return set(re.findall(r"NEEDED.*\[(\w+)", subprocess.check_output(["readelf", "-d", *libraries], text=True)))


def test_it_is_the_installed_wheel_and_needs_only_the_c_library_and_decoders():
    folder = Path(lexigrid.__file__).parent
    assert ROOT not in folder.parents
    assert all((folder / name).exists() for name in ["py.typed", "_engine.pyi", "notices/copyright.scowl"])
    (engine,) = folder.glob("_engine*.so")
    assert "libc" in needed_by(engine) <= {"libc", "libm", "ld"}
    decoders = {"libjpeg", "libspng", "libwebp", "libexif"}  # loaded only for a picture
    assert needed_by(*folder.glob("*.so")) <= {"libc", "libm", "ld"} | decoders
    assert program("--version") == f"lexigrid {lexigrid.__version__}\n"


@pytest.mark.parametrize("page", ["python.md", "games.md"])
def test_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(ROOT / "docs" / page), module_relative=False)
    assert failed == 0 < tried


def test_each_command_is_a_function_that_documents_each_option():
    commands = re.findall(r"^  (\w+)  +[A-Z]", program("help"), re.MULTILINE)
    assert len(commands) >= 10
    for command in commands:
        for flag in re.findall(r"^  --([\w-]+)", program("help", command), re.MULTILINE):
            assert f" {flag.replace('-', '_')}:" in getattr(lexigrid, command).__doc__


def as_json(value):
    fields = dataclasses.asdict(value)
    return json.loads(
        json.dumps(
            {
                name: one
                for name, one in fields.items()
                if one not in (None, []) and (one is not False or name == "common")
            }
        )
    )


def test_results_are_the_programs():
    expected = json.loads(program("boggle", "c?t/[a:tw]sx", "--game", "ruzzle", "--format", "json"))
    found = lexigrid.boggle("c?t/[a:tw]sx", game="ruzzle")
    assert (found.grid, found.score, list(map(as_json, found.words))) == (
        expected["grid"],
        expected["score"],
        expected["words"],
    )

    expected = json.loads(
        program("make", "cat: It purrs a lot", "dog", "--secret", "hen", "--seed", 2**63, "--format", "json")
    )
    puzzle = lexigrid.make({"cat": "It purrs a lot", "dog": ""}, secret=["hen"], seed=2**63)
    assert (puzzle.grid, puzzle.seed, list(map(as_json, puzzle.matches))) == (
        expected["grid"],
        2**63,
        expected["matches"],
    )

    assert lexigrid.roll(seed=datetime.date(2026, 12, 25), format="text") == program("roll", "--seed", "2026-12-25")
    assert lexigrid.check(BOARD, ["zebra", "strange"]).rejected == [lexigrid.Rejected("zebra", "not-on-board")]
    assert lexigrid.search("cat.tac/", words="cat", audit=True).repeated[1].start == (0, 6)
    assert lexigrid.boggle(BOARD, count=True).count == len(lexigrid.boggle(BOARD).words)
    assert [board.score for board in lexigrid.best(size=(2, 2), top=2, seed=1)] == [
        int(line.split()[1]) for line in program("best", "--size", "2x2", "--top", 2, "--seed", 1).splitlines()
    ]
    assert lexigrid.languages(lang="de")[0].own_name == "Deutsch"


def test_a_proof_goes_on_from_its_estimate(tmp_path):
    proof = {"size": (2, 3), "common": True, "state": tmp_path / "proof.txt"}
    estimate = lexigrid.prove(estimate=True, sample=2, **proof)
    assert (estimate.tasks, estimate.sampled) == (6, 2)
    assert estimate.low <= estimate.core_hours <= estimate.high
    boards = lexigrid.prove(**proof)
    assert boards[0].score == lexigrid.best(size=(2, 3), common=True, seed=1)[0].score
    assert str(boards[0].notes[0]) == "resuming with 2 of 6 tasks done"


def test_a_board_comes_in_any_form(tmp_path):
    file = tmp_path / "board.txt"
    file.write_text("2 2\nQu I\nT E\n", encoding="utf-16")
    expected = lexigrid.boggle("[qu]i/te")
    solver = lexigrid.Solver()
    forms = ["Qu I\nT E\n", ["qi", "te"], (("Qu", "I"), ("T", "E")), file, file.read_bytes(), expected]
    for board in forms:
        assert lexigrid.boggle(board) == expected
        assert solver.score(board).score == expected.score
    assert [one.score for one in lexigrid.score(iter(forms))] == [expected.score] * len(forms)


def test_score_agrees_with_the_program(tmp_path):
    file = tmp_path / "boards.txt"
    file.write_text(program("roll", "--boards", 3000, "--seed", 1))
    expected = [
        (board, int(score), int(words), True) for board, score, words in map(str.split, file.read_text().splitlines())
    ]
    assert lexigrid.score(file) == expected
    assert lexigrid.score(board for board, *_ in expected) == expected
    with file.open() as lines:
        assert lexigrid.score(lines) == expected
    assert lexigrid.score([]) == []
    assert not lexigrid.score([BOARD], max_work=10)[0].complete
    assert pickle.loads(pickle.dumps(lexigrid.score(["ca/xt"])))[0].words == 3


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lexigrid.boggle("abcde"), "give size"),
        (lambda: lexigrid.boggle(BOARD, min_length=0), "min_length must be a whole number"),
        (lambda: lexigrid.roll(min_words=9, max_words=1), "min_words=9 is above max_words=1"),
        (lambda: lexigrid.boggle(BOARD, dict=Path("none.txt")), "none.txt: no such file"),
        (lambda: lexigrid.make("animals.txt"), "pathlib.Path"),
        (lambda: lexigrid.boggle(BOARD, dict="/usr/share/dict/words"), "pathlib.Path"),
        (lambda: lexigrid.boggle(object()), "cannot be a object"),
        (lambda: lexigrid.boggle("\ud800"), "Unicode"),
        (lambda: lexigrid.best(time=float("nan")), "nan|NaN"),
        (lambda: lexigrid.score(["ca/xt", "abcde"]), "line 2"),
        (lambda: lexigrid.score(["ca/xt", ""]), "empty"),
        (lambda: lexigrid.Solver().score("abcde"), "give size"),
        (lambda: lexigrid.Solver(game="chess"), "game"),
        (lambda: lexigrid.BoardInPlay(BOARD).trace([1, 2]), "pairs"),
        (
            lambda: lexigrid.make(book="A,abcdef\nB,ghijkl\n", themes="rows", size="3x3"),
            '(?s)"A": "abcdef".*"B": "ghijkl"',
        ),
    ],
)
def test_bad_input_is_an_error_in_pythons_words(call, cause):
    with pytest.raises(lexigrid.Error, match=cause) as caught:
        call()
    assert "--" not in str(caught.value)


def test_what_a_file_loses_is_a_warning(tmp_path):
    file = tmp_path / "words.txt"
    file.write_text("cat\nain't\n")
    with pytest.warns(lexigrid.ReadingWarning, match="ain't") as caught:
        assert lexigrid.boggle("ca/xt", dict=file).notes[0].kind == "skipped"
    assert caught[0].filename == __file__


def test_pages_are_the_programs(tmp_path):
    puzzle = lexigrid.make(["cat", "<b>"], title="R&D", seed=9)
    program("make", "cat", "<b>", "--title", "R&D", "--seed", 9, "--paper", "letter", "-o", tmp_path / "a.svg")
    pages = [(tmp_path / name).read_text() for name in ["a.svg", "a-key.svg"]]
    (tmp_path / "a.svg").unlink()
    (tmp_path / "a-key.svg").unlink()
    assert [file.read_text() for file in puzzle.save(tmp_path / "a.svg", paper="letter")] == pages
    for result in [
        puzzle,
        lexigrid.boggle("c?/[a:tw]."),
        lexigrid.search(puzzle, words=["cat"]),
        lexigrid.BoardInPlay(BOARD),
    ]:
        assert result.grid[0][0] in ElementTree.fromstring(result._repr_svg_()).itertext()

    book = lexigrid.make(book="Pets,cat,dog\nFruit,fig,plum\n", paper="6x9", book_title="Two")
    (file,) = book.save(tmp_path / "book.pdf")
    assert re.search(r"Pages: +7\n(?s:.*)432 x 648", subprocess.check_output(["pdfinfo", file], text=True))
    assert "Fruit" in book[1].svg(book_title="")[0]
    assert pickle.loads(pickle.dumps(book)) == book


def test_without_the_program_only_pdf_is_refused(monkeypatch):
    monkeypatch.setenv("PATH", "/nowhere")
    with pytest.raises(lexigrid.Error, match="comes with the lexigrid program"):
        lexigrid.make(["cat"]).pdf()


def test_a_picture_is_read_and_drawn_on_without_the_program(tmp_path, monkeypatch):
    puzzle = lexigrid.make(["rabbit", "parrot"], seed=1)
    puzzle.save(tmp_path / "pets.pdf")
    subprocess.run(["pdftoppm", "-singlefile", "-png", "pets.pdf", "pets"], cwd=tmp_path, check=True)
    monkeypatch.setenv("PATH", "/nowhere")
    read = lexigrid.read(tmp_path / "pets.png")
    assert (read.grid, read.doubtful) == (puzzle.grid, [])
    solved = lexigrid.search((tmp_path / "pets.png").read_bytes(), words=["rabbit"], format="png")
    assert solved.startswith(b"\x89PNG")


def test_the_daily_game_can_be_won():
    board = lexigrid.roll(seed="2026-12-25", common=True, min_words=40, max_words=80, longest=7, clean=True)
    keys = ["".join(["1234", "qwer", "asdf", "zxcv"][row][col] for row, col in word.path) for word in board.words]
    longest = max(keys, key=len)
    typed = "\n".join(["1v", "p", longest[:2], keys[0], *keys]) + "\n"
    played = subprocess.check_output([sys.executable, ROOT / "examples/daily.py", "2026-12-25"], input=typed, text=True)
    for said in [
        "do not touch",
        "No tile has the key p",
        "could go on by",
        "you have it already",
        "You found them all!",
    ]:
        assert said in played
    assert played.endswith(f"{len(keys)} of {len(keys)} words; score {board.score}.\n")


def test_a_list_is_read_from_any_container_and_shown(tmp_path):
    (tmp_path / "a.md").write_text("| English | French |\n|---|---|\n| dog | **chien** |\n| cat | chat |\n")
    with (tmp_path / "a.md").open("rb") as file:
        for words in tmp_path / "a.md", file:
            read = lexigrid.read(words=words, column=2, clue_column="English")
            assert (read.words, read.clues) == (["chien", "chat"], ["dog", "cat"])


def test_a_failed_save_leaves_the_old_file_and_replaces_no_other(tmp_path):
    puzzle = lexigrid.make(["cat", "dog"])
    (tmp_path / "p-key.svg").write_text("mine")
    (tmp_path / "q.svg").write_text("old")
    with pytest.raises(lexigrid.Error, match="not a page as lexigrid saved it"):
        puzzle.save(tmp_path / "p.svg")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        with pytest.raises(lexigrid.Error, match="too large"):
            puzzle.save(tmp_path / "q.svg")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"p-key.svg": "mine", "q.svg": "old"}


def test_a_flat_list_of_tiles_is_a_square_and_numbers_are_no_tiles():
    solver, letters = lexigrid.Solver(), "perslatgsineters"
    for tiles in list(letters), iter(letters):
        assert solver.score(tiles).score == solver.score(letters).score
    assert lexigrid.boggle(list(letters)).score == lexigrid.score([list(letters)])[0].score == solver.score(letters)[1]
    for numbers in [[15, 4], [17, 18]], range(16):
        with pytest.raises(lexigrid.Error, match="holds the number"):
            solver.score(numbers)


def test_a_value_of_the_wrong_kind_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(lexigrid.Error, match="surrogate"):
        lexigrid.Solver().score("\ud800")
    with pytest.raises(lexigrid.Error, match="state cannot be a dict"):
        lexigrid.prove(size="2x2", state={})
    assert not list(tmp_path.iterdir())


def test_sheets_come_as_word_files_and_pictures_and_a_book_with_its_cover(tmp_path):
    levels = lexigrid.make(topic="ocean", pick=6, level=["easy", "hard"], paper="4x5", seed=1)
    assert [puzzle.level for puzzle in levels] == ["easy", "hard"]
    assert levels.docx().startswith(b"PK")
    assert [(page[:4], page[-8:-4]) for page in levels.png(no_key=True)] == [(b"\x89PNG", b"IEND")] * 2
    assert "Read me" in levels.svg(introduction=b"Read me")[3]
    files = levels.save(tmp_path / "book.pdf", book_title="Seas", cover=tmp_path / "cover.pdf")
    assert [(file.name, file.read_bytes()[:4]) for file in files] == [("book.pdf", b"%PDF"), ("cover.pdf", b"%PDF")]
