// Draws a game: beside its map, or as a page to read.

class GameScreen {
  #title = element("h1", {});
  #status = element("p", "status");
  #floors = element("nav", { className: "floors", ariaLabel: word("floors") });
  #board = new Board();
  #stage = element("div", "stage", this.#floors, this.#board.element);
  #text = element("section", { className: "text", tabIndex: 0, ariaLabel: word("story") });
  #keys = element("footer", "keys");
  /** @type {Frame | undefined} */
  #last;

  constructor() {
    const [home, more] = [iconButton("m", word("menu"), leave), iconButton("more", word("more"), showOptions)];
    const header = element("header", {}, home, this.#title, this.#status, more);
    this.element = element("div", {}, header, element("main", {}, this.#stage, this.#text), this.#keys);
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { view, mode, log, notice, reading } = frame;
    const controls = () => [...this.element.querySelectorAll(":is(.text, .keys, .floors) :is(button, input)")];
    const focused = controls().findIndex((control) => control.matches(":focus-visible, [type=range]:focus"));

    this.element.className = `game ${view.map ? "with-map" : "to-read"} ${mode}`;
    const place = view.place.toLowerCase() !== view.title.toLowerCase() && view.place;
    fill(this.#title, element("span", {}, view.title), " ", place && element("small", {}, place));
    fill(this.#status, ...view.status.map((figure) => this.#figure(figure)));
    const turns = log.map((turn) => element("div", "turn", ...turn.map(paragraph)));
    const told = element("div", "log", ...turns);
    if (view.ask.field && !view.place) told.prepend(element("h2", {}, view.title));
    const noticed = notice && element("div", "notice", ...notice.map(paragraph));
    const panels = element("div", "panels", ...view.panels.map(panel));
    if (view.map) fill(this.#text, noticed, question(frame), told, panels);
    else fill(this.#text, element("article", {}, told, noticed, question(frame)), panels);
    fill(this.#keys, ...frame.keys.filter(({ input }) => input !== "enter" || mode !== "playing").map(keyButton));
    this.#keys.hidden = !!view.ask.points || typeof view.ask.field?.kind === "object";
    this.#stage.hidden = !view.map;
    if (view.map) this.#drawMap(view.map, frame);
    this.#showNews(frame, noticed || (JSON.stringify(log) !== JSON.stringify(this.#last?.log) && turns.at(-1)));

    if (view.ask.field && hasMouse()) textField.focus({ preventScroll: true });
    else if (focused >= 0) /** @type {HTMLElement} */ (controls()[focused] ?? this.#text).focus();
    else if (!view.map || mode === "offered") this.#text.focus({ preventScroll: true });
    if (reading) openDialog(reading.title, ...tableAndProse(reading.lines));
    this.#last = frame;
  }

  /** @type {(map: GameMap, frame: Frame) => void} */
  #drawMap(map, frame) {
    const floors = map.floors.map(({ name }, section) =>
      control({ section }, { title: name, ariaPressed: String(section === map.floor) }, `${section + 1}`),
    );
    fill(this.#floors, ...floors);
    this.#floors.hidden = floors.length < 2;
    this.#board.draw(map, frame);
  }

  /** Scrolls to what is new, and has a screen reader say it. @type {(frame: Frame, words?: HTMLElement | false) => void} */
  #showNews({ view, log, mode }, words) {
    const selected = (mode !== "playing" || this.#last?.log.length === log.length) && this.#text.querySelector(".selected");
    const isNewPage = JSON.stringify(log[0]) !== JSON.stringify(this.#last?.log[0]);
    if (view.map || isNewPage) this.#text.scrollTop = 0;
    else if (words) words.scrollIntoView({ block: "nearest" });
    if (selected && (mode !== "playing" || !words)) selected.scrollIntoView({ block: "nearest" });
    const news = [...(words ? words.children : []), selected, this.#text.querySelector(".ending")];
    const said = news.flatMap((part) => (part ? part.textContent : [])).join(" ");
    fill(byId("announcer"), element("p", {}, said || this.#board.position));
  }

  /** Shows a figure of the status, and how much it has just changed. @param {Row} figure */
  #figure(figure) {
    const before = this.#last?.view.status.find(({ text }) => text === figure.text);
    const [shown, change] = [row(figure), Number(figure.note) - Number(before?.note)];
    const [className, sign] = change > 0 ? ["good", "+"] : ["bad", "−"];
    if (change) shown.append(element("i", { className, ariaHidden: "true" }, sign + Math.abs(change)));
    return shown;
  }
}

/** @param {Panel} panel */
function panel({ title, rows, arrow }) {
  const heading = element("h2", {}, arrow ? control({ arrow }, {}, title) : title);
  return element("div", "panel", heading, element("ul", {}, ...rows.map((shown) => element("li", {}, row(shown)))));
}
