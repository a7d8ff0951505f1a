import assert from "node:assert/strict";
import { test } from "node:test";

import { dictionaryOf, scripts, words } from "./scripts.mjs";

function searchOf(familiar, more) {
  return scripts().levelsOf(dictionaryOf(words(familiar), more))[0];
}

function levelsFrom(begin, search) {
  return [...search.breadthFirst(begin, (word) => search.near(word))];
}

test("each level has its words with their parents", () => {
  const levels = levelsFrom("cat", searchOf("cat bat cot bot emu")).map(Object.fromEntries);
  assert.deepEqual(levels, [{ cat: [] }, { bat: ["cat"], cot: ["cat"] }, { bot: ["bat", "cot"] }]);
});

test("every move finds its neighbours", () => {
  const search = searchOf("cot at cart act dog", { moves: ["change", "insert-delete", "anagram"] });
  assert.deepEqual([...levelsFrom("cat", search)[1].keys()].sort(), words("act at cart cot"));
});

test("where the rarest rung is the same, the total count decides, and then sorted order", () => {
  const ladderWith = (counts) =>
    searchOf("baaa bbaa aaba abba bbba", { counts }).ladder("aaaa", "bbbb").join(" ");
  assert.equal(ladderWith([90, 3, [20, 2], 1]), "aaaa baaa bbaa bbba bbbb");
  assert.equal(ladderWith([90, 3, [20, 2], 9]), "aaaa aaba abba bbba bbbb");
  assert.equal(ladderWith([[7, 5]]), "aaaa aaba abba bbba bbbb");
});

test("a practice ladder has the steps asked for, or else the most there are", () => {
  const search = searchOf("cat cot dot dog");
  const any = () => true;
  assert.deepEqual(search.ladderFrom(["cat"], 2, any), words("cat cot dot"));
  assert.deepEqual(search.ladderFrom(["cot", "cat"], 9, any), words("cat cot dot dog"));
  const avoidsDog = (ladder) => !ladder.includes("dog");
  assert.deepEqual(search.ladderFrom(["cat"], 3, avoidsDog), words("cat cot dot"));
});
