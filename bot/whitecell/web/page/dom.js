// Building the page. Text always goes in as text, never as HTML.

/** @typedef {Node | string | false | null | undefined | 0} Child */

/**
 * @param {string} name such as "div.row.wide"
 * @param {Record<string, string | ((event: any) => void)>} attributes a function is a listener
 * @param {(Child | Child[])[]} children
 */
export function make(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "string") node.setAttribute(key, value);
    else node.addEventListener(key, value);
  }
  return fill(node, children.flat());
}

/** @param {HTMLElement} node @param {Child[]} children */
export function fill(node, children) {
  node.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return node;
}

/** @param {string} label @param {() => void} click @param {string} classes @param {boolean} [pressed] */
export function button(label, click, classes = "", pressed = undefined) {
  const node = make(`button${classes}`, { type: "button", click, "data-key": label }, label);
  if (pressed !== undefined) node.setAttribute("aria-pressed", String(pressed));
  return node;
}

/** @param {string} label @param {[string, string][]} options @param {string} value @param {(value: string) => void} chosen */
export function menu(label, options, value, chosen) {
  const listed = options.map(([each, text]) => new Option(text, each, false, each === value));
  return make("select", { "aria-label": label, "data-key": label, change: (event) => chosen(event.target.value) }, listed);
}

/** @param {string} text @param {string} classes */
export function prose(text, classes = "") {
  return text && make(`p${classes}`, {}, text);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Rebuilds parts of the page without losing the keyboard's place in them. @param {() => void} rebuild */
export function keepingFocus(rebuild) {
  const key = document.activeElement?.getAttribute("data-key");
  rebuild();
  if (key && document.activeElement === document.body) {
    const same = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (same instanceof HTMLElement) same.focus({ preventScroll: true });
  }
}
