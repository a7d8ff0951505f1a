import assert from "node:assert/strict";
import { test } from "node:test";

import { dictionaryOf, scripts, words } from "./scripts.mjs";

const STEPS = {
  change: ["cold cord"],
  "insert-delete": ["cold cod", "cod cold", "old cold", "col cold", "cool col"],
  anagram: ["cold clod"],
};
const NO_STEPS = ["cold cold", "cold card", "cold co", "cold cat"];

for (const move of Object.keys(STEPS)) {
  test(`${move} allows its own steps and no others`, () => {
    const dictionary = dictionaryOf([], { moves: [move] });
    const pairs = [...Object.values(STEPS).flat(), ...NO_STEPS];
    const allowed = pairs.filter((pair) => dictionary.isStep(...words(pair)));
    assert.deepEqual(allowed, STEPS[move]);
  });
}

test("a refused word gets the reason that helps most", () => {
  const dictionary = dictionaryOf(words("cold cord card cod"), { unsuitable: ["corn"] });
  const faults = words("card corn cold corx cod warm").map((word) =>
    dictionary.fault(words("cold cord"), word),
  );
  assert.deepEqual(faults, [null, null, "used", "unknown", "length", "notAStep"]);
});

test("a word is found however it is typed", () => {
  const dictionary = dictionaryOf(words("côte Paris"));
  const typed = [" CÔTE ", "co\u0302te", "paris", "COTE"];
  assert.deepEqual(
    typed.map((it) => dictionary.spelling(it)),
    words("côte côte Paris cote"),
  );
});

test("ё is е only where the page says so", () => {
  const folded = [true, false].map((folds_yo) =>
    dictionaryOf([], { accents: "ignore", folds_yo }).folded("ЁЖ"),
  );
  assert.equal(folded.join(" "), "еж ёж");
});

test("ignoring accents leaves ñ and Cyrillic letters alone", () => {
  const dictionary = dictionaryOf([], { accents: "ignore" });
  assert.equal(dictionary.folded("PÈRE cœur año йод"), "pere coeur año йод");
});

test("the small form of I is ı only in Turkish", () => {
  assert.equal(dictionaryOf([], { turkish: true }).folded("ILIK İLİK"), "ılık ilik");
  assert.equal(dictionaryOf([]).folded("ILIK İLİK"), "ilik ilik");
});

test("letters are code points, graphemes or tokens", () => {
  const graphemes = dictionaryOf([], { letters: "graphemes", alphabet: ["क", "का", "म"] });
  assert.deepEqual(dictionaryOf([]).letters("a😀b"), ["a", "😀", "b"]);
  assert.deepEqual(graphemes.letters("काम"), ["का", "म"]);
  assert.deepEqual(graphemes.letters("किम"), ["कि", "म"]);
  assert.deepEqual(graphemes.letters("नींम👍🏽"), ["नीं", "म", "👍🏽"]);
  assert.deepEqual(dictionaryOf([], { letters: "spaced" }).letters("K AE1  T"), words("K AE1 T"));
});

test("a step's new letters", () => {
  const { changedPlaces } = scripts();
  const places = ["cold cord", "cod cold", "cold cod", "cold clod"].map((pair) =>
    changedPlaces(...words(pair).map((word) => [...word])),
  );
  assert.deepEqual(places, [[2], [2], [], [1, 2]]);
});
