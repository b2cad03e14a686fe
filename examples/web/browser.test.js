import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const files = new Map(readdirSync("dist").map((name) => [`/${name}`, readFileSync(`dist/${name}`)]));
const served = [];
const server = createServer((request, response) => {
  const path = request.url.split("?")[0];
  served.push(path);
  response.writeHead(files.has(path) ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "font/ttf" });
  response.end(files.get(path));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${server.address().port}`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close().then(() => server.close()));

const latin = (...flags) => execFileSync(process.env.LATIN, flags);
const json = (...flags) => JSON.parse(latin(...flags, "--format=json"));
const SUDOKU = json("generate", "sudoku", "--level=hard", "--seed=1");
const FUTOSHIKI = json("generate", "futoshiki", "--level=medium", "--seed=1");

/** Runs `job` on a fresh page, which must raise no error and ask for nothing but its own files. */
function onPage(name, view, job) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1200, height: 800 } });
    const faults = [];
    page.on("pageerror", (fault) => faults.push(fault.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().includes(origin) || faults.push(request.url()));
    served.length = 0;
    await page.goto(`${origin}/index.html#${view}`);
    await ready(page, view);
    await job(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const ready = (page, view) => page.locator(`#${view}-view svg`).first().waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
const cell = (page, label) => page.getByRole("button", { name: label });
const place = (at, size) => `row ${Math.floor(at / size) + 1}, column ${(at % size) + 1}`;

async function load(page, text) {
  await page.fill("#solve-text", text);
  await press(page, "Load");
}

async function copied(page, form) {
  await page.fill("#solve-text", "");
  await press(page, `Copy as a ${form}`);
  await page.waitForFunction(() => document.querySelector("#solve-text").value);
  return page.inputValue("#solve-text");
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Download PDF").click()]);
  return readFileSync(await file.path());
}

/** Sets fields of the print form, as a user would. */
async function order(page, fields) {
  await page.locator("details").evaluate((details) => (details.open = true));
  for (const [name, value] of fields) {
    const field = page.locator(`[name=${name}]${name === "level" ? `[value="${value}"]` : ""}`);
    const type = await field.evaluate((it) => it.type);
    if (type === "checkbox") await field.check();
    else if (type === "select-one") await field.selectOption(value);
    else await field.fill(value).then(() => field.blur());
  }
}

/** Checks that nothing is wider than a desktop or a phone, and keeps pictures if asked to. */
async function look(page, name) {
  for (const width of [375, 1200]) {
    await page.setViewportSize({ width, height: 800 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${width}.png`, fullPage: true });
  }
}

onPage("the first load is small, and has no PDF code", "solve", async (page) => {
  await page.evaluate(() => document.fonts.ready);
  assert.ok(served.includes("/latin-puzzles_bg.wasm") && !served.some((path) => path.includes("latin-print")));
  const bytes = served.reduce((sum, path) => sum + gzipSync(files.get(path)).length, 0);
  console.log(`first load: ${Math.round(bytes / 1000)} KB compressed`);
  assert.ok(bytes < 600_000);
});

onPage("a Sudoku is checked, hinted, explained, solved and kept", "solve", async (page) => {
  await load(page, latin("convert", SUDOKU.puzzle, "--format=grid").toString());
  await press(page, "Check");
  await says(page, "exactly one solution. Level: Hard");

  await press(page, "Hint");
  await says(page, /^Look at [^.]*\.$/);
  await press(page, "Next");
  await says(page, json("hint", SUDOKU.puzzle).nudge);

  const { steps } = json("steps", SUDOKU.puzzle);
  await press(page, "Step by step");
  await page.getByText(`1 of ${steps.length + 1}`).waitFor();
  const wing = steps.findIndex((step) => step.because.length > 1);
  for (let turns = 0; turns <= wing; turns++) await press(page, "Next");
  await press(page, "Back");
  await says(page, steps[wing].text);
  assert.ok((await page.locator("#solve-board .mark").count()) > 0);
  await look(page, "solve");

  await press(page, "Reveal a cell");
  await says(page, /^R\dC\d is \d\.$/);
  await page.reload();
  await ready(page, "solve");
  assert.equal((await copied(page, "line")).split(".").length, SUDOKU.puzzle.split(".").length - 1);
  await press(page, "Solve");
  assert.equal(await copied(page, "line"), SUDOKU.solution);
  assert.match(await copied(page, "grid"), /\|/);
});

onPage("typed clues are checked, and faults are outlined", "solve", async (page) => {
  await cell(page, "row 1, column 1").focus();
  for (const key of ["5", "ArrowRight", "5"]) await page.keyboard.press(key);
  await cell(page, "row 1, column 2: 5, given").waitFor();
  await press(page, "Check");
  await says(page, "These clues clash: R1C1, R1C2.");
  assert.equal(await page.locator("#solve-board .fault").count(), 1);
  await press(page, "Erase");
  await press(page, "Check");
  await says(page, "several solutions");

  await load(page, ".".repeat(256));
  await cell(page, "row 16, column 16").waitFor();
  await look(page, "sixteen");
});

onPage("a Futoshiki takes signs and entries", "solve", async (page) => {
  await load(page, FUTOSHIKI.puzzle);
  await page.check("#solve-entries");
  const at = FUTOSHIKI.puzzle
    .slice(2)
    .split(",")
    .findIndex((given) => given.startsWith("0"));
  await cell(page, new RegExp(`^${place(at, 5)}: empty(;|$)`)).click();
  await page.keyboard.press(String((FUTOSHIKI.solution[at] % 5) + 1));
  await press(page, "Hint");
  await says(page, "First look again at");
  await look(page, "futoshiki");

  await page.selectOption("#solve-shape", "futoshiki 4");
  await press(page, "Empty grid");
  await cell(page, /^row 1, column 1: empty$/).click();
  await page.keyboard.press("<");
  await cell(page, "row 1, column 1: empty; smaller than row 1, column 2").waitFor();
});

onPage("pasted text stays text, and damaged storage is ignored", "solve", async (page) => {
  await load(page, `<img src=x onerror=alert(1)>\n${SUDOKU.puzzle.slice(1)}`);
  await says(page, "line 2");
  assert.equal(await page.locator("img").count(), 0);
  for (const damage of ["{", "7", '{"puzzle":1,"saved":{"puzzle":"x"},"stars":"many","settings":[["kind","x"],[]]}']) {
    await page.evaluate(
      (text) => ["solve", "play", "print"].forEach((key) => (localStorage[`latin.${key}`] = text)),
      damage,
    );
    await page.reload();
    for (const view of ["play", "print", "solve"]) {
      await page.click(`nav [href="#${view}"]`);
      await ready(page, view);
    }
  }
});

for (const fields of [
  { kind: "sudoku", level: "expert", symmetry: "rotational", title: "Łódź <b>club</b>", hints: "", seed: "7" },
  { kind: "futoshiki", size: "6", level: "hard", paper: "letter", rules: "", "by-effort": "", seed: "8" },
  { kind: "kids", level: "2", count: "8", "name-date": "", seed: "18446744073709551615" },
]) {
  onPage(`a ${fields.kind} pack has the command's bytes`, "print", async (page) => {
    await order(page, Object.entries(fields));
    await page.locator("#print-pages").getByText(`seed ${fields.seed} `).first().waitFor();
    const flags = Object.entries(fields).map(([name, value]) => `--${name}${value && "="}${value}`);
    const native = latin("pack", fields.kind, ...flags.slice(1), "--output=-");
    assert.ok((await download(page)).equals(native));
    await page.reload();
    assert.ok((await download(page)).equals(native));
    await look(page, `print-${fields.kind}`);
  });
}

onPage("a preset fills the form, and a long run can be cancelled", "print", async (page) => {
  await order(page, [["seed", "3"]]);
  await page.selectOption("#print-preset", "care-home");
  assert.ok((await download(page)).equals(latin("pack", "--preset=care-home", "--seed=3", "--output=-")));
  await press(page, "New puzzles");
  assert.notEqual(await page.inputValue("[name=seed]"), "3");

  await order(page, Object.entries({ kind: "sudoku", size: "16", level: "expert", count: "20000" }));
  await page.locator("progress[max='20000'][value]").waitFor();
  await press(page, "Cancel");
  await says(page, "Cancelled.");
});

onPage("a child plays a grid to a star", "play", async (page) => {
  await page.selectOption("#play-level", "2");
  await page.waitForFunction(() => localStorage["latin.play"].includes("k2:"));
  const { puzzle } = await page.evaluate(() => JSON.parse(localStorage["latin.play"]).saved);
  const { solution } = json("solve", puzzle);
  const empty = [...puzzle.slice(3)].flatMap((square, at) => (square === "." ? [at] : []));
  const animals = ["frog", "cat", "dog", "rabbit"];

  await cell(page, `${place(empty[0], 4)}: empty`).click();
  await press(page, animals[solution[empty[0]] % 4]);
  await page.locator(".shake").waitFor();
  await press(page, "Check");
  await says(page, `${empty.length} squares to go`);
  await press(page, "Hint");
  await says(page, "Look at");
  await press(page, "Hint");
  await says(page, json("hint", puzzle).steps[0].text);
  await look(page, "play");

  for (const at of empty) {
    await cell(page, `${place(at, 4)}: empty`).click();
    await press(page, animals[solution[at] - 1]);
  }
  await says(page, "Well done");
  await page.reload();
  await ready(page, "play");
  assert.deepEqual([await page.textContent("#play-stars"), await page.inputValue("#play-level")], ["★ 1", "2"]);
});
