import { byId, say } from "./dom.js";
import { Engine } from "./engine.js";
import * as play from "./play.js";
import * as print from "./print.js";
import * as solve from "./solve.js";

const VIEWS = Object.entries({ solve, print, play });
const engine = new Engine("puzzles");
const choices = engine.ask({ view: "choices" });
const started = new Set();

/** Shows the view that the address names, and starts it the first time. */
async function route() {
  const [current, view] = VIEWS.find(([name]) => location.hash === `#${name}`) ?? VIEWS[0];
  for (const [name] of VIEWS) byId(`${name}-view`, HTMLElement).hidden = name !== current;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${current}` ? "page" : null;
  }
  if (started.has(current)) return;
  started.add(current);
  try {
    await view.start(engine, await choices);
  } catch (fault) {
    byId("failure", HTMLElement).hidden = false;
    say("failure", fault);
  }
}

addEventListener("hashchange", route);
route();
