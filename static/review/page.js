// The review queue. Every action is a key; the buttons press the same keys.
import { byId, get, request, send } from "../dom.js";
import { drawBoxes, nudged, onPointer, words } from "./boxes.js";

const MOST_COUNTED = 1000;
const SEVERITIES = ["", "Low", "Medium", "High"];
const FETCHED_AHEAD = 3;
const NEW_BOX = [0.4, 0.65, 0.6, 0.8];

const asked = new URLSearchParams(location.search);
const skipped = [];
const undos = [];
const photos = new Map();
let defect = null; // with the `findings` of its best frame
let chosen = null; // a copy of one of them, or a new box
let edited = false;
let busy = false;

const isRepair = () => defect.state === "gone" && chosen.defect === defect.id;

/** Photos are not cached on disk, so the next few are held here. */
function photo(frame) {
  if (!photos.has(frame)) {
    const loading = request(`/photos/${frame}.jpg`).then(async (got) => URL.createObjectURL(await got.blob()));
    photos.set(frame, loading);
    loading.catch(() => photos.delete(frame));
    for (const [old, url] of [...photos].slice(0, -20)) {
      url.then(URL.revokeObjectURL);
      photos.delete(old);
    }
  }
  return photos.get(frame);
}

async function next(wanted) {
  const query = new URLSearchParams({ survey: asked.get("survey") ?? "", skip: skipped.join() });
  const queue = await get(`defects/queue/?${query}`);
  const shown = wanted ? await get(`defects/${wanted}/review/`) : queue.first[0];
  if (shown) {
    const picture = byId("picture");
    picture.src = await photo(shown.frame);
    await picture.decode();
    byId("stage").style.setProperty("--aspect", picture.naturalWidth / picture.naturalHeight);
    if (shown.state === "gone") byId("later").querySelector("img").src = await photo(shown.missed_in);
  }
  defect = shown;
  byId("waiting").textContent = `${queue.waiting.toLocaleString()}${queue.waiting < MOST_COUNTED ? "" : " or more"} waiting${skipped.length ? `, ${skipped.length} skipped` : ""}`;
  [byId("bench").hidden, byId("nothing").hidden] = [!defect, Boolean(defect)];
  if (defect) choose(own());
  for (const each of queue.first.slice(0, FETCHED_AHEAD)) photo(each.frame);
}

const own = () => defect.findings.find((each) => each.defect === defect.id) ?? defect.findings[0];

function choose(finding) {
  [chosen, edited] = [{ ...finding }, false];
  show();
}

function show() {
  drawBoxes(defect.findings, chosen);
  const isOwn = chosen.defect === defect.id;
  Object.assign(byId("subject"), { href: `/defects/${defect.id}/`, textContent: `${words(chosen.kind)} on ${defect.title}` });
  for (const button of byId("classes").children) button.hidden = (button.dataset.mode ?? defect.mode) !== defect.mode;
  const size = defect.unit && `, ${defect.approximate ? "about " : ""}${defect.size.toFixed(2)} ${defect.unit}`;
  byId("facts").textContent = !chosen.id
    ? "Move and size the box, then choose its class."
    : isOwn
      ? `${SEVERITIES[defect.severity]} severity${size}, at ${defect.chainage}. Seen ${defect.last_seen}${defect.simulated ? " (simulated)" : ""}.`
      : "Another box in this photo.";
  const said = Object.entries(chosen.evidence ?? {}).map(([source, chance]) => `${words(source)} ${Math.round(100 * chance)}%`);
  byId("why").textContent = isRepair()
    ? `The survey of ${defect.missed_on}, below, saw no trace of it.`
    : [
        said.length && `Score ${Math.round(100 * chosen.score)}%, from ${said.join(" and ")}.`,
        isOwn && Object.keys(defect.support).length && `A ${Object.keys(defect.support).join(" and a ")} there supports it.`,
        chosen.void && `Suppressed: ${chosen.void}.`,
        chosen.rule && `${chosen.doubted ? "In doubt" : "By the rules"}: ${chosen.rule}.`,
      ]
        .filter(Boolean)
        .join(" ");
  byId("later").hidden = !isRepair();
  [byId("yes").textContent, byId("no").textContent] = isRepair() ? ["Repaired", "Still there"] : ["Accept", "Reject"];
}

function reshape(box) {
  [chosen.box, edited] = [box, true];
  show();
}

/** Deciding the defect itself moves on; anything else stays on this photo. */
async function decide(decision, kind) {
  const { id, frame } = defect;
  const stays = chosen.defect !== id || kind === "face";
  if (!chosen.id && decision === "rejected") return choose(own());
  if (isRepair() && !kind) {
    await send(`defects/${id}/repair/`, { repaired: decision === "accepted" });
    undos.push([id, `defects/${id}/repair/`, { repaired: null }]);
  } else {
    const finding =
      chosen.id && kind !== "face"
        ? await send(`findings/${chosen.id}/decide/`, { decision, kind, box: edited ? chosen.box : undefined })
        : await send("findings/", { frame, kind: kind ?? defect.kind, box: chosen.box });
    undos.push([id, `findings/${finding.id}/undo/`]);
    if (kind === "face") photos.delete(frame);
  }
  await next(stays && id);
}

async function undo() {
  if (!undos.length) return;
  const [id, path, body] = undos.at(-1);
  await send(path, body);
  undos.pop();
  photos.clear();
  await next(id);
}

const ACTIONS = {
  a: () => decide("accepted"),
  r: () => decide("rejected"),
  s: () => skipped.push(defect.id) && next(),
  u: undo,
  n: () => choose({ kind: "new box", box: NEW_BOX }),
  b: () => choose(defect.findings[(defect.findings.findIndex((each) => each.id === chosen.id) + 1) % defect.findings.length]),
  escape: () => choose(own()),
};
const classFor = (key) => [...byId("classes").children].find((each) => !each.hidden && each.dataset.key === key);

/** A key pressed while a photo is loading is dropped, so that nothing is decided unseen. */
async function act(work) {
  if (busy) return;
  busy = document.body.ariaBusy = true;
  byId("problem").hidden = true;
  try {
    await work();
  } catch (error) {
    Object.assign(byId("problem"), { hidden: false, textContent: error.refused ? error.message : "The connection dropped. Try again." });
  }
  busy = document.body.ariaBusy = false;
}

function press(key) {
  const kind = classFor(key)?.dataset.kind;
  if (kind && defect) act(() => decide("accepted", kind));
  else if (ACTIONS[key] && (defect || key === "u")) act(ACTIONS[key]);
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const box = defect && !busy && nudged(chosen.box, event);
  if (box) {
    event.preventDefault();
    reshape(box);
  } else if (!event.repeat) press(event.key.toLowerCase());
});
for (const button of document.querySelectorAll("[data-key]")) button.onclick = () => press(button.dataset.key);
onPointer(reshape, (id) => choose(defect.findings.find((each) => each.id === id)));
act(() => next(asked.get("defect")));
