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
    """A grid that is refused, or is of the wrong size, has no cell right. A wrong size is unmarked if no cell is."""
    bonuses = scene.bonuses or {}
    wanted = [
        [f"{tile}:{bonuses[r, c]}" if (r, c) in bonuses else tile for c, tile in enumerate(row)]
        for r, row in enumerate(scene.grid)
    ]
    got = answer["grid"]
    cells = [[row, col] for row in range(len(wanted)) for col in range(len(wanted[0]))]
    same_size = list(map(len, got)) == list(map(len, wanted))
    wrong = [[row, col] for row, col in cells if not same_size or got[row][col] != wanted[row][col]]
    return Counter(
        pictures=1,
        whole=int(not wrong),
        refused=int(not got),
        misshapen=int(bool(got) and not same_size),
        misshapen_unmarked=int(bool(got) and not same_size and not answer["doubtful"]),
        unmarked=sum(same_size and cell not in answer["doubtful"] for cell in wrong),
        cells=len(cells),
        right=len(cells) - len(wrong),
        doubtful=len(answer["doubtful"]),
        printed=len(scene.words),
        read=len(set(scene.words) & set(answer["words"])),
        invented=len(set(answer["words"]) - set(scene.words)) if scene.words else 0,
    )


def measure(program, kind, seeds, folder):
    counts = Counter()
    for seed in seeds:
        scene = KINDS[kind](random.Random(f"{kind} {seed}"))
        scene.picture.save(path := folder / f"{kind}-{seed}.png", compress_level=1)
        language = ["--lang", scene.lang] if scene.lang else []
        run = subprocess.run([program, "read", path, *language, "--format", "json"], capture_output=True)
        assert run.returncode == 0 or b"no grid" in run.stderr, run.stderr
        counts += tally(
            scene, json.loads(run.stdout) if run.returncode == 0 else {"grid": [], "doubtful": [], "words": []}
        )
    return counts


def main(program, count="100"):
    print("| kind | cells right | wholly right | cells doubtful |", end=" ")
    print("wrong cells not marked | wrong size (unmarked) | refused |")
    print("|---" * 7 + "|")
    everything = Counter()
    for kind in KINDS:
        with tempfile.TemporaryDirectory() as folder:
            counts = measure(program, kind, range(1000, 1000 + int(count)), Path(folder))
        right, doubtful = (f"{counts[name] / counts['cells']:.1%}" for name in ("right", "doubtful"))
        misshapen = f"{counts['misshapen']} ({counts['misshapen_unmarked']})"
        print(
            "|",
            " | ".join(
                map(str, [kind, right, counts["whole"], doubtful, counts["unmarked"], misshapen, counts["refused"]])
            ),
            "|",
        )
        everything += counts
    print("Of {printed} listed words, {read} were read, and {invented} others invented.".format_map(everything))


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
