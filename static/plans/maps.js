// A map for each plan being compared. They move together, and share one year slider.
import { byId, element, latestOnly, request } from "../dom.js";
import { makeMap } from "../map/base.js";
import { lookOf, NetworkLayer } from "../map/network.js";

const controls = byId("controls").elements;
const views = [...document.querySelectorAll("[data-plan]")].map((figure) => ({
  plan: figure.dataset.plan,
  caption: figure.querySelector("figcaption span"),
  map: makeMap(`map-${figure.dataset.plan}`, { scrollWheelZoom: false, zoomAnimation: false, zoomSnap: 0.25 }),
  network: new NetworkLayer(),
}));
let following = false;

function follow({ target }) {
  if (following) return;
  following = true;
  for (const { map } of views) if (map !== target) map.setView(target.getCenter(), target.getZoom(), { animate: false });
  following = false;
}

function showLegend(layers) {
  const used = new Map(layers.flatMap(({ legend }) => legend.map(({ label }) => [label, null])));
  for (const { label, colour, km } of layers.flatMap(({ legend }) => legend)) if (km !== null) used.set(label, colour);
  const entry = ([label, colour]) => {
    const swatch = element("i", { className: "swatch" });
    swatch.style.background = colour;
    return element("li", {}, swatch, label);
  };
  byId("legend").replaceChildren(...[...used].filter(([, colour]) => colour).map(entry));
}

const colourMaps = latestOnly(
  async (signal) => {
    const [name, stop] = [controls.layer.value, controls.stop.value];
    const layers = await Promise.all(
      views.map(async ({ plan }) => (await request(`/plans/${plan}/map/${name}/${stop}`, { signal })).json()),
    );
    byId("problem").hidden = true;
    byId("stop-label").value = controls.stop.ariaValueText = layers.find(({ stops }) => stops[stop]).stops[stop];
    showLegend(layers);
    views.forEach(({ map, network, caption }, nth) => {
      const { bounds, figures, stops } = layers[nth];
      const facts = figures.slice(1).map(([label, value]) => `${label.toLowerCase()} ${value}`);
      caption.textContent = [stops[stop] ?? stops.at(-1), ...facts].join(", ");
      network.show(lookOf(layers[nth]));
      if (map.hasLayer(network) || !bounds) return;
      map.fitBounds([[bounds[1], bounds[0]], [bounds[3], bounds[2]]], { animate: false });
      network.addTo(map);
      map.on("move", follow);
    });
  },
  (error) => Object.assign(byId("problem"), { hidden: false, textContent: error.message }),
);

byId("controls").oninput = () => colourMaps();
colourMaps();
