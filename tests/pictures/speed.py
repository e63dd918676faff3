"""usage: speed.py PROGRAM. Times `read` on photos of 12 megapixels, in turns with decoding alone."""

import random
import statistics
import subprocess
import sys
import tempfile
import time

from PIL import Image
from scenes import photo


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def time_both(program, seed):
    picture = photo(random.Random(f"photo {seed}")).picture
    scale = (12e6 / picture.width / picture.height) ** 0.5
    with tempfile.NamedTemporaryFile(suffix=".jpg") as file:
        picture.resize([round(side * scale) for side in picture.size], Image.BICUBIC).save(file.name, quality=92)
        reading = seconds(lambda: subprocess.run([program, "read", file.name], capture_output=True, check=True))
        return reading, reading / seconds(Image.open(file.name).load)


if __name__ == "__main__":
    times, ratios = zip(*(time_both(sys.argv[1], seed) for seed in range(1000, 1020)), strict=True)
    print(f"12 megapixels: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s;", end=" ")
    print(f"{statistics.median(ratios):.1f} times as long as Pillow takes to decode them")
