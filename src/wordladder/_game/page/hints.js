// Puts the adviser's advice into words: for the clues, and for each press of Hint.
/* global changedPlaces, dictionary, phrase */
/* exported clueFor, cluesAhead, hintsFor */

/**
 * @param {string} word
 * @param {Puzzle} puzzle
 */
function clueFor(word, puzzle) {
  return puzzle.meanings?.[puzzle.ladder.indexOf(word)] || dictionary.clues.get(word);
}

/**
 * @param {Advice | null} advice
 * @param {Puzzle} puzzle
 */
function cluesAhead(advice, puzzle) {
  if (!advice) return [];
  if (advice.back) return hintsFor(advice, puzzle);
  return advice.way.slice(1, -1).map((word) => clueFor(word, puzzle) ?? "…");
}

/**
 * Return the hints for the next move, from the least telling to the most.
 * @param {Advice | null} advice
 * @param {Puzzle} puzzle
 */
function hintsFor(advice, puzzle) {
  if (!advice) return [phrase("deadEnd")];
  const [from, next] = advice.way;
  if (advice.back) return [phrase(puzzle.meanings ? "offTheClues" : "back", { word: from })];
  const [before, after] = [from, next].map((word) => dictionary.letters(word));
  const places = changedPlaces(before, after);
  const isChange = before.length === after.length && places.length === 1;
  const clue = !puzzle.meanings && clueFor(next, puzzle);
  const told = [
    clue ? phrase("clue", { clue }).replace(/([?!])\.$/, "$1") : "",
    isChange ? phrase("letter", { n: places[0] + 1 }) : "",
  ].filter(Boolean);
  const hints = told.map((_, at) => told.slice(0, at + 1).join(" "));
  hints.push(phrase("try", { word: next }));
  return hints.map((hint) => `${hint} ${phrase("toGo", { n: advice.way.length - 1 })}`);
}
