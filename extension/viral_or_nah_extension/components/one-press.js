// A button acts once a press. Its first click may remove a card or a row, and the second click of
// a double click would land on whatever slid under the pointer.

/** Buttons marked `data-repeats`, such as Next, are meant to be pressed in quick succession. */
const ONCE = "button:not([data-repeats]), button:not([data-repeats]) *";

export function actOncePerPress() {
  let spent = false;
  /** @param {Event} event */
  const isOnce = ({ target }) => target instanceof Element && target.matches(ONCE);
  /** @param {Event} event */
  const swallow = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** @param {MouseEvent} event */
  const onPointer = (event) => {
    if (event.detail > 1 && spent) swallow(event);
    else if (event.detail === 1 && event.type === "click") spent = isOnce(event);
    else if (event.detail === 1) spent = false;
  };
  addEventListener("mousedown", onPointer, true);
  addEventListener("click", onPointer, true);
  // Enter, held down, would go on to each button that the keyboard is handed to.
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && isOnce(event) && swallow(event),
    true,
  );
}
