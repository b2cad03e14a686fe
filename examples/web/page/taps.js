// A tap can change what is under the finger: it opens a dialog, closes one, or starts another stage. The second half
// of a double tap is then not meant for the control that has taken the first one's place.

const DOUBLE_TAP_MILLISECONDS = 500;
const FINGER_PIXELS = 32;

export function guardAgainstDoubleTaps() {
  /** @type {{ event: MouseEvent, control: Element } | undefined} */
  let last;

  /** @param {MouseEvent} event */
  function isStray(event) {
    if (!last) return false;
    const { timeStamp, clientX, clientY } = last.event;
    const isSoon = event.timeStamp - timeStamp < DOUBLE_TAP_MILLISECONDS;
    const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < FINGER_PIXELS;
    return isSoon && isNear && !last.control.contains(document.elementFromPoint(clientX, clientY));
  }

  /** @param {MouseEvent} event */
  function inspect(event) {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard || !(event.target instanceof Element)) return;
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = event.target.closest("button, a, label");
    last = control ? { event, control } : undefined;
  }

  addEventListener("click", inspect, { capture: true });
}
