"""What the commands do with a grid that is in a picture."""

import random

import numpy as np
import pytest
from pen import font, plain_grid, random_grid, random_word, write_centred
from PIL import Image, ImageDraw

PUZZLE = ["RABBITKM", "DHWEFNSU", "OKAYGEPT", "GSEMRUWA", "NUFKSHBE", "PARROTMD"]
BOARD = [["Qu", "I", "T", "E"], list("SARN"), list("ELOD"), list("TSEM")]


def blotted(rows, row, col):
    """The letter there is hidden under two others."""
    picture = plain_grid(rows)
    for letter in "KG":
        write_centred(ImageDraw.Draw(picture), 75 + 50 * col, 75 + 50 * row, letter, font("DejaVuSans", 30), "black")
    return picture


def test_what_read_prints_reads_back(lexigrid):
    assert lexigrid("read", plain_grid(BOARD), "-o", "board.txt").returncode == 0
    assert lexigrid.json("read", "board.txt") == {"format": 1, "grid": BOARD, "words": [], "kinds": ["boggle"]}


def test_boggle_search_and_check_answer_as_for_the_typed_grid(lexigrid):
    for command, *rest in ["boggle"], ["check", "quite", "zebra"], ["boggle", "--game", "wordhunt"]:
        typed = lexigrid(command, "[Qu]ITE/SARN/ELOD/TSEM", *rest)
        assert lexigrid(command, plain_grid(BOARD), *rest).stdout == typed.stdout != ""
    assert lexigrid("search", plain_grid(PUZZLE)).stdout == lexigrid("search", "/".join(PUZZLE)).stdout != ""


def test_a_doubtful_cell_is_named(lexigrid):
    picture = blotted(PUZZLE, 2, 2)
    assert lexigrid.json("read", picture)["doubtful"] == [[2, 2]]
    assert "check 1 doubtful cell against the picture" in lexigrid("search", picture).stderr


def test_a_listed_word_decides_a_doubtful_cell_and_no_other(lexigrid):
    run = lexigrid("search", blotted(PUZZLE, 2, 2), "--words", "rhymst,rabbet")
    assert run.stdout == "rhymst (1,1) -> (6,6) SE, 6 letters\nMissing: rabbet\nMatches = 1\n"
    assert "read (3,3) as Y and not" in run.stderr
    assert '"rhymst" then fits' in run.stderr


def test_an_audit_takes_no_listed_word_on_trust(lexigrid):
    run = lexigrid("search", blotted(PUZZLE, 2, 2), "--words", "rhymst,rabbit", "--audit")
    assert run.returncode == 1
    assert "Missing: rhymst\n" in run.stdout
    assert "check 1 doubtful cell against the picture" in run.stderr
    assert "then fits" not in run.stderr


def test_a_size_that_is_given_must_agree(lexigrid):
    assert "has 6 rows and 8 columns" in lexigrid.error("read", plain_grid(PUZZLE), "--size", "6x9")


def test_a_size_chooses_among_the_columns(lexigrid):
    picture = plain_grid([row + letter for row, letter in zip(PUZZLE, "AEAEAE", strict=True)])
    for row in range(6):
        write_centred(ImageDraw.Draw(picture), 475, 75 + 50 * row, "K" * (row % 2), font("DejaVuSans", 30), "black")
    assert lexigrid.json("read", picture, "--size", "6x8")["grid"] == list(map(list, PUZZLE))
    assert "has 6 rows and 8 columns" in lexigrid.error("read", plain_grid(PUZZLE), "--size", "6x7")


def test_accents_are_kept_unless_the_language_lacks_them(lexigrid):
    picture = plain_grid([*PUZZLE, "ÄRÖMÜNÄT"])
    for language in ["--lang", "de"], []:
        assert lexigrid.json("read", picture, *language)["grid"][-1] == list("ÄRÖMÜNÄT")
    assert "accents that the language lacks" in lexigrid("read", picture, "--lang", "en").stderr


