import assert from "node:assert/strict";
import { button, cell, choose, doubleTap, emptyCells, isTitled, json, latin, load, look } from "./harness.js";
import { ON_PHONE, SCREENS, onPage, press, reload, says, shared, shows } from "./harness.js";

const SUDOKU = json("generate", "sudoku", "--level=hard", "--seed=1");
const [FIRST_EMPTY] = emptyCells(SUDOKU.puzzle);
const RIGHT = SUDOKU.solution[FIRST_EMPTY];

async function loadAndEnter(page) {
  await load(page, SUDOKU.puzzle);
  await says(page, "exactly one solution");
  await page.keyboard.press(RIGHT);
  await cell(page, FIRST_EMPTY, 9, `${RIGHT}$`).waitFor();
}

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

function isStepInView() {
  const [view, mark] = ["#viewport", "#board .placement"].map((it) =>
    document.querySelector(it).getBoundingClientRect(),
  );
  return mark.left >= view.left && mark.right <= view.right && mark.top >= view.top && mark.bottom <= view.bottom;
}

onPage("clues are typed in a run, and a reload keeps the stage", "solve", async (page) => {
  await look(page, "setting");
  await page.keyboard.type(SUDOKU.puzzle.slice(0, 40));
  await page.keyboard.press("Backspace");
  await page.keyboard.type(SUDOKU.puzzle.slice(39));
  await press(page, "Check");
  await says(page, "exactly one solution. Level: Hard. Hardest step:");
  await reload(page);
  await shows(page, "Stage 1 of 2");

  await press(page, "Start solving");
  await press(page, "Undo");
  await shows(page, "Type the clues");
  await press(page, "Start solving");
  await shows(page, "Stage 2 of 2");
  await reload(page);
  await shows(page, "Stage 2 of 2");
  // A digit still works when the focus is on a button.
  await press(page, "Check");
  await page.keyboard.press(RIGHT);
  await cell(page, FIRST_EMPTY, 9, `${RIGHT}$`).waitFor();
  assert.equal((await shared(page)).clues, SUDOKU.puzzle);

  await press(page, "New");
  await press(page, "Empty grid");
  await shows(page, "Stage 1 of 2");
  await page.keyboard.type("  7");
  await cell(page, 2, 9, "7, given").waitFor();
});

onPage("improper clues stay in the first stage, with their fault outlined", "solve", async (page) => {
  await page.keyboard.type("55");
  await press(page, "Start solving");
  await says(page, "These clues clash: R1C1 and R1C2.");
  await cell(page, 1, 9, "5, given; outlined").waitFor();
  await press(page, "Undo");
  await press(page, "Start solving");
  await says(page, "several solutions");
  await shows(page, "Stage 1 of 2");
});

onPage(
  "nothing moves under a finger, and a double tap harms nothing",
  "solve",
  async (page) => {
    const places = () => Promise.all(["#board", "#keys", "#tools"].map((id) => page.locator(id).boundingBox()));
    await page.keyboard.type(SUDOKU.puzzle);
    const before = await places();
    await doubleTap(page, "Check");
    await says(page, "Level: Hard");
    assert.deepEqual(await places(), before);

    // The second tap falls on Steps, which has taken this button's place.
    await doubleTap(page, "Start solving");
    await says(page, "The clues are now fixed");
    for (const name of ["Check", "Hint", "Hint"]) await doubleTap(page, name);
    assert.deepEqual(await places(), before);
    await doubleTap(page, "Steps");
    await shows(page, "Step 1 of");
    assert.deepEqual(await places(), before);
    await doubleTap(page, "Back to my grid");
    await shows(page, "Stage 2 of 2");
    assert.equal((await shared(page)).filled, SUDOKU.puzzle);

    await press(page, "More");
    await doubleTap(page, "Reveal the chosen cell");
    const { clues, filled } = await shared(page);
    assert.equal(clues, SUDOKU.puzzle);
    assert.equal(emptyCells(filled).length, emptyCells(clues).length - 1);
  },
  ON_PHONE,
);

