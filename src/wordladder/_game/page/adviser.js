// What to do next, for Hint and the clues alike. Nothing here touches the page.
/* global FAMILIAR_LEVELS, goalOf, lastOf, targetOf */
/* exported Adviser */

/**
 * @typedef {object} Advice A player who asks after each move, and obeys, makes just these moves.
 * @property {number} back How many steps to take back first.
 * @property {string[]} way The word that is then the last, and those that finish the game.
 * @property {boolean} isDeadEnd Without going back, there is no way at all.
 *
 * @typedef {object} Means The words that a puzzle's advice may use, beside its own rungs.
 * @property {Search} level
 * @property {boolean} onlyClued
 */

class Adviser {
  /** @type {WeakMap<Puzzle, Means>} */
  #means = new WeakMap();

  /**
   * @param {Dictionary} dictionary
   * @param {Search[]} levels
   */
  constructor(dictionary, levels) {
    this.dictionary = dictionary;
    this.levels = levels;
    this.blocked = new Set(dictionary.data.blocked);
  }

  /**
   * Return the shortest finish, where taking a step back counts as a move. It is null only if a
   * blocked word cannot be avoided.
   * @param {string[]} ladder
   * @param {Puzzle} puzzle
   * @returns {Advice | null}
   */
  advise(ladder, puzzle) {
    /** @type {Advice | null} */
    let best = null;
    let [fewest, isDeadEnd] = [Infinity, false];
    for (let back = 0; back < Math.min(ladder.length, fewest); back += 1) {
      const kept = ladder.slice(0, ladder.length - back);
      const ending = this.endingFrom(lastOf(kept), kept, puzzle);
      const way = ending.length ? [lastOf(kept), ...ending] : this.wayOn(kept, puzzle);
      isDeadEnd ||= !back && !way;
      if (way && back + way.length < fewest) {
        [best, fewest] = [{ back, way, isDeadEnd }, back + way.length];
      }
      if (ending.length) break; // a player who came back to here would be told to follow it
    }
    return best;
  }

  /**
   * They depend on the puzzle alone. If they changed with the player's word, so would the count.
   * @param {Puzzle} puzzle
   * @returns {Means}
   */
  meansFor(puzzle) {
    const known = this.#means.get(puzzle);
    if (known) return known;
    const [begin, goal] = [puzzle.ladder[0], goalOf(puzzle)];
    const usual = this.levels.slice(0, puzzle.needsRareWords ? undefined : FAMILIAR_LEVELS);
    const first = usual.findIndex((level) => level.ladder(begin, goal));
    const levels = this.levels.slice(Math.max(first, 0));
    const choices = levels.map((level) => ({ level, onlyClued: false }));
    if (puzzle.meanings) choices.unshift({ level: levels[0], onlyClued: true });
    // The first serves, unless one of the puzzle's own rungs has been blocked.
    const means = choices.find((choice) => this.wayOn([begin], puzzle, choice)) ?? choices[0];
    this.#means.set(puzzle, means);
    return means;
  }

  /**
   * Return the ladder's last word and those that would finish it, or null. Each is the commonest
   * next word, as from the library's `hint`.
   * @param {string[]} ladder
   * @param {Puzzle} puzzle
   * @param {Means} means
   */
  wayOn(ladder, puzzle, { level, onlyClued } = this.meansFor(puzzle)) {
    const barred = new Set([...ladder, ...this.blocked]);
    const isFit = (/** @type {string} */ word) => !onlyClued || this.dictionary.clues.has(word);
    const dag = level.shortestWays(
      lastOf(ladder),
      (word) => this.endingFrom(word, ladder, puzzle).length,
      (word) =>
        [...level.near(word).filter(isFit), ...puzzle.ladder].filter((next) => !barred.has(next)),
    );
    if (!dag) return null;
    const way = level.bestWalk(dag, lastOf(ladder), (word) => level.count(word));
    return [...way, ...this.endingFrom(lastOf(way), ladder, puzzle)];
  }

  /**
   * Return the words that are sure to be advised after this one, if there are any. That is the goal,
   * or with clues, the rest of the setter's ladder from a rung that leaves no used word ahead.
   * @param {string} word
   * @param {string[]} ladder
   * @param {Puzzle} puzzle
   */
  endingFrom(word, ladder, puzzle) {
    const rungs = puzzle.ladder;
    const isFree = (/** @type {string} */ rung) =>
      !ladder.includes(rung) && !this.blocked.has(rung);
    let first = targetOf(puzzle);
    while (puzzle.meanings && isFree(rungs[first - 1])) first -= 1;
    if (word === rungs[first - 1]) return rungs.slice(first);
    for (let place = targetOf(puzzle); place >= first; place -= 1) {
      if (this.dictionary.isStep(word, rungs[place])) return rungs.slice(place);
    }
    return [];
  }
}
