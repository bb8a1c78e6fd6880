import { byId, element } from "../dom.js";

export const DEEPEST_ZOOM = 19;

export function makeMap(id, options) {
  const map = L.map(id, { zoomControl: false, fadeAnimation: false, minZoom: 2, maxZoom: DEEPEST_ZOOM, ...options });
  map.attributionControl.setPrefix(false);
  L.control.zoom({ position: "bottomright" }).addTo(map);
  const metric = document.querySelector("meta[name=distance-unit]").content === "km";
  L.control.scale({ position: "bottomleft", metric, imperial: !metric }).addTo(map);
  const { url, credit } = JSON.parse(byId("basemap").textContent);
  if (url) {
    L.tileLayer(url, {
      attribution: element("span", {}, credit).innerHTML,
      className: "basemap",
      maxZoom: DEEPEST_ZOOM,
      referrerPolicy: "strict-origin", // OpenStreetMap refuses requests that name no site
    }).addTo(map);
  }
  return map;
}
