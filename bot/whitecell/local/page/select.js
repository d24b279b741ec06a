// A string select: one choice is sent at once, several when they are confirmed.

import { button, element } from "./dom.js";

export function withEmoji({ emoji, label }) {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

export function selectMenu(menu, send) {
  const [fewest, most] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const defaults = menu.options.filter((option) => option.default);
  const single = fewest === 1 && most === 1;
  const chosen = new Set();
  const count = element("span");
  const confirm = button(".button.primary", { onclick: () => finish([...chosen]) }, "Confirm");
  const rows = menu.options.map((option) =>
    button(
      ".option",
      { role: "option", onclick: () => (single ? finish([option.value]) : toggle(option.value)) },
      element("span.label", {}, withEmoji(option)),
      option.description && element("small", {}, option.description),
    ),
  );
  const panel = element(
    "div.choices",
    { hidden: true },
    element("div.options", { role: "listbox", "aria-multiselectable": !single }, rows),
    !single && element("footer", {}, count, confirm),
  );
  const opener = button(
    defaults.length ? ".opener" : ".opener.empty",
    { disabled: menu.disabled, "aria-haspopup": "listbox", onclick: () => (panel.hidden ? open() : close()) },
    defaults.map(withEmoji).join(", ") || menu.placeholder || "Make a selection",
  );

  function showChosen() {
    menu.options.forEach((option, index) => {
      rows[index].setAttribute("aria-selected", chosen.has(option.value));
      rows[index].disabled = most > 1 && chosen.size >= most && !chosen.has(option.value);
    });
    count.textContent = `${chosen.size} chosen · pick ${fewest === most ? most : `${fewest} to ${most}`}`;
    confirm.disabled = chosen.size < fewest;
  }

  function toggle(value) {
    if (!chosen.delete(value)) {
      if (most === 1) chosen.clear();
      chosen.add(value);
    }
    showChosen();
  }

  function open() {
    chosen.clear();
    for (const option of defaults) chosen.add(option.value);
    showChosen();
    panel.hidden = false;
    panel.scrollIntoView({ block: "nearest" });
  }

  function close() {
    panel.hidden = true;
  }

  function finish(values) {
    close();
    send(values, opener);
  }

  const onkeydown = (event) => event.key === "Escape" && close();
  return element("div.select", { onkeydown, "data-placeholder": menu.placeholder }, opener, panel);
}
