// The map page: joins the controls, the map, the table and the panel.
import { byId, element, latestOnly, request } from "../dom.js";
import { makeMap } from "./base.js";
import { FILTERS, forgetLayers, layerAt } from "./colours.js";
import { defectMarkers } from "./defects.js";
import { setUpDrawing } from "./drawing.js";
import { showKey, untickedBands } from "./key.js";
import { NetworkLayer } from "./network.js";
import { Panel } from "./panel.js";
import { setUpSearch } from "./search.js";
import { hiddenBands, query, remember, state } from "./state.js";
import { Table } from "./table.js";

const STREET_ZOOM = 17;
const WORLD = [-180, -60, 180, 70];
const SETTLE_MS = 100;
const YEAR_MS = 700;

const controls = byId("controls").elements;
const isWide = matchMedia("(min-width: 761px)").matches;
const map = makeMap("map");
map.createPane("network");
const network = new NetworkLayer({ pane: "network" });
const spot = L.circleMarker([0, 0], { radius: 11, color: "#14202e", weight: 3, fill: false, interactive: false });
const panel = new Panel(map, { onChoose: (link) => select(link, keepInSight), onError: complain });
const table = new Table({ onChange: () => sumUp(), onChoose: ({ id }) => select({ segment: id }, keepInSight), onPoint: point });
const drawing = setUpDrawing(map, () => sumUp());
const showDefects = defectMarkers(map, ({ segment_id, photo }, event) => {
  if (drawing.isOpen()) return;
  L.DomEvent.stopPropagation(event);
  select({ segment: segment_id, photo }, keepInSight);
});
let layer; // the one that is painted

function complain(error) {
  byId("problem").hidden = false;
  byId("problem-text").textContent = error.refused ? error.message : "The server cannot be reached.";
  byId("loading").hidden = true;
  play(false);
}

function point(position) {
  if (position) spot.setLatLng(position).addTo(map);
  else spot.remove();
}

const frame = (bounds) => map.fitBounds(bounds, { padding: [16, 16], maxZoom: STREET_ZOOM, animate: false });
const keepInSight = (bounds) => map.getBounds().contains(bounds) || map.panTo(bounds.getCenter(), { animate: false });

function networkBounds() {
  const [west, south, east, north] = layer.bounds ?? WORLD;
  return [[south, west], [north, east]];
}

function showControls({ stops, note, modes, choices }) {
  Object.assign(controls.stop, { max: stops.length - 1, value: state.stop || 0 });
  byId("stop-label").value = controls.stop.ariaValueText = stops[controls.stop.value];
  controls.stop.disabled = byId("play").disabled = stops.length < 2;
  byId("note").textContent = note;
  byId("modes").hidden = modes.length < 2 && !state.mode;
  for (const [name, offered] of Object.entries(choices)) {
    const values = [...new Set(["", ...offered, state[name]])];
    if (String(values) !== String([...controls[name].options].map(({ value }) => value))) {
      controls[name].replaceChildren(...values.map((value) => element("option", { value }, value || "Any")));
    }
    controls[name].value = state[name];
    controls[name].parentElement.hidden = values.length < 2;
  }
  const count = Object.keys(choices).filter((name) => state[name]).length;
  byId("filters").hidden = !byId("filters").querySelector("label:not([hidden])");
  byId("filter-count").textContent = count || "";
  byId("clear-filters").hidden = !count && !state.hide;
}

function paint() {
  const { version, bounds, values, colours } = layer;
  const isFiltered = [...FILTERS, "hide"].some((name) => state[name]);
  network.show({ version, bounds, values, isFiltered, colours: colours.map((colour, band) => !hiddenBands().includes(band) && colour) });
  showControls(layer);
}

const colourMap = latestOnly(async (signal) => {
  const stop = Number(state.stop);
  byId("loading").hidden = false;
  const fetched = await layerAt(stop);
  signal.throwIfAborted();
  layer = fetched;
  byId("problem").hidden = byId("loading").hidden = true;
  paint();
  performance.mark("painted");
  if (!map.hasLayer(network)) await begin();
  await sumUp();
  // Only once the slider has been touched: a look at the map should not cost a forecast.
  if (!signal.aborted && stop) for (const next of [stop + 1, stop - 1]) if (layer.stops[next]) layerAt(next);
}, complain);

const sumUp = latestOnly(async (signal) => {
  if (!map.hasLayer(network)) return;
  const { legend, choices } = layer;
  const more = { bbox: map.getBounds().toBBoxString(), marks: state.defects === "off" ? "" : "defects" };
  const asked = query(["plan", ...FILTERS, "hide", "area", "page", "sort"], more);
  const view = await (await request(`/map/view/${state.layer}/${state.stop || 0}${asked}`, { signal })).json();
  showKey(view, legend);
  showDefects(view.marks);
  if (view.table) table.show(view.table, view, choices);
}, complain);

async function select({ segment, photo } = {}, place) {
  if (String(segment) !== state.segment && !byId("panel").contains(document.activeElement)) byId("panel").scrollTop = 0;
  remember({ segment, photo });
  table.mark()?.scrollIntoView({ block: "nearest" });
  const bounds = await panel.show();
  if (bounds && String(segment) === state.segment) place?.(bounds);
}

