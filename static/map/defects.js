import { byId, element, latestOnly, request } from "../dom.js";

const MOST_SHOWN = 2000;

/** Returns a function that shows the defects in view, or clears them. */
export function defectMarkers(map, onChoose, onError) {
  const markers = L.layerGroup().addTo(map);
  const renderer = L.canvas({ tolerance: 3 });
  return latestOnly(async (signal, wanted) => {
    let page = { results: [] };
    if (wanted) {
      const url = `/api/v1/defects/?limit=${MOST_SHOWN}&bbox=${map.getBounds().toBBoxString()}`;
      page = await (await request(url, { signal })).json();
    }
    markers.clearLayers();
    const scale = Math.min(1.3, Math.max(0.55, (map.getZoom() - 11) / 6));
    for (const defect of page.results.sort((a, b) => a.severity - b.severity)) {
      const style = { radius: (2 + 1.2 * defect.severity) * scale, color: "#14202e", weight: 1, fillOpacity: 1 };
      const fillColor = defect.severity === 3 ? "#14202e" : "#fff";
      const label = `${defect.kind.replaceAll("_", " ")}, about ${defect.size.toFixed(1)} ${defect.unit}${defect.state === "gone" ? "; proposed as repaired" : ""}`;
      L.circleMarker([defect.lat, defect.lon], { ...style, fillColor, renderer, bubblingMouseEvents: false })
        .bindTooltip(() => element("span", {}, label))
        .on("click", () => onChoose(defect.segment_id))
        .addTo(markers);
    }
    const count = `${page.results.length.toLocaleString()}${page.next ? " of more" : ""} in view; ● severe`;
    byId("defect-count").textContent = page.results.length ? count : "";
  }, onError);
}
