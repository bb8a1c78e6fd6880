// An area that the user draws, corner by corner.
const CORNER = { className: "corner", iconSize: [16, 16] };

export class Area extends EventTarget {
  constructor(map) {
    super();
    this.markers = [];
    this.isOpen = true; // to more corners
    this.outline = L.polygon([], { color: "#14202e", weight: 2, fillOpacity: 0.06, interactive: false });
    this.layer = L.layerGroup([this.outline]);
    map.on("click", ({ latlng }) => this.isOpen && map.hasLayer(this.layer) && this.set([...this.corners, latlng]));
  }

  get corners() {
    return this.markers.map((marker) => marker.getLatLng());
  }

  /** Empty until there are enough corners to enclose anything. */
  get wkt() {
    if (this.markers.length < 3) return "";
    const points = [...this.corners, this.corners[0]].map(({ lng, lat }) => `${lng.toFixed(6)} ${lat.toFixed(6)}`);
    return `POLYGON((${points.join(",")}))`;
  }

  set wkt(text) {
    const pairs = [...text.matchAll(/(-?\d[\d.]*) (-?\d[\d.]*)/g)].map(([, lng, lat]) => [Number(lat), Number(lng)]);
    this.set(pairs.slice(0, -1).filter((pair) => pair.every(Number.isFinite)));
  }

  /** Just inside the edges of a map. */
  useView(map) {
    const view = map.getBounds().pad(-0.05);
    this.set([view.getSouthWest(), view.getNorthWest(), view.getNorthEast(), view.getSouthEast()]);
  }

  undo() {
    this.set(this.corners.slice(0, -1));
  }

  set(corners) {
    this.markers.forEach((marker) => this.layer.removeLayer(marker));
    this.markers = corners.map((corner) =>
      L.marker(corner, { draggable: true, keyboard: false, icon: L.divIcon(CORNER) })
        .on("drag", () => this.outline.setLatLngs(this.corners))
        .on("dragend", () => this.dispatchEvent(new Event("change")))
        .addTo(this.layer),
    );
    this.outline.setLatLngs(this.corners);
    this.dispatchEvent(new Event("change"));
  }
}
