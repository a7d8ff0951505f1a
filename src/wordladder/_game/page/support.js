// Stops a browser that is too old for the game, with a notice. It runs before the other scripts,
// and apart from them, since such a browser may not even parse them.

if (!("HTMLDialogElement" in window && "at" in Array.prototype)) {
  const notice = document.getElementById("too-old");
  if (notice) notice.hidden = false;
  window.stop();
}
