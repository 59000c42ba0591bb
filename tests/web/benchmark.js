// Measures an exported page in Chromium, and prints a table's rows. `tests/benchmark/page.sh` runs it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { bestScript, click, exported, keysOf, launch, press, pressAll, project, terminal, visitor } from "./support.js";

const share = (times, fraction) => times.toSorted((a, b) => a - b)[Math.floor(times.length * fraction)];
const row = (work, figure) => console.log(`| ${work} | ${figure} |`);
const browser = await launch();

/** Each opening has a new profile, so that no compiled code is kept. */
async function opening(slowdown) {
  const { context } = await visitor(browser);
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(pathToFileURL(exported("--all")).href);
  const time = await page.evaluate(() => window.settled().then(() => performance.now()));
  await context.close();
  return time;
}

for (const slowdown of [1, 4]) {
  const times = [];
  while (times.length < 5) times.push(await opening(slowdown));
  const work = slowdown > 1 ? "The same, with the page's processor slowed fourfold" : "From opening the file to the menu";
  row(work, `${share(times, 0.5).toFixed(0)} ms`);
}

const { context, open } = await visitor(browser);
const page = await open(exported("manana"));
await press(page, "Enter");
const keys = await pressAll(page, keysOf(readFileSync(project("tests/fixtures/towers/manana.in"), "utf8").split("\n", 400)));
row(
  "A key to its frame, in `manana`",
  `median ${share(keys, 0.5).toFixed(1)} ms, 95% in ${share(keys, 0.95).toFixed(1)} ms`,
);
await page.close();

// The page proves a daily tower at the winning key. Each side's time includes a little besides the proof.
const [inPage, inBinary] = [[], []];
process.env.RAYON_NUM_THREADS = "1";
for (let day = 1; day <= 5; day++) {
  const date = `2026-03-0${day}`;
  await context.clock.setFixedTime(new Date(`${date}T12:00`));
  const daily = await open(exported("--all"));
  await click(daily, /^Today's tower/);
  inPage.push((await pressAll(daily, ["Enter", ...keysOf(bestScript("daily", "--date", date))])).at(-1));
  await daily.close();
  const start = performance.now();
  terminal(["solve", "daily", "--date", date]);
  inBinary.push(performance.now() - start);
}
row(
  "Proving a daily tower",
  `median ${share(inPage, 0.5).toFixed(0)} ms; \`solve\` on one thread, ${share(inBinary, 0.5).toFixed(0)} ms`,
);
await browser.close();
