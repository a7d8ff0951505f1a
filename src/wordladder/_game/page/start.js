// Ties the controls to what they do, and opens the first puzzle.
/* global askForTwoWords, byId, catchUp, confirmThen, currentDay, dialogById, drawKeyboard */
/* global entry, exportRecord, followLink, hint, importRecord, openDay, openToday */
/* global openUnrecorded, playTwoWords, practise, progress, redo, round, say, sendLink, share */
/* global showAnswer, showArchive, showHelp, showLastRung, showStatistics, standing, takeBack */
/* global takeFocus, undo, update, warnOfStorage, watchTheDate, wordsInLink */

/**
 * Typing goes to the word, wherever the focus is.
 * @param {KeyboardEvent} event
 */
function catchTyping({ key, ctrlKey, metaKey, target }) {
  const isLetter = key === "Backspace" || ([...key].length === 1 && key !== " ");
  if (ctrlKey || metaKey || document.querySelector("dialog[open]:not(#help)")) return;
  if (isLetter) dialogById("help").close();
  const isOnControl = target instanceof Element && target.closest("button, summary");
  if (isLetter || (key === "Enter" && !isOnControl)) entry.focus();
}

byId("undo").onclick = undo;
byId("redo").onclick = redo;
byId("restart").onclick = () => confirmThen("restart", () => takeBack(Infinity));
byId("give-up").onclick = () => confirmThen("giveUp", () => update({ gaveUp: true }));
byId("hint").onclick = hint;
byId("share").onclick = async () => say((await share(round)) || standing());
byId("today").onclick = openToday;
byId("again").onclick = () => openUnrecorded(round.puzzle, round.isOwn);
byId("practice").onclick = practise;
byId("show-help").onclick = () => showHelp(round.puzzle);
byId("show-two-words").onclick = () => askForTwoWords([]);
byId("show-answer").onclick = showAnswer;
byId("send-link").onclick = async () => say((await sendLink(round.puzzle)) || standing());
byId("two-words-form").onsubmit = (event) => {
  event.preventDefault();
  playTwoWords();
};
byId("show-archive").onclick = () => showArchive(openDay);
byId("show-statistics").onclick = () => showStatistics();
byId("export").onclick = exportRecord;
byId("import").onclick = () => byId("record").click();
byId("record").onchange = () => importRecord().then(catchUp).then(warnOfStorage);
for (const dialog of document.querySelectorAll("dialog")) dialog.onclose = takeFocus;
document.onkeydown = catchTyping;
window.onstorage = window.onpageshow = document.onvisibilitychange = catchUp;
window.onhashchange = () => {
  const words = wordsInLink();
  if (words) followLink(words);
  else if (round.isOwn) openToday();
};
window.onresize = showLastRung;
setInterval(watchTheDate, 1000);

drawKeyboard(entry);
const linked = wordsInLink();
openToday();
if (linked) {
  followLink(linked);
} else if (progress.isFirstVisit) {
  showHelp(progress.puzzleOf(currentDay()));
  progress.store();
  warnOfStorage();
}
