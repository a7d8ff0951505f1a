// Draws a round: its heading, the ladder so far, the clues to come and the goal.
/* global byId, dateOf, dictionary, element, goalOf, phrase, rungsOf, targetOf, tilesOf */
/* global adviceIn, cluesAhead, currentDay, isolated, nameOf, pageAddress */
/* exported drawBoard, drawWayToToday, showLastRung */

/** @param {Round} round */
function drawBoard(round) {
  const { puzzle, attempt, day } = round;
  const goal = goalOf(puzzle);
  byId("day").textContent = nameOf(round) + (day === null ? "" : ` · ${dateOf(day)}`);
  byId("send-link").hidden = !round.isOwn || !pageAddress();
  byId("today").classList.remove("main");
  drawWayToToday(round);
  byId("target").textContent = phrase("target", { n: targetOf(puzzle) });
  byId("steps").textContent = phrase("steps", { n: attempt.ladder.length - 1 });
  byId("caption").textContent = puzzle.caption ?? "";
  byId("ladder").replaceChildren(...rungsOf(attempt.ladder, goal));
  const clues = puzzle.meanings ? cluesAhead(adviceIn(round), puzzle) : [];
  byId("ahead").replaceChildren(...clues.map((clue) => element("li", "", [isolated(clue)])));
  byId("ahead").hidden = !clues.length;
  byId("board").classList.toggle("clued", clues.length > 0);
  byId("goal").replaceChildren(
    element("span", "spoken", [phrase("goal", { word: goal })]),
    tilesOf(dictionary.letters(goal), () => "goal"),
  );
  showLastRung();
}

/** @param {Round} round */
function drawWayToToday({ day }) {
  byId("today").hidden = day === currentDay();
}

function showLastRung() {
  byId("ladder").scrollTop = byId("ladder").scrollHeight;
}
