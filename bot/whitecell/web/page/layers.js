// Paints a scene's layers for one part of its sheet.

import { layOut } from "./layout.js";
import { Painter, blank } from "./shapes.js";

const [INK, FOCUS, TARGET, SHADE] = ["#1d1c1a", "#ffd21f", "#e0281e", "#1c223066"];
const PERIOD = 16;

/** @typedef {{box: Box, scale: number, density: number}} Frame `scale` is a picture's pixels to a map unit, and `density` a canvas's. */

/** Once for each time round the world. @param {CanvasRenderingContext2D} pen @param {Sheet} sheet @param {Frame} frame */
function* laps(pen, sheet, { box, scale, density }) {
  for (const shift of shifts(sheet, box)) {
    pen.setTransform(density, 0, 0, density, (shift - box[0]) * density, -box[1] * density);
    yield new Painter(pen, scale, [box[0] - shift, box[1], box[2] - shift, box[3]], sheet);
  }
}

/** @param {Sheet} sheet @param {Box} box */
function shifts({ wraps, size: [girth] }, box) {
  const [first, last] = wraps ? [Math.floor(box[0] / girth), Math.floor(box[2] / girth)] : [0, 0];
  return Array.from({ length: last - first + 1 }, (_, lap) => (first + lap) * girth);
}

/** @param {Painter} painter @param {string} name @param {number} fineness canvas pixels to a picture's */
function pattern({ pen, scale }, name, fineness) {
  const side = Math.round(PERIOD * fineness);
  const cloth = blank(side, side);
  cloth.scale(side / PERIOD, side / PERIOD);
  const ink = name === "stripes" ? "#1d1c1a73" : "#1d1c1a38";
  /** @type {Record<string, Shape[]>} */
  const marks = {
    stripes: [["stroke", [[-8, 8, 8, -8], [-8, 24, 24, -8], [8, 24, 24, 8]], ink, 3, 0]],
    rules: [["stroke", [[0, 4, 16, 4], [0, 12, 16, 12]], ink, 2, 0]],
    dots: [["plate", [0, 2, 4, 6], ink, 2, 0], ["plate", [8, 10, 12, 14], ink, 2, 0]],
  };
  new Painter(cloth, 1).paint(marks[name]);
  const repeated = /** @type {CanvasPattern} */ (pen.createPattern(cloth.canvas, "repeat"));
  repeated.setTransform(new DOMMatrix().scale(PERIOD / side / scale));
  return repeated;
}

/** @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {Frame} frame */
export function paintGround(pen, { sheet, washes }, frame) {
  for (const painter of laps(pen, sheet, frame)) {
    const paper = new Path2D();
    // A hair wider, so that no seam shows at the date line.
    paper.rect(-0.6 / frame.density, 0, sheet.size[0] + 1.2 / frame.density, sheet.size[1]);
    pen.save();
    pen.clip(paper);
    painter.fill(paper, sheet.colour);
    painter.paint(sheet.below);
    const patterns = new Map(["stripes", "rules", "dots"].map((name) => [name, pattern(painter, name, frame.density / frame.scale)]));
    for (const [place, , rings] of sheet.places.filter(([name]) => Object.hasOwn(washes, name))) {
      const [[colour, printed], path] = [washes[place], painter.joined(rings)];
      for (const ink of [colour, ...printed.map((name) => patterns.get(name) ?? colour)]) painter.fill(path, ink);
    }
    painter.paint(sheet.above);
    pen.restore();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {Emphasis} emphasis @param {Frame} frame */
export function paintPosition(pen, scene, { lit, ringed, targets, marks }, frame) {
  const { sheet } = scene;
  if (lit.length) shade(pen, sheet, new Set([...lit, ...ringed, ...targets]), frame);
  for (const painter of laps(pen, sheet, frame)) {
    painter.paint(lit.length ? scene.markers : [...scene.markers, ...scene.traces]);
    for (const [place, , rings] of sheet.places.filter(([name]) => ringed.includes(name) || targets.includes(name))) {
      const path = painter.joined(rings);
      painter.stroke(path, INK, 9 / frame.scale);
      painter.stroke(path, ringed.includes(place) ? FOCUS : TARGET, 5.5 / frame.scale);
    }
  }
  const laid = paintPieces(pen, scene, ringed, frame);
  for (const painter of laps(pen, sheet, frame)) painter.paint([...scene.flashes, ...marks]);
  return laid;
}

/** In the sheet's order, so that an island stays dark in a sea that is lit.
 * @param {CanvasRenderingContext2D} pen @param {Sheet} sheet @param {Set<string>} bright @param {Frame} frame */
function shade(pen, sheet, bright, frame) {
  const { width, height } = pen.canvas;
  Object.assign(pen, { fillStyle: INK }).fillRect(0, 0, width, height);
  for (const painter of laps(pen, sheet, frame)) {
    for (const [place, , rings] of sheet.places.filter(([name]) => sheet.wraps || bright.has(name))) {
      pen.globalCompositeOperation = bright.has(place) ? "destination-out" : "source-over";
      painter.fill(painter.joined(rings), INK);
    }
  }
  pen.resetTransform();
  Object.assign(pen, { globalCompositeOperation: "source-in", fillStyle: SHADE }).fillRect(0, 0, width, height);
  pen.globalCompositeOperation = "source-over";
}

/** @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {string[]} first @param {Frame} frame */
function paintPieces(pen, { sheet, pieces }, first, { box, scale, density }) {
  const margin = 250 / scale;
  const ordered = pieces.toSorted((one, other) => Number(first.includes(other[2])) - Number(first.includes(one[2])));
  const shown = ordered.flatMap((piece) =>
    shifts(sheet, box)
      .map((shift) => [piece[0][0] + shift, piece[0][1]])
      .filter(([x, y]) => x > box[0] - margin && x < box[2] + margin && y > box[1] - margin && y < box[3] + margin)
      .map(([x, y]) => ({ piece, spot: /** @type {Point} */ ([x * scale, y * scale]) })),
  );
  const laid = layOut(shown, scale, scale >= sheet.legible);
  pen.setTransform(density / scale, 0, 0, density / scale, -box[0] * density, -box[1] * density);
  const painter = new Painter(pen, 1);
  for (const { spot: [x, y], box: [left, top, right, bottom] } of laid.filter(({ piece, pushed }) => piece[6] && pushed)) {
    const edge = [Math.min(Math.max(x, left + 12), right - 12), Math.min(Math.max(y, top + 6), bottom - 6)];
    if (Math.hypot(edge[0] - x, edge[1] - y) < 10) continue;
    painter.paint([["stroke", [[x, y, ...edge]], INK, 2.2, 0], ["plate", [x - 5, y - 5, x + 5, y + 5], INK, 5, 0]]);
  }
  for (const each of laid) painter.figure(each.figure, each.centre, each.scale);
  return laid;
}
