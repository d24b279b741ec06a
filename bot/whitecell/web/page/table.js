// What the page knows, and all that a person can do with it. Acts are taken one at a time, in order.

import { Refused, call, fetchView, pause } from "./api.js";

const SHUT_OUT = 401;
const STALE = 409;

export class Table extends EventTarget {
  /** @type {View | null} */ view = null;
  /** @type {Filling | null} */ form = null;
  /** @type {About | null} */ about = null;
  /** Of a text that has been typed or hinted. @type {Verdict | null} */ verdict = null;
  /** @type {Refusal | null} */ refusal = null;
  /** @type {{text: string, key?: string} | null} */ notice = null;
  /** @type {Record<string, string[]>} */ overlays = {};
  overlay = "";
  /** @type {Entry[]} */ log = [];
  /** The entry whose board is shown in place of the present one. @type {number | null} */ past = null;
  seat = "";
  map = "";
  planning = false;
  tab = "Play";
  /** Why the page is not live. */ trouble = "";
  busy = 0;
  #queue = Promise.resolve();
  #watching = new AbortController();

  /** @param {string} name @param {object} request */
  ask(name, request = {}) {
    return call(name, { seat: this.view?.seat ?? "", planning: this.planning, ...request });
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {() => Promise<void> | void} work */
  act(work) {
    this.busy++;
    document.body.setAttribute("aria-busy", "true");
    const earlier = this.#queue;
    this.#queue = (async () => {
      await earlier;
      try {
        await work();
      } catch (error) {
        await this.#failed(error);
      } finally {
        this.busy--;
        this.changed();
      }
    })();
  }

  /** @param {unknown} failure */
  async #failed(failure) {
    if (!(failure instanceof Refused)) return reportError(failure);
    if (failure.status === SHUT_OUT) return this.#shut(failure.message);
    if (failure.status === STALE) {
      this.clear();
      await Promise.allSettled([this.refresh()]);
    }
    Object.assign(this, { refusal: failure.refusal, tab: "Play" });
  }

  /** @param {string} why */
  #shut(why) {
    this.#watching.abort();
    this.clear();
    Object.assign(this, { view: null, log: [], trouble: why });
    this.dispatchEvent(new Event("shut"));
  }

  clear() {
    Object.assign(this, { form: null, about: null, verdict: null, refusal: null, notice: null, overlays: {}, overlay: "" });
  }

  /** Fetches the view now, and then goes on watching it. */
  async refresh() {
    this.#watching.abort();
    const { signal } = (this.#watching = new AbortController());
    try {
      await this.#take(await fetchView(this.#look(""), signal));
    } finally {
      this.#watch(signal);
    }
  }

  /** @param {string} version */
  #look(version) {
    return { seat: this.seat, map: this.map, planning: this.planning, past: this.past, version };
  }

  /** @param {AbortSignal} signal */
  async #watch(signal) {
    try {
      const view = await fetchView(this.#look(this.trouble ? "" : (this.view?.version ?? "")), signal);
      if (view) {
        // What is taken from it must be in place before the next wait begins.
        await new Promise((resolve) => this.act(() => (signal.aborted ? Promise.resolve() : this.#take(view)).finally(() => resolve(null))));
      }
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Refused && error.status === SHUT_OUT) return this.#shut(error.message);
      this.trouble = error instanceof Refused && error.status ? error.message : "No connection. Trying again…";
      this.changed();
      await pause(2 + 2 * Math.random());
    }
    if (!signal.aborted) this.#watch(signal);
  }

  /** @param {View | null} view */
  async #take(view) {
    const before = this.view;
    Object.assign(this, { view, trouble: "", map: view?.scene.map });
    if (!view || view.version === before?.version) return;
    if (view.token !== before?.token || view.seat !== before.seat) {
      Object.assign(this, { form: null, verdict: null, about: null, overlay: "" });
      if (!view.draft?.ahead) this.planning = false;
    }
    if (this.form) await this.fill(this.form.intent);
    if (this.tab === "Log" && this.past === null) this.log = await this.ask("log");
  }

  /** @param {Intent} intent @param {string} tap */
  async fill(intent, tap = "") {
    const seats = this.view?.scene.pieces.find((piece) => piece[2] === tap)?.[4] ?? [];
    const { about, form } = await this.ask("form", { intent, tap, enemy: seats.some((seat) => seat !== this.view?.seat) });
    Object.assign(this, { form, verdict: null, refusal: null, notice: null, tab: "Play", overlay: "" });
    if (about) Object.assign(this, { about, overlays: {} });
    return !about;
  }

  /** @param {string} place */
  async tap(place) {
    if (this.past !== null) {
      this.about = { place, text: this.view?.scene.pieces.find((piece) => piece[2] === place)?.[3] ?? "", questions: [] };
    } else if (place === this.about?.place && !this.form?.lit.includes(place)) this.clear();
    else if (await this.fill(this.form?.intent ?? {}, place)) await this.#addIfHarmless();
  }

  /** @param {Field} field @param {string[] | null} values null takes its answer back */
  async answer(field, values) {
    const { [field.name]: _, ...others } = this.form?.intent.filled ?? {};
    await this.fill({ ...this.form?.intent, filled: values ? { ...others, [field.name]: values } : others });
    if (values && field.shape === "one" && !field.extra) await this.#addIfHarmless();
  }

  /** The draft is private and any line can be taken out again, so it needs no confirming. */
  async #addIfHarmless() {
    const last = this.form?.fields.findLast((field) => !field.extra);
    if (this.form?.verdict?.harmless && last?.shape === "one") await this.accept(this.form.verdict);
  }

  /** @param {Verdict} verdict */
  async accept({ then, lines: tried }) {
    const [lines, draft, token] = [tried.map((line) => line.text), this.view?.lines ?? [], this.view?.token];
    if (then === "undo") return this.undo();
    if (then === "add") await this.ask("edit", { was: draft, lines: [...draft, ...lines] });
    else await this.ask("give", { token, lines, after: then === "send" ? draft : null });
    this.dispatchEvent(new Event("accepted"));
    await this.#done();
  }

  async #done() {
    this.clear();
    await this.refresh();
  }

  async send() {
    await this.ask("give", { token: this.view?.token, after: this.view?.lines });
    await this.#done();
  }

  /** @param {string[]} lines */
  async rewrite(lines) {
    await this.ask("edit", { was: this.view?.lines, lines });
    await this.#done();
  }

  /** Takes a line out of the draft and opens it as a form, or failing that as text. @param {number} index */
  async reopen(index) {
    const lines = this.view?.lines ?? [];
    await this.rewrite(lines.toSpliced(index, 1));
    const intent = await this.ask("reopen", { text: lines[index] });
    if (intent) await this.fill(intent);
    if (!this.form?.verdict) this.dispatchEvent(new CustomEvent("text", { detail: lines[index] }));
  }

  async arm() {
    await this.ask("arm", { key: this.view?.draft?.basis });
    await this.#done();
  }

  /** @param {string} key confirms what the last undo asked */
  async undo(key = "") {
    const notice = await (key ? this.ask("confirm", { key }) : this.ask("undo", { token: this.view?.token }));
    await this.#done();
    this.notice = notice;
  }

  /** @param {string} text */
  async tryText(text) {
    const verdict = await this.ask("typed", { text });
    this.clear();
    Object.assign(this, { verdict, tab: "Play" });
  }

  async hint() {
    const { order, reason } = await this.ask("hint");
    await this.tryText(order);
    this.notice = { text: reason };
  }

  /** @param {string} place or none, for those of the whole board */
  async listOverlays(place) {
    this.overlays = await this.ask("overlays", { tap: place });
    this.overlay = Object.keys(this.overlays).at(place ? 0 : -1) ?? "";
    if (!this.overlay) this.notice = { text: "There is nothing to light up there." };
  }

  /** @param {string} text @param {boolean} mentioned whether it is a line that names a place */
  async locate(text, mentioned) {
    const { map, frame, named } = await this.ask("locate", { text, mentioned });
    if (map !== this.map) await this.look({ map });
    this.changed();
    this.dispatchEvent(new CustomEvent("frame", { detail: frame.length ? frame : named }));
    if (mentioned) this.about = { place: named[0] ?? "", text: "", questions: [] };
    else if (named.length === 1 && this.about?.place !== named[0]) await this.tap(named[0]);
  }

  /** @param {{seat?: string, map?: string, planning?: boolean, past?: number | null}} how */
  async look(how) {
    Object.assign(this, how);
    if (!("map" in how)) this.clear();
    await this.refresh();
  }

  /** @param {number} step 1 for the entry before, and -1 for the one after */
  async stepBack(step) {
    const index = Math.max(0, this.log.findIndex(({ seq }) => seq === this.past)) + step;
    if (index >= this.log.length) await this.earlier();
    await this.look({ past: index > 0 ? (this.log[index]?.seq ?? this.past) : null });
  }

  async earlier() {
    this.log = [...this.log, ...(await this.ask("log", { before: this.log.at(-1)?.seq }))];
  }

  /** @param {string} tab */
  async open(tab) {
    this.tab = tab;
    if (tab === "Log" && this.past === null) this.log = await this.ask("log");
    if (tab !== "Log" && this.past !== null) await this.look({ past: null });
  }
}
