// The field page. It draws what the phone holds, and exchanges with the server whenever it can.
import { byId, element } from "../dom.js";
import { drawAction, drawCard, keyedList, titleOf } from "./cards.js";
import { fillIn, hasForm, isFillingIn, keepUnfinished } from "./forms.js";
import { after, exchange, isAbout, keptBoard, newAction, queue, waitingActions } from "./outbox.js";
import { stockPhotos } from "./photos.js";
import { distance, follow, metresBetween } from "./position.js";
import { forget, owner, ownerChanged, signOut } from "./vault.js";

const CARDS_AT_ONCE = 24;
const PHOTOS_AHEAD = 60;
const OUTCOMES_SHOWN = 3;
const OUTCOME_MS = 15_000;
const SLOW_MS = 4000;
const SETTLE_MS = 400;
const RETRY_MS = 15_000;
const REFRESH_MS = 120_000;
const SHOWN = {
  all: () => true,
  mine: (card) => card.holder === board.name,
  alerts: (card) => card.alert,
  jobs: (card) => card.order,
};

const app = byId("field");
const isShell = "shell" in document.body.dataset;
const { sort, show } = byId("choices").elements;
let [board, actions, here, stopFollowing] = [null, [], null, null];
let [reached, exchanging, again, leaving] = [null, false, false, false];
let shownCount = CARDS_AT_ONCE;
const linked = location.search.match(/[?&]alert=([1-9]\d{0,14})\b/)?.[1];
let wanted = linked; // until it has been brought into view

const showCards = keyedList(byId("cards"), (card) => drawCard(card, act));
const showActions = keyedList(byId("actions"), (action) =>
  drawAction(action, {
    onRetry: () => queue({ ...action, refusal: undefined }).then(changed, complain),
    onEdit: () => fillIn(action, board, changed),
    onDiscard: () => confirm("Discard this? It has not been recorded anywhere else.") && forget(action.name).then(reload),
  }),
);

const say = (id, text) => Object.assign(byId(id), { textContent: text, hidden: !text });
const complain = (error) => say("problem", `This phone could not store that. Free some space and try again. (${error.name})`);
const away = (card) => (here && card.position ? metresBetween(here, card.position) : Infinity);
const refusals = () => actions.filter((action) => action.refusal).map(({ id }) => id);

function act(verb, card) {
  navigator.storage?.persist?.(); // so that the browser does not clear unsent work to make room
  if (hasForm(verb)) fillIn(newAction(verb, card), board, changed);
  else queue(newAction(verb, card)).then(changed, complain);
}

function cardsInOrder() {
  const unsent = actions.filter((action) => !action.refusal);
  const cards = unsent.reduce((each, action) => after(each, action, board.name), board.cards).filter(SHOWN[show.value]);
  if (sort.value === "distance" && here) cards.sort((a, b) => away(a) - away(b) || 0);
  return cards.map((card) => ({ ...card, overdue: new Date(card.due_at) < Date.now(), unsent: unsent.some((action) => isAbout(action, card)) }));
}

