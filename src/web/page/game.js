// Draws a game: beside its map, or as a page to read.

/** @type {(now: unknown, before: unknown) => boolean} */
const differ = (now, before) => JSON.stringify(now) !== JSON.stringify(before);

class GameScreen {
  #title = element("h1", {});
  #status = element("p", "status");
  #floors = element("nav", { className: "floors", ariaLabel: word("floors") });
  #board = new Board();
  #stage = element("div", "stage", this.#floors, this.#board.element);
  #story = element("article", {});
  #panels = element("div", "panels");
  #text = element("section", { className: "text", tabIndex: 0, ariaLabel: word("story") }, this.#story, this.#panels);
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
    const [{ view, mode, log, notice, reading }, last] = [frame, this.#last];
    const controls = () => [...this.element.querySelectorAll(":is(.text, .keys, .floors) :is(button, input)")];
    const focused = controls().findIndex((control) => control.matches(":focus-visible, [type=range]:focus"));

    this.element.className = `game ${view.map ? "with-map" : "to-read"} ${mode}`;
    const place = view.place.toLowerCase() !== view.title.toLowerCase() && view.place;
    fill(this.#title, element("span", {}, view.title), " ", place && element("small", {}, place));
    if (differ(view.status, last?.view.status)) fill(this.#status, ...view.status.map((row) => this.#figure(row, mode)));
    const turns = log.map((turn) => element("div", "turn", ...turn.map(paragraph)));
    const told = element("div", "log", ...turns);
    if (view.ask.field && !view.place) told.prepend(element("h2", {}, view.title));
    const noticed = notice && element("div", "notice", ...notice.map(paragraph));
    fill(this.#story, !view.map && told, noticed, question(frame), view.map && told);
    if (differ(view.panels, last?.view.panels)) fill(this.#panels, ...view.panels.map(panel));
    const keys = frame.keys.filter(({ input }) => input !== "enter" || mode !== "playing");
    if (differ(frame.keys, last?.keys)) fill(this.#keys, ...keys.map(keyButton));
    this.#keys.hidden = !!view.ask.points || typeof view.ask.field?.kind === "object";
    this.#stage.hidden = !view.map;
    if (view.map) this.#drawMap(view.map, frame);
    this.#showNews(frame, noticed || (differ(log, last?.log) && turns.at(-1)));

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
    const isNewPage = differ(log[0], this.#last?.log[0]);
    if (view.map || isNewPage) this.#text.scrollTop = 0;
    else if (words) words.scrollIntoView({ block: "nearest" });
    if (selected && (mode !== "playing" || !words)) selected.scrollIntoView({ block: "nearest" });
    const news = [...(words ? words.children : []), selected, this.#text.querySelector(".ending")];
    const said = news.flatMap((part) => (part ? part.textContent : [])).join(" ");
    fill(byId("announcer"), element("p", {}, said || this.#board.position));
  }

  /** Shows a figure of the status, and how much it has just changed. @type {(figure: Row, mode: string) => HTMLElement} */
  #figure(figure, mode) {
    // A review's figures are those of another moment.
    const isNext = mode !== "choosing" && this.#last?.mode !== "choosing";
    const before = this.#last?.view.status.find(({ text }) => isNext && text === figure.text);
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
