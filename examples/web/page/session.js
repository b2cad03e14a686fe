// The puzzle that is on the table: it sends actions to the engine in turn, and saves each result.

/** @import { Engine, Shown } from "./engine.js" */
/** @import { Slot, View } from "./shelf.js" */
import { freshSeed } from "./dom.js";
import { inTurn } from "./engine.js";
import * as shelf from "./shelf.js";
import { onChangeElsewhere } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {string | Record<string, unknown>} Action One of `src/table/action.rs`.
 * @typedef {object} Screen
 * @property {(shown: Shown, isOtherPuzzle: boolean) => void} draw
 * @property {() => void} showWorking
 * @property {(fault: unknown, retry: () => unknown) => void} showFault
 */

/** Work that takes longer than this is said to be under way, and can be cancelled. */
const SLOW_MILLISECONDS = 400;

/** Presses of Undo that come faster than this are a run, as from a key that is held down. */
const HURRIED_MILLISECONDS = 500;

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export class Session {
  /** @type {View} */
  view = "solve";
  /** @type {Slot | undefined} */
  slot;
  /** @type {Shown | undefined} */
  shown;
  /** The puzzles that Undo has left since the last change, for Redo. @type {string[]} */
  #ahead = [];
  #queue = inTurn();
  #isSlow = false;
  #lastUndo = -Infinity;
  #engine;
  #screen;

  /**
   * @param {Engine} engine
   * @param {Screen} screen
   */
  constructor(engine, screen) {
    this.#engine = engine;
    this.#screen = screen;
    onChangeElsewhere((key) => key === this.slot?.id && this.act("show"));
  }

  get canUndo() {
    return Boolean(this.shown?.canUndo || this.#hasJustBeenSet || shelf.load(this.slot?.previous));
  }

  get #hasJustBeenSet() {
    return this.slot?.wasSet && this.slot.state === "untouched";
  }

  get canRedo() {
    return Boolean(this.shown?.canRedo || this.#ahead.length > 0);
  }

  /**
   * Brings a view's puzzle to the table, or else the one that a link holds. Tells whether that worked.
   * @param {View} view
   * @param {string | null} linked
   */
  enter(view, linked) {
    this.cancelSlowWork();
    return this.#inTurn(async () => {
      [this.view, this.slot, this.shown, this.#ahead] = [view, undefined, undefined, []];
      await this.#adoptReleased();
      try {
        if (linked) await this.#openLinked(linked);
        else await this.#resume();
      } catch (fault) {
        // A damaged link or save must not leave the table bare.
        if (isPassing(fault)) throw fault;
        await (linked ? this.#resume() : this.#open(firstOpening(view)));
        throw fault;
      }
    });
  }

  /** @param {Action | ((shown: Shown) => Action)} action It may depend on what is shown when its turn comes. */
  act(action) {
    return this.#inTurn(() => this.shown && this.#run(action instanceof Function ? action(this.shown) : action));
  }

  /** Draws what is on the table again, as in another language. */
  refresh() {
    return this.act(({ purpose }) => (purpose.name === "step" ? { step: purpose.index } : "show"));
  }

  /**
   * Puts a new puzzle on the table. The old one stays on the shelf.
   * @param {object} opening One of `src/table/opening.rs`.
   * @param {(fault: unknown) => void} [onFault] Shows a fault somewhere else than at the table.
   */
  open(opening, onFault) {
    this.cancelSlowWork();
    return this.#inTurn(() => this.#open(opening), onFault);
  }

  /** @param {Slot} slot */
  switchTo(slot) {
    return this.#inTurn(() => this.#switchTo(slot));
  }

  /** A game that has moves is kept beside the copy whose clues are edited. */
  editClues() {
    return this.#inTurn(async () => {
      if (!this.slot || this.shown?.stage !== "solving") return;
      if (this.slot.state === "untouched") await this.#run("edit-clues");
      else this.#shelve(await this.#ask(this.slot.saved, "edit-clues"));
    });
  }

  /**
   * Before a puzzle's first move comes the setting of its clues, and before that the puzzle that it replaced.
   * Presses in a quick run neither cross to that puzzle nor go on to undo its moves.
   */
  undo() {
    const isHurried = performance.now() - this.#lastUndo < HURRIED_MILLISECONDS;
    this.#lastUndo = performance.now();
    return this.#inTurn(async () => {
      const hasCrossed = this.#ahead.length > 0;
      const isWithinOwnMoves = !hasCrossed && this.shown?.canUndo;
      if (!this.slot || (isHurried && !isWithinOwnMoves)) return;
      if (this.#hasJustBeenSet) return this.#run("edit-clues");
      const previous = shelf.load(this.slot.previous);
      if (this.shown?.canUndo || !previous) return this.#run("undo");
      this.#ahead.push(this.slot.id);
      await this.#switchTo(previous, "back-to-previous");
    });
  }

  redo() {
    return this.#inTurn(() => {
      const next = shelf.load(this.#ahead.pop());
      return next ? this.#switchTo(next) : this.#run("redo");
    });
  }

  cancelSlowWork() {
    if (this.#isSlow) this.#engine.cancel();
  }

  /**
   * @param {() => unknown} work
   * @param {(fault: unknown) => void} [onFault]
   * @returns {Promise<unknown>} Whether the work was done.
   */
  #inTurn(work, onFault) {
    return this.#queue(async () => {
      const timer = setTimeout(() => {
        this.#isSlow = true;
        this.#screen.showWorking();
      }, SLOW_MILLISECONDS);
      try {
        await work();
        return true;
      } catch (fault) {
        this.#screen.showFault(fault, () => this.#inTurn(work));
        onFault?.(fault);
        return false;
      } finally {
        clearTimeout(timer);
        this.#isSlow = false;
      }
    });
  }

  /**
   * @param {string} saved
   * @param {Action} action
   * @returns {Promise<Shown>}
   */
  #ask(saved, action) {
    return this.#engine.ask({ table: { saved, action, dark: darkScheme.matches } });
  }

  /**
   * Another tab may have the same puzzle open, so an action starts from what is stored.
   * @param {Action} action
   * @returns {Promise<void>}
   */
  async #run(action) {
    if (!this.slot) return;
    const held = this.slot;
    const latest = () => shelf.load(held.id) ?? held;
    const before = latest();
    const shown = await this.#ask(before.saved, action);
    if (latest().saved !== before.saved) return this.#run(action);

    this.slot = before;
    if (shown.saved !== before.saved) {
      const earnsStar = shown.isWon && !before.hasStar && Object.hasOwn(Object(action), "try");
      if (earnsStar) shelf.addStar();
      const hasStar = before.hasStar || earnsStar;
      const wasSet = before.wasSet || action === "start";
      this.slot = { ...before, ...summary(shown), hasStar, wasSet };
      this.#ahead = [];
      shelf.save(this.slot);
    }
    this.#show(shown, false);
  }

  /** @param {object} opening */
  async #open(opening) {
    this.#shelve(await this.#ask("", { open: opening }));
  }

  /**
   * Gives a puzzle a slot of its own, and puts it on the table.
   * @param {Shown} shown
   */
  #shelve(shown) {
    let previous = shelf.load(this.slot?.id);
    if (previous?.state === "blank") {
      shelf.remove(previous);
      previous = shelf.load(previous.previous);
    }
    this.slot = { id: shelf.newId(), view: this.view, previous: previous?.id, ...summary(shown) };
    this.#ahead = [];
    shelf.tidy();
    shelf.save(this.slot);
    shelf.makeCurrent(this.slot);
    if (previous?.state === "begun" || previous?.state === "setting") shown.message.push(["previous-is-kept", ""]);
    this.#show(shown, true);
  }

  /**
   * @param {Slot} slot
   * @param {string} [news] A key to what is said of it.
   */
  async #switchTo(slot, news) {
    const shown = await this.#ask(slot.saved, "show");
    if (news) shown.message.unshift([news, ""]);
    this.slot = slot;
    shelf.makeCurrent(slot);
    this.#show(shown, true);
  }

  #resume() {
    const slot = shelf.current(this.view);
    return slot ? this.#switchTo(slot) : this.#open(firstOpening(this.view));
  }

  /**
   * A link that was followed before leads back to the work on its puzzle.
   * @param {string} text
   */
  async #openLinked(text) {
    const known = shelf.list(this.view).find((slot) => slot.clues === text);
    if (known) return this.#switchTo(known);
    this.slot = shelf.current(this.view);
    const read = await this.#ask("", { open: { read: { text, entries: null } } });
    // Whoever follows a link needs the rules, more than the news that the clues are sound.
    this.#shelve(read.stage === "solving" ? await this.#ask(read.saved, "show") : read);
  }

  /** Moves what the first release stored onto the shelf. If it can't be read, it is left where it is. */
  async #adoptReleased() {
    const released = shelf.released(this.view);
    if (!released) return;
    try {
      const shown = await this.#ask("", { open: { read: released } });
      const slot = { id: shelf.newId(), view: this.view, ...summary(shown), hasStar: shown.isWon };
      if (shelf.save(slot)) shelf.forgetReleased(this.view);
    } catch (fault) {
      if (isPassing(fault)) throw fault;
    }
  }

  /**
   * @param {Shown} shown
   * @param {boolean} isOtherPuzzle
   */
  #show(shown, isOtherPuzzle) {
    this.shown = shown;
    this.#screen.draw(shown, isOtherPuzzle);
  }
}

