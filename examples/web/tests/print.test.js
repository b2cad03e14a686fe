import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { button, fillIn, latin, look, onPage, otherTab, press, reload, says, shows } from "./harness.js";

const pack = (...flags) => latin("pack", ...flags, "--output=-");

async function order(page, fields) {
  await page.locator("details").evaluate((details) => (details.open = true));
  await fillIn(page.locator("#print-form"), Object.entries(fields));
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download PDF").click()]);
  return readFileSync(await file.path());
}

/** From now on, the page's workers count the puzzles that they make. */
async function countMaking(page) {
  for (const worker of page.workers()) {
    await worker.evaluate(() => Object.assign(self, { made: 0, reportProgress: () => self.made++ }));
  }
  return async () => {
    const counts = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.made)));
    return counts.reduce((sum, count) => sum + count);
  };
}

for (const [fields, ...flags] of [
  [
    { level: "expert", symmetry: "rotational", title: "Łódź <b>club</b>", hints: "", seed: "7" },
    ...["sudoku", "--size=9", "--level=easy,expert", "--symmetry=rotational", "--title=Łódź <b>club</b>", "--hints"],
  ],
  [
    { kind: "futoshiki", size: "6", paper: "US Letter ", rules: "", language: "de", seed: "8" },
    ...["futoshiki", "--size=6", "--level=easy", "--paper=letter", "--rules", "--language=de"],
  ],
  [
    { kind: "futoshiki", size: "5", level: "expert", walkthroughs: "", count: "2", seed: "4" },
    ...["futoshiki", "--size=5", "--level=easy,expert", "--walkthroughs", "--count=2"],
  ],
  [
    { variant: "killer", size: "6", count: "2", seed: "9" },
    ...["sudoku", "--variant=killer", "--size=6", "--level=easy", "--count=2"],
  ],
  [
    { kind: "kids", level: "2", sheets: "5", "name-date": "", tiles: "", seed: "18446744073709551615" },
    ...["kids", "--level=1,2", "--sheets=5", "--name-date", "--tiles"],
  ],
]) {
  onPage(`the pack of ${flags.join(" ")} has the command's bytes`, "print", async (page) => {
    await order(page, fields);
    const native = pack(...flags, `--seed=${fields.seed}`);
    assert.ok((await download(page)).equals(native));
    await reload(page);
    assert.ok((await download(page)).equals(native));
    await look(page, `print-${fields.seed.slice(0, 2)}`);
  });
}

onPage("the first press of Download after typing gives what was typed", "print", async (page) => {
  await order(page, { seed: "3" });
  const before = await button(page, "Download PDF").boundingBox();
  await page.locator("[name=title]").pressSequentially("Friday club");
  const native = pack("sudoku", "--size=9", "--level=easy", "--seed=3", "--title=Friday club");
  assert.ok((await download(page)).equals(native));
  assert.deepEqual(await button(page, "Download PDF").boundingBox(), before);
});

onPage("a change of the pages keeps the puzzles", "print", async (page) => {
  await order(page, { count: "40" });
  await says(page, "40 puzzles on");
  const made = await countMaking(page);
  await order(page, { "name-date": "" });
  await page.locator("#print-pages").getByText("Date").first().waitFor();
  assert.equal(await made(), 0);
  const first = await download(page);
  await press(page, "Other puzzles");
  assert.ok(!(await download(page)).equals(first));
  assert.ok((await made()) >= 40);
  await press(page, "Earlier puzzles");
  assert.ok((await download(page)).equals(first));
});

onPage("a long run has a count and a Cancel, and a bad layout is refused during it", "print", async (page) => {
  await order(page, { size: "16", level: "expert", count: "2000" });
  await shows(page, /[1-9]\d* of 2,000 puzzles made/);
  await look(page, "print-busy");
  await order(page, { "per-page": "12" });
  await says(page, "At 12 a page, the cells");
  await order(page, { "per-page": "1" });
  await shows(page, "of 2,000 puzzles made");
  await press(page, "Cancel");
  await says(page, "Cancelled.");
});

onPage("errors name the field as the form does", "print", async (page) => {
  await order(page, { paper: "foolscap" });
  await says(page, /^"foolscap" is not a paper/);
  await order(page, { paper: "", count: "0" });
  await says(page, /^Number of puzzles: /);
});

onPage("a preset keeps pasted puzzles, and they count only while they are shown", "print", async (page) => {
  const own = latin("generate", "sudoku", "--count=3", "--seed=1", "--format=line").toString();
  await order(page, { seed: "3", source: "own", from: own });
  await page.selectOption("#preset", "care-home");
  await says(page, /^3 puzzles on [4-6] pages/);
  await reload(page);
  assert.ok(await page.isVisible("[name=from]"));
  assert.equal(await page.inputValue("[name=from]"), own);

  await order(page, { source: "new" });
  assert.ok((await download(page)).equals(pack("sudoku", "--preset=care-home", "--seed=3")));
  await reload(page);
  assert.equal(await page.inputValue("[name=from]"), own);
});

onPage("a second tab follows what is typed, and overwrites none of it", "print", async (page) => {
  const tab = await otherTab(page, "print");
  const title = "The puzzle club meets on Fridays";
  await page.locator("[name=title]").pressSequentially(title, { delay: 10 });
  await tab.waitForFunction((title) => document.querySelector("[name=title]").value === title, title);
  assert.equal(await page.inputValue("[name=title]"), title);
});

onPage("pictures are offered only for the levels that they fit", "print", async (page) => {
  await order(page, { kind: "kids", theme: "shapes", level: "5" });
  await page.locator("option[value=shapes]:disabled").waitFor({ state: "attached" });
  await page.locator("#print-pages").getByText("Level 5").first().waitFor();
});
