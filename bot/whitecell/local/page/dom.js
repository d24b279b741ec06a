// Small helpers for building the page. Text always goes in as text, never as HTML.

/** An element from "tag.class.class", its properties and its children. Absent children are skipped. */
export function element(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (key.includes("-")) node.setAttribute(key, value);
    else node[key] = value;
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

export function button(classes, properties, ...children) {
  return element(`button${classes}`, { type: "button", ...properties }, ...children);
}

export function badge(count) {
  return count > 0 && element("span.badge", { title: `${count} unread` }, String(count));
}

const drawnFrom = new WeakMap();

/** Show one node an item, keeping the nodes of unchanged items and with them focus and open menus. */
export function showItems(parent, items, draw) {
  const existing = new Map([...parent.children].map((node) => [drawnFrom.get(node), node]));
  const nodes = items.map((item) => {
    const key = JSON.stringify(item);
    const node = existing.get(key) ?? draw(item);
    drawnFrom.set(node, key);
    return node;
  });
  for (const node of [...parent.children]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}
