// The Analysis page. The address bar holds the question, so a link reproduces the answer.
import { byId, element, latestOnly, request } from "../dom.js";
import { Area } from "../map/area.js";
import { makeMap } from "../map/base.js";
import { bytesOf, NetworkLayer } from "../map/network.js";

const STREET_ZOOM = 17;
const SETTLE_MS = 1000;

const form = byId("question");
const controls = form.elements;
const offered = JSON.parse(byId("offered").textContent);
const asked = new URLSearchParams(location.search);
const map = makeMap("map", { preferCanvas: true });
const network = new NetworkLayer();
const hexagons = L.layerGroup().addTo(map);
const area = new Area(map);
let route = asked.get("route") ?? "";

function frame([west, south, east, north]) {
  map.fitBounds([[south, west], [north, east]], { padding: [16, 16], maxZoom: STREET_ZOOM, animate: false });
}

function offerAttributes(wanted) {
  const options = Object.entries(offered[controls.mode.value]).map(([value, label]) =>
    element("option", { value, selected: value === wanted }, label),
  );
  controls.attribute.replaceChildren(...options);
}

/** Shows only the controls that apply, and gives their values. */
function question() {
  const chosen = [controls.analysis.value, controls.by.value];
  for (const part of form.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").every((word) => chosen.includes(word));
    part.querySelector("[name]").disabled = part.hidden;
  }
  const isDrawing = !controls.area.disabled;
  byId("map").classList.toggle("drawing", isDrawing);
  if (isDrawing) area.layer.addTo(map);
  else area.layer.remove();
  controls.area.value = area.wkt;
  const values = [...new FormData(form), ["route", chosen[0] === "stretches" ? route : ""]];
  return new URLSearchParams(values.filter(([, value]) => value));
}

function showMap(answer) {
  const colours = answer.legend.map(([, colour]) => colour);
  const values = bytesOf(answer.values);
  network.show({ version: answer.version, values, colours, mode: controls.mode.value });
  if (!map.hasLayer(network)) {
    frame(answer.bounds ?? [-180, -60, 180, 70]);
    network.addTo(map);
  }
  hexagons.clearLayers();
  for (const { corners, shade, text } of answer.hexagons) {
    const style = { color: "#fff", weight: 1, fillColor: colours[shade], fillOpacity: 0.6 };
    L.polygon(corners, style).bindTooltip(element("span", {}, text)).addTo(hexagons);
  }
  const entries = [...answer.legend.slice(1), answer.legend[0]].map(([label, colour]) => {
    const swatch = element("i", { className: "swatch" });
    swatch.style.background = colour;
    return element("li", {}, swatch, label);
  });
  byId("legend").replaceChildren(...entries);
  byId("legend").hidden = !answer.bounds;
}

const ask = latestOnly(
  async (signal) => {
    const query = question();
    history.replaceState(null, "", `?${query}`);
    query.delete("analysis");
    if (query.get("by") === "area" && !query.has("area")) query.set("by", "network");
    byId("results").ariaBusy = "true";
    const answer = await (await request(`results/${controls.analysis.value}?${query}`, { signal })).json();
    const hadFocus = document.activeElement === byId("route");
    Object.assign(byId("results"), { innerHTML: answer.html, ariaBusy: "false" });
    if (hadFocus) byId("route")?.focus();
    byId("problem").hidden = true;
    showMap(answer);
  },
  (error) => {
    const textContent = error.refused ? error.message : "The server cannot be reached.";
    Object.assign(byId("problem"), { hidden: false, textContent });
    byId("results").replaceChildren();
  },
);

form.onsubmit = (event) => event.preventDefault();
form.onchange = () => (offerAttributes(controls.attribute.value), ask());
byId("results").onchange = ({ target }) => ((route = target.value), ask());
byId("results").onclick = ({ target: { dataset } }) => {
  if (dataset.bounds) frame(dataset.bounds.split(",").map(Number));
  if (dataset.route) (route = dataset.route), ask();
};
byId("undo-corner").onclick = () => area.undo();
byId("clear-area").onclick = () => area.set([]);
byId("use-view").onclick = () => area.useView(map);
map.on("click", ({ latlng }) => {
  const id = controls.area.disabled && !hexagons.getLayers().length && network.segmentAt(latlng);
  if (id) location.assign(`/?segment=${id}`);
});

let settling;
document.body.addEventListener("live:segments", () => {
  clearTimeout(settling);
  settling = setTimeout(ask, SETTLE_MS);
});

for (const [name, value] of asked) {
  const control = controls.namedItem(name);
  if (control && (!control.options || [...control.options].some((option) => option.value === value))) control.value = value;
}
offerAttributes(asked.get("attribute"));
area.wkt = asked.get("area") ?? "";
area.addEventListener("change", () => ask());
ask();
