import assert from "node:assert/strict";
import { test } from "node:test";

import { dictionaryOf, scripts, words } from "./scripts.mjs";

const { Adviser, levelsOf } = scripts();
const PUZZLE = { ladder: words("cat cot dot dog") };
const CLUED = { ladder: words("cat cot cog fog dog"), meanings: words("- a b c -") };

/** Return how many steps to take back, and the way on from there. */
function advice(familiar, ladder, puzzle, more) {
  const dictionary = dictionaryOf(words(familiar), more);
  const found = new Adviser(dictionary, levelsOf(dictionary)).advise(words(ladder), puzzle);
  return found && `${found.back} ${found.way.join(" ")}`;
}

test("it uses familiar words and the puzzle's own, and no others", () => {
  const more = { others: words("cot dot dog dut") };
  assert.equal(advice("cat cut", "cat cut", PUZZLE, more), "0 cut cot dot dog");
});

test("two words that need rare ones are advised in all of those", () => {
  const [puzzle, others] = [{ ...PUZZLE, needsRareWords: true }, words("cot dot dog dut dug cug")];
  const counts = [1, 1, 1, 1, 1, 9, 1, 1];
  assert.equal(advice("cat cut", "cat cut", puzzle, { others, counts }), "0 cut dut dot dog");
});

test("of several next words, the commonest is suggested", () => {
  assert.equal(advice("cat cot cog dot dog", "cat cot", PUZZLE), "0 cot cog dog");
  assert.equal(advice("cat cot dot cog dog", "cat cot", PUZZLE), "0 cot dot dog");
});

test("going back counts as a move, and is advised only where it is quicker", () => {
  const familiar = "cat cot dot dog cut bat bag bog";
  assert.equal(advice(familiar, "cat bat", PUZZLE), "0 bat bag bog dog");
  assert.equal(advice(familiar, "cat cot cut", PUZZLE), "1 cot dot dog");
});

test("a player who follows the clues, or comes back to them, is kept on their ladder", () => {
  const familiar = "cat cut cot cog fog dot dog";
  assert.equal(advice(familiar, "cat cot", CLUED), "0 cot cog fog dog");
  assert.equal(advice(familiar, "cat cut", CLUED), "0 cut cot cog fog dog");
  assert.equal(advice(familiar, "cat cot", { ladder: CLUED.ladder }), "0 cot cog dog");
});

test("off their ladder, it leads on only through words that have clues", () => {
  const familiar = "cat cot cog fog dog bat bag bog";
  const clues = { bag: "A sack", bog: "A marsh" };
  assert.equal(advice(familiar, "cat bat", CLUED, { clues }), "0 bat bag bog dog");
  assert.equal(advice(familiar, "cat bat", CLUED), "1 cat cot cog fog dog");
});

test("a clue is not offered if a rung after it has been used", () => {
  const puzzle = { ladder: words("cat cot dot dog dig"), meanings: words("- a b c -") };
  const familiar = "cat cot dot dog dig bat bot lot";
  assert.equal(advice(familiar, "cat bat bot dot lot", puzzle), "1 dot dog dig");
});

test("a blocked word is not suggested, even where the day's ladder has it", () => {
  const more = { blocked: ["dot"], unsuitable: ["dot"] };
  for (const puzzle of [PUZZLE, { ...PUZZLE, meanings: words("- a b -") }]) {
    assert.equal(advice("cat cot cog dog", "cat cot", puzzle, more), "0 cot cog dog");
    assert.equal(advice("cat cot dog", "cat cot", puzzle, more), null);
  }
});
