// One attempt at a puzzle: how far it has got, and whether it counts for a streak.
/* global goalOf */
/* exported LONGEST_PAUSE, countsAt, isBegun, isOver, isSolved, isUnderWay, newAttempt */

/**
 * @typedef {object} Attempt
 * @property {string[]} ladder
 * @property {number} hints
 * @property {string[]} hinted The word that the player was on, for each press of Hint that told more.
 * @property {boolean} gaveUp
 * @property {boolean} inTime Whether the latest move counts for a streak.
 * @property {number} playedAt When it was made, in milliseconds since 1970.
 */

const LONGEST_PAUSE = 2 * 60 * 60 * 1000; // in a game that runs past midnight, and still counts

/**
 * @param {Puzzle} puzzle
 * @returns {Attempt}
 */
function newAttempt(puzzle) {
  const ladder = puzzle.ladder.slice(0, 1);
  return { ladder, hints: 0, hinted: [], gaveUp: false, inTime: false, playedAt: 0 };
}

/**
 * It stays so when every step has been taken back.
 * @param {Attempt} attempt
 */
function isBegun({ gaveUp, ladder, playedAt }) {
  return gaveUp || ladder.length > 1 || playedAt > 0;
}

/**
 * @param {Puzzle} puzzle
 * @param {Attempt} attempt
 */
function isSolved(puzzle, attempt) {
  return attempt.ladder.at(-1) === goalOf(puzzle);
}

/**
 * @param {Puzzle} puzzle
 * @param {Attempt} attempt
 */
function isOver(puzzle, attempt) {
  return attempt.gaveUp || isSolved(puzzle, attempt);
}

/**
 * @param {Puzzle} puzzle
 * @param {Attempt} attempt
 * @param {number} time
 */
function isUnderWay(puzzle, attempt, time) {
  return !isOver(puzzle, attempt) && time - attempt.playedAt < LONGEST_PAUSE;
}

/**
 * Return whether a move at that time would count for a streak.
 * @param {Puzzle} puzzle
 * @param {Attempt} attempt
 * @param {number} daysLate
 * @param {number} time
 */
function countsAt(puzzle, attempt, daysLate, time) {
  if (daysLate <= 0) return !attempt.gaveUp;
  return daysLate === 1 && attempt.inTime && isUnderWay(puzzle, attempt, time);
}
