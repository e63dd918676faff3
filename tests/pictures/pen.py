"""Letters and colours for the scenes."""

import colorsys
import functools

from PIL import Image, ImageDraw, ImageFont

# None of these families is in tools/letters/fonts.txt.
BOLD = ["DejaVuSans-Bold", "NotoSans-Bold", "Cabin-Bold", "Go-Bold", "Quicksand-Bold"]
FONTS = [
    *BOLD,
    *("DejaVuSans", "DejaVuSerif", "DejaVuSansMono", "NotoSans-Regular", "NotoSerif-Regular", "NotoSerif-Bold"),
    *("Cabin-Regular", "Caladea-Regular", "Caladea-Bold", "Go-Regular", "Go-Mono", "Quicksand-Medium"),
]
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + "AEEINORST"


@functools.cache
def font(name, size):
    try:
        return ImageFont.truetype(name + ".ttf", round(size))
    except OSError:
        return ImageFont.truetype(name + ".otf", round(size))


def write_centred(draw, x, y, text, face, ink):
    draw.text((x, y + face.size * (0.27 if text.islower() else 0.35)), text, font=face, fill=ink, anchor="ms")


def colour(rng, lightness, saturation=0.7):
    return tuple(round(255 * part) for part in colorsys.hls_to_rgb(rng.random(), lightness, rng.random() * saturation))


def random_grid(rng, rows, cols, letters=LETTERS):
    return [[rng.choice(letters) for _ in range(cols)] for _ in range(rows)]


def random_word(rng):
    return "".join(rng.choices(LETTERS, k=rng.randint(3, 9)))


def plain_grid(rows, pitch=50, face="DejaVuSans"):
    """Black on white, with a margin of one cell."""
    picture = Image.new("RGB", ((len(rows[0]) + 2) * pitch, (len(rows) + 2) * pitch), "white")
    draw = ImageDraw.Draw(picture)
    for row, tiles in enumerate(rows):
        for col, tile in enumerate(tiles):
            size = pitch * (0.6 if len(tile) == 1 else 0.5)
            write_centred(draw, (col + 1.5) * pitch, (row + 1.5) * pitch, tile, font(face, size), "black")
    return picture
