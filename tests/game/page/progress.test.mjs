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

function open(storage = storageWith()) {
  const { Progress } = scripts(storage);
  return new Progress("game", PUZZLES, dictionaryOf(words("cat cot cut dot dog")));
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
  const theirs = { "0 cat dog": attempt("cat dog"), "1 ape man": attempt("ape"), "2 cat dog": 5 };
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
  assert.deepEqual(progress.statistics(2), {
    totals: { played: 2, won: 2, current: 2, best: 2 },
    excesses: [0, 1],
  });
  assert.deepEqual(progress.statistics(3).totals, { played: 2, won: 2, current: 0, best: 2 });
  progress.save(2, attempt("cat", { gaveUp: true }));
  assert.deepEqual(progress.statistics(2).totals, { played: 3, won: 2, current: 0, best: 2 });
});
