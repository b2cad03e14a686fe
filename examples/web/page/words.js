// The page's own words. The library's sentences come from the engine, already translated.

export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };
export let language = "en";

/**
 * It is empty until a language has been chosen, so that a visitor loads only one.
 * @type {Record<string, string | string[]>}
 */
let words = {};

/**
 * The first of `tags` that the page has, such as `de` for `de-AT`.
 * @param {readonly unknown[]} tags
 */
export function bestLanguage(tags) {
  const codes = tags.map((tag) => String(tag).split("-")[0].toLowerCase());
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** @param {string} code */
export async function chooseLanguage(code) {
  words = (await import(`./words/${code}.js`)).default;
  language = code;
  document.documentElement.lang = code;
  writeWords(document);
}

/**
 * Words each element under `root` that names a key, as its text or as its label.
 * @param {ParentNode} root
 */
export function writeWords(root) {
  for (const element of root.querySelectorAll("[data-word]")) {
    element.textContent = say(element.getAttribute("data-word") ?? "");
  }
  for (const element of root.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(element.getAttribute("data-label") ?? "");
    if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
  }
}

/**
 * The words for `key`, with `values` in their gaps. Where there are two forms, the first value is the count.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function say(key, ...values) {
  let text = words[key];
  if (Array.isArray(text)) text = text[new Intl.PluralRules(language).select(Number(values[0])) === "one" ? 0 : 1];
  return text.replace(/\{(\d)\}/g, (_, at) => values[at].toLocaleString(language));
}

/** @param {unknown} fault */
export function sayFault(fault) {
  const text = fault instanceof Error ? fault.message : String(fault);
  if (Object.hasOwn(words, text)) return say(text);
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}
