// Answers for any two words, as `solve` does. Nothing here touches the page.
/* global FAMILIAR_LEVELS, Search */
/* exported Solver */

/**
 * @typedef {{ladder: string[], shorter: string[] | null, needsRareWords: boolean}} Answer
 * @typedef {{reason: string, values: Record<string, string>}} Refusal Its reason names a phrase.
 */

const LONGEST_TYPED = 200; // characters

class Solver {
  /**
   * @param {Dictionary} dictionary
   * @param {Search[]} levels
   */
  constructor(dictionary, levels) {
    const { unsuitable, counts } = dictionary.data;
    this.dictionary = dictionary;
    this.levels = levels;
    this.suitable = levels[levels.length - 1];
    this.everyWord = new Search(dictionary, this.suitable.words.concat(unsuitable), counts);
  }

  /**
   * Return the ladder of the most familiar words that have one, or else why there is none.
   * @param {string} from
   * @param {string} to
   * @returns {Answer | Refusal}
   */
  solve(from, to) {
    const [begin, end] = [from, to].map((it) =>
      this.dictionary.spelling(it.slice(0, LONGEST_TYPED)),
    );
    const refusal = this.faultOfEnds(begin, end);
    if (refusal) return refusal;
    const shortest = this.suitable.ladder(begin, end);
    if (!shortest) return this.whyNoLadder(begin, end);
    for (let level = 0; ; level += 1) {
      const ladder = this.levels[level].ladder(begin, end);
      if (!ladder) continue;
      const shorter = shortest.length < ladder.length ? shortest : null;
      return { ladder, shorter, needsRareWords: level >= FAMILIAR_LEVELS };
    }
  }

  /**
   * @param {string} begin
   * @param {string} end
   * @returns {Refusal | null}
   */
  faultOfEnds(begin, end) {
    const { accepted, data } = this.dictionary;
    const lengthOf = (/** @type {string} */ word) => this.dictionary.letters(word).length;
    if (!begin || !end || begin === end) return { reason: "twoWords", values: {} };
    if (lengthOf(begin) !== lengthOf(end) && !data.moves.includes("insert-delete")) {
      return { reason: "otherLengths", values: { begin, end } };
    }
    const word = [begin, end].find((it) => !accepted.has(it) || data.blocked.includes(it));
    if (word === undefined) return null;
    const lengths = [...new Set([...accepted].map(lengthOf))].sort((a, b) => a - b);
    if (lengths.includes(lengthOf(word))) return { reason: "unknown", values: { word } };
    return { reason: "noSuchLength", values: { lengths: lengths.join(", ") } };
  }

  /**
   * @param {string} begin
   * @param {string} end
   * @returns {Refusal}
   */
  whyNoLadder(begin, end) {
    const isAlone = (/** @type {string} */ word) =>
      !this.everyWord.near(word).some((it) => this.dictionary.isStep(word, it));
    const word = [begin, end].find(isAlone);
    if (word) return { reason: "noNeighbours", values: { word } };
    const reason = this.everyWord.ladder(begin, end) ? "onlyUnsuitable" : "unconnected";
    return { reason, values: { begin, end } };
  }
}
