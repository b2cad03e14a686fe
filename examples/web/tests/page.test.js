// What holds for the page as a whole: its size, its storage, its languages and its colours.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  addressOf,
  cell,
  isTitled,
  load,
  look,
  network,
  onPage,
  press,
  ready,
  reload,
  says,
  shows,
} from "./harness.js";

const SMALL = "..212..41..334..";

async function visit(page, view) {
  await page.goto(addressOf(view));
  await page.locator(`nav [href="#${view}"][aria-current]`).waitFor();
}

for (const [locale, view] of [
  ["en-GB", ""],
  ["de-AT", ""],
  ["en-GB", `play?puzzle=${SMALL}`],
]) {
  onPage(
    `the first load of #${view} in ${locale} is under 600 KB`,
    view,
    async () => {
      assert.ok(network.served.includes("dist/latin-small_bg.wasm"));
      const bytes = network.served.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
      console.log(`first load: ${Math.round(bytes / 1000)} KB compressed`);
      assert.ok(bytes < 600_000);
    },
    { locale },
  );
}

onPage(
  "what the first release stored is all still there",
  "solve",
  async (page) => {
    for (let visits = 0; visits < 2; visits++) {
      await visit(page, "solve");
      await cell(page, 0, 4, "4$").waitFor();
      await cell(page, 2, 4, "2, given").waitFor();
      await visit(page, "play");
      await cell(page, 2, 4, "the dog$").waitFor();
      await shows(page, "★ 12");
      await press(page, "New");
      await shows(page, "Adds: Pointing");
      await visit(page, "print");
      await says(page, "1 puzzle on 2 pages");
      assert.equal(await page.inputValue("[name=title]"), "Friday");
      assert.ok(await page.isVisible("[name=from]"));
      await reload(page);
    }
  },
  {
    stored: {
      "latin.solve": JSON.stringify({ puzzle: SMALL, entries: "4..............." }),
      "latin.play": JSON.stringify({
        saved: { puzzle: "k2:12.4.41221.34.21", entries: "..3............." },
        stars: 12,
      }),
      "latin.print": `{"settings":[["kind","futoshiki"],["title","Friday"],["seed","5"],["from","${SMALL}"]]}`,
    },
  },
);

onPage(
  "the first release's entries are kept in a puzzle with several solutions",
  "solve",
  async (page) => {
    await shows(page, "Stage 1 of 2");
    await cell(page, 1, 4, "2$").waitFor();
  },
  { stored: { "latin.solve": JSON.stringify({ puzzle: "1...............", entries: ".2.............." }) } },
);

onPage(
  "what version 0.2 stored is all still there",
  "solve",
  async (page) => {
    await page.selectOption("#language", "en");
    await shows(page, "Stage 1 of 2");
    await cell(page, 0, 4, "1").waitFor();
    await visit(page, "play");
    await cell(page, 0, 4, "4$").waitFor();
    await press(page, "Undo");
    await cell(page, 0, 4, "empty").waitFor();
    await visit(page, "print");
    await ready(page);
    assert.equal(await page.inputValue("[name=title]"), "Friday");
  },
  { stored: JSON.parse(readFileSync("../tests/fixtures/page.json", "utf8")) },
);

for (const damage of ["{", "7", '{"puzzle":1,"saved":{"puzzle":"x"},"stars":"many","settings":[["kind","x"],[]]}']) {
  const keys = ["solve", "play", "print", "choice", "language", "puzzle.a"];
  onPage(
    `storage that is damaged to ${damage.slice(0, 12)} is passed over`,
    "solve",
    async (page) => {
      for (const view of ["print", "play"]) {
        await visit(page, view);
        await ready(page);
      }
      await isTitled(page, "Sudoku 9×9", "Easy");
    },
    { stored: Object.fromEntries(keys.map((key) => [`latin.${key}`, damage])) },
  );
}

onPage("full storage is told of, and the page goes on", "solve", async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.keyboard.type("12");
  await shows(page, "storage is full");
  await cell(page, 0, 9, "1, given").waitFor();
  await cell(page, 1, 9, "2, given").waitFor();
});

for (const view of ["solve", "print"]) {
  onPage(
    `a failed load of ${view} can be tried again`,
    view,
    async (page) => {
      await says(page, "Part of this page could not be loaded.");
      network.refused = undefined;
      await press(page, "Try again");
      await ready(page);
    },
    { refused: ".wasm" },
  );
}

onPage(
  "the language is the browser's until another is chosen",
  "solve",
  async (page) => {
    await shows(page, "Phase 1 von 2");
    await page.selectOption("#language", "en");
    await load(page, SMALL);
    await press(page, "Hint");
    await says(page, "Look at");
    for (const [code, hint] of Object.entries({ es: "Fíjate|Mira", fr: "Regarde", de: "Sieh dir" })) {
      await page.selectOption("#language", code);
      await says(page, new RegExp(hint));
      await look(page, code);
    }
    await page.selectOption("#language", "fr");
    await reload(page);
    assert.equal(await page.getAttribute("html", "lang"), "fr");
    await visit(page, "print");
    await page.locator("#print-pages").getByText("Solutions").first().waitFor();
    await look(page, "print-fr");
  },
  { locale: "de-AT" },
);

onPage("the grid follows dark mode", "play", async (page) => {
  await page.locator('#board .paper[fill="#ffffff"]').waitFor();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.locator('#board .paper:not([fill="#ffffff"])').waitFor();
  await press(page, "Steps");
  await shows(page, "Step 1 of");
  await look(page, "dark");
});
