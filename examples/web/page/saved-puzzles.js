// The dialog that lists the puzzles on the shelf.

/** @import { Session } from "./session.js" */
/** @import { Slot } from "./shelf.js" */
import { byId, find, make, onClick } from "./dom.js";
import * as shelf from "./shelf.js";
import { language, say } from "./words.js";

/** @param {Session} session */
export function startSavedPuzzles(session) {
  const dialog = find("#saved-dialog", HTMLDialogElement);

  /** @param {Slot} slot */
  function row(slot) {
    const isCurrent = slot.id === session.slot?.id;
    const when = new Date(slot.changed).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const details = make("small", {}, `${progressOf(slot)} · ${isCurrent ? say("open-now") : when}`);
    const opener = make("button", { className: "card" }, make("b", {}, String(slot.title)), details);
    opener.addEventListener("click", () => {
      dialog.close();
      session.switchTo(shelf.load(slot.id) ?? slot);
    });

    // The row stays until the dialog closes, so that a removal can be taken back.
    const remover = make("button", { disabled: isCurrent }, say("remove"));
    remover.addEventListener("click", () => {
      opener.disabled = !opener.disabled;
      if (opener.disabled) shelf.remove((slot = shelf.load(slot.id) ?? slot));
      else shelf.save(slot);
      remover.textContent = say(opener.disabled ? "restore" : "remove");
    });
    return make("li", {}, opener, remover);
  }

  onClick("saved", () => {
    byId("saved-list").replaceChildren(...shelf.list(session.view).map(row));
    dialog.showModal();
  });
}

/** @param {Slot} slot */
function progressOf({ state, empty }) {
  if (state === "blank" || state === "setting") return say("stage-setting");
  return state === "won" ? say("finished") : say("to-go", Number(empty));
}
