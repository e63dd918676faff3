"""Lines of print as the reader cuts them from real pictures: a list's entries, and what is written on a game's tiles.

The text is random letters, so the network learns no language. A letter has one label in either case and with any
accent, and shares it with the letters of other scripts that look like it, as in src/picture/spelling.cpp.
"""

import random
import string
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
import torch
from fontTools.ttLib import TTFont
from glyphs import ACCENTED, CAPITAL_HEIGHT, CYRILLIC, GREEK, font_files, has_small_letters, sized
from PIL import Image, ImageDraw, ImageFont
from torch import Tensor
from torch.nn import functional

HEIGHT = (
    24  # pixels, of which the ink takes INK, and is STRETCH times as wide as it should be: as in src/picture/strip.hpp
)
INK = 16
STRETCH = 1.5
WIDTH = 176
BATCH = 32

ALIKE = dict(zip("авеёкмнорстухαβεζηικμνορτυχγπφłß", "abeekmhopctyxabezhikmnoptyxгпфlb", strict=True))
NOTHING, SPACE, BULLET = "_", "␣", "#"
LABELS = [NOTHING, SPACE, BULLET, *".,-/'", *string.digits, *string.ascii_lowercase]
LABELS += [letter for letter in CYRILLIC + GREEK if letter not in ALIKE]

LATIN = string.ascii_lowercase * 3 + "eeeeaaaiiiooottnnrrssllu" * 2
SIGNS = ".:!?,-/'()" + string.digits
BADGES = ["DL", "TL", "DW", "TW", "2L", "3L", "2W", "3W", "2M", "3M", "LD", "LT", "MD", "MT", "DB", "TB", "2x", "3x"]
BASELINE, CANVAS = 56, 80

Ink = npt.NDArray[np.uint8]


@dataclass
class Face:
    sorts: dict[str, tuple[Ink, float]]  # each sign's drawing, which starts 8 pixels early, and its advance
    has_small: bool


def load_face(file: Path) -> Face:
    font, known = sized(file), TTFont(file).getBestCmap()
    letters = string.ascii_lowercase + ACCENTED + CYRILLIC
    signs = [sign for sign in letters + letters.upper() + GREEK.upper() + SIGNS + " " if ord(sign) in known]
    return Face({sign: sort_of(font, sign) for sign in signs}, has_small_letters(font))


def sort_of(font: ImageFont.FreeTypeFont, sign: str) -> tuple[Ink, float]:
    image = Image.new("L", (int(font.getlength(sign)) + 16, CANVAS))
    ImageDraw.Draw(image).text((8, BASELINE), sign, fill=255, font=font, anchor="ls")
    return np.asarray(image), font.getlength(sign)


def load_faces(folder: Path) -> list[Face]:
    return [load_face(file) for file in font_files(folder)]


def label_of(sign: str) -> str:
    small = sign.lower()
    if small not in LABELS:
        small = ALIKE.get(small, unicodedata.normalize("NFD", small)[0])
    return {" ": SPACE, ":": ".", "!": ".", "?": ".", "(": BULLET, ")": BULLET, "æ": "a", "œ": "o"}.get(small, small)


def some_text(face: Face) -> str:
    def run(letters: str, least: int, most: int) -> str:
        return "".join(random.choices(letters, k=random.randint(least, most)))

    kind = random.random()
    if kind < 0.05:
        return random.choice(BADGES)
    if kind < 0.1:
        return run(string.digits, 1, random.choice([1, 2, 2, 6]))
    if kind < 0.18:
        shape = random.choice(["{}{}", "{}/{}", "{}{}-", "-{}{}", "{}"])
        return shape.format(*run(LATIN, 2, 2).upper())
    script = LATIN + (run(ACCENTED, 12, 12) if random.random() < 0.2 else "")
    if "я" in face.sorts and random.random() < 0.2:
        script = CYRILLIC
    elif "Ω" in face.sorts and random.random() < 0.15:
        script = GREEK.upper()
    case = random.choice([str.upper, str.upper, str.lower, str.title, str.capitalize])
    text = ""
    for _ in range(random.choice([1, 1, 1, 2, 3])):
        text += (
            run(script, 1 if text else 2, 9)
            + random.choices([" ", ", ", "-", "'", ". ", "/"], [12, 2, 1, 1, 1, 0.3])[0]
        )
    text = text.rstrip(" ") if random.random() < 0.15 else text.rstrip(" ,.-'/")
    text = case(text) if face.has_small and not script.isupper() else text.upper()
    return run(string.digits, 1, 2) + random.choice([". ", ") ", " "]) + text if random.random() < 0.05 else text


