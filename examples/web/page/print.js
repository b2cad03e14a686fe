/** @import { Choices } from "./engine.js" */
import { byId, freshSeed, onClick, say, svg } from "./dom.js";
import { Engine } from "./engine.js";
import { keep, recall } from "./store.js";

const MOST_PREVIEWS = 12;
const form = byId("print-form", HTMLFormElement);
const progress = byId("print-progress", HTMLProgressElement);
const printer = new Engine("print", (value, max) => Object.assign(progress, { max, value }));
let latestRun = 0;

/**
 * @param {Engine} _
 * @param {Choices} choices
 */
export async function start(_, choices) {
  const presets = byId("print-preset", HTMLSelectElement);
  presets.append(new Option("none", ""), ...choices.presets.map(({ name }) => new Option(name)));
  const stored = recall("print").settings;
  fill(choices, Array.isArray(stored) && stored.every(Array.isArray) ? stored : []);

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    const keeping = (/** @type {string[]} */ names) => settings().filter(([name]) => names.includes(name));
    const preset = choices.presets.find(({ name }) => name === presets.value);
    if (target === presets && preset) fill(choices, [...preset.flags, ...keeping(["title", "paper", "seed"])]);
    else presets.value = "";
    if (target === field("kind")) {
      fill(
        choices,
        settings().filter(([name]) => !["size", "level", "max-trial", "per-page"].includes(name)),
      );
    }
    run();
  });
  onClick("print-new", () => {
    field("seed").value = String(freshSeed());
    run();
  });
  onClick("print-cancel", () => printer.cancel());
  await run();
}

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** The fields that are filled in. Their names are the flags of `latin pack`. */
function settings() {
  return [...new FormData(form)].map(([name, value]) => [name, String(value)]).filter(([, value]) => value.trim());
}

/**
 * Sets the menus up for the kind in `wanted`, and every field to its value there or else to its default.
 * @param {Choices} choices
 * @param {unknown[][]} wanted
 */
function fill(choices, wanted) {
  const values = (/** @type {string} */ name) =>
    wanted.filter(([key]) => key === name).map(([, value]) => String(value));
  const kind = Object.keys(choices.kinds).find((name) => values("kind").includes(name)) ?? "sudoku";
  const { level: levels, ...menus } = choices.kinds[kind];
  for (const [name, options] of Object.entries(menus)) {
    field(name).replaceChildren(new Option("usual", ""), ...options.map((option) => new Option(option)));
    field(name)
      .closest("label")
      ?.toggleAttribute("hidden", options.length === 0);
  }
  field("max-trial")
    .closest("label")
    ?.toggleAttribute("hidden", kind !== "futoshiki");
  byId("print-levels", HTMLElement).replaceChildren(...levels.map(levelBox));
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
    if (input.type === "checkbox") input.checked = values(input.name).includes(input.value);
    else input.value = values(input.name)[0] ?? "";
    if (input instanceof HTMLSelectElement && input.selectedIndex < 0) input.selectedIndex = 0;
  }
  field("seed").value ||= String(freshSeed());
}

/** @param {string} value */
function levelBox(value) {
  const label = document.createElement("label");
  label.append(Object.assign(document.createElement("input"), { type: "checkbox", name: "level", value }), ` ${value}`);
  return label;
}

async function run() {
  const thisRun = ++latestRun;
  printer.cancel();
  keep("print", { settings: settings() });
  showBusy(true);
  try {
    const font = new Uint8Array(
      (await byId("print-font", HTMLInputElement).files?.[0]?.arrayBuffer()) ?? new ArrayBuffer(0),
    );
    const printed = await printer.ask({ fields: settings(), font });
    if (thisRun === latestRun) showPack(printed);
  } catch (fault) {
    if (thisRun === latestRun) say("print-message", fault);
  }
  if (thisRun === latestRun) showBusy(false);
}

/** @param {boolean} isBusy */
function showBusy(isBusy) {
  progress.removeAttribute("value");
  progress.hidden = byId("print-cancel", HTMLElement).hidden = !isBusy;
  if (!isBusy) return;
  say("print-message", "Making the pack…");
  for (const id of ["print-pdf", "print-text"]) byId(id, HTMLElement).hidden = true;
  byId("print-pages", HTMLElement).replaceChildren();
}

/** @param {{ pdf: Uint8Array<ArrayBuffer>, pages: string[], lines: string }} printed */
function showPack({ pdf, pages, lines }) {
  offer("print-pdf", new Blob([pdf], { type: "application/pdf" }));
  offer("print-text", new Blob([lines], { type: "text/plain" }));
  byId("print-pages", HTMLElement).replaceChildren(...pages.slice(0, MOST_PREVIEWS).map(svg));
  const rest = pages.length > MOST_PREVIEWS ? ` The preview shows the first ${MOST_PREVIEWS}.` : "";
  say("print-message", `${pages.length} ${pages.length === 1 ? "page" : "pages"}.${rest}`);
}

/**
 * @param {string} id
 * @param {Blob} file
 */
function offer(id, file) {
  const link = byId(id, HTMLAnchorElement);
  URL.revokeObjectURL(link.href);
  Object.assign(link, { href: URL.createObjectURL(file), hidden: false });
}
