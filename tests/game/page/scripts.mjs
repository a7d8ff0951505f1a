// Loads the scripts that know nothing of the page. They are plain, so they are put end to end.
import { readFileSync } from "node:fs";

const FOLDER = new URL("../../../src/wordladder/_game/page/", import.meta.url);
const SOURCE = ["rules", "typing", "search", "adviser", "attempts", "progress"]
  .map((name) => readFileSync(new URL(`${name}.js`, FOLDER), "utf8"))
  .join("\n");
const NAMES = "Dictionary, Typing, Adviser, Progress, changedPlaces, levelsOf, newAttempt";

export function scripts(localStorage) {
  return new Function("localStorage", `${SOURCE}\nreturn { ${NAMES} };`)(localStorage);
}

export function words(text) {
  return text.split(" ").filter(Boolean);
}

export function dictionaryOf(familiar, more = {}) {
  const { Dictionary } = scripts();
  return new Dictionary({
    familiar,
    rarer: [],
    others: [],
    levels: [],
    unsuitable: [],
    counts: familiar.map((_, place) => familiar.length - place),
    blocked: [],
    clues: {},
    alphabet: [...new Set(familiar.join(""))].sort(),
    moves: ["change"],
    letters: "code-points",
    accents: "keep",
    folds_yo: false,
    turkish: false,
    ...more,
  });
}