function draw() {
  if (leaving) return;
  // One that goes at once is not listed, so that the cards do not jump under a finger.
  const held = actions.filter((action) => action.refusal || !reached || Date.now() - new Date(action.at) >= SLOW_MS);
  showActions(held);
  byId("outbox").hidden = !held.length;
  const asOf = board && new Date(board.fetchedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const kept = held.length ? `${held.length} not sent yet.` : "What you do is kept, and sent later.";
  const offline = board ? `No connection. List of ${asOf}. ${kept}` : "No connection, and no list on this phone yet.";
  say("offline", reached === false ? offline : "");
  byId("loading").hidden = Boolean(board) || reached === false;
  if (!board) return;

  const cards = cardsInOrder();
  const wantedAt = cards.findIndex((card) => String(card.alert) === wanted);
  shownCount = Math.max(shownCount, wantedAt + 1);
  const nodes = showCards(cards.slice(0, shownCount));
  nodes.forEach((node, at) => {
    node.querySelector(".away").textContent = Number.isFinite(away(cards[at])) ? distance(away(cards[at]), board.units) : "";
  });
  if (wanted && wantedAt >= 0) nodes[wantedAt].focus();
  else if (wanted && reached) say("problem", "That alert is no longer open to you.");
  if (wantedAt >= 0 || reached) wanted = undefined;
  const nothing = show.value === "all" ? "Nothing to do. Alerts and jobs appear here as they come in." : "Nothing matches. Choose All to see the rest.";
  say("nothing", cards.length ? "" : nothing);
  byId("more").hidden = cards.length <= shownCount;
  byId("partial").hidden = !board.partial;
  byId("report").hidden = !board.classes.length;
  if (isShell) say("who", board.name);
}

async function reload(answered) {
  [board, actions] = await navigator.locks.request("field-reading", () => Promise.all([keptBoard(), waitingActions()]));
  reached = answered ?? reached;
  draw();
}

function changed() {
  setTimeout(draw, SLOW_MS);
  return reload().then(sync);
}

function showOutcome(action, outcome) {
  if (action.verb === "acknowledge") return;
  const notice = element("p", { className: "notice" }, element("strong", {}, `${titleOf(action)}. `), outcome);
  byId("outcomes").replaceChildren(...[...byId("outcomes").children, notice].slice(-OUTCOMES_SHOWN));
  setTimeout(() => notice.remove(), OUTCOME_MS);
}

/** Says why an exchange failed, unless it was only for want of a signal. */
function explain(error) {
  if (error.refused) say("problem", `The server will not give you the list. ${error.message}`);
  if (error.name === "QuotaExceededError") complain(error);
  return false;
}

async function sync() {
  if (exchanging) return void (again = true);
  [exchanging, again] = [true, false];
  // The server is told where the phone is only if it must choose what to send, and only to a kilometre.
  const near = board?.partial && here ? { lon: here[0].toFixed(2), lat: here[1].toFixed(2) } : {};
  const refusedBefore = refusals();
  const answered = navigator.onLine && (await exchange({ ...near, ...(linked && { alert: linked }) }, showOutcome).then(() => true, explain));
  if (await lockIfOwnerChanged()) return;
  await reload(answered).finally(() => (exchanging = false));
  const refused = refusals().find((id) => !refusedBefore.includes(id));
  if (refused) byId(`action-${refused}`).scrollIntoView({ block: "center" });
  if (again) return sync();
  if (!reached) return;
  // The shell has no socket, so alerts would come late.
  if (isShell && performance.now() > REFRESH_MS && !isFillingIn()) location.reload();
  const ahead = board.cards.filter((card) => card.may.includes("close"));
  stockPhotos([...ahead.filter(SHOWN.mine), ...ahead].slice(0, PHOTOS_AHEAD), board.cards);
}

async function lockIfOwnerChanged() {
  if (leaving || !ownerChanged()) return leaving;
  leaving = app.hidden = true;
  await keepUnfinished().finally(() => location.reload());
  return true;
}

function chooseOrder() {
  localStorage.fieldSort = sort.value;
  stopFollowing?.();
  here = stopFollowing = null;
  say("problem", sort.value === "distance" ? "Finding your position…" : "");
  if (sort.value === "distance") {
    stopFollowing = follow(
      (fix) => {
        const isFirst = !here;
        here = fix;
        say("problem", "");
        draw();
        if (isFirst && board?.partial) sync();
      },
      (problem) => here || say("problem", `${problem} The list stays in order of deadline.`),
    );
  }
  draw();
}

function onSignOut(event) {
  event.preventDefault();
  const staying = `${actions.length} of your actions ${actions.length === 1 ? "has" : "have"} not been sent.`;
  if (actions.length && !confirm(`${staying} Unsent work stays locked on this phone until you sign in here again. Sign out?`)) return;
  signOut();
  lockIfOwnerChanged();
}

function start() {
  sort.value = localStorage.fieldSort ?? "deadline";
  byId("choices").onchange = ({ target }) => (target === show ? draw() : chooseOrder());
  byId("more").onclick = () => ((shownCount += CARDS_AT_ONCE), draw());
  byId("report").onclick = () => act("report");
  addEventListener("submit", (event) => event.target.getAttribute("action") === app.dataset.signOut && onSignOut(event));

  let settling = null;
  const soon = () => (settling ??= setTimeout(() => ((settling = null), sync()), SETTLE_MS));
  for (const type of ["alert", "alert_changed", "order", "segments", "connection"]) document.body.addEventListener(`live:${type}`, soon);
  for (const type of ["online", "offline"]) addEventListener(type, sync);
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  setInterval(() => (isShell || !reached || Date.now() - board.fetchedAt > REFRESH_MS) && sync(), RETRY_MS);

  app.hidden = false;
  chooseOrder();
  changed().catch(complain);
}

addEventListener("pageshow", lockIfOwnerChanged);
document.addEventListener("visibilitychange", lockIfOwnerChanged);
setInterval(lockIfOwnerChanged, 1000);
if (owner && isSecureContext) start();
else byId(isSecureContext ? "locked" : "insecure").hidden = false;
if (isShell) byId("shell-account").hidden = !owner;
else navigator.serviceWorker?.register(app.dataset.worker).catch(() => {}); // the page works without it

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  Object.assign(byId("install"), { hidden: false, onclick: () => ((byId("install").hidden = true), offer.prompt()) });
});
