// Exports pages, opens them in Chromium, and plays them by their own controls.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const project = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "aventuras-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

function run(binary, words, lines) {
  const env = { ...process.env, AVENTURAS_HOME: join(folder, "home") };
  const input = lines.map((line) => `${line}\n`).join("");
  return spawnSync(binary, words, { cwd: folder, env, input, encoding: "utf8", maxBuffer: 1 << 28 });
}

export const terminal = (words, lines = []) => run(process.env.TERMINAL_BINARY, words, lines);

export const tryExport = (...words) => run(process.env.EXPORT_BINARY, ["export", ...words], []);

const pages = new Map();

/** Exports a game, once, and gives the path of its page. */
export function exported(...words) {
  const name = words.join(" ");
  if (!pages.has(name)) {
    pages.set(name, join(folder, `page-${pages.size}.html`));
    const { status, stderr } = tryExport(...words, "-o", pages.get(name));
    assert.equal(status, 0, stderr);
  }
  return pages.get(name);
}

export function bestScript(world, ...options) {
  const { stdout } = terminal(["solve", world, "--json", "--count-work", "--time-limit", "60", ...options]);
  return JSON.parse(stdout).script;
}

export function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  // Chromium has no sandbox for root.
  return chromium.launch({ executablePath, chromiumSandbox: process.getuid() !== 0 });
}

/** Runs in the page. A trip to the browser for each of thousands of keys would take minutes. */
function helpers() {
  window.settled = () =>
    new Promise((resolve) => {
      const check = () => document.getElementById("app")?.ariaBusy === "false" && resolve();
      new MutationObserver((_, observer) => check() === undefined && observer.disconnect()).observe(document, {
        attributeFilter: ["aria-busy"],
        subtree: true,
      });
      check();
    });
  window.press = (key) => {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    return window.settled();
  };
  window.storedSave = () => {
    const [name] = Object.keys(sessionStorage);
    return JSON.parse(localStorage.getItem(name.replace(/playing$/, sessionStorage.getItem(name))))?.save;
  };
}

/** Makes a browser profile, in which any request for something but a page, or any error, is a complaint. */
export async function visitor(browser, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
  const complaints = [];
  await context.addInitScript(helpers);
  context.on("request", (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) complaints.push(request.url());
  });
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  const open = async (path) => {
    const page = await context.newPage();
    await page.goto(pathToFileURL(path).href);
    await settled(page);
    return page;
  };
  return { context, complaints, open };
}

export const settled = (page) => page.evaluate(() => window.settled());

export const storedSave = (page) => page.evaluate(() => window.storedSave());

export const answersOf = (save) => JSON.parse(save).past.answers.trimEnd().split("\n");

export async function click(page, name) {
  await page.getByRole("button", { name }).first().click();
  await settled(page);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

export async function chooseOption(page, name) {
  await click(page, /^More$/);
  await page.getByRole("dialog").getByRole("button", { name }).click();
  await settled(page);
}

/**
 * Turns a tower's script into keys, given the names of its heroes. The step into a tile also fights what is there, so
 * a monster's name needs no key.
 */
export function keysOf([, , ...answers]) {
  const arrows = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", O: "ArrowLeft" };
  const keyOf = (answer) =>
    arrows[answer] ?? (/^(subir|bajar|pasar)$/.test(answer) ? "1" : answer.match(/^comprar (\d)$/)?.[1]);
  return answers.map(keyOf).filter(Boolean);
}

/** Gives the milliseconds from each key to its frame. */
export const pressAll = (page, keys) =>
  page.evaluate(async (keys) => {
    const times = [];
    for (const key of keys) {
      const start = performance.now();
      await window.press(key);
      times.push(performance.now() - start);
    }
    return times;
  }, keys);
