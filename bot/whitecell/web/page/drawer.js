// The three tabs beside the map, and the buttons under them.

import { PIXEL } from "./board.js";
import { button, make, prose } from "./dom.js";
import { formOf, refusalOf, ruleOf, triedOf, verdictOf } from "./form.js";
import { figureCanvas } from "./shapes.js";

/** @typedef {import("./table.js").Table} Table */

const SHORT_NOTE = 140;
const ACCEPT = { add: "Add to the draft", send: "Send", give: "Confirm", undo: "Undo", none: "" };

/** @type {Record<string, (table: Table, view: View) => import("./dom.js").Child[]>} */
export const TABS = { Play: play, Log: log, Table: overview };

/** @param {Table} table @param {View} view */
function play(table, view) {
  const { form, about, verdict, refusal, notice } = table;
  const told = [
    refusal && refusalOf(table, refusal),
    notice && prose(notice.text, ".notice"),
    notice?.key && button("Ask for that", () => table.act(() => table.undo(notice.key)), ".main"),
  ];
  if (form || about || verdict) {
    return [...told, form && formOf(table, form), verdict && verdictOf(table, verdict), about && aboutOf(table, about), !form && stateOf(view), handOf(view)];
  }
  /** @param {Offer[]} offers @param {string} classes */
  const row = (offers, classes = "") =>
    make("div.row", {}, offers.map(({ label }) => button(label, () => table.act(async () => void (await table.fill({ label }))), classes)));
  const [own, others, questions] = [[true, false], [false, false], [false, true]].map(([ofStep, question]) =>
    view.offers.filter((offer) => offer.ofStep === ofStep && offer.question === question),
  );
  const drafted = view.draft?.lines.length;
  return [
    ...told,
    drafted ? draftOf(table, view) : stateOf(view),
    row(own, ".offer"),
    prose(view.votes ? "A request waits for your answer in Discord." : "", ".notice"),
    handOf(view),
    prose(view.notes.join("\n"), ".quiet"),
    ...(drafted ? [] : view.news.map((line) => lineOf(table, line))),
    others.length && make("details", {}, make("summary", {}, "Standing orders and more"), row(others)),
    make("details", {}, make("summary", {}, "Questions"), row(questions)),
  ];
}

/** @param {View} view */
function stateOf({ halt, prompt, draft, seats, clocks, seat }) {
  if (halt) return prose(halt, ".state");
  if (draft?.ahead) return prose(`Supposing that your turn came now. ${prompt}`, ".state");
  const waited = seats.filter((each) => each.waited).map(({ id, name }) => name + clockOf(clocks[id]));
  return prompt ? prose(`Your move${clockOf(clocks[seat ?? ""])}. ${prompt}`, ".state.mine") : prose(`Waiting for ${waited.join(" and ")}.`, ".state");
}

/** @param {number | undefined} end */
function clockOf(end) {
  return end ? ` (until ${new Date(1000 * end).toLocaleString([], { weekday: "short", hour: "numeric", minute: "2-digit" })})` : "";
}

/** The latest line is on top, where a phone shows it. @param {Table} table @param {View} view */
function draftOf(table, { draft, lines, prompt, armed }) {
  const rows = (draft?.lines ?? []).map((line, index) => {
    const long = line.note.length > SHORT_NOTE;
    const tools = [
      button("Change", () => table.act(() => table.reopen(index)), ".small"),
      button("Remove", () => table.act(() => table.rewrite(lines.toSpliced(index, 1))), ".small"),
    ];
    const details = long && make("details", {}, make("summary", {}, "Details"), prose(line.note));
    return make("li", {}, make("div.row", {}, tools), triedOf(table, long ? { ...line, note: "" } : line), details);
  });
  const heading = armed ? "Your draft goes when your turn comes." : "Your draft. Nobody sees it until you send it.";
  const latest = make("ol", { reversed: "" }, rows.slice(-1));
  const earlier = rows.length > 1 && make("details", {}, make("summary", {}, `${rows.length - 1} earlier`), make("ol", { reversed: "" }, rows.slice(0, -1).toReversed()));
  if (earlier && draft?.lines.some((line) => line.refusal)) earlier.toggleAttribute("open");
  return make("div.draft", {}, prose(heading, ".state"), prose(draft?.outlook.join("\n") ?? "", ".outlook"), latest, earlier, prose(prompt, ".quiet"));
}

