/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${id}`);
  return element;
}

/**
 * @param {string} id
 * @param {() => unknown} act
 */
export function onClick(id, act) {
  byId(id, HTMLElement).addEventListener("click", act);
}

/** @param {string} text A figure that the engine drew. */
export function svg(text) {
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement)) throw new Error("the figure is damaged");
  root.ariaHidden = "true";
  return root;
}

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {Node | string} face
 */
export function button(label, act, face = label) {
  const made = document.createElement("button");
  made.ariaLabel = label;
  made.append(face);
  made.addEventListener("click", act);
  return made;
}

/**
 * Shows a result or an error, as text only.
 * @param {string} id
 * @param {unknown} news
 */
export function say(id, news) {
  const message = byId(id, HTMLElement);
  message.textContent = news instanceof Error ? news.message : String(news);
  message.classList.toggle("fault", news instanceof Error);
}

export function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
