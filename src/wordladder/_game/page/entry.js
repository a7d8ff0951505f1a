// The entry row. It ties keys, taps and the unseen field to what is being typed.
/* global Typing, byId, dictionary, tilesOf */
/* exported Entry */

const MOST_SPARE_TILES = 4; // that show a word to be too long

class Entry {
  constructor() {
    /** @type {(word: string) => void} */
    this.onWord = () => {};
    this.onChange = () => {};
    this.changedAt = 0;
    this.input = /** @type {HTMLInputElement} */ (byId("word"));
    this.typing = new Typing(dictionary, "");
    this.input.addEventListener("input", (event) => {
      this.read(/** @type {InputEvent} */ (event).isComposing);
    });
    this.input.addEventListener("compositionend", () => this.read(false));
    this.input.onkeydown = (event) => this.pressed(event);
    byId("entry").onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    // Losing the focus would end a composition, and redraw the tile before its tap has landed.
    byId("typed").onmousedown = (event) => event.preventDefault();
    byId("board").onclick = (event) => this.tapped(/** @type {Element} */ (event.target));
  }

  /** @param {string} word */
  reset(word) {
    this.typing = new Typing(dictionary, word);
    this.input.value = "";
    this.draw();
  }

  /** @param {boolean} isComposing Then the field is the keyboard's, and must not be changed. */
  read(isComposing) {
    this.typing.set(this.input.value, isComposing);
    this.changed(isComposing);
  }

  changed(isComposing = false) {
    const { text } = this.typing;
    if (!isComposing && this.input.value !== text) this.input.value = text;
    this.changedAt = Date.now();
    this.draw();
    this.onChange();
  }

  /** @param {Element} target */
  tapped(target) {
    const tile = target.closest("#typed .tile, #ladder .rung:last-child .tile");
    if (tile) {
      if (tile.closest("#ladder")) this.typing.clear();
      this.typing.choose([...(tile.parentElement?.children ?? [])].indexOf(tile));
      this.changed();
    }
    this.focus();
  }

  /** After a dialog, Chromium may give the field the focus without a caret, so it is taken anew. */
  focus() {
    if (!this.input.value) this.input.blur();
    this.input.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const { key } = event;
    const forward = byId("board").dir === "rtl" ? "ArrowLeft" : "ArrowRight";
    if (event.isComposing || event.altKey || event.metaKey) return;
    if (/^Arrow(Left|Right)$/.test(key)) this.typing.move(key === forward ? 1 : -1);
    else if (key === "Escape") this.typing.clear();
    else if (key === "Backspace" && !this.input.value) this.typing.erase();
    else if (!/^(Home|ArrowUp)$/.test(key)) return; // which would move the field's own caret
    event.preventDefault();
    this.changed();
  }

  /** @param {string} letter */
  type(letter) {
    this.typing.add(letter);
    this.changed();
  }

  erase() {
    this.typing.erase();
    this.changed();
  }

  submit() {
    const { word } = this.typing;
    this.typing.awaitAnother();
    this.input.value = this.typing.text;
    this.onWord(word);
  }

  draw() {
    const { letters, last, caret, isChangingOneTile } = this.typing;
    const blanks = last.slice(letters.length).fill("");
    const shown = [...letters, ...blanks].slice(0, last.length + MOST_SPARE_TILES);
    const kindOf = (/** @type {number} */ at) =>
      [shown[at] && "filled", at === caret && (isChangingOneTile ? "caret chosen" : "caret")]
        .filter(Boolean)
        .join(" ");
    byId("typed").replaceChildren(tilesOf(shown, kindOf));
  }
}
