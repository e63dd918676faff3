"""Word files, PNG pages, covers and silhouettes, as the program writes and reads them."""

import io
import re
import subprocess
import xml.etree.ElementTree as ET
import zipfile

import pytest
from PIL import Image, ImageDraw

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def text_of(element):
    return "".join(element.itertext())


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_word_file_has_the_grid_as_a_table_and_text_as_text(lexigrid):
    title = '</w:t><w:br/> & "co"'
    arguments = ["make", "otter: It <b>swims & dives", "heron", "--title", title, "--font", '"><x', "--seed", "1"]
    assert lexigrid(*arguments, "-o", "a.docx").returncode == 0
    with zipfile.ZipFile(lexigrid.folder / "a.docx") as package:
        parts = {name: ET.fromstring(package.read(name)) for name in package.namelist()}
    document = parts["word/document.xml"]
    puzzle, clues, key, _ = document.iter(W + "tbl")
    made = lexigrid.json(*arguments)
    assert [list(map(text_of, row.iter(W + "tc"))) for row in puzzle.iter(W + "tr")] == made["grid"]
    assert title in map(text_of, document.iter(W + "p"))
    assert "swims & dives" in text_of(clues)
    assert "otter" not in text_of(clues)
    assert len(list(key.iter(W + "shd"))) in (9, 10)
    lexigrid(*arguments, "-o", "b.docx")
    assert (lexigrid.folder / "a.docx").read_bytes() == (lexigrid.folder / "b.docx").read_bytes()
    assert "63 columns" in lexigrid.error("make", "cat", "--size", "4x64", "-o", "c.docx")


def test_clues_in_a_word_file_leave_the_grid_legible_or_are_said_to_run_on(lexigrid):
    clues = [f"{word}: A thing that you might find in the woods" for word in ("acorn", "badger", "fern", "moss")]
    sea = ("crab", "kelp", "whale", "shell", "coral", "wave", "gull", "sand", "reef", "eel")
    clues += [f"{word}: It is seen by the sea" for word in sea]
    assert "runs on" not in lexigrid("make", *clues, "--paper", "6x9", "--seed", "1", "-o", "a.docx").stderr
    with zipfile.ZipFile(lexigrid.folder / "a.docx") as package:
        grid = next(ET.fromstring(package.read("word/document.xml")).iter(W + "tbl"))
    assert min(int(size.get(W + "val")) for size in grid.iter(W + "sz")) >= 2 * 10
    assert "runs on" in lexigrid("make", "--topic", "ocean", "--large-print", "--paper", "6x9", "-o", "b.docx").stderr


def test_a_themes_own_level_stands_and_a_link_keeps_its_address(lexigrid):
    (lexigrid.folder / "themes.csv").write_text("Theme,Level,Word 1,Word 2\nPets,easy,cat,dog\nFruit,,fig,plum\n")
    (lexigrid.folder / "rights.md").write_text("See [our site](https://example.com/) or <https://example.org>.")
    lexigrid("make", "--book", "themes.csv", "--level", "easy,hard", "--copyright", "rights.md", "-o", "a.docx")
    with zipfile.ZipFile(lexigrid.folder / "a.docx") as package:
        lines = [text_of(line) for line in ET.fromstring(package.read("word/document.xml")).iter(W + "p")]
    assert "See our site (example.com) or https://example.org." in lines
    assert (lines.count("Pets"), lines.count("Fruit")) == (2, 4)


def test_png_pages_are_for_print_and_replace_only_their_own(lexigrid):
    arguments = ["make", "cat", "--paper", "4x5", "--seed", "1", "-o", "p.png"]
    for _ in range(2):
        assert lexigrid(*arguments).returncode == 0
    key = (lexigrid.folder / "p-key.png").read_bytes()
    Image.open(io.BytesIO(key)).verify()
    page = Image.open(io.BytesIO(key))
    assert (page.size, round(page.info["dpi"][0])) == ((1200, 1500), 300)
    assert lexigrid.json("read", "p.png")["grid"] == lexigrid.json(*arguments[:-2])["grid"]
    page.save(lexigrid.folder / "p-key.png")
    (lexigrid.folder / "p.png").unlink()
    assert "not a page as lexigrid saved it" in lexigrid.error(*arguments)
    assert names_in(lexigrid.folder) == ["p-key.png"]


BOOK = ["make", "--topic", "ocean,farm", "--pick", "8", "--copies", "10", "--paper", "6x9", "--book-title", "Days"]


def test_a_cover_fits_its_book(lexigrid):
    (lexigrid.folder / "intro.md").write_text("# Hello\n\n**Bold** start\n\n3. third\n4. fourth\n")
    assert lexigrid(*BOOK, "--introduction", "intro.md", "--cream", "-o", "b.pdf", "--cover", "c.pdf").returncode == 0

    def poppler(*arguments):
        return subprocess.check_output(arguments, cwd=lexigrid.folder, text=True)

    pages = int(re.search(r"Pages: +(\d+)", poppler("pdfinfo", "b.pdf"))[1])
    width = float(re.search(r"Page size: +([\d.]+) x 666", poppler("pdfinfo", "c.pdf"))[1])
    assert width / 72 == pytest.approx(12.25 + (pages + pages % 2) * 0.0025, abs=0.0002)
    introduction = poppler("pdftotext", "-layout", "-f", "4", "-l", "4", "b.pdf", "-")
    assert introduction.split() == ["Hello", "Bold", "start", "3.", "third", "4.", "fourth", "4"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "b.pdf", "--cover", "none/c.pdf"], "make its folder"),
        (["-o", "none/b.pdf", "--cover", "c.pdf"], "make its folder"),
        (["-o", "b.pdf", "--cover", "./b.pdf"], "give each its own file"),
        (["-o", "b.pdf", "--cover", "c.pdf", "--cover-colour", "x"], "not a colour"),
        (["-o", "b.pdf", "--cover", "c.pdf", "--caption", "\U0010fffd"], "no installed font"),
        (["-o", "b.docx", "--cover", "c.pdf"], "sized by the pages"),
    ],
)
def test_a_book_and_its_cover_are_written_both_or_neither(lexigrid, arguments, cause):
    assert cause in lexigrid.error(*BOOK, *arguments)
    assert names_in(lexigrid.folder) == []


@pytest.mark.parametrize(
    ("background", "style"),
    [
        ("white", {"fill": "black"}),
        ("white", {"outline": "black"}),
        ((0, 0, 0, 0), {"fill": "white"}),
        ("navy", {"fill": "gold"}),
    ],
)
def test_a_shape_is_a_pictures_silhouette(lexigrid, background, style):
    picture = Image.new("RGBA", (700, 500), background)
    ImageDraw.Draw(picture).polygon([(50, 400), (650, 400), (50, 100)], **style)
    grid = lexigrid.json("make", "otter", "heron", "--shape", picture)["grid"]
    widths = [sum(map(str.isalpha, row)) for row in grid]
    assert (len(grid), len(grid[0])) == (10, 20)
    assert widths == pytest.approx(range(1, 21, 2), abs=1)
    assert all(row[0].isalpha() for row in grid)


def test_a_picture_without_a_figure_is_refused(lexigrid):
    assert "is blank" in lexigrid.error("make", "cat", "--shape", Image.new("RGB", (50, 50)))
    shades = Image.merge("RGB", [Image.linear_gradient("L").rotate(turn) for turn in (0, 90, 0)])
    assert "no plain background" in lexigrid.error("make", "cat", "--shape", shades)
