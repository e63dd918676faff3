// The package gives what the program does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import type * as api from "../package/index.js";
import { BOARD, folder, grid, native, program, thrownBy, usePackage, withoutPaths, WORDS, write } from "./package.js";
import { tableOf } from "./saving.js";
import { BLOT, centreInPicture, DICE, drawPicture, pixelsOf, SEARCH } from "./pictures.js";
import { VOCABULARY, workbook } from "./workbook.js";

usePackage();

const LARGE = Array.from({ length: 30 }, (_, row) =>
  Array.from(
    { length: 30 },
    (_, col) => "eeaaiostrnlpdcmgu"[(row * row * 3 + col * col * 5 + row * col + (col >> 2)) % 17],
  ).join(""),
).join("/");

test("boggle gives the program's words and score", () => {
  const cases: [string, api.BoggleOptions][] = [
    [BOARD, {}],
    [BOARD, { common: true, minLength: 5, points: "5:2,8:20" }],
    ["quitestarlinedopa", {}],
    ["qitestarline", { size: "3x4", plainQ: true }],
    ["C A T:dw / Th ? E:tl / . R S", { game: "ruzzle" }],
    ["rscls/deiae/gntrp/iaeso/lmidc", { game: "superbig" }],
    ["café/xxxx", { words: "cafe,tea", foldAccents: true }],
    ["ıs/ık", { words: "ISI,KIS", lang: "tr" }],
    [Array.from({ length: 12 }, (_, row) => "stealingropedstealingroped".slice(row, row + 12)).join("/"), {}],
    [LARGE, {}],
    [LARGE, { game: "ruzzle", neighbours: "hex", wrap: true, clean: true }],
  ];
  for (const [board, options] of cases) {
    expect(withoutPaths([grid.boggle(board, options)]), board).toBe(withoutPaths(native(["boggle", board], options)));
  }
});

test("a large board's words are the same whether they come packed or as JSON", () => {
  for (const options of [{}, { dict: grid.boggle(LARGE).words.map(({ word }) => word) }]) {
    const { words } = grid.boggle(LARGE, options);
    expect(words.length).toBeGreaterThan(2000);
    expect(JSON.stringify(words)).toBe(JSON.stringify(grid.boggle(LARGE, { ...options, sort: "word" }).words));
  }
});

test("a game may be an object, and hints are counts", () => {
  expect(grid.check("ca/xt", "cat", { game: { base: "ruzzle", values: { c: 9 } } }).score).toBe(11);
  expect(grid.boggle("ca/xt", { words: "cat,act", found: "act", hints: true }).starting).toEqual([
    [1, 0],
    [0, 0],
  ]);
});

test("search gives the program's matches", () => {
  const large = Array.from({ length: 70 }, (_, row) => "stealingroped".repeat(12).slice(row, row + 70)).join("/");
  const cases: [string, api.SearchOptions][] = [
    ["this/wats/oahg/fgdt", { words: "this,two,fat,that,cow" }],
    ["this/wats/oahg/fgdt", { directions: ["E", "S"], common: true }],
    ["Words\n\nC A T\nO ? X\nW X X\n\nWords: cat, cow, emu", {}],
    ["一心一意/二三四五", { words: "一心一意,五四" }],
    [large, { once: true }],
    [large, { words: "steal,ring,deport" }],
  ];
  for (const [text, options] of cases) expect([grid.search(text, options)]).toEqual(native(["search", text], options));
});

test("check gives the program's verdicts", () => {
  const claims = ["strange", "at", "zzzz", "zebra"];
  const result = grid.check(BOARD, claims);
  expect(result.rejected.map(({ reason }) => reason)).toEqual(["too-short", "not-in-dictionary", "not-on-board"]);
  expect(withoutPaths([result])).toBe(withoutPaths(native(["check", BOARD, ...claims])));
});

test("a seed rolls the program's boards", () => {
  const cases: api.RollOptions[] = [
    { seed: 1 },
    { seed: 2 ** 40 + 3, game: "big", dice: "master" },
    { seed: 3, size: "3x5" },
    { seed: 4, minWords: 300, maxWords: 320, clean: true },
    { seed: 5, require: "planet,star", common: true, allTilesUsed: true, longest: 8 },
  ];
  for (const options of cases) {
    const boards = native(["roll"], { ...options, boards: 3 });
    expect(withoutPaths(grid.roll({ ...options, boards: 3 }))).toBe(withoutPaths(boards));
    expect(withoutPaths(grid.roll(options))).toBe(withoutPaths(boards[0]));
  }
});

