// Paints a scene's shapes on a canvas, as `render/canvas.py` does with Pillow.

const PALE_EDGE = "#f4f0e4";
const PRECISION = 10;
const FEW_STAMPS = 12;

/** @type {WeakMap<number[], {numbers: number[], path: Path2D, box: Box}>} */
const outlines = new WeakMap();
/** @type {Map<string, HTMLImageElement>} */
const icons = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const tinted = new Map();
/** @type {WeakMap<Box, ImageBitmap | null>} */
const photos = new WeakMap();
/** Tells when an icon or a photo has arrived, and all must be painted again. */
export const arrivals = new EventTarget();

/** @param {Path} path @param {Sheet | null} sheet */
export function outlineOf(path, sheet) {
  const given = typeof path === "number" ? (sheet?.paths[path] ?? []) : path;
  let known = outlines.get(given);
  if (!known) {
    const numbers = [...given];
    if (typeof path === "number") numbers.forEach((step, at) => (numbers[at] = step / PRECISION + (numbers[at - 2] ?? 0)));
    known = { numbers, path: new Path2D(), box: [Infinity, Infinity, -Infinity, -Infinity] };
    for (let at = 0; at < numbers.length; at += 2) {
      const [x, y, box] = [numbers[at], numbers[at + 1], known.box];
      known.path[at ? "lineTo" : "moveTo"](x, y);
      known.box = [Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y)];
    }
    outlines.set(given, known);
  }
  return known;
}

/** @param {number} width @param {number} height */
export function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(width), height: Math.ceil(height) });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {string} name @param {string} colour */
function iconIn(name, colour) {
  let image = icons.get(name);
  if (!image) {
    icons.set(name, (image = new Image()));
    image.addEventListener("load", () => arrivals.dispatchEvent(new Event("icon")));
    image.src = `icons/${encodeURIComponent(name)}.png`;
  }
  if (image.naturalWidth && !tinted.has(name + colour)) {
    const pen = blank(image.naturalWidth, image.naturalHeight);
    pen.drawImage(image, 0, 0);
    Object.assign(pen, { globalCompositeOperation: "source-in", fillStyle: colour });
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    tinted.set(name + colour, pen.canvas);
  }
  return tinted.get(name + colour);
}

