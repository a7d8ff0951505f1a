// What follows a round: the two ladders, their words' meanings, and the result to share.
/* global byId, changedPlaces, data, daysSinceStart, dictionary, element, goalOf, isSolved */
/* global currentDay, isOver, nameOfDay, phrase, progress, rungsOf, targetOf, timeToMidnight */
/* exported drawEnding, drawWhatIsNext, share */

/** @param {Round} round */
function drawEnding(round) {
  const { puzzle, attempt } = round;
  const column = (/** @type {string} */ heading, /** @type {string[]} */ ladder) => {
    const rungs = element("ol", "", rungsOf(ladder, goalOf(puzzle)));
    rungs.lang = data.language;
    return element("div", "", [element("h2", "", [heading]), rungs]);
  };
  byId("ladders").replaceChildren(
    column(phrase("yours"), attempt.ladder),
    column(phrase("target", { n: targetOf(puzzle) }), puzzle.ladder),
  );
  const meanings = [...new Set([...puzzle.ladder, ...attempt.ladder])].flatMap((word) => {
    const clue = puzzle.meanings?.[puzzle.ladder.indexOf(word)] || dictionary.clues.get(word);
    return clue ? [element("dt", "", [word]), element("dd", "", [clue])] : [];
  });
  byId("meanings").replaceChildren(...meanings);
  byId("result").textContent = scoreOf(round);
  byId("result").hidden = byId("share").hidden = !isSolved(puzzle, attempt);
  byId("shared").hidden = true;
  const { totals } = progress.statistics(daysSinceStart());
  byId("streak").textContent = phrase("streak", { n: totals.current });
  drawWhatIsNext();
}

/** A countdown while today's puzzle waits would cost the player a streak. */
function drawWhatIsNext() {
  const day = currentDay();
  const isWaiting = !isOver(progress.puzzleOf(day), progress.attempt(day));
  const hasMore = !isWaiting && daysSinceStart() >= 0 && data.puzzles[daysSinceStart() + 1];
  byId("today").hidden = !isWaiting;
  byId("countdown").textContent = hasMore ? phrase("nextIn", { time: timeToMidnight() }) : "";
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
async function share(round) {
  const name = round.day === null ? phrase("practice") : nameOfDay(round.day);
  const address = location.protocol.startsWith("http") ? [location.origin + location.pathname] : [];
  const lines = [`${document.title} · ${name}`, scoreOf(round), ...gridOf(round), ...address];
  const text = lines.join("\n");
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
    box.select();
    return phrase("copyByHand");
  }
}
