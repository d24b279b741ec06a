// Discord's markdown, as DOM nodes. `place` knows names and can open a channel.

import { button, element } from "./dom.js";

const CHANNEL_LINK = /^https:\/\/(?:\w+\.)?discord\.com\/channels\/(\d+|@me)\/(\d+)/;
const SECONDS_IN = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const wrap = (name) => (match, place) => element(name, {}, inline(match[1], place));
const mention = (match, place) => element("span.mention", {}, `@${place.nameOf(match[1])}`);

// Tried in order at each position.
const INLINE_RULES = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/(``?)(.+?)\1(?!`)/sy, (match) => element("code", {}, match[2])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/sy, wrap("em")],
  [/(?<![\p{L}\p{N}])_((?:\\.|[^\\_])+?)_(?![\p{L}\p{N}])/suy, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap("s")],
  [/\|\|(.+?)\|\|/sy, (match, place) => element("span.spoiler", { tabIndex: 0 }, inline(match[1], place))],
  [/<@[!&]?(\d+)>/y, mention],
  [/<#(\d+)>/y, (match, place) => channelMention(match[1], place)],
  [/<(\/[\w -]+):\d+>/y, (match) => element("span.mention", {}, match[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (match) => timestamp(Number(match[1]), match[2] ?? "f")],
  [/\[([^\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (match, place) => link(match[2], place, inline(match[1], place))],
  [/<(https?:\/\/[^\s>]+)>/y, (match, place) => bareLink(match[1], place)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match, place) => bareLink(match[0], place)],
];

function inline(text, place) {
  const nodes = [];
  for (let position = 0; position < text.length; ) {
    const [node, length] = inlineAt(text, position, place);
    if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes[nodes.length - 1] += node;
    else nodes.push(node);
    position += length;
  }
  return nodes;
}

function inlineAt(text, position, place) {
  for (const [pattern, draw] of INLINE_RULES) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) return [draw(match, place), match[0].length];
  }
  return [text[position], 1];
}

function channelMention(id, place) {
  return button(".mention", { onclick: () => place.openChannel(id) }, `#${place.nameOf(id)}`);
}

function bareLink(url, place) {
  const channel = CHANNEL_LINK.exec(url);
  return channel ? channelMention(channel[2], place) : link(url, place, url);
}

/** A link. One to a Discord channel opens that channel in the page. */
export function link(url, place, ...children) {
  const channel = CHANNEL_LINK.exec(url);
  if (channel) return button(".link", { onclick: () => place.openChannel(channel[2]) }, ...children);
  const href = /^https?:\/\//.test(url) ? url : null;
  return element("a.link", { href, target: "_blank", rel: "noreferrer" }, ...children);
}

function timestamp(seconds, style) {
  const date = new Date(seconds * 1000);
  const title = date.toLocaleString(undefined, TIME_STYLES.F);
  if (style === "R") return element("time.stamp", { title, "data-seconds": seconds }, relativeTime(seconds));
  return element("time.stamp", { title }, date.toLocaleString(undefined, TIME_STYLES[style]));
}

function relativeTime(seconds) {
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = Object.entries(SECONDS_IN).find(([, span]) => Math.abs(ahead) >= span) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(ahead / size), unit);
}

export function updateRelativeTimes() {
  for (const node of document.querySelectorAll("time[data-seconds]")) {
    const text = relativeTime(Number(node.dataset.seconds));
    if (node.textContent !== text) node.textContent = text;
  }
}

const quote = (text, place) => element("blockquote", {}, blocks(text, place));

// Each starts at the beginning of a line, and takes the line break that ends it.
const BLOCK_RULES = [
  [/```(?:[\w+-]*\n)?(.*?)\n?```\n?/sy, (match) => element("pre", {}, match[1])],
  [/>>> (.*)/sy, (match, place) => quote(match[1], place)],
  [/(?:> .*\n?)+/y, (match, place) => quote(match[0].replace(/^> /gm, "").trimEnd(), place)],
  [/(#{1,3}) +(.+)\n?/y, (match, place) => element(`h${match[1].length + 2}`, {}, inline(match[2], place))],
  [/-# +(.+)\n?/y, (match, place) => element("p.subtext", {}, inline(match[1], place))],
  [/(?: *(?:[-*]|\d+\.) +.+\n?)+/y, (match, place) => list(match[0].trimEnd().split("\n"), place)],
  [
    /(.*?)(?:\n(?=>>> |> |#{1,3} |-# | *(?:[-*]|\d+\.) |```)|(?<!\n)(?=```.*```)|$)/sy,
    (match, place) => element("p", {}, inline(match[1].replace(/(^|\n)$/, "$1\n"), place)),
  ],
];

function list(lines, place) {
  const indentOf = (line) => line.search(/\S/);
  const number = /^ *(\d+)\./.exec(lines[0]);
  const node = element(number ? "ol" : "ul", { start: number?.[1] });
  for (let index = 0; index < lines.length; ) {
    const text = lines[index++].replace(/^ *\S+ +/, "");
    const nested = [];
    while (index < lines.length && indentOf(lines[index]) > indentOf(lines[0])) nested.push(lines[index++]);
    node.append(element("li", {}, inline(text, place), nested.length > 0 && list(nested, place)));
  }
  return node;
}

function blocks(text, place) {
  const nodes = [];
  for (let position = 0; position < text.length; ) {
    for (const [pattern, draw] of BLOCK_RULES) {
      pattern.lastIndex = position;
      const match = pattern.exec(text);
      if (!match) continue;
      nodes.push(draw(match, place));
      position += match[0].length || 1;
      break;
    }
  }
  return nodes;
}

export function markdown(text, place) {
  return element("div.markdown", {}, blocks(text, place));
}
