// Runs the game: turns what the player does into moves, and shows the result.
/* global Dictionary, Progress, isSolved, isOver, byId, element, tilesOf, rungOf, keyboardRows */

/**
 * @typedef {object} GameData
 * @property {string} id
 * @property {string} start
 * @property {Puzzle[]} puzzles
 * @property {WordData} words
 * @property {Record<string, string>} phrases
 */

const DAY = 24 * 60 * 60 * 1000;
const MOST_KEYS = 60; // with more letters than this, a phone's own keyboard is offered too

/** @type {GameData} */
const data = JSON.parse(byId("data").textContent ?? "");
const dictionary = new Dictionary(data.words);
const progress = new Progress(data.id, data.puzzles, dictionary);
const input = /** @type {HTMLInputElement} */ (byId("word"));
const helpDialog = /** @type {HTMLDialogElement} */ (byId("help"));
const archiveDialog = /** @type {HTMLDialogElement} */ (byId("archive"));

let today = daysSinceStart();
let day = 0;
let attempt = progress.attempt(day);
let isGivingUp = false;

/** Local dates are compared as UTC ones, whose days are all the same length. */
function daysSinceStart() {
  const now = new Date();
  const date = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return Math.round((date - Date.parse(data.start)) / DAY);
}

/** @param {number} number */
function dateOf(number) {
  const date = new Date(Date.parse(data.start) + number * DAY);
  const language = document.documentElement.lang;
  const local = navigator.language.startsWith(language) ? navigator.language : language;
  return date.toLocaleDateString(local, { dateStyle: "medium", timeZone: "UTC" });
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
function phrase(name, values = {}) {
  return data.phrases[name].replace(/\{(\w+)\}/g, (_, blank) => String(values[blank]));
}

function goal() {
  return data.puzzles[day].ladder.at(-1) ?? "";
}

function lastLetters() {
  return dictionary.letters(attempt.ladder.at(-1) ?? "");
}

/** @param {string} message */
function say(message) {
  isGivingUp = false;
  byId("message").textContent = message;
}

function resultText() {
  const target = data.puzzles[day].ladder.length - 1;
  const squares = attempt.ladder.slice(1).map((_, step) => (step < target ? "🟩" : "🟨"));
  const score = [phrase("steps", { n: squares.length }), phrase("target", { n: target })];
  if (attempt.hints) score.push(phrase("hints", { n: attempt.hints }));
  const heading = `${document.title} · ${phrase("number", { n: day + 1 })}`;
  return [heading, score.join(" · "), squares.join("")].join("\n");
}

function draw() {
  const puzzle = data.puzzles[day];
  const ladder = attempt.gaveUp ? puzzle.ladder : attempt.ladder;
  const spellings = ladder.map((word) => dictionary.letters(word));
  const goalLetters = dictionary.letters(goal());
  const rungs = ladder.map((word, at) =>
    rungOf(word, [spellings[Math.max(at - 1, 0)], spellings[at], goalLetters], data.phrases),
  );
  byId("ladder").replaceChildren(...rungs);
  const spokenGoal = element("span", "spoken", [phrase("goal", { word: goal() })]);
  byId("goal").replaceChildren(
    spokenGoal,
    tilesOf(goalLetters, () => "goal"),
  );
  byId("day").textContent = `${phrase("number", { n: day + 1 })} · ${dateOf(day)}`;
  byId("par").textContent = phrase("target", { n: puzzle.ladder.length - 1 });
  byId("steps").textContent = phrase("steps", { n: ladder.length - 1 });
  byId("streak").textContent = phrase("streak", { n: progress.streak(today) });
  byId("result").textContent = resultText();
  for (const id of ["entry", "goal", "controls"]) byId(id).hidden = isOver(puzzle, attempt);
  byId("ending").hidden = !isOver(puzzle, attempt);
  byId("result").hidden = byId("share").hidden = !isSolved(puzzle, attempt);
  drawTyped();
}

function drawTyped() {
  const letters = dictionary.letters(dictionary.spelling(input.value));
  const caret = letters.length;
  while (letters.length < lastLetters().length) letters.push("");
  byId("typed").replaceChildren(tilesOf(letters, (at) => (at === caret ? "caret" : "")));
  byId("board").scrollTop = byId("board").scrollHeight;
}

function standing() {
  const puzzle = data.puzzles[day];
  if (attempt.gaveUp) return phrase("gaveUp");
  if (isSolved(puzzle, attempt)) {
    return phrase(attempt.ladder.length <= puzzle.ladder.length ? "perfect" : "solved");
  }
  return dictionary.wayOn(attempt.ladder, goal()) ? "" : phrase("deadEnd");
}

function refresh() {
  input.value = "";
  draw();
  say(standing());
  byId(isOver(data.puzzles[day], attempt) ? "ending" : "word").focus();
}

/** @param {Partial<Attempt>} change */
function update(change) {
  attempt = { ...attempt, ...change };
  progress.save(day, attempt);
  refresh();
}

/** @param {number} number */
function openDay(number) {
  day = number;
  attempt = progress.attempt(day);
  refresh();
}

function openToday() {
  openDay(Math.max(today, 0) % data.puzzles.length);
  if (today < 0) say(phrase("early", { date: dateOf(0) }));
  if (today >= data.puzzles.length) say(phrase("late"));
}

/** A game under way is not taken from the player at midnight. */
function watchTheDate() {
  if (today === daysSinceStart()) return;
  today = daysSinceStart();
  if (isOver(data.puzzles[day], attempt) || (attempt.ladder.length === 1 && !input.value)) {
    openToday();
  } else if (data.puzzles[today]) {
    say(phrase("newDay"));
  }
}

function submit() {
  const word = dictionary.spelling(input.value);
  if (!word) return;
  const fault = dictionary.fault(attempt.ladder, word);
  if (fault) {
    say(phrase(fault, { word, n: lastLetters().length }));
    return;
  }
  update({ ladder: [...attempt.ladder, word], begunOn: attempt.begunOn ?? daysSinceStart() });
  byId("announcement").textContent = byId("ladder").lastChild?.firstChild?.textContent ?? "";
}

function hint() {
  const way = dictionary.wayOn(attempt.ladder, goal());
  const message = way ? phrase("try", { word: way[0], n: way.length }) : phrase("deadEnd");
  const isNew = way && byId("message").textContent !== message;
  update({ hints: attempt.hints + (isNew ? 1 : 0) });
  say(message);
}

function giveUp() {
  if (isGivingUp) {
    update({ gaveUp: true });
    return;
  }
  say(phrase("confirm"));
  isGivingUp = true;
}

async function share() {
  const address = location.protocol.startsWith("http") ? `\n${location.href}` : "";
  const text = resultText() + address;
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      say(phrase("copied"));
    }
  } catch {
    getSelection()?.selectAllChildren(byId("result")); // ready to be copied by hand
  }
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

