// A player's own two words: their dialog and their answer.
/* global Solver, byId, columnOf, dialogById, dictionary, goalOf, levels, phrase */
/* exported askForTwoWords, showAnswer, solveTyped */

const solver = new Solver(dictionary, levels);

function fields() {
  return ["from", "to"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
}

/** @param {string[]} words Without any, it has those that were typed last. */
function askForTwoWords(words) {
  words.forEach((word, at) => (fields()[at].value = word));
  byId("answer").replaceChildren();
  byId("reason").textContent = "";
  if (!dialogById("two-words").open) dialogById("two-words").showModal();
  fields()[0].focus();
  fields()[0].select();
}

/** Return the answer for the dialog's words, or else say why there is none. */
function solveTyped() {
  const [from, to] = fields().map((it) => it.value);
  const found = solver.solve(from, to);
  byId("answer").replaceChildren();
  byId("reason").textContent = "reason" in found ? phrase(found.reason, found.values) : "";
  return "reason" in found ? null : found;
}

function showAnswer() {
  const answer = solveTyped();
  if (!answer) return;
  const { ladder, shorter, needsRareWords } = answer;
  const column = (/** @type {string[]} */ words, /** @type {string | null} */ name) => {
    const steps = phrase("steps", { n: words.length - 1 });
    return columnOf(name ? `${phrase(name)}\n${steps}` : steps, words, goalOf(answer));
  };
  const columns = [column(ladder, needsRareWords ? "rareLadder" : shorter && "familiarLadder")];
  if (shorter) columns.push(column(shorter, "rarerLadder"));
  byId("reason").textContent = needsRareWords ? phrase("needsRare") : "";
  byId("answer").replaceChildren(...columns);
}
