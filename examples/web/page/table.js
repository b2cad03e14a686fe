// The Play and Solve views, which share one table: what its buttons and the keyboard do.

/** @import { Engine, Square } from "./engine.js" */
import { Board } from "./board.js";
import { byId, find, freshSeed, onClick } from "./dom.js";
import { startNewPuzzle } from "./new-puzzle.js";
import { startSavedPuzzles } from "./saved-puzzles.js";
import { draw, modeOf, showFault, showWorking } from "./screen.js";
import { Session, darkScheme } from "./session.js";
import { startSharing } from "./sharing.js";
import { keep, recall } from "./store.js";

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * On many European keyboards ^ is a dead key, and comes under that name.
 * @type {Record<string, [down: number, across: number, isSmaller: boolean]>}
 */
const SIGNS = { "<": [0, 1, true], ">": [0, 1, false], "^": [1, 0, true], Dead: [1, 0, true], v: [1, 0, false] };

/** @type {Record<string, number>} How many steps each button of the pager turns. */
const TURNS = { first: -Infinity, back: -1, next: 1, last: Infinity };

/** @type {Record<string, string>} */
const PAGER_KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };

const BLANKS = ["Delete", "0", "."];

/** @param {Engine} engine */
export function startTable(engine) {
  const board = new Board((first, second) => session.act({ "cycle-sign": [first, second] }));
  /** @type {Session} */
  const session = new Session(engine, {
    draw: (shown, isOtherPuzzle) => draw(session, board, shown, isOtherPuzzle),
    showWorking: () => showWorking(session),
    showFault,
  });
  const notes = byId("notes");
  notes.ariaPressed = String(recall("notes", "sessionStorage").isOn === true);
  const isSetting = () => modeOf(session) === "setting";
  const isAtStep = () => session.shown?.purpose.name === "step";

  /** The clue that was typed last, while the choice is still just after it. @type {[Square, string] | undefined} */
  let lastTyped;
  /** The slow actions that are waiting or under way. A second press of one adds nothing. */
  const pending = new Set();

  /** @param {number | null} value */
  function write(value) {
    const square = board.chosen;
    if (modeOf(session) === "child") {
      if (value) session.act({ try: [square.cell, value] });
    } else if (isSetting()) {
      session.act({ write: [square.cell, value] });
      board.advance(1);
      lastTyped = [square, board.chosen.cell];
    } else {
      session.act({ [value && notes.ariaPressed === "true" ? "pencil" : "write"]: [square.cell, value] });
    }
  }

  /** As in a line of text, it takes back the last clue if the chosen cell has none. */
  function backspace() {
    if (!isSetting()) return write(null);
    if (!board.chosen.isGiven) board.advance(-1);
    session.act({ write: [board.chosen.cell, null] });
  }

  /** @param {string} key */
  function typeSign(key) {
    const [down, across, isSmaller] = SIGNS[key];
    const square = lastTyped?.[1] === board.chosen.cell ? lastTyped[0] : board.chosen;
    const other = board.beside(square, down, across);
    if (other) session.act({ "toggle-sign": isSmaller ? [square.cell, other.cell] : [other.cell, square.cell] });
  }

  function toggleNotes() {
    const isOn = notes.ariaPressed !== "true";
    notes.ariaPressed = String(isOn);
    keep("notes", { isOn }, "sessionStorage");
  }

  /** @param {string} id */
  function turn(id) {
    session.act(({ purpose }) =>
      purpose.name === "step" ? { step: Math.min(Math.max(purpose.index + TURNS[id], 0), purpose.count) } : "show",
    );
  }

  /**
   * @param {string} name
   * @param {import("./session.js").Action} action
   */
  async function actOnce(name, action = name) {
    if (pending.has(name)) return;
    pending.add(name);
    await session.act(action);
    pending.delete(name);
  }

  /**
   * Tells whether it took the key.
   * @param {string} key
   * @param {boolean} isOnGrid Whether the focus is on a cell.
   */
  function press(key, isOnGrid) {
    const symbols = session.shown?.symbols ?? [];
    const value = symbols.findIndex((symbol) => symbol.key === key.toUpperCase()) + 1;
    if (value > 0) write(value);
    else if (BLANKS.includes(key) || (key === " " && isOnGrid && isSetting())) write(null);
    else if (key === "Backspace") backspace();
    else if (key in SIGNS && isSetting()) typeSign(key);
    else if (key.toLowerCase() === "n") toggleNotes();
    else if (key === "?") session.act("hint");
    else if (key in ARROWS) {
      lastTyped = undefined;
      board.choose((board.beside(board.chosen, ...ARROWS[key]) ?? board.chosen).cell);
      board.focus();
    } else return false;
    return true;
  }

  /** @param {string} key */
  function pressAtStep(key) {
    if (key in PAGER_KEYS) turn(PAGER_KEYS[key]);
    else if (key === "Escape") session.act("show");
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function pressWithControl({ key, shiftKey }) {
    const letter = key.toLowerCase();
    if (letter === "y" || (letter === "z" && shiftKey)) session.redo();
    else if (letter === "z") session.undo();
    else return false;
    return true;
  }

  // The keys work wherever the focus is, but for a field, a dialog or a message that is being scrolled.
  addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const isForOther = target.closest("select, dialog") || (target.id === "speech" && event.key in ARROWS);
    if (byId("table").hidden || !session.shown || isForOther || event.altKey) return;

    const isOnGrid = target.matches(".square");
    let isTaken;
    if (event.ctrlKey || event.metaKey) isTaken = pressWithControl(event);
    else if (isAtStep() && !(isOnGrid && event.key in ARROWS)) isTaken = pressAtStep(event.key);
    else isTaken = press(event.key, isOnGrid);
    if (isTaken) event.preventDefault();
  });

  byId("board").addEventListener("click", () => (lastTyped = undefined));
  byId("keys").addEventListener("click", ({ target }) => {
    const key = target instanceof Element && target.closest("button");
    if (key) write(Number(key.value));
  });
  for (const button of document.querySelectorAll("[data-action]")) {
    button.addEventListener("click", () => session.act(button.getAttribute("data-action") ?? ""));
  }
  for (const id of Object.keys(TURNS)) onClick(id, () => turn(id));
  onClick("undo", () => session.undo());
  onClick("redo", () => session.redo());
  onClick("erase", () => write(null));
  onClick("notes", toggleNotes);
  onClick("check", () => actOnce("check"));
  onClick("start", () => actOnce("start"));
  onClick("steps", () => actOnce("steps", { step: 0 }));
  onClick("reveal", () => session.act({ reveal: board.chosen.cell }));
  onClick("edit-clues", () => session.editClues());
  onClick("more", () => find("#more-dialog", HTMLDialogElement).showModal());
  onClick("another", () => {
    const [level, theme] = session.shown?.forChild ?? [];
    session.open({ deal: [{ kind: "kids", level, theme }, freshSeed()] });
  });
  darkScheme.addEventListener("change", () => session.refresh());

  startNewPuzzle(session, engine);
  startSavedPuzzles(session);
  startSharing(session);
  return session;
}