test("a seed makes the program's puzzle", () => {
  const cases: [string, api.MakeOptions][] = [
    [WORDS, { seed: 1 }],
    [WORDS, { seed: 2 ** 40 + 3, level: "hard", title: "Pets", lowercase: true, block: "eat,tea" }],
    [WORDS, { seed: 3, level: "easy", shape: "heart", message: "be kind" }],
    [WORDS, { seed: 4, size: "8x8", partial: true, noOverlap: true, directions: "E,S", filler: "xyz" }],
    ["кошка,собака,хомяк", { seed: 5 }],
    ["חתול,כלב,אוגר", { seed: 6, level: "medium" }],
  ];
  for (const [words, options] of cases) {
    expect([grid.make(words.split(","), options)]).toEqual(native(["make", "--words", words], options));
  }
});

test("score, best and read give the program's results", () => {
  write("boards.txt", "perslatgsineters\nstr/eae/dlp\n");
  const boards = ["perslatgsineters", "str/eae/dlp"];
  expect(withoutPaths(grid.score(boards))).toBe(withoutPaths(native(["score", "boards.txt"])));
  expect(grid.score(boards, { format: "csv" })).toBe(program(["score", "boards.txt"], { format: "csv" }).stdout);

  const search = { size: "3x3", top: 2, restarts: 4, seed: 1 };
  expect(withoutPaths(grid.best(search))).toBe(withoutPaths(native(["best"], search)));
  expect(grid.best({ size: "5x5", time: 0.5 })).toHaveLength(1);

  const sheet = "Pets\n\n  1 2 3\n1 C A T\n2 O X O\n\nWords: cat, ox";
  expect([grid.read(sheet)]).toEqual(native(["read", sheet]));
});

test("prove gives the program's boards, and an estimate", () => {
  const proof = { size: "2x3", common: true, minScore: 50 };
  expect(grid.prove(proof).length).toBeGreaterThan(1);
  expect(withoutPaths(grid.prove(proof))).toBe(withoutPaths(native(["prove"], proof)));
  expect(grid.prove({ ...proof, estimate: true })).toMatchObject({ tasks: 6, sampled: 5 });
});

test("audits, copies and totals are the program's", () => {
  const audit = { words: "cat,dog", block: "wok", audit: true } as const;
  expect([grid.search("cat.tac.wok/", audit)]).toEqual(native(["search", "cat.tac.wok/"], audit));
  const copies = { copies: 3, seed: 1 };
  expect(grid.make(WORDS, copies)).toEqual(native(["make", "--words", WORDS], copies));
  expect([grid.boggle(BOARD, { count: true })]).toEqual(native(["boggle", BOARD], { count: true }));
});

test("its pages are the program's, byte for byte", () => {
  const options = { seed: 9, paper: "letter", title: "<Pets> & co" } as const;
  program(["make", "--words", WORDS, "-o", "pets.svg"], options);
  const pages = ["pets.svg", "pets-key.svg"].map((name) =>
    readFileSync(join(folder, name), "utf8").replace(/<!-- lexigrid page \d+ -->\n$/, ""),
  );
  expect(grid.make(WORDS, { ...options, format: "svg" })).toEqual(pages);
});

test("its Word file has the puzzle, and a book has a cover", () => {
  expect(tableOf(grid.make(WORDS, { seed: 9, format: "docx" }))).toEqual(grid.make(WORDS, { seed: 9 }).grid);
  const book = { book: "Pets,cat,dog\nFruit,fig,plum\n", bookTitle: "Duo", format: "svg" } as const;
  expect(grid.make(null, { ...book, coverOnly: true })).toEqual([expect.stringContaining(">Duo<")]);
});

test("a fresh seed is reported, and repeats its result", () => {
  const notes: string[] = [];
  const board = grid.roll({ onNote: (note) => notes.push(note) });
  expect(grid.roll({ seed: Number(/seed (\d+)/.exec(notes.join())?.[1]) })).toEqual(board);
  const puzzle = grid.make(WORDS);
  expect(grid.make(WORDS, { seed: puzzle.seed })).toEqual(puzzle);
});

test("files are read from their bytes, and a result's grid reads back", () => {
  const words = (result: api.BoggleResult) => result.words.map(({ word }) => word);
  const utf16 = Buffer.from("\ufeffc;a\r\nt;s\r\n", "utf16le");
  expect(words(grid.boggle(utf16, { dict: ["cats", "dog"] }))).toEqual(["cats"]);
  expect(words(grid.boggle(utf16, { dict: "Act cat", skipCapitalized: true }))).toEqual(["cat"]);
  expect(words(grid.boggle(utf16, { dict: "Act cat" }))).toEqual(["Act", "cat"]);
  expect(words(grid.boggle("ко/тх", { dict: Uint8Array.of(0xcb, 0xcf, 0xd4), encoding: "koi8-r" }))).toEqual(["кот"]);

  const solved = grid.boggle("Qu I / T:dl Th");
  expect(grid.boggle(solved.grid)).toEqual(solved);
});

