"""What holds of the source as a whole."""

import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]

# From the bottom up, each folder of src/ with its public headers. Those in one row do not include each other.
LAYERS = [
    {"text": "error message text version"},
    {"language": "language"},
    {"table": ""},
    {"lists": "themes word_list"},
    {"dictionary": "blocked dictionary", "grid": "grid"},
    {"support": "runner threads"},
    {"boggle": "best boggle hints play proof roll rules score", "wordsearch": "puzzle wordsearch"},
    {"bent": "strands"},
    {"kinds": "", "picture": "picture"},
    {"report": "page report"},
    {"book": "book"},
    {"commands": "lexigrid"},
]
HEIGHT = {folder: height for height, row in enumerate(LAYERS) for folder in row}
OWNER = {header: folder for row in LAYERS for folder, headers in row.items() for header in headers.split()}


def sources(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*.[ch]pp")]


def layer_of(name):
    return OWNER[name.stem] if name.parts[0] == "lexigrid" else name.parts[0]


def test_includes_go_one_way():
    files = sources("src", "include")
    assert len(files) > 100
    wrong = []
    for path in files:
        own = layer_of(Path(*path.relative_to(ROOT).parts[1:]))
        for name in re.findall(r'#include "(.+/.+)"', path.read_text()):
            other = layer_of(Path(name))
            if other != own and HEIGHT[other] >= HEIGHT[own]:
                wrong.append(f"{path.relative_to(ROOT)} includes {name}")
    assert wrong == []


def test_a_message_keeps_its_id():
    text = "".join(path.read_text() for path in sources("src", "platform", "frontends/cli", "frontends/c"))
    text += "".join(path.read_text() for path in sources("frontends/python/binding"))
    in_use = set(re.findall(r'\b(?:fail|note|compose|message_of|refuse)\(\s*(?:[&\w.]+,\s*)?\{"([a-z-]+)"', text))
    assert in_use == set((ROOT / "tests" / "message-ids.txt").read_text().split())


def test_no_two_headers_define_one_type():
    """The linker would take one's inline functions for both, and say nothing."""
    owners = defaultdict(list)
    for path in sources("src", "include", "platform"):
        if path.suffix != ".hpp":
            continue
        namespace = ""
        for opened, name in re.findall(
            r"(?m)^namespace ([\w:]+) \{|^(?:struct|class) (\w+)[^;\n]*\{", path.read_text()
        ):
            namespace = opened or namespace
            if name:
                owners[namespace, name].append(path.name)
    assert len(owners) > 100
    assert {name: paths for name, paths in owners.items() if len(paths) > 1} == {}
