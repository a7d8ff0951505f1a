// Ties the controls to what they do, and opens the first puzzle.
/* global askForTwoWords, byId, catchUp, dialogById, entry, exportRecord, fitTheViewport, goalOf */
/* global hint, ignoreSecondTap, importRecord, linkTo, offer, openDay, openToday, openUnrecorded */
/* global openWhatTheTabHas, playTwoWords, practise, progress, redo, round, say, share */
/* global showAnswer, showArchive, showHelp, showStatistics, standing, submit, takeBack */
/* global takeFocus, tieKeyboard, update, warnOfStorage, watchTheDate, wordsInLink */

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

entry.onChange = () => say(standing());
entry.onWord = (/** @type {string} */ word) => {
  watchTheDate(); // midnight may have passed within the last second
  submit(word);
};
byId("undo").onclick = () => takeBack(1);
byId("redo").onclick = redo;
byId("give-up").onclick = () => dialogById("confirm").showModal();
byId("restart").onclick = () => takeBack(Infinity);
byId("confirmed").onclick = () => update({ gaveUp: true });
byId("hint").onclick = hint;
byId("share").onclick = async () => say((await share(round)) || standing());
byId("today").onclick = openToday;
byId("again").onclick = () => openUnrecorded(round.puzzle, round.isOwn);
byId("practice").onclick = practise;
byId("show-help").onclick = () => showHelp(round.puzzle);
byId("show-two-words").onclick = () =>
  askForTwoWords(round.isOwn ? [round.puzzle.ladder[0], goalOf(round.puzzle)] : []);
byId("show-answer").onclick = showAnswer;
byId("send-link").onclick = async () => say((await offer(linkTo(round.puzzle))) || standing());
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
document.addEventListener("click", ignoreSecondTap, { capture: true });
window.onstorage = window.onpageshow = document.onvisibilitychange = catchUp;
window.onhashchange = () => (wordsInLink() || round.isOwn) && openWhatTheTabHas();
window.onresize = fitTheViewport;
visualViewport?.addEventListener("resize", fitTheViewport);
setInterval(watchTheDate, 1000);

fitTheViewport();
tieKeyboard(entry);
openWhatTheTabHas();
if (progress.isFirstVisit) {
  showHelp(round.puzzle);
  progress.store();
  warnOfStorage();
}
