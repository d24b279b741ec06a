// An order's form, and what the referee says of an order before it is given.

import { button, make, menu, prose } from "./dom.js";

/** @typedef {import("./table.js").Table} Table */

const MOST_BUTTONS = 14;
const MOST_COUNTS = 60;
const SHORT_NOTE = 18;

/** @param {Table} table @param {Filling} form */
export function formOf(table, form) {
  const { label = "", at, aim } = form.intent;
  const tabs = form.labels.map((each) => button(each, () => table.act(async () => void (await table.fill({ label: each, at, aim }))), ".tab", each === label));
  const [usual, extras] = [false, true].map((seldom) => form.fields.filter((field) => field.seldom === seldom));
  const more = make("details", {}, make("summary", {}, "More choices"), extras.map((field) => fieldOf(table, field)));
  more.toggleAttribute("open", extras.some((field) => field.chosen.length));
  // The place where it began is ringed on the map, and named under the form.
  const asked = usual.filter((field, index) => index || !field.on_map || ![at, aim].includes(field.chosen[0]));
  return make(
    "div.form",
    { "data-label": label },
    make("div.row.scroll", {}, tabs),
    !form.fields.length && prose(form.help, ".quiet"),
    asked.map((field) => fieldOf(table, field)),
    form.verdict && verdictOf(table, form.verdict),
    extras.length && more,
  );
}

/** @param {Table} table @param {Field} field */
function fieldOf(table, field) {
  /** Taps can come faster than answers, so each is worked out when its turn comes.
   * @param {(chosen: string[]) => string[] | null} change */
  const answer = (change) => table.act(() => table.answer(field, change(table.form?.intent.filled?.[field.name] ?? [])));
  const hint = field.implied.length ? " Or leave it: all go that can." : field.on_map && !field.answered ? " Tap the map." : "";
  const leave = field.without && !field.extra && !field.chosen.length && button(field.without, () => answer(() => []), "", field.answered);
  const controls = { amounts: amountsOf, typed: boxOf, one: choicesOf, many: choicesOf }[field.shape](table, field, answer);
  return make("fieldset", { "data-slot": field.name }, make("legend", {}, field.ask, make("span.quiet", {}, hint)), controls, leave);
}

/** @typedef {(change: (chosen: string[]) => string[] | null) => void} Answer */

/** @param {Table} table @param {Field} field @param {Answer} answer */
function choicesOf(table, field, answer) {
  /** @param {string} value */
  const pick = (value) => {
    const location = field.choices.find((choice) => choice.value === value)?.location;
    if (location && !field.answered && !field.implied.length && table.form?.fields.some((other) => other.implied.length)) {
      return table.act(() => table.tap(location));
    }
    return answer((chosen) => {
      const toggled = chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value];
      return toggled.length ? toggled.slice(-field.most) : null;
    });
  };
  const long = field.choices.length > (field.on_map ? 4 : field.shape === "many" ? 3 * MOST_BUTTONS : MOST_BUTTONS);
  const buttons = field.choices
    .filter(({ value }) => !long || field.chosen.includes(value))
    .map(({ value, label, note }) => {
      const node = button(label, () => pick(value), ".choice", field.chosen.includes(value));
      node.setAttribute("data-value", value);
      if (note) node.append(make("small", {}, note));
      return node;
    });
  /** @type {[string, string][]} */
  const listed = field.choices.map(({ value, label, note }) => [value, note ? `${label} · ${note}` : label]);
  return [make("div.row", {}, buttons, long && menu(field.ask, [["", "Choose from a list…"], ...listed], "", pick))];
}

/** @param {Table} _ @param {Field} field @param {Answer} answer */
function amountsOf(_, field, answer) {
  return field.choices.map(({ value, label, note, most }) => {
    const now = field.chosen.includes(value) ? field.chosen[field.chosen.indexOf(value) + 1] : "";
    /** @param {string} count */
    const set = (count) =>
      answer((chosen) => {
        const others = chosen.flatMap((kind, at) => (at % 2 || kind === value ? [] : [kind, chosen[at + 1]]));
        const amounts = count === now ? others : [...others, value, count];
        return amounts.length ? amounts : null;
      });
    const counts = Array.from({ length: Math.min(most, MOST_COUNTS) }, (_each, index) => String(index + 1 < MOST_COUNTS ? index + 1 : most));
    const buttons = counts.map((count) => {
      const node = button(count, () => set(count), ".count", count === now);
      for (const name of ["aria-label", "data-key"]) node.setAttribute(name, `${count} ${label}`);
      return node;
    });
    const [short, remark] = [note.length < SHORT_NOTE, note && make("small", {}, note)];
    return make("div.amount", { "data-value": value }, make("span", {}, label, short && remark), make("div.row.scroll", {}, buttons), !short && remark);
  });
}

/** @param {Table} _ @param {Field} field @param {Answer} answer */
function boxOf(_, field, answer) {
  const box = /** @type {HTMLInputElement} */ (make("input", { "aria-label": field.ask, value: field.chosen[0] ?? "", autocomplete: "off" }));
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    answer(() => (box.value.trim() ? [box.value] : null));
  };
  return [make("form.row", { submit }, box, make("button", {}, "Enter"))];
}

/** @param {Table} table @param {Verdict} verdict */
export function verdictOf(table, { lines, outlook }) {
  return make("div.verdict", {}, lines.map((line) => triedOf(table, line)), prose(outlook.join("\n"), ".outlook"));
}

/** @param {Table} table @param {Tried} line */
export function triedOf(table, { text, note, warning, refusal }) {
  return make("div.tried", {}, make("code", {}, text), prose(note), prose(warning, ".warning"), refusal && refusalOf(table, refusal));
}

/** @param {Table} table @param {Refusal} refusal */
export function refusalOf(table, { text, rule, nearest }) {
  const mend = nearest && button(`Try: ${nearest}`, () => table.act(() => table.tryText(nearest)));
  return make("div.refusal", { role: "alert" }, prose(text), rule && ruleOf(table, rule), mend);
}

/** Its text is fetched when it is opened. @param {Table} table @param {string} rule */
export function ruleOf(table, rule) {
  const text = make("p");
  const toggle = async () => (text.textContent ||= await table.ask("rule", { text: rule }).catch((error) => error.message));
  return make("details", { toggle }, make("summary", {}, `Rule ${rule}`), text);
}
