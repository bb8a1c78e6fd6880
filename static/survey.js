// Maps a survey's drive.
import { byId, element } from "./dom.js";
import { makeMap } from "./map/base.js";

if (byId("drive")) {
  const { track, frames, segments } = JSON.parse(byId("drive").textContent);
  const map = makeMap("drive-map", { scrollWheelZoom: false, preferCanvas: true });
  const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  const driven = L.polyline(track.map(([lon, lat]) => [lat, lon]), { color: colour("changed"), weight: 2, interactive: false });
  const marks = frames.map(([id, lon, lat, segment]) => {
    const style = { radius: 4, weight: 1, color: "#fff", fillOpacity: 1, fillColor: colour(segment ? "added" : "removed") };
    const mark = L.circleMarker([lat, lon], style);
    return segment ? mark.bindPopup(() => element("img", { src: `/photos/${id}.jpg`, alt: "The frame" }), { minWidth: 240 }) : mark;
  });
  map.fitBounds(L.featureGroup(marks.length ? marks : [driven]).getBounds(), { padding: [24, 24], maxZoom: 18 });
  L.geoJSON(segments, { interactive: false, style: { color: colour("unchanged"), weight: 5 } }).addTo(map);
  L.featureGroup([driven, ...marks]).addTo(map);
}