/**
 * Whether the same work may succeed if it is tried again.
 * @param {unknown} fault
 */
export function isPassing(fault) {
  return fault instanceof Error && ["load-failed", "cancelled"].includes(fault.message);
}

/**
 * The puzzle's name and its details, such as "Sudoku 9×9" and "Hard".
 * @param {Shown} shown
 */
export function titleOf({ title, symbols, forChild }) {
  const [name, ...details] = title.map((phrase) => say(...phrase));
  if (forChild && details.length > 0) return details;
  return [`${name} ${symbols.length}×${symbols.length}`, ...details];
}

/** @param {Shown} shown */
export function countEmpty({ squares }) {
  return squares.filter(({ value }) => value === null).length;
}

/** @param {View} view */
function firstOpening(view) {
  return view === "solve" ? { blank: ["sudoku", 9] } : { deal: [{ kind: "sudoku" }, freshSeed()] };
}

/** @param {Shown} shown */
function summary(shown) {
  const [title, empty, state] = [titleOf(shown).join(" · "), countEmpty(shown), stateOf(shown)];
  return { saved: shown.saved, changed: Date.now(), clues: shown.clues.line, title, empty, state };
}

/**
 * @param {Shown} shown
 * @returns {Slot["state"]}
 */
function stateOf({ stage, squares, isWon, canUndo, canRedo }) {
  const hasMoves = canUndo || canRedo;
  if (stage === "setting") {
    const hasClues = squares.some((it) => it.value || it.smallerThan.length > 0 || it.cage || it.region);
    return hasMoves || hasClues ? "setting" : "blank";
  }
  if (isWon) return "won";
  return hasMoves ? "begun" : "untouched";
}