/** @param {Box} box @param {string} jpeg */
async function decode(box, jpeg) {
  photos.set(box, null);
  const bytes = Uint8Array.from(atob(jpeg), (char) => char.codePointAt(0) ?? 0);
  photos.set(box, await createImageBitmap(new Blob([bytes], { type: "image/jpeg" })));
  arrivals.dispatchEvent(new Event("photo"));
}

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen transformed to the shapes' units
   * @param {number} scale a picture's pixels to one of those
   * @param {Box} within what shows
   * @param {Sheet | null} sheet
   */
  constructor(pen, scale, within = [-Infinity, -Infinity, Infinity, Infinity], sheet = null) {
    this.pen = Object.assign(pen, { lineJoin: "round", lineCap: "round", imageSmoothingQuality: "high" });
    this.scale = scale;
    this.within = within;
    this.sheet = sheet;
  }

  /** @param {Shape[]} shapes */
  paint(shapes) {
    for (const shape of shapes) {
      if (shape[0] === "fill") this.fill(this.joined([...shape[1], ...shape[3]]), shape[2]);
      else if (shape[0] === "stroke") this.stroke(this.joined(shape[1]), shape[2], Math.min(shape[3], shape[4] / this.scale || Infinity));
      else if (shape[0] === "glow") this.glow(this.joined(shape[1]), shape[2], shape[3]);
      else if (shape[0] === "plate") this.plate(shape[1], shape[2], shape[3], shape[4]);
      else if (shape[0] === "text") this.text(shape[1], shape[2], shape[3], shape[4], shape[5], shape[6], shape[7]);
      else if (shape[0] === "icon") this.icon(shape[1], shape[2], shape[3], shape[4]);
      else if (shape[0] === "arrow") this.arrow(outlineOf(shape[1], this.sheet).numbers, shape[2], shape[3], shape[4], shape[5]);
      else if (shape[0] === "stamps") this.stamps(shape[1], outlineOf(shape[2], this.sheet).numbers);
      else if (shape[0] === "photo") this.photo(shape[1], shape[2]);
      else this.clip(this.joined([...shape[1], ...shape[3]]), shape[2]);
    }
  }

  /** @param {Box} box @param {string} jpeg in base 64 */
  photo(box, jpeg) {
    const image = photos.get(box);
    if (image) this.pen.drawImage(image, box[0], box[1], box[2] - box[0], box[3] - box[1]);
    else if (!photos.has(box)) void decode(box, jpeg);
  }

  /** @param {Box} box @param {number} margin */
  shows([left, top, right, bottom], margin) {
    const within = this.within;
    return right + margin > within[0] && bottom + margin > within[1] && left - margin < within[2] && top - margin < within[3];
  }

  /** @param {Path[]} paths */
  joined(paths) {
    const whole = new Path2D();
    for (const each of paths) {
      const { path, box } = outlineOf(each, this.sheet);
      if (this.shows(box, 40)) whole.addPath(path);
    }
    return whole;
  }

  /** @param {Path2D} path @param {string | CanvasPattern} colour */
  fill(path, colour) {
    this.pen.fillStyle = colour;
    this.pen.fill(path, "evenodd");
  }

  /** @param {Path2D} path @param {string} colour @param {number} width */
  stroke(path, colour, width) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width }).stroke(path);
  }

  /** @param {Path2D} path @param {string} colour @param {number} width */
  glow(path, colour, width) {
    this.pen.globalAlpha = 0.3;
    for (const share of this.scale * width > 12 ? [1.3, 0.6] : [1]) this.stroke(path, colour, width * share);
    this.pen.globalAlpha = 1;
  }

  /** @param {Box} box @param {string} colour @param {number} radius @param {number} outline */
  plate(box, colour, radius, outline) {
    if (!this.shows(box, 0)) return;
    const [left, top, right, bottom] = box;
    const path = new Path2D();
    path.roundRect(left + outline / 2, top + outline / 2, right - left - outline, bottom - top - outline, Math.max(0, radius - outline / 2));
    if (outline) this.stroke(path, colour, outline);
    else this.fill(path, colour);
  }

  /** @param {Point} at @param {string} text @param {number} size @param {string} colour @param {string} weight @param {string} anchor @param {string | null} halo */
  text([x, y], text, size, colour, weight, anchor, halo) {
    if (size * this.scale < 9 || !this.shows([x, y, x, y], size * text.length)) return;
    const pen = this.pen;
    const baseline = y + size * (anchor[1] === "m" ? 0.342 : -0.1);
    pen.font = `${weight === "Regular" ? "" : weight} ${size}px Counters`;
    pen.textAlign = anchor[0] === "l" ? "left" : anchor[0] === "r" ? "right" : "center";
    if (halo) Object.assign(pen, { strokeStyle: halo, lineWidth: size / 4.5 }).strokeText(text, x, baseline);
    Object.assign(pen, { fillStyle: colour }).fillText(text, x, baseline);
  }

  /** @param {string} name @param {Point} centre @param {number} size @param {string} colour */
  icon(name, [x, y], size, colour) {
    const image = iconIn(name, colour);
    if (image) this.pen.drawImage(image, x - size / 2, y - size / 2, size, size);
  }

  /** @param {number[]} numbers @param {string} colour @param {number} given @param {number} widest @param {number} gap */
  arrow(numbers, colour, given, widest, gap) {
    const [x0, y0, x1, y1] = numbers.slice(-4);
    const length = Math.hypot(x1 - x0, y1 - y0);
    if (!length) return;
    const width = Math.min(Math.max(given, (0.45 * widest) / this.scale), widest / this.scale || Infinity);
    const [dx, dy, short] = [(x1 - x0) / length, (y1 - y0) / length, Math.min(gap, length * 0.4)];
    const back = short + Math.min(2.6 * width, length - short);
    const [x, y, wing] = [x1 - dx * back, y1 - dy * back, 1.5 * width];
    const shaft = outlineOf([...numbers.slice(0, -2), x, y], null).path;
    const head = outlineOf([x1 - dx * short, y1 - dy * short, x - dy * wing, y + dx * wing, x + dy * wing, y - dx * wing], null).path;
    head.closePath();
    this.stroke(shaft, PALE_EDGE, 1.4 * width);
    this.stroke(head, PALE_EDGE, 0.4 * width);
    this.stroke(shaft, colour, width);
    this.fill(head, colour);
  }

  /** A wood has thousands of trees, so many are copies of one. @param {Figure} figure @param {number[]} points */
  stamps(figure, points) {
    const [width, height] = figure;
    const sprite = points.length > 2 * FEW_STAMPS && figureCanvas(figure, this.pen.getTransform().a);
    for (let at = 0; at < points.length; at += 2) {
      const [x, y] = [points[at], points[at + 1]];
      if (!this.shows([x, y, x, y], Math.max(width, height))) continue;
      if (sprite) this.pen.drawImage(sprite, x - width / 2, y - height / 2, width, height);
      else this.figure(figure, [x, y], 1);
    }
  }

  /** @param {Figure} figure @param {Point} centre @param {number} size */
  figure([width, height, shapes], [x, y], size) {
    this.pen.save();
    this.pen.transform(size, 0, 0, size, x - (width * size) / 2, y - (height * size) / 2);
    new Painter(this.pen, this.scale * size).paint(shapes);
    this.pen.restore();
  }

  /** @param {Path2D} path @param {Shape[]} shapes */
  clip(path, shapes) {
    this.pen.save();
    this.pen.clip(path, "evenodd");
    this.paint(shapes);
    this.pen.restore();
  }
}

/** @param {Figure} figure @param {number} density the canvas's pixels to one of the figure's */
export function figureCanvas([width, height, shapes], density) {
  const pen = blank(Math.max(1, width * density), Math.max(1, height * density));
  pen.scale(density, density);
  new Painter(pen, 1).paint(shapes);
  return pen.canvas;
}
