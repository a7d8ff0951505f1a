// What a player has done, kept in localStorage. docs/formats.md describes the record.
/* global goalOf, targetOf */
/* exported Progress, newAttempt, isBegun, isSolved, isOver */

/**
 * @typedef {object} Attempt
 * @property {string[]} ladder
 * @property {number} hints
 * @property {string[]} hinted The word that the player was on, for each press of Hint that told more.
 * @property {boolean} gaveUp
 * @property {boolean} inTime Whether the latest move counts for a streak.
 * @property {number} playedAt When it was made, in milliseconds since 1970.
 *
 * @typedef {Partial<Attempt> & {ladder: string[], begunOn?: unknown}} Stored
 */

const RECORD_FORMAT = 2;

class Progress {
  /**
   * @param {string} game
   * @param {Puzzle[]} puzzles
   * @param {Dictionary} dictionary
   */
  constructor(game, puzzles, dictionary) {
    this.game = game;
    this.key = `wordladder:${game}`;
    this.puzzles = puzzles;
    this.dictionary = dictionary;
    /** @type {Map<string, Stored>} */
    this.attempts = new Map();
    this.isFirstVisit = true;
    this.mayWrite = true;
    /** Whether the storage has all that is here. */
    this.isKept = true;
    this.wasDamaged = false;
    this.load();
  }

  load() {
    if (!this.isKept) return;
    try {
      const text = localStorage.getItem(this.key);
      this.isFirstVisit = text === null;
      if (text !== null && !this.read(text)) this.putAside(text);
    } catch {
      // Storage is barred, or has no room for the damaged record. The game goes on without it.
      this.mayWrite = this.isKept = false;
    }
  }

  /**
   * Take what is sound, and return whether all of it was.
   * @param {string} text
   */
  read(text) {
    const record = parsed(text);
    if (record?.format > RECORD_FORMAT) {
      this.mayWrite = this.isKept = false; // a later release's record is left alone
      return true;
    }
    if (record?.attempts?.constructor !== Object) return false;
    const sound = Object.entries(record.attempts).filter(([, stored]) => isStored(stored));
    for (const [name, stored] of sound) this.attempts.set(name, stored);
    return sound.length === Object.keys(record.attempts).length;
  }

  /**
   * Someone may yet mend it, so it is not written over.
   * @param {string} text
   */
  putAside(text) {
    let key = `${this.key}:damaged`;
    while (![null, text].includes(localStorage.getItem(key))) key += "+";
    localStorage.setItem(key, text);
    this.wasDamaged = true;
  }

  text() {
    const attempts = Object.fromEntries(this.attempts);
    return JSON.stringify({ format: RECORD_FORMAT, game: this.game, attempts });
  }

