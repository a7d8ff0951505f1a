// Puts words and keys on the page. All text goes in as text, never as HTML.
/* global changedPlaces */
/* exported byId, element, tilesOf, rungOf, keyboardRows */

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);
const FEWEST_QWERTY_LETTERS = 20;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, children) {
  const made = document.createElement(tag);
  made.className = className;
  for (const child of children) made.append(child);
  return made;
}

/**
 * A screen reader would spell the tiles out, so they are hidden from it.
 * @param {string[]} letters
 * @param {(at: number) => string} kindOf
 */
function tilesOf(letters, kindOf) {
  const tiles = letters.map((letter, at) => element("span", `tile ${kindOf(at)}`, [letter]));
  const row = element("div", "tiles", tiles);
  row.style.setProperty("--letters", String(letters.length));
  row.setAttribute("aria-hidden", "true");
  return row;
}

/**
 * @param {string} word
 * @param {string[][]} spellings The letters of the word before, of this one and of the goal.
 * @param {Record<string, string>} phrases
 */
function rungOf(word, [before, letters, goal], phrases) {
  const inPlace = [...letters.keys()].filter((at) => letters[at] === goal[at]);
  const marks = Object.entries({ changed: changedPlaces(before, letters), inPlace });
  const spoken = marks
    .filter(([, places]) => places.length)
    .map(([name, places]) => `; ${phrases[name]}: ${places.map((at) => letters[at]).join(", ")}`);
  const kindOf = (/** @type {number} */ at) =>
    marks.map(([name, places]) => (places.includes(at) ? name : "")).join(" ");
  const text = element("span", "spoken", [word, ...spoken]);
  return element("li", "rung", [text, tilesOf(letters, kindOf)]);
}

/**
 * Latin letters lie where typists expect them, below any others.
 * @param {string[]} alphabet
 */
function keyboardRows(alphabet) {
  const latin = QWERTY.flat();
  const others = alphabet.filter((letter) => !latin.includes(letter));
  if (alphabet.length - others.length < FEWEST_QWERTY_LETTERS) return [alphabet, []];
  return others.length ? [others, ...QWERTY] : QWERTY;
}
