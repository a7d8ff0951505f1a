// A player's own two words: their dialog, their answer and their link.
/* global Solver, byId, columnOf, dialogById, dictionary, goalOf, offer, phrase, search */
/* exported askForTwoWords, linkTo, sendLink, showAnswer, showLink, solveTyped, wordsInLink */

/** @type {Solver | undefined} It is made when first needed. */
let solver;

function fields() {
  return ["from", "to"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
}

/** @param {string[]} words */
function askForTwoWords(words) {
  fields().forEach((field, at) => (field.value = words[at] ?? ""));
  byId("answer").replaceChildren();
  byId("reason").textContent = "";
  if (!dialogById("two-words").open) dialogById("two-words").showModal();
  fields()[0].focus();
}

/** Return the answer for the dialog's words, or else say why there is none. */
function solveTyped() {
  solver ??= new Solver(dictionary, search);
  const [from, to] = fields().map((it) => it.value);
  const found = solver.solve(from, to);
  byId("answer").replaceChildren();
  byId("reason").textContent = "reason" in found ? phrase(found.reason, found.values) : "";
  return "reason" in found ? null : found;
}

function showAnswer() {
  const answer = solveTyped();
  if (!answer) return;
  const goal = goalOf(answer);
  const ladders = Object.entries({ familiarLadder: answer.ladder, rarerLadder: answer.shorter });
  const columns = ladders.flatMap(([name, ladder]) => {
    if (!ladder) return [];
    const steps = phrase("steps", { n: ladder.length - 1 });
    return [columnOf(answer.shorter ? `${phrase(name)}\n${steps}` : steps, ladder, goal)];
  });
  byId("answer").replaceChildren(...columns);
}

/** Return the two words of the page's address, or null if it has none. */
function wordsInLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const words = ["from", "to"].map((name) => parts.get(name) ?? "");
  return words.some(Boolean) ? words : null;
}

/** @param {Puzzle} puzzle */
function hashOf(puzzle) {
  return `#${new URLSearchParams({ from: puzzle.ladder[0], to: goalOf(puzzle) })}`;
}

/** @param {Puzzle} puzzle */
function linkTo(puzzle) {
  return location.href.split(/[?#]/)[0] + hashOf(puzzle);
}

/**
 * Keep the address true to what is being played, so that a reload finds it.
 * @param {Round} round
 */
function showLink({ puzzle, isOwn }) {
  const hash = isOwn ? hashOf(puzzle) : "";
  if (hash === location.hash || !(hash || wordsInLink())) return;
  history.replaceState(null, "", location.href.split("#")[0] + hash);
}

/**
 * Return what to tell the player.
 * @param {Puzzle} puzzle
 */
function sendLink(puzzle) {
  return offer(linkTo(puzzle));
}
