// What this tab is playing. Its address and its history entry keep that through a reload.
/* global currentDay, daysSinceStart, goalOf, isUnderWay, progress */
/* exported linkTo, pageAddress, rememberRound, rememberedRound, wordsInLink */

/**
 * @typedef {object} Remembered
 * @property {string} game
 * @property {Round} round
 * @property {number | null} chosenOn The day on which the player chose it instead of that day's.
 */

/** It is empty for a page on disk, whose path is private, and of no use to anyone else. */
function pageAddress() {
  return location.protocol.startsWith("http") ? location.origin + location.pathname : "";
}

/** Return the two words of the page's address, or null if it has none. */
function wordsInLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const words = ["from", "to"].map((name) => parts.get(name) ?? "");
  return words.some(Boolean) ? words : null;
}

/** @param {Puzzle} puzzle */
function hashOf(puzzle) {
  return `#${new URLSearchParams({ from: puzzle.ladder[0], to: goalOf(puzzle) })}`;
}

/** @param {Puzzle} puzzle */
function linkTo(puzzle) {
  return pageAddress() && pageAddress() + hashOf(puzzle);
}

/** @param {Round} round */
function rememberRound(round) {
  const chosenOn = round.day === currentDay() ? null : daysSinceStart();
  const hash = round.isOwn ? hashOf(round.puzzle) : wordsInLink() ? "" : location.hash;
  /** @type {Remembered} */
  const state = { game: progress.game, round, chosenOn };
  try {
    history.replaceState(state, "", location.href.split("#")[0] + hash);
  } catch {
    // A preview may have no history, and Safari limits how often it can be changed.
  }
}

/**
 * Return the round to go on with, if any. One that was left on an earlier day gives way to today's.
 * @returns {Round | null}
 */
function rememberedRound() {
  /** @type {Remembered | null} */
  const state = history.state;
  if (state?.game !== progress.game) return null;
  const { day } = state.round;
  const round =
    day === null
      ? state.round
      : { day, puzzle: progress.puzzleOf(day), attempt: progress.attempt(day) };
  if (round.isOwn) return hashOf(round.puzzle) === location.hash ? round : null;
  const goesOn = isUnderWay(round.puzzle, round.attempt, Date.now());
  return !wordsInLink() && (goesOn || state.chosenOn === daysSinceStart()) ? round : null;
}
