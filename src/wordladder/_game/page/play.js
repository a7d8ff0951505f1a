// Runs the game: turns what the player does into moves, and shows the result.
/* global Entry, adviceIn, animate, askForTwoWords, byId, countsAt, currentDay, data, dateOf */
/* global daysSinceStart, dialogById, dictionary, drawBoard, drawEnding, drawKeys, goalOf */
/* global hintsFor, isOver, isSolved, lastOf, newAttempt, phrase, progress, rememberRound */
/* global rememberedRound, search, showLastRung, shownClues, solveTyped, verdictOn */
/* global withCluesLikeTheDays, wordsInLink */
/* exported catchUp, entry, hint, openDay, openToday, openUnrecorded, openWhatTheTabHas */
/* exported playTwoWords, practise, redo, round, say, standing, submit, takeBack, takeFocus */
/* exported update, warnOfStorage */

const PRACTICE_STEPS = 4;

const entry = new Entry();
/** @type {Round} */
let round;
/** @type {string[]} The words that Undo took, the latest last. */
let undone = [];

/** @param {string} message */
function say(message) {
  if (byId("message").textContent !== message) byId("message").textContent = message;
  showLastRung();
}

function lastWord() {
  return lastOf(round.attempt.ladder);
}

function hintsTaken() {
  return round.attempt.hinted.filter((word) => word === lastWord()).length;
}

function standing() {
  const { puzzle, attempt } = round;
  if (isOver(puzzle, attempt)) return phrase(verdictOn(round));
  if (hintsTaken()) return lastOf(hintsFor(adviceIn(round), puzzle).slice(0, hintsTaken()));
  if (attempt.ladder.length === 1) return puzzle.needsRareWords ? phrase("needsRare") : "";
  return !puzzle.meanings && adviceIn(round)?.isDeadEnd ? phrase("deadEnd") : "";
}

function takeFocus() {
  if (isOver(round.puzzle, round.attempt)) byId("ending").focus({ preventScroll: true });
  else entry.focus();
}

/** @param {Round} next */
function show(next) {
  const hasMoved = String(next.attempt.ladder) !== String(round?.attempt.ladder);
  const over = isOver(next.puzzle, next.attempt);
  const isAnother = next.puzzle !== round?.puzzle || next.day !== round.day;
  if (isAnother) undone = [];
  if (isAnother) drawKeys(entry, next.puzzle);
  round = next;
  byId("controls").hidden = over;
  byId("ending").hidden = !over;
  document.body.className = over ? "over" : "";
  byId("shared").hidden = true;
  rememberRound(round);
  drawBoard(round);
  byId("redo").toggleAttribute("disabled", !undone.length);
  if (over) drawEnding(round);
  if (hasMoved || isAnother) entry.reset(lastWord());
  say(standing());
  warnOfStorage();
  takeFocus();
}

function warnOfStorage() {
  const trouble = progress.isKept ? progress.wasDamaged && "putAside" : "notKept";
  byId("warning").textContent = trouble ? phrase(trouble) : "";
}

/**
 * A hint to go back stays, at no more cost, until the player is there.
 * @param {Round} next
 */
function isStillToGoBack(next) {
  if (!hintsTaken() || isOver(next.puzzle, next.attempt)) return false;
  const [before, after] = [round, next].map(adviceIn);
  return Boolean(before?.back && after?.back) && before?.way[0] === after?.way[0];
}

/** @param {Partial<Attempt>} change */
function update(change) {
  const { day, puzzle, attempt } = round;
  const changed = { ...attempt, ...change, playedAt: Date.now() };
  if (change.ladder && isStillToGoBack({ ...round, attempt: changed })) {
    changed.hinted = [...attempt.hinted, lastOf(change.ladder)];
  }
  if (day === null) return show({ ...round, attempt: changed });
  const inTime = countsAt(puzzle, attempt, daysSinceStart() - day, changed.playedAt);
  progress.save(day, { ...changed, inTime });
  openDay(day);
}

/** @param {number} day */
function openDay(day) {
  show({ puzzle: progress.puzzleOf(day), attempt: progress.attempt(day), day });
}

