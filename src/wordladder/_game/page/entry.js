// The word that is being typed: whole, or as one letter in a chosen tile.
/* global byId, dictionary, tilesOf */
/* exported Entry */

class Entry {
  /** @param {(word: string) => void} onWord */
  constructor(onWord) {
    this.onWord = onWord;
    this.input = /** @type {HTMLInputElement} */ (byId("word"));
    /** @type {string[]} The letters of the word that is to be changed. */
    this.last = [];
    /** @type {number | null} */
    this.chosen = null;
    this.input.addEventListener("input", (event) => {
      // A phone may compose a whole word, but an accent's key is only half of a letter.
      const isHalf =
        /** @type {InputEvent} */ (event).isComposing && !/\p{L}$/u.test(this.input.value);
      if (!isHalf) this.changed();
    });
    this.input.onkeydown = (event) => this.moveChoice(event);
    byId("entry").onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    byId("board").onclick = (event) => this.tapped(/** @type {Element} */ (event.target));
  }

  get letters() {
    return dictionary.letters(dictionary.folded(this.input.value));
  }

  /** @param {string} word */
  reset(word) {
    this.last = dictionary.letters(word);
    this.choose(null);
  }

  /** @param {number | null} place */
  choose(place) {
    this.chosen = place;
    this.input.value = "";
    this.draw();
  }

  /** @param {Element} target */
  tapped(target) {
    const tile = target.closest("#typed .tile, #ladder .rung:last-child .tile");
    const place = tile ? [...(tile.parentElement?.children ?? [])].indexOf(tile) : -1;
    if (this.last[place]) this.choose(place === this.chosen ? null : place);
    this.focus();
  }

  /** After a dialog, Chromium may give the field the focus without a caret, so it is taken anew. */
  focus() {
    if (!this.input.value) this.input.blur();
    this.input.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  moveChoice({ key }) {
    if (this.input.value) return;
    const forward = byId("board").dir === "rtl" ? "ArrowLeft" : "ArrowRight";
    const count = this.last.length;
    if (key === forward) this.choose(((this.chosen ?? -1) + 1) % count);
    else if (/Arrow(Left|Right)/.test(key)) this.choose(((this.chosen ?? 0) + count - 1) % count);
    else if (key === "Backspace" || key === "Escape") this.choose(null);
  }

  /** @param {string} letter */
  type(letter) {
    this.input.value = dictionary.join([...this.letters, letter]);
    this.changed(true);
  }

  erase() {
    this.chosen = null;
    this.input.value = dictionary.join(this.letters.slice(0, -1));
    this.draw();
  }

  /** @param {boolean} isWholeLetter Where a letter can take several keys, Enter ends it. */
  changed(isWholeLetter = dictionary.data.letters === "code-points") {
    const most = this.last.length + Number(dictionary.data.moves.includes("insert-delete"));
    if (this.letters.length > most) this.input.value = dictionary.join(this.letters.slice(0, most));
    if (this.chosen !== null && isWholeLetter) this.submit();
    else this.draw();
  }

  submit() {
    const { chosen, letters } = this;
    if (chosen === null) {
      this.onWord(this.input.value);
    } else if (letters.length) {
      this.choose(chosen);
      this.onWord(dictionary.join(this.last.map((it, at) => (at === chosen ? letters[0] : it))));
    }
  }

  /** Until something is typed, the last word shows faintly, ready to be tapped. */
  draw() {
    const { chosen, letters, last } = this;
    const isTyping = chosen === null && letters.length > 0;
    const blanks = last.slice(letters.length).fill("");
    const own = last.map((it, at) => (at === chosen ? (letters[0] ?? "") : it));
    const caret = chosen ?? (isTyping ? letters.length : null);
    const kindOf = (/** @type {number} */ at) => (at === caret ? "caret" : isTyping ? "" : "faint");
    byId("typed").replaceChildren(tilesOf(isTyping ? [...letters, ...blanks] : own, kindOf));
  }
}
