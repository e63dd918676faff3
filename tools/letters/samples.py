"""Cells as the reader cuts them from real pictures: glyphs that are bent, crowded, marked and badly photographed.

Lengths are in capital heights, from the middle of the patch. Ink is bright. Every function treats a whole batch.
"""

import math

import torch
from glyphs import CAPITAL_HEIGHT, EMPTY, JUNK, SIDE, Glyphs
from torch import Tensor
from torch.nn import functional

PATCH = 32  # pixels a side, of which a capital takes LETTER: as in src/picture/patch.hpp
LETTER = 16
BATCH = 64

AXIS = (torch.arange(PATCH) - (PATCH - 1) / 2) / LETTER
X, Y = AXIS.view(1, 1, -1), AXIS.view(1, -1, 1)


def between(low: float, high: float) -> Tensor:
    return low + (high - low) * torch.rand(BATCH, 1, 1)


def around(spread: float) -> Tensor:
    return spread * torch.randn(BATCH, 1, 1)


def sometimes(share: float) -> Tensor:
    return torch.rand(BATCH, 1, 1) < share


def each(values: Tensor) -> Tensor:
    return values.view(BATCH, 1, 1)


def waves(detail: int) -> Tensor:
    """Smooth noise, with `detail` bumps across the patch."""
    return functional.interpolate(torch.randn(BATCH, 1, detail, detail), size=PATCH, mode="bilinear")[:, 0]


def inside(distance: Tensor) -> Tensor:
    """The coverage of a shape whose edge is `distance` away, which is negative within it."""
    return (0.5 - distance * LETTER).clamp(0, 1)


def paint(under: Tensor, coverage: Tensor, tone: Tensor | float) -> Tensor:
    return under + coverage * (tone - under)


def rotated(x: Tensor, y: Tensor, angle: Tensor) -> tuple[Tensor, Tensor]:
    return x * angle.cos() - y * angle.sin(), x * angle.sin() + y * angle.cos()


def letters(glyphs: Glyphs, chosen: Tensor, turns: Tensor) -> Tensor:
    label = glyphs.label[chosen]
    # The reader scales by a grid's usual letter, and small letters are usually short.
    size = (around(0.09) + around(0.18) * sometimes(0.15)).exp() * torch.where(
        each(glyphs.small[label]), between(1, 1.35), 1
    )
    stretch = (around(0.08) + around(0.17) * sometimes(0.3)).exp()
    # A blob may be a letter without its accent, or one letter of a pair.
    astray = torch.where(sometimes(0.2) | ~each(glyphs.plain[label]), 0.13, 0.04)
    x, y = X + around(1) * astray, Y + around(1) * astray
    x, y = rotated(x, y, around(0.04) + around(0.15) * sometimes(0.25) + turns * math.pi / 2)
    wobble = between(0, 0.08) * sometimes(0.4)
    x = (x + y * (around(0.04) + around(0.15) * sometimes(0.25))) / (size * stretch) + wobble * waves(4)
    y = y / size + wobble * waves(4)

    places = torch.stack([x, y], dim=-1) * (2 * CAPITAL_HEIGHT / SIDE)
    ink = functional.grid_sample(glyphs.ink[chosen][:, None] / 255, places, align_corners=False)[:, 0]
    ink = ink / ink.amax((1, 2), keepdim=True).clamp(min=0.1)
    ink = ink ** around(0.35).exp()  # heavier or lighter
    ink = torch.where(sometimes(0.08), (ink * between(1.5, 4)).clamp(max=1), ink)
    ink = torch.where(sometimes(0.08), (ink * 1.5 - between(0.2, 0.5)).clamp(0, 1), ink)  # without its hairlines

    half_width, half_height = map(each, glyphs.extent[chosen].unbind(1))
    bar = torch.maximum(x.abs() - half_width * between(0.6, 1), (y - half_height - between(0.12, 0.25)).abs() - 0.05)
    ink = torch.maximum(ink, inside(bar) * each(glyphs.underlined_on_dice[label]) * sometimes(0.15))
    return ink * (1 - (waves(10) * between(0, 0.5) * sometimes(0.15)).clamp(0, 0.9))  # worn print


def neighbours(ink: Tensor) -> Tensor:
    """Other samples' letters on each side, as near as in a tight grid."""
    padded = functional.pad(ink, (PATCH, PATCH, PATCH, PATCH))
    across, down = torch.randint(17, 28, (2,)).tolist()
    crowd = torch.zeros_like(ink)
    for step, (dx, dy) in enumerate([(across, 0), (-across, 0), (0, down + 2), (0, -down - 2)], 1):
        crowd += padded[:, PATCH + dy : 2 * PATCH + dy, PATCH + dx : 2 * PATCH + dx].roll(step, 0)
    return crowd.clamp(max=1) * sometimes(0.45)


def surroundings() -> Tensor:
    """Paper, or a tile or disc on a ground of another tone, and perhaps rules."""
    x, y = rotated(X + around(0.07), Y + around(0.07), around(0.04))
    reach = between(0.68, 1.25)
    radius = reach * torch.where(sometimes(0.3), 1, between(0, 0.5))
    corner = torch.hypot((x.abs() - reach + radius).clamp(min=0), (y.abs() - reach + radius).clamp(min=0))
    scene = (1 - inside(corner - radius - 0.02)) * between(-0.5, 1.4) * sometimes(0.2)

    width = between(0.01, 0.07)
    rules = torch.maximum(
        inside(((x.abs() - between(0.55, 1.1)).abs()) - width), inside((y.abs() - between(0.62, 1.1)).abs() - width)
    )
    rules = rules * torch.where(sometimes(0.25), x + y * around(1) > around(0.3), True)  # a frame, at the grid's edge
    return paint(scene, rules * sometimes(0.3), between(0.2, 1.2))


