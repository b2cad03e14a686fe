/** @import { Engine } from "./engine.js" */
/** @import { Fields } from "./fields.js" */
import { byId, find, freshSeed } from "./dom.js";
import { asFields, controlsIn, offerGroup, read, readInUse, textsOf, without, write } from "./fields.js";
import { Picker } from "./picker.js";
import { keep, recall } from "./store.js";
import { language, say } from "./words.js";

/** The Print view's form, which is saved as it is filled in. */
export class PrintForm {
  element = find("#print-form", HTMLFormElement);
  #presetMenu = find("#preset", HTMLSelectElement);
  #seed = find("[name=seed]", HTMLInputElement);
  /** @type {Map<string, Fields>} */
  #presets = new Map();
  /** @type {string[]} */
  #earlierSeeds = [];
  /** Until the saved settings have been written in, saving would lose them. */
  isReady = false;
  #picker;
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#picker = new Picker(byId("print-picker"), engine, "checkbox");
  }

  /** The fields that apply, as the engine takes them. It throws if the browser can see that one is wrong. */
  get order() {
    const wrong = controlsIn(this.element).find((it) => it.willValidate && !it.validity.valid);
    if (wrong) throw new Error(`${wrong.labels?.[0].firstElementChild?.textContent}: ${wrong.validationMessage}`);
    const fields = without(readInUse(this.element), ["source"]);
    if (textsOf(fields, "language").length === 0) fields.push(["language", language]);
    if (this.#isForOwn && textsOf(fields, "from").length === 0) throw new Error("paste-own");
    // English is what a pack has without a catalogue.
    return fields.filter(([name, text]) => name !== "language" || text !== "en");
  }

  /** It saves nothing, since another tab may have gone on typing in the meantime. */
  async restore() {
    const fields = asFields(recall("print").settings);
    // The first release had no choice of source: any pasted puzzles were used.
    if (textsOf(fields, "source").length === 0) {
      fields.push(["source", textsOf(fields, "from").length > 0 ? "own" : "new"]);
    }
    await this.#picker.fill(fields);
    await this.#listPresets();
    write(this.#ownControls, fields);
    this.isReady = true;
    this.#settle();
  }

  /**
   * Follows the user's change of a control.
   * @param {EventTarget | null} control
   */
  async changed(control) {
    if (control === this.#presetMenu) {
      await this.#applyPreset();
    } else {
      const { name } = Object(control);
      if (!["title", "paper", "seed"].includes(name)) this.#presetMenu.value = "";
      await this.#picker.changed(name);
      if (name === "kind") await this.#listPresets();
    }
    this.#settle();
    this.save();
  }

  get hasEarlierSeed() {
    return this.#earlierSeeds.length > 0;
  }

  goBackToEarlierSeed() {
    this.#seed.value = this.#earlierSeeds.pop() ?? this.#seed.value;
    this.save();
  }

  drawNewSeed() {
    this.#earlierSeeds.push(this.#seed.value);
    this.#seed.value = String(freshSeed());
    this.save();
  }

  save() {
    if (this.isReady) keep("print", { settings: read(controlsIn(this.element)) });
  }

  /** The controls that are not the picker's. */
  get #ownControls() {
    return controlsIn(this.element).filter((it) => !it.closest("#print-picker"));
  }

  get #kind() {
    return textsOf(this.#picker.fields, "kind")[0];
  }

  get #isForOwn() {
    return find("[name=source][value=own]", HTMLInputElement).checked;
  }

  async #listPresets() {
    this.#presets = new Map(await this.#engine.call({ name: "presets", kind: this.#kind }));
    const options = [...this.#presets.keys()].map((name) => new Option(say(`preset-${name}`), name));
    this.#presetMenu.replaceChildren(new Option(say("preset-none"), ""), ...options);
  }

  /** A preset changes only the fields that it names. */
  async #applyPreset() {
    const preset = this.#presets.get(this.#presetMenu.value);
    if (!preset) return;
    const names = preset.map(([name]) => name);
    await this.#picker.fill([...preset, ...without(this.#picker.fields, names)]);
    const named = this.#ownControls.filter(({ name }) => names.includes(name));
    write(named, preset);
  }

  /** Shows the groups that apply to the source and the kind, and sees that there is a seed. */
  #settle() {
    const applying = this.#isForOwn ? ["own"] : ["new", this.#kind];
    for (const group of this.element.querySelectorAll("fieldset")) {
      const needs = group.dataset.for?.split(" ");
      const applies = applying.some((it) => needs?.includes(it));
      if (needs) offerGroup(group, applies);
    }
    byId("print-new").ariaDisabled = String(this.#isForOwn);
    this.#seed.value ||= String(freshSeed());
  }
}
