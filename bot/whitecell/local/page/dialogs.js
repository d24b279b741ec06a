// What covers the page: an enlarged picture, or a form that the bot asks for.

import { button, element } from "./dom.js";
import { markdown } from "./markdown.js";

const TEXT_INPUT = 4;
const TEXT_DISPLAY = 10;
const PARAGRAPH_STYLE = 2;

function show(dialog) {
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

export function enlarge(src, alt) {
  const dialog = element(
    "dialog.lightbox",
    { onclick: () => dialog.close(), "aria-label": "Picture" },
    element("img", { src, alt }),
    element("p", {}, alt),
    element("a.link", { href: src, target: "_blank" }, "Open at full size"),
  );
  show(dialog);
}

function field(part, place) {
  if (part.type === TEXT_DISPLAY) return markdown(part.content, place);
  const input = part.component ?? part.components[0];
  if (input.type !== TEXT_INPUT) return element("p.subtext", {}, `${part.label}: this field needs Discord.`);
  return element(
    "label",
    {},
    element("span", {}, part.label ?? input.label),
    part.description && element("small", {}, part.description),
    element(input.style === PARAGRAPH_STYLE ? "textarea" : "input", {
      name: input.custom_id,
      value: input.value,
      placeholder: input.placeholder,
      required: input.required ?? true,
      minLength: input.min_length,
      maxLength: input.max_length,
    }),
  );
}

export function showModal(modal, place) {
  const error = element("p.error", { role: "alert" });
  const submit = element("button.button.primary", {}, "Submit");
  const form = element(
    "form",
    { onsubmit },
    element("h2", {}, modal.title),
    modal.components.map((part) => field(part, place)),
    error,
    element("footer", {}, button(".button", { onclick: () => dialog.close() }, "Cancel"), submit),
  );
  const dialog = element("dialog.modal", { "aria-label": modal.title }, form);

  async function onsubmit(event) {
    event.preventDefault();
    const answer = await place.act({ kind: "modal", values: Object.fromEntries(new FormData(form)) }, submit);
    if (answer.error) error.textContent = answer.error;
    else dialog.close();
  }

  show(dialog);
}
