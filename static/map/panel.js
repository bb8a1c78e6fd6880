// The selected segment: its panel, its outline on the map, and where the photo shown was taken.
import { byId, element, latestOnly, request } from "../dom.js";
import { setUpPhotos } from "./photos.js";
import { query, remember, state } from "./state.js";

const [panel, content] = [byId("panel"), byId("panel-content")];

export class Panel {
  constructor(map, { onChoose, onError }) {
    map.createPane("outline"); // under the network
    this.map = map;
    this.outline = L.featureGroup().addTo(map);
    this.camera = L.marker([0, 0], { icon: L.divIcon({ className: "viewpoint", html: element("i"), iconSize: [44, 44] }), interactive: false, keyboard: false });
    this.fetch = latestOnly(
      (signal) => this.replace(signal),
      (error) => {
        panel.ariaBusy = "false";
        if (error.status !== 404) return onError(error);
        this.outline.clearLayers();
        content.replaceChildren(element("p", { className: "empty" }, "That segment is not in your network."));
      },
    );
    content.onclick = (event) => {
      const link = event.target.closest("[data-segment]");
      if (!link || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      onChoose(link.dataset);
    };
  }

  /** Gives the segment's bounds, if it is mapped. */
  async show() {
    if (panel.hidden === Boolean(state.segment)) {
      panel.hidden = !state.segment;
      content.replaceChildren(element("p", { className: "empty" }, "Loading…"));
      this.map.invalidateSize({ pan: false });
    }
    await this.fetch();
    return this.outline.getLayers().length ? this.outline.getBounds() : null;
  }

  async replace(signal) {
    panel.ariaBusy = "true";
    const url = `/segments/${encodeURIComponent(state.segment)}/${query(["photo"], { panel: 1 })}`;
    const html = state.segment && (await (await request(url, { signal })).text());
    // A live update must not take the reader's place.
    const focused = content.querySelector(":focus");
    const folds = [...content.querySelectorAll("details[id]")].map(({ id, open }) => [id, open]);
    content.innerHTML = html;
    for (const [id, open] of folds) byId(id)?.toggleAttribute("open", open);
    if (focused) (byId(focused.id) ?? panel).focus({ preventScroll: true });
    panel.ariaBusy = "false";
    this.drawOutline(JSON.parse(byId("outline")?.textContent ?? "null"));
    setUpPhotos((photo) => this.placeCamera(photo));
  }

  drawOutline(line) {
    const options = { pane: "outline", interactive: false, style: { color: "#14202e", weight: 15, opacity: 1, className: "outline" } };
    this.outline.clearLayers();
    if (!line) return;
    L.geoJSON(line, options).addTo(this.outline);
    L.geoJSON(line, { ...options, style: { color: "#fff", weight: 11, opacity: 1 } }).addTo(this.outline);
  }

  placeCamera(photo) {
    remember({ photo: photo?.photo });
    if (!photo?.lat) return this.camera.remove();
    const pointer = this.camera.setLatLng([photo.lat, photo.lon]).addTo(this.map).getElement().firstChild;
    pointer.classList.toggle("facing", photo.heading !== "");
    pointer.style.rotate = `${photo.heading || 0}deg`;
  }
}