onPage("Undo takes back Solve, a restart, an empty grid and a paste", "solve", async (page) => {
  await loadAndEnter(page);
  const entry = cell(page, FIRST_EMPTY, 9, `${RIGHT}$`);
  const { filled } = await shared(page);
  const replacements = [
    () => press(page, "Solve").then(() => says(page, "This is the answer")),
    () => choose(page, "Start again").then(() => says(page, "back at the start")),
    () => press(page, "New").then(() => press(page, "Empty grid").then(() => shows(page, "Stage 1 of 2"))),
    () => paste(page, "..212..41..334..").then(() => shows(page, "Sudoku 4×4")),
    () => choose(page, "Edit the clues").then(() => shows(page, "Stage 1 of 2")),
  ];
  for (const replace of replacements) {
    await replace();
    await reload(page);
    await press(page, "Undo");
    await press(page, "Check");
    await says(page, "All your entries are right");
    await entry.waitFor();
    assert.equal((await shared(page)).filled, filled);
  }
});

onPage("a hint goes on by stages, and Check tells right from wrong", "solve", async (page) => {
  await load(page, latin("convert", SUDOKU.puzzle, "--format=grid").toString());
  await press(page, "Hint");
  await says(page, /^Look at [^.]*\.$/);
  assert.equal(await page.locator("#board .pattern").count(), 1);
  assert.equal(await page.locator("#board .label").count(), 18);
  await look(page, "hint");
  await press(page, "Hint");
  // The stage is saved when the worker has answered, so the reload must wait for that.
  await says(page, "Look for a hidden single");
  await reload(page);
  await press(page, "Hint");
  await says(page, json("hint", SUDOKU.puzzle).steps[0].text);
  await press(page, "Apply");
  await press(page, "Check");
  await says(page, `All your entries are right. There are ${emptyCells(SUDOKU.puzzle).length - 1} cells to go.`);

  const at = emptyCells((await shared(page)).filled)[0];
  await cell(page, at, 9).click();
  await page.keyboard.press(String((SUDOKU.solution[at] % 9) + 1));
  await press(page, "Steps");
  await says(page, "One entry is wrong");
  await cell(page, at, 9, "\\d; outlined").waitFor();
});

onPage("labels and copies follow the steps", "solve", async (page) => {
  await load(page, SUDOKU.puzzle);
  const { steps } = json("steps", SUDOKU.puzzle);
  await press(page, "Steps");
  await shows(page, `Step 1 of ${steps.length}`);
  const wing = steps.findIndex((step) => step.because.length > 1);
  for (let turns = 0; turns <= wing; turns++) await page.keyboard.press("ArrowRight");
  await press(page, "Back");
  await says(page, steps[wing].text);
  assert.ok((await page.getByRole("button", { name: /: empty; notes [\d ]+; highlighted/ }).count()) > 0);
  await look(page, "steps");

  await press(page, "Last");
  await says(page, "Result: solved.");
  await cell(page, FIRST_EMPTY, 9, `${RIGHT}$`).waitFor();
  const { clues, filled } = await shared(page);
  assert.deepEqual([clues, filled], [SUDOKU.puzzle, SUDOKU.solution]);
  await press(page, "Back to my grid");
  await cell(page, FIRST_EMPTY, 9, "empty").waitFor();
});

