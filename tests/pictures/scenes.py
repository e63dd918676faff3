"""Pictures of grids, each drawn from a seed, with the grid that it shows."""

import math
from dataclasses import dataclass

from camera import photographed, scanned
from pen import BOLD, FONTS, LETTERS, colour, font, random_grid, random_word, write_centred
from PIL import Image, ImageDraw

ACCENTS = {"de": "ÄÖÜ", "es": "Ñ", "sv": "ÅÄÖ", "pl": "ĄĆĘŁŃÓŚŹŻ", "tr": "ÇĞİÖŞÜ"}
SHAPES = [
    lambda x, y: math.hypot(x, y) < 1.05,
    lambda x, y: abs(x) + abs(y) < 1.15,
    lambda x, y: 0.4 < math.hypot(x, y) < 1.1,
    lambda x, y: abs(x) < 0.45 or abs(y) < 0.45,
]


@dataclass
class Scene:
    picture: Image.Image
    grid: list
    lang: str = "en"
    words: tuple = ()
    bonuses: dict | None = None  # by cell


def draw_artwork(rng, draw, box):
    left, top, right, bottom = box
    for _ in range(rng.randint(0, 14)):
        x, y, side = rng.uniform(left, right), rng.uniform(top, bottom), rng.uniform(15, 70)
        shape = rng.choice([draw.ellipse, draw.rectangle])
        shape((x - side, y - side / 2, x + side, y + side / 2), colour(rng, 0.6), colour(rng, 0.2), 3)


def draw_list(rng, draw, box, face, ink, words):
    """Takes from `words` as many as fit; without those, it makes some up."""
    left, top, right, bottom = box
    for x in range(round(left), round(right - 7 * face.size), 8 * face.size):
        for y in range(round(top), round(bottom - face.size), round(1.6 * face.size)):
            if words != []:
                draw.text((x, y), words.pop() if words else random_word(rng), font=face, fill=ink)


def sheet(rng, grid, small_letters=False, fonts=FONTS, words=None):
    """A worksheet: a title, a grid that may be ruled or framed, a word list below or beside it, and artwork."""
    rows, cols = len(grid), len(grid[0])
    across = min(80, 900 / max(rows, cols))
    down = across * rng.choice([1, 1, rng.uniform(0.9, 1.2)])
    left, top, gap = 110, 230, across * rng.uniform(0.8, 1.6)
    right, bottom = left + cols * across, top + rows * down
    beside = rng.random() < 0.35
    paper, ink = colour(rng, rng.choice([1, 1, 0.9])), colour(rng, rng.uniform(0, 0.3))
    if rng.random() < 0.15:
        paper, ink = colour(rng, 0.15), colour(rng, 0.9)
    page = Image.new("RGB", (round(right + (420 if beside else left)), round(bottom + (110 if beside else 340))), paper)
    draw = ImageDraw.Draw(page)

    name = rng.choice(fonts)
    draw_artwork(rng, draw, (0, 30, page.width, 120))
    draw.text((left, 110), f"{random_word(rng)} word search", font=font(rng.choice(FONTS), 56), fill=ink)
    box = (right + gap, top, page.width, bottom) if beside else (left, bottom + gap, right, page.height - 40)
    draw_list(rng, draw, box, font(name, min(30, across * rng.uniform(0.4, 0.6))), ink, words)

    if beside:
        small_print = "Download and print this puzzle, or change the settings and the theme"
        draw.text((left, bottom + down / 2), small_print, font=font(name, across * 0.3), fill=ink, anchor="lm")

    style = rng.choice(["plain", "framed", "ruled"])
    if style == "framed":
        draw.rectangle((left - 8, top - 8, right + 8, bottom + 8), outline=ink, width=3)
    face = font(name, min(across, down) * rng.uniform(0.5, 0.75))
    for row, tiles in enumerate(grid):
        for col, tile in enumerate(tiles):
            x, y = left + col * across, top + row * down
            if tile == ".":
                continue
            if style == "ruled":
                draw.rectangle((x, y, x + across + 1, y + down + 1), outline=ink, width=2)
            write_centred(draw, x + across / 2, y + down / 2, tile.lower() if small_letters else tile, face, ink)
    return page


def puzzle_grid(rng, letters=LETTERS):
    side = rng.randint(8, 20)
    return random_grid(rng, side, side + rng.randint(-2, 3), letters)


def scan(rng):
    grid = puzzle_grid(rng)
    return Scene(scanned(rng, sheet(rng, grid, rng.random() < 0.3)), grid)


def photo(rng):
    grid = puzzle_grid(rng)
    return Scene(photographed(rng, sheet(rng, grid, rng.random() < 0.3)), grid)


def shaped(rng):
    half, inside = rng.randint(6, 9), rng.choice(SHAPES)
    steps = [step / half for step in range(-half, half + 1)]
    grid = [[rng.choice(LETTERS) if inside(x, y) else "." for x in steps] for y in steps]
    return Scene(scanned(rng, sheet(rng, grid)), grid)


def accents(rng):
    lang = rng.choice(list(ACCENTS))
    grid = puzzle_grid(rng, LETTERS + ACCENTS[lang])
    with_every_letter = [name for name in FONTS if not name.startswith("Cabin")]
    return Scene(scanned(rng, sheet(rng, grid, fonts=with_every_letter)), grid, lang)


