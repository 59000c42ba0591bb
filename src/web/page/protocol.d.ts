// The JSON that the engine takes and gives. `engine/view.rs` and `screen/input.rs` say what each field means.

type Tags = HTMLElementTagNameMap;
type Child = Node | string | null | undefined | false;

type Language = "es" | "en";
type Direction = "north" | "east" | "south" | "west";
type Spot = { row: number; column: number };
type Input = string | Record<string, string | number | number[] | Spot>;

type Tile = { kind: string; symbol: string; price: string };
type Row = { text: string; note: string; tone: string; bar?: [number, number] | null; tile?: Tile | null };
type Line = { is_heading: boolean; spans: [tone: string, text: string][] };
type Panel = { title: string; rows: Row[]; arrow: Direction | null };
type Choices = { title: string; list: { row: Row; detail: string; refused: boolean; answers_ago: number }[] };
type Field = { label: string; kind: "number" | { text: { default: string } } };
type Points = { total: number; skills: [string, number][]; builds: [string, number[]][] };
type Sharing = { values: number[]; selected: number; descriptions: string[] };
type KeyHint = { key: string; label: string; input: Input };
type MapNode = { spot: Spot; row: Row; details: Row[] };

interface GameMap {
  style: "tiles" | "places";
  nodes: MapNode[];
  links: { from: Spot; direction: Direction; door: [symbol: string, tone: string] | null }[];
  player: Spot;
  corners: [Spot, Spot];
  marks: { spot: Spot; kind: string }[];
  floors: { name: string }[];
  floor: number;
}

interface Frame {
  world: string;
  language: Language;
  view: { title: string; hero: string; place: string; status: Row[]; map: GameMap | null; panels: Panel[] } & {
    ask: { field?: Field; points?: Points; ending?: Row };
  };
  mode: "playing" | "choosing" | "offered" | "travelling" | "reading" | "watching" | "thinking";
  reading: { title: string; lines: Line[] } | null;
  log: Line[][];
  notice: Line[] | null;
  choices: Choices | null;
  selected: number;
  cursor: Spot | null;
  sharing: Sharing | null;
  keys: KeyHint[];
  has_review: boolean;
  for_a_friend: string | null;
}

type Entry = Record<"world" | "title" | "pitch", string> &
  Record<"medal" | "for_a_friend", string | null> & { group: keyof typeof WORDS; remarks: string[] };
type Changes = { discards_save: boolean; save: string | null; name: string | null; records: string[] };
type Reply = { frame?: Frame; menu?: Entry[]; changes?: Changes; refusal?: string };

/** A stored save, with what the menu shows of it. */
type Slot = { key: string; world: string; title: string; summary: string; time: number; save: string };

/** The script that `wasm-bindgen` writes declares this in the worker. */
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  Engine: new (game: Uint8Array) => { ask(request: string): string };
};
