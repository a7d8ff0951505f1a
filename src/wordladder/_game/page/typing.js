// The word that is being typed. Nothing here touches the page, and nothing here plays a word.
/* global changedPlaces, lastOf */
/* exported Typing */

const FEWEST_OF_A_WORD = 3; // letters, as fewer are likelier to be a slip and its correction

/**
 * A player types a whole word, or chooses a tile and types its new letter. Each further letter
 * replaces that one, until together they make a whole word.
 */
class Typing {
  /**
   * @param {Dictionary} dictionary
   * @param {string} last The word that the ladder has reached.
   */
  constructor(dictionary, last) {
    this.dictionary = dictionary;
    this.last = dictionary.letters(last);
    /** What has been typed since a tile was chosen. */
    this.text = "";
    /** The keyboard is still making letters of it, perhaps one out of many keys. */
    this.isComposing = false;
    /** The start of it that was refused, which the player may be adding to, or typing again. */
    this.refused = "";
    /** @type {number | null} */
    this.chosen = null;
    /** The word in which it was chosen. */
    this.base = this.last;
  }

  get typed() {
    return this.lettersOf(this.text);
  }

  /** @param {string} text */
  lettersOf(text) {
    return this.dictionary.letters(this.dictionary.folded(text));
  }

  get isChangingOneTile() {
    const { typed, last } = this;
    if (this.chosen === null || typed.length <= 1) return this.chosen !== null;
    const changes = changedPlaces(last.slice(0, typed.length), typed.slice(0, last.length)).length;
    // To start typing a word, people tap the first tile.
    if ((this.chosen === 0 && changes <= 1) || this.isAStep(typed)) return false;
    if (this.isComposing || typed.length < Math.max(last.length, FEWEST_OF_A_WORD)) return true;
    return 2 * changes > last.length && !this.dictionary.accepted.has(this.dictionary.join(typed));
  }

  /** @param {string[]} letters */
  isAStep(letters) {
    return this.dictionary.isStep(this.dictionary.join(this.last), this.dictionary.join(letters));
  }

  /** The letters on the tiles. */
  get letters() {
    const { typed, chosen } = this;
    if (!this.isChangingOneTile) return typed;
    return this.base.map((letter, at) => (at === chosen ? (lastOf(typed) ?? letter) : letter));
  }

  get caret() {
    return this.isChangingOneTile ? this.chosen : this.typed.length;
  }

  /** What Enter would play. It is empty until the player has made something. */
  get word() {
    if (!this.isChangingOneTile) return this.text.trim();
    return this.text.trim() || this.base !== this.last ? this.dictionary.join(this.letters) : "";
  }

  /**
   * Take the whole of the field's text, but for what can be no part of a word.
   * @param {string} field
   */
  set(field, isComposing = false) {
    const text = [...field].filter((character) => this.dictionary.canSpell(character)).join("");
    const isErasing = !this.isComposing && text.length < this.text.length;
    const losesALetter = isErasing && this.lettersOf(text).length < this.typed.length;
    if (losesALetter && this.isChangingOneTile) {
      this.text = ""; // the letters that it replaced do not come back
      return;
    }
    if (losesALetter) this.chosen = null;
    if (!text.startsWith(this.refused)) this.refused = "";
    const overflows = text !== this.refused && this.lettersOf(text).length > this.last.length;
    this.text = overflows ? text.slice(this.refused.length) : text;
    this.isComposing = isComposing;
    if (overflows && !isComposing) this.refused = "";
    // The player may give up on the one tile, and type the whole word after all.
    const latest = this.typed.slice(-this.last.length);
    const isAfterASlip = this.isChangingOneTile && latest.length < this.typed.length;
    if (isAfterASlip && !isComposing && this.isAStep(latest))
      this.text = this.dictionary.join(latest);
  }

  /** If the word is refused, its tile waits for another letter, or the row for another word. */
  awaitAnother() {
    if (this.isChangingOneTile) this.choose(this.chosen ?? 0);
    else [this.refused, this.chosen] = [this.text, null];
  }

  /** @param {string} letter */
  add(letter) {
    this.set(this.dictionary.join([...this.typed, letter]));
  }

  /** In a typed word, the chosen letter goes first, and then all that follows it. */
  erase() {
    const { base, chosen, dictionary } = this;
    if (chosen === null || this.text) this.set(dictionary.join(this.typed.slice(0, -1)));
    else if (base === this.last) this.clear();
    else if (base[chosen]) this.base = base.map((it, at) => (at === chosen ? "" : it));
    else [this.text, this.chosen] = [dictionary.join(base.slice(0, chosen)), null];
  }

  /**
   * Choose a letter of what has been typed, or if there is nothing, of the last word.
   * @param {number} place
   */
  choose(place) {
    const base = this.word ? this.letters : this.last;
    if (place < base.length) [this.base, this.chosen, this.text] = [base, place, ""];
  }

  /** @param {1 | -1} step */
  move(step) {
    const { length } = this.word ? this.letters : this.last;
    this.choose(((this.chosen ?? (step > 0 ? -1 : 0)) + step + length) % length);
  }

  clear() {
    [this.text, this.chosen] = ["", null];
  }
}