def listed(rng):
    """The list is of runs of the grid's letters, and one word that it lacks."""
    grid, words = puzzle_grid(rng), set()
    while len(words) < 12:
        row, col, size = rng.randrange(len(grid)), rng.randrange(len(grid[0])), rng.randint(4, 7)
        down, across = rng.choice([(0, 1), (1, 0), (1, 1), (0, -1), (-1, 1)])
        if 0 <= row + down * (size - 1) < len(grid) and 0 <= col + across * (size - 1) < len(grid[0]):
            words.add("".join(grid[row + down * step][col + across * step] for step in range(size)))
    words = sorted(words)
    words.insert(-2, "WOMBAT")
    case, bullet = rng.choice([str.upper, str.lower, str.title]), rng.choice(["", "", "• "])
    unprinted = [bullet + case(word) for word in words]
    picture = rng.choice([scanned, photographed])(rng, sheet(rng, grid, words=unprinted))
    return Scene(picture, grid, words=tuple(words[len(unprinted) :]))


def scripts(rng):
    """With no language given."""
    grid = puzzle_grid(
        rng, rng.choice(["АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЫЬЭЮЯАЕИНОТ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΑΕΙΟ", "0123456789"])
    )
    with_every_letter = [name for name in FONTS if name.startswith(("DejaVu", "Noto", "Go"))]
    return Scene(scanned(rng, sheet(rng, grid, fonts=with_every_letter)), grid, "")


def board(rng):
    side = rng.choice([4, 4, 4, 5, 6])
    return [["Qu" if tile == "Q" else tile for tile in row] for row in random_grid(rng, side, side)]


def screen(rng):
    """A game on a phone: tiles or discs, perhaps with values and bonus badges, under a clock and a score."""
    grid, bonuses = board(rng), {}
    picture = Image.new("RGB", (750, 1334), colour(rng, rng.choice([0.1, 0.45, 0.95])))
    draw = ImageDraw.Draw(picture)
    face_colour, ink = colour(rng, rng.uniform(0.7, 1)), colour(rng, rng.uniform(0, 0.25))
    if rng.random() < 0.3:
        face_colour, ink = colour(rng, rng.uniform(0.15, 0.4)), "white"
    name = rng.choice(BOLD if rng.random() < 0.7 else FONTS)
    pitch = rng.uniform(560, 720) / len(grid)
    left, top = 375 - pitch * len(grid) / 2, rng.uniform(300, 480)
    draw.rectangle((0, 0, 750, 200), colour(rng, 0.4))
    draw.text((40, 80), f"1:{rng.randint(10, 59)}     SCORE {rng.randint(0, 999)}", font=font(name, 56), fill="white")
    draw.text((375, top + pitch * (len(grid) + 0.5)), "New game", font=font(name, 48), fill="grey", anchor="mm")

    reach, radius = pitch * rng.uniform(0.42, 0.49), pitch * rng.choice([0.03, 0.12, 0.2, 0.42])
    size, has_extras = pitch * rng.uniform(0.4, 0.65), radius < pitch / 4 and rng.random() < 0.5
    for row, tiles in enumerate(grid):
        for col, tile in enumerate(tiles):
            x, y = left + (col + 0.5) * pitch, top + (row + 0.5) * pitch
            draw.rounded_rectangle(
                (x - reach, y - reach, x + reach, y + reach), radius, face_colour, colour(rng, 0.5), 2
            )
            write_centred(draw, x, y, tile, font(name, size * (0.8 if tile == "Qu" else 1)), ink)
            if has_extras:
                write_centred(
                    draw, x + 0.7 * reach, y - 0.7 * reach, str(rng.randint(1, 9)), font(name, pitch / 6), ink
                )
            if has_extras and rng.random() < 0.3:
                x, y, half = x - 0.8 * reach, y - 0.8 * reach, pitch * 0.17
                draw.ellipse((x - half, y - half, x + half, y + half), colour(rng, 0.4, 1), "white", 2)
                bonuses[row, col] = rng.choice(["dl", "tl", "dw", "tw"])
                write_centred(draw, x, y, bonuses[row, col].upper(), font(name, half), "white")
    return Scene(picture, grid, bonuses=bonuses)


def dice(rng):
    """Dice in a tray, each its own way up. M, W and Z are underlined, and each die shows a little of a side."""
    grid, pitch = board(rng), 150
    side = pitch * (len(grid) + 1)
    tray = Image.new("RGB", (side, side), colour(rng, rng.uniform(0.2, 0.5), 1))
    ImageDraw.Draw(tray).rounded_rectangle((50, 50, side - 50, side - 50), 30, colour(rng, 0.15), "grey", 6)
    face, ink, ivory = font(rng.choice(BOLD), rng.uniform(75, 100)), colour(rng, 0.15, 1), colour(rng, 0.88)
    for row, tiles in enumerate(grid):
        for col, tile in enumerate(tiles):
            die = Image.new("RGBA", (pitch, pitch))
            draw = ImageDraw.Draw(die)
            draw.rounded_rectangle((10, 10, 140, 140), 26, ivory)
            write_centred(draw, 75, 75, tile, face.font_variant(size=62) if tile == "Qu" else face, ink)
            if tile in "MWZ":
                draw.rectangle((52, 82 + 0.37 * face.size, 98, 87 + 0.37 * face.size), ink)
            die = die.rotate(90 * rng.randrange(4) + rng.gauss(0, 4), Image.BICUBIC)
            flank = Image.new("RGB", (110, 110), tuple(part * 2 // 3 for part in ivory))
            write_centred(ImageDraw.Draw(flank), 55, 55, rng.choice(LETTERS), face, ink)
            x, y = (round((at + 0.5) * pitch + rng.gauss(0, 3)) for at in (col, row))
            tray.paste(flank.resize((100, 18)), (x + 25, y + 136))
            tray.paste(die, (x, y), die)
    return Scene(photographed(rng, tray, turns=(0,), curls=False), grid)


KINDS = {draw.__name__: draw for draw in (scan, photo, shaped, accents, listed, scripts, screen, dice)}