/** @param {Puzzle} puzzle */
function openUnrecorded(puzzle, isOwn = false) {
  show({ puzzle, attempt: newAttempt(puzzle), day: null, isOwn });
}

function playTwoWords() {
  const answer = solveTyped();
  if (!answer) return;
  dialogById("two-words").close();
  const { ladder, needsRareWords } = answer;
  const isTheSame = round.isOwn && String(ladder) === String(round.puzzle.ladder);
  if (isTheSame && !isOver(round.puzzle, round.attempt)) return;
  openUnrecorded(withCluesLikeTheDays({ ladder, needsRareWords }), true);
}

/** If a link's words make no puzzle, their dialog stays open and says why. */
function openWhatTheTabHas() {
  const [remembered, words] = [rememberedRound(), wordsInLink()];
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (remembered) return show(remembered);
  openToday();
  if (!words) return;
  askForTwoWords(words);
  playTwoWords();
}

function openToday() {
  openDay(currentDay());
  if (isOver(round.puzzle, round.attempt)) return;
  if (daysSinceStart() < 0) say(phrase("early", { date: dateOf(0) }));
  if (currentDay() >= data.puzzles.length) say(phrase("late"));
}

function practise() {
  const { familiar } = data.words;
  const starts = Array.from({ length: 50 }, () => Math.floor(Math.random() * familiar.length));
  const words = starts.map((at) => familiar[at]).filter(Boolean);
  const clues = shownClues();
  const isClued = (/** @type {string[]} */ way) =>
    !clues.size || way.slice(1, -1).every((it) => clues.has(it));
  const ladder = search.ladderFrom(
    words,
    PRACTICE_STEPS,
    (it) => isClued(it) && Math.random() < 0.2,
  );
  openUnrecorded(ladder.length > 2 ? withCluesLikeTheDays({ ladder }) : round.puzzle);
}

/** Another tab may have played, or the browser may have brought this page back as it left it. */
function catchUp() {
  progress.load();
  if (isOver(round.puzzle, round.attempt)) drawEnding(round); // as the streak may have changed
  if (round.day === null) return;
  const hasChanged = JSON.stringify(progress.attempt(round.day)) !== JSON.stringify(round.attempt);
  if (!hasChanged) return;
  undone = [];
  openDay(round.day);
}

/** @param {string} typed */
function submit(typed) {
  const { puzzle, attempt } = round;
  const goal = goalOf(puzzle);
  if (isOver(puzzle, attempt) || !(typed || dictionary.finishes(lastWord(), puzzle))) return;
  const word = typed ? dictionary.spelling(typed) : goal;
  const fault = dictionary.fault(attempt.ladder, word);
  if (fault) {
    say(phrase(fault, { word, n: entry.typing.last.length }));
    return animate(byId("typed").firstElementChild, "shake");
  }
  undone = [];
  const words = dictionary.finishes(word, puzzle) ? [word, goal] : [word];
  update({ ladder: [...attempt.ladder, ...words] });
  byId("announcement").textContent = byId("ladder").lastChild?.firstChild?.textContent ?? "";
  animate(byId("ladder").lastElementChild, "flip");
  if (isSolved(puzzle, round.attempt)) animate(document.body, "won");
}

function redo() {
  update({ ladder: [...round.attempt.ladder, ...undone.splice(-1)] });
}

/** @param {number} steps */
function takeBack(steps) {
  const { ladder } = round.attempt;
  const kept = Math.max(ladder.length - steps, 1);
  if (kept === ladder.length) return takeFocus();
  undone.push(...ladder.slice(kept).reverse());
  update({ ladder: ladder.slice(0, kept) });
}

/** Help with one step counts as one hint, however much of it is told. */
function hint() {
  const { hints, hinted } = round.attempt;
  const told = hintsFor(adviceIn(round), round.puzzle);
  const isHidden = hintsTaken() && byId("message").textContent !== standing();
  const isAlreadyShown = byId("ahead").textContent === told[0];
  if (isHidden || hintsTaken() >= told.length) return show(round);
  const isFree = hintsTaken() || isAlreadyShown;
  update({ hints: hints + (isFree ? 0 : 1), hinted: [...hinted, lastWord()] });
}
