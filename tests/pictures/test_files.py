"""Picture files as cameras, scanners and programs save them."""

import io
import random
import struct
import subprocess
import textwrap
import zlib
from pathlib import Path

import numpy as np
import pytest
from pen import plain_grid, random_grid
from PIL import Image, ImageDraw, ImageFont, ImageOps

GRID = random_grid(random.Random(1), 6, 8)
PICTURE = plain_grid(GRID)


def saved(picture, *form, **settings):
    file = io.BytesIO()
    picture.save(file, *form, **settings)
    return file.getvalue()


def ink_alone(colour):
    picture = Image.new("RGBA", PICTURE.size, colour)
    picture.putalpha(ImageOps.invert(PICTURE.convert("L")))
    return picture


FORMS = {
    "progressive JPEG": lambda: saved(PICTURE, "JPEG", progressive=True),
    "grey JPEG": lambda: saved(PICTURE.convert("L"), "JPEG"),
    "CMYK JPEG": lambda: saved(PICTURE.convert("CMYK"), "JPEG"),
    "JPEG with a video after it": lambda: saved(PICTURE, "JPEG") + bytes(5000),
    "PNG of one bit": lambda: saved(PICTURE.convert("1", dither=Image.NONE), "PNG"),
    "PNG with a palette": lambda: saved(PICTURE.quantize(16), "PNG"),
    "PNG of 16 bits": lambda: saved(Image.fromarray(np.asarray(PICTURE.convert("L"), "i4") * 257), "PNG"),
    "PNG with no background": lambda: saved(ink_alone("black"), "PNG"),
    "PNG of white letters with no background": lambda: saved(ink_alone("white"), "PNG"),
    "JPEG with no end marker": lambda: saved(PICTURE, "JPEG")[:-2],
    "JPEG sampled 4x2": lambda: subprocess.check_output(
        ["cjpeg", "-sample", "4x2"], input=saved(PICTURE.convert("RGB"), "PPM")
    ),
    "WebP": lambda: saved(PICTURE, "WEBP"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_is_known_by_its_content(lexigrid, form):
    (lexigrid.folder / "saved.txt").write_bytes(FORMS[form]())
    assert lexigrid.json("read", "saved.txt")["grid"] == GRID


def test_a_picture_can_be_piped(lexigrid):
    assert lexigrid("read", "-", input=saved(PICTURE, "JPEG")).stdout == lexigrid("read", PICTURE).stdout != ""


@pytest.mark.parametrize("form", ["JPEG", "PNG"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_says_which_way_up(lexigrid, form, orientation):
    undoing = [
        None,
        "FLIP_LEFT_RIGHT",
        "ROTATE_180",
        "FLIP_TOP_BOTTOM",
        "TRANSPOSE",
        "ROTATE_90",
        "TRANSVERSE",
        "ROTATE_270",
    ]
    stored = PICTURE.transpose(getattr(Image, undoing[orientation - 1])) if orientation > 1 else PICTURE
    exif = Image.Exif()
    exif[0x112] = orientation
    (lexigrid.folder / "photo").write_bytes(saved(stored, form, exif=exif))
    read = lexigrid.json("read", "photo")
    assert read["grid"] == GRID
    assert read["centres"][1] == pytest.approx([125, 75], abs=5)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("share", [0.01, 0.7])
def test_a_file_that_is_cut_short_is_refused(lexigrid, form, share):
    whole = saved(PICTURE, form)
    (lexigrid.folder / "cut").write_bytes(whole[: max(20, round(share * len(whole)))])
    assert "damaged or cut short" in lexigrid.error("read", "cut")


@pytest.mark.parametrize("progressive", [False, True])
def test_an_earlier_warning_does_not_hide_that_a_jpeg_is_cut_short(lexigrid, progressive):
    whole = saved(PICTURE, "JPEG", progressive=progressive).replace(b"\xff\xdb", b"junk\xff\xdb", 1)
    (lexigrid.folder / "whole").write_bytes(whole)
    (lexigrid.folder / "cut").write_bytes(whole[: len(whole) * 7 // 10])
    assert lexigrid.json("read", "whole")["grid"] == GRID
    assert "damaged or cut short" in lexigrid.error("read", "cut")


@pytest.mark.parametrize("font", ["DejaVuSerif.ttf", "DejaVuSansMono.ttf"])
def test_a_grid_is_found_below_a_page_of_prose(lexigrid, font):
    page = Image.new("L", (1700, 2300), "white")
    prose = " ".join(Path("/usr/share/common-licenses/GPL-3").read_text().split())
    lines = textwrap.wrap(prose, 115)[:55]
    ImageDraw.Draw(page).text((40, 40), "\n".join(lines), font=ImageFont.truetype(font, 22), fill="black")
    assert "no grid" in lexigrid.error("read", page)
    page.paste(PICTURE, (500, 1800))
    assert lexigrid.json("read", page)["grid"] == GRID


@pytest.mark.parametrize("start", range(3))
def test_close_set_prose_is_not_taken_for_a_ruled_grid(lexigrid, start):
    page = Image.new("L", (1240, 1754), "white")
    lines = textwrap.wrap(Path("/usr/share/common-licenses/GPL-3").read_text(), 90)[25 * start :]
    for row, line in enumerate(lines[:25]):
        words = " ".join(line.split())
        ImageDraw.Draw(page).text(
            (100, 90 + 30 * row), words, font=ImageFont.truetype("DejaVuSerif.ttf", 22), fill="black"
        )
    page.paste(PICTURE, (300, 1000))
    assert lexigrid.json("read", page)["grid"] == GRID


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
def test_damage_never_crashes(lexigrid, form):
    rng = random.Random(form)
    for _ in range(6):
        damaged = bytearray(saved(PICTURE, form))
        damaged[rng.randrange(20, rng.choice([700, len(damaged)]))] ^= 1 << rng.randrange(8)
        (lexigrid.folder / "damaged").write_bytes(damaged)
        assert lexigrid("read", "damaged").returncode in (0, 2)


@pytest.mark.parametrize("form", ["GIF", "TIFF", "BMP"])
def test_other_formats_are_named(lexigrid, form):
    (lexigrid.folder / "other").write_bytes(saved(PICTURE, form))
    assert f"this is a {form}" in lexigrid.error("read", "other")


def test_a_phones_heic_and_our_own_svg_are_named(lexigrid):
    (lexigrid.folder / "photo.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(100))
    assert "this is a HEIC picture; save it as JPEG or PNG" in lexigrid.error("read", "photo.heic")
    lexigrid("make", "cat", "-o", "cat.svg")
    assert "this is an SVG picture" in lexigrid.error("read", "cat.svg")


def test_too_many_pixels_are_refused_from_the_header(lexigrid):
    png = bytearray(saved(PICTURE, "PNG"))
    png[16:24] = struct.pack(">II", 8001, 8000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    jpeg = bytearray(saved(PICTURE, "JPEG"))
    struct.pack_into(">HH", jpeg, jpeg.index(b"\xff\xc0") + 5, 8000, 8001)
    for file in png, jpeg:
        (lexigrid.folder / "huge").write_bytes(file)
        assert "8001 by 8000 pixels, and the limit is 64 million" in lexigrid.error("read", "huge")


def test_a_picture_is_no_word_list(lexigrid):
    assert "only a grid can be read from a picture" in lexigrid.error("search", "ab/cd", "--words", PICTURE)