@pytest.mark.parametrize(
    ("letters", "lang"), [("БГДЖИЛПФЦШЮЯАЕО", "ru"), ("ΓΔΘΛΞΠΣΦΨΩΑΕΟ", "el"), ("0123456789", "en")]
)
def test_other_scripts_are_read_with_their_language_or_without(lexigrid, letters, lang):
    grid = random_grid(random.Random(1), 9, 9, letters)
    for language in ["--lang", lang], []:
        assert lexigrid.json("read", plain_grid(grid), *language)["grid"] == grid


def test_hebrew_is_refused(lexigrid):
    assert "Hebrew has others" in lexigrid.error("read", plain_grid(PUZZLE), "--lang", "he")


def worksheet():
    picture = Image.new("RGB", (760, 560), "white")
    picture.paste(plain_grid(PUZZLE), (0, 80))
    draw = ImageDraw.Draw(picture)
    draw.text((60, 10), "Rabbit", "black", font("DejaVuSans-Bold", 56))
    draw.text((60, 500), "Find all the words. They may run in any direction.", "black", font("DejaVuSans", 18))
    for line, entry in enumerate(["Word bank", "☐ parrot", "☐ Dog", "☐ hamster", "☐ O-kay", "☐ rab bit"]):
        draw.text((540, 130 + 40 * line), entry, "black", font("DejaVuSans", 24))
    return picture


def test_a_printed_list_acts_as_a_files_does(lexigrid):
    assert lexigrid.json("read", worksheet())["words"] == ["PARROT", "DOG", "HAMSTER", "O-KAY", "RAB BIT"]
    run = lexigrid("search", worksheet())
    assert (run.returncode, run.stdout.splitlines()[-2:]) == (1, ["Missing: HAMSTER", "Matches = 4"])
    assert lexigrid.json("search", worksheet(), "--words", "dog")["missing"] == []


def game(rows, corners):
    """`corners` has small print by cell."""
    picture = plain_grid(rows, pitch=140)
    for (row, col), text in corners.items():
        write_centred(
            ImageDraw.Draw(picture), 160 + 140 * col, 158 + 140 * row, text, font("DejaVuSans-Bold", 22), "black"
        )
    return picture


def test_a_games_tiles_keep_their_letters_bonuses_and_values(lexigrid):
    rows = [["L", "U", "VE", "A"], ["K", "U/M", "P", "R"], ["DE-", "N", "E", "-ER"], list("MODT")]
    picture = game(
        rows, {(0, 0): "DL", (0, 2): "12", (1, 0): "3W", (1, 2): "2M", (3, 0): "7", (3, 1): "1", (3, 3): "XP"}
    )
    read = lexigrid.json("read", picture)
    assert " ".join(map(" ".join, read["grid"])) == "L:dl U Ve:12 A K:tw U/M P:dw R De- N E -Er M O D T"
    assert read["doubtful"] == [[3, 3]]
    assert lexigrid.json("read", picture, "--game", "ruzzle")["grid"][3] == ["M:7", "O", "D", "T"]


def test_a_pdfs_first_grid_is_read_or_the_page_that_is_named(lexigrid):
    pages = [Image.new("RGB", (400, 400), "white"), plain_grid(PUZZLE), plain_grid(BOARD)]
    pages[0].save(lexigrid.folder / "a book.pdf", save_all=True, append_images=pages[1:])
    assert lexigrid.json("read", "a book.pdf")["grid"] == list(map(list, PUZZLE))
    assert lexigrid.json("read", "a book.pdf", "--page", "3")["grid"] == BOARD
    assert "has no page 4" in lexigrid.error("read", "a book.pdf", "--page", "4")
    assert "poppler-utils" in lexigrid("read", "a book.pdf", env={"PATH": str(lexigrid.folder)}).stderr
    (lexigrid.folder / "cut.pdf").write_bytes(b"%PDF-1.4 and no more")
    assert "damaged" in lexigrid.error("read", "cut.pdf")


