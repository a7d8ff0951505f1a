// The word that is being typed. Nothing here touches the page, and nothing here plays a word.
/* exported Typing */

/**
 * A player types a whole word, or chooses a tile and types its new letter. One who goes on typing
 * did not mean that one tile, so two letters or more are always the start of a whole word.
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
    /** @type {number | null} */
    this.chosen = null;
    /** The word in which it was chosen. */
    this.base = this.last;
  }

  get typed() {
    return this.dictionary.letters(this.dictionary.folded(this.text));
  }

  get isChangingOneTile() {
    return this.chosen !== null && this.typed.length <= 1;
  }

  /** The letters on the tiles. */
  get letters() {
    const { typed, chosen } = this;
    if (!this.isChangingOneTile) return typed;
    return this.base.map((it, at) => (at === chosen ? (typed[0] ?? it) : it));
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
   * @param {string} text
   */
  set(text) {
    this.text = [...text].filter((it) => this.dictionary.canSpell(it)).join("");
    if (!this.isChangingOneTile) this.chosen = null;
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
