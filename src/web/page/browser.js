// What the page needs of the browser: a worker for the engine, and a place for saves.

const source = (/** @type {string} */ id) => byId(id).textContent;

const IS_ONE_GAME = source("game") !== "";

/** The engine runs in a worker, so that no search freezes the page. */
class Engine {
  #worker = new Worker(URL.createObjectURL(new Blob([source("worker")], { type: "text/javascript" })));
  /** @type {PromiseWithResolvers<Reply>} */
  #reply = Promise.withResolvers();

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#reply.resolve(JSON.parse(data));
    this.#worker.onerror = ({ message }) => this.#reply.reject(message);
    this.#worker.postMessage({ engine: source("engine"), game: source("game") });
  }

  /** Takes one request at a time. @type {(request: object) => Promise<Reply>} */
  ask(request) {
    this.#worker.postMessage(JSON.stringify(request));
    this.#reply = Promise.withResolvers();
    return this.#reply.promise;
  }

  /** Ends the worker. The request under way gets an empty reply. */
  stop() {
    this.#worker.terminate();
    this.#reply.resolve({});
  }
}

/** A host may serve many games from one origin, so each key starts with a hash (FNV-1a) of this page's game. */
const PREFIX = `aventuras:${new TextEncoder()
  .encode(source("game"))
  .reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n)}:`;

/** A web storage that may be refused or full. What it does not take lasts until the page closes. */
class Store {
  /** @type {Map<string, string>} */
  #unstored = new Map();

  /** @param {"localStorage" | "sessionStorage"} name */
  constructor(name) {
    this.name = name;
  }

  /** Gives `undefined` if the browser refuses. @type {<T>(use: (storage: Storage) => T) => T | undefined} */
  #attempt(use) {
    try {
      return use(window[this.name]);
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  get(key) {
    return this.#unstored.get(key) ?? this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  /** @type {(key: string, value: string) => void} */
  set(key, value) {
    this.#unstored.set(key, value);
    this.#attempt((storage) => {
      storage.setItem(PREFIX + key, value);
      this.#unstored.delete(key);
    });
  }

  /** @param {string} key */
  remove(key) {
    this.#unstored.delete(key);
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  isFailing = () => this.#unstored.size > 0;

  /** @param {string} start */
  keys(start) {
    const own = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    const keys = new Set([...own.map((key) => key.slice(PREFIX.length)), ...this.#unstored.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }
}

const store = new Store("localStorage");

/** Each tab remembers its own game here, for a reload. */
const tab = new Store("sessionStorage");

/** @returns {string[]} */
const records = () => store.get("records")?.split("\n") ?? [];

/** Gives the saves, the latest first. @returns {Slot[]} */
function slots() {
  const all = store.keys("save:").map((key) => ({ ...JSON.parse(store.get(key) ?? "{}"), key }));
  return all.filter((slot) => slot.save).sort((a, b) => b.time - a.time);
}

/** One game's place among the saves. */
class Saver {
  /** @param {Slot} [slot] The save that the game goes on from. */
  constructor(slot) {
    this.key = slot?.key ?? "";
    this.save = slot?.save;
    this.seen = store.get(this.key);
  }

  /** @type {(changes: Changes, frame?: Frame) => void} */
  apply({ discards_save, save, records: added, name }, frame) {
    if (name) store.set("name", name);
    if (added.length > 0) store.set("records", [...records(), ...added].join("\n"));
    // If another tab has played on from the same save, that is left to it, and this game takes a new place.
    const isOwn = this.seen !== null && store.get(this.key) === this.seen;
    if (discards_save && isOwn) store.remove(this.key);
    if (discards_save) this.save = undefined;
    if (!save || !frame) return;
    if (!isOwn) this.key = `save:${crypto.getRandomValues(new BigUint64Array(1))}`;
    const { title, place, status } = frame.view;
    const figures = status.slice(0, 1).map(({ text, note }) => `${text} ${note}`);
    const summary = [place, ...figures].filter(Boolean).join(" · ");
    this.save = save;
    this.seen = JSON.stringify({ world: frame.world, title, summary, time: Date.now(), save });
    store.set(this.key, this.seen);
    tab.set("playing", this.key);
  }
}
