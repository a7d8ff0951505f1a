// Draws a round: its heading, the ladder so far, the clues to come and the goal.
/* global byId, dateOf, dictionary, element, goalOf, phrase, rungsOf, targetOf, tilesOf */
/* global cluedRungAfter, lastWordByTheClues, nameOf */
/* exported drawBoard, showLastRung */

/** @param {Round} round */
function drawBoard(round) {
  const { puzzle, attempt, day } = round;
  const goal = goalOf(puzzle);
  byId("day").textContent = nameOf(round) + (day === null ? "" : ` · ${dateOf(day)}`);
  byId("send-link").hidden = !round.isOwn;
  byId("target").textContent = phrase("target", { n: targetOf(puzzle) });
  byId("steps").textContent = phrase("steps", { n: attempt.ladder.length - 1 });
  byId("caption").textContent = puzzle.caption ?? "";
  byId("ladder").replaceChildren(...rungsOf(attempt.ladder, goal));
  const clues = cluesAhead(puzzle, attempt.ladder);
  byId("ahead").replaceChildren(
    ...clues.map((it) => element("li", "", [element("bdi", "", [it])])),
  );
  byId("ahead").hidden = !clues.length;
  byId("goal").replaceChildren(
    element("span", "spoken", [phrase("goal", { word: goal })]),
    tilesOf(dictionary.letters(goal), () => "goal"),
  );
  showLastRung();
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} ladder
 */
function cluesAhead(puzzle, ladder) {
  if (!puzzle.meanings) return [];
  const place = cluedRungAfter(ladder, puzzle, dictionary);
  if (place >= 0) return puzzle.meanings.slice(place, -1).map((it) => it || "…");
  return [phrase("offTheClues", { word: lastWordByTheClues(ladder, puzzle, dictionary) })];
}

function showLastRung() {
  byId("ladder").scrollTop = byId("ladder").scrollHeight;
}