/** @param {Table} table @param {About} about */
function aboutOf(table, { place, text, questions }) {
  /** @param {Intent} intent */
  const open = (intent) => () =>
    table.act(async () => {
      await table.fill(intent);
      if (!table.form) table.notice = { text: "Nothing of yours can act there now." };
    });
  const asked = questions.map((label) => button(label, open({ label, at: place })));
  const more = [
    button("Reach and sight", () => table.act(() => table.listOverlays(place))),
    table.view?.prompt && button("What can get here?", open({ aim: place })),
  ];
  return make("div.about", {}, prose(text || place), table.past === null && make("div.row", {}, asked, more));
}

/** @param {Figure} figure @param {string} words */
function pictureOf(figure, words, size = PIXEL) {
  const canvas = figureCanvas(figure, size * devicePixelRatio);
  canvas.style.width = `${figure[0] * size}px`;
  if (words) Object.assign(canvas, { role: "img", ariaLabel: words });
  return canvas;
}

/** @param {View} view */
function handOf({ hand }) {
  return hand && pictureOf([...hand.sheet.size, [["plate", [0, 0, ...hand.sheet.size], hand.sheet.colour, 20, 0], ...hand.markers]], hand.alt);
}

/** @param {Table} table @param {Line} line */
function lineOf(table, { text, rule, why, heading }) {
  const line = button(text, () => table.act(() => table.locate(text, true).catch(() => undefined)), heading ? ".line.heading" : ".line");
  const reasons = why && make("details", {}, make("summary", {}, "Why?"), prose(why), rule && ruleOf(table, rule));
  return make("div", {}, line, reasons);
}

/** @param {Table} table @param {View} view */
function log(table, view) {
  if (table.past !== null) return [table.about && aboutOf(table, table.about), ...view.news.map((line) => lineOf(table, line))];
  const entries = table.log.map(({ seq, lines }) =>
    make("div.entry", {}, make("div", {}, lines.map((line) => lineOf(table, line))), button("Board then", () => table.act(() => table.look({ past: seq })), ".small")),
  );
  return [...entries, (table.log.at(-1)?.seq ?? 0) > 1 && button("Earlier", () => table.act(() => table.earlier()))];
}

/** @param {Table} table @param {View} view */
function overview(table, view) {
  const seats = view.seats.map(({ id, name, mine, waited, computer }) =>
    make("li", {}, make(waited ? "b" : "span", {}, name), mine && " (you)", computer && " (computer)", waited && ` is to move${clockOf(view.clocks[id])}`),
  );
  return [
    make("div.key", {}, view.scene.key.map((figure) => pictureOf(figure, "", 0.36))),
    make("ol", {}, seats),
    prose([...view.notes, ...view.summary].join("\n")),
    view.scene.legend.length && make("div.row.legend", {}, view.scene.legend.map((figure) => pictureOf(figure, ""))),
    make("details", {}, make("summary", {}, "The map in words"), prose(view.scene.alt)),
    view.seat && button("Shut all my links", () => table.act(() => table.ask("revoke"))),
  ];
}

/** They stay in reach under whatever scrolls. @param {Table} table @param {View} view */
export function actionsOf(table, view) {
  /** @param {string} label @param {() => Promise<void> | void} work @param {string} classes */
  const act = (label, work, classes = "") => button(label, () => table.act(work), classes);
  if (table.tab === "Log") {
    const later = table.past !== null && [act("Forward", () => table.stepBack(-1)), act("Now", () => table.look({ past: null }), ".main")];
    return [act("Step back", () => table.stepBack(1)), ...(later || [])];
  }
  const [verdict, count, { draft }] = [table.form?.verdict ?? table.verdict, view.lines.length, view];
  if (table.form || table.about || table.verdict) {
    const label = verdict?.then === "send" && count ? `Send with the draft (${count})` : ACCEPT[verdict?.then ?? "none"];
    return [verdict && label && act(label, () => table.accept(verdict), ".main"), act(label ? "Cancel" : "Close", () => table.clear())];
  }
  if (!view.seat || view.halt) return [];
  const sound = count && draft?.lines.every((line) => !line.refusal);
  return [
    sound && !draft?.ahead && act(`Send the draft (${count})`, () => table.send(), ".main"),
    sound && draft?.ahead && !view.armed && act("Send when my turn comes", () => table.arm(), ".main"),
    draft && view.armed && act("Hold it back", () => table.rewrite(view.lines)),
    !draft && act(count ? `My draft (${count})` : "Plan ahead", () => table.look({ planning: true })),
    table.planning && act("Back to the game", () => table.look({ planning: false })),
    !count && view.hints && view.prompt && !draft?.ahead && act("Hint", () => table.hint()),
    !count && view.canUndo && !table.planning && act("Undo", () => table.undo()),
  ];
}
