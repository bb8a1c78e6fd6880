// Draws geometry tiles (see assets/tiles.py) in the colours of one byte per segment.
const EXTENT = 4096;
const SIZE = 512;
const REACH_PX = 12;

function decode(buffer) {
  const count = new Uint32Array(buffer, 0, 1)[0];
  const header = new Uint32Array(buffer, 4, 3 * count + 1);
  const starts = header.subarray(2 * count);
  const points = new Int16Array(buffer, 4 + header.byteLength, 2 * starts[count]);
  const isRail = new Uint8Array(buffer, points.byteOffset + points.byteLength, count);
  return { count, slots: header, ids: header.subarray(count), starts, points, isRail };
}

/** What `show` needs of a layer, as the server sends it. */
export const lookOf = ({ version, values, legend }) => ({
  version,
  values: Uint8Array.from(atob(values), (letter) => letter.charCodeAt(0)),
  colours: legend.map(({ colour }) => colour),
});

export const NetworkLayer = L.GridLayer.extend({
  options: { tileSize: SIZE, zIndex: 5, noWrap: true },

  initialize() {
    this.shown = new Set();
    this.look = { version: null, values: [], colours: [], mode: "", selected: null };
    this.on("tileunload tileabort", ({ tile }) => this.shown.delete(tile));
  },

  /** Only a new version of the network fetches geometry; anything else just repaints. */
  show(changes) {
    const { version } = this.look;
    Object.assign(this.look, changes);
    if (version !== this.look.version) this.redraw();
    else this.shown.forEach((canvas) => this.paint(canvas));
  },

  createTile(coords, done) {
    const canvas = Object.assign(document.createElement("canvas"), { coords });
    canvas.width = canvas.height = SIZE * Math.min(devicePixelRatio, 2);
    this.shown.add(canvas);
    // A 512 px tile covers what four 256 px ones do, which is one zoom level out.
    fetch(`/map/tiles/${this.look.version}/${coords.z - 1}/${coords.x}/${coords.y}`)
      .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(response)))
      .then((buffer) => {
        canvas.lines = decode(buffer);
        this.paint(canvas);
        done(null, canvas);
      })
      .catch((error) => done(error, canvas));
    return canvas;
  },

  _isValidTile({ x, y, z }) {
    return Math.min(x, y) >= 0 && Math.max(x, y) < 2 ** (z - 1);
  },

  isShown(lines, line) {
    return this.look.mode !== (lines.isRail[line] ? "road" : "rail");
  },

  paint(canvas) {
    const { lines, coords } = canvas;
    if (!lines) return;
    const { values, colours, selected } = this.look;
    const paths = colours.map(() => new Path2D());
    const [rails, chosen] = [new Path2D(), new Path2D()];
    for (let line = 0; line < lines.count; line++) {
      if (!this.isShown(lines, line)) continue;
      trace(paths[values[lines.slots[line]]], lines, line);
      if (lines.isRail[line]) trace(rails, lines, line);
      if (lines.ids[line] === selected) trace(chosen, lines, line);
    }
    const width = Math.min(7, Math.max(1.5, (coords.z - 11.5) * 0.95));
    const context = canvas.getContext("2d");
    const stroke = (path, strokeStyle, pixels) => {
      Object.assign(context, { strokeStyle, lineWidth: (pixels * EXTENT) / SIZE });
      context.stroke(path);
    };
    context.reset();
    context.scale(canvas.width / EXTENT, canvas.width / EXTENT);
    context.lineCap = context.lineJoin = "round";
    stroke(chosen, "#14202e", width + 9);
    stroke(chosen, "#fff", width + 5);
    paths.forEach((path, value) => stroke(path, colours[value], value ? width : width * 0.7));
    if (width < 3) return;
    context.lineCap = "butt";
    context.setLineDash([(5 * EXTENT) / SIZE, (5 * EXTENT) / SIZE]);
    stroke(rails, "#fff", width * 0.3);
  },

  /** The id of the segment under a position, if there is one. */
  segmentAt(position) {
    let nearest = { distance: (REACH_PX * EXTENT) / SIZE, id: null };
    for (const { lines, coords } of this.shown) {
      if (!lines || coords.z !== Math.round(this._map.getZoom())) continue;
      const at = this._map.project(position, coords.z).divideBy(SIZE).subtract(coords).multiplyBy(EXTENT);
      if (Math.min(at.x, at.y) < 0 || Math.max(at.x, at.y) > EXTENT) continue;
      const point = (index) => L.point(lines.points[2 * index], lines.points[2 * index + 1]);
      for (let line = 0; line < lines.count; line++) {
        if (!this.isShown(lines, line)) continue;
        for (let index = lines.starts[line] + 1; index < lines.starts[line + 1]; index++) {
          const distance = L.LineUtil.pointToSegmentDistance(at, point(index - 1), point(index));
          if (distance < nearest.distance) nearest = { distance, id: lines.ids[line] };
        }
      }
    }
    return nearest.id;
  },
});

function trace(path, { starts, points }, line) {
  path.moveTo(points[2 * starts[line]], points[2 * starts[line] + 1]);
  for (let at = starts[line] + 1; at < starts[line + 1]; at++) path.lineTo(points[2 * at], points[2 * at + 1]);
}
