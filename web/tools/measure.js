// The first load's size, and the package's speed against the program's on one thread. Each figure is the least of five.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { firstLoadBytes } from "./size.js";

const built = (/** @type {string} */ name) => new URL(`../../build/${name}`, import.meta.url);

/** @type {unknown} */
const installed = await import(built("web/package/index.js").href);
const { load } = /** @type {typeof import("../package/index.js")} */ (installed);

/** @param {() => unknown} work */
function milliseconds(work) {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** @param {string} command @param {string} input */
function native(command, input = "") {
  const args = [...command.split(" "), "--threads", "1", "--format", "json"];
  return milliseconds(() => {
    const { status } = spawnSync(fileURLToPath(built("release/lexigrid")), args, { input, maxBuffer: 1 << 30 });
    if (status !== 0) throw new Error(`lexigrid ${command} failed`);
  });
}

/** A square of letters drawn from English text, the same every time. @param {number} side */
function square(side) {
  const letters = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8")
    .toLowerCase()
    .replace(/[^a-z]/g, "");
  let state = 1;
  const letter = () => letters[(state = (state * 48271) % 2147483647) % letters.length];
  return Array.from({ length: side }, () => Array.from({ length: side }, letter).join("")).join("\n");
}

const start = performance.now();
const grid = await load();
const loaded = performance.now();
grid.boggle("pers/latg/sine/ters");
const solved = performance.now();
console.log(`First load: ${firstLoadBytes().toLocaleString("en")} bytes gzipped`);
console.log(
  `load(): ${(loaded - start).toFixed(0)} ms; first solve, which builds the trie: ${(solved - loaded).toFixed(0)} ms`,
);
console.log(
  `A later solve of pers/latg/sine/ters: ${milliseconds(() => grid.boggle("pers/latg/sine/ters")).toFixed(1)} ms\n`,
);

const [board, puzzle] = [square(100), square(1000)];
const words = grid
  .boggle(square(10), { common: true, minLength: 6 })
  .words.filter((_, index) => index % 5 === 0)
  .slice(0, 40)
  .map(({ word }) => word)
  .join();
const startUp = native("boggle a/");

/** @type {[string, number, () => unknown][]} */
const jobs = [
  ["boggle, 100x100", native("boggle -", board), () => grid.boggle(board)],
  [
    "search, 1000x1000, 6 letters and up",
    native("search - --min-length 6", puzzle),
    () => grid.search(puzzle, { minLength: 6 }),
  ],
  [
    "roll, 20 boards of 3,000 points",
    native("roll --boards 20 --min-score 3000 --seed 1"),
    () => grid.roll({ boards: 20, minScore: 3000, seed: 1 }),
  ],
  [
    "make, 40 words in 15x15",
    native(`make --words ${words} --size 15x15 --partial --seed 1`),
    () => grid.make(words, { size: "15x15", partial: true, seed: 1 }),
  ],
];
console.log("| job | native | WebAssembly | ratio |\n|---|---|---|---|");
for (const [name, withStartUp, call] of jobs) {
  const [program, wasm] = [withStartUp - startUp, milliseconds(call)];
  console.log(`| ${name} | ${program.toFixed(0)} ms | ${wasm.toFixed(0)} ms | ${(wasm / program).toFixed(1)} |`);
}
