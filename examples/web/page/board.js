/** @import { Shown, Square } from "./engine.js" */
import { byId, make, svg } from "./dom.js";
import { gapLabel, squareLabel } from "./labels.js";

/** The engine's figure, with a button over each cell. One of the cells is chosen. */
export class Board {
  #element = byId("board");
  /** A large grid scrolls in this. */
  #viewport = byId("viewport");
  /** @type {Square[]} */
  #squares = [];
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {HTMLButtonElement[]} */
  #gaps = [];
  #chosen = 0;
  /** The cell that a step or a message is about. @type {string | null} */
  #target = null;
  #onGap;

  /** @param {(first: string, second: string) => unknown} onGap Called for a tap between two cells. */
  constructor(onGap) {
    this.#onGap = onGap;
    // The viewport changes when a phone is turned.
    new ResizeObserver(() => this.#target && this.#centreOn(this.#target)).observe(this.#viewport);
  }

  get chosen() {
    return this.#squares[this.#chosen];
  }

  get #size() {
    return Math.sqrt(this.#squares.length);
  }

  /** @param {Shown} shown */
  draw(shown) {
    const hasNewSize = shown.squares.length !== this.#squares.length;
    this.#squares = shown.squares;
    if (hasNewSize) this.#makeButtons();
    this.#element.style.setProperty("--size", String(this.#size));
    this.#element.classList.toggle("large", this.#size > 9);

    const figure = svg(shown.svg);
    this.#element.querySelector("svg")?.remove();
    this.#element.prepend(figure);
    this.#squares.forEach((square, at) => {
      lay(this.#buttons[at], figure, square.centre, [1, 1]);
      this.#buttons[at].ariaLabel = squareLabel(shown, square);
    });

    const hasGaps = shown.kind === "futoshiki" && shown.stage === "setting";
    if (hasNewSize || !hasGaps) for (const gap of this.#gaps.splice(0)) gap.remove();
    if (hasGaps) this.#drawGaps(figure);
    this.#markChoice();
  }

  /**
   * The square so many rows down and columns across, if the grid has one there.
   * @param {Square} square
   * @param {number} down
   * @param {number} across
   */
  beside(square, down, across) {
    const at = this.#indexOf(square.cell);
    const [row, column] = [Math.floor(at / this.#size) + down, (at % this.#size) + across];
    const isOnGrid = [row, column].every((line) => line >= 0 && line < this.#size);
    return isOnGrid ? this.#squares[row * this.#size + column] : undefined;
  }

  /** @param {string} cell */
  choose(cell) {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#chosen = this.#indexOf(cell);
    this.#markChoice();
    this.#buttons[this.#chosen].scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus) this.focus();
  }

  /**
   * Moves the choice in reading order, as far as there are cells.
   * @param {1 | -1} direction
   */
  advance(direction) {
    this.choose((this.#squares[this.#chosen + direction] ?? this.chosen).cell);
  }

  focus() {
    this.#buttons[this.#chosen].focus({ preventScroll: true });
  }

  /** @param {string | null} cell */
  keepInView(cell) {
    this.#target = cell;
    if (cell) this.#centreOn(cell);
  }

  /** @param {string} cell */
  #centreOn(cell) {
    const [view, target] = [this.#viewport, this.#buttons[this.#indexOf(cell)]];
    view.scrollTo({
      left: this.#element.offsetLeft + target.offsetLeft + (target.offsetWidth - view.clientWidth) / 2,
      top: this.#element.offsetTop + target.offsetTop + (target.offsetHeight - view.clientHeight) / 2,
    });
  }

  shake() {
    const chosen = this.#buttons[this.#chosen];
    chosen.classList.add("shake");
    chosen.addEventListener("animationend", () => chosen.classList.remove("shake"), { once: true });
  }

  /** @param {string} cell */
  #indexOf(cell) {
    return this.#squares.findIndex((square) => square.cell === cell);
  }

  #markChoice() {
    const { value } = this.chosen;
    this.#buttons.forEach((button, at) => {
      button.tabIndex = at === this.#chosen ? 0 : -1;
      button.classList.toggle("alike", value !== null && this.#squares[at].value === value);
    });
  }

  #makeButtons() {
    this.#chosen = 0;
    this.#buttons = this.#squares.map(({ cell }) => {
      const button = make("button", { className: "square" });
      button.addEventListener("click", () => {
        this.choose(cell);
        this.focus();
      });
      return button;
    });
    this.#element.replaceChildren(...this.#buttons);
  }

  /** @param {SVGSVGElement} figure */
  #drawGaps(figure) {
    const pairs = this.#squares.flatMap((first) =>
      [this.beside(first, 0, 1), this.beside(first, 1, 0)].flatMap((second) => (second ? [{ first, second }] : [])),
    );
    pairs.forEach(({ first, second }, at) => {
      const onclick = () => this.#onGap(first.cell, second.cell);
      this.#gaps[at] ??= this.#element.appendChild(make("button", { className: "gap", tabIndex: -1, onclick }));
      this.#gaps[at].ariaLabel = gapLabel(first, second);

      const [across, down] = [0, 1].map((axis) => second.centre[axis] - first.centre[axis]);
      const lane = across + down - 1;
      const [x, y] = [first.centre[0] + across / 2, first.centre[1] + down / 2];
      lay(this.#gaps[at], figure, [x, y], down ? [1, lane] : [lane, 1]);
    });
  }
}

/**
 * Lays `button` over a part of `figure`, in the figure's units.
 * @param {HTMLElement} button
 * @param {SVGSVGElement} figure
 * @param {[number, number]} centre
 * @param {[number, number]} extent
 */
function lay(button, figure, [x, y], [width, height]) {
  const view = figure.viewBox.baseVal;
  const share = (/** @type {number} */ length) => `${(100 * length) / view.width}%`;
  Object.assign(button.style, {
    left: share(x - width / 2 - view.x),
    top: share(y - height / 2 - view.y),
    width: share(width),
    height: share(height),
  });
}
