// Passes keys and clicks to the engine, and its replies to the screen and the storage.
// `export` joins the scripts into one, which ends with this.

/** @type {Record<string, Input>} */
const NAMED_KEYS = {
  ArrowUp: { arrow: "north" },
  ArrowRight: { arrow: "east" },
  ArrowDown: { arrow: "south" },
  ArrowLeft: { arrow: "west" },
  Enter: "enter",
  Escape: "escape",
};

const app = byId("app");
const warning = element("p", { className: "warning", role: "alert" });
let engine = new Engine();
/** @type {{screen: GameScreen, saver: Saver, frame: Frame} | undefined} */
let playing;
let queue = Promise.resolve();

/** Runs a task after those before it, so that no quick key is lost. @param {() => Promise<void>} task */
function enqueue(task) {
  const run = async () => {
    await task().catch((error) => {
      console.error(error);
      app.prepend(Object.assign(warning, { textContent: word("failed") }));
    });
    if (queue === own) app.ariaBusy = "false";
  };
  const own = queue.then(run);
  [queue, app.ariaBusy] = [own, "true"];
}

function player() {
  const chosen = store.get("language");
  const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "es" || code === "en");
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const language = chosen ?? preferred ?? "en";
  return { language, has_chosen_language: !!chosen, today, name: store.get("name"), records: records() };
}

async function showMenu() {
  playing = undefined;
  tab.set("playing", "menu");
  document.documentElement.lang = player().language;
  const { menu = [] } = await engine.ask({ type: "menu", player: player() });
  fill(app, menuScreen(menu, slots()));
  document.title = app.querySelector("h1")?.textContent ?? "";
  scrollTo(0, 0);
}

/** @param {string} world */
const start = (world) => openGame({ type: "start", world, seed: crypto.getRandomValues(new Uint32Array(1))[0] });

/** @param {Slot} slot */
const resume = (slot) => openGame({ type: "resume", save: slot.save }, new Saver(slot));

/** Opens the game again from its last save. */
async function reopen() {
  if (playing?.saver.save) await openGame({ type: "resume", save: playing.saver.save }, playing.saver);
  else if (playing) await start(playing.frame.world);
}

/** @type {(request: object, saver?: Saver) => Promise<void>} */
async function openGame(request, saver = new Saver()) {
  const reply = await engine.ask({ ...request, player: player() });
  if (!reply.frame) {
    if (!playing) await showMenu();
    return openDialog(word("upload"), element("p", {}, reply.refusal));
  }
  [document.documentElement.lang, document.title] = [reply.frame.language, reply.frame.view.title];
  playing = { screen: new GameScreen(), saver, frame: reply.frame };
  tab.set("playing", saver.key);
  fill(app, playing.screen.element);
  await show(reply);
}

/** Stores and draws a reply. One without a frame means that the game was left. @type {(reply: Reply) => Promise<void>} */
async function show({ frame, changes }) {
  if (changes) playing?.saver.apply(changes, frame);
  if (!frame || !playing) return showMenu();
  playing.frame = frame;
  playing.screen.draw(frame);
  if (!store.isFailing()) warning.remove();
  else if (!warning.isConnected) app.prepend(Object.assign(warning, { textContent: word("notStored") }));
  if (frame.mode !== "thinking") return;
  const reply = await engine.ask({ type: "think" });
  await (reply.frame ? show(reply) : reopen());
}

/** While the engine searches, any action only stops it. @param {object} request */
function act(request) {
  if (playing?.frame.mode !== "thinking") return enqueue(async () => playing && show(await engine.ask(request)));
  playing.frame.mode = "playing";
  engine.stop();
  engine = new Engine();
}

/** @param {Input} input */
function send(input) {
  act({ type: "input", input, text: textField.value });
  if (input === "enter") textField.value = "";
}

function leave() {
  act({ type: "leave" });
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!playing || dialog.open || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const isOnButton = target instanceof HTMLButtonElement;
  const isEdit = target instanceof HTMLInputElement && !(target.inputMode === "numeric" && /^[a-z?]$/i.test(key));
  // The browser scrolls with Space, presses the button in focus, and edits a field.
  if (key === " " || (key === "Enter" ? isOnButton : isEdit && key !== "Escape")) return;
  const input = NAMED_KEYS[key] ?? (key.length === 1 && { letter: key.toLowerCase() });
  if (!input) return;
  event.preventDefault();
  if (isOnButton) target.blur();
  if (key.toLowerCase() === "s") download();
  else send(input);
});

// A tile or a key that is clicked does not take the focus, so that Enter stays the game's key.
app.onmousedown = ({ target }) => !(target instanceof Element && target.closest(":is(.window, .keys) button"));
dialog.onclose = () => playing?.frame.reading && !dialog.open && send("escape");
dialog.onclick = ({ target }) => target === dialog && dialog.close();

enqueue(async () => {
  const [key, saves] = [tab.get("playing"), slots()];
  const opensGame = IS_ONE_GAME && key !== "menu";
  const slot = saves.find((slot) => slot.key === key) ?? (opensGame && key === null && saves[0]);
  await (slot ? resume(slot) : opensGame ? start("") : showMenu());
});
