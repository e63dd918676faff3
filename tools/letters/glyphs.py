"""The classes that a network for cells tells apart, and clean drawings of each in every training font."""

import re
import string
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFilter, ImageFont

SIDE = 72
CAPITAL_HEIGHT = 32

ACCENTED = "àáâãäåæçèéêëìíîïñòóôõöùúûüÿąćęğłńœśşźż"
PAIRS = ["Qu", "Th", "In", "Er", "He", "An", "Ij"]
EMPTY, JUNK = ".", "#"
CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
GREEK = "αβγδεζηθικλμνξοπρστυφχψω"

# Signs that are near a grid, or make one, and are none of its letters.
MARKS = "#%&*+=?@<>()[]/~-:•★→✓"
NUMBERS = ["10", "11", "12", "14", "15", "17", "20"]


@dataclass
class Alphabet:
    labels: list[str]
    texts: list[tuple[str, str, float]]  # what to draw, with its label and its share of the samples


def latin() -> Alphabet:
    labels = [EMPTY, JUNK, *string.ascii_letters, *ACCENTED, *ACCENTED.upper(), *"İıß", *PAIRS]
    drawn = [(letter, letter, 10.0) for letter in string.ascii_uppercase]
    drawn += [(letter, letter, 4.5) for letter in string.ascii_lowercase]
    drawn += [(label, label, 1.2 if label.isupper() else 0.7) for label in labels if not label.isascii()]
    drawn += [(pair, pair, 1.0) for pair in PAIRS] + [(pair.upper(), pair, 0.3) for pair in PAIRS]
    drawn += [("Qu", "Qu", 3.0), ("QU", "Qu", 1.0), ("qu", "Qu", 0.5), ("ij", "Ij", 0.5), ("ẞ", "ß", 0.5)]
    signs = [*"123456789123456789", *MARKS, *"БГДЖИЛПФЦЧШЩЪЫЭЮЯΓΔΘΛΞΠΣΦΨΩ", *NUMBERS]
    return Alphabet(labels, drawn + [(sign, JUNK, 0.4) for sign in signs])


def others() -> Alphabet:
    """Cyrillic, Greek and digits. Most fonts have only the last, so those are drawn less."""
    small = CYRILLIC + GREEK + "ς"
    drawn = [(letter, letter, 3.0) for letter in small] + [(digit, digit, 6.0) for digit in string.digits]
    drawn += [(letter, letter, 10.0) for letter in (CYRILLIC + GREEK).upper()]
    signs = [*MARKS, *"DFGJLQRSUVWdfghjmqstw", *NUMBERS]
    return Alphabet([EMPTY, JUNK, *(label for _, label, _ in drawn)], drawn + [(sign, JUNK, 0.5) for sign in signs])


@dataclass
class Glyphs:
    labels: list[str]
    ink: torch.Tensor  # [glyph, SIDE, SIDE], each centred on its box
    label: torch.Tensor
    extent: torch.Tensor  # [glyph, 2]: half its width and height, in capital heights
    share: torch.Tensor  # how often it is drawn

    def __post_init__(self) -> None:
        def where(test: Callable[[str], bool]) -> torch.Tensor:
            return torch.tensor([test(label) for label in self.labels])

        # Each is by label.
        self.small = where(str.islower)
        self.plain = where(lambda label: len(label) == 1 and (label.isascii() or label.lower() in CYRILLIC + GREEK))
        self.round = where(lambda label: label in "OXoxОХохΟΧο")
        self.same_upside_down = where(lambda label: label in "HINSZlszНИЖФнижΖΗΘΙΝΞΦθ08")
        self.underlined_on_dice = where(lambda label: label in "MNWZ")


def font_files(folder: Path) -> list[Path]:
    """The files that fonts.txt names, from its packages as they are unpacked in `folder`."""
    chosen: dict[str, Path] = {}
    for line in (Path(__file__).parent / "fonts.txt").read_text().splitlines():
        if line.startswith("#"):
            continue
        package, pattern = line.split(maxsplit=1)
        files = [file for file in sorted((folder / package).rglob("*.[ot]tf")) if re.search(pattern, file.name)]
        if not files:
            raise SystemExit(f"no font of {package} matches {pattern}")
        chosen |= {file.stem: file for file in files if not file.is_symlink()}
    return list(chosen.values())


def draw(font: ImageFont.FreeTypeFont, text: str) -> tuple[Image.Image, tuple[float, float]] | None:
    wide = Image.new("L", (3 * SIDE, 3 * SIDE))
    ImageDraw.Draw(wide).text((SIDE, SIDE), text, fill=255, font=font)
    box = wide.getbbox()
    if box is None:
        return None
    left, top = (box[0] + box[2] - SIDE) // 2, (box[1] + box[3] - SIDE) // 2
    glyph = wide.crop((left, top, left + SIDE, top + SIDE)).filter(ImageFilter.GaussianBlur(0.8))
    return glyph, ((box[2] - box[0]) / 2 / CAPITAL_HEIGHT, (box[3] - box[1]) / 2 / CAPITAL_HEIGHT)


def sized(file: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(str(file), 100).getbbox("H", anchor="ls")
    return ImageFont.truetype(str(file), round(100 * CAPITAL_HEIGHT / (bottom - top)))


def has_small_letters(font: ImageFont.FreeTypeFont) -> bool:
    """False for a font that draws them as capitals."""
    return bool(font.getbbox("p", anchor="ls")[3] > 4 and font.getbbox("n")[1] > font.getbbox("h")[1] + 3)


def load_glyphs(folder: Path, alphabet: Alphabet) -> Glyphs:
    inks, labels, extents, shares = [], [], [], []
    for file in font_files(folder):
        font, known = sized(file), TTFont(file).getBestCmap()
        small = has_small_letters(font)
        for text, label, share in alphabet.texts:
            if any(ord(sign) not in known for sign in text) or (text != text.upper() and not small):
                continue
            if drawing := draw(font, text):
                inks.append(np.asarray(drawing[0]))
                labels.append(alphabet.labels.index(label))
                extents.append(drawing[1])
                shares.append(share)
    return Glyphs(
        alphabet.labels,
        torch.from_numpy(np.stack(inks)),
        torch.tensor(labels),
        torch.tensor(extents),
        torch.tensor(shares),
    )
