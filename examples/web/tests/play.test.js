import assert from "node:assert/strict";
import { addressOf, button, cell, choose, emptyCells, fillIn, isTitled, json, look } from "./harness.js";
import { ON_PHONE, SCREENS, onPage, otherTab, press, reload, says, shared, shows } from "./harness.js";

const ANIMALS = ["the frog", "the cat", "the dog", "the rabbit"];
const KIDS = json("generate", "kids", "--level=2", "--seed=1");
const KIDS_EMPTY = emptyCells(KIDS.puzzle.slice("k2:".length));
const SUDOKU = json("generate", "sudoku", "--level=medium", "--seed=2");
const linkTo = (puzzle) => `play?${new URLSearchParams({ puzzle })}`;

async function deal(page, fields) {
  await press(page, "New");
  await fillIn(page.locator("#deal-form"), Object.entries(fields));
  await press(page, "Play");
}

async function place(page, at, value = KIDS.solution[at]) {
  await cell(page, at, 4).press("Enter");
  await press(page, ANIMALS[value - 1]);
}

onPage("every kind and variant is dealt at the level that was chosen", "play", async (page) => {
  await press(page, "New");
  await shows(page, /Adds: .*X-Wing/);
  await look(page, "new");
  await page.keyboard.press("Escape");
  for (const [fields, name, level] of [
    [{ size: "6", level: "hard" }, "Sudoku 6×6", "Hard"],
    [{ kind: "futoshiki", size: "6", level: "expert" }, "Futoshiki 6×6", "Expert"],
    [{ kind: "sudoku", variant: "killer", level: "medium" }, "Killer Sudoku 9×9", "Medium"],
    [{ variant: "diagonal" }, /^Killer.*diagonals 9×9/, "Medium"],
    [{ kind: "kids", level: "5" }, "Level 5: Boxed grid"],
  ]) {
    await deal(page, fields);
    await isTitled(page, name, level);
  }
  await look(page, "boxed");
});

onPage("notes, entries and their undoing outlast a reload and a new puzzle", linkTo(SUDOKU.puzzle), async (page) => {
  const [first, second] = emptyCells(SUDOKU.puzzle);
  await page.keyboard.type("n12n");
  await cell(page, second, 9).click();
  await press(page, SUDOKU.solution[second]);
  await cell(page, second, 9, SUDOKU.solution[second]).waitFor();
  await look(page, "play");

  await deal(page, { level: "hard" });
  await shows(page, "Your last puzzle is kept");
  await reload(page);
  await isTitled(page, "Sudoku 9×9", "Hard");
  await press(page, "Undo");
  await cell(page, second, 9, SUDOKU.solution[second]).waitFor();
  await press(page, "Redo");
  await isTitled(page, "Sudoku 9×9", "Hard");

  await press(page, "My puzzles");
  await look(page, "saved");
  for (const name of ["Remove", "Put back"]) await button(page, name).and(page.locator(":enabled")).press("Enter");
  await page.getByRole("button", { name: /Medium/ }).press("Enter");
  await page.keyboard.press("Control+z");
  await cell(page, second, 9, "empty").waitFor();
  await cell(page, first, 9, "empty; notes 1 2").waitFor();
});

onPage("practice starts where the technique is the next step", "play", async (page) => {
  await deal(page, { technique: "x-wing" });
  await shows(page, "Find the next step, which is: X-Wing.");
  for (let stage = 0; stage < 3; stage++) await press(page, "Hint");
  await says(page, /^X-Wing: /);
  assert.ok((await page.locator("#board .removal").count()) > 0);
  await look(page, "practice");
  await choose(page, "Start again");
  await press(page, "Steps");
  await shows(page, "Step 1 of");
  await says(page, /^X-Wing: /);
});

onPage("notes go where they are typed while a hint is shown", linkTo(SUDOKU.puzzle), async (page) => {
  for (let stage = 0; stage < 3; stage++) await press(page, "Hint");
  await button(page, "Apply").waitFor();
  const last = emptyCells(SUDOKU.puzzle).at(-1);
  await cell(page, last, 9).click();
  await page.keyboard.type("n1");
  await cell(page, last, 9, "empty; notes 1").waitFor();
  await page.keyboard.type("2");
  await cell(page, last, 9, "empty; notes 1 2").waitFor();
});

