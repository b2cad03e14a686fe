// Runs one of the WebAssembly modules, off the page's thread.

/** @import { Call } from "./engine.js" */

const wanted = new URL(import.meta.url).searchParams.get("module");
const loading = load(wanted === "print" || wanted === "full" ? wanted : "small");

/** @param {string} name */
async function load(name) {
  try {
    const module = await import(`./latin-${name}.js`);
    await module.default();
    return { engine: new module.Engine(), Printer: module.Printer, printer: module.Printer && new module.Printer() };
  } catch {
    return undefined;
  }
}

/**
 * @param {NonNullable<Awaited<typeof loading>>} module
 * @param {Call} call
 */
function answer({ engine, Printer, printer }, call) {
  switch (call.name) {
    case "ask": {
      const reply = engine.ask(JSON.stringify(call.request), call.language);
      return reply === undefined ? { needsFull: true } : { reply: JSON.parse(reply) };
    }
    case "presets":
      return { reply: JSON.parse(Printer.presets(call.kind)) };
    case "check":
      return { reply: Printer.check(call.fields, call.font) };
    case "make":
      return { reply: printer.make(call.fields) };
    case "print": {
      const printed = printer.print(call.fields, call.font);
      const reply = { pdf: printed.pdf, pages: printed.pages, lines: printed.lines, count: printed.count };
      printed.free();
      return { reply };
    }
  }
}

Object.assign(globalThis, {
  reportProgress: (/** @type {number} */ made, /** @type {number} */ wanted) =>
    postMessage({ progress: [made, wanted] }),
});

addEventListener("message", async ({ data }) => {
  const module = await loading;
  if (!module) return postMessage({ broken: "load-failed" });
  try {
    postMessage(answer(module, data));
  } catch (fault) {
    // The module's own errors are text. Anything else is a trap, after which it can't be used.
    postMessage(typeof fault === "string" ? { fault } : { broken: "crashed" });
  }
});
