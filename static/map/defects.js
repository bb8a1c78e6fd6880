import { byId, element } from "../dom.js";
import { grouped } from "./key.js";

const INK = "#14202e";
const SEVERITIES = ["", "low", "medium", "high"];

/** Returns a function that shows the defects in view, or clears them. */
export function defectMarkers(map, onChoose) {
  const markers = L.layerGroup().addTo(map);
  const renderer = L.canvas({ tolerance: 3 });
  return ({ count, first } = { count: 0, first: [] }) => {
    markers.clearLayers();
    const scale = Math.min(1.3, Math.max(0.5, (map.getZoom() - 12) / 5));
    for (const defect of [...first].reverse()) {
      const { lat, lon, severity, label } = defect;
      const style = { radius: (1.6 + 1.2 * severity) * scale, color: INK, weight: 1, fillOpacity: 1 };
      L.circleMarker([lat, lon], { ...style, fillColor: severity === 3 ? INK : "#fff", renderer })
        .bindTooltip(() => element("span", {}, `${label}: ${SEVERITIES[severity]} severity`))
        .on("click", (event) => onChoose(defect, event))
        .addTo(markers);
    }
    const [shown, all] = [first.length, count].map(grouped);
    byId("defect-count").textContent = count ? `${shown === all ? all : `worst ${shown} of ${all}`} in view` : "";
  };
}
