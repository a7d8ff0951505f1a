// What a player has done, kept in localStorage. docs/formats.md describes the record.
/* global countsAt, goalOf, isBegun, isOver, isSolved, lastOf, newAttempt, targetOf */
/* exported Progress */

/** @typedef {Partial<Attempt> & {ladder: string[], begunOn?: unknown}} Stored */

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
    for (const [name, stored] of sound) {
      if (!this.outdoes(name, stored)) this.attempts.set(name, stored);
    }
    return sound.length === Object.keys(record.attempts).length;
  }

  /**
   * Return whether this tab's attempt is to stay in place of the stored one. A win always does,
   * unless it is bettered. Otherwise the storage is right, but for moves that it had no room for.
   * @param {string} name
   * @param {Stored} stored
   */
  outdoes(name, stored) {
    const ours = this.attempts.get(name);
    if (!ours) return false;
    const [our, their] = [ours, stored].map((attempt) => this.meritOf(name, attempt));
    if (our || their) return our > their;
    return !this.isKept && Number(ours.playedAt) > (Number(stored.playedAt) || 0);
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
    const isFinished = isOver(this.puzzleOf(day), this.attempt(day));
    if (!isFinished) this.attempts.set(this.nameOf(day), attempt);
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
      if (!this.isSound(name, theirs)) {
        counts.unusable += 1;
      } else if (this.isWorthImporting(name, theirs)) {
        this.attempts.set(name, theirs);
        counts.brought += 1;
      }
    }
    this.store();
    return counts;
  }

  /**
   * Only a better win ends a game that is under way, or replaces one that is over.
   * @param {string} name
   * @param {Stored} theirs
   */
  isWorthImporting(name, theirs) {
    const ours = this.attempts.get(name);
    if (!ours) return true;
    const [our, their] = [ours, theirs].map((attempt) => this.meritOf(name, attempt));
    if (our || their) return their > our;
    return !ours.gaveUp && !theirs.gaveUp && theirs.ladder.length > ours.ladder.length;
  }

  /**
   * Only its steps are checked. It may be from a page that has other days, or more words.
   * @param {string} name
   * @param {unknown} stored
   */
  isSound(name, stored) {
    if (!isStored(stored) || !name.startsWith(`${dayOf(name)} ${stored.ladder[0]} `)) return false;
    return dayOf(name) >= 0 && this.legalPartOf(stored.ladder).length === stored.ladder.length;
  }

  /**
   * It is 0 unless it is a win. One in time is best, then the fewest steps, then the fewest hints.
   * @param {string} name
   * @param {Stored} stored
   */
  meritOf(name, stored) {
    const { ladder } = stored;
    const arrives = name === `${dayOf(name)} ${ladder[0]} ${lastOf(ladder)}`;
    if (!arrives || !this.isSound(name, stored)) return 0;
    const hints = Math.max(Number(stored.hints) || 0, 0);
    const effort = ladder.length + hints / (hints + 1);
    return Number(isInTime(dayOf(name), stored)) + 1 / effort;
  }

  /**
   * After the last day the puzzles go round again, and each replay is a day of its own.
   * @param {number} day
   */
  puzzleOf(day) {
    return this.puzzles[day % this.puzzles.length];
  }

  /** @param {number} day */
  nameOf(day) {
    return `${day} ${this.puzzleOf(day).ladder[0]} ${goalOf(this.puzzleOf(day))}`;
  }

  /** @param {string[]} ladder */
  legalPartOf(ladder) {
    const fault = ladder.findIndex(
      (word, at) =>
        at > 0 && (ladder.indexOf(word) < at || !this.dictionary.isStep(ladder[at - 1], word)),
    );
    return fault < 0 ? ladder : ladder.slice(0, fault);
  }

  /**
   * @param {number} day
   * @returns {Attempt}
   */
  attempt(day) {
    const stored = this.attempts.get(this.nameOf(day));
    if (!stored) return newAttempt(this.puzzleOf(day));
    return {
      ladder: this.legalPartOf([this.puzzleOf(day).ladder[0], ...stored.ladder.slice(1)]),
      hints: Number.isInteger(stored.hints) ? Number(stored.hints) : 0,
      hinted: Array.isArray(stored.hinted) ? stored.hinted : [],
      gaveUp: stored.gaveUp === true,
      inTime: isInTime(day, stored),
      playedAt: Number(stored.playedAt) || 0,
    };
  }

  /** Return each day that was won, with whether that was in time. Its puzzle may have changed. */
  wins() {
    /** @type {Map<number, boolean>} */
    const wins = new Map();
    for (const [name, stored] of this.attempts) {
      const day = dayOf(name);
      if (this.meritOf(name, stored)) wins.set(day, wins.get(day) || isInTime(day, stored));
    }
    return wins;
  }

  /**
   * A streak is days in a row that were won in time. One that still can be does not end it.
   * @param {number} today
   * @param {number} time
   */
  statistics(today, time) {
    const wins = this.wins();
    const totals = { played: 0, won: 0, current: 0, best: 0 };
    /** @type {number[]} The steps over the target, in each win whose puzzle the page has. */
    const excesses = [];
    for (let day = 0; day <= Math.max(today, 0); day += 1) {
      const [puzzle, attempt] = [this.puzzleOf(day), this.attempt(day)];
      if (wins.has(day) || isBegun(attempt)) totals.played += 1;
      if (wins.has(day)) totals.won += 1;
      if (isSolved(puzzle, attempt)) excesses.push(attempt.ladder.length - 1 - targetOf(puzzle));
      if (wins.get(day)) totals.current += 1;
      else if (!countsAt(puzzle, attempt, today - day, time)) totals.current = 0;
      totals.best = Math.max(totals.best, totals.current);
    }
    return { totals, excesses };
  }
}

/** @param {string} name */
function dayOf(name) {
  return parseInt(name);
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
