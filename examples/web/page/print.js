// The Print view. One worker checks each change of the form at once, while another makes and keeps the puzzles.

/** @import { Printed } from "./engine.js" */
import { byId, find, make, onClick, svg } from "./dom.js";
import { Engine, inTurn } from "./engine.js";
import { PrintForm } from "./print-form.js";
import { isPassing } from "./session.js";
import { onChangeElsewhere } from "./store.js";
import { say, sayFault } from "./words.js";

const MOST_PREVIEWS = 12;

export function startPrint() {
  const [checker, printer] = [new Engine("print"), new Engine("print", showProgress)];
  const [form, queue] = [new PrintForm(checker), inTurn()];
  const fontField = find("#print-font", HTMLInputElement);

  /** The latest pack, and what was asked for. A pack that failed is undefined. */
  let latest = { asked: "", pack: Promise.resolve(/** @type {Printed | undefined} */ (undefined)) };
  /** The recipe of the puzzles that the printer has, or is making. */
  let recipe = "";
  let isDownloading = false;

  /**
   * Changes the form after all earlier changes, and then brings the pack up to date.
   * @param {() => unknown} change
   */
  function update(change = () => {}) {
    return queue(async () => {
      try {
        if (form.isReady) await change();
        else await load();
        byId("print-undo").hidden = !form.hasEarlierSeed;
        order(JSON.stringify(form.order), fontField.files?.[0]);
      } catch (fault) {
        latest = { asked: "", pack: Promise.resolve(undefined) };
        showFault(fault);
      }
    });
  }

  async function load() {
    showBusy(say("loading"));
    await form.restore();
    form.save();
    form.element.inert = false;
  }

  /**
   * @param {string} fields
   * @param {File | undefined} font
   */
  function order(fields, font) {
    const asked = JSON.stringify([fields, font?.name, font?.lastModified]);
    if (asked === latest.asked) return;
    const job = { asked, pack: Promise.resolve(/** @type {Printed | undefined} */ (undefined)) };
    latest = job;
    job.pack = makePack(fields, font, () => latest === job);
  }

  /**
   * @param {string} fields
   * @param {File | undefined} fontFile
   * @param {() => boolean} isWanted False once the form has changed again.
   * @returns {Promise<Printed | undefined>}
   */
  async function makePack(fields, fontFile, isWanted) {
    try {
      showBusy(say("working"));
      const font = new Uint8Array((await fontFile?.arrayBuffer()) ?? new ArrayBuffer(0));
      const wanted = await checker.call({ name: "check", fields, font });
      if (!isWanted()) return;
      if (wanted !== recipe) printer.cancel();
      recipe = wanted;

      await printer.call({ name: "make", fields });
      if (!isWanted()) return;
      showBusy(say("laying-out"));
      const printed = await printer.call({ name: "print", fields, font });
      if (isWanted()) showPack(printed);
      return printed;
    } catch (fault) {
      if (!isWanted()) return;
      latest.asked = "";
      showFault(fault);
    }
  }

  /**
   * Waits for the pack of the form as it now stands, so that one press is enough.
   * @param {string} name
   * @param {(printed: Printed) => Blob} fileOf
   */
  async function download(name, fileOf) {
    if (isDownloading) return;
    isDownloading = true;
    await update();
    let job, printed;
    while (job !== latest) {
      job = latest;
      printed = await job.pack;
    }
    isDownloading = false;
    if (!printed) return;
    const link = make("a", { href: URL.createObjectURL(fileOf(printed)), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  form.element.addEventListener("submit", (event) => event.preventDefault());
  form.element.addEventListener("input", () => form.save());
  form.element.addEventListener("change", ({ target }) => update(() => form.changed(target)));
  onChangeElsewhere((key) => key === "print" && form.isReady && queue(() => form.restore()));
  addEventListener("focus", () => form.isReady && latest.asked && update());
  onClick("print-new", () => update(() => form.drawNewSeed()));
  onClick("print-undo", () => update(() => form.goBackToEarlierSeed()));
  onClick("print-retry", () => update());
  onClick("print-cancel", () => {
    checker.cancel();
    printer.cancel();
  });
  onClick("print-pdf", () => download("puzzles.pdf", ({ pdf }) => new Blob([pdf], { type: "application/pdf" })));
  onClick("print-text", () => download("puzzles.txt", ({ lines }) => new Blob([lines], { type: "text/plain" })));
  return { refresh: () => update(() => form.restore()) };
}

/**
 * @param {"busy" | "ready" | "fault" | "retry"} state
 * @param {string} text
 */
function showState(state, text) {
  byId("print").dataset.state = state;
  byId("print-message").textContent = text;
  byId("print-count").textContent = "";
}

/** @param {string} text */
function showBusy(text) {
  showState("busy", text);
  byId("print-progress").removeAttribute("value");
}

/**
 * The count is outside the status, or a screen reader would read out each number.
 * @param {number} made
 * @param {number} wanted
 */
function showProgress(made, wanted) {
  if (byId("print").dataset.state !== "busy") return;
  Object.assign(byId("print-progress"), { max: wanted, value: made });
  byId("print-count").textContent = say("made-of", made, wanted);
}

/** @param {unknown} fault */
function showFault(fault) {
  showState(isPassing(fault) ? "retry" : "fault", sayFault(fault));
  byId("print-pages").replaceChildren();
}

/** @param {Printed} printed */
function showPack({ pages, count }) {
  byId("print-pages").replaceChildren(...pages.slice(0, MOST_PREVIEWS).map(svg));
  const sentences = [say("pack-has", say("puzzle-count", count), say("page-count", pages.length))];
  if (pages.length > MOST_PREVIEWS) sentences.push(say("preview-shows", MOST_PREVIEWS));
  showState("ready", sentences.join(" "));
}
