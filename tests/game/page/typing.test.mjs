import assert from "node:assert/strict";
import { test } from "node:test";

import { dictionaryOf, scripts, words } from "./scripts.mjs";

const { Typing } = scripts();

/** A number is a tap on that tile, "<" erases, a line end is refused, and anything else is typed. */
function after(actions, last = "hand", list = "hand band") {
  const typing = new Typing(dictionaryOf(words(list)), last);
  for (const action of actions) {
    if (typeof action === "number") typing.choose(action);
    else if (action === "<") typing.erase();
    else if (action === "\n") typing.awaitAnother();
    else for (const key of action) typing.set(typing.text + key);
  }
  return typing;
}

test("a whole word is itself, whichever tile was tapped first", () => {
  for (const place of [0, 1, 2, 3]) assert.equal(after([place, "band"]).word, "band");
});

test("one letter changes the chosen tile", () => {
  assert.deepEqual([after([2, "r"]).word, after([2, "r"]).caret], ["hard", 2]);
});

test("choosing a tile makes no word", () => {
  assert.deepEqual([after([2]).word, after([2, 1]).word, after([2, "<"]).letters], ["", "", []]);
});

test("a letter of a typed word can be corrected, and then another", () => {
  assert.equal(after(["bxnd", 1]).word, "bxnd");
  assert.equal(after(["bxnx", 1, "a", 3, "d"]).word, "band");
});

test("erasing takes the chosen letter, and not the word's last", () => {
  assert.deepEqual(after(["bxnd", 1, "<"]).letters, ["b", "", "n", "d"]);
  assert.equal(after(["bxnd", 1, "<", "a"]).word, "band");
  assert.equal(after(["bxnd", 1, "<", "<", "end"]).word, "bend");
});

test("tapping an empty tile loses nothing that was typed", () => {
  assert.equal(after(["ba", 3, "nd"]).word, "band");
});

test("a word that is too long is not cut", () => {
  assert.equal(after(["bands"]).word, "bands");
});

test("only letters get in, and whatever the list's own words have", () => {
  assert.equal(after(["b1a-ˇ n.d"]).word, "band");
  assert.equal(after(["1a-2"], "12", "12 13").word, "1a2");
  assert.equal(after(["कामी"], "काम", "काम कामी").word, "कामी");
});

test("the arrows go round the tiles", () => {
  const typing = after([]);
  const places = [-1, 1, 1].map((step) => (typing.move(step), typing.chosen));
  assert.deepEqual(places, [3, 0, 1]);
});

test("a second letter replaces the first in its tile", () => {
  for (const place of [1, 2, 3]) {
    for (const slip of "abcdefghijklmnopqrstuvwxyz") {
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        assert.equal(after([place, slip + letter]).word, after([place, letter]).word);
      }
    }
  }
  assert.equal(after([0, "xb"]).word, "band");
});

test("a word that is begun on the first tile shows as it is typed", () => {
  assert.deepEqual([after([0, "ba"]).word, after([0, "ban"]).word], ["ba", "ban"]);
});

test("a whole word stays one when its end is erased", () => {
  assert.equal(after([2, "bxnd", "<", "<"]).word, "bx");
});

test("a refused word can be typed again, whatever its length", () => {
  for (const refused of ["b", "ba", "ban", "bxnd", "band", "bandsss"]) {
    assert.equal(after([refused, "\n", "land"]).word, "land");
    assert.equal(after([2, refused, "\n", "land"]).word, "land");
  }
});

test("or be finished, or have its end erased", () => {
  assert.equal(after(["ban", "\n", "d"]).word, "band");
  assert.equal(after(["banx", "\n", "<", "d"]).word, "band");
});

test("letters that were replaced do not come back", () => {
  assert.equal(after([2, "xyzr"]).word, "hard");
  assert.equal(after([1, "eio"], "cat", "cat cot").word, "cot");
  assert.equal(after([2, "x", "band"]).word, "band");
  assert.deepEqual(after([2, "tr", "<"]).letters, [..."hand"]);
});
