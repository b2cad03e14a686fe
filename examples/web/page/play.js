/** @import { Choices, Engine, Shown } from "./engine.js" */
import { Board } from "./board.js";
import { button, byId, freshSeed, onClick, say, svg } from "./dom.js";
import { inTurn } from "./engine.js";
import { keep, recall } from "./store.js";

/** @typedef {Shown & { level: number, pictures: string[], focus: string | null, wrong: boolean, won: boolean }} Game */

/**
 * @param {Engine} engine
 * @param {Choices} choices
 */
export async function start(engine, { lessons }) {
  const [levels, stored] = [byId("play-level", HTMLSelectElement), recall("play")];
  const [board, queue] = [new Board("play-board", press), inTurn()];
  const ask = (/** @type {unknown} */ saved, /** @type {object} */ action) =>
    engine.ask({ view: "play", saved, action });
  const deal = (/** @type {number} */ level) => ({ name: "deal", level, seed: freshSeed() });
  /** @type {Game} */
  let game = await ask(stored.saved, { name: "show" }).catch(() => ask({}, deal(1)));
  let stars = Number.isSafeInteger(stored.stars) ? Math.max(Number(stored.stars), 0) : 0;

  /** @param {object} action */
  function act(action) {
    return queue(async () => {
      const hadWon = game.won;
      game = await ask(game.saved, action);
      if (game.won && !hadWon) stars += 1;
      draw();
    }).catch((fault) => say("play-message", fault));
  }

  function draw() {
    keep("play", { saved: game.saved, stars });
    show(0);
    if (game.wrong) board.shake();
    if (game.focus) board.choose(game.focus);
    levels.value = String(game.level);
    byId("play-guidance", HTMLElement).textContent = lessons[game.level - 1].guidance;
    byId("play-stars", HTMLElement).textContent = `★ ${stars}`;
    const keys = byId("play-keys", HTMLElement);
    if (keys.dataset.layout === game.symbols.join()) return;
    keys.dataset.layout = game.symbols.join();
    keys.replaceChildren(
      ...game.pictures.map((picture, at) => button(game.symbols[at], () => place(at + 1), svg(picture))),
    );
  }

  /** @param {number} frame */
  function show(frame) {
    board.draw(game.frames[frame].svg, game.squares);
    say("play-message", game.frames[frame].text);
  }

  /** @param {number} value */
  function place(value) {
    return act({ name: "place", cell: board.cell, value });
  }

  /** @param {string} key */
  function press(key) {
    const isSymbol = Number(key) >= 1 && Number(key) <= game.symbols.length;
    if (isSymbol) place(Number(key));
    return isSymbol;
  }

  for (const { level, name } of lessons) levels.add(new Option(`${level}. ${name}`, String(level)));
  levels.addEventListener("change", () => act(deal(Number(levels.value))));
  onClick("play-new", () => act(deal(game.level)));
  onClick("play-check", () => act({ name: "check" }));
  // A second press gives the rest of the hint away.
  onClick("play-hint", () => (game.frames.length > 1 ? show(1) : act({ name: "hint" })));
  draw();
}
