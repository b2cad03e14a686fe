/** @import { Square } from "./engine.js" */
import { byId, svg } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A figure with a button over each cell. One of them is chosen, and the arrow keys move the choice. */
export class Board {
  /** @type {Square[]} */
  #squares = [];
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #chosen = 0;

  /**
   * @param {string} id
   * @param {(key: string) => boolean} onKey Tells whether it took the key.
   */
  constructor(id, onKey) {
    this.element = byId(id, HTMLElement);
    this.element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.#move(event.key) || onKey(event.key)) event.preventDefault();
    });
  }

  get cell() {
    return this.#squares[this.#chosen].cell;
  }

  get #size() {
    return Math.sqrt(this.#squares.length);
  }

  /**
   * @param {string} figure
   * @param {Square[]} squares
   */
  draw(figure, squares) {
    const picture = svg(figure);
    if (squares.length !== this.#squares.length) this.#makeButtons(squares.length);
    this.#squares = squares;
    this.element.querySelector("svg")?.remove();
    this.element.prepend(picture);
    this.element.style.setProperty("--size", String(this.#size));
    const { x, y, width } = picture.viewBox.baseVal;
    const share = (/** @type {number} */ length) => `${(100 * length) / width}%`;
    squares.forEach(({ centre, label }, at) => {
      const [left, top] = [share(centre[0] - 0.5 - x), share(centre[1] - 0.5 - y)];
      Object.assign(this.#buttons[at].style, { left, top, width: share(1), height: share(1) });
      this.#buttons[at].ariaLabel = label;
    });
  }

  /** @param {string} cell */
  choose(cell) {
    this.#choose(this.#squares.findIndex((square) => square.cell === cell));
  }

  shake() {
    const chosen = this.#buttons[this.#chosen];
    chosen.classList.add("shake");
    chosen.addEventListener("animationend", () => chosen.classList.remove("shake"), { once: true });
  }

  /** @param {number} count */
  #makeButtons(count) {
    this.#buttons = Array.from({ length: count }, (_, at) => {
      const button = document.createElement("button");
      button.addEventListener("click", () => this.#choose(at).focus());
      return button;
    });
    this.element.replaceChildren(...this.#buttons);
    this.#choose(0);
  }

  /** @param {number} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    this.#buttons.forEach((button, at) => (button.tabIndex = at === chosen ? 0 : -1));
    return this.#buttons[chosen];
  }

  /** @param {string} key */
  #move(key) {
    if (!(key in ARROWS)) return false;
    const [size, [down, across]] = [this.#size, ARROWS[key]];
    const within = (/** @type {number} */ line) => Math.min(Math.max(line, 0), size - 1);
    this.#choose(
      size * within(Math.floor(this.#chosen / size) + down) + within((this.#chosen % size) + across),
    ).focus();
    return true;
  }
}