onPage("a second paste replaces the first, and bad text stays text", "solve", async (page) => {
  await press(page, "New");
  await page.focus("#own-text");
  const bad = `<img src=x onerror=alert(1)>\n${SUDOKU.puzzle.slice(1)}`;
  await paste(page, bad);
  await page.getByRole("alert").filter({ hasText: "Line 2" }).waitFor();
  assert.equal(await page.inputValue("#own-text"), bad);
  assert.equal(await page.locator("img[src=x]").count(), 0);
  await look(page, "paste");

  await page.focus("#own-text");
  await paste(page, SUDOKU.puzzle);
  await says(page, "exactly one solution");
  const { link, clues } = await shared(page);
  assert.equal(clues, SUDOKU.puzzle);
  await paste(page, "star moon . .\n. . heart sun\n. . . .\n. . . .");
  await cell(page, 0, 4, "the star, given").waitFor();
  await paste(page, link);
  await isTitled(page, "Sudoku 9×9", "Hard");
});

onPage("a child's grid keeps its pictures", "solve", async (page) => {
  const { puzzle } = json("generate", "kids", "--level=3", "--theme=animals", "--seed=1");
  await load(page, latin("convert", puzzle, "--format=grid").toString());
  await button(page, "the frog").waitFor();
  await reload(page);
  await button(page, "the frog").waitFor();
});

onPage(
  "a 16x16 keeps its symbols from 0 to F, and scrolls to the step",
  "solve",
  async (page) => {
    const made = json("generate", "sudoku", "--size=16", "--seed=1");
    const inHex = (cells) => cells.replace(/\w/g, (it) => (parseInt(it, 17) - 1).toString(16).toUpperCase());
    const [puzzle, solution] = [inHex(made.puzzle), inHex(made.solution)];
    await load(page, puzzle);
    await says(page, "exactly one solution");
    await reload(page);
    const zero = emptyCells(puzzle).find((at) => solution[at] === "0");
    await cell(page, zero, 16).click();
    await page.keyboard.press("0");
    await press(page, "Check");
    await says(page, "All your entries are right");
    assert.equal(await button(page, "G").count(), 0);
    assert.equal((await shared(page)).clues, puzzle);

    await press(page, "Steps");
    for (let step = 1; step <= 6; step++) {
      await shows(page, `Step ${step} of`);
      await page.waitForFunction(isStepInView);
      await press(page, "Next");
    }
    await look(page, "sixteen");
    await page.waitForFunction(isStepInView);
  },
  { viewport: SCREENS.phone },
);

onPage("a tap on a gap, or a key, makes a sign", "solve", async (page) => {
  await press(page, "New");
  await page.selectOption("#own-shape", "futoshiki 5");
  await press(page, "Empty grid");
  await shows(page, "Tap the gap between two cells");
  const gap = button(page, "Sign between row 2, column 1 and row 3, column 1");
  for (const label of ["empty; smaller than row 3", "empty; larger than row 3", "empty$"]) {
    await gap.click();
    await cell(page, 5, 5, label).waitFor();
  }
  await page.keyboard.type("1<3v");
  await cell(page, 1, 5, "3, given; larger than row 1, column 1; larger than row 2, column 2").waitFor();
  await look(page, "futoshiki");
});

for (const variant of ["killer", "jigsaw"]) {
  onPage(`a ${variant} is pasted and stepped through`, "solve", async (page) => {
    const { puzzle, solution } = json("generate", "sudoku", `--variant=${variant}`, "--level=medium", "--seed=1");
    await load(page, puzzle);
    await press(page, "Steps");
    await says(page, json("steps", puzzle).steps[0].text);
    await cell(page, 0, 9, variant === "killer" ? ".*cage 1, with the sum" : ".*region 1").waitFor();
    await look(page, variant);
    await press(page, "Last");
    await says(page, "Result: solved.");
    assert.ok((await shared(page)).filled.includes(solution));
  });
}

onPage("a long Check can be cancelled and tried again", "solve", async (page) => {
  await load(page, SUDOKU.puzzle);
  await says(page, "exactly one solution");
  // From now on this worker never answers, however fast the machine is.
  await page.workers()[0].evaluate(() => (self.postMessage = () => {}));
  await press(page, "Check");
  await press(page, "Cancel");
  await says(page, "Cancelled.");
  await press(page, "Try again");
  await says(page, "Level: Hard");
});
