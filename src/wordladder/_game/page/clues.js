// Which of a puzzle's clues fit where the player is. Nothing here touches the page.
/* global targetOf */
/* exported cluedRungAfter, lastWordByTheClues, withClues */

/**
 * Return the place of the puzzle's rung that can be played now, or -1. Its goal is one too.
 * @param {string[]} ladder
 * @param {Puzzle} puzzle
 * @param {Dictionary} dictionary
 */
function cluedRungAfter(ladder, puzzle, dictionary) {
  const word = ladder[ladder.length - 1];
  const fits = (/** @type {number} */ place) =>
    place > 0 && !dictionary.fault(ladder, puzzle.ladder[place]);
  const next = puzzle.ladder.indexOf(word) + 1;
  if (next <= targetOf(puzzle) && fits(next)) return next;
  return [...puzzle.ladder.keys()].reverse().find(fits) ?? -1;
}

/**
 * Return the latest word from which a clue could be followed.
 * @param {string[]} ladder
 * @param {Puzzle} puzzle
 * @param {Dictionary} dictionary
 */
function lastWordByTheClues(ladder, puzzle, dictionary) {
  let size = ladder.length;
  while (size > 1 && cluedRungAfter(ladder.slice(0, size), puzzle, dictionary) < 0) size -= 1;
  return ladder[size - 1];
}

/**
 * @param {string[]} ladder
 * @param {Map<string, string>} clues
 * @returns {Puzzle}
 */
function withClues(ladder, clues) {
  const rungs = ladder.slice(1, -1).map((word) => clues.get(word) ?? "");
  return rungs.some(Boolean) ? { ladder, meanings: ["", ...rungs, ""] } : { ladder };
}