  store() {
    if (!this.mayWrite) return;
    try {
      localStorage.setItem(this.key, this.text());
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }

  /**
   * @param {number} day
   * @param {Attempt} attempt
   */
  save(day, attempt) {
    this.load(); // another tab may have played meanwhile
    if (isOver(this.puzzleOf(day), this.attempt(day))) return;
    this.attempts.set(this.nameOf(day), attempt);
    this.store();
  }

  /**
   * Take in another device's record. Return the name of a phrase that refuses it, or the counts.
   * @param {string} text
   * @returns {"damaged" | "foreign" | {brought: number, unusable: number}}
   */
  merge(text) {
    const { format, attempts, game } = parsed(text) ?? {};
    if (!(format <= RECORD_FORMAT && game && attempts?.constructor === Object)) return "damaged";
    if (game !== this.game) return "foreign";
    this.load();
    const counts = { brought: 0, unusable: 0 };
    for (const [name, theirs] of Object.entries(attempts)) {
      const ours = this.attempts.get(name);
      if (!this.isSound(name, theirs)) {
        counts.unusable += 1;
      } else if (!ours || meritOf(name, theirs) > meritOf(name, ours)) {
        this.attempts.set(name, theirs);
        counts.brought += 1;
      }
    }
    this.store();
    return counts;
  }

  /**
   * A day that this page does not have yet cannot be checked, and is kept for when it does.
   * @param {string} name
   * @param {unknown} stored
   */
  isSound(name, stored) {
    if (!isStored(stored)) return false;
    const day = parseInt(name);
    if (!this.puzzles[day]) return day >= 0;
    const isLegal = String(this.replayed(day, stored.ladder)) === String(stored.ladder);
    return this.nameOf(day) === name && isLegal;
  }

  /**
   * After the last day the puzzles go round again, and each replay has a day of its own.
   * @param {number} day
   */
  puzzleOf(day) {
    return this.puzzles[day % this.puzzles.length];
  }

  /** @param {number} day */
  nameOf(day) {
    return `${day} ${this.puzzleOf(day).ladder[0]} ${goalOf(this.puzzleOf(day))}`;
  }

  /**
   * Return as many of the words as make legal steps.
   * @param {number} day
   * @param {string[]} words
   */
  replayed(day, words) {
    const ladder = this.puzzleOf(day).ladder.slice(0, 1);
    for (const word of words.slice(1)) {
      if (this.dictionary.fault(ladder, word)) break;
      ladder.push(word);
    }
    return ladder;
  }

  /**
   * @param {number} day
   * @returns {Attempt}
   */
  attempt(day) {
    const stored = this.attempts.get(this.nameOf(day));
    if (!stored) return newAttempt(this.puzzleOf(day));
    return {
      ladder: this.replayed(day, stored.ladder),
      hints: Number.isInteger(stored.hints) ? Number(stored.hints) : 0,
      hinted: Array.isArray(stored.hinted) ? stored.hinted : [],
      gaveUp: stored.gaveUp === true,
      inTime: isInTime(day, stored),
      playedAt: Number(stored.playedAt) || 0,
    };
  }

  /**
   * A streak is days in a row that were solved in time. Today's may still come.
   * @param {number} today
   */
  statistics(today) {
    const totals = { played: 0, won: 0, current: 0, best: 0 };
    /** @type {number[]} The steps over the target, in each puzzle that was solved. */
    const excesses = [];
    for (const [day, puzzle] of this.puzzles.slice(0, Math.max(today, 0) + 1).entries()) {
      const attempt = this.attempt(day);
      const solved = isSolved(puzzle, attempt);
      if (isBegun(attempt)) totals.played += 1;
      if (solved) excesses.push(attempt.ladder.length - 1 - targetOf(puzzle));
      if (solved && attempt.inTime) totals.current += 1;
      else if (day < today || attempt.gaveUp) totals.current = 0;
      totals.best = Math.max(totals.best, totals.current);
    }
    if (today > this.puzzles.length) totals.current = 0;
    return { totals: { ...totals, won: excesses.length }, excesses };
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * @param {any} stored
 * @returns {stored is Stored}
 */
function isStored(stored) {
  const isWord = (/** @type {unknown} */ it) => typeof it === "string";
  return Array.isArray(stored?.ladder) && stored.ladder.every(isWord);
}

/**
 * Format 1 kept only the day of the first step.
 * @param {number} day
 * @param {Stored} stored
 */
function isInTime(day, { inTime, begunOn }) {
  return inTime === true || (typeof begunOn === "number" && begunOn <= day);
}

/**
 * Of two attempts at one day, the one that has more is kept.
 * @param {string} name
 * @param {Stored} stored
 */
function meritOf(name, stored) {
  const steps = stored.ladder.length - 1;
  const solved = name.endsWith(` ${stored.ladder[0]} ${stored.ladder[steps]}`);
  const hints = Math.max(Number(stored.hints) || 0, 0);
  const effort = steps + hints / (hints + 1); // so hints only break a tie
  if (solved) return (isInTime(parseInt(name), stored) ? 3 : 2) + 1 / (effort + 1);
  return stored.gaveUp ? 1 : steps / (steps + 1);
}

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