test("a language's list is given as langDict, and a book as its spreadsheet", () => {
  expect(() => grid.boggle("et/ex", { lang: "fr" })).toThrow("give a list with langDict");
  expect(grid.boggle("et/ex", { lang: "fr", langDict: ["Paris", "été"] }).words.map(({ word }) => word)).toEqual([
    "été",
  ]);
  expect(grid.languages({ lang: "es" }).languages[0]?.letters).toContain("ñ");
  expect(grid.make(null, { book: "Pets,cat,dog\nFruit,fig,plum\n" }).map(({ title }) => title)).toEqual([
    "Pets",
    "Fruit",
  ]);
  expect(grid.roll({ boards: 2, format: "svg" })).toHaveLength(4);
});

test("each container is opened as the program opens it", () => {
  const rows = VOCABULARY.map((row) => row.join(" | "));
  const files = {
    "a.xlsx": workbook({ Animals: VOCABULARY }),
    "a.md": Buffer.from([rows[0], "-|-|-|-", ...rows.slice(1)].join("\n")),
    "a.yaml": Buffer.from("dog: chien\nbird: oiseau\nhorse: cheval\n"),
    "a.txt.gz": gzipSync(rows.join("\n")),
  };
  for (const [name, bytes] of Object.entries(files)) {
    write(name, bytes);
    const read = grid.read(null, { words: { name, bytes } });
    expect(read.words, name).toEqual(["dog", "bird", "horse"]);
    expect([read]).toEqual(native(["read", "--words", name]));
  }
  expect(() => grid.make(files["a.xlsx"].subarray(0, 900))).toThrow("damaged");
});

test("a board in play judges paths as the program does, whatever is asked between", () => {
  const board = [
    ["C", "A", "T:dw"],
    ["X", "?", "X"],
  ];
  const first = grid.play(board, { game: "ruzzle" });
  const second = grid.play(BOARD);
  board.pop();
  const path: api.Cell[] = [
    [0, 0],
    [1, 1],
    [0, 2],
  ];
  const [expected] = native(["trace", "C A T:dw/X ? X", "1,1 2,2 1,3"], { game: "ruzzle" });
  for (let turn = 0; turn < 2; turn++) {
    expect({ ...first.trace(path), grid: first.grid }).toEqual(expected);
    expect(second.trace(path)).toMatchObject({ word: "par", points: 1, common: true });
    expect(
      grid.trace(BOARD, [
        [0, 0],
        [-1, 0],
      ]),
    ).toMatchObject({ reason: "off-board", next: [] });
  }
  expect(second.trace([]).next).toHaveLength(16);
  expect(() => second.trace([[0, 0.5]])).toThrow("pairs");
});

test("a seed may be text, and gives the program's board", () => {
  expect(grid.roll({ seed: "2026-12-25" })).toEqual(native(["roll"], { seed: "2026-12-25" })[0]);
  expect(grid.roll({ seed: "7" })).toEqual(grid.roll({ seed: 7 }));
});

test.describe("a picture, as ImageData", () => {
  test("reads back, and is solved as its letters are", async ({ page }) => {
    const search = await pixelsOf(page, await drawPicture(page, { rows: SEARCH }));
    expect(grid.read(search).grid).toEqual(SEARCH);
    expect(grid.search(search, { words: "otter" })).toEqual(grid.search(SEARCH, { words: "otter" }));
    const dice = await pixelsOf(page, await drawPicture(page, { rows: DICE }));
    expect(grid.boggle(dice)).toEqual(grid.boggle(DICE));
  });

  test("has its cells placed and a blotted one doubted, which a listed word decides", async ({ page }) => {
    const picture = await pixelsOf(page, await drawPicture(page, { rows: SEARCH, blots: [BLOT] }));
    const notes: string[] = [];
    const { doubtful, centres = [] } = grid.read(picture, { onNote: (text) => notes.push(text) });
    expect(doubtful).toContainEqual(BLOT);
    expect(notes.join()).toContain(`(${BLOT[0] + 1},${BLOT[1] + 1})`);
    expect(centres).toHaveLength(15 * 15);
    centres.forEach(([x, y], index) => {
      const [drawnX, drawnY] = centreInPicture([Math.floor(index / 15), index % 15]);
      expect(Math.hypot(x - drawnX, y - drawnY)).toBeLessThan(12);
    });
    for (const word of ["ZEBRA", "ZETRA"])
      expect(grid.read(picture, { words: word }).grid[BLOT[0]]?.join("")).toContain(word);
  });

  test("is refused if it has no grid, the wrong amount of data or too many pixels, or is not decoded", async ({
    page,
  }) => {
    const blank = { width: 300, height: 200, data: new Uint8ClampedArray(4 * 300 * 200).fill(255) };
    expect(() => grid.read(blank)).toThrow(/no grid/);
    expect(() => grid.read({ ...blank, width: 301 })).toThrow(/takes 240800 bytes.*not 240000/);
    expect(thrownBy(() => grid.read({ ...blank, width: 9000, height: 8000 })).kind).toBe("past-limit");
    const { buffer } = await drawPicture(page, { rows: DICE, mimeType: "image/jpeg" });
    expect(() => grid.read(buffer)).toThrow(/JPEG.*decode it/);
  });
});
