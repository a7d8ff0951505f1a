// How to play, the archive and the statistics.
/* global button, byId, data, dateOf, daysSinceStart, dialogById, dictionary, element, goalOf */
/* global changedPlaces, currentDay, isBegun, isSolved, isolated, phrase, progress, rungsOf */
/* global search, targetOf */
/* exported showHelp, showArchive, showStatistics, exportRecord, importRecord */

const EXAMPLE_STEPS = 3;
const LARGEST_RECORD = 2 ** 24; // bytes
const SPREAD = ["<0", "0", "+1", "+2", ">2"];

/** @param {Puzzle} puzzle The example gives none of it away. */
function showHelp(puzzle) {
  const { length } = dictionary.letters(puzzle.ladder[0]);
  const starts = data.words.familiar.slice(0, 200);
  const isDirect = (/** @type {string[]} */ ladder) => {
    const [first, last] = [ladder[0], ladder[ladder.length - 1]].map((it) =>
      dictionary.letters(it),
    );
    return changedPlaces(first, last).length === ladder.length - 1;
  };
  const example = search.ladderFrom(
    starts.filter((it) => dictionary.letters(it).length === length),
    EXAMPLE_STEPS,
    (ladder) => isDirect(ladder) && !ladder.some((it) => puzzle.ladder.includes(it)),
  );
  byId("example").replaceChildren(...rungsOf(example, example.at(-1) ?? ""));
  byId("accents").textContent = noteOnAccents();
  dialogById("help").showModal();
}

function noteOnAccents() {
  if (data.words.accents === "ignore") return phrase("noAccents");
  const isAccented = /^[\p{Script=Latin}\p{Script=Greek}]\p{M}/u;
  const letters = data.words.keys.filter((letter) => isAccented.test(letter.normalize("NFD")));
  return letters.length ? phrase("ownLetters", { letters: letters.join(", ") }) : "";
}

/** @param {(day: number) => void} openDay */
function showArchive(openDay) {
  const [current, wins] = [currentDay(), progress.wins()];
  const days = [...data.puzzles.slice(0, current + 1).entries()].reverse();
  const rows = days.map(([day, puzzle]) => {
    const cells = [
      `${phrase("number", { n: day + 1 })}\n${dateOf(day)}`,
      `${puzzle.ladder[0]} … ${goalOf(puzzle)}`,
      markOf(puzzle, progress.attempt(day), wins.has(day)),
    ].map(isolated);
    const choose = () => {
      dialogById("archive").close();
      openDay(day);
    };
    const row = button("", cells, choose);
    if (day === current) row.setAttribute("aria-current", "date");
    return element("li", "", [row]);
  });
  byId("days").replaceChildren(...rows);
  dialogById("archive").showModal();
  dialogById("archive").scrollTop = 0;
  byId("days").querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

/**
 * @param {Puzzle} puzzle
 * @param {Attempt} attempt
 * @param {boolean} isWon The day may have had another puzzle then.
 */
function markOf(puzzle, attempt, isWon) {
  if (isSolved(puzzle, attempt)) return `✓ ${attempt.ladder.length - 1}/${targetOf(puzzle)}`;
  if (isWon) return "✓";
  if (attempt.gaveUp) return phrase("givenUp");
  return isBegun(attempt) ? phrase("begun") : "";
}

function showStatistics(message = phrase("carry")) {
  const { totals, excesses } = progress.statistics(daysSinceStart(), Date.now());
  const row = (/** @type {string} */ name, /** @type {number} */ count) => {
    const figure = element("dd", "", [String(count)]);
    figure.style.setProperty("--share", String(count / Math.max(totals.won, 1)));
    return element("div", "", [element("dt", "", [name]), figure]);
  };
  const places = excesses.map((it) => Math.min(Math.max(it + 1, 0), SPREAD.length - 1));
  const bars = SPREAD.map((name, place) => row(name, places.filter((it) => it === place).length));
  byId("totals").replaceChildren(...Object.entries(totals).map(([it, n]) => row(phrase(it), n)));
  byId("spread").replaceChildren(...bars);
  byId("transfer").textContent = message;
  if (!dialogById("statistics").open) dialogById("statistics").showModal();
}

function exportRecord() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([progress.text()], { type: "application/json" }));
  link.download = "wordladder-record.json";
  link.click();
}

async function importRecord() {
  const chooser = /** @type {HTMLInputElement} */ (byId("record"));
  const file = chooser.files?.[0];
  if (!file) return;
  const text = file.size < LARGEST_RECORD ? await file.text() : "";
  chooser.value = ""; // so that the same file can be chosen again
  const outcome = progress.merge(text);
  if (typeof outcome === "string") return showStatistics(phrase(outcome));
  showStatistics(phrase(progress.isKept ? "imported" : "importedForNow", outcome));
}
