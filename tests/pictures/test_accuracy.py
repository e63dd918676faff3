"""Pictures in fonts that the classifier has not seen."""

import random
import subprocess

import pytest
from accuracy import measure
from PIL import Image
from scenes import listed

PETS = "cat,dog,rabbit,hamster,parrot,goldfish,tortoise,ferret,gerbil,pony,lizard,canary"


@pytest.mark.parametrize(
    ("kind", "fewest_whole"),
    [("scan", 9), ("photo", 8), ("shaped", 8), ("accents", 6), ("scripts", 7), ("screen", 8), ("dice", 8)],
)
def test_most_of_ten_are_read_whole_and_wrong_cells_are_marked(lexigrid, kind, fewest_whole):
    counts = measure(lexigrid.path, kind, range(10), lexigrid.folder)
    assert counts["whole"] >= fewest_whole
    assert counts["misshapen_unmarked"] == 0
    assert counts["unmarked"] <= 2
    assert counts["doubtful"] <= 0.06 * counts["cells"]


@pytest.mark.parametrize("option", ["--level=easy", "--size=30x30", "--shape=heart", "--shape=star", "--large-print"])
def test_makes_own_puzzle_and_key_read_back(lexigrid, option):
    make = ["make", *PETS.split(","), "--title", "Pets", "--seed", "1", option]
    lexigrid(*make, "-o", "pets.pdf")
    subprocess.run(["pdftoppm", "-r", "100", "-png", "pets.pdf", "page"], cwd=lexigrid.folder, check=True)
    grid = lexigrid.json(*make)["grid"]
    sheet = lexigrid.json("read", "pets.pdf")
    assert sheet["grid"] == grid
    assert sorted(sheet["words"]) == sorted(PETS.upper().split(","))

    # On the key, rings run through their neighbours' pale letters.
    key = lexigrid.json("read", "page-2.png")
    rows = enumerate(zip(grid, key["grid"], strict=True))
    misread = [[r, c] for r, pair in rows for c, (true, read) in enumerate(zip(*pair, strict=True)) if true != read]
    assert len(misread) <= 1
    assert all(cell in key["doubtful"] for cell in misread)


def test_a_diamond_keeps_its_tips(lexigrid):
    assert measure(lexigrid.path, "shaped", [1043, 1083], lexigrid.folder)["whole"] == 2


def test_a_ruled_grid_is_not_taken_for_prose_where_its_lattice_runs_on(lexigrid):
    scene = listed(random.Random("listed 1008"))
    scale = (12e6 / scene.picture.width / scene.picture.height) ** 0.5
    large = scene.picture.resize([round(side * scale) for side in scene.picture.size], Image.BICUBIC)
    large.save(lexigrid.folder / "large.jpg", quality=92)
    assert lexigrid.json("read", "large.jpg")["grid"] == scene.grid


def test_a_credit_close_under_the_grid_is_no_row(lexigrid):
    assert measure(lexigrid.path, "scan", [2022, 2045], lexigrid.folder)["whole"] == 2


def test_printed_lists_are_read(lexigrid):
    counts = measure(lexigrid.path, "listed", range(10), lexigrid.folder)
    assert counts["read"] >= 0.9 * counts["printed"]
    assert counts["invented"] <= 0.03 * counts["printed"]
