// Joins the table's state to the map and the page around it.

import { Board } from "./board.js";
import { button, byId, fill, keepingFocus, menu, prose } from "./dom.js";
import { TABS, actionsOf } from "./drawer.js";
import { arrivals } from "./shapes.js";
import { Table } from "./table.js";

export const table = new Table();
export const board = new Board(byId("map"), (place) => table.act(() => table.tap(place)));
const typed = /** @type {HTMLTextAreaElement} */ (byId("typing").querySelector("textarea"));
const sought = /** @type {HTMLInputElement} */ (byId("search").querySelector("input"));
/** @type {unknown[]} */
let listedNames = [];
let subject = "";

function emphasis() {
  const { form, about, overlays, overlay } = table;
  const named = form?.fields.flatMap(({ choices, chosen }) => choices.filter(({ value }) => chosen.includes(value))) ?? [];
  const ringed = [about?.place, form?.intent.at, form?.intent.aim, ...named.map(({ location }) => location)].flatMap((each) => (each ? [each] : []));
  return { lit: overlays[overlay] ?? form?.lit ?? [], ringed, targets: form?.targets ?? [], marks: form?.marks ?? [] };
}

/** @param {View} view */
function choosers({ seats, seat, maps }) {
  const own = seats.filter(({ mine }) => mine);
  return [
    own.length > 1 && menu("Seat", own.map(({ id, name }) => [id, name]), seat ?? "", (chosen) => table.act(() => table.look({ seat: chosen }))),
    Object.keys(maps).length > 1 && menu("Map", Object.entries(maps), table.map, (map) => table.act(() => table.look({ map }))),
  ];
}

/** @param {View} view */
function overlayButtons({ scene }) {
  const names = Object.keys(table.overlays);
  if (!scene.sheet.places.length || table.past !== null) return [];
  if (!names.length) return [button("Overlays", () => table.act(() => table.listOverlays("")))];
  const chosen = names.map((overlay) => button(overlay, () => table.act(() => void Object.assign(table, { overlay })), "", overlay === table.overlay));
  return [...chosen, button("Off", () => table.act(() => void Object.assign(table, { overlay: "", overlays: {} })))];
}

/** @param {View} view */
function showAll(view) {
  const drawer = byId("drawer");
  document.title = `${view.prompt && !view.draft?.ahead ? "Your move · " : ""}${view.title}`;
  byId("headline").textContent = view.headline;
  byId("search").hidden = !view.scene.sheet.places.length;
  byId("typing").hidden = table.tab !== "Play" || Boolean(table.form);
  fill(byId("choosers"), choosers(view));
  fill(byId("overlays"), overlayButtons(view));
  fill(byId("tabs"), Object.keys(TABS).map((tab) => button(tab, () => table.act(() => table.open(tab)), "", tab === table.tab)));
  fill(byId("actions"), actionsOf(table, view));
  fill(drawer, TABS[table.tab](table, view));
  for (const count of drawer.querySelectorAll(".scroll > [aria-pressed=true]")) {
    if (count instanceof HTMLElement) count.parentElement?.scrollTo(count.offsetLeft - 100, 0);
  }
  const now = [table.tab, table.form?.intent.label, table.about?.place, table.refusal?.text, view.token, view.lines.length].join();
  if (now !== subject) drawer.scrollTo(0, 0);
  subject = now;
  if (listedNames[0] !== view.names || listedNames[1] !== view.scene.sheet) {
    listedNames = [view.names, view.scene.sheet];
    fill(byId("names"), [...view.names, ...view.scene.sheet.places.map(([name]) => name)].map((name) => new Option(name)));
  }
  board.show(view.scene, emphasis());
}

function show() {
  const { view, trouble, past, planning } = table;
  byId("banner").textContent = trouble || (past !== null ? "As it was then" : planning ? "Your plan, not the game" : "");
  if (view) keepingFocus(() => showAll(view));
  document.body.setAttribute("aria-busy", String(table.busy > 0));
}

table.addEventListener("change", show);
table.addEventListener("shut", () => fill(document.body, [prose(table.trouble, ".shut")]).setAttribute("aria-busy", "false"));
table.addEventListener("shut", () => table.removeEventListener("change", show));
table.addEventListener("frame", (event) => board.frame(/** @type {CustomEvent} */ (event).detail));
table.addEventListener("text", (event) => (typed.value = /** @type {CustomEvent} */ (event).detail));
table.addEventListener("accepted", () => table.verdict && (typed.value = ""));
arrivals.addEventListener("icon", () => table.view?.hand && table.changed());

/** @param {string} id @param {() => Promise<void>} work */
function onSubmit(id, work) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    table.act(work);
  });
}

onSubmit("typing", () => table.tryText(typed.value));
onSubmit("search", async () => {
  await table.locate(sought.value, false);
  sought.value = "";
});
typed.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  typed.form?.requestSubmit();
});
addEventListener("keydown", ({ key }) => key === "Escape" && table.act(() => table.clear()));

table.act(async () => {
  await Promise.all(["", "bold"].map((weight) => document.fonts.load(`${weight} 12px Counters`).catch(() => null)));
  await table.refresh();
});
