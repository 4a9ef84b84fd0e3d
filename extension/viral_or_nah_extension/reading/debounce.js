const PAUSE_MS = 300;
const LONGEST_WAIT_MS = 2000;

/**
 * Runs `action` when the typing pauses, and every two seconds while it does not.
 * @param {() => void} action
 */
export function debounce(action) {
  let timer = 0;
  let deadline = Number.POSITIVE_INFINITY;
  const cancel = () => {
    clearTimeout(timer);
    deadline = Number.POSITIVE_INFINITY;
  };
  const flush = () => {
    cancel();
    action();
  };
  const schedule = () => {
    clearTimeout(timer);
    deadline = Math.min(deadline, performance.now() + LONGEST_WAIT_MS);
    timer = setTimeout(flush, Math.min(PAUSE_MS, deadline - performance.now()));
  };
  return { schedule, flush, cancel };
}
