// Brings in each new day, with the page as it is now published.
/* global data, daysSinceStart, currentDay, drawWayToToday, drawWhatIsNext, entry */
/* global isBegun, isOver, openDay, openToday, pageAddress, phrase, progress */
/* global LONGEST_PAUSE, round, say */
/* exported watchTheDate */

const RETRY = 60 * 1000; // milliseconds, until a host that did not answer is asked again

const loadedOn = daysSinceStart();
let today = loadedOn;
let askedAt = -Infinity;

/** A game is not taken from a player who is in it, or is being asked about it. */
function watchTheDate() {
  if (isOver(round.puzzle, round.attempt)) drawWhatIsNext();
  if (today !== daysSinceStart()) {
    if (round.day === today && isTyping()) countTypingAsAMove(today);
    today = daysSinceStart();
    const isFree = isOver(round.puzzle, round.attempt) || (round.day !== null && isUntouched());
    if (isFree && !document.querySelector("#confirm[open]")) openToday();
    else if (data.puzzles[today]) say(phrase("newDay"));
    drawWayToToday(round);
  }
  if (today !== loadedOn && loseNothingByReloading()) loadAfresh();
}

/**
 * A word that is begun before midnight is in time, like one that is played.
 * @param {number} day
 */
function countTypingAsAMove(day) {
  const playedAt = Math.max(entry.changedAt, round.attempt.playedAt);
  progress.save(day, { ...round.attempt, inTime: true, playedAt });
  openDay(day);
}

function isTyping() {
  return Boolean(entry.typing.word) && Date.now() - entry.changedAt < LONGEST_PAUSE;
}

function isUntouched() {
  return !isBegun(round.attempt) && !isTyping();
}

function loseNothingByReloading() {
  const isBusy = document.querySelector("dialog[open]:not(#help)");
  return round.day === currentDay() && isUntouched() && !isBusy && progress.isKept;
}

/** The editor may have added days or changed them. Offline, a reload would lose the whole page. */
async function loadAfresh() {
  if (Date.now() - askedAt < RETRY) return;
  askedAt = Date.now();
  const isThere = pageAddress() ? await hostAnswers() : location.protocol === "file:";
  if (isThere && loseNothingByReloading()) location.reload();
}

function hostAnswers() {
  return fetch(location.href, { method: "HEAD", cache: "no-store" }).then(
    (response) => response.ok,
    () => false,
  );
}
