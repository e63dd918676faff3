"""Workbooks, documents, Markdown, YAML and gzip, as other programs' libraries write them."""

import datetime
import gzip
import io
import json
import resource
import zipfile

import docx
import openpyxl
import pytest
from odf import opendocument, table, text

ROWS = [["Word", "Clue"], ["elm", "A tall tree"], ["red oak", 'It has "acorns", often'], ["żubr", "It lives in woods"]]
WORDS, CLUES = (list(column[1:]) for column in zip(*ROWS, strict=True))


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def xlsx(rows, **more_sheets):
    book = openpyxl.Workbook()
    for sheet, its_rows in [
        (book.active, rows),
        *((book.create_sheet(name), one) for name, one in more_sheets.items()),
    ]:
        for row in its_rows:
            sheet.append(row)
    return saved(book)


def open_table(rows):
    whole = table.Table(name="Sheet")
    for row in rows:
        cells = table.TableRow(parent=whole)
        for cell in row:
            table.TableCell(valuetype="string", parent=cells).addElement(text.P(text=cell))
        table.TableCell(numbercolumnsrepeated=1000, parent=cells)
    table.TableCell(parent=table.TableRow(numberrowsrepeated=1_000_000, parent=whole))
    return whole


def ods(rows):
    document = opendocument.OpenDocumentSpreadsheet()
    document.spreadsheet.addElement(open_table(rows))
    return saved(document)


def odt(rows):
    document = opendocument.OpenDocumentText()
    document.text.addElement(open_table(rows))
    return saved(document)


def word(rows):
    document = docx.Document()
    document.add_heading("Our list")
    grid = document.add_table(len(rows), len(rows[0]))
    for cells, row in zip(grid.rows, rows, strict=True):
        for cell, content in zip(cells.cells, row, strict=True):
            cell.text = content
    return saved(document)


def markdown(rows):
    lines = ["| " + " | ".join(row) + " |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]]
    return "\n".join(["# Our list", "", *lines]).encode()


def packed(rows):
    return gzip.compress("\n".join(map("\t".join, rows)).encode())


TABLES = {"a.xlsx": xlsx, "a.ods": ods, "a.odt": odt, "a.docx": word, "a.md": markdown, "a.tsv.gz": packed}


def put(lexigrid, name, content):
    (lexigrid.folder / name).write_bytes(content)
    return name


def rewritten(archive, path, change):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(archive)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == path else old.read(name))
    return file.getvalue()


@pytest.mark.parametrize("name", TABLES)
def test_a_table_is_a_list_a_dictionary_a_book_or_a_grid(lexigrid, name):
    def given(rows):
        return put(lexigrid, name, TABLES[name](rows))

    read = lexigrid.json("read", "--words", given(ROWS))
    assert (read["words"], read["clues"]) == (WORDS, CLUES)
    counts = given([["word", "count"], ["tea", "9"], ["eat", "5"], ["sea", "2"]])
    assert [one["word"] for one in lexigrid.json("boggle", "te/ax", "--dict", counts)["words"]] == ["eat", "tea"]
    book = given([["Theme", "Word"], ["Pets", "cat"], ["Pets", "dog"], ["Trees", "elm"], ["Trees", "oak"]])
    puzzles = lexigrid("make", "--book", book, "--format", "json").stdout.splitlines()
    assert [json.loads(puzzle)["title"] for puzzle in puzzles] == ["Pets", "Trees"]
    grid = [list("CATS"), list("DOGX"), list("HENY")]
    assert lexigrid.json("read", given(grid))["grid"] == grid


def test_a_documents_list_is_read_without_its_heading_or_its_prose(lexigrid):
    document = docx.Document()
    document.add_heading("Spellings")
    document.add_paragraph("Please learn all of these words by Friday.")
    for entry in WORDS:
        document.add_paragraph(entry, style="List Number")
    assert lexigrid.json("read", "--words", put(lexigrid, "a.docx", saved(document)))["words"] == WORDS


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.md",
            "---\ntitle: Woods\n---\nSome words to learn this week.\n\n- **elm**\n- [red oak](x.html)\n- `żubr`\n",
        ),
        ("a.yaml", "title: Woods\nwords:\n  - elm\n  - red oak  # a comment\n  - 'żubr'\n"),
        ("a.yml", "- word: elm\n  level: 1\n- word: red oak\n  level: 1\n- word: żubr\n  level: 2\n"),
    ],
)
def test_markup_is_never_hidden(lexigrid, name, content):
    assert lexigrid.json("read", "--words", put(lexigrid, name, content.encode()))["words"] == WORDS


def test_a_workbook_of_several_sheets_asks_which(lexigrid):
    name = put(lexigrid, "a.xlsx", xlsx(ROWS, Pets=[["cat"], ["dog"]], Empty=[]))
    assert 'has 2 sheets; for --sheet, give "Sheet", "Pets"' in lexigrid.error("make", name)
    for choice in "pets", "2":
        assert lexigrid.json("read", "--words", name, "--sheet", choice)["words"] == ["cat", "dog"]
    assert 'there is no sheet "3"' in lexigrid.error("make", name, "--sheet", "3")


def test_a_number_or_a_date_is_read_as_it_is_shown(lexigrid):
    rows = [["Word", "Clue"], ["third", 0.1 + 0.2], ["leap", datetime.date(2024, 2, 29)]]
    assert lexigrid.json("read", "--words", put(lexigrid, "a.xlsx", xlsx(rows)))["clues"] == ["0.3", "2024-02-29"]


SHEET = "xl/worksheets/sheet1.xml"
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
ENTITIES = b'<!DOCTYPE a [<!ENTITY a "aaaaaaaa"><!ENTITY b "&a;&a;&a;&a;">]><worksheet>&b;</worksheet>'
REFUSED = {
    "cut short": ("a.xlsx", lambda: xlsx(ROWS)[:2000], "damaged"),
    "bad XML": ("a.xlsx", lambda: rewritten(xlsx(ROWS), SHEET, lambda xml: xml[:-30]), "damaged"),
    "a short gzip": ("a.gz", lambda: packed(ROWS)[:-9], "damaged"),
    "encrypted": ("a.xlsx", lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "old": ("a.xls", lambda: OLD_OFFICE, "save it as .xlsx"),
    "entities": ("a.xlsx", lambda: rewritten(xlsx(ROWS), SHEET, lambda _: ENTITIES), "entities"),
    "aliases": ("a.yaml", lambda: b"a: &a [x, x]\nb: [*a, *a]\n", "alias"),
    "bad YAML": ("a.yaml", lambda: b"a: [x\nb: y: z\n", "not valid YAML on line 2"),
    "a zip bomb": ("a.xlsx", lambda: rewritten(xlsx(ROWS), SHEET, lambda xml: xml + bytes(257 << 20)), "256 MB"),
    "a gzip bomb": ("a.gz", lambda: gzip.compress(bytes(1 << 20)) * 4000, "256 MB"),
    "repeats": (
        "a.ods",
        lambda: rewritten(
            ods(ROWS),
            "content.xml",
            lambda xml: xml.replace(b"<table:table-row>", b'<table:table-row table:number-rows-repeated="999999999">'),
        ),
        "a million cells",
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_cannot_be_read_says_why(lexigrid, request, case):
    name, content, cause = REFUSED[case]
    megabytes = request.config.getoption("--memory-cap")
    cap = megabytes and (lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2))
    run = lexigrid("make", put(lexigrid, name, content()), preexec_fn=cap)
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr
