// Keeps the page's socket open, and passes each event on as "live:TYPE" on the body.
import { byId, element } from "./dom.js";

const MOST_TOASTS = 3;
const LONGEST_WAIT_MS = 10_000;
const NOT_ALLOWED = 4403;

let last = Number(document.body.dataset.lastEvent);

function connect(waitMs) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/events/?after=${last}`);
  socket.onopen = () => {
    waitMs = 500;
    showConnection("live", "Live");
  };
  socket.onmessage = (message) => {
    const event = JSON.parse(message.data);
    last = event.id;
    document.body.dispatchEvent(new CustomEvent(`live:${event.type}`, { detail: event }));
  };
  socket.onclose = ({ code }) => {
    if (code === NOT_ALLOWED) return showConnection("lost", "Signed out");
    showConnection("lost", "Reconnecting");
    setTimeout(connect, waitMs, Math.min(2 * waitMs, LONGEST_WAIT_MS));
  };
}

function showConnection(state, text) {
  Object.assign(byId("connection"), { className: `connection ${state}`, textContent: text });
}

document.body.addEventListener("live:alert", ({ detail: alert }) => {
  const count = byId("open-alerts");
  if (!alert.escalated) count.textContent = Number(count.textContent.replace(/\D/g, "")) + 1;
  if (!alert.to_check && !("answersAlerts" in document.body.dataset)) return;
  const kind = `${alert.simulated ? "Simulated alert" : "Alert"}${alert.escalated ? " that nobody has taken" : ""}`;
  const toast = element(
    "div",
    { className: "toast", role: "alert" },
    element("a", { href: "/field/" }, `${kind}: ${alert.title}`),
    element("button", { className: "close", ariaLabel: "Dismiss", onclick: () => toast.remove() }, "×"),
  );
  byId("toasts").replaceChildren(...[...byId("toasts").children, toast].slice(-MOST_TOASTS));
});

// A page that waits for a job names it in data-job.
document.body.addEventListener("live:job", ({ detail }) => {
  const finished = !["queued", "running"].includes(detail.state);
  if (finished && document.querySelector(`[data-job="${detail.job}"]`)) location.reload();
});

// Other modules, and htmx, must be listening before the first event arrives.
addEventListener("DOMContentLoaded", () => connect(500));
