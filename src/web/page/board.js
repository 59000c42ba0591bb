// Draws a map: a floor of tiles, or rooms with the ways between them.

/** The icon for each symbol of a map of rooms. @type {Record<string, string>} */
const ROOM_ICONS = { "!": "monster", "^": "trap", "+": "life", $: "item", X: "exit" };

const spotName = (/** @type {Spot} */ { row, column }) => `${row};${column}`;

class Board {
  #grid = element("div", {});
  #hero = element("span", "walker", icon("hero"));
  #caption = element("p", "caption");
  #window = element("div", { className: "window", tabIndex: 0, role: "region" }, this.#grid);
  /** Each cell, with the JSON that it was drawn from. @type {Map<string, {spot: Spot, cell: HTMLElement, json: string}>} */
  #cells = new Map();
  /** @type {Map<string, MapNode>} */
  #nodes = new Map();
  #area = "";
  /** The caption describes this spot. */
  #inspected = "";
  /** Names the tile of the cursor, or else of the hero. */
  position = "";
  element = element("div", "board", this.#window, this.#caption);

  /** @type {(map: GameMap, frame: Frame) => void} */
  draw(map, { view, cursor }) {
    const [[first], { player }, isTiles] = [map.corners, map, map.style === "tiles"];
    this.#layOut(map);
    this.#window.ariaLabel = view.place;
    this.#nodes = new Map(map.nodes.map((node) => [spotName(node.spot), node]));
    const marks = Map.groupBy(map.marks.concat(cursor ? { spot: cursor, kind: "cursor" } : []), ({ spot }) =>
      spotName(spot),
    );
    const links = Map.groupBy(map.links, ({ from }) => spotName(from));
    for (const [name, drawn] of this.#cells) {
      const [{ row: y, column: x }, node] = [drawn.spot, this.#nodes.get(name)];
      const isOpen = (/** @type {number} */ down) => [-1, 0, 1].some((right) => this.#nodes.has(`${y + down};${x + right}`));
      const classes = (marks.get(name) ?? []).map(({ kind }) => `mark-${kind}`);
      if (node) classes.push("open", (y + x) % 2 ? "odd" : "");
      else if (isTiles && [-1, 0, 1].some(isOpen)) classes.push("wall", this.#nodes.has(`${y + 1};${x}`) ? "face" : "");
      const isNear = Math.abs(y - player.row) + Math.abs(x - player.column) === 1;
      const json = JSON.stringify([classes, isNear, node?.row, node?.details, links.get(name)]);
      if (json === drawn.json) continue;
      drawn.json = json;
      drawn.cell.className = classes.join(" ");
      // A screen reader is given what is worth walking to, and the four steps from the hero.
      const details = node?.details.map(({ text, note }) => `${text} ${note}`) ?? [];
      const things = (isTiles ? details : [node?.row.note, ...details]).join(", ");
      drawn.cell.ariaLabel = `${node ? things : word("wall")} ${y - first.row + 1};${x - first.column + 1}`;
      drawn.cell.ariaHidden = String(!things && !isNear);
      fill(drawn.cell, ...(links.get(name) ?? []).map(way), node && (isTiles ? sprite(node.row) : room(node.row)));
    }
    this.#hero.hidden = !this.#cells.has(spotName(player));
    this.#hero.style.translate = `${(player.column - first.column) * 100}% ${(player.row - first.row) * 100}%`;
    this.#inspect(cursor ? spotName(cursor) : this.#inspected);
    const followed = this.#cells.get(spotName(cursor ?? player))?.cell;
    followed?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.position = followed?.ariaLabel ?? "";
  }

  /** Makes the cells, unless the map covers the same area as the last one. @param {GameMap} map */
  #layOut({ style, corners: [first, last] }) {
    const area = JSON.stringify([style, first, last]);
    if (area === this.#area) return;
    [this.#area, this.#cells, this.#grid.className] = [area, new Map(), style];
    for (let row = first.row; row <= last.row; row++) {
      for (let column = first.column; column <= last.column; column++) {
        const spot = { row, column };
        const cell = control({ place: spot }, { tabIndex: -1, onpointerenter: () => this.#inspect(spotName(spot)) });
        this.#cells.set(spotName(spot), { spot, cell, json: "" });
      }
    }
    this.element.style.cssText = `--rows: ${last.row - first.row + 1}; --columns: ${last.column - first.column + 1}`;
    fill(this.#grid, ...[...this.#cells.values()].map(({ cell }) => cell), this.#hero);
  }

  /** @param {string} name */
  #inspect(name) {
    this.#inspected = name;
    const details = this.#nodes.get(name)?.details ?? [];
    fill(this.#caption, ...details.map(row), details.length === 0 && word(hasMouse() ? "click" : "tap"));
  }
}

/** @param {Row} shown */
function room(shown) {
  const name = ROOM_ICONS[shown.text];
  const symbol = name ? element("span", "sprite", icon(name)) : shown.text === "?" && element("span", "unknown");
  return element("span", `room ${shown.tone}`, symbol, element("small", {}, shown.note));
}

/** @param {GameMap["links"][number]} link */
const way = ({ direction, door }) =>
  element("span", `way ${direction}`, door && element("b", { className: door[1], title: door[0] }));