function showArchive() {
  progress.load();
  const days = [...data.puzzles.slice(0, Math.max(today, 0) + 1).entries()].reverse();
  const rows = days.map(([number, puzzle]) => {
    const past = progress.attempt(number);
    const cells = [
      `${phrase("number", { n: number + 1 })}\n${dateOf(number)}`,
      `${puzzle.ladder[0]} … ${puzzle.ladder.at(-1)}`,
      isSolved(puzzle, past) ? `✓ ${past.ladder.length - 1}/${puzzle.ladder.length - 1}` : "",
    ].map((text) => element("bdi", "", [text]));
    const choose = () => {
      archiveDialog.close();
      openDay(number);
    };
    return element("li", "", [button("", cells, choose)]);
  });
  byId("days").replaceChildren(...rows);
  archiveDialog.showModal();
}

/** @param {(letters: string[]) => string[]} edit */
function retype(edit) {
  input.value = edit(dictionary.letters(input.value)).join(data.words.letters === "spaced" ? " " : "");
  drawTyped();
}

function drawKeyboard() {
  const rows = keyboardRows(data.words.alphabet).map((letters) => {
    const keys = letters.map((it) => button("key", [it], () => retype((typed) => [...typed, it])));
    return element("div", "keys", keys);
  });
  const enter = button("key wide", ["↵"], submit);
  const erase = button("key wide", ["⌫"], () => retype((typed) => typed.slice(0, -1)));
  enter.ariaLabel = phrase("enter");
  erase.ariaLabel = phrase("erase");
  rows.at(-1)?.prepend(enter);
  rows.at(-1)?.append(erase);
  byId("keyboard").replaceChildren(...rows);
  // A tapped key leaves the focus in the word, so that Enter still submits it.
  byId("keyboard").onmousedown = (event) => event.preventDefault();
  input.inputMode = data.words.alphabet.length > MOST_KEYS ? "text" : "none";
}

/**
 * A letter goes to the word, wherever the focus is.
 * @param {KeyboardEvent} event
 */
function catchTyping(event) {
  const isLetter = [...event.key].length === 1 && event.key !== " ";
  if (event.ctrlKey || event.metaKey || archiveDialog.open) return;
  if (isLetter || event.key === "Backspace") {
    helpDialog.close();
    input.focus();
  }
}

byId("entry").onsubmit = (event) => {
  event.preventDefault();
  submit();
};
input.oninput = drawTyped;
byId("undo").onclick = () =>
  update({ ladder: attempt.ladder.slice(0, Math.max(attempt.ladder.length - 1, 1)) });
byId("restart").onclick = () => update({ ladder: attempt.ladder.slice(0, 1) });
byId("hint").onclick = hint;
byId("give-up").onclick = giveUp;
byId("share").onclick = share;
byId("show-help").onclick = () => helpDialog.showModal();
byId("show-archive").onclick = byId("play-more").onclick = showArchive;
helpDialog.onclose = () => progress.save(day, attempt);
document.onkeydown = catchTyping;
document.onvisibilitychange = watchTheDate;
setInterval(watchTheDate, 10_000);
window.onstorage = (event) => {
  if (event.key !== progress.key) return;
  progress.load();
  attempt = progress.attempt(day);
  draw();
};

drawKeyboard();
openToday();
if (progress.isFirstVisit) helpDialog.showModal();
