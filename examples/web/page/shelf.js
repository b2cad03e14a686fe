// The user's puzzles. Each has a key of its own in storage, so a new one never takes the place of another.

import { forget, keep, keys, recall } from "./store.js";

/**
 * @typedef {"play" | "solve"} View
 * @typedef {object} Slot
 * @property {string} id Its key in storage.
 * @property {View} view
 * @property {string} saved The work, as the engine gave it.
 * @property {number} changed The time of the last change.
 * @property {string} title
 * @property {string} clues The one-line form.
 * @property {"blank" | "setting" | "untouched" | "begun" | "won"} state
 * @property {number} empty The number of empty cells.
 * @property {string} [previous] The id of the puzzle that it replaced on the table.
 * @property {boolean} [hasStar]
 * @property {boolean} [wasSet] Whether the user set its clues, and did not paste or generate them.
 */

const PREFIX = "puzzle.";

/** How many of the Play view's puzzles are kept that are won, or were never begun. */
const MOST_SPARE = 20;

export function newId() {
  return PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** @param {string | undefined} id */
export function load(id) {
  const slot = id?.startsWith(PREFIX) ? recall(id) : {};
  const isWhole = slot.id === id && typeof slot.saved === "string" && Number.isFinite(slot.changed);
  return isWhole ? /** @type {Slot} */ (slot) : undefined;
}

/** @param {Slot} slot */
export function save(slot) {
  return keep(slot.id, slot);
}

/** @param {Slot} slot */
export function remove(slot) {
  forget(slot.id);
}

/**
 * The puzzles of a view, with the latest first.
 * @param {View} view
 */
export function list(view) {
  const slots = keys().flatMap((key) => load(key) ?? []);
  return slots.filter((slot) => slot.view === view).sort((one, other) => other.changed - one.changed);
}

/**
 * The puzzle that this tab had on the table. A new tab takes the one that was changed last.
 * @param {View} view
 */
export function current(view) {
  return load(String(recall(`current.${view}`, "sessionStorage").id)) ?? list(view).at(0);
}

/** @param {Slot} slot */
export function makeCurrent({ id, view }) {
  keep(`current.${view}`, { id }, "sessionStorage");
}

/** Makes room by removing old puzzles that hold no unfinished work. */
export function tidy() {
  const spare = list("play").filter(({ state }) => state === "won" || state === "untouched");
  spare.slice(MOST_SPARE).forEach(remove);
}

export function stars() {
  const { stars } = recall("play");
  return Number.isSafeInteger(stars) ? Math.max(Number(stars), 0) : 0;
}

export function addStar() {
  keep("play", { ...recall("play"), stars: stars() + 1 });
}

/**
 * The one puzzle that the page's first release stored for a view, if it is still there.
 * @param {View} view
 */
export function released(view) {
  const { puzzle, entries } = view === "solve" ? recall("solve") : Object(recall("play").saved);
  return typeof puzzle === "string" ? { text: puzzle, entries: entries ?? null } : undefined;
}

/** @param {View} view */
export function forgetReleased(view) {
  if (view === "solve") forget("solve");
  else keep("play", { stars: stars() });
}
