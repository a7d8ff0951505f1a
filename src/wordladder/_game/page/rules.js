// The rules of a ladder. Nothing here touches the page or the storage.
/* exported Dictionary, changedPlaces, goalOf, lastOf, targetOf */

/**
 * @typedef {(number | [count: number, times: number])[]} PackedCounts
 *
 * @typedef {object} WordData
 * @property {string[]} familiar The words that hints use, commonest first.
 * @property {string[]} rarer
 * @property {string[]} others
 * @property {number[]} levels Where each wider level of English ends among the others.
 * @property {string[]} unsuitable These are accepted, but never suggested.
 * @property {PackedCounts} counts How common each is, from the familiar words to the unsuitable.
 * @property {PackedCounts} [familiar_counts] Those of the familiar words' own list, if they differ.
 * @property {string[]} blocked These are not suggested even where a day's own ladder has them.
 * @property {Record<string, string>} clues
 * @property {string[]} alphabet
 * @property {string[]} keys The letters that the days' puzzles and their hints need.
 * @property {string[]} moves
 * @property {string} letters What a letter is: "code-points", "graphemes" or "spaced".
 * @property {string} accents "keep" or "ignore".
 * @property {boolean} folds_yo Whether Russian ё is е.
 * @property {boolean} turkish Whether the small form of I is ı.
 *
 * @typedef {object} Puzzle
 * @property {string[]} ladder
 * @property {string} [caption]
 * @property {string[]} [meanings] A clue for each rung, shown from the start.
 * @property {boolean} [needsRareWords] No familiar words join a player's own two.
 */

/** @type {Record<string, string>} */
const UNACCENTED = { ñ: "ñ", œ: "oe", æ: "ae", ø: "o", ł: "l", đ: "d", ħ: "h" };
const TRAILING_MARKS = /^[\p{M}\p{Emoji_Modifier}]+/u;

class Dictionary {
  /** @type {Set<string> | undefined} */
  #accepted;
  /** @type {Map<string, string> | undefined} */
  #byFolded;

  /** @param {WordData} data */
  constructor(data) {
    this.data = data;
    this.clues = new Map(Object.entries(data.clues));
    /** Each letter, with its place in sorted order. */
    this.alphabet = new Map(data.alphabet.map((letter, place) => [letter, place]));
    this.longestLetter = data.alphabet.reduce((most, it) => Math.max(most, it.length), 1);
  }

  /** It is made when first needed, so that a page with many words opens as quickly as any. */
  get accepted() {
    const { familiar, rarer, others, unsuitable } = this.data;
    return (this.#accepted ??= new Set(familiar.concat(rarer, others, unsuitable)));
  }

  /** @param {string} text */
  folded(text) {
    const composed = text.normalize("NFC").trim().replace(/\s+/g, " ");
    const dotted = this.data.turkish ? composed.replaceAll("I", "ı") : composed;
    const small = dotted.replaceAll("İ", "i").toLowerCase().normalize("NFC");
    if (this.data.accents === "keep") return small;
    const plain = this.data.folds_yo ? small.replaceAll("ё", "е") : small;
    return plain.replace(/[\p{Script=Latin}\p{Script=Greek}]\p{M}*/gu, (letter) => {
      const [base] = letter.normalize("NFD");
      return UNACCENTED[letter] ?? UNACCENTED[base] ?? base;
    });
  }

  /**
   * A digit or a dead key's accent is no letter, unless the list's own words have it.
   * @param {string} character
   */
  canSpell(character) {
    if (/^\s$/.test(character)) return this.data.letters === "spaced";
    const isLetter = /^(?!\p{Lm})[\p{L}\p{M}]$/u.test(character);
    return isLetter || this.data.alphabet.some((it) => it.includes(character));
  }

  /**
   * Return the listed word that was meant, however it was typed.
   * @param {string} typed
   */
  spelling(typed) {
    const folded = this.folded(typed);
    const listed = [typed.trim(), folded].find((it) => this.accepted.has(it));
    if (listed) return listed;
    this.#byFolded ??= new Map([...this.accepted].map((word) => [this.folded(word), word]));
    return this.#byFolded.get(folded) ?? folded;
  }

  /**
   * @param {string} word
   * @returns {string[]}
   */
  letters(word) {
    if (this.data.letters === "spaced") return word.split(" ").filter(Boolean);
    if (this.data.letters === "code-points") return [...word];
    // Browsers disagree on where a grapheme ends, and Firefox has Intl.Segmenter only from 125.
    // So a letter is the dictionary's longest that fits, with any marks that follow it.
    const letters = [];
    for (let rest = word; rest; rest = rest.slice(letters[letters.length - 1].length)) {
      let letter = rest.slice(0, this.longestLetter);
      while (letter && !this.alphabet.has(letter)) letter = letter.slice(0, -1);
      letter ||= [...rest][0];
      const [marks] = rest.slice(letter.length).match(TRAILING_MARKS) ?? [""];
      letters.push(letter + marks);
    }
    return letters;
  }

  /** @param {string[]} letters */
  join(letters) {
    return letters.join(this.data.letters === "spaced" ? " " : "");
  }

  /**
   * Order two words letter by letter, as the library does.
   * @param {string} first
   * @param {string} second
   */
  compare(first, second) {
    const [a, b] = [first, second].map((word) =>
      this.letters(word).map((letter) => this.alphabet.get(letter) ?? -1),
    );
    const at = a.findIndex((place, at) => place !== b[at]);
    return at < 0 ? a.length - b.length : a[at] - (b[at] ?? -1);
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
    const last = lastOf(ladder);
    if (ladder.includes(word)) return "used";
    if (this.isStep(last, word)) return this.accepted.has(word) ? null : "unknown";
    const resized = this.letters(word).length !== this.letters(last).length;
    return resized && !this.data.moves.includes("insert-delete") ? "length" : "notAStep";
  }

  /**
   * The last step is made for the player, unless it would skip a rung of the setter's ladder.
   * @param {string} word
   * @param {Puzzle} puzzle
   */
  finishes(word, puzzle) {
    return this.isStep(word, goalOf(puzzle)) && !puzzle.ladder.slice(0, -2).includes(word);
  }
}

/** @param {string[]} words */
function lastOf(words) {
  return words[words.length - 1];
}

/** @param {Puzzle} puzzle */
function goalOf(puzzle) {
  return lastOf(puzzle.ladder);
}

/** @param {Puzzle} puzzle */
function targetOf(puzzle) {
  return puzzle.ladder.length - 1;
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
