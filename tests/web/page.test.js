import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import {
  answersOf,
  bestScript,
  chooseOption,
  click,
  exported,
  folder,
  keysOf,
  launch,
  PHONE,
  press,
  pressAll,
  project,
  settled,
  storedSave,
  terminal,
  tryExport,
  visitor,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

/** A test in a new profile. It fails if a page makes a request or logs an error. */
function visit(name, options, body) {
  test(name, async (t) => {
    const { context, complaints, open } = await visitor(browser, options);
    t.after(() => context.close());
    await body(open, context, t);
    assert.deepEqual(complaints, []);
  });
}

const text = (page) => page.locator("#app").innerText();

async function larder(open) {
  const page = await open(exported("despensa"));
  await press(page, "Enter");
  return page;
}

test("a page is under 2 MB, and a game that would not fit is refused", () => {
  assert.ok(statSync(exported("--all")).size < 2_000_000);
  const noise = Array.from({ length: 20_000 }, (_, line) => `# ${createHash("sha256").update(`${line}`).digest("hex")}\n`);
  writeFileSync(join(folder, "long.toml"), noise.join("") + readFileSync(project("data/gamebook/expreso.toml"), "utf8"));
  assert.match(tryExport("long.toml", "-o", "long.html").stderr, /too large for a page.* the limit is 2000 kB/);
  assert.ok(!existsSync(join(folder, "long.html")));
});

test("export refuses a game that does not load, and replaces only its own page", () => {
  writeFileSync(join(folder, "broken.toml"), '[[floors]]\nmap = "@q"\n');
  const broken = tryExport("broken.toml", "-o", "broken.html");
  assert.deepEqual([broken.status, existsSync(join(folder, "broken.html"))], [1, false]);
  writeFileSync(join(folder, "mine.html"), "<!doctype html>\n<p>Mine</p>");
  assert.match(tryExport("despensa", "-o", "mine.html").stderr, /will not overwrite/);
  assert.equal(readFileSync(join(folder, "mine.html"), "utf8"), "<!doctype html>\n<p>Mine</p>");
  assert.equal(tryExport("despensa", "-o", exported("despensa")).status, 0);
});

visit("each tower of the campaign is won by its best script", {}, async (open) => {
  const page = await open(exported("--all"));
  const towers = readdirSync(project("data/towers")).map((file) => file.replace(".toml", ""));
  assert.ok(towers.length >= 6);
  for (const tower of towers) {
    const source = readFileSync(project(`data/towers/${tower}.toml`), "utf8");
    const [title, best] = [/^title\b.*?en = "(.*?)"/m, /^best = (\d+)/m].map((pattern) => source.match(pattern)[1]);
    const kept = project(`tests/fixtures/towers/${tower}.in`);
    const script = existsSync(kept) ? readFileSync(kept, "utf8").trimEnd().split("\n") : bestScript(tower);
    await click(page, new RegExp(`^${title}`));
    const unpainted = await page.addStyleTag({ content: "body { display: none }" });
    await pressAll(page, ["Enter", ...keysOf(script)]);
    await unpainted.evaluate((style) => style.remove());
    assert.match(await text(page), /You earn gold: 100% of the best\./, tower);
    await press(page, "m");
    const card = await page.getByRole("button", { name: new RegExp(`^${title}`) }).innerText();
    assert.match(card.replace(/(?<=\d),/g, ""), new RegExp(`★★★ gold\\s+${best} of ${best}`));
  }
});

visit("a thumb wins The Larder, and reviews its mistake", PHONE, async (open) => {
  const page = await open(exported("--all"));
  await click(page, /^The Larder/);
  await click(page, "Continue");
  const route = "Cat.* 3;9, Mouse, Ladle, Mouse, ^Key, Door, Pot lid, Lobster, Rolling pin, Cat, The goose, The exit";
  for (const tile of route.split(", ")) {
    await page
      .locator(".window")
      .getByRole("button", { name: new RegExp(tile) })
      .first()
      .tap();
    await settled(page);
  }
  assert.match(await text(page), /You have won!/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await click(page, "review");
  await click(page, /^Yes/);
  assert.match(await text(page), /Watch the best game/);
});

visit("expreso reaches each ending, and the menu counts them", {}, async (open) => {
  const page = await open(exported("--all"));
  const source = readFileSync(project("data/gamebook/expreso.toml"), "utf8");
  const endings = [...source.matchAll(/^\[endings\.(\w+)\]/gm)].map(([, id]) => id);
  // A script names a choice by its text, or by a keyword that the book gives it.
  const keywords = [...source.matchAll(/\btext = .*? en = (".*?") }[,\s]+keywords = ({.*?}|".*?")/g)];
  const textsOf = (answer) => [
    answer,
    ...keywords.filter((found) => found[2].includes(`"${answer}"`)).map((found) => JSON.parse(found[1])),
  ];
  for (const [found, ending] of endings.entries()) {
    const script = bestScript("expreso", "--ending", ending);
    const { stdout } = terminal(["gamebook", "expreso", "--json", "--lang", "en"], script);
    const events = stdout
      .trimEnd()
      .split("\n")
      .flatMap((line) => JSON.parse(line).events);
    await click(page, /^Five Pairs of Shoes/);
    await page.evaluate(async (steps) => {
      for (const texts of steps) {
        const row = [...document.querySelectorAll(".choice .row")].find((row) => texts.includes(row.textContent.trim()));
        if (!row) throw new Error(`no choice is among ${texts}`);
        row.click();
        await window.settled();
      }
    }, script.map(textsOf));
    assert.equal(await page.locator(".ending h2").innerText(), events.find(({ type }) => type === "ending").title.en);
    await press(page, "m");
    assert.match(await text(page), new RegExp(`${found + 1} of ${endings.length} endings`));
  }
});

visit("a daily tower gets its medal from a proof, and its line can be copied", {}, async (open, context) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.clock.setFixedTime(new Date("2026-03-04T12:00"));
  const page = await open(exported("--all"));
  await click(page, /^Today's tower/);
  await pressAll(page, ["Enter", ...keysOf(bestScript("daily", "--date", "2026-03-04"))]);
  assert.match(await text(page), /You earn gold.*Streak: 1 day/s);
  await click(page, "Copy");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^Aventuras 2026-03-04: 100%/);
});

