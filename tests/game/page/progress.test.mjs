import assert from "node:assert/strict";
import { test } from "node:test";

import { dictionaryOf, scripts, words } from "./scripts.mjs";

const KEY = "wordladder:game";
const [SHORT, LONG] = ["cat cot dot dog", "cat cut cot dot dog"];
const PUZZLES = Array(4).fill({ ladder: words(SHORT) });

function storageWith(record) {
  const items = new Map(record === undefined ? [] : [[KEY, record]]);
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, it) => items.set(key, it) };
}

function open(storage = storageWith(), puzzles = PUZZLES) {
  const { Progress } = scripts(storage);
  return new Progress("game", puzzles, dictionaryOf(words("cat cot cut dot dog")));
}

function attempt(ladder, more = {}) {
  return { ...scripts().newAttempt(PUZZLES[0]), ladder: words(ladder), inTime: true, ...more };
}

function record(attempts, more = {}) {
  return JSON.stringify({ format: 2, game: "game", attempts, ...more });
}

test("an attempt is there on the next visit", () => {
  const storage = storageWith();
  const played = attempt("cat cot", { hints: 1, hinted: ["cat"], playedAt: 5 });
  assert.equal(open(storage).isFirstVisit, true);
  open(storage).save(1, played);
  assert.deepEqual([open(storage).attempt(1), open(storage).isFirstVisit], [played, false]);
});

test("two tabs keep each other's days, and neither undoes a finished one", () => {
  const storage = storageWith();
  const [first, second] = [open(storage), open(storage)];
  first.save(0, attempt(SHORT));
  second.save(0, attempt("cat cut"));
  second.save(1, attempt("cat cot"));
  const ladders = [0, 1].map((day) => open(storage).attempt(day).ladder.join(" "));
  assert.deepEqual(ladders, [SHORT, "cat cot"]);
});

test("a stored ladder is cut at its first illegal step", () => {
  const progress = open(storageWith(record({ "0 cat dog": attempt("cat cot dog") })));
  assert.deepEqual(progress.attempt(0).ladder, words("cat cot"));
});

test("format 1 counts for a streak if it was begun in time", () => {
  const [early, late] = [0, 2].map((begunOn) => ({ ladder: words(SHORT), begunOn }));
  const progress = open(
    storageWith(record({ "0 cat dog": early, "1 cat dog": late }, { format: 1 })),
  );
  assert.deepEqual([progress.attempt(0).inTime, progress.attempt(1).inTime], [true, false]);
});

test("a later release's record is not written over", () => {
  const later = record({}, { format: 3 });
  const storage = storageWith(later);
  open(storage).save(0, attempt(SHORT));
  assert.equal(storage.getItem(KEY), later);
});

test("the game goes on where storage is damaged or barred", () => {
  const refuse = () => assert.fail("barred");
  for (const storage of [storageWith("{"), { getItem: refuse, setItem: refuse }]) {
    const progress = open(storage);
    progress.save(0, attempt("cat cot"));
    assert.deepEqual(progress.attempt(0).ladder, words("cat cot"));
  }
});

test("of two wins in as many steps, importing keeps the one with fewer hints", () => {
  const progress = open();
  progress.save(0, attempt(SHORT, { hints: 2 }));
  progress.save(1, attempt(SHORT, { hints: 9 }));
  progress.merge(record({ "0 cat dog": attempt(SHORT), "1 cat dog": attempt(LONG) }));
  assert.deepEqual([progress.attempt(0).hints, progress.attempt(1).hints], [0, 9]);
});

test("importing keeps the better attempt at each day", () => {
  const progress = open();
  progress.save(0, attempt(LONG));
  progress.save(1, attempt(LONG));
  const theirs = {
    "0 cat dog": attempt(SHORT),
    "1 cat dog": attempt(SHORT, { inTime: false }),
    "2 cat dog": attempt("cat cot"),
    "9 ape man": attempt("ape apt"),
  };
  assert.deepEqual(progress.merge(record(theirs)), { brought: 3, unusable: 0 });
  const ladders = [0, 1, 2].map((day) => progress.attempt(day).ladder.join(" "));
  assert.deepEqual(ladders, [SHORT, LONG, "cat cot"]);
  assert.deepEqual(JSON.parse(progress.text()).attempts["9 ape man"].ladder, words("ape apt"));
});

