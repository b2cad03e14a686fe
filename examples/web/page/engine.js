/**
 * @typedef {{ svg: string, text: string }} Frame
 * @typedef {{ cell: string, centre: [number, number], label: string }} Square
 * @typedef {{ saved: object, kind: string, squares: Square[], symbols: string[], frames: Frame[] }} Shown
 * @typedef {{ size: string[], level: string[], technique: string[], theme: string[] }} Menus
 * @typedef {{ name: string, flags: [string, string][] }} Preset
 * @typedef {{ level: number, name: string, guidance: string }} Lesson
 * @typedef {{ kinds: Record<string, Menus>, presets: Preset[], lessons: Lesson[] }} Choices
 */

/** A worker that starts at the first request, and answers in order. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ resolve: (reply: any) => void, reject: (fault: Error) => void }[]} */
  #waiting = [];

  /**
   * @param {"puzzles" | "print"} module
   * @param {(made: number, wanted: number) => void} onProgress
   */
  constructor(module, onProgress = () => {}) {
    this.module = module;
    this.onProgress = onProgress;
  }

  /**
   * @param {object} request
   * @returns {Promise<any>}
   */
  ask(request) {
    this.#worker ??= this.#start();
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Stops any work at once. */
  cancel(reason = "Cancelled.") {
    if (this.#waiting.length === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(reason));
  }

  #start() {
    const worker = new Worker(`worker.js?module=${this.module}`, { type: "module" });
    worker.addEventListener("error", () => this.cancel("The page's files could not be loaded."));
    worker.addEventListener("message", ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.progress) this.onProgress(data.progress[0], data.progress[1]);
      else if (data.fault) this.#waiting.shift()?.reject(new Error(data.fault));
      else this.#waiting.shift()?.resolve(data.reply);
    });
    return worker;
  }
}

/** Makes each piece of work wait for the last, since it starts from that one's result. */
export function inTurn() {
  let last = Promise.resolve();
  return (/** @type {() => Promise<void>} */ work) => (last = last.then(work, work));
}
