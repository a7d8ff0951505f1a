// What each press of Hint says.
/* global changedPlaces, cluedRungAfter, dictionary, phrase, search */
/* exported hintsFor, wordToGoBackTo */

/**
 * Return the hints for the next step, from the least telling to the most.
 * @param {Round} round
 */
function hintsFor({ puzzle, attempt }) {
  const way = search.quickestWay(attempt.ladder, puzzle);
  const [from, next] = way;
  if (from !== attempt.ladder.at(-1)) return [phrase("back", { word: from })];
  const [before, after] = [from, next].map((word) => dictionary.letters(word));
  const places = changedPlaces(before, after);
  const isChange = before.length === after.length && places.length === 1;
  const clued = puzzle.meanings ? cluedRungAfter(attempt.ladder, puzzle, dictionary) : -1;
  const isShown = puzzle.ladder[clued] === next && puzzle.meanings?.[clued];
  const clue = isShown ? "" : dictionary.clues.get(next);
  const told = [
    clue ? phrase("clue", { clue }).replace(/([?!])\.$/, "$1") : "",
    isChange ? phrase("letter", { n: places[0] + 1 }) : "",
  ].filter(Boolean);
  const hints = told.map((_, at) => told.slice(0, at + 1).join(" "));
  hints.push(phrase("try", { word: next }));
  return hints.map((hint) => `${hint} ${phrase("toGo", { n: way.length - 1 })}`);
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} ladder
 */
function wordToGoBackTo(puzzle, ladder) {
  const [from] = search.quickestWay(ladder, puzzle);
  return from === ladder.at(-1) ? null : from;
}