let opener;
function closePanel() {
  const hadFocus = byId("panel").contains(document.activeElement);
  const back = opener ?? byId(`row-${state.segment}`) ?? byId("map");
  select();
  point(null);
  if (hadFocus) back.focus();
  opener = null;
}

function showTable(isOpen) {
  remember({ page: isOpen && (state.page || 1) });
  const wasWhole = map.hasLayer(network) && map.getBounds().contains(networkBounds());
  byId("table").hidden = !isOpen;
  byId("show-table").ariaExpanded = isOpen;
  map.invalidateSize({ animate: false });
  if (wasWhole) frame(networkBounds());
}

async function begin() {
  const at = state.at.split("_").map(Number);
  const hasView = at.length === 3 && at.every(Number.isFinite) && Math.abs(at[0]) <= 90;
  if (state.segment) select(state, hasView ? null : frame);
  map.invalidateSize({ pan: false });
  if (hasView) map.setView(at.slice(0, 2), Math.round(at[2]));
  else frame(networkBounds());
  network.addTo(map);
  map.on("moveend", () => {
    const { lat, lng } = map.getCenter();
    remember({ at: [lat.toFixed(6), lng.toFixed(6), map.getZoom()].join("_") });
    sumUp();
  });
  // With the whole network in view, the layer's own figures will do until the tiles are in.
  if (query([...FILTERS, "hide", "area", "page", "segment", "at"])) return;
  showKey({ ...layer, count: layer.values.length }, layer.legend);
  if (network.isLoading()) await new Promise((resolve) => network.once("load", resolve));
}

let playing;
function play(isOn) {
  clearTimeout(playing);
  byId("play").ariaPressed = isOn;
  if (!isOn) return;
  remember({ stop: (Number(controls.stop.value) + 1) % layer.stops.length });
  colourMap().then(() => {
    const goesOn = () => byId("play").ariaPressed === "true" && controls.stop.value !== controls.stop.max;
    clearTimeout(playing);
    playing = setTimeout(() => play(goesOn()), YEAR_MS);
  });
}

function refresh() {
  forgetLayers();
  return Promise.all([colourMap(), layer && state.segment && panel.show()]);
}

// A long survey sends events faster than they can be answered, so they are taken in rounds.
let [isStale, isRefreshing] = [false, false];
document.body.addEventListener("live:segments", async () => {
  isStale = true;
  if (isRefreshing) return;
  isRefreshing = true;
  while (isStale) {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    isStale = false;
    await refresh();
  }
  isRefreshing = false;
  byId("next-step")?.remove();
});

byId("controls").oninput = ({ target: { name, value, checked } }) => {
  if (name === "defects") return remember({ defects: !checked && "off" }), sumUp();
  if (!(name in state)) return;
  remember({ [name]: value === "0" && name === "stop" ? "" : value, ...(name === "layer" && { stop: "", hide: "", sort: "" }) });
  play(false);
  colourMap();
};
byId("legend").onchange = () => (remember({ hide: untickedBands().join("_") }), paint(), sumUp());
byId("clear-filters").onclick = () => {
  remember({ class: "", surface: "", district: "", hide: "" });
  controls.layer.focus();
  colourMap();
};
// Whoever reaches for the slider is about to want the next year.
byId("years").onpointerenter = controls.stop.onfocus = () => layer?.stops[Number(state.stop) + 1] && layerAt(Number(state.stop) + 1);
byId("play").onclick = () => play(byId("play").ariaPressed !== "true");
byId("retry").onclick = refresh;
byId("fit").onclick = () => layer && frame(networkBounds());
byId("show-table").onclick = () => (showTable(byId("table").hidden), sumUp());
byId("close-table").onclick = () => (showTable(false), byId("show-table").focus());
byId("close-panel").onclick = closePanel;
setUpSearch(async ({ id, position }) => {
  if (!layer) return;
  await select({ segment: id }, frame);
  point(position && [position[1], position[0]]);
  opener = byId("search");
  byId("panel").focus();
}, complain);

network.on("tileerror", ({ error }) => complain(error));
map.on("click", ({ latlng }) => {
  if (drawing.isOpen()) return;
  if (network.isCrowdedAt(latlng)) map.setZoomAround(latlng, map.getZoom() + 2);
  else select({ segment: network.segmentAt(latlng) }, isWide ? null : keepInSight);
});
map.on("mousemove", L.Util.throttle(({ latlng }) => byId("map").classList.toggle("over-segment", Boolean(network.segmentAt(latlng))), 80));
byId("map").addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target === byId("map") && layer) map.fire("click", { latlng: map.getCenter() });
});
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  if (drawing.isOpen()) drawing.finish();
  else if (state.segment) closePanel();
});

const offered = (control, wanted) => [...control].some(({ value }) => value === wanted);
controls.layer.value = state.layer = offered(controls.layer, state.layer) ? state.layer : controls.layer.value;
controls.mode.value = state.mode = offered(controls.mode, state.mode) ? state.mode : "";
for (const name of ["stop", "segment", "photo", "plan"]) if (!/^\d{1,15}$/.test(state[name])) state[name] = "";
controls.defects.checked = state.defects !== "off";
byId("key").open = isWide;
byId("filters").open = ["class", "surface", "district"].some((name) => state[name]);
showTable(Boolean(state.page));
colourMap();
