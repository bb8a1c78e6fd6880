// The import wizard: sketches the file on a map.
import { byId } from "./dom.js";
import { makeMap } from "./map/base.js";

// What is imported is what was previewed, so an edit has to be checked first.
byId("options")?.addEventListener("input", () => {
  if (!byId("apply")) return;
  byId("apply").disabled = true;
  byId("unchecked").hidden = false;
});

if (byId("sketch")) {
  const map = makeMap("sketch-map", { scrollWheelZoom: false, preferCanvas: true });
  const colours = getComputedStyle(document.documentElement);
  const layers = Object.entries(JSON.parse(byId("sketch").textContent)).map(([fate, shapes]) =>
    L.geoJSON(shapes, { interactive: false, style: { color: colours.getPropertyValue(`--${fate}`), weight: 2.5 } }),
  );
  const all = L.featureGroup(layers);
  map.fitBounds(all.getBounds(), { padding: [12, 12] });
  all.addTo(map);
}
