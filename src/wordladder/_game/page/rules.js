// The rules of a ladder. Nothing here touches the page or the storage.
/* exported Dictionary, changedPlaces, goalOf, targetOf */

/**
 * @typedef {object} WordData
 * @property {string[]} familiar The words that hints use, commonest first.
 * @property {string[]} rarer
 * @property {string[]} others
 * @property {number[]} levels Where each wider level of English ends among the others.
 * @property {string[]} unsuitable These are accepted, but never suggested.
 * @property {string[]} blocked These are not suggested even where a day's own ladder has them.
 * @property {Record<string, string>} clues
 * @property {string[]} alphabet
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
 */

/** @type {Record<string, string>} */
const UNACCENTED = { ñ: "ñ", œ: "oe", æ: "ae", ø: "o", ł: "l", đ: "d", ħ: "h" };

class Dictionary {
  /** @type {Set<string> | undefined} */
  #accepted;
  /** @type {Map<string, string> | undefined} */
  #byFolded;

  /** @param {WordData} data */
  constructor(data) {
    this.data = data;
    this.clues = new Map(Object.entries(data.clues));
    this.alphabet = new Set(data.alphabet);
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
    // Browsers disagree on where a grapheme ends, so the dictionary's own come first.
    const letters = [];
    for (let rest = word; rest; rest = rest.slice(letters[letters.length - 1].length)) {
      let letter = rest.slice(0, this.longestLetter);
      while (letter && !this.alphabet.has(letter)) letter = letter.slice(0, -1);
      const isCutShort = !letter || /^[\p{M}\p{Emoji_Modifier}]/u.test(rest.slice(letter.length));
      const [whole] = isCutShort ? new Intl.Segmenter().segment(rest) : [];
      letters.push(whole?.segment ?? letter);
    }
    return letters;
  }

  /** @param {string[]} letters */
  join(letters) {
    return letters.join(this.data.letters === "spaced" ? " " : "");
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
    if (this.isStep(last, word)) return this.accepted.has(word) ? null : "unknown";
    const resized = this.letters(word).length !== this.letters(last).length;
    return resized && !this.data.moves.includes("insert-delete") ? "length" : "notAStep";
  }
}

/** @param {Puzzle} puzzle */
function goalOf(puzzle) {
  return puzzle.ladder[targetOf(puzzle)];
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
