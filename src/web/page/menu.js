// Draws the menu: the games in their groups, and the saves.

const PARADE = ["hero", "key", "door", "monster", "life", "defence", "attack", "exit"];

/** @type {(entries: Entry[], saves: Slot[]) => HTMLElement} */
function menuScreen(entries, saves) {
  /** @type {(title: string | false, items: HTMLElement[]) => HTMLElement} */
  const group = (title, items) => element("section", {}, title && element("h2", {}, title), element("ul", {}, ...items));
  const groups = [...Map.groupBy(entries, ({ group }) => group)].map(([name, own]) =>
    group(
      !IS_ONE_GAME && word(name),
      own.map((entry) => gameCard(entry, saves)),
    ),
  );
  const parade = element("div", "parade", ...PARADE.map((name) => element("span", `sprite ${name}`, icon(name))));
  const title = element("h1", {}, IS_ONE_GAME ? entries[0].title : "Aventuras");
  const header = element("header", {}, parade, title, !IS_ONE_GAME && element("p", {}, word("tagline")));
  const main = element("main", {}, ...groups, saves.length > 0 && group(word("saves"), saves.map(saveCard)));
  const footer = element("footer", {}, option("upload", upload), option("language", switchLanguage));
  return element("div", "menu", header, main, footer);
}

/** @type {(entry: Entry, saves: Slot[]) => HTMLElement} */
function gameCard({ world, title, pitch, medal, remarks, for_a_friend }, saves) {
  const slot = saves.find((slot) => slot.world === world);
  const notes = [medal, ...remarks].filter((note) => note && note !== for_a_friend).join(" · ");
  const text = [element("strong", {}, title), element("span", {}, pitch), element("small", {}, notes)];
  const play = () => enqueue(() => (slot ? resume(slot) : start(world)));
  const card = button("card", play, ...text, element("b", {}, word(slot ? "goOn" : "play")));
  return element("li", medal ? "won" : "", card, for_a_friend && lineToCopy(for_a_friend));
}

/** @param {Slot} slot */
function saveCard(slot) {
  const when = new Date(slot.time).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const text = [element("strong", {}, slot.title), element("span", {}, `${slot.summary} · ${when}`)];
  const remove = iconButton("close", `${word("remove")}: ${slot.title}, ${when}`, () => {
    store.remove(slot.key);
    enqueue(showMenu);
  });
  const play = () => enqueue(() => resume(slot));
  return element("li", "save", button("card", play, ...text), remove);
}

/** @type {(name: keyof typeof WORDS, action: () => void) => HTMLElement} */
function option(name, action) {
  const choose = () => {
    dialog.close();
    action();
  };
  return button("plain", choose, word(name));
}

function showOptions() {
  if (!playing) return;
  const { has_review, world, keys } = playing.frame;
  const options = [
    keys.some(({ key }) => key === "?") && option("help", () => send({ letter: "?" })),
    has_review && option("review", () => send({ letter: "v" })),
    has_review && option("rewind", () => send({ letter: "z" })),
    option("restart", () => enqueue(() => start(world))),
    option("download", download),
    option("upload", upload),
    option("language", switchLanguage),
  ];
  openDialog(word("more"), ...options);
}

function switchLanguage() {
  store.set("language", document.documentElement.lang === "es" ? "en" : "es");
  enqueue(playing ? reopen : showMenu);
}

function download() {
  act({ type: "save" });
  enqueue(async () => {
    if (!playing?.saver.save) return;
    const href = URL.createObjectURL(new Blob([playing.saver.save], { type: "application/json" }));
    element("a", { href, download: `${playing.frame.world}.json` }).click();
  });
}

function upload() {
  const picker = element("input", { type: "file" });
  picker.onchange = () => enqueue(async () => openGame({ type: "resume", save: await picker.files?.[0].text() }));
  picker.click();
}
