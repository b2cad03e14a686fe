// The browser's storage. What it refuses is held in memory, so that the page goes on working until it is closed.

import { warn } from "./dom.js";

const PREFIX = "latin.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @typedef {"localStorage" | "sessionStorage"} Area The second is for one tab alone. */

/**
 * What was kept under `key`, or an empty object. It may be damaged, so the caller checks what is inside.
 * @param {string} key
 * @param {Area} area
 * @returns {Record<string, unknown>}
 */
export function recall(key, area = "localStorage") {
  try {
    return { ...JSON.parse(unsaved.get(key) ?? window[area].getItem(PREFIX + key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * Tells whether the value will outlast the page.
 * @param {string} key
 * @param {object} value
 * @param {Area} area
 */
export function keep(key, value, area = "localStorage") {
  const text = JSON.stringify(value);
  try {
    window[area].setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    if (unsaved.size === 0) warn("not-saved");
    unsaved.set(key, text);
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

export function keys() {
  return [...new Set([...storedKeys(), ...unsaved.keys()])];
}

/**
 * Calls `act` with each key that another tab changes.
 * @param {(key: string) => unknown} act
 */
export function onChangeElsewhere(act) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && act(key.slice(PREFIX.length)));
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
