// Draws what a game waits for, and the bar of its keys.

/** A tap on the map, or the page's own buttons, do what these keys do. */
const KEYS_NOT_SHOWN = ["t", "q", "?"];

/** It outlives each frame, so that what is half typed stays. */
const textField = element("input", { id: "field", maxLength: 200, autocomplete: "off" });

/** @type {(input: Input, properties: Partial<HTMLButtonElement>, ...children: Child[]) => HTMLButtonElement} */
function control(input, properties, ...children) {
  return element("button", { ...properties, onclick: () => send(input) }, ...children);
}

const keyCap = (/** @type {string} */ key) => element("kbd", { ariaHidden: "true" }, key);
const goOn = () => control("enter", { className: "primary" }, word("goOn"));

/** @param {KeyHint} hint */
function keyButton({ key, label, input }) {
  if (input === "other" || KEYS_NOT_SHOWN.includes(key)) return null;
  const picture = byId(`icon-${key}`) && icon(key);
  return control(input, { className: picture ? "" : "worded" }, picture, element("span", {}, label), keyCap(key));
}

/** @param {Frame} frame */
function question({ view, choices, selected, sharing, for_a_friend }) {
  const { field, points, ending } = view.ask;
  if (choices) return choices.list.length > 0 && choiceList(choices, selected);
  if (points && sharing) return pointSliders(points, sharing);
  if (ending) {
    const verdict = [element("h2", {}, ending.text), element("p", {}, ending.note)];
    return element("div", `ending ${ending.tone}`, ...verdict, for_a_friend && lineToCopy(for_a_friend));
  }
  if (!field) return null;
  textField.inputMode = field.kind === "number" ? "numeric" : "text";
  textField.placeholder = field.kind === "number" ? "" : field.kind.text.default;
  return element("div", "form", element("label", { htmlFor: "field" }, field.label), textField, goOn());
}

/** @type {(choices: Choices, selected: number) => HTMLElement} */
function choiceList({ title, list }, selected) {
  const items = list.map(({ row: shown, detail, refused, answers_ago }, position) => {
    // A moment of the past is shown by one click, and gone back to by another.
    const isFolded = answers_ago > 0 && position !== selected;
    const className = `choice ${position === selected ? "selected" : ""} ${refused ? "refused" : ""}`;
    const parts = [position < 9 && keyCap(`${position + 1}`), row(shown), !isFolded && element("small", {}, detail)];
    return element("li", {}, control({ [isFolded ? "select" : "pick"]: position }, { className }, ...parts));
  });
  return element("div", "choices", title && element("h2", {}, title), element("ol", {}, ...items));
}

/** @type {(points: Points, sharing: Sharing) => HTMLElement} */
function pointSliders({ total, skills, builds }, { values, selected, descriptions }) {
  const ready = builds.map(([name, own], pick) =>
    control({ pick }, { className: "plain", ariaPressed: String(own.join() === values.join()) }, name),
  );
  const sliders = skills.map(([text, least], skill) => {
    const slider = element("input", { type: "range", min: `${least}`, max: `${total}`, value: `${values[skill]}` });
    slider.onchange = () => send({ points: [skill, slider.valueAsNumber] });
    const parts = [row({ text, note: slider.value, tone: "normal" }), slider, element("small", {}, descriptions[skill])];
    return element("label", skill === selected ? "selected" : "", ...parts);
  });
  const rest = descriptions.slice(skills.length).map((text) => element("p", "treasure", text));
  return element("div", "points", element("div", "builds", ...ready), ...sliders, ...rest, goOn());
}
