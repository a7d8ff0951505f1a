import assert from "node:assert/strict";
import { test } from "node:test";

import { dictionaryOf, scripts, words } from "./scripts.mjs";

const { Search } = scripts();
const PUZZLE = { ladder: words("cat cot dot dog") };

function searchOf(familiar, more) {
  return new Search(dictionaryOf(words(familiar), more));
}

test("ways are shortest, and come nearest first", () => {
  const ways = [...searchOf("cat bat bag cot dot dog emu").ways(["cat"], [])];
  assert.deepEqual(
    ways.map((way) => way.join(" ")),
    ["cat bat", "cat cot", "cat bat bag", "cat cot dot", "cat cot dot dog"],
  );
});

test("every move finds its neighbours", () => {
  const search = searchOf("cot at cart act dog", { moves: ["change", "insert-delete", "anagram"] });
  const near = [...search.ways(["cat"], [])].filter((way) => way.length === 2);
  assert.deepEqual(near.map((way) => way[1]).sort(), words("act at cart cot"));
});

test("the way on uses familiar words and the puzzle's own, and no others", () => {
  const search = searchOf("cat cut", { others: words("cot dot dog dut") });
  assert.deepEqual(search.wayOn(words("cat cut"), PUZZLE), words("cut cot dot dog"));
});

test("of several next words, the commonest is suggested", () => {
  for (const [familiar, next] of [
    ["cat cot cog dot dog", "cog"],
    ["cat cot dot cog dog", "dot"],
  ]) {
    assert.equal(searchOf(familiar).wayOn(words("cat cot"), PUZZLE)[1], next);
  }
});

test("a word that has been used is not suggested", () => {
  assert.equal(searchOf("cat cot cut dot dog").wayOn(words("cat cot cut"), PUZZLE), null);
});

test("a player who follows the clues is kept on their ladder", () => {
  const puzzle = { ladder: words("cat cot cog fog dog"), meanings: words("- a b c -") };
  const search = searchOf("cat cot cog fog dog");
  assert.deepEqual(search.wayOn(words("cat cot"), puzzle), words("cot cog fog dog"));
  assert.deepEqual(search.wayOn(words("cat cot"), { ladder: puzzle.ladder }), words("cot cog dog"));
});

test("so is one who has come back to it by another word", () => {
  const puzzle = { ladder: words("cat cot cog fog dog"), meanings: words("- a b c -") };
  const search = searchOf("cat cut cot cog fog dot dog");
  assert.deepEqual(search.wayOn(words("cat cut"), puzzle), words("cut cot cog fog dog"));
});

test("a blocked word is not suggested, even where the day's ladder has it", () => {
  const search = searchOf("cat cot cog dog", { blocked: ["dot"], unsuitable: ["dot"] });
  for (const puzzle of [PUZZLE, { ...PUZZLE, meanings: words("- a b -") }]) {
    assert.deepEqual(search.wayOn(words("cat cot"), puzzle), words("cot cog dog"));
  }
});

test("going back counts as a move, and is advised only where it is quicker", () => {
  const search = searchOf("cat cot dot dog cut bat bag bog");
  assert.deepEqual(search.quickestWay(words("cat bat"), PUZZLE), words("bat bag bog dog"));
  assert.deepEqual(search.quickestWay(words("cat cot cut"), PUZZLE), words("cot dot dog"));
});

test("a practice ladder has the steps asked for, or else the most there are", () => {
  const search = searchOf("cat cot dot dog");
  const any = () => true;
  assert.deepEqual(search.ladderFrom(["cat"], 2, any), words("cat cot dot"));
  assert.deepEqual(search.ladderFrom(["cot", "cat"], 9, any), PUZZLE.ladder);
  const avoidsDog = (ladder) => !ladder.includes("dog");
  assert.deepEqual(search.ladderFrom(["cat"], 3, avoidsDog), words("cat cot dot"));
});