def bullet() -> tuple[Ink, float]:
    """A box to tick, a ring or a dot."""
    image = Image.new("L", (64, CANVAS))
    is_solid = random.random() < 0.35
    side = random.randint(9, 22) if is_solid else random.randint(26, 42)
    top = BASELINE - CAPITAL_HEIGHT // 2 - side // 2 + random.randint(-2, 4)
    radius = side // 2 if is_solid or random.random() < 0.3 else random.randint(0, 6)
    ImageDraw.Draw(image).rounded_rectangle(
        (8, top, 8 + side, top + side), radius, 255 * is_solid, random.randint(130, 255), random.randint(1, 3)
    )
    return np.asarray(image), side + random.uniform(8, 22)


def typeset(face: Face, width: float) -> tuple[Ink, list[str]]:
    """As much of some text as fits in `width`, cropped to its ink."""
    tracking = random.choices([0, random.uniform(-2.5, 0), random.uniform(0, 5), random.uniform(5, 10)], [4, 2, 3, 1])[
        0
    ]
    sorts = [(*face.sorts[sign], label_of(sign)) for sign in some_text(face) if sign in face.sorts]
    if len(sorts) > 3 and random.random() < 0.12:
        sorts.insert(0, (*bullet(), BULLET))
    canvas, x, labels = np.zeros((CANVAS, int(width) + 160), np.uint8), 0.0, list[str]()
    for ink, advance, label in sorts:
        if x + advance > width and labels:
            break
        place = canvas[:, int(x) : int(x) + ink.shape[1]]
        np.maximum(place, ink[:, : place.shape[1]], out=place)
        x += max(2, advance + tracking) * (random.uniform(1, 1.8) if label == SPACE else 1)
        labels.append(label)
    rows, cols = np.flatnonzero(canvas.any(1)), np.flatnonzero(canvas.any(0))
    if len(rows) < CAPITAL_HEIGHT // 2:
        return typeset(face, width)
    return canvas[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1], list("".join(labels).strip(SPACE))


