// Finds ladders, for advice, practice, the worked example and a player's own two words.
/* global lastOf */
/* exported FAMILIAR_LEVELS, Search, levelsOf */

/**
 * @typedef {Map<string, string[]>} Dag Each word of the shortest ways, with those that can follow
 *   it. A word comes after all that follow it.
 */

const FAMILIAR_LEVELS = 2; // the familiar words, and the rarer ones that take over from them

/**
 * Return a search for each level, as the library has them. The last has all the suitable words.
 * @param {Dictionary} dictionary
 */
function levelsOf(dictionary) {
  const { familiar, rarer, others, levels, counts, familiar_counts } = dictionary.data;
  const wider = [0, ...levels, others.length].map(
    (end) => new Search(dictionary, familiar.concat(rarer, others.slice(0, end)), counts),
  );
  return [new Search(dictionary, familiar, familiar_counts ?? counts), ...wider];
}

class Search {
  /** @type {Map<string, string[]> | undefined} */
  #byKey;
  /** @type {Map<string, number> | undefined} */
  #counts;

  /**
   * @param {Dictionary} dictionary
   * @param {string[]} words Those that its ladders may use.
   * @param {PackedCounts} counts
   */
  constructor(dictionary, words, counts) {
    this.dictionary = dictionary;
    this.words = words;
    this.packedCounts = counts;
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
      for (const key of this.keys(word)) addTo(this.#byKey, key, word);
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

  /** @param {string} word */
  count(word) {
    if (!this.#counts) {
      const counts = this.packedCounts.flatMap((run) =>
        Array.isArray(run) ? Array(run[1]).fill(run[0]) : run,
      );
      this.#counts = new Map(this.words.map((listed, at) => [listed, counts[at]]));
    }
    return this.#counts.get(word) ?? 0;
  }

  /**
   * Breadth-first search. Yield each level's words, with their parents.
   * @param {string} begin
   * @param {(word: string) => string[]} candidates Those that are a step away are taken.
   * @returns {Generator<Map<string, string[]>>}
   */
  *breadthFirst(begin, candidates) {
    const seen = new Set();
    /** @type {Map<string, string[]>} */
    let level = new Map([[begin, []]]);
    while (level.size) {
      yield level;
      const words = [...level.keys()];
      for (const word of words) seen.add(word);
      level = new Map();
      for (const word of words) {
        for (const next of candidates(word)) {
          if (!seen.has(next) && this.dictionary.isStep(word, next)) addTo(level, next, word);
        }
      }
    }
  }

  /**
   * Return the shortest ways, or null. Each stops at the first word that has an ending.
   * @param {string} begin
   * @param {(word: string) => number} stepsOfEnding It is 0 for a word that has none.
   * @param {(word: string) => string[]} candidates
   * @returns {Dag | null}
   */
  shortestWays(begin, stepsOfEnding, candidates = (word) => this.near(word)) {
    /** @type {Map<string, number>} The steps of the way that stops at each word. */
    const stops = new Map();
    const levels = [];
    let fewest = Infinity;
    const onward = (/** @type {string} */ word) => (stops.has(word) ? [] : candidates(word));
    for (const level of this.breadthFirst(begin, onward)) {
      for (const word of level.keys()) {
        const steps = stepsOfEnding(word);
        if (!steps) continue;
        stops.set(word, levels.length + steps);
        fewest = Math.min(fewest, levels.length + steps);
      }
      if (levels.push(level) >= fewest) break;
    }
    /** @type {Dag[]} */
    const [dag, followers] = [new Map(), new Map()];
    for (const [word, parents] of levels.reverse().flatMap((level) => [...level])) {
      if (stops.get(word) !== fewest && !followers.has(word)) continue;
      dag.set(word, followers.get(word) ?? []);
      for (const parent of parents) addTo(followers, parent, word);
    }
    return dag.size ? dag : null;
  }

  /**
   * Return the way that goes on each time to the word of most value. Ties go to sorted order.
   * @param {Dag} dag
   * @param {string} begin
   * @param {(word: string) => number} valueOf
   */
  bestWalk(dag, begin, valueOf) {
    const way = [begin];
    for (let next = dag.get(begin); next?.length; next = dag.get(lastOf(way))) {
      way.push(next.sort((a, b) => valueOf(b) - valueOf(a) || this.dictionary.compare(a, b))[0]);
    }
    return way;
  }

  /**
   * Return the ladder that the library's `ladder` gives, or null. Of the shortest, its rarest rung
   * is commonest, and then its total count is largest.
   * @param {string} begin
   * @param {string} end
   */
  ladder(begin, end) {
    const dag = this.shortestWays(begin, (word) => Number(this.dictionary.isStep(word, end)));
    if (!dag) return null;
    const rarest = rated(dag, Infinity, (word, onward) =>
      word === begin ? onward : Math.min(this.count(word), onward),
    )(begin);
    const totalFrom = rated(dag, 0, (word, onward) =>
      this.count(word) < rarest ? -Infinity : this.count(word) + onward,
    );
    return [...this.bestWalk(dag, begin, totalFrom), end];
  }

  /**
   * Return a shortest ladder of so many steps, or else the longest found.
   * @param {string[]} starts
   * @param {number} steps
   * @param {(ladder: string[]) => boolean} fits
   */
  ladderFrom(starts, steps, fits) {
    /** @type {string[]} */
    let longest = [];
    for (const start of starts) {
      /** @type {Map<string, string[]>} */
      const ways = new Map();
      for (const level of this.breadthFirst(start, (word) => this.near(word))) {
        let way = [start];
        for (const [word, [parent]] of level) {
          ways.set(word, (way = [...(ways.get(parent) ?? []), word]));
          if (way.length > Math.max(longest.length, 1) && fits(way)) longest = way;
          if (longest.length > steps) return longest;
        }
        if (way.length > steps) break;
      }
    }
    return longest;
  }
}

/**
 * @param {Map<string, string[]>} lists
 * @param {string} key
 * @param {string} word
 */
function addTo(lists, key, word) {
  const list = lists.get(key);
  if (list) list.push(word);
  else lists.set(key, [word]);
}

/**
 * Give each word a value, from that of the best word that can follow it.
 * @param {Dag} dag
 * @param {number} atTheEnd It stands in where none follows.
 * @param {(word: string, onward: number) => number} rate
 * @returns {(word: string) => number}
 */
function rated(dag, atTheEnd, rate) {
  const values = new Map();
  for (const [word, next] of dag) {
    const onward = next.length ? Math.max(...next.map((it) => values.get(it))) : atTheEnd;
    values.set(word, rate(word, onward));
  }
  return (word) => values.get(word);
}