onPage("Undo that is held down stops at the start of the puzzle", linkTo(SUDOKU.puzzle), async (page) => {
  await choose(page, "Reveal the chosen cell");
  await deal(page, { level: "hard" });
  await isTitled(page, "Sudoku 9×9", "Hard");
  await choose(page, "Reveal the chosen cell");
  await page.keyboard.down("Control");
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("z");
  await page.keyboard.up("Control");
  await press(page, "Check");
  await says(page, "Level: Hard");
});

onPage("a link gives the clues alone, and leads back to the work on them", linkTo(SUDOKU.puzzle), async (page) => {
  await choose(page, "Reveal the chosen cell");
  await says(page, "now has its answer");
  const { link, filled } = await shared(page);
  assert.equal(decodeURI(link), addressOf(linkTo(SUDOKU.puzzle)));
  assert.doesNotMatch(link, /\.$/);
  await choose(page, "Share or copy");
  await look(page, "share");

  await page.goto(addressOf(linkTo(KIDS.puzzle)));
  await shows(page, "Level 2: Animal rows");
  await page.goto(link);
  await isTitled(page, "Sudoku 9×9", "Medium");
  assert.equal((await shared(page)).filled, filled);

  await page.goto(addressOf(linkTo(SUDOKU.puzzle.slice(9))));
  await says(page, "Line 1");
  assert.equal((await shared(page)).filled, filled);
});

onPage(
  "a child is told the rule, keeps the hint after a wrong try, and wins a star",
  linkTo(KIDS.puzzle),
  async (page) => {
    await shows(page, "Every row and every column needs each animal once.");
    for (const viewport of [SCREENS.sideways, SCREENS.phone]) {
      await page.setViewportSize(viewport);
      for (const each of await page.locator("#table button:visible").all()) {
        const { width, height } = await each.boundingBox();
        assert.ok(width >= 48 && height >= 48, `${await each.ariaSnapshot()} is ${width} by ${height}`);
      }
    }

    const [step] = json("hint", KIDS.puzzle).steps;
    const [row, column] = step.place[0].cell.match(/\d/g).map(Number);
    const hinted = 4 * (row - 1) + column - 1;
    await cell(
      page,
      KIDS_EMPTY.find((at) => at !== hinted),
      4,
    ).tap();
    await press(page, "Hint");
    await cell(page, hinted, 4).and(page.locator('[tabindex="0"]')).waitFor();
    for (let stage = 1; stage < 3; stage++) await press(page, "Hint");
    await says(page, step.text);
    await press(page, ANIMALS[KIDS.solution[hinted] % 4]);
    await says(page, "That one doesn't go there.");
    await says(page, step.text);
    await look(page, "child");
    await press(page, ANIMALS[KIDS.solution[hinted] - 1]);
    await press(page, "Check");
    await says(page, `There are ${KIDS_EMPTY.length - 1} cells to go`);

    for (const at of KIDS_EMPTY) await place(page, at);
    await says(page, "Well done");
    // Winning the same grid again earns nothing.
    await press(page, "Undo");
    await place(
      page,
      KIDS_EMPTY.findLast((at) => at !== hinted),
    );
    await says(page, "Well done");
    await press(page, "Next grid");
    await shows(page, /\d cells to go/);
    await reload(page);
    await shows(page, "Level 2: Animal rows");
    assert.equal(await page.textContent("#stars"), "★ 1");
  },
  ON_PHONE,
);

onPage("two tabs share their moves and their stars, and overwrite nothing", linkTo(KIDS.puzzle), async (page) => {
  const [first, ...rest] = KIDS_EMPTY;
  const tab = await otherTab(page, "play");
  await place(tab, first);
  await cell(page, first, 4, ANIMALS[KIDS.solution[first] - 1]).waitFor();

  const other = json("generate", "kids", "--level=1", "--seed=1");
  await tab.goto(addressOf(linkTo(other.puzzle)));
  await shows(tab, "Level 1");
  await reload(page);
  for (const at of rest) await place(page, at);
  await shows(page, "★ 1");
  await press(tab, ANIMALS[other.solution[other.puzzle.indexOf(".") - "k1:".length] - 1]);
  await shows(tab, "★ 2");
  await reload(page);
  await shows(page, "★ 2");
  await shows(page, "Level 2");
});
