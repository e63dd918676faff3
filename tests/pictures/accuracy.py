"""usage: accuracy.py PROGRAM [PICTURES_OF_EACH_KIND]. Prints the table in docs/pictures.md."""

import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from scenes import KINDS


def tally(scene, answer):
    """A grid that is refused, or is of the wrong size, has no cell right."""
    wanted, got = scene.grid, answer["grid"]
    cells = [(row, col) for row in range(len(wanted)) for col in range(len(wanted[0]))]
    same_size = list(map(len, got)) == list(map(len, wanted))
    wrong = [(row, col) for row, col in cells if not same_size or got[row][col] != wanted[row][col]]
    return Counter(
        pictures=1,
        whole=int(not wrong),
        refused=int(not got),
        silent=int(bool(wrong and got and not answer["doubtful"])),
        cells=len(cells),
        right=len(cells) - len(wrong),
        doubtful=len(answer["doubtful"]),
    )


def measure(program, kind, seeds, folder):
    counts = Counter()
    for seed in seeds:
        scene = KINDS[kind](random.Random(f"{kind} {seed}"))
        scene.picture.save(path := folder / f"{kind}-{seed}.png", compress_level=1)
        run = subprocess.run([program, "read", path, "--lang", scene.lang, "--format", "json"], capture_output=True)
        assert run.returncode == 0 or b"no grid" in run.stderr, run.stderr
        counts += tally(scene, json.loads(run.stdout) if run.returncode == 0 else {"grid": [], "doubtful": []})
    return counts


def main(program, count="100"):
    print(
        "| kind | cells right | wholly right | cells doubtful | refused | misread, with no doubt |\n" + "|---" * 6 + "|"
    )
    for kind in KINDS:
        with tempfile.TemporaryDirectory() as folder:
            counts = measure(program, kind, range(1000, 1000 + int(count)), Path(folder))
        right, doubtful = (f"{counts[name] / counts['cells']:.1%}" for name in ("right", "doubtful"))
        print(f"| {kind} | {right} | {counts['whole']} | {doubtful} | {counts['refused']} | {counts['silent']} |")


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
