// Talking to the bot. The link's secret goes in a header, and never in an address.

const TRIES = 4;

if (location.hash) sessionStorage.setItem("link", location.hash.slice(1));
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => location.reload());
const link = sessionStorage.getItem("link") ?? "";

export class Refused extends Error {
  /** @param {number} status @param {Refusal} refusal */
  constructor(status, refusal) {
    super(refusal.text);
    this.status = status;
    this.refusal = refusal;
  }
}

/** @param {number} seconds */
export function pause(seconds) {
  return new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
}

/** A request that got no answer is sent again with the same id, so an act counts once.
 * @param {string} name @param {object} request @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function call(name, request, signal = undefined) {
  const body = JSON.stringify({ id: name === "view" ? "" : crypto.randomUUID(), ...request });
  const headers = { Authorization: `Bearer ${link}`, "Content-Type": "application/json" };
  for (let attempt = 1; attempt <= TRIES; attempt++) {
    // oxlint-disable-next-line no-await-in-loop
    const answer = await exchange(`api/${name}`, { method: "POST", headers, body, signal, referrerPolicy: "origin" }, attempt);
    if (answer) return answer.value;
  }
  throw new Refused(0, { text: "The bot cannot be reached. Look at the board before you try again." });
}

/** @param {string} address @param {RequestInit} options @param {number} attempt */
async function exchange(address, options, attempt) {
  let response, value;
  try {
    response = await fetch(address, options);
    value = response.status === 204 ? null : await response.json();
  } catch {
    options.signal?.throwIfAborted();
    await pause(attempt / 2);
    return null;
  }
  if (!response.ok) throw new Refused(response.status, value);
  return { value };
}

/** @type {Map<string, any>} */
let held = new Map();

/** The table as the seat sees it, or null if nothing has changed by the time that the bot stops waiting.
 * @param {object} look @param {AbortSignal} signal @returns {Promise<View | null>} */
export async function fetchView(look, signal) {
  const known = held;
  const sent = await call("view", { ...look, held: [...known.keys()].slice(0, 2000) }, signal);
  if (!sent) return null;
  const used = new Map();
  /** @param {string} name */
  const part = (name) => used.set(name, known.get(name) ?? sent.parts[name]).get(name);
  /** @param {any} named */
  const scene = ({ map, start, pieces, ...layers }) => ({
    map,
    start,
    pieces: pieces.map(part),
    ...Object.fromEntries(Object.entries(layers).map(([layer, name]) => [layer, part(String(name))])),
  });
  const lists = { summary: part(sent.summary), names: part(sent.names), offers: part(sent.offers) };
  const view = { ...sent, ...lists, scene: scene(sent.scene), hand: sent.hand && scene(sent.hand) };
  held = used;
  return view;
}
