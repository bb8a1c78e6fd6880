// Keeps the page's socket open, and passes each event on as "live:TYPE" on the body.
import { byId, element } from "./dom.js";

const MOST_TOASTS = 3;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 10_000;
const LONGEST_SILENCE_MS = 40_000; // the server sends a heartbeat every 15 s
const NOT_ALLOWED = 4403;
const OPEN = "open";

let last = Number(document.body.dataset.lastEvent);
let waitMs = FIRST_WAIT_MS;
let socket, timer, signedOut;

function connect() {
  if (signedOut) return;
  hangUp();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/events/?heartbeat=1&after=${last}`);
  timer = setTimeout(reconnect, LONGEST_WAIT_MS);
  socket.onmessage = (message) => {
    // A connection can die with no word, as a phone's does in a tunnel.
    clearTimeout(timer);
    timer = setTimeout(reconnect, LONGEST_SILENCE_MS);
    waitMs = FIRST_WAIT_MS;
    show("live", "Live");
    const event = JSON.parse(message.data);
    last = event.id;
    if (event.type !== "heartbeat") tell(event.type, event);
  };
  socket.onclose = ({ code }) => {
    signedOut = code === NOT_ALLOWED;
    reconnect();
  };
}

function reconnect() {
  hangUp();
  if (signedOut) return show("lost", "Signed out");
  show("lost", navigator.onLine ? "Reconnecting" : "Offline");
  // At a random moment, so that a restarted server is not met by every page at once.
  timer = setTimeout(() => (navigator.onLine || isLocal() ? connect() : reconnect()), waitMs * (0.5 + Math.random() / 2));
  waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
}

const isLocal = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** An abandoned socket says nothing more, so no event can arrive twice. */
function hangUp() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function show(state, text) {
  const status = byId("connection");
  if (status.textContent === text) return;
  Object.assign(status, { className: `connection ${state}`, textContent: text });
  tell("connection", { state });
}

function tell(type, detail) {
  document.body.dispatchEvent(new CustomEvent(`live:${type}`, { detail }));
}

function count(change) {
  const shown = byId("open-alerts");
  // "99+" is not a count that can be kept up.
  if (shown && !shown.textContent.endsWith("+")) shown.textContent = Math.max(0, Number(shown.textContent) + change) || "";
}

function toast(alert, suffix = "") {
  const toasts = byId("toasts");
  const desk = alert.digest ? `/alerts/${alert.alert}/digest/` : `/alerts/${alert.alert}/`;
  const href = alert.to_check || alert.escalated ? desk : `/field/?alert=${alert.alert}`;
  const made = element(
    "div",
    { className: "toast", role: "alert" },
    element("a", { href }, `${alert.simulated ? "Simulated alert" : "Alert"}${suffix}: ${alert.title}`),
    element("button", { className: "close", ariaLabel: "Dismiss", onclick: () => made.remove() }, "×"),
  );
  dropToast(alert);
  made.dataset.alert = alert.alert;
  toasts?.append(made);
  while (toasts?.children.length > MOST_TOASTS) toasts.firstChild.remove();
}

const dropToast = (alert) => document.querySelector(`.toast[data-alert="${alert.alert}"]`)?.remove();

document.body.addEventListener("live:alert", ({ detail: alert }) => {
  if (alert.escalated) return toast(alert, " that nobody has taken");
  count(1);
  if (alert.to_check || "answersAlerts" in document.body.dataset) toast(alert);
});

document.body.addEventListener("live:alert_changed", ({ detail: alert }) => {
  count((alert.state === OPEN && alert.change !== "withdrawn") - (alert.was === OPEN));
  if (alert.change === "hastened") return;
  dropToast(alert);
  if (alert.change === "assigned" && alert.assigned_to === document.body.dataset.user) toast(alert, " assigned to you");
});

// A page that waits for a job names it in data-job. That is read now, since a job's result commits
// before its end does, and an update in between brings a page that no longer names it.
const awaited = [...document.querySelectorAll("[data-job]")].map(({ dataset }) => Number(dataset.job));
document.body.addEventListener("live:job", ({ detail }) => {
  if (!["queued", "running"].includes(detail.state) && awaited.includes(detail.job)) location.reload();
});

addEventListener("online", connect);
addEventListener("offline", reconnect);
document.addEventListener("visibilitychange", () => document.hidden || socket || connect());
// Other modules, and htmx, must be listening before the first event arrives.
addEventListener("DOMContentLoaded", connect);
