/** @import { Engine, Entry, Menus } from "./engine.js" */
/** @import { Fields } from "./fields.js" */
import { find, make } from "./dom.js";
import { controlsIn, offerGroup, read, textsOf, without, write } from "./fields.js";
import { say, writeWords } from "./words.js";

const KINDS = ["sudoku", "futoshiki", "kids"];

/** The part of a form that chooses new puzzles. It offers only what the engine can make. */
export class Picker {
  #root;
  #engine;
  #levelType;
  /** @type {Menus["techniques"]} */
  #techniques = [];
  /** @type {Menus["themes"]} */
  #themes = [];

  /**
   * @param {HTMLElement} root
   * @param {Engine} engine
   * @param {"radio" | "checkbox"} levelType Whether one level is chosen, or several.
   */
  constructor(root, engine, levelType) {
    this.#root = root;
    this.#engine = engine;
    this.#levelType = levelType;
    root.append(find("#picker", HTMLTemplateElement).content.cloneNode(true));
    writeWords(root);
  }

  get fields() {
    return read(controlsIn(this.#root));
  }

  /**
   * Follows a change of one of its controls.
   * @param {string} name
   */
  async changed(name) {
    if (name === "kind") await this.fill(without(this.fields, ["variant", "size", "technique"]));
    else if (name === "variant" || name === "size") await this.fill(this.fields);
    else this.#followChoices();
  }

  /**
   * Comes as near to `fields` as the menus allow.
   * @param {Fields} fields
   * @returns {Promise<void>}
   */
  async fill(fields) {
    const before = String(this.fields);
    const kind = KINDS.find((it) => textsOf(fields, "kind").includes(it)) ?? KINDS[0];
    const boxes = controlsIn(this.#part("variants"));
    const variants = boxes.map(({ value }) => value).filter((it) => textsOf(fields, "variant").includes(it));
    const size = Number(textsOf(fields, "size")[0]);
    /** @type {Menus} */
    const menus = await this.#ask({ kind, variants, size: size >= 1 ? Math.floor(size) : null });
    // What the user has chosen while the engine was busy must not be overwritten.
    if (String(this.fields) !== before) return this.fill(this.fields);
    this.#build(menus);

    /** @type {Fields} */
    const chosen = [["kind", kind], ["size", String(menus.size)], ...without(fields, ["kind", "size"])];
    write(controlsIn(this.#root), chosen);
    for (const box of boxes) {
      box.disabled = !menus.variants.includes(box.value);
      box.checked &&= !box.disabled;
    }
    const levels = controlsIn(this.#part("levels"));
    if (!levels.some(({ checked }) => checked)) levels[0].checked = true;
    this.#followChoices();
  }

  /** @param {object} choice */
  async #ask(choice) {
    const form = this.#root.closest("form");
    form?.setAttribute("aria-busy", "true");
    try {
      return await this.#engine.ask({ menus: choice });
    } finally {
      form?.removeAttribute("aria-busy");
    }
  }

  /** @param {Menus} menus */
  #build({ variants, sizes, levels, techniques, themes }) {
    offerGroup(this.#part("variants"), variants.length > 0);
    this.#fillMenu(
      "size",
      sizes.map((size) => new Option(`${size}×${size}`, String(size))),
    );
    const themeOptions = themes.map(({ id }) => new Option(say(`theme-${id}`), id));
    this.#fillMenu("theme", themeOptions, say("theme-usual"));
    const techniqueOptions = techniques.map(({ id, name }) => new Option(name, id));
    this.#fillMenu("technique", techniqueOptions, say("technique-none"));
    [this.#techniques, this.#themes] = [techniques, themes];

    const cards = levels.map((level) => {
      const input = make("input", { type: this.#levelType, name: "level", value: level.id });
      const about = make("small", {}, themes.length > 0 ? level.description : techniquesInWords(level));
      return make("label", { className: "card" }, input, make("b", {}, level.name), about);
    });
    find(".cards", HTMLElement, this.#part("levels")).replaceChildren(...cards);
  }

  /**
   * @param {string} name
   * @param {HTMLOptionElement[]} options
   * @param {string} [none] The words for choosing none of them, if that can be done.
   */
  #fillMenu(name, options, none) {
    const menu = find("select", HTMLSelectElement, this.#part(name));
    menu.replaceChildren(...(none ? [new Option(none, "")] : []), ...options);
    offerGroup(this.#part(name), options.length > 0);
  }

  /** A technique implies its level, and a level rules out the themes with too few symbols. */
  #followChoices() {
    const chosenLevels = textsOf(this.fields, "level");
    const themeMenu = find("select", HTMLSelectElement, this.#part("theme"));
    this.#themes.forEach(({ levels }, at) => {
      // The first option is the level's usual theme.
      const option = themeMenu.options[at + 1];
      option.disabled = !chosenLevels.every((level) => levels.includes(level));
      if (option.disabled && option.selected) themeMenu.selectedIndex = 0;
    });

    const [id] = textsOf(this.fields, "technique");
    const technique = this.#techniques.find((it) => it.id === id);
    this.#part("levels").disabled = technique !== undefined;
    find("small", HTMLElement, this.#part("technique")).textContent = technique ? `${technique.description}.` : "";
  }

  /** @param {string} name */
  #part(name) {
    return find(`[data-part=${name}]`, HTMLFieldSetElement, this.#root);
  }
}

/** @param {Entry} level Its description lists the techniques that it adds. */
function techniquesInWords({ id, description }) {
  // Beyond the levels there are too many to list.
  if (id === "beyond") return say("needs-beyond");
  return say(id === "easy" ? "needs-first" : "needs", description);
}