visit("a reload goes on where it was, and another game keeps apart", {}, async (open) => {
  const page = await larder(open);
  await press(page, "ArrowLeft", "ArrowDown", "ArrowLeft");
  const [status, save] = [await page.locator(".status b").allInnerTexts(), await storedSave(page)];
  await page.reload();
  await settled(page);
  assert.deepEqual(await page.locator(".status b").allInnerTexts(), status);
  await press(page, "ArrowLeft", "u");
  assert.equal(await storedSave(page), save);
  assert.doesNotMatch(await text(await open(exported("expreso"))), /Larder/);
});

visit("two tabs that go on from one save keep both games", {}, async (open) => {
  const first = await larder(open);
  await press(first, "ArrowDown");
  const second = await open(exported("despensa"));
  await press(first, "ArrowUp");
  await second.waitForFunction(() => window.storedSave().includes("S\\nN\\n"));
  await press(second, "ArrowDown");
  for (const [page, last] of [
    [first, "N"],
    [second, "S"],
  ]) {
    await page.reload();
    await settled(page);
    assert.deepEqual(answersOf(await storedSave(page)).slice(2), ["S", last]);
  }
});

visit("a save goes to the terminal and back", {}, async (open) => {
  const page = await larder(open);
  await press(page, "ArrowLeft");
  const [download] = await Promise.all([page.waitForEvent("download"), chooseOption(page, "Download the save")]);
  await download.saveAs(join(folder, "there.json"));
  terminal(["resume", "there.json"], ["S", "/save back.json"]);
  const upload = async (path) => {
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), chooseOption(page, "Open a save")]);
    await picker.setFiles(path);
    await settled(page);
  };
  await upload(join(folder, "back.json"));
  await press(page, "ArrowDown");
  assert.deepEqual(answersOf(await storedSave(page)).slice(2), ["W", "S", "S"]);
  await upload(project("README.md"));
  assert.match(await page.getByRole("dialog").innerText(), /not a save/);
});

visit("an author's and a player's text stay text", {}, async (open) => {
  const hostile = "</script></title><img src=x onerror=alert(1)>{script}&amp;";
  const tower = readFileSync(project("data/towers/despensa.toml"), "utf8");
  writeFileSync(join(folder, "hostile.toml"), tower.replace(/"(La despensa|The Larder|Mouse)"/g, `"${hostile}"`));
  const page = await open(exported("hostile.toml"));
  await page.getByRole("textbox").fill(hostile);
  await press(page, "Enter", "ArrowDown");
  assert.equal(await page.title(), hostile);
  assert.ok((await page.locator(".panels").innerText()).includes(hostile));
  await press(page, "q");
  assert.equal(await page.getByRole("heading", { level: 1 }).innerText(), hostile);
  assert.equal(await page.locator("img").count(), 0);
});

visit("a search leaves the page alive, and a key stops it", {}, async (open) => {
  const page = await open(exported("manana"));
  await press(page, "Enter", "ArrowUp", "v");
  const save = await storedSave(page);
  await page.keyboard.press("Enter");
  await page.getByText("Thinking…").first().waitFor();
  await press(page, "Escape", "ArrowUp");
  assert.deepEqual(answersOf(await storedSave(page)), [...answersOf(save), "N"]);
});

