// What the server sends. `engine/scenes` and `web/jobs.py` say what each field means.

type Point = [x: number, y: number];
type Box = [left: number, top: number, right: number, bottom: number];
/** x, y, x, y and so on. On a sheet it may be the number of one of its `paths`. */
type Path = number[] | number;
type Shape =
  | ["fill", rings: Path[], colour: string, holes: Path[]]
  | ["stroke", paths: Path[], colour: string, width: number, widest: number]
  | ["glow", rings: Path[], colour: string, width: number]
  | ["plate", box: Box, colour: string, radius: number, outline: number]
  | ["text", at: Point, text: string, size: number, colour: string, weight: string, anchor: string, halo: string | null]
  | ["icon", name: string, centre: Point, size: number, colour: string]
  | ["arrow", path: Path, colour: string, width: number, widest: number, short: number]
  | ["photo", box: Box, jpeg: string]
  | ["stamps", figure: Figure, points: Path]
  | ["clip", rings: Path[], shapes: Shape[], holes: Path[]];
type Figure = [width: number, height: number, shapes: Shape[]];
type Look = [figure: Figure, size: number, least: number, reach: number | null, brief: boolean];
type Piece = [at: Point, looks: Look[], place: string, words: string, seats: string[], listing: Figure[], pinned: boolean, beside: number];
type Laid = { piece: Piece; figure: Figure; spot: Point; centre: Point; scale: number; box: Box; pushed: boolean };

interface Sheet {
  size: Point;
  colour: string;
  below: Shape[];
  above: Shape[];
  places: [name: string, at: Point, rings: Path[]][];
  wraps: boolean;
  closest: number;
  legible: number;
  paths: number[][];
}

interface Scene {
  map: string;
  alt: string;
  start: string[];
  sheet: Sheet;
  pieces: Piece[];
  washes: Record<string, [colour: string, patterns: string[]]>;
  markers: Shape[];
  traces: Shape[];
  flashes: Shape[];
  key: Figure[];
  legend: Figure[];
  extent: string[];
}

type Emphasis = { lit: string[]; ringed: string[]; targets: string[]; marks: Shape[] };
type Refusal = { text: string; rule?: string | null; nearest?: string | null };
type Tried = { text: string; note: string; warning: string; refusal: Refusal | null };
type Line = { text: string; rule: string | null; why: string; heading: boolean };
type Entry = { seq: number; lines: Line[] };
type Offer = { label: string; help: string; ofStep: boolean; question: boolean };
type Intent = { label?: string; filled?: Record<string, string[]>; at?: string; aim?: string };
type Choice = { value: string; label: string; note: string; location: string | null; most: number };
type Verdict = { lines: Tried[]; then: "none" | "add" | "send" | "give" | "undo"; harmless: boolean; outlook: string[] };
type About = { place: string; text: string; questions: string[] };

interface Field {
  name: string;
  ask: string;
  shape: "one" | "many" | "amounts" | "typed";
  choices: Choice[];
  chosen: string[];
  most: number;
  without: string;
  extra: boolean;
  seldom: boolean;
  on_map: boolean;
  answered: boolean;
  implied: string[];
}

interface Filling {
  intent: Intent;
  fields: Field[];
  help: string;
  lit: string[];
  question: boolean;
  marks: Shape[];
  verdict: Verdict | null;
  labels: string[];
  targets: string[];
}

interface View {
  version: string;
  title: string;
  headline: string;
  seat: string | null;
  seats: { id: string; name: string; mine: boolean; waited: boolean; computer: boolean }[];
  clocks: Record<string, number>;
  halt: string;
  token: string;
  lines: string[];
  armed: boolean;
  hints: boolean;
  canUndo: boolean;
  votes: number;
  news: Line[];
  prompt: string;
  notes: string[];
  summary: string[];
  names: string[];
  offers: Offer[];
  maps: Record<string, string>;
  scene: Scene;
  hand: Scene | null;
  draft: { lines: Tried[]; outlook: string[]; ahead: boolean; basis: string } | null;
}
