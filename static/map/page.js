// The map page. The address bar holds its state, so a link reproduces the view.
import { byId, element, latestOnly, request } from "../dom.js";
import { makeMap } from "./base.js";
import { defectMarkers } from "./defects.js";
import { lookOf, NetworkLayer } from "./network.js";
import { setUpSearch } from "./search.js";

const STREET_ZOOM = 17;
const SETTLE_MS = 100;
const PLAN_LAYERS = ["work", "planned"];

const controls = byId("controls").elements;
const asked = new URLSearchParams(location.search);
const plan = Number(asked.get("plan")) || null; // to show in place of the current one
const isWide = matchMedia("(min-width: 761px)").matches;
const map = makeMap("map");
const network = new NetworkLayer();
let selected = null;

function complain(error) {
  const text = error.refused ? error.message : "The server cannot be reached.";
  Object.assign(byId("problem"), { hidden: false, textContent: text });
}

function remember() {
  const { lat, lng } = map.getCenter();
  const state = {
    layer: controls.layer.value,
    stop: Number(controls.stop.value),
    mode: controls.mode.value,
    defects: controls.defects.checked ? "" : "off",
    segment: selected,
    plan,
    at: [lat.toFixed(5), lng.toFixed(5), map.getZoom()].join("_"),
  };
  history.replaceState(null, "", `?${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`);
}

/** Shows some bounds in the part of the map that the controls leave clear. */
function frame([west, south, east, north], maxZoom) {
  const { offsetWidth, offsetHeight } = byId("controls");
  const paddingTopLeft = isWide ? [offsetWidth + 24, 16] : [12, offsetHeight + 16];
  map.fitBounds([[south, west], [north, east]], { paddingTopLeft, paddingBottomRight: [16, 16], maxZoom, animate: false });
}

function showKey({ figures, legend, stops, note, modes }) {
  controls.stop.max = stops.length - 1;
  byId("stop-label").value = controls.stop.ariaValueText = stops[controls.stop.value];
  byId("note").textContent = note;
  controls.mode.hidden = modes.length < 2;
  byId("figures").replaceChildren(
    ...figures.map(([label, value]) => element("div", {}, element("dt", {}, label), element("dd", {}, value))),
  );
  const entry = ({ label, colour, km }) => {
    const swatch = element("i", { className: "swatch" });
    swatch.style.background = colour;
    return element("li", {}, swatch, label, element("span", { className: "quiet" }, `${km.toLocaleString()} km`));
  };
  byId("legend").replaceChildren(...[...legend.slice(1), legend[0]].filter(({ km }) => km !== null).map(entry));
}

const colourMap = latestOnly(async (signal) => {
  const source = plan && PLAN_LAYERS.includes(controls.layer.value) ? `/plans/${plan}/map` : "/map/layers";
  const url = `${source}/${controls.layer.value}/${controls.stop.value}`;
  const layer = await (await request(url, { signal })).json();
  byId("problem").hidden = true;
  showKey(layer);
  network.show({ ...lookOf(layer), mode: controls.mode.value });
  if (!map.hasLayer(network)) await begin(layer.bounds);
  remember();
}, complain);

const showPanel = latestOnly(async (signal, bringIntoView) => {
  const content = selected && (await (await request(`/segments/${selected}/?panel`, { signal })).text());
  byId("panel-content").innerHTML = content ?? "";
  byId("panel").hidden = !selected;
  map.invalidateSize({ pan: false });
  const bounds = byId("panel").querySelector("article")?.dataset.bounds;
  if (bringIntoView && bounds) frame(bounds.split(",").map(Number), STREET_ZOOM);
}, complain);

async function select(id, bringIntoView = !isWide) {
  selected = id;
  network.show({ selected });
  remember();
  await showPanel(bringIntoView);
  byId("panel").scrollTop = 0;
}

const markDefects = defectMarkers(map, select, complain);
const showDefects = () => markDefects(controls.defects.checked && controls.mode.value !== "rail");

async function begin(bounds) {
  const at = asked.get("at")?.split("_").map(Number);
  const hasView = at?.length === 3 && at.every(Number.isFinite);
  if (hasView) map.setView(at.slice(0, 2), at[2]);
  else frame(bounds ?? [-180, -60, 180, 70], STREET_ZOOM);
  network.addTo(map);
  map.on("moveend", () => (remember(), showDefects()));
  showDefects();
  if (asked.has("segment")) await select(Number(asked.get("segment")) || null, !hasView);
  if (hasView) map.setView(at.slice(0, 2), at[2], { animate: false }); // the panel has moved the centre
}

const spot = L.circleMarker([0, 0], { radius: 9, color: "#14202e", weight: 3, fill: false, interactive: false });
setUpSearch(async ({ id, position }) => {
  await select(id, true);
  byId("panel").focus();
  spot.remove();
  if (position) spot.setLatLng([position[1], position[0]]).addTo(map);
}, complain);

map.on("click", ({ latlng }) => select(network.segmentAt(latlng)));
byId("close-panel").onclick = () => select(null);
addEventListener("keydown", ({ key }) => key === "Escape" && selected && select(null));
controls.layer.onchange = () => ((controls.stop.value = 0), colourMap());
controls.stop.oninput = () => colourMap();
controls.mode.onchange = controls.defects.onchange = () => (colourMap(), showDefects());

let settling;
document.body.addEventListener("live:segments", () => {
  clearTimeout(settling);
  settling = setTimeout(() => {
    byId("next-step")?.remove();
    colourMap();
    if (!map.hasLayer(network)) return;
    showDefects();
    showPanel(false);
  }, SETTLE_MS);
});

for (const name of ["layer", "mode"]) {
  const wanted = [...controls[name].options].find(({ value }) => value === asked.get(name));
  if (wanted) wanted.selected = true;
}
controls.stop.value = asked.get("stop") ?? 0;
controls.defects.checked = asked.get("defects") !== "off";
byId("key").open = isWide;
colourMap();
