import { language } from "./words.js";

/**
 * These are the types of `src/table/shown.rs`, `src/table/square.rs` and `src/menus.rs`. A value counts from 1.
 *
 * @typedef {object} Square
 * @property {string} cell
 * @property {[number, number]} centre
 * @property {number | null} value
 * @property {boolean} isGiven
 * @property {number[]} marks
 * @property {boolean} isHighlighted
 * @property {boolean} isOutlined
 * @property {string[]} smallerThan
 * @property {[number, number] | null} cage
 * @property {number | null} region
 *
 * @typedef {{ name: "rest" | "news" | "nudge" | "refusal" }
 *   | { name: "advice", fills: string | null }
 *   | { name: "step", index: number, count: number }} Purpose
 * @typedef {[key: string, value: string]} Phrase
 * @typedef {{ name: string, key: string, picture: string | null }} Symbol
 * @typedef {{ line: string, grid: string }} Texts
 *
 * @typedef {object} Shown
 * @property {string} saved
 * @property {"setting" | "solving"} stage
 * @property {string} kind
 * @property {[level: string, theme: string] | null} forChild
 * @property {Phrase[]} title
 * @property {string} svg
 * @property {Square[]} squares
 * @property {Symbol[]} symbols
 * @property {string | null} target
 * @property {Purpose} purpose
 * @property {Phrase[]} message
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} isWon
 * @property {Texts} clues
 * @property {Texts} filled
 *
 * @typedef {{ id: string, name: string, description: string }} Entry
 * @typedef {object} Menus
 * @property {string[]} variants
 * @property {number[]} sizes
 * @property {number | null} size
 * @property {Entry[]} levels
 * @property {Entry[]} techniques
 * @property {{ id: string, levels: string[] }[]} themes
 *
 * @typedef {{ pdf: Uint8Array<ArrayBuffer>, pages: string[], lines: string, count: number }} Printed
 *
 * @typedef {{ name: "ask", request: object, language: string }
 *   | { name: "presets", kind: string }
 *   | { name: "make", fields: string }
 *   | { name: "check" | "print", fields: string, font: Uint8Array }} Call
 * @typedef {"small" | "full" | "print"} Module
 */

/** A worker that starts at the first call, and answers in order. It goes from the small module to the full if it must. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ call: Call, resolve: (reply: any) => void, reject: (fault: Error) => void }[]} */
  #waiting = [];
  /** The module that the next worker starts with. */
  #module;
  #onProgress;

  /**
   * @param {Module} module
   * @param {(made: number, wanted: number) => void} onProgress
   */
  constructor(module, onProgress = () => {}) {
    this.#module = module;
    this.#onProgress = onProgress;
  }

  /** @param {object} request One of `src/lib.rs`. */
  ask(request) {
    return this.call({ name: "ask", request, language });
  }

  /**
   * An error's message is a key to the page's words, or else the library's own text.
   * @param {Call} call
   * @returns {Promise<any>}
   */
  call(call) {
    this.#worker ??= this.#start(this.#module);
    this.#worker.postMessage(call);
    return new Promise((resolve, reject) => this.#waiting.push({ call, resolve, reject }));
  }

  /** Stops any work at once. */
  cancel() {
    if (this.#waiting.length > 0) this.#stop("cancelled");
  }

  /** @param {string} reason */
  #stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(reason));
  }

  /** @param {Module} module */
  #start(module) {
    const worker = new Worker(`worker.js?module=${module}`, { type: "module" });
    worker.addEventListener("error", () => worker === this.#worker && this.#stop("load-failed"));
    worker.addEventListener("message", ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.broken) return this.#stop(data.broken);
      // Only a module that has loaded is chosen for later workers.
      this.#module = module;
      if (data.needsFull) this.#passOnToFull();
      else if (data.progress) this.#onProgress(data.progress[0], data.progress[1]);
      else if (data.fault) this.#waiting.shift()?.reject(new Error(data.fault));
      else this.#waiting.shift()?.resolve(data.reply);
    });
    return worker;
  }

  #passOnToFull() {
    this.#worker?.terminate();
    this.#worker = this.#start("full");
    for (const { call } of this.#waiting) this.#worker.postMessage(call);
  }
}

/** Makes each piece of work wait for the last, since it starts from that one's result. */
export function inTurn() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {() => unknown} */ work) => (last = last.then(work, work));
}
