// The page's own keys, laid out as the language's typists know them.
/* global button, byId, data, dictionary, element, phrase, progress */
/* exported drawKeys, tieKeyboard */

const MOST_KEYS = 60; // with more letters than this, the device's own keyboard is easier

/** @type {Record<string, string>} Italian, Dutch and Polish have the same keys as English. */
const LAYOUTS = {
  en: "qwertyuiop asdfghjkl zxcvbnm",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  pt: "qwertyuiop asdfghjklç zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  de: "qwertzuiopü asdfghjklöä yxcvbnmß",
  sv: "qwertyuiopå asdfghjklöä zxcvbnm",
  da: "qwertyuiopå asdfghjklæø zxcvbnm",
  cs: "ěščřžýáíé qwertzuiopú asdfghjklů yxcvbnm",
  ru: "йцукенгшщзхъ фывапролджэё ячсмитьбю",
  uk: "йцукенгшщзхї фівапролджєґ ячсмитьбю",
};

/**
 * Letters that the layout lacks go above it. Those of rare words need the device's keyboard.
 * @param {string[]} needed
 */
function keyboardRows(needed) {
  const fits = (/** @type {string} */ layout) =>
    2 * needed.filter((letter) => layout.includes(letter)).length > needed.length;
  const layout = [LAYOUTS[data.language.split("-")[0]] ?? "", LAYOUTS.en, LAYOUTS.ru].find(fits);
  if (!layout || data.words.letters !== "code-points") return [needed, []];
  const rows = layout
    .split(" ")
    .map((row) => [...row].filter((letter) => dictionary.folded(letter) === letter));
  return [needed.filter((letter) => !layout.includes(letter)), ...rows].filter((row) => row.length);
}

/**
 * @param {Entry} entry
 * @param {Puzzle} puzzle A player's own may need letters that the days do not.
 */
function drawKeys(entry, puzzle) {
  const own = puzzle.ladder.flatMap((word) => dictionary.letters(word));
  const letterRows = keyboardRows([...new Set([...data.words.keys, ...own])]);
  const rows = letterRows.map((letters) => {
    const keys = letters.map((letter) => button("key", [letter], () => entry.type(letter)));
    return element("div", "keys", keys);
  });
  const enter = button("key wide enter", ["↵"], () => entry.submit());
  const erase = button("key wide", ["⌫"], () => entry.erase());
  enter.setAttribute("aria-label", phrase("enter"));
  erase.setAttribute("aria-label", phrase("erase"));
  rows.at(-1)?.prepend(enter);
  rows.at(-1)?.append(erase);
  const across = Math.min(Math.max(10, ...letterRows.map((row) => row.length)), 12);
  byId("keyboard").style.setProperty("--across", String(across));
  byId("keyboard").replaceChildren(...rows);
}

/** @param {Entry} entry */
function tieKeyboard(entry) {
  // A tapped key leaves the focus in the word, so that Enter still submits it.
  byId("keyboard").onmousedown = (event) => event.preventDefault();
  const useOwn = (/** @type {boolean} */ own) => {
    byId("keyboard").hidden = own;
    byId("own-keyboard").setAttribute("aria-pressed", String(own));
    entry.input.inputMode = own ? "text" : "none";
  };
  const key = `${progress.key}:keyboard`;
  useOwn(data.words.keys.length > MOST_KEYS);
  withStorage((storage) => storage.getItem(key) && useOwn(storage.getItem(key) === "own"));
  byId("own-keyboard").onclick = () => {
    const own = !byId("keyboard").hidden;
    useOwn(own);
    withStorage((storage) => storage.setItem(key, own ? "own" : "page"));
    entry.focus();
  };
}

/** @param {(storage: Storage) => unknown} action */
function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    // Then the choice lasts only for this visit.
  }
}
