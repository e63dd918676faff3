// What only the package has: its errors, notes, types and licences.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import type * as api from "../package/index.js";
import { checkTerms, path } from "./installed.js";
import { BOARD, folder, grid, native, program, thrownBy, usePackage, withoutPaths, write } from "./package.js";

usePackage();

test("errors and notes are data, and a roll that is partly met keeps its boards", () => {
  expect(thrownBy(() => grid.search("abcd\nefg\nhijk"))).toMatchObject({
    id: "rows-uneven",
    kind: "bad-input",
    line: 2,
  });
  expect(thrownBy(() => grid.boggle(BOARD, { minLength: 0 }))).toMatchObject({
    kind: "bad-option",
    option: "minLength",
  });

  const order = { size: "1x2", words: "at", minLength: 2, minWords: 1, boards: 5, seed: 1 };
  const unmet = thrownBy(() => grid.roll(order));
  expect(unmet).toMatchObject({ kind: "unmet", option: "boards" });
  expect(withoutPaths(unmet.result)).toBe(withoutPaths(native(["roll"], order)));

  const notes: api.Message[] = [];
  grid.search("Pets\n\nC A T\nO X O", { onNote: (_, note) => notes.push(note) });
  expect(notes).toMatchObject([{ kind: "skipped", line: 1 }]);
});

test("every result has its notes, which stay out of its JSON", () => {
  const titled = "Pets\n\nC A T\nO X O";
  const heard: api.Message[] = [];
  const found = grid.search(titled, { onNote: (_, note) => heard.push(note) });
  expect(found.notes).toEqual(heard);
  expect(JSON.stringify([found])).toBe(JSON.stringify(native(["search", titled])));
  for (const { notes } of [found, grid.boggle(titled, { count: true }), grid.read(titled), grid.play(titled)])
    expect(notes).toMatchObject([{ kind: "skipped", line: 1 }]);
  expect(grid.read(BOARD).notes).toEqual([]);

  const boards = grid.roll({ boards: 2 });
  for (const { notes } of [boards, ...boards, grid.roll({ format: "svg" })])
    expect(notes?.map(({ text }) => text).join()).toMatch(/seed \d+/);

  const book = { book: "PETS,CAT,HORSE\nFRUIT,FIG,BANANA\n", themes: "rows", size: "4x4" } as const;
  expect(
    thrownBy(() => grid.make(null, book))
      .errors.map(({ text }) => text)
      .join(),
  ).toMatch(/HORSE.*BANANA/);
});

test("its types have each of the program's options", () => {
  const commands = Array.from(program(["help"]).stdout.matchAll(/^ {2}(\w+) {2,}[A-Z]/gm), ([, name = ""]) => name);
  expect([...commands, "play"].sort()).toEqual(Object.keys(grid).sort());
  const types = readFileSync(join(folder, "node_modules/lexigrid/table.d.ts"), "utf8");
  for (const command of commands) {
    const flags = program(["help", command]).stdout.matchAll(/^ {2}--([\w-]+)/gm);
    const wanted = Array.from(flags, ([, flag = ""]) => flag.replace(/-(.)/g, (_, next: string) => next.toUpperCase()));
    const fields = types.split(` ${command}: {`)[1]?.split("};")[0] ?? "";
    const typed = Array.from(fields.matchAll(/^ +(\w+)\?:/gm), ([, name]) => name);
    expect(typed, command).toEqual(wanted.filter((name) => !["threads", "state", "page", "cover"].includes(name)));
  }
});

test("bad input throws the library's message, and the engine carries on", () => {
  for (const board of ["abcd/efg/hijk", "ab$d/efgh", "abcde"]) {
    const message = program(["boggle", board]).stderr.trim().split("the board: ")[1] ?? "the program accepted it";
    expect(thrownBy(() => grid.boggle(board)).message).toBe(message.replace("--size", "size"));
  }
  expect(() => grid.boggle("")).toThrow(/empty/);
  expect(() => grid.boggle("ab/c\ud800")).toThrow(/line 1|row 2/);
  expect(() => grid.make(["elephant"], { size: "3x3" })).toThrow(/elephant/);
  expect(() => grid.roll({ size: "2x2", minWords: 1000, seed: 1 })).toThrow(/1,?000/);
  expect(grid.boggle(BOARD, { maxWork: 1 }).complete).toBe(false);
  expect(grid.check(BOARD, ["strange"]).score).toBe(5);
});

test("a wrong option is named", () => {
  const call = (options: unknown) => () => grid.boggle(BOARD, options as api.BoggleOptions);
  expect(call({ min_length: 4 })).toThrow(/no option min_length.*minLength/);
  for (const minLength of [0, 2.5, NaN, "4", 256])
    expect(call({ minLength })).toThrow(/minLength must be a whole number/);
  expect(call({ common: "yes" })).toThrow("common must be true or false");
  expect(call({ words: [1] })).toThrow(/words must be/);
  expect(call({ common: true, dict: "cat" })).toThrow(/keep one/);
  expect(call("big")).toThrow(/must be an object/);
});

test("its types accept good calls and refuse bad ones", () => {
  write(
    "use.ts",
    `import { load, type Puzzle } from "lexigrid";
    const grid = await load();
    export const puzzle: Puzzle = grid.make(["cat"], { level: "easy" });
    export const pages: string[] = grid.make(["cat"], { format: "svg", paper: "a4" });
    export const score: number = grid.roll().score + grid.roll({ boards: 2 }).length;
    export const notes: string[] = grid.boggle("ab/cd").notes.map(({ text }) => text);
    export let boards = grid.roll({ boards: 2 });
    boards = boards.filter(({ score }) => score > 9);
    // @ts-expect-error
    grid.boggle("ab/cd", { game: "chess" });`,
  );
  const args = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "use.ts"];
  const { stdout, status } = spawnSync(path("../node_modules/.bin/tsc"), args, { cwd: folder, encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test("it carries the licences", () => {
  const read = (name: string) => readFileSync(join(folder, "node_modules/lexigrid", name), "utf8");
  expect(read("LICENSE")).toContain("MIT");
  expect(checkTerms("wasm", join(folder, "node_modules/lexigrid/NOTICES.txt"))).toEqual({ status: 0, stderr: "" });
});
