// A form's contents as pairs of a name and a text. The names are the flags of `latin pack`.

/** @typedef {[name: string, text: string][]} Fields */

/**
 * @param {Fields} fields
 * @param {string} wanted
 */
export function textsOf(fields, wanted) {
  return fields.filter(([name]) => name === wanted).map(([, text]) => text);
}

/**
 * @param {Fields} fields
 * @param {string[]} names
 */
export function without(fields, names) {
  return fields.filter(([name]) => !names.includes(name));
}

/**
 * The pairs in what storage gave, which may be anything.
 * @param {unknown} stored
 * @returns {Fields}
 */
export function asFields(stored) {
  const pairs = Array.isArray(stored) ? stored.filter(Array.isArray) : [];
  return pairs.map(([name, text]) => [String(name), String(text)]);
}

/** @param {Element} root */
export function controlsIn(root) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll("[name]"))];
}

/**
 * The controls that are filled in or ticked.
 * @param {HTMLInputElement[]} controls
 * @returns {Fields}
 */
export function read(controls) {
  const filled = controls.filter((it) => (isSwitch(it) ? it.checked : it.value.trim()));
  return filled.map(({ name, value }) => [name, value]);
}

/**
 * The same for the controls under `root` that apply, and so are not disabled.
 * @param {Element} root
 */
export function readInUse(root) {
  return read(controlsIn(root).filter((it) => !it.matches(":disabled")));
}

/**
 * Gives each control its text in `fields`, or else clears it.
 * @param {HTMLInputElement[]} controls
 * @param {Fields} fields
 */
export function write(controls, fields) {
  for (const control of controls) {
    const texts = textsOf(fields, control.name);
    if (isSwitch(control)) control.checked = texts.includes(control.value);
    else control.value = texts[0] ?? "";
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
  }
}

/**
 * Shows a group of controls, or hides it and leaves it out of the form. Nothing unseen must have a say.
 * @param {HTMLFieldSetElement} group
 * @param {boolean} applies
 */
export function offerGroup(group, applies) {
  group.hidden = group.disabled = !applies;
}

/** @param {HTMLInputElement} control */
function isSwitch(control) {
  return control.type === "checkbox" || control.type === "radio";
}
