// The rules of a ladder. Nothing here touches the page or the storage.
/* exported Dictionary, changedPlaces */

/**
 * @typedef {object} WordData
 * @property {string[]} familiar The words that hints prefer, commonest first.
 * @property {string[]} rarer
 * @property {string[]} others
 * @property {string[]} unsuitable These are accepted, but never suggested.
 * @property {string[]} alphabet
 * @property {string[]} moves
 * @property {string} letters What a letter is: "code-points", "graphemes" or "spaced".
 * @property {boolean} turkish Whether the small form of I is ı.
 */

class Dictionary {
  /** @param {WordData} data */
  constructor(data) {
    const words = [...data.familiar, ...data.rarer, ...data.others, ...data.unsuitable];
    this.data = data;
    this.ranks = new Map(words.map((word, rank) => [word, rank]));
    this.byFolded = new Map(words.map((word) => [this.folded(word), word]));
    this.alphabet = new Set(data.alphabet);
    this.longestLetter = data.alphabet.reduce((most, it) => Math.max(most, it.length), 2);
    /** @type {Map<string, string[]>} */
    this.byKey = new Map();
    for (const word of words) {
      for (const key of this.keys(word)) {
        const sharers = this.byKey.get(key);
        if (sharers) sharers.push(word);
        else this.byKey.set(key, [word]);
      }
    }
  }

  /** @param {string} text */
  folded(text) {
    const composed = text.normalize("NFC").trim().replace(/\s+/g, " ");
    const dotted = this.data.turkish ? composed.replaceAll("I", "ı") : composed;
    return dotted.replaceAll("İ", "i").toLowerCase().normalize("NFC");
  }

  /**
   * Return the listed word that was meant, in whatever case it was typed.
   * @param {string} typed
   */
  spelling(typed) {
    if (this.ranks.has(typed.trim())) return typed.trim();
    return this.byFolded.get(this.folded(typed)) ?? this.folded(typed);
  }

  /**
   * Browsers disagree on where a grapheme ends, so the dictionary's own letters are matched.
   * @param {string} word
   * @returns {string[]}
   */
  letters(word) {
    if (this.data.letters === "spaced") return word.split(" ").filter(Boolean);
    const letters = [];
    for (let at = 0; at < word.length;) {
      let letter = word.slice(at, at + this.longestLetter);
      while (letter && !this.alphabet.has(letter)) letter = letter.slice(0, -1);
      letter ||= String.fromCodePoint(word.codePointAt(at) ?? 0);
      letters.push(letter);
      at += letter.length;
    }
    return letters;
  }

  /**
   * Two words that are a step apart have a key in common.
   * @param {string} word
   */
  keys(word) {
    const letters = this.letters(word);
    const keys = letters.map((_, gap) => letters.filter((_, at) => at !== gap).join(""));
    if (this.data.moves.includes("insert-delete")) keys.push(letters.join(""));
    if (this.data.moves.includes("anagram")) keys.push(letters.sort().join(""));
    return keys;
  }

  /**
   * @param {string} before
   * @param {string} after
   */
  isStep(before, after) {
    const { moves } = this.data;
    const [short, long] = [before, after]
      .map((word) => this.letters(word))
      .sort((a, b) => a.length - b.length);
    const changed = changedPlaces(short, long);
    if (short.length !== long.length) {
      const rest = long.filter((_, at) => at !== changed[0]);
      return moves.includes("insert-delete") && isSame(short, rest);
    }
    if (changed.length < 2) return changed.length === 1 && moves.includes("change");
    return moves.includes("anagram") && isSame(short.sort(), long.sort());
  }

  /**
   * Return the name of the phrase that says why the word cannot come next, or null if it can.
   * @param {string[]} ladder
   * @param {string} word
   */
  fault(ladder, word) {
    const last = ladder[ladder.length - 1];
    if (ladder.includes(word)) return "used";
    if (this.isStep(last, word)) return this.ranks.has(word) ? null : "unknown";
    const resized = this.letters(word).length !== this.letters(last).length;
    return resized && !this.data.moves.includes("insert-delete") ? "length" : "notAStep";
  }

  /**
   * Return the words that would finish the ladder, familiar ones if possible, or null.
   * @param {string[]} ladder
   * @param {string} end
   */
  wayOn(ladder, end) {
    const { familiar, rarer } = this.data;
    return (
      this.search(ladder, end, familiar.length) ??
      this.search(ladder, end, familiar.length + rarer.length)
    );
  }

  /**
   * Breadth-first search, commonest word first.
   * @param {string[]} ladder
   * @param {string} end
   * @param {number} known How many of the words, by rank, may be used.
   * @returns {string[] | null}
   */
  search(ladder, end, known) {
    const rank = (/** @type {string} */ word) => this.ranks.get(word) ?? Infinity;
    const parents = new Map(ladder.map((word) => [word, ""]));
    const queue = ladder.slice(-1);
    for (const word of queue) {
      const near = this.keys(word)
        .flatMap((key) => this.byKey.get(key) ?? [])
        .filter((it) => !parents.has(it) && (rank(it) < known || it === end));
      for (const next of new Set(near.sort((a, b) => rank(a) - rank(b)))) {
        if (!this.isStep(word, next)) continue;
        parents.set(next, word);
        queue.push(next);
      }
      if (parents.has(end)) break;
    }
    const way = [];
    for (let word = end; parents.get(word); word = parents.get(word) ?? "") way.unshift(word);
    return way.length ? way : null;
  }
}

/**
 * Return the places of the letters that a step changed or added.
 * @param {string[]} before
 * @param {string[]} after
 */
function changedPlaces(before, after) {
  if (after.length < before.length) return [];
  const places = [...after.keys()].filter((at) => after[at] !== before[at]);
  return after.length > before.length ? places.slice(0, 1) : places;
}

/**
 * @param {string[]} a
 * @param {string[]} b
 */
function isSame(a, b) {
  return a.length === b.length && a.every((letter, at) => letter === b[at]);
}
