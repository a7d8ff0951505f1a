// What a player has done, kept in localStorage. docs/formats.md describes the record.
/* exported Progress, isSolved, isOver */

/**
 * @typedef {object} Puzzle
 * @property {number} par
 * @property {string[]} ladder
 *
 * @typedef {object} Attempt
 * @property {string[]} ladder
 * @property {number} hints
 * @property {boolean} gaveUp
 * @property {number | null} begunOn The day of the first step, counted from the game's start.
 */

const RECORD_FORMAT = 1;

class Progress {
  /**
   * @param {string} game
   * @param {Puzzle[]} puzzles
   * @param {Dictionary} dictionary
   */
  constructor(game, puzzles, dictionary) {
    this.key = `wordladder:${game}`;
    this.puzzles = puzzles;
    this.dictionary = dictionary;
    /** @type {Record<string, Partial<Attempt> | undefined>} */
    this.attempts = {};
    this.isFirstVisit = true;
    this.mayWrite = true;
    this.load();
  }

  load() {
    if (!this.mayWrite) return;
    try {
      const record = JSON.parse(localStorage.getItem(this.key) ?? "");
      // A later release's record is left alone.
      this.mayWrite = !(record.format > RECORD_FORMAT);
      if (record.format === RECORD_FORMAT) Object.assign(this.attempts, record.attempts);
      this.isFirstVisit = false;
    } catch {
      // There is no record, or it is damaged or barred. The game goes on without it.
    }
  }

  /**
   * @param {number} day
   * @param {Attempt} attempt
   */
  save(day, attempt) {
    this.load(); // another tab may have played another day
    this.attempts[this.nameOf(day)] = attempt;
    const record = { format: RECORD_FORMAT, attempts: this.attempts };
    try {
      if (this.mayWrite) localStorage.setItem(this.key, JSON.stringify(record));
    } catch {
      this.mayWrite = false;
    }
  }

  /** @param {number} day */
  nameOf(day) {
    const { ladder } = this.puzzles[day];
    return `${day} ${ladder[0]} ${ladder.at(-1)}`;
  }

  /**
   * The stored words are played again, so that only legal steps are kept.
   * @param {number} day
   * @returns {Attempt}
   */
  attempt(day) {
    const stored = this.attempts[this.nameOf(day)];
    const ladder = this.puzzles[day].ladder.slice(0, 1);
    for (const word of Array.isArray(stored?.ladder) ? stored.ladder.slice(1) : []) {
      if (typeof word !== "string" || this.dictionary.fault(ladder, word)) break;
      ladder.push(word);
    }
    return {
      ladder,
      hints: Number.isInteger(stored?.hints) ? Number(stored?.hints) : 0,
      gaveUp: stored?.gaveUp === true,
      begunOn: Number.isInteger(stored?.begunOn) ? Number(stored?.begunOn) : null,
    };
  }

  /**
   * Count the days in a row whose puzzles were begun in time and solved. Today's may still come.
   * @param {number} today
   */
  streak(today) {
    const counts = (/** @type {number} */ day) => {
      if (!this.puzzles[day]) return false;
      const attempt = this.attempt(day);
      return isSolved(this.puzzles[day], attempt) && (attempt.begunOn ?? Infinity) <= day;
    };
    const last = counts(today) ? today : today - 1;
    let length = 0;
    while (counts(last - length)) length += 1;
    return length;
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Attempt} attempt
 */
function isSolved(puzzle, attempt) {
  return attempt.ladder.at(-1) === puzzle.ladder.at(-1);
}

/**
 * @param {Puzzle} puzzle
 * @param {Attempt} attempt
 */
function isOver(puzzle, attempt) {
  return attempt.gaveUp || isSolved(puzzle, attempt);
}
