// Runs one of the two WebAssembly modules, off the page's thread.

const name = new URL(import.meta.url).searchParams.get("module") === "print" ? "print" : "puzzles";
const loaded = import(`./latin-${name}.js`).then(async (module) => {
  await module.default();
  return module;
});

Object.assign(globalThis, {
  reportProgress: (/** @type {number} */ made, /** @type {number} */ wanted) =>
    postMessage({ progress: [made, wanted] }),
});

addEventListener("message", async ({ data }) => {
  try {
    const module = await loaded;
    if (name === "puzzles") return postMessage({ reply: JSON.parse(module.ask(JSON.stringify(data))) });
    const printed = module.print(JSON.stringify(data.fields), data.font);
    postMessage({ reply: { pdf: printed.pdf, pages: printed.pages, lines: printed.lines } });
    printed.free();
  } catch (fault) {
    postMessage({ fault: String(fault) });
  }
});
