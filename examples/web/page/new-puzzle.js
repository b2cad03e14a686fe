// The dialogs behind New. In Play a puzzle is generated, and in Solve it is pasted or typed.

/** @import { Engine } from "./engine.js" */
/** @import { Session } from "./session.js" */
import { byId, find, freshSeed, onClick } from "./dom.js";
import { inTurn } from "./engine.js";
import { asFields, readInUse, textsOf } from "./fields.js";
import { Picker } from "./picker.js";
import { isPassing } from "./session.js";
import { linkedPuzzle } from "./sharing.js";
import { keep, recall } from "./store.js";
import { say, sayFault } from "./words.js";

/**
 * @param {Session} session
 * @param {Engine} engine
 */
export function startNewPuzzle(session, engine) {
  const [askForGenerated, askForOwn] = [startGenerating(session, engine), startPasting(session, engine)];
  onClick("new", () => {
    session.cancelSlowWork();
    return session.view === "play" ? askForGenerated() : askForOwn();
  });
  onClick("paste", () => askForOwn().then(() => byId("own-text").focus()));
}

/**
 * @param {Session} session
 * @param {Engine} engine
 */
function startGenerating(session, engine) {
  const [dialog, form, fault] = [find("#deal-dialog", HTMLDialogElement), byId("deal-form"), byId("deal-fault")];
  const [picker, queue] = [new Picker(byId("deal-picker"), engine, "radio"), inTurn()];

  /** @param {() => unknown} work */
  async function attempt(work) {
    try {
      fault.textContent = "";
      await queue(work);
    } catch (error) {
      fault.textContent = sayFault(error);
    }
  }

  function deal() {
    const fields = readInUse(form);
    const [kind, size, level, technique, theme] = ["kind", "size", "level", "technique", "theme"].map((name) =>
      textsOf(fields, name).at(0),
    );
    const variant = textsOf(fields, "variant");
    const request = { kind, variant, size: size ? Number(size) : undefined, level, technique, theme };
    keep("choice", { fields: picker.fields });
    dialog.close();
    session.open({ deal: [request, freshSeed()] });
  }

  form.addEventListener("change", ({ target }) => attempt(() => picker.changed(Object(target).name)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(() => dialog.open && deal());
  });
  return async () => {
    await attempt(() => picker.fill(asFields(recall("choice").fields)));
    dialog.showModal();
  };
}

/**
 * @param {Session} session
 * @param {Engine} engine
 */
function startPasting(session, engine) {
  const [dialog, fault] = [find("#own-dialog", HTMLDialogElement), byId("own-fault")];
  const [box, shapes] = [find("#own-text", HTMLTextAreaElement), find("#own-shape", HTMLSelectElement)];

  /** Text that can't be read comes back in the dialog, to be mended. */
  async function load() {
    const text = box.value;
    dialog.close();
    box.value = "";
    await session.open({ read: { text: linkedPuzzle(text) ?? text, entries: null } }, async (error) => {
      box.value = text;
      if (isPassing(error)) return;
      await show();
      fault.textContent = sayFault(error);
    });
  }

  async function show() {
    fault.textContent = "";
    const chosen = shapes.value || "sudoku 9";
    const options = [];
    for (const kind of ["sudoku", "futoshiki"]) {
      /** @type {number[]} */
      const sizes = await engine.ask({ sizes: kind }).catch(() => []);
      options.push(...sizes.map((size) => new Option(`${say(kind)} ${size}×${size}`, `${kind} ${size}`)));
    }
    shapes.replaceChildren(...options);
    shapes.value = chosen;
    dialog.showModal();
  }

  // Anywhere in the Solve view, a paste is a whole new puzzle.
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const isInOtherDialog = document.querySelector("dialog[open]:not(#own-dialog)");
    if (!text || byId("table").hidden || session.view !== "solve" || isInOtherDialog) return;
    event.preventDefault();
    box.value = text;
    load();
  });
  onClick("own-load", load);
  onClick("own-blank", () => {
    const [kind, size] = (shapes.value || "sudoku 9").split(" ");
    dialog.close();
    session.open({ blank: [kind, Number(size)] });
  });
  return show;
}
