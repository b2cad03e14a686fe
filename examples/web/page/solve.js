/** @import { Choices, Engine, Shown } from "./engine.js" */
import { Board } from "./board.js";
import { button, byId, onClick, say } from "./dom.js";
import { inTurn } from "./engine.js";
import { keep, recall } from "./store.js";

const SIGNS = {
  "<": "Smaller than the cell to the right",
  ">": "Larger than the cell to the right",
  "^": "Smaller than the cell below",
  v: "Larger than the cell below",
};
const ERASERS = ["Backspace", "Delete", "0", "."];

/**
 * @param {Engine} engine
 * @param {Choices} choices
 */
export async function start(engine, choices) {
  const [text, shape] = [byId("solve-text", HTMLTextAreaElement), byId("solve-shape", HTMLSelectElement)];
  const [board, queue] = [new Board("solve-board", press), inTurn()];
  const ask = (/** @type {object} */ saved, /** @type {object} */ action) =>
    engine.ask({ view: "solve", saved, action });
  /** @type {Shown} */
  let shown = await ask(recall("solve"), { name: "show" }).catch(() =>
    ask({}, { name: "blank", kind: "sudoku", size: 9 }),
  );
  let page = 0;

  /** @param {object} action */
  function act(action) {
    return queue(async () => {
      const slow = setTimeout(() => say("solve-message", "Working…"), 300);
      try {
        shown = await ask(shown.saved, action);
        keep("solve", shown.saved);
        drawKeys();
        turnTo(0);
      } catch (fault) {
        turnTo(page);
        say("solve-message", fault);
      }
      clearTimeout(slow);
    });
  }

  /** @param {number} wanted */
  function turnTo(wanted) {
    const last = shown.frames.length - 1;
    page = Math.min(Math.max(wanted, 0), last);
    board.draw(shown.frames[page].svg, shown.squares);
    say("solve-message", shown.frames[page].text);
    byId("solve-pager", HTMLElement).hidden = last === 0;
    byId("solve-place", HTMLElement).textContent = `${page + 1} of ${last + 1}`;
    byId("solve-back", HTMLElement).ariaDisabled = String(page === 0);
    byId("solve-next", HTMLElement).ariaDisabled = String(page === last);
  }

  function drawKeys() {
    const [keys, layout] = [byId("solve-keys", HTMLElement), shown.kind + shown.symbols.join()];
    if (keys.dataset.layout === layout) return;
    keys.dataset.layout = layout;
    keys.replaceChildren(
      ...shown.symbols.map((symbol, at) => button(symbol, () => write(at + 1))),
      ...Object.entries(shown.kind === "futoshiki" ? SIGNS : {}).map(([sign, label]) =>
        button(label, () => press(sign), sign),
      ),
      button("Erase", () => write(null)),
    );
  }

  /** @param {number | null} value */
  function write(value) {
    return act({ name: "write", cell: board.cell, value, clue: byId("solve-clues", HTMLInputElement).checked });
  }

  /** @param {string} key */
  function press(key) {
    const value = shown.symbols.indexOf(key.toUpperCase()) + 1;
    if (value > 0 || ERASERS.includes(key)) write(value || null);
    else if (key in SIGNS) act({ name: "sign", cell: board.cell, sign: key });
    else return false;
    return true;
  }

  /** @param {boolean} grid */
  async function copy(grid) {
    text.value = await ask(shown.saved, { name: "copy", grid });
    try {
      await navigator.clipboard.writeText(text.value);
      say("solve-message", "Copied.");
    } catch {
      text.select();
      say("solve-message", "Copy it from the text box.");
    }
  }

  for (const action of byId("solve-actions", HTMLElement).querySelectorAll("button")) {
    action.addEventListener("click", () => act({ name: action.value }));
  }
  for (const kind of ["sudoku", "futoshiki"]) {
    for (const size of choices.kinds[kind].size) shape.add(new Option(`${kind} ${size}×${size}`, `${kind} ${size}`));
  }
  shape.value = "sudoku 9";
  onClick("solve-blank", () =>
    act({ name: "blank", kind: shape.value.split(" ")[0], size: Number(shape.value.split(" ")[1]) }),
  );
  onClick("solve-read", () => act({ name: "read", text: text.value }));
  onClick("solve-back", () => turnTo(page - 1));
  onClick("solve-next", () => turnTo(page + 1));
  onClick("solve-line", () => queue(() => copy(false)));
  onClick("solve-grid", () => queue(() => copy(true)));
  text.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") act({ name: "read", text: text.value });
  });
  board.element.addEventListener("paste", (event) => act({ name: "read", text: event.clipboardData?.getData("text") }));
  drawKeys();
  turnTo(0);
}