def stroke(nearest: float, farthest: float) -> Tensor:
    """The distance from a curve that passes so far from the middle."""
    eighths = torch.randint(8, (BATCH, 1, 1)) * math.pi / 4 + around(0.08)
    x, y = rotated(X, Y, torch.where(sometimes(0.7), eighths, between(0, 2 * math.pi)))
    return (x - between(nearest, farthest) + y * y * between(-0.1, 0.8) * sometimes(0.4)).abs()


def marks(scene: Tensor) -> Tensor:
    """What players and answer keys add: highlighter, rings, lines through words, and blots."""
    scene = scene + inside(stroke(0, 0.9) - between(0.2, 0.7)) * between(-0.2, 0.45) * sometimes(0.1)
    ringed = sometimes(0.14)
    for share in (1, 0.7, 0.4, 0.2):
        ring = inside(stroke(0.42, 0.95) - between(0.02, 0.06)) * ringed * sometimes(share)
        scene = torch.maximum(scene, paint(scene, ring, between(0.3, 1.1)))
    struck = sometimes(0.09)
    for share in (1, 0.4):
        line = inside(stroke(0, 0.25) - between(0.02, 0.13)) * struck * sometimes(share)
        ends_here = (X * around(1) + Y * around(1) < 0) & sometimes(0.5)
        scene = paint(scene, line * ~ends_here, between(0.2, 0.85))
    blot = inside(torch.hypot(X + around(0.25), Y + around(0.25)) - between(0.1, 0.4))
    return paint(scene, blot * sometimes(0.025), between(-0.2, 1.1))  # or glare


def small_print(ink: Tensor) -> Tensor:
    """A tile's value or a clue's number, in a corner."""
    side = int(torch.randint(10, 17, ()))
    small = functional.interpolate(ink.roll(7, 0)[:, None], size=side, mode="area")[:, 0]
    before = [-2 if bool(torch.rand(()) < 0.5) else PATCH - side + 2 for _ in range(2)]
    return functional.pad(small, [pad for gap in before for pad in (gap, PATCH - side - gap)]) * sometimes(0.07)


def artwork() -> Tensor:
    """Blots, lines and plain discs or tiles: what is not a letter, though it may be as large."""
    field = waves(int(torch.randint(3, 12, ())))
    blots = (field * between(2, 10) - between(0, 4)).clamp(0, 1)
    lines = (1.2 - field.abs() * between(3, 8)).clamp(0, 1)
    power = between(2, 8)
    disc = inside(((X * between(0.8, 1.25)).abs() ** power + Y.abs() ** power) ** (1 / power) - between(0.25, 0.6))
    return torch.where(sometimes(0.25), disc, torch.where(sometimes(0.6), blots, lines))


def photographed(scene: Tensor) -> Tensor:
    scene = scene + X * around(0.08) + Y * around(0.08) + waves(4) * between(0, 0.15) * sometimes(0.3)
    scene = scene + (waves(16) - between(1, 2)).clamp(0, 1) * between(0.3, 1.2) * sometimes(0.08)  # specks
    side = int(torch.randint(12, 26, ()))  # letters of 6 to 12 pixels
    coarse = functional.interpolate(scene[:, None], size=side, mode="bilinear", antialias=bool(torch.rand(()) < 0.6))
    coarse = coarse + torch.randn_like(coarse) * between(0, 0.06)[:, None]
    coarse = functional.interpolate(coarse, size=PATCH, mode="bilinear")[:, 0]
    scene = torch.where(sometimes(0.35), coarse, scene)
    soft = functional.avg_pool2d(scene[:, None], 3, 1, 1, count_include_pad=False)[:, 0]
    scene = scene + (soft - scene) * between(-0.5, 1)  # from sharpened to blurred
    return scene + torch.randn_like(scene) * between(0, 0.3) ** 2


def normalized(scene: Tensor) -> Tensor:
    """As `cut_patch` leaves it. The floor is four grey levels, of a contrast between 30 and 250."""
    centred = scene - scene.mean((1, 2), keepdim=True)
    return centred / (centred.square().mean((1, 2), keepdim=True).sqrt() + 4 / between(30, 250))


def batch(glyphs: Glyphs, chosen: Tensor) -> tuple[Tensor, Tensor]:
    """Patches of the BATCH chosen glyphs, some of them swapped for what is no upright letter, and their labels."""
    label = each(glyphs.label[chosen])
    turns = torch.randint(1, 4, (BATCH, 1, 1)) * sometimes(0.14) * glyphs.plain[label]
    ink = letters(glyphs, chosen, turns)
    upright = (turns == 0) | glyphs.round[label] | (glyphs.same_upside_down[label] & (turns == 2))
    empty, drawing, inverted = sometimes(0.02), sometimes(0.03), sometimes(0.025)

    shown = torch.where(empty, 0, torch.where(drawing, artwork(), ink))
    shown = torch.maximum(shown, torch.maximum(neighbours(ink), small_print(ink)))
    scene = marks(paint(surroundings(), shown, 1))
    scene = photographed(torch.where(inverted & ~empty, -scene, scene))

    label = torch.where(upright & ~drawing & ~inverted, label, glyphs.labels.index(JUNK))
    return normalized(scene)[:, None], torch.where(empty, glyphs.labels.index(EMPTY), label).flatten()
