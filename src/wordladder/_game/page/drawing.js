// Makes tiles, rungs and buttons. All text goes in as text, never as HTML.
/* global changedPlaces, data, dictionary, phrase */
/* exported byId, dialogById, element, isolated, button, tilesOf, rungsOf, columnOf, animate */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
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
 * Such text runs its own way, whichever way the page does.
 * @param {string} text
 */
function isolated(text) {
  return element("bdi", "", [text]);
}

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 * @param {() => void} action
 */
function button(className, children, action) {
  const made = element("button", className, children);
  made.onclick = action;
  return made;
}

/**
 * A screen reader would spell the tiles out, so they are hidden from it.
 * @param {string[]} letters
 * @param {(at: number) => string} kindOf
 */
function tilesOf(letters, kindOf) {
  const tiles = letters.map((letter, at) => element("span", `tile ${kindOf(at)}`, [letter]));
  tiles.forEach((tile, at) => tile.style.setProperty("--place", String(at)));
  const row = element("div", "tiles", tiles);
  row.style.setProperty("--letters", String(letters.length));
  row.setAttribute("aria-hidden", "true");
  return row;
}

/**
 * @param {string[]} ladder
 * @param {string} goal
 */
function rungsOf(ladder, goal) {
  const goalLetters = dictionary.letters(goal);
  return ladder.map((word, step) => {
    const letters = dictionary.letters(word);
    const changed = changedPlaces(dictionary.letters(ladder[step - 1] ?? word), letters);
    const inPlace = [...letters.keys()].filter((at) => letters[at] === goalLetters[at]);
    const marks = Object.entries({ changed, inPlace }).filter(([, places]) => places.length);
    const spoken = marks.map(
      ([name, places]) => `; ${phrase(name)}: ${places.map((at) => letters[at]).join(", ")}`,
    );
    const kindOf = (/** @type {number} */ at) =>
      marks.map(([name, places]) => (places.includes(at) ? name : "")).join(" ");
    const text = element("span", "spoken", [word, ...spoken]);
    return element("li", "rung", [text, tilesOf(letters, kindOf)]);
  });
}

/**
 * @param {string} heading
 * @param {string[]} ladder
 * @param {string} goal
 */
function columnOf(heading, ladder, goal) {
  const rungs = element("ol", "", rungsOf(ladder, goal));
  rungs.lang = data.language;
  return element("div", "", [element("h2", "", [heading]), rungs]);
}

/**
 * Play one of the style sheet's animations, which are off for those who prefer less motion.
 * @param {Element | null} target
 * @param {string} name
 */
function animate(target, name) {
  target?.classList.remove(name);
  target?.getBoundingClientRect(); // or else the browser would not see that it had gone
  target?.classList.add(name);
}
