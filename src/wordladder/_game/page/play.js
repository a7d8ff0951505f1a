// Runs the game: turns what the player does into moves, and shows the result.
/* global Entry, animate, askForTwoWords, byId, currentDay, data, dateOf, daysSinceStart */
/* global dialogById, dictionary, drawBoard, drawEnding, drawWhatIsNext, goalOf, hintsFor */
/* global isBegun, isOver, isSolved, newAttempt, phrase, progress, puzzleLikeTheDays, search */
/* global showLastRung, showLink, shownClues, solveTyped, verdictOn, wordToGoBackTo */
/* exported catchUp, entry, followLink, hint, openDay, openToday, openUnrecorded, playTwoWords */
/* exported practise, redo, round, say, standing, takeBack, takeFocus, undo, update */
/* exported warnOfStorage, watchTheDate */

const LONGEST_PAUSE = 2 * 60 * 60 * 1000; // in a game that runs past midnight, and still counts
const PRACTICE_STEPS = 4;
const SECOND_TAP = 350; // milliseconds, within which another tap on Undo was not meant

const entry = new Entry(submit, () => say(standing()));
let today = daysSinceStart();
/** @type {Round} */
let round;
/** @type {string[]} The words that Undo took, the latest last. */
let undone = [];
let undoneAt = -Infinity;

/** @param {string} message */
function say(message) {
  if (byId("message").textContent !== message) byId("message").textContent = message;
  showLastRung();
}

function lastWord() {
  return round.attempt.ladder[round.attempt.ladder.length - 1];
}

function hintsTaken() {
  return round.attempt.hinted.filter((word) => word === lastWord()).length;
}

function standing() {
  const { puzzle, attempt } = round;
  if (isOver(puzzle, attempt)) return phrase(verdictOn(round));
  if (hintsTaken()) return hintsFor(round).slice(0, hintsTaken()).at(-1) ?? "";
  const isStuck = attempt.ladder.length > 1 && !search.wayOn(attempt.ladder, puzzle);
  return isStuck ? phrase("deadEnd") : "";
}

function takeFocus() {
  if (isOver(round.puzzle, round.attempt)) byId("ending").focus({ preventScroll: true });
  else entry.focus();
}

/** @param {Round} next */
function show(next) {
  const hasMoved = String(next.attempt.ladder) !== String(round?.attempt.ladder);
  const over = isOver(next.puzzle, next.attempt);
  if (next.puzzle !== round?.puzzle || next.day !== round.day) undone = [];
  round = next;
  byId("controls").hidden = over;
  byId("ending").hidden = !over;
  document.body.className = over ? "over" : "";
  byId("shared").hidden = true;
  showLink(round);
  drawBoard(round);
  byId("redo").toggleAttribute("disabled", !undone.length);
  if (over) drawEnding(round);
  if (hasMoved) entry.reset(lastWord());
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
 * @param {string[]} ladder
 */
function isStillToGoBack(ladder) {
  const { puzzle, attempt } = round;
  const word = hintsTaken() ? wordToGoBackTo(puzzle, attempt.ladder) : null;
  return (
    word !== null && !ladder.includes(goalOf(puzzle)) && word === wordToGoBackTo(puzzle, ladder)
  );
}

/** @param {Partial<Attempt>} change */
function update(change) {
  const { day, attempt } = round;
  const changed = { ...attempt, ...change, playedAt: Date.now() };
  if (change.ladder && isStillToGoBack(change.ladder)) {
    changed.hinted = [...attempt.hinted, ...change.ladder.slice(-1)];
  }
  if (day === null) return show({ ...round, attempt: changed });
  const lateness = daysSinceStart() - day;
  const goesOn = attempt.inTime && changed.playedAt - attempt.playedAt < LONGEST_PAUSE;
  progress.save(day, { ...changed, inTime: lateness <= 0 || (lateness === 1 && goesOn) });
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
  openUnrecorded(puzzleLikeTheDays(answer.ladder), true);
}

/** @param {string[]} words If they make no puzzle, their dialog stays open and says why. */
function followLink(words) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  askForTwoWords(words);
  playTwoWords();
}

function openToday() {
  openDay(currentDay());
  if (isOver(round.puzzle, round.attempt)) return;
  if (today < 0) say(phrase("early", { date: dateOf(0) }));
  if (today >= data.puzzles.length) say(phrase("late"));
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
  openUnrecorded(ladder.length > 2 ? puzzleLikeTheDays(ladder) : round.puzzle);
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

/** At midnight, a game is not taken from a player who is in it, or is being asked about it. */
function watchTheDate() {
  if (isOver(round.puzzle, round.attempt)) drawWhatIsNext();
  if (today === daysSinceStart()) return;
  today = daysSinceStart();
  const isIdle = !isBegun(round.attempt) && !entry.typing.word;
  const isFree = round.day !== null && !dialogById("confirm").open;
  if (isFree && (isIdle || isOver(round.puzzle, round.attempt))) openToday();
  else if (data.puzzles[today]) say(phrase("newDay"));
}

/** @param {string} typed */
function submit(typed) {
  const { puzzle, attempt } = round;
  const goal = goalOf(puzzle);
  // The last step is made for the player, unless it would skip a rung of the setter's ladder.
  const isLast = (/** @type {string} */ word) =>
    dictionary.isStep(word, goal) && !puzzle.ladder.slice(0, -2).includes(word);
  if (isOver(puzzle, attempt) || !(typed.trim() || isLast(lastWord()))) return;
  const word = typed.trim() ? dictionary.spelling(typed) : goal;
  const fault = dictionary.fault(attempt.ladder, word);
  if (fault) {
    say(phrase(fault, { word, n: entry.typing.last.length }));
    return animate(byId("typed").firstElementChild, "shake");
  }
  undone = [];
  update({ ladder: [...attempt.ladder, word, ...(isLast(word) ? [goal] : [])] });
  byId("announcement").textContent = byId("ladder").lastChild?.firstChild?.textContent ?? "";
  animate(byId("ladder").lastElementChild, "flip");
  if (isSolved(puzzle, round.attempt)) {
    animate(document.body, "won");
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** @param {MouseEvent} event */
function undo({ timeStamp, detail }) {
  const isByKey = detail === 0;
  if (!isByKey && timeStamp - undoneAt < SECOND_TAP) return takeFocus();
  undoneAt = timeStamp;
  takeBack(1);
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
  const isHidden = hintsTaken() && byId("message").textContent !== standing();
  if (isHidden || hintsTaken() >= hintsFor(round).length) show(round);
  else update({ hints: hints + (hintsTaken() ? 0 : 1), hinted: [...hinted, lastWord()] });
}
