// Makes elements. Strings become text nodes and are never parsed, so an author's text stays text.

/** @type {(parent: Element, ...children: Child[]) => void} */
const fill = (parent, ...children) => parent.replaceChildren(...children.flatMap((child) => child || []));

/** @type {<T extends keyof Tags>(tag: T, classOrProperties: string | Partial<Tags[T]>, ...children: Child[]) => Tags[T]} */
const element = (tag, properties, ...children) => {
  const made = document.createElement(tag);
  fill(made, ...children);
  return Object.assign(made, typeof properties === "string" ? { className: properties } : properties);
};

/** @type {(className: string, onclick: () => void, ...children: Child[]) => HTMLButtonElement} */
const button = (className, onclick, ...children) => element("button", { className, onclick }, ...children);

/** @type {(name: string, label: string, onclick: () => void) => HTMLButtonElement} */
const iconButton = (name, ariaLabel, onclick) => element("button", { className: "round", ariaLabel, onclick }, icon(name));

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const hasMouse = () => matchMedia("(hover: hover)").matches;

/** @param {string} name */
function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `#icon-${name}`);
  svg.ariaHidden = "true";
  svg.append(use);
  return svg;
}

/** The styles add a monster's letter, and a tile's price. @param {Row} row */
function sprite({ tile, tone }) {
  if (!tile || tile.kind === "floor" || tile.kind === "hero") return null;
  const drawn = element("span", `sprite ${tile.kind} ${tone}`, icon(tile.kind));
  Object.assign(drawn.dataset, { symbol: tile.symbol, price: tile.price });
  return drawn;
}

/** @param {Row} shown */
function row(shown) {
  const { text, note, tone, bar } = shown;
  const gauge = bar && element("meter", { max: bar[1], value: bar[0], ariaHidden: "true" });
  const figure = note && element("b", {}, note);
  return element("span", `row ${tone}`, sprite(shown), element("span", {}, text), " ", gauge, figure);
}

/** @param {Line} line */
function paragraph({ is_heading, spans }) {
  return element(is_heading ? "h2" : "p", {}, ...spans.map(([tone, text]) => element("span", tone, text)));
}

/** The lines that tabs part into cells are a table, which comes before the others. @param {Line[]} lines */
function tableAndProse(lines) {
  const rows = lines.map(({ spans }) => spans[0][1].split("\t")).filter((cells) => cells.length > 1);
  const drawn = rows.map((cells, at) => element("tr", {}, ...cells.map((cell) => element(at ? "td" : "th", {}, cell))));
  return [rows.length > 0 && element("table", {}, ...drawn), ...lines.slice(rows.length).map(paragraph)];
}

/** @type {(title: string, ...children: Child[]) => void} */
function openDialog(title, ...children) {
  const close = iconButton("close", word("close"), () => dialog.close());
  const bar = element("div", "bar", element("h2", { id: "dialog-title" }, title), close);
  fill(dialog, bar, element("div", { tabIndex: 0, autofocus: true }, ...children));
  dialog.showModal();
}

/** A frame may deny the clipboard, so the line is selected too. @param {string} line */
function lineToCopy(line) {
  const [text, copy] = [element("span", {}, line), element("button", "plain", word("copy"))];
  copy.onclick = () => {
    getSelection()?.selectAllChildren(text);
    navigator.clipboard?.writeText(line).then(() => fill(copy, word("copied")), console.warn);
  };
  return element("p", "to-copy", text, copy);
}