test("a day that cannot be used is counted, and costs no other", () => {
  const theirs = { "0 cat dog": attempt("cat dog"), "1 ape man": attempt("cat"), "2 cat dog": 5 };
  const counts = open().merge(record({ ...theirs, "3 cat dog": attempt(SHORT) }));
  assert.deepEqual(counts, { brought: 1, unusable: 3 });
});

test("a damaged record is put aside before another is written", () => {
  const storage = storageWith();
  const damaged = ["{", record({ "0 cat dog": null, "1 cat dog": attempt(SHORT) })];
  for (const text of damaged) {
    storage.setItem(KEY, text);
    open(storage).save(0, attempt("cat cot"));
  }
  assert.deepEqual([`${KEY}:damaged`, `${KEY}:damaged+`].map(storage.getItem), damaged);
  assert.deepEqual(open(storage).attempt(1).ladder, words(SHORT));
});

test("a file that is damaged or of another game changes nothing", () => {
  const progress = open();
  const before = progress.text();
  const files = ["[", record(7), record({}, { game: "other" })];
  assert.deepEqual(
    files.map((it) => progress.merge(it)),
    ["damaged", "damaged", "foreign"],
  );
  assert.equal(progress.text(), before);
});

test("a streak waits for today, and ends with a day that was missed", () => {
  const progress = open();
  progress.save(0, attempt(SHORT));
  progress.save(1, attempt(LONG));
  assert.deepEqual(progress.statistics(2, 0), {
    totals: { played: 2, won: 2, current: 2, best: 2 },
    excesses: [0, 1],
  });
  assert.deepEqual(progress.statistics(3, 0).totals, { played: 2, won: 2, current: 0, best: 2 });
  progress.save(2, attempt("cat", { gaveUp: true }));
  assert.deepEqual(progress.statistics(2, 0).totals, { played: 3, won: 2, current: 0, best: 2 });
});

test("a win of any format counts for its date, whatever that day's words are now", () => {
  const won = { ladder: words("ape apt opt") };
  const records = [
    record({ "0 ape opt": { ...won, begunOn: 0 } }, { format: 1 }),
    record({ "0 ape opt": { ...won, inTime: true } }),
  ];
  for (const text of records) {
    const progress = open(storageWith(text));
    progress.save(0, attempt("cat", { gaveUp: true }));
    progress.save(1, attempt(SHORT));
    assert.deepEqual(progress.statistics(1, 0), {
      totals: { played: 2, won: 2, current: 2, best: 2 },
      excesses: [0],
    });
  }
});

test("whatever tabs, pages, imports and full storage do, a win that was stored stays", () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pages = [PUZZLES, PUZZLES.slice(0, 1), Array(4).fill({ ladder: words("cut cot dot") })];
  for (let run = 0; run < 300; run += 1) {
    const storage = storageWith();
    let isFull = false;
    const setItem = (key, text) => (isFull ? assert.fail("full") : storage.setItem(key, text));
    const tabs = pages.map((puzzles) => open({ ...storage, setItem }, puzzles));
    const won = new Set();
    for (let time = 1; time < 30; time += 1) {
      const [tab, day] = [tabs[below(3)], below(4)];
      const { ladder } = tab.puzzleOf(day);
      const more = { gaveUp: !below(4), inTime: Boolean(below(3)), playedAt: time };
      const played = attempt(ladder.slice(0, 1 + below(ladder.length)).join(" "), more);
      isFull = !below(3);
      if (below(3)) tab.save(day, played);
      else tab.merge(record({ [tab.nameOf(day)]: played }));
      const wins = open(storage).wins();
      for (const [date, inTime] of isFull ? [] : tab.wins()) if (inTime) won.add(date);
      for (const date of won) assert.equal(wins.get(date), true);
    }
  }
});

test("an import ends no game but by a win, and opens none that was given up", () => {
  const progress = open();
  progress.save(0, attempt("cat cot"));
  progress.save(1, attempt("cat", { gaveUp: true }));
  const gaveUp = attempt("cat cut cot", { gaveUp: true });
  const theirs = { "0 cat dog": gaveUp, "1 cat dog": attempt("cat cot"), "2 cat dog": gaveUp };
  assert.equal(progress.merge(record(theirs)).brought, 1);
  assert.deepEqual(
    [0, 1, 2].map((day) => progress.attempt(day).gaveUp),
    [false, true, true],
  );
});
