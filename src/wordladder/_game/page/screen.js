// Makes up for a phone's screen: a finger that taps twice, and a keyboard that covers half of it.
/* global showLastRung */
/* exported fitTheViewport, ignoreSecondTap */

const DOUBLE_TAP = 600; // milliseconds
const QUICK_DOUBLE_TAP = 350; // on Undo, which is also tapped twice on purpose
const FINGER = 20; // pixels
const CRAMPED = 380; // pixels of height

/** @type {{button: Element, x: number, y: number, time: number} | undefined} */
let lastTap;

/**
 * The second half of a double tap is not meant for whatever the first put under the finger.
 * @param {MouseEvent} event
 */
function ignoreSecondTap(event) {
  const button = event.target instanceof Element && event.target.closest("button");
  const isByKey = event.detail === 0;
  if (isByKey) return;
  const { clientX: x, clientY: y, timeStamp: time } = event;
  if (lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER) {
    const hasGone = !lastTap.button.contains(document.elementFromPoint(lastTap.x, lastTap.y));
    const wait = hasGone ? DOUBLE_TAP : lastTap.button.id === "undo" ? QUICK_DOUBLE_TAP : 0;
    if (time - lastTap.time < wait) {
      event.preventDefault();
      return event.stopPropagation();
    }
  }
  lastTap = button ? { button, x, y, time } : undefined;
}

/** An iPhone's keyboard lies over the page, and shrinks only the visual viewport. */
function fitTheViewport() {
  const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
  document.documentElement.style.setProperty("--vh", `${height / 100}px`);
  document.documentElement.classList.toggle("cramped", height < CRAMPED);
  showLastRung();
}
