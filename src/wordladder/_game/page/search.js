// Finds ladders, for hints, practice, the worked example and a player's own two words.
/* global cluedRungAfter, goalOf */
/* exported Search */

class Search {
  /** @type {Map<string, string[]> | undefined} */
  #byKey;
  /** @type {Map<string, number> | undefined} */
  #ranks;

  /**
   * @param {Dictionary} dictionary
   * @param {string[]} words Those that its ladders may use, commonest first.
   */
  constructor(dictionary, words = dictionary.data.familiar) {
    this.dictionary = dictionary;
    this.words = words;
  }

  /**
   * Two words that are a step apart have a key in common.
   * @param {string} word
   */
  keys(word) {
    const { moves } = this.dictionary.data;
    const letters = this.dictionary.letters(word);
    const keys = letters.map((_, gap) => letters.filter((_, at) => at !== gap).join(""));
    if (moves.includes("insert-delete")) keys.push(letters.join(""));
    if (moves.includes("anagram")) keys.push(letters.sort().join(""));
    return keys;
  }

  get byKey() {
    if (this.#byKey) return this.#byKey;
    this.#byKey = new Map();
    for (const word of this.words) {
      for (const key of this.keys(word)) {
        const sharers = this.#byKey.get(key);
        if (sharers) sharers.push(word);
        else this.#byKey.set(key, [word]);
      }
    }
    return this.#byKey;
  }

  /**
   * Return its neighbours, among some other words.
   * @param {string} word
   */
  near(word) {
    return this.keys(word).flatMap((key) => this.byKey.get(key) ?? []);
  }

  /**
   * Return the shortest ladder whose rarest rung is commonest, as `solve` does, or null.
   * @param {string} begin
   * @param {string} end
   */
  ladder(begin, end) {
    const seen = new Set([begin]);
    let layer = [{ way: [begin], rarest: -1, total: 0 }];
    while (layer.length) {
      layer.sort((a, b) => a.rarest - b.rarest || a.total - b.total);
      /** @type {typeof layer} */
      const following = [];
      for (const { way, rarest, total } of layer) {
        const word = way[way.length - 1];
        if (this.dictionary.isStep(word, end)) return [...way, end];
        for (const next of this.near(word)) {
          if (seen.has(next) || !this.dictionary.isStep(word, next)) continue;
          const rank = this.rank(next);
          seen.add(next);
          following.push({
            way: [...way, next],
            rarest: Math.max(rarest, rank),
            total: total + rank,
          });
        }
      }
      layer = following;
    }
    return null;
  }

  /**
   * Breadth-first search. Yield a shortest way on from the ladder to each word, nearest first.
   * @param {string[]} ladder
   * @param {string[]} preferred These are tried first, and need not be familiar.
   * @returns {Generator<string[]>}
   */
  *ways(ladder, preferred) {
    const seen = new Set(ladder);
    const queue = [ladder.slice(-1)];
    for (const way of queue) {
      const word = way[way.length - 1];
      for (const next of [...preferred, ...this.near(word)]) {
        if (seen.has(next) || !this.dictionary.isStep(word, next)) continue;
        seen.add(next);
        queue.push([...way, next]);
        yield queue[queue.length - 1];
      }
    }
  }

  /**
   * Return the ladder's last word and those that would finish it, or null.
   * @param {string[]} ladder
   * @param {Puzzle} puzzle
   */
  wayOn(ladder, puzzle) {
    const isFree = (/** @type {string} */ it) => !this.dictionary.data.blocked.includes(it);
    const [word, goal] = [ladder[ladder.length - 1], goalOf(puzzle)];
    const place = puzzle.meanings ? cluedRungAfter(ladder, puzzle, this.dictionary) : -1;
    const clued = puzzle.ladder.slice(place, -1);
    const canFollowClues = place > 0 && clued.every((it) => isFree(it) && !ladder.includes(it));
    if (canFollowClues) return [word, ...clued, goal];
    if (this.dictionary.isStep(word, goal)) return [word, goal];
    // Searching from the goal finds every next word, and the commonest is taken, as by `hint`.
    /** @type {string[] | null} */
    let best = null;
    for (const back of this.ways([...ladder, goal], puzzle.ladder.filter(isFree))) {
      if (best && back.length >= best.length) break;
      const way = [word, ...[...back].reverse()];
      const isBetter = !best || this.rank(way[1]) < this.rank(best[1]);
      if (isBetter && this.dictionary.isStep(word, way[1])) best = way;
    }
    return best;
  }

  /** @param {string} word */
  rank(word) {
    this.#ranks ??= new Map(this.words.map((it, at) => [it, at]));
    return this.#ranks.get(word) ?? Infinity;
  }

  /**
   * Return the same from whichever rung is quickest. Taking a step back counts as a move.
   * @param {string[]} ladder
   * @param {Puzzle} puzzle
   */
  quickestWay(ladder, puzzle) {
    let [best, fewest] = [puzzle.ladder, Infinity];
    for (let back = 0; back < Math.min(ladder.length, fewest); back += 1) {
      const way = this.wayOn(ladder.slice(0, ladder.length - back), puzzle);
      if (way && back + way.length < fewest) [best, fewest] = [way, back + way.length];
    }
    return best;
  }

  /**
   * Return a ladder of so many steps, or else the longest found.
   * @param {string[]} starts
   * @param {number} steps
   * @param {(ladder: string[]) => boolean} fits
   */
  ladderFrom(starts, steps, fits) {
    /** @type {string[]} */
    let longest = [];
    for (const start of starts) {
      for (const way of this.ways([start], [])) {
        if (way.length > steps + 1) break;
        if (way.length > longest.length && fits(way)) longest = way;
        if (longest.length > steps) return longest;
      }
    }
    return longest;
  }
}
