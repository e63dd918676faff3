"""What a scanner and a phone's camera do to a page."""

import io
import itertools
import math

import numpy as np
from pen import colour
from PIL import Image, ImageFilter


def noise(rng, size, detail):
    """Smooth, from -1 to 1, with `detail` bumps across."""
    bumps = np.random.default_rng(rng.getrandbits(32)).uniform(-1, 1, (detail, detail)).astype("f4")
    return np.asarray(Image.fromarray(bumps).resize(size, Image.BICUBIC))[..., None]


def as_jpeg(picture, quality):
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=quality)
    return Image.open(file)


def scanned(rng, page):
    if rng.random() < 0.5:
        page = page.rotate(rng.uniform(-4, 4), Image.BICUBIC, expand=True, fillcolor=page.getpixel((0, 0)))
    scale = rng.uniform(0.35, 1)
    page = page.resize((round(page.width * scale), round(page.height * scale)), Image.LANCZOS)
    return as_jpeg(page, rng.randint(50, 90)) if rng.random() < 0.5 else page


def curled(page, depth):
    """As a book's page rises from its spine."""
    width, height = page.size
    edges = [round(width * at / 40) for at in range(41)]

    def source(x):
        lift = depth * math.exp(-4 * x / width)
        return x + lift * width * 0.7, lift * height

    mesh = []
    for left, right in itertools.pairwise(edges):
        (x0, y0), (x1, y1) = source(left), source(right)
        mesh.append(((left, 0, right, height), (x0, -y0, x0, height - y0 / 3, x1, height - y1 / 3, x1, -y1)))
    return page.transform(page.size, Image.MESH, mesh, Image.BILINEAR)


def perspective(corners, size):
    """Pillow's coefficients, for a page of that size whose corners are to be there."""
    rows, sides = [], []
    for (x, y), (u, v) in zip(corners, [(0, 0), (size[0], 0), size, (0, size[1])], strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        sides += [u, v]
    return np.linalg.solve(rows, sides)


def photographed(rng, page, turns=(0, 0, 90, 180, 270), curls=True):
    page = page.convert("RGBA")
    if curls and rng.random() < 0.4:
        page = curled(page, rng.uniform(0.02, 0.06))
    angle = math.radians(rng.choice(turns) + rng.gauss(0, 8))
    lean, tilt = rng.uniform(-0.08, 0.08), rng.uniform(0, 0.18)
    corners = []
    for x, y in [(-1, -1), (1, -1), (1, 1), (-1, 1)]:
        place = complex(x * page.width, y * page.height) / (1 + lean * x - tilt * y)
        corners.append(place * complex(math.cos(angle), math.sin(angle)))
    corners = np.array([(place.real, place.imag) for place in corners])
    corners -= corners.min(0)
    corners *= rng.uniform(1000, 1700) / corners.max()
    margin = rng.uniform(10, 200)
    size = tuple(round(side + 2 * margin) for side in corners.max(0))

    table = np.float32(colour(rng, rng.uniform(0.15, 0.6))) + 25 * noise(rng, size, rng.randint(5, 80))
    photo = Image.fromarray(table.clip(0, 255).astype("u1"))
    page = page.transform(size, Image.PERSPECTIVE, perspective(corners + margin, page.size), Image.BICUBIC)
    photo.paste(page, mask=page)
    photo = photo.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 1.4)))

    light = 0.72 + 0.15 * noise(rng, size, 3) - 0.25 * (noise(rng, size, 3) * 12 - 4).clip(0, 1)  # with a shadow
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal((size[1], size[0], 1), "f4") * rng.uniform(1, 6)
    return as_jpeg(Image.fromarray((np.asarray(photo) * light + 15 + grain).clip(0, 255).astype("u1")), 80)
