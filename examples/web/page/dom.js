import { say } from "./words.js";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} id */
export function byId(id) {
  return find(`#${id}`, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} id
 * @param {() => unknown} act
 */
export function onClick(id, act) {
  byId(id).addEventListener("click", act);
}

/** @param {string} text A figure that the engine drew. */
export function svg(text) {
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement)) throw new Error("the figure is damaged");
  root.ariaHidden = "true";
  return root;
}

/**
 * Shows a warning over the page, where it moves nothing.
 * @param {string} key
 */
export function warn(key) {
  byId("warning-text").textContent = say(key);
  byId("warning").hidden = false;
}

export function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