visit(
  "it plays in a frame of another origin, even with storage refused, and makes no request",
  {},
  async (_, context, t) => {
    const requests = [];
    const serve = async (body) => {
      const server = createServer((request, response) => {
        requests.push(request.url);
        response.setHeader("content-type", "text/html").end(body);
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      t.after(() => server.close());
      return `http://127.0.0.1:${server.address().port}/`;
    };
    const game = await serve(readFileSync(exported("despensa")));
    for (const sandbox of ["", 'sandbox="allow-scripts"']) {
      const page = await context.newPage();
      await page.goto(
        await serve(`<link rel="icon" href="data:,"><iframe src="${game}" width="800" height="600" ${sandbox}>`),
      );
      const frame = page.frames()[1];
      await click(frame, "Continue");
      await click(frame, /^Mouse.* 3;5/);
      assert.match(await text(frame), /Life\s+124/);
      assert.equal(await frame.getByRole("alert").count(), sandbox ? 1 : 0);
      await click(frame, "Menu");
      await click(frame, /Continue$/);
      assert.match(await text(frame), /Life\s+124/);
    }
    assert.deepEqual(requests, ["/", "/", "/", "/"]);
  },
);

test("the page's policy forbids a request", async () => {
  const { context, open } = await visitor(browser);
  const page = await open(exported("despensa"));
  assert.equal(
    await page.evaluate(() =>
      fetch("data:,").then(
        () => "sent",
        () => "refused",
      ),
    ),
    "refused",
  );
  await context.close();
});

visit("it plays on when storage is full, and says so", {}, async (open) => {
  const page = await larder(open);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await click(page, /^Mouse.* 3;5/);
  assert.match(await text(page), /not saving the game.*Life\s+124/s);
});

for (const [name, options] of [
  ["a light phone", PHONE],
  ["a dark desktop", { colorScheme: "dark" }],
]) {
  visit(`axe-core finds nothing on ${name}`, options, async (open) => {
    const page = await open(exported("--all"));
    await page.evaluate(axe.source);
    const check = async (screen) => {
      const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html}`),
        [],
      );
    };
    const screens = {
      name: [/^The Larder/],
      tower: ["Continue", /^Cat.* 3;9/],
      review: [/^More$/, "Review the game", /^Yes/],
      options: [/^More$/],
      menu: ["Close", "Menu"],
      story: [/^Five Pairs of Shoes/],
      points: ["Menu", /^Ninety-Nine/],
      rooms: ["Menu", /^The Mine/],
    };
    for (const [screen, buttons] of Object.entries(screens)) {
      for (const button of buttons) await click(page, button);
      await check(screen);
    }
  });
}

visit("the language is the browser's, until the player picks one", { locale: "es-MX" }, async (open) => {
  const page = await open(exported("--all"));
  await click(page, /^La despensa/);
  await press(page, "Enter", "ArrowDown");
  await click(page, "Más");
  await click(page, "Read in English");
  await page.reload();
  await settled(page);
  assert.match(await text(page), /The Larder.*Life\s+130/s);
});

/** Runs in the page. It plays games by random keys and clicks, and gives the save of each. */
async function playAtRandom({ games, seed }) {
  let state = seed;
  const pick = (list) => {
    state = (state * 48271) % 0x7fffffff;
    return list[state % list.length];
  };
  const click = (button) => {
    button.click();
    return window.settled();
  };
  const keys = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter", ..."1122334au<>gdim"];
  const saves = [];
  // Nothing is laid out or painted, which is most of the work.
  document.body.style.display = "none";
  while (saves.length < games) {
    await window.press("Enter");
    for (let turn = 0; turn < 24 && !document.querySelector(".ending"); turn++) {
      const targets = document.querySelectorAll(".window .open, .choice");
      const field = document.querySelector("#field[inputmode=numeric]");
      if (field) field.value = pick(["7", "12"]);
      await (targets.length > 0 && pick([true, false]) ? click(pick(targets)) : window.press(pick(keys)));
    }
    if (document.querySelector(".ending")) await window.press("u");
    saves.push(...[window.storedSave()].filter((save) => save?.includes('"past"')));
    localStorage.clear();
    await click(document.querySelector("header [aria-label=More]"));
    await click([...document.querySelectorAll("dialog button")].find((button) => button.textContent === "Start again"));
  }
  return saves;
}

const SAME_GAMES = [
  ["play", project("tests/fixtures/worlds/sample")],
  ["play", "mina"],
  ["play", project("tests/fixtures/towers/every-tile.toml")],
  ["gamebook", "vegalumbre"],
  ["gamebook", "expreso"],
];

visit("the same answers give the same save in the page and in a pipe", {}, async (open) => {
  for (const [seed, [command, game]] of SAME_GAMES.entries()) {
    const page = await open(exported(game));
    const saves = await page.evaluate(playAtRandom, { games: 40, seed: seed + 1 });
    assert.ok(new Set(saves.map((save) => answersOf(save).join())).size > 20, game);
    for (const save of saves) {
      const { dice, language } = JSON.parse(save);
      const words = [command, game, "--seed", `${dice.seed}`, "--lang", language];
      terminal(words, [...answersOf(save), "/save piped.json"]);
      assert.equal(readFileSync(join(folder, "piped.json"), "utf8"), save, words.join(" "));
    }
    await page.close();
  }
});
