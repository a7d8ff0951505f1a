// This page's own game: its words, its days and its phrases.
/* global Adviser, Dictionary, Progress, levelsOf */
/* exported adviceIn, currentDay, data, dateOf, daysSinceStart, dictionary, levels, nameOf */
/* exported phrase, progress, search, shownClues, timeToMidnight, withCluesLikeTheDays */

/**
 * @typedef {object} GameData
 * @property {string} id
 * @property {string} start
 * @property {string} language
 * @property {Puzzle[]} puzzles
 * @property {WordData} words
 * @property {Record<string, string>} phrases
 *
 * @typedef {object} Round
 * @property {Puzzle} puzzle
 * @property {Attempt} attempt
 * @property {number | null} day It is null for practice and second tries, which are not recorded.
 * @property {boolean} [isOwn] The player chose its two words, or was sent them.
 */

const DAY = 24 * 60 * 60 * 1000;

/** @type {GameData} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const dictionary = new Dictionary(data.words);
const levels = levelsOf(dictionary);
const [search] = levels;
const adviser = new Adviser(dictionary, levels);
const progress = new Progress(data.id, data.puzzles, dictionary);
/** @type {WeakMap<Round, Advice | null>} */
const advised = new WeakMap();

/**
 * It is worked out once for each move, and not for each key.
 * @param {Round} round
 */
function adviceIn(round) {
  if (!advised.has(round)) advised.set(round, adviser.advise(round.attempt.ladder, round.puzzle));
  return advised.get(round) ?? null;
}

/** Return every clue that the page has, if its days show clues, and else none. */
function shownClues() {
  const shown = data.puzzles.flatMap(({ ladder, meanings = [] }) =>
    meanings.map((clue, at) => /** @type {[string, string]} */ ([ladder[at], clue])),
  );
  return new Map(shown.length ? [...dictionary.clues, ...shown.filter(([, clue]) => clue)] : []);
}

/**
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
function withCluesLikeTheDays(puzzle) {
  const clues = shownClues();
  const rungs = puzzle.ladder.slice(1, -1).map((word) => clues.get(word) ?? "");
  return rungs.some(Boolean) ? { ...puzzle, meanings: ["", ...rungs, ""] } : puzzle;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
function phrase(name, values = {}) {
  return data.phrases[name].replace(/\{(\w+)\}/g, (_, blank) => String(values[blank]));
}

/** Local dates are compared as UTC ones, whose days are all the same length. */
function daysSinceStart() {
  const now = new Date();
  const date = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return Math.round((date - Date.parse(data.start)) / DAY);
}

/** @param {number} day */
function dateOf(day) {
  const date = new Date(Date.parse(data.start) + day * DAY);
  const language = document.documentElement.lang;
  const local = navigator.language.startsWith(language) ? navigator.language : language;
  return date.toLocaleDateString(local, { dateStyle: "medium", timeZone: "UTC" });
}

/** Before the start, the first day is offered. */
function currentDay() {
  return Math.max(daysSinceStart(), 0);
}

/** @param {Round} round */
function nameOf({ day, isOwn }) {
  if (day === null) return phrase(isOwn ? "ownPuzzle" : "practice");
  return phrase("number", { n: (day % data.puzzles.length) + 1 });
}

function timeToMidnight() {
  const seconds = Math.floor((new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((it) => String(Math.floor(it)).padStart(2, "0")).join(":");
}