@pytest.mark.parametrize(
    ("command", "extent"),
    [
        (["boggle", "--words", "site"], [56, 56, 244, 144]),
        (["strands", "--require", "quite,sarn,elod,tsem"], [56, 56, 244, 244]),
    ],
)
def test_paths_are_drawn_on_the_picture(lexigrid, command, extent):
    picture = plain_grid(BOARD)
    assert lexigrid(command[0], picture, *command[1:], "-o", "solved.png").returncode == 0
    solved = np.asarray(Image.open(lexigrid.folder / "solved.png").convert("RGB"))
    ys, xs = np.nonzero((solved != np.asarray(picture)).any(2))
    assert [xs.min(), ys.min(), xs.max(), ys.max()] == pytest.approx(extent, abs=11)


@pytest.mark.parametrize("rows", ["123456", "ABCDEF"])
def test_labels_are_not_cells(lexigrid, rows):
    labelled = [" ABCDEFGH", *map("".join, zip(rows, PUZZLE, strict=True))]
    assert lexigrid.json("read", plain_grid(labelled))["grid"] == list(map(list, PUZZLE))


def test_rings_are_drawn_along_the_words_alone(lexigrid):
    picture = plain_grid(PUZZLE)
    run = lexigrid("search", picture, "--words", "rabbit,zebra", "-o", "solved.png")
    assert run.returncode == 1
    assert "zebra" in run.stderr
    solved = np.asarray(Image.open(lexigrid.folder / "solved.png").convert("RGB"))
    ys, xs = np.nonzero((solved != np.asarray(picture)).any(2))
    assert [xs.min(), ys.min(), xs.max(), ys.max()] == pytest.approx([53, 53, 347, 97], abs=8)


def test_only_a_picture_can_be_drawn_on(lexigrid):
    assert "this grid is text" in lexigrid.error("search", "ab/cd", "-o", "solved.png")
    assert not (lexigrid.folder / "solved.png").exists()


def prose(rng, face):
    picture = Image.new("RGB", (800, 700), "white")
    lines = [" ".join(random_word(rng) for _ in range(8)) for _ in range(24)]
    ImageDraw.Draw(picture).text((20, 20), "\n".join(lines), "black", font(face, 22))
    return picture


NO_GRIDS = {
    "one pixel": lambda rng: Image.new("L", (1, 1)),
    "a thread": lambda rng: Image.new("L", (30_000, 2)),
    "a blank page": lambda rng: Image.new("L", (600, 800), 255),
    "noise": lambda rng: Image.frombytes("L", (500, 500), rng.randbytes(250_000)),
    "a chessboard": lambda rng: Image.fromarray((np.indices((480, 480)) // 20).sum(0) % 2 == 0),
    "polka dots": lambda rng: plain_grid(["●" * 12] * 12),
    "a sudoku": lambda rng: plain_grid(random_grid(rng, 9, 9, "123456789" + 9 * " ")),
    "prose": lambda rng: prose(rng, "NotoSerif-Regular"),
    "typewritten prose": lambda rng: prose(rng, "DejaVuSansMono"),
}


@pytest.mark.parametrize("what", NO_GRIDS)
def test_a_picture_with_no_grid_is_refused(lexigrid, what):
    assert "no grid of letters" in lexigrid.error("read", NO_GRIDS[what](random.Random(1)))


def test_a_badge_is_read_where_its_letters_touch_its_rim(lexigrid):
    picture = plain_grid(["LUVA", "KUPR", "DNER", "MODT"], pitch=140)
    draw = ImageDraw.Draw(picture)
    draw.ellipse((139, 137, 181, 179), "navy")
    write_centred(draw, 161, 158, "TW", font("DejaVuSans-Bold", 23), "white")
    assert lexigrid.json("read", picture)["grid"][0][0] == "L:tw"