def strip_of(face: Face) -> tuple[Ink, list[str], float]:
    """Also returns where the ink ends."""
    wide = STRETCH * random.lognormvariate(0, 0.14)
    ink, labels = typeset(face, random.uniform(0.75, 1) * (WIDTH - 28) * CAPITAL_HEIGHT / INK / wide)
    scale = INK * min(1.3, random.lognormvariate(0, 0.11)) / ink.shape[0]
    size = (min(WIDTH - 28, max(2, round(ink.shape[1] * scale * wide))), round(ink.shape[0] * scale))
    strip = Image.new("L", (WIDTH, HEIGHT))
    left = random.randint(12, 18)
    strip.paste(Image.fromarray(ink).resize(size, Image.BOX), (left, (HEIGHT - size[1]) // 2))
    return np.asarray(strip), labels, left + size[0]


def between(low: float, high: float) -> Tensor:
    return low + (high - low) * torch.rand(BATCH, 1, 1, 1)


def sometimes(share: float) -> Tensor:
    return torch.rand(BATCH, 1, 1, 1) < share


def waves(detail: int) -> Tensor:
    return functional.interpolate(torch.randn(BATCH, 1, detail, 5 * detail), size=(HEIGHT, WIDTH), mode="bilinear")


X, Y = torch.arange(WIDTH).view(1, 1, 1, -1), torch.arange(HEIGHT).view(1, 1, -1, 1) - (HEIGHT - 1) / 2


def bent(ink: Tensor) -> Tensor:
    """Slanted, tilted and a little off the middle."""
    x = X + Y * (between(-0.1, 0.1) + between(-0.2, 0.45) * sometimes(0.2))
    y = Y + between(-1.3, 1.3) + (X - WIDTH / 3) * between(-0.025, 0.025) * sometimes(0.4) + waves(2) * between(0, 0.4)
    places = torch.stack([((x + 0.5) * 2 / WIDTH - 1).expand_as(y), y * 2 / HEIGHT], dim=-1)[:, 0]
    return functional.grid_sample(ink, places, align_corners=False)


def crowded(ink: Tensor, ends: Tensor) -> Tensor:
    """With the lines above and below, rules, a stroke through it, or a badge's edge."""
    gap = random.randint(18, 23)
    others = functional.pad(ink.roll(1, 0), (0, 0, gap, -gap)) + functional.pad(ink.roll(2, 0), (0, 0, -gap, gap))
    scene = torch.maximum(ink, others * sometimes(0.4))
    rule = (1.2 - (Y - between(8.5, 12) * between(-1, 2).sign()).abs()).clamp(0, 1) * sometimes(0.12)
    struck = (1.1 - (Y - between(-3, 3) - X * between(-0.02, 0.02)).abs()).clamp(0, 1) * sometimes(0.04) * (ends > X)
    upright = (1.5 - (X - torch.where(sometimes(0.5), between(2, 8), ends + between(6, 16))).abs()).clamp(0, 1)
    scene = torch.maximum(
        scene, torch.maximum(torch.maximum(rule, struck), upright * sometimes(0.1)) * between(0.4, 1.1)
    )
    middle, reach = (ends + 15) / 2, (ends - 15) / 2 / STRETCH + between(3, 9)
    outside = (torch.hypot((X - middle) / STRETCH, Y * between(0.8, 1.3)) - reach).clamp(0, 1)
    is_badge = (ends < 75) & sometimes(0.45)
    return scene + outside * is_badge * (between(-0.3, 1.2) + waves(3) * between(0, 0.4) - scene)


def photographed(scene: Tensor) -> Tensor:
    scene = scene + waves(3) * between(0, 0.2) * sometimes(0.3)
    scale = random.uniform(0.33, 0.8)  # letters of 5 to 13 pixels
    size = (round(HEIGHT * scale), round(WIDTH * scale / STRETCH))
    coarse = functional.interpolate(scene, size=size, mode="bilinear", antialias=random.random() < 0.7)
    coarse = coarse + torch.randn_like(coarse) * between(0, 0.25) ** 2
    scene = torch.where(sometimes(0.5), functional.interpolate(coarse, size=(HEIGHT, WIDTH), mode="bilinear"), scene)
    soft = functional.avg_pool2d(scene, 3, 1, 1, count_include_pad=False)
    return scene + (soft - scene) * between(-0.5, 1) + torch.randn_like(scene) * between(0, 0.25) ** 2


def batch(faces: list[Face]) -> tuple[Tensor, list[list[int]]]:
    """Strips, some of them of drawings and not of text, and their labels."""
    strips, labels, ends = zip(*(strip_of(random.choice(faces)) for _ in range(BATCH)), strict=True)
    end = torch.tensor(ends).view(BATCH, 1, 1, 1)
    ink = bent(torch.from_numpy(np.stack(strips))[:, None] / 255) ** between(-0.5, 0.5).exp()
    is_drawing = sometimes(0.04)
    field = waves(random.randint(3, 7))
    drawing = torch.where(sometimes(0.5), field * between(2, 8) - between(0, 3), 1.2 - field.abs() * between(3, 8))
    scene = photographed(crowded(torch.where(is_drawing, drawing.clamp(0, 1), ink), end))
    # As `cut_strip` leaves it: its mean is 0 and its deviation nearly 1, where the text is.
    within = ((X >= 12) & (end > X) & (Y.abs() < INK / 2)).float()
    mean = (scene * within).sum((2, 3), keepdim=True) / within.sum((2, 3), keepdim=True)
    spread = (((scene - mean).square() * within).sum((2, 3), keepdim=True) / within.sum((2, 3), keepdim=True)).sqrt()
    wanted = [
        [] if junk else [LABELS.index(one) for one in line]
        for line, junk in zip(labels, is_drawing.flatten(), strict=True)
    ]
    return ((scene - mean) / (spread + 4 / between(40, 250))).clamp(-4, 4), wanted
