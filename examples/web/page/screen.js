// Draws the table of the Play and Solve views. Each part keeps its place and size, whatever is said or shown in it.

/** @import { Board } from "./board.js" */
/** @import { Shown } from "./engine.js" */
/** @import { Session } from "./session.js" */
import { byId, make, svg } from "./dom.js";
import { countEmpty, isPassing, titleOf } from "./session.js";
import { stars } from "./shelf.js";
import { say, sayFault } from "./words.js";

/** @typedef {"setting" | "solve" | "play" | "child"} Mode */

/**
 * @param {Session} session
 * @returns {Mode}
 */
export function modeOf({ shown, view }) {
  if (shown?.stage === "setting") return "setting";
  return view === "play" && shown?.forChild ? "child" : view;
}

/**
 * @param {Session} session
 * @param {Board} board
 * @param {Shown} shown
 * @param {boolean} isOtherPuzzle
 */
export function draw(session, board, shown, isOtherPuzzle) {
  const [table, mode, { purpose }] = [byId("table"), modeOf(session), shown];
  const hasNewStage = table.dataset.stage !== shown.stage;
  const focused = document.activeElement;
  Object.assign(table.dataset, { mode, stage: shown.stage, purpose: purpose.name, won: String(shown.isWon) });
  for (const element of document.querySelectorAll("[data-modes]")) {
    element.toggleAttribute("hidden", !element.getAttribute("data-modes")?.split(" ").includes(mode));
  }

  board.draw(shown);
  if (isOtherPuzzle || hasNewStage) {
    const firstEmpty = shown.squares.find(({ value }) => value === null);
    board.choose((mode !== "setting" && firstEmpty ? firstEmpty : shown.squares[0]).cell);
  }
  // What a hint says to put somewhere must go there if it is pressed next.
  if (purpose.name === "advice" && purpose.fills) board.choose(purpose.fills);
  if (purpose.name === "nudge" && mode === "child") chooseHighlighted(board, shown);
  if (purpose.name === "refusal") board.shake();
  board.keepInView(shown.target);

  const [name, ...details] = titleOf(shown);
  byId("title").textContent = name;
  byId("subtitle").textContent = [...details, progress(session, shown)].join(" · ");
  byId("stars").textContent = `★ ${stars()}`;
  byId("stars").ariaLabel = say("stars", stars());
  byId("undo").ariaDisabled = String(!session.canUndo);
  byId("redo").ariaDisabled = String(!session.canRedo);
  if (purpose.name === "step") {
    for (const id of ["first", "back"]) byId(id).ariaDisabled = String(purpose.index === 0);
    for (const id of ["next", "last"]) byId(id).ariaDisabled = String(purpose.index === purpose.count);
  }
  drawKeys(shown, mode);
  drawMessage(session, shown);

  // The keyboard's focus must not stay on a button that has just gone.
  if (focused !== document.body && !focused?.checkVisibility({ visibilityProperty: true })) {
    if (purpose.name === "step") byId("next").focus();
    else board.focus();
  }
  // The space bar is to pass over a cell, and not to open the dialog again.
  if (isOtherPuzzle && mode === "setting" && focused?.matches("#new, #paste, #saved")) board.focus();
}

/**
 * A child answers "Which shape is missing?" at once, so the choice must be on an empty square of that line.
 * @param {Board} board
 * @param {Shown} shown
 */
function chooseHighlighted(board, { squares }) {
  const empty = squares.filter(({ isHighlighted, value }) => isHighlighted && value === null);
  if (empty.length > 0 && !empty.includes(board.chosen)) board.choose(empty[0].cell);
}

/** @param {Session} session */
export function showWorking(session) {
  tell(say("working"), "working");
  offer("cancel", () => session.cancelSlowWork());
}

/**
 * @param {unknown} fault
 * @param {() => unknown} retry
 */
export function showFault(fault, retry) {
  tell(sayFault(fault), "fault");
  offer(isPassing(fault) ? "retry" : undefined, retry);
}

/**
 * @param {Session} session
 * @param {Shown} shown
 */
function progress({ view }, shown) {
  const { purpose } = shown;
  if (purpose.name === "step") {
    return purpose.index < purpose.count ? say("step-of", purpose.index + 1, purpose.count) : say("after-steps");
  }
  if (shown.stage === "setting") return say("stage-setting");
  if (view === "solve") return say("stage-solving");
  return shown.isWon ? say("finished") : say("to-go", countEmpty(shown));
}

/**
 * @param {Shown} shown
 * @param {Mode} mode
 */
function drawKeys({ symbols, squares }, mode) {
  const [keys, layout] = [byId("keys"), JSON.stringify(symbols)];
  if (keys.dataset.layout !== layout) {
    keys.dataset.layout = layout;
    keys.style.setProperty("--in-a-row", String(symbols.length > 9 ? symbols.length / 2 : symbols.length));
    keys.style.setProperty("--in-a-block", String(Math.ceil(Math.sqrt(symbols.length))));
    const buttons = symbols.map(({ name, picture }, at) =>
      make("button", { value: String(at + 1), ariaLabel: name }, picture ? svg(picture) : name),
    );
    keys.replaceChildren(...buttons);
  }
  for (const key of keys.querySelectorAll("button")) {
    const placed = squares.filter(({ value }) => value === Number(key.value)).length;
    // In a child's first grids, the one key that is left would be the answer.
    key.classList.toggle("used-up", mode !== "child" && placed >= symbols.length);
  }
}

/**
 * @param {Session} session
 * @param {Shown} shown
 */
function drawMessage(session, { message, purpose, isWon }) {
  const text = message.map((phrase) => say(...phrase)).join(" ");
  tell(text, isWon && purpose.name === "news" ? "won" : purpose.name);
  const canApply = purpose.name === "advice" && modeOf(session) !== "child";
  offer(canApply ? "apply" : undefined, () => session.act("apply-hint"));
}

/**
 * News goes where a screen reader announces it. The rules, which are there after every move, go beside it.
 * @param {string} text
 * @param {string} tone
 */
function tell(text, tone) {
  byId("voice").dataset.tone = tone;
  byId("rest").textContent = tone === "rest" ? text : "";
  // A new element is announced even if it has the same words as the last.
  byId("message").replaceChildren(tone === "rest" ? "" : make("span", {}, text));
  byId("speech").scrollTop = 0;
}

/**
 * Shows the one button that goes with the message, or none.
 * @param {string | undefined} key
 * @param {() => unknown} onclick
 */
function offer(key, onclick) {
  byId("offer").replaceChildren(key ? make("button", { className: "main", onclick }, say(key)) : "");
}
