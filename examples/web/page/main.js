// Starts the page: its language, its dialogs, and the view that the address names.

import { byId, find, onClick, warn } from "./dom.js";
import { Engine } from "./engine.js";
import { startPrint } from "./print.js";
import { linkedPuzzle } from "./sharing.js";
import { keep, recall } from "./store.js";
import { startTable } from "./table.js";
import { guardAgainstDoubleTaps } from "./taps.js";
import { LANGUAGES, bestLanguage, chooseLanguage, language } from "./words.js";

const languageMenu = find("#language", HTMLSelectElement);

/** @returns {{ view: "solve" | "play" | "print", linked: string | null }} */
function readAddress() {
  const [name] = location.hash.slice(1).split("?");
  const view = name === "play" || name === "print" ? name : "solve";
  return { view, linked: linkedPuzzle(location.hash) };
}

/** Play needs a generator at once, and a linked puzzle needs the library's words. The small module has only English. */
function firstModule() {
  const { view, linked } = readAddress();
  const needsFull = linked ? language !== "en" : view === "play";
  return needsFull ? "full" : "small";
}

async function route() {
  const { view, linked } = readAddress();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("table").hidden = view === "print";
  byId("print").hidden = view !== "print";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${view}` ? "page" : null;
  }
  if (view === "print") return print.refresh();

  const isOpen = await table.enter(view, linked);
  // From now on the puzzle is on the shelf, and a reload must come back to whatever is on the table.
  if (isOpen && linked && readAddress().linked === linked) history.replaceState(null, "", `#${view}`);
}

/** @param {string} code */
async function speak(code) {
  try {
    await chooseLanguage(code);
  } catch {
    await chooseLanguage(language);
    warn("language-failed");
  }
  languageMenu.value = language;
}

function startDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // This comes before a button's own handler, which may open another dialog.
    dialog.addEventListener(
      "click",
      ({ target }) => {
        const isOnBackdrop = target === dialog;
        if (isOnBackdrop || (target instanceof Element && target.closest(".close, .menu button"))) dialog.close();
      },
      { capture: true },
    );
  }
}

guardAgainstDoubleTaps();
startDialogs();
onClick("warning-close", () => (byId("warning").hidden = true));
for (const menu of [languageMenu, find("[name=language]", HTMLSelectElement)]) {
  menu.append(...Object.entries(LANGUAGES).map(([code, name]) => new Option(name, code)));
}
await speak(bestLanguage([recall("language").code, ...navigator.languages]));

const table = startTable(new Engine(firstModule()));
const print = startPrint();

languageMenu.addEventListener("change", async () => {
  keep("language", { code: languageMenu.value });
  await speak(languageMenu.value);
  (readAddress().view === "print" ? print : table).refresh();
});
addEventListener("hashchange", route);
route();
