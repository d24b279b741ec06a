// The page: who is playing, which channel is open, and keeping both panes up to date.

import { fetchScreen } from "./api.js";
import { badge, button, element, showItems } from "./dom.js";
import { updateRelativeTimes } from "./markdown.js";
import { Pane } from "./pane.js";

const POLL_INTERVAL_MS = 600;
const narrow = matchMedia("(max-width: 799px)");
const byId = (id) => document.getElementById(id);

// Kept for each browser tab, so that a reload stays put and two tabs can be two players.
const look = JSON.parse(sessionStorage.getItem("look")) ?? { user: null, channel: null, tab: "channel" };
let screen = null;
let lastRefresh = Promise.resolve();
let busyCount = 0;
let channelInView = null;

const app = { screen: () => screen, nameOf, openChannel, refresh, whileBusy };
const channelPane = new Pane(byId("channel"), channelWelcome(), app);
const dmPane = new Pane(byId("dm"), dmWelcome(), app);

function channelWelcome() {
  return element(
    "div.welcome",
    {},
    element("h2", {}, "Welcome to the war room"),
    element("p", {}, "This is the real bot, on a stand-in for Discord that runs on your machine."),
    element(
      "ol",
      {},
      element("li", {}, "Begin with ", element("code", {}, "/new"), " to open a game."),
      element("li", {}, "Take a seat. Switch player at the top to take another, or give it to the computer."),
      element("li", {}, "Your hand comes by DM. A red number shows who has something to read."),
    ),
    button(".button.primary", { onclick: () => runNew() }, "Run /new"),
  );
}

function runNew() {
  channelPane.composer.type("/new");
  channelPane.composer.node.requestSubmit();
}

function dmWelcome() {
  return element(
    "div.welcome",
    {},
    element("h2", {}, "For your eyes only"),
    element("p", {}, "Once you have a seat, your hand and your orders appear here."),
  );
}

function nameOf(id) {
  if (id === screen.dm.id) return "DM";
  const known = [...screen.players, ...screen.roles, ...screen.channels, screen.bot];
  return known.find((thing) => thing.id === id)?.name ?? "unknown";
}

function openChannel(id) {
  return lookAt(id === screen.dm.id ? { tab: "dm" } : { channel: id, tab: "channel" });
}

function lookAt(change) {
  Object.assign(look, change);
  sessionStorage.setItem("look", JSON.stringify(look));
  return whileBusy(refresh);
}

async function whileBusy(work) {
  busyCount++;
  document.body.ariaBusy = true;
  try {
    return await work();
  } finally {
    document.body.ariaBusy = --busyCount > 0;
  }
}

/** Refreshes run one after another, so that an old screen never replaces a newer one. */
function refresh() {
  lastRefresh = lastRefresh.then(fetchAndDraw).catch(reportError);
  return lastRefresh;
}

async function fetchAndDraw() {
  const inSight = (tab) => !document.hidden && (!narrow.matches || look.tab === tab);
  try {
    const { user, channel } = look;
    const reading = { reading_channel: inSight("channel"), reading_dm: inSight("dm") };
    screen = (await fetchScreen({ user, channel, ...reading })) ?? screen;
    byId("offline").hidden = true;
  } catch {
    byId("offline").hidden = false;
  }
  if (screen) draw();
}

function showSwitch(id, items, currentId, onPick) {
  const marked = items.map((item) => ({ ...item, current: item.id === currentId }));
  showItems(byId(id), marked, (item) =>
    button(
      item.thread ? ".thread" : "",
      { "aria-current": item.current, title: item.roles?.join(", "), onclick: () => onPick(item.id) },
      element("span.name", {}, item.name),
      badge(item.unread),
    ),
  );
}

function draw() {
  const pings = screen.channels.reduce((sum, channel) => sum + channel.unread, 0);
  const tabs = [
    { id: "channel", name: `# ${screen.channel.name}`, unread: pings },
    { id: "dm", name: "Direct messages", unread: screen.dm.unread },
  ];
  document.body.dataset.tab = look.tab;
  showSwitch("players", screen.players, screen.user, (user) => lookAt({ user }));
  showSwitch("channels", screen.channels, screen.channel.id, openChannel);
  showSwitch("tabs", tabs, look.tab, (tab) => lookAt({ tab }));
  if (screen.channel.id !== channelInView) {
    channelInView = screen.channel.id;
    byId("channels").querySelector("[aria-current=true]").scrollIntoView({ block: "nearest" });
  }
  byId("dm-title").textContent = `${nameOf(screen.user)}’s direct messages`;
  channelPane.show(screen.channel, screen.user);
  dmPane.show(screen.dm, screen.user);
  updateRelativeTimes();
}

async function poll() {
  await refresh();
  setTimeout(poll, POLL_INTERVAL_MS);
}

whileBusy(poll);
