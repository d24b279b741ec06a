// The map that is panned, zoomed and tapped. Leaflet moves two canvases, which are painted again when it rests.

import { paintGround, paintPosition } from "./layers.js";
import { arrivals, blank, outlineOf } from "./shapes.js";

/** A picture's pixel on the screen: its least text comes out 12 high on a phone, and 14 on a desk. */
export const PIXEL = matchMedia("(min-width: 800px)").matches ? 0.5 : 0.44;
const SPARE = 0.2;
const MOST_PIXELS = 8e6;

export class Board {
  /** @param {HTMLElement} element @param {(place: string) => void} tapped */
  constructor(element, tapped) {
    const crs = { ...L.CRS.Simple, transformation: new L.Transformation(1, 0, 1, 0) };
    this.map = L.map(element, { crs, zoomSnap: 0, zoomDelta: 0.6, attributionControl: false, doubleClickZoom: false, maxBoundsViscosity: 0.8 });
    this.map.zoomControl.setPosition("bottomright");
    this.layers = [blank(1, 1), blank(1, 1)].map((pen) => ({
      pen,
      // It takes any element, and only sizes and moves it.
      overlay: L.svgOverlay(/** @type {any} */ (pen.canvas), [[0, 0], [1, 1]]).addTo(this.map),
    }));
    /** @type {Scene | null} */
    this.scene = null;
    /** @type {Emphasis} */
    this.emphasis = { lit: [], ringed: [], targets: [], marks: [] };
    /** @type {Laid[]} */
    this.laid = [];
    /** @type {unknown[]} */
    this.groundFrom = [];
    this.due = 0;
    /** @param {L.LatLng} point */
    const tap = (point) => {
      const place = this.placeAt(point);
      if (place) tapped(place);
    };
    this.map.on("click", (event) => tap(event.latlng));
    this.map.on("keypress", ({ originalEvent: { key, target } }) => key === "Enter" && target === element && tap(this.map.getCenter()));
    this.map.on("moveend", () => this.paintSoon());
    element.addEventListener("keyup", () => element.classList.add("steered"));
    element.addEventListener("pointerdown", () => element.classList.remove("steered"));
    arrivals.addEventListener("icon", () => {
      if (!this.scene?.sheet.places.length) this.groundFrom = [];
      this.paintSoon();
    });
    arrivals.addEventListener("photo", () => {
      this.groundFrom = [];
      this.paintSoon();
    });
    new ResizeObserver(() => this.map.invalidateSize({ pan: false })).observe(element);
  }

  get scale() {
    return 2 ** this.map.getZoom() / PIXEL;
  }

  /** @param {Scene} scene @param {Emphasis} emphasis */
  show(scene, emphasis) {
    const before = this.scene?.sheet;
    if (scene === this.scene && JSON.stringify(emphasis) === JSON.stringify(this.emphasis)) return;
    Object.assign(this, { scene, emphasis });
    if (String(before?.size) !== String(scene.sheet.size)) this.open(scene);
    this.paint();
  }

  /** @param {Scene} scene */
  open({ sheet, start }) {
    const [[width, height], { x, y }] = [sheet.size, this.map.getSize()];
    const whole = Math.log2(Math.min(x / width, y / height));
    const around = sheet.wraps ? 50 * width : 0.3 * width;
    this.map.setMaxBounds([]);
    Object.assign(this.map.options, { minZoom: whole, maxZoom: Math.max(whole, Math.log2(2.5 * sheet.closest * PIXEL)) });
    const near = Math.max(whole, Math.log2(0.7 * sheet.closest * PIXEL));
    const close = Boolean(start.length) && 2 ** whole < sheet.legible * PIXEL;
    this.centre(sheet, this.spotOf(start[0]) ?? [width / 2, height / 2], close ? near : whole);
    this.map.setMaxBounds([[-0.3 * height, -around], [1.3 * height, width + around]]);
  }

  /** As near as keeps the sheet's edges out of sight. @param {Sheet} sheet @param {Point} point @param {number} zoom */
  centre({ size, wraps }, point, zoom) {
    const { x, y } = this.map.getSize();
    const [left, top] = [x, y].map((room, axis) => {
      const [half, side] = [room / 2 / 2 ** zoom, size[axis]];
      if (wraps && !axis) return point[axis];
      return side > 2 * half ? Math.min(Math.max(point[axis], half), side - half) : side / 2;
    });
    this.map.setView([top, left], zoom, { animate: false });
  }

  /** Where a place is, the short way round the world. @param {string} place @returns {Point | null} */
  spotOf(place, near = this.scene?.sheet.wraps && this.laid.length ? this.map.getCenter().lng : 0) {
    const sheet = this.scene?.sheet;
    const at = sheet?.places.find(([name]) => name === place)?.[1];
    if (!sheet || !at) return null;
    return [at[0] + (sheet.wraps ? sheet.size[0] * Math.round((near - at[0]) / sheet.size[0]) : 0), at[1]];
  }

  /** Moves so that they all show, and as close as can be read. @param {string[]} places */
  frame(places) {
    const [first, sheet] = [this.spotOf(places[0]), this.scene?.sheet];
    if (!first || !sheet) return;
    const spots = places.flatMap((place) => [this.spotOf(place, first[0]) ?? first]);
    const bounds = L.latLngBounds(spots.map(([x, y]) => [y, x]));
    const zoom = Math.min(this.map.getBoundsZoom(bounds, false, L.point(80, 80)), Math.log2(PIXEL * Math.max(this.scale, sheet.closest)));
    this.centre(sheet, [bounds.getCenter().lng, bounds.getCenter().lat], zoom);
    this.paint();
  }

  /** A stack that has been pushed aside still stands for its own place. @param {L.LatLng} point */
  placeAt({ lng, lat }) {
    const [x, y, sheet] = [lng * this.scale, lat * this.scale, this.scene?.sheet];
    const stack = this.laid.findLast(({ piece, pushed, box }) => pushed && piece[2] && box[0] < x && x < box[2] && box[1] < y && y < box[3]);
    if (stack || !sheet) return stack?.piece[2];
    const [pen, across] = [blank(1, 1), sheet.wraps ? lng - sheet.size[0] * Math.floor(lng / sheet.size[0]) : lng];
    return sheet.places.findLast(([, , rings]) => rings.some((ring) => pen.isPointInPath(outlineOf(ring, sheet).path, across, lat)))?.[0];
  }

  paintSoon() {
    this.due ||= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.due);
    this.due = 0;
    const [scene, [ground, position], zoom] = [this.scene, this.layers, 2 ** this.map.getZoom()];
    if (!scene) return;
    const bounds = this.map.getBounds().pad(SPARE);
    /** @type {Box} */
    const box = [bounds.getWest(), bounds.getSouth(), bounds.getEast(), bounds.getNorth()];
    const [width, height] = [box[2] - box[0], box[3] - box[1]];
    const frame = { box, scale: this.scale, density: Math.min(zoom * devicePixelRatio, Math.sqrt(MOST_PIXELS / width / height)) };
    /** @param {typeof ground} layer */
    const cleared = ({ pen, overlay }) => {
      Object.assign(pen.canvas, { width: Math.round(width * frame.density), height: Math.round(height * frame.density) });
      overlay.setBounds(bounds);
      return pen;
    };
    const from = [scene.sheet, scene.washes, ...box];
    if (from.some((each, at) => each !== this.groundFrom[at])) paintGround(cleared(ground), scene, frame);
    this.groundFrom = from;
    this.laid = paintPosition(cleared(position), scene, this.emphasis, frame);
  }
}
