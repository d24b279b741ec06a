// One message from the bot, with its components.

import { enlarge } from "./dialogs.js";
import { button, element } from "./dom.js";
import { link, markdown } from "./markdown.js";
import { selectMenu, withEmoji } from "./select.js";

const BUTTON_STYLES = { 1: ".primary", 3: ".success", 4: ".danger" };
const PICTURE_TYPE = /^image\/(png|gif|jpeg|webp)$/;

/** Where this server keeps an attachment; null for a file elsewhere, which is never fetched. */
function localAddress(url) {
  const id = /\.invalid\/attachments\/\d+\/(\d+)\//.exec(url)?.[1];
  return id ? `/files/${id}` : null;
}

function picture(url, description) {
  const [src, alt] = [localAddress(url), description ?? ""];
  const missing = element("p.missing", {}, `This picture is not kept here. ${alt}`);
  if (!src) return missing;
  const image = element("img", { src, alt, onerror: () => frame.replaceWith(missing) });
  const frame = button(".picture", { title: "Enlarge", onclick: () => enlarge(src, alt) }, image);
  return frame;
}

function download(url, name, bytes) {
  const size = bytes < 1024 ? `${bytes} bytes` : `${Math.round(bytes / 1024)} KiB`;
  return element("a.file", { href: localAddress(url), download: name }, name, element("small", {}, size));
}

function drawButton(part, place) {
  if (part.url) {
    const node = link(part.url, place, withEmoji(part));
    node.className = "button outward";
    return node;
  }
  const onclick = () => place.act({ kind: "click", custom_id: part.custom_id }, node);
  const classes = `.button${BUTTON_STYLES[part.style] ?? ""}`;
  const node = button(classes, { disabled: part.disabled, onclick }, withEmoji(part));
  return node;
}

function drawContainer(part, place) {
  const node = element("div.container", {}, drawAll(part.components, place));
  if (typeof part.accent_color === "number") {
    node.style.borderLeft = `4px solid #${part.accent_color.toString(16).padStart(6, "0")}`;
  }
  return node;
}

// By Discord's component type.
const DRAW = {
  1: (row, place) => element("div.row", {}, drawAll(row.components, place)),
  2: drawButton,
  3: (menu, place) =>
    selectMenu(menu, (values, node) => place.act({ kind: "select", custom_id: menu.custom_id, values }, node)),
  9: (section, place) =>
    element(
      "div.section",
      {},
      element("div", {}, drawAll(section.components, place)),
      drawAll([section.accessory], place),
    ),
  10: (text, place) => markdown(text.content, place),
  11: (thumbnail) => element("div.thumbnail", {}, picture(thumbnail.media.url, thumbnail.description)),
  12: ({ items }) => element("div.gallery", {}, items.map((item) => picture(item.media.url, item.description))),
  13: (part) => download(part.file.url, part.name, part.size),
  14: (gap) => element(`hr${gap.divider === false ? ".blank" : ""}${gap.spacing === 2 ? ".wide" : ""}`),
  17: drawContainer,
};

function drawAll(parts, place) {
  return parts.map(
    (part) => DRAW[part.type]?.(part, place) ?? element("p.missing", {}, "This control needs Discord."),
  );
}

function drawAttachment(file) {
  return PICTURE_TYPE.test(file.content_type)
    ? picture(file.url, file.description)
    : download(file.url, file.filename, file.size);
}

function heading(message, place) {
  const time = new Date(message.time).toLocaleTimeString(undefined, { timeStyle: "short" });
  const { command } = message;
  return element(
    "header",
    {},
    element("img.avatar", { src: "icon.svg", alt: "" }),
    element("strong", {}, "Whitecell"),
    element("span.tag", {}, "APP"),
    element("time", { dateTime: message.time }, message.edited ? `${time} (edited)` : time),
    command && element("span.cause", {}, `${place.nameOf(command.user)} used /${command.name}`),
  );
}

export function drawMessage(message, pane) {
  const place = { ...pane, act: (action, node) => pane.act({ ...action, message: message.id }, node) };
  const dismiss = button(".link", { onclick: () => place.act({ kind: "dismiss" }) }, "Dismiss");
  return element(
    `article.message${message.private ? ".private" : ""}${message.pings ? ".pings" : ""}`,
    { "data-id": message.id },
    heading(message, place),
    element(
      "div.body",
      {},
      message.thinking && element("p.subtext", {}, "Whitecell is thinking…"),
      message.content && markdown(message.content, place),
      !message.layout && message.attachments.map(drawAttachment),
      drawAll(message.components, place),
    ),
    message.private && element("footer", {}, "Only you can see this · ", dismiss),
  );
}
