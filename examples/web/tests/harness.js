// Serves the built page, opens it in Chromium, and does what a user would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const SCREENS = {
  desktop: { width: 1280, height: 800 },
  tablet: { width: 820, height: 1100 },
  phone: { width: 390, height: 720 },
  sideways: { width: 720, height: 360 },
};
export const ON_PHONE = { viewport: SCREENS.phone, hasTouch: true, isMobile: true };

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The files that were served in this test, and a part of the names of those that are to be refused. */
export const network = { served: [], refused: undefined };

const server = createServer((request, response) => {
  const file = `dist${new URL(request.url, origin).pathname}`;
  if (!existsSync(file) || (network.refused && file.includes(network.refused))) return response.writeHead(404).end();
  network.served.push(file);
  response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "font/ttf" }).end(readFileSync(file));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${server.address().port}`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close().then(() => server.close()));

export const latin = (...flags) => execFileSync(process.env.LATIN, flags);
export const json = (...flags) => JSON.parse(latin(...flags, "--format=json"));
export const addressOf = (view) => `${origin}/index.html#${view}`;

/**
 * Runs `job` on a fresh page, which must raise no error and ask for nothing but its own files.
 * The options are those of a browser context, with what is `stored` at the start and which files are `refused`.
 */
export function onPage(name, view, job, { stored = {}, refused, ...options } = {}) {
  test(name, async () => {
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
    const storageState = { cookies: [], origins: [{ origin, localStorage }] };
    const context = await browser.newContext({ viewport: SCREENS.desktop, locale: "en-GB", storageState, ...options });
    context.setDefaultTimeout(30_000);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => message.type() === "error" && !refused && faults.push(message.text()));
    context.on("request", (request) => request.url().includes(origin) || faults.push(request.url()));
    Object.assign(network, { served: [], refused });
    try {
      const page = await context.newPage();
      await page.goto(addressOf(view));
      if (!refused) await ready(page);
      await job(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

export const ready = (page) => page.locator("#board > svg:visible, #print-pages > svg:visible").first().waitFor();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
export const shows = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Waits for the puzzle with this name, at this level. */
export async function isTitled(page, name, level = "") {
  const bar = page.locator("#bar").filter({ has: page.getByRole("heading", { name }) });
  await bar.filter({ hasText: level }).waitFor();
}

export async function otherTab(page, view) {
  const tab = await page.context().newPage();
  await tab.goto(addressOf(view));
  await ready(tab);
  return tab;
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Presses a button by keyboard. A script's clicks come so fast that they would be taken for double taps. */
export const press = (page, name) => button(page, name).press("Enter");

export async function choose(page, name) {
  await press(page, "More");
  await press(page, name);
}

/** The cell with this index in a grid of `size` rows, once its label goes on with `content`. */
export function cell(page, at, size, content = "") {
  const place = `row ${Math.floor(at / size) + 1}, column ${(at % size) + 1}`;
  return page.getByRole("button", { name: new RegExp(`^${place}: ${content}`) });
}

export function emptyCells(cells) {
  return [...cells].flatMap((symbol, at) => (symbol === "." ? [at] : []));
}

export async function load(page, text) {
  await press(page, "New");
  await page.fill("#own-text", text);
  await press(page, "Load");
}

/** The link, the clues and the filled grid that the page offers to copy. */
export async function shared(page) {
  await choose(page, "Share or copy");
  const [link, clues, filled] = await Promise.all(
    ["link", "clues", "filled"].map((name) => page.inputValue(`#share-${name}`)),
  );
  await page.keyboard.press("Escape");
  return { link, clues, filled };
}

/** Sets the fields of a form. Each is a name and a value. */
export async function fillIn(form, fields) {
  for (const [name, value] of fields) {
    const isChoice = ["kind", "variant", "level", "source"].includes(name);
    const field = form.locator(`[name=${name}]${isChoice ? `[value="${value}"]` : ""}`);
    const type = await field.evaluate((it) => it.type);
    if (type === "checkbox" || type === "radio") await field.press("Space");
    else if (type === "select-one") await field.selectOption(value);
    else await field.fill(value).then(() => field.blur());
    await form.and(form.page().locator(":not([aria-busy=true])")).waitFor();
  }
}

export async function doubleTap(page, name) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(150);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  // The next tap is then no part of this one.
  await page.waitForTimeout(550);
}

/** Checks that the page fits each screen, and keeps pictures if asked to. */
export async function look(page, name) {
  const before = page.viewportSize();
  for (const [screen, size] of Object.entries(SCREENS)) {
    await page.setViewportSize(size);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${screen}.png` });
    const { scrollWidth, scrollHeight } = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight };
    });
    assert.equal(scrollWidth, size.width, `${name} is too wide for a ${screen}`);
    if (await page.isVisible("#table")) assert.equal(scrollHeight, size.height, `${name} is too high for a ${screen}`);
  }
  await page.setViewportSize(before);
}
