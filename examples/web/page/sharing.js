// The dialog that gives a puzzle as a link or as text.

/** @import { Session } from "./session.js" */
import { byId, find, onClick } from "./dom.js";
import { say } from "./words.js";

/** A link has the puzzle after its `#`, which browsers don't send to a server. */
const LINK_PARAMETER = "puzzle";

/**
 * The puzzle in a link to this page, if `text` is one.
 * @param {string} text
 */
export function linkedPuzzle(text) {
  const [, parameters] = text.trim().match(/^\S*#\w+\?(\S*)$/) ?? [];
  return new URLSearchParams(parameters).get(LINK_PARAMETER);
}

/** @param {Session} session */
export function startSharing(session) {
  const [dialog, asGrid] = [find("#share-dialog", HTMLDialogElement), find("#share-as-grid", HTMLInputElement)];
  const boxOf = (/** @type {string} */ name) => find(`#share-${name}`, HTMLTextAreaElement);

  function fill() {
    if (!session.shown) return;
    const { stage, clues, filled } = session.shown;
    const link = new URL(location.href);
    link.hash = `${stage === "setting" ? "solve" : "play"}?${new URLSearchParams({ [LINK_PARAMETER]: clues.line })}`;
    // Chat and mail programs take a full stop at the end of a link for the end of the sentence.
    boxOf("link").value = link.href.replace(/\.$/, "%2E");
    boxOf("clues").value = asGrid.checked ? clues.grid : clues.line;
    boxOf("filled").value = asGrid.checked ? filled.grid : filled.line;
    dialog.classList.toggle("as-grid", asGrid.checked);
    byId("share-status").textContent = "";
  }

  /** @param {HTMLTextAreaElement} box */
  async function copy(box) {
    try {
      await navigator.clipboard.writeText(box.value);
      byId("share-status").textContent = say("copied");
    } catch {
      box.select();
      byId("share-status").textContent = say("copy-by-hand");
    }
  }

  for (const name of ["link", "clues", "filled"]) onClick(`copy-${name}`, () => copy(boxOf(name)));
  asGrid.addEventListener("change", fill);
  onClick("share", () => {
    fill();
    dialog.showModal();
  });
}
