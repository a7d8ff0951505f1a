// What follows a round: the two ladders, their words' meanings, and the result to share.
/* global byId, changedPlaces, data, daysSinceStart, dictionary, element, goalOf, isSolved */
/* global clueFor, columnOf, currentDay, isOver, linkTo, nameOf, pageAddress, phrase, progress */
/* global isolated, targetOf, timeToMidnight */
/* exported drawEnding, drawWhatIsNext, offer, share, verdictOn */

/** @param {Round} round */
function drawEnding(round) {
  const { puzzle, attempt } = round;
  byId("ladders").replaceChildren(
    columnOf(phrase("yours"), attempt.ladder, goalOf(puzzle)),
    columnOf(phrase("target", { n: targetOf(puzzle) }), puzzle.ladder, goalOf(puzzle)),
  );
  const meanings = [...new Set([...puzzle.ladder, ...attempt.ladder])].flatMap((word) => {
    const clue = clueFor(word, puzzle);
    return clue ? [element("dt", "", [word]), element("dd", "", [isolated(clue)])] : [];
  });
  byId("meanings").replaceChildren(...meanings);
  byId("result").textContent = scoreOf(round);
  byId("result").hidden = byId("share").hidden = !isSolved(puzzle, attempt);
  const { totals } = progress.statistics(daysSinceStart(), Date.now());
  byId("streak").textContent = phrase("streak", { n: totals.current });
  drawWhatIsNext();
}

/** A countdown while today's puzzle waits would cost the player a streak. */
function drawWhatIsNext() {
  const day = currentDay();
  const isWaiting = !isOver(progress.puzzleOf(day), progress.attempt(day));
  const hasMore = !isWaiting && daysSinceStart() >= 0 && data.puzzles[daysSinceStart() + 1];
  byId("today").classList.toggle("main", isWaiting);
  byId("countdown").textContent = hasMore ? phrase("nextIn", { time: timeToMidnight() }) : "";
}

/**
 * Return the name of the phrase that a finished round has earned.
 * @param {Round} round
 */
function verdictOn({ puzzle, attempt }) {
  const excess = attempt.ladder.length - 1 - targetOf(puzzle);
  if (attempt.gaveUp) return "gaveUp";
  if (attempt.hints) return "helped";
  if (excess < 0) return "beaten";
  return excess === 0 ? "perfect" : "solved";
}

/** @param {Round} round */
function scoreOf({ puzzle, attempt }) {
  const score = [
    phrase("steps", { n: attempt.ladder.length - 1 }),
    phrase("target", { n: targetOf(puzzle) }),
  ];
  if (attempt.hints) score.push(phrase("hints", { n: attempt.hints }));
  return score.join(" · ");
}

/**
 * Green is a letter in its final place, and yellow one that was changed to something else.
 * @param {Round} round
 */
function gridOf({ puzzle, attempt }) {
  const goal = dictionary.letters(goalOf(puzzle));
  const rows = attempt.ladder.map((word) => dictionary.letters(word));
  return rows.slice(1).map((letters, step) => {
    const changed = changedPlaces(rows[step], letters);
    const squareOf = (/** @type {string} */ letter, /** @type {number} */ at) =>
      letter === goal[at] ? "🟩" : changed.includes(at) ? "🟨" : "⬜";
    return letters.map(squareOf).join("");
  });
}

/**
 * Return what to tell the player.
 * @param {Round} round
 */
function share(round) {
  const address = round.isOwn ? linkTo(round.puzzle) : pageAddress();
  const lines = [`${document.title} · ${nameOf(round)}`, scoreOf(round), ...gridOf(round)];
  return offer([...lines, address].join("\n").trim());
}

/**
 * Hand the text to the device, to be sent or pasted. Return what to tell the player.
 * @param {string} text
 */
async function offer(text) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
      return "";
    }
    await navigator.clipboard.writeText(text);
    return phrase("copied");
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return ""; // the player cancelled
    const box = /** @type {HTMLTextAreaElement} */ (byId("shared"));
    box.hidden = false;
    box.value = text;
    box.rows = text.split("\n").length;
    box.select();
    return phrase("copyByHand");
  }
}
