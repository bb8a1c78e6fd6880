// Draws geometry tiles (see assets/tiles.py) in the colours of one byte per segment.
const EXTENT = 4096;
const SIZE = 512;
const SIDE = SIZE + 2;
const REACH_PX = 12;
const DOTS = 1;
const FAINT = "#d9dee4"; // for what a filter leaves out
const HALO = 0x58ffffff;

function decode(buffer) {
  const numbers = new Int32Array(buffer);
  const [kind, count] = numbers;
  const part = (nth, length = count) => numbers.subarray(2 + nth * count, 2 + nth * count + length);
  if (kind !== DOTS) {
    const points = numbers.subarray(3 + 4 * count);
    return { lines: { count, slots: part(0), ids: part(1), isRail: part(2), starts: part(3, count + 1), points } };
  }
  const [slots, pixels] = [part(0), part(1)];
  for (let dot = 1; dot < count; dot++) {
    slots[dot] += slots[dot - 1];
    pixels[dot] += pixels[dot - 1];
  }
  return { dots: { count, slots, pixels } };
}

export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** What `show` needs of a layer, as the server sends it. */
export const lookOf = ({ version, bounds, values, legend }) => ({
  version,
  bounds,
  values: bytesOf(values),
  colours: legend.map(({ colour }) => colour),
});

export const NetworkLayer = L.GridLayer.extend({
  options: { tileSize: SIZE, zIndex: 5, noWrap: true, keepBuffer: 1, updateWhenZooming: false },

  initialize(options) {
    L.setOptions(this, options);
    this.shown = new Set();
    // A value with no colour is drawn faintly. `isFiltered` says that there may be many of those.
    this.look = { version: null, values: [], colours: [], mode: "", isFiltered: false };
    this.on("tileunload tileabort", ({ tile }) => {
      tile.loading.abort();
      this.shown.delete(tile);
    });
  },

  /** A new version of the network fetches geometry, as does the first filter on a crowded tile. */
  show(changes) {
    const { version } = this.look;
    Object.assign(this.look, changes);
    if (version !== this.look.version) return this.redraw();
    for (const canvas of this.shown) {
      this.paint(canvas);
      if (this.lacks(canvas)) this.load(canvas);
    }
  },

  createTile(coords, done) {
    const canvas = Object.assign(document.createElement("canvas"), { coords, done, width: 0, height: 0 });
    this.shown.add(canvas);
    this.load(canvas);
    return canvas;
  },

  lacks({ failed, dots, hasEvery }) {
    return failed || (dots && this.look.isFiltered && !hasEvery);
  },

  async load(canvas) {
    const { coords, done } = canvas;
    const { version, isFiltered } = this.look;
    Object.assign(canvas, { loading: new AbortController(), hasEvery: isFiltered, failed: false });
    try {
      // A 512 px tile covers what four 256 px ones do, which is one zoom level out.
      const url = `/map/tiles/${version}/${coords.z - 1}/${coords.x}/${coords.y}${isFiltered ? "?every" : ""}`;
      const response = await fetch(url, { signal: canvas.loading.signal, redirect: "error" });
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      Object.assign(canvas, decode(await response.arrayBuffer()));
    } catch (error) {
      canvas.failed = true;
      if (error.name !== "AbortError") done(error, canvas);
      return;
    }
    this.paint(canvas);
    done(null, canvas);
    if (this.lacks(canvas)) this.load(canvas);
  },

  /** Nothing is asked for beyond the network's edge, or the world's. */
  _isValidTile({ x, y, z }) {
    const [west, south, east, north] = this.look.bounds ?? [-180, -90, 180, 90];
    const [first, last] = [[north, west], [south, east]].map((corner) => this._map.project(corner, z));
    const meets = (at, low, high) => at >= 0 && at < 2 ** (z - 1) && at * SIZE <= high + REACH_PX && (at + 1) * SIZE >= low - REACH_PX;
    return meets(x, first.x, last.x) && meets(y, first.y, last.y);
  },

  isShown(lines, line) {
    return this.look.mode !== (lines.isRail[line] ? "road" : "rail");
  },

  paint(canvas) {
    const { dots, lines } = canvas;
    if (!(dots ?? lines)?.count) return;
    const size = dots ? SIZE : Math.round(SIZE * Math.min(devicePixelRatio, 2));
    if (canvas.width !== size) canvas.width = canvas.height = size;
    if (dots) paintDots(canvas.getContext("2d"), dots, this.look);
    else this.paintLines(canvas);
  },

  paintLines(canvas) {
    const { lines, coords } = canvas;
    const { values, colours } = this.look;
    const paths = colours.map((colour) => colour && new Path2D());
    const [rails, faint] = [new Path2D(), new Path2D()];
    const width = Math.min(7, Math.max(1.6, (coords.z - 11.5) * 0.95));
    for (let line = 0; line < lines.count; line++) {
      if (!this.isShown(lines, line)) continue;
      trace(paths[values[lines.slots[line]]] || faint, lines, line);
      if (lines.isRail[line] && width >= 3) trace(rails, lines, line);
    }
    const context = canvas.getContext("2d");
    const stroke = (path, strokeStyle, pixels) => {
      Object.assign(context, { strokeStyle, lineWidth: (pixels * EXTENT) / SIZE });
      context.stroke(path);
    };
    context.reset();
    context.scale(canvas.width / EXTENT, canvas.width / EXTENT);
    // Round ends take three times as long to draw, and on a thin line nobody can tell.
    Object.assign(context, width < 3 ? { lineCap: "square", lineJoin: "bevel" } : { lineCap: "round", lineJoin: "round" });
    stroke(faint, FAINT, width * 0.6);
    paths.forEach((path, value) => path && stroke(path, colours[value], value ? width : width * 0.7));
    context.lineCap = "butt";
    context.setLineDash([(5 * EXTENT) / SIZE, (5 * EXTENT) / SIZE]);
    stroke(rails, "#fff", width * 0.3);
  },

  /** The tile under a position, and where on it that is. */
  tileAt(position) {
    const zoom = Math.round(this._map.getZoom());
    const at = this._map.project(position, zoom).divideBy(SIZE);
    const { x, y } = at.floor();
    const tile = [...this.shown].find(({ coords }) => coords.z === zoom && coords.x === x && coords.y === y);
    return { ...tile, at: at.subtract([x, y]).multiplyBy(EXTENT) };
  },

  /** Whether segments here are too small to pick. */
  isCrowdedAt(position) {
    return Boolean(this.tileAt(position).dots);
  },

  /** The id of the segment under a position, if there is one. */
  segmentAt(position) {
    const { lines, at } = this.tileAt(position);
    const { values, colours } = this.look;
    const point = (index) => L.point(lines.points[2 * index], lines.points[2 * index + 1]);
    let nearest = { distance: (REACH_PX * EXTENT) / SIZE, id: null };
    for (let line = 0; line < (lines?.count ?? 0); line++) {
      if (!this.isShown(lines, line) || !colours[values[lines.slots[line]]]) continue;
      for (let index = lines.starts[line] + 1; index < lines.starts[line + 1]; index++) {
        const distance = L.LineUtil.pointToSegmentDistance(at, point(index - 1), point(index));
        if (distance < nearest.distance) nearest = { distance, id: lines.ids[line] };
      }
    }
    return nearest.id;
  },
});

function trace(path, { starts, points }, line) {
  path.moveTo(points[2 * starts[line]] + 0.1, points[2 * starts[line] + 1]); // a line of no length is not drawn
  for (let at = starts[line] + 1; at < starts[line + 1]; at++) path.lineTo(points[2 * at], points[2 * at + 1]);
}

/** From "#rrggbb" to an opaque pixel, whose bytes run red, green, blue, alpha. */
const pixelOf = (colour) => Number(`0x${colour.slice(5)}${colour.slice(3, 5)}${colour.slice(1, 3)}`) | 0xff000000;

const image = new ImageData(SIDE, SIDE);
const picture = new Int32Array(image.data.buffer);

/** Each dot has a pale halo, which gives a row of them the weight and smoothness of a line. */
function paintDots(context, { count, slots, pixels }, { values, colours }) {
  const palette = Int32Array.from({ length: 256 }, (_, value) => (colours[value] ? pixelOf(colours[value]) : 0));
  const faint = pixelOf(FAINT);
  picture.fill(0);
  for (let dot = 0; dot < count; dot++) {
    const halo = palette[values[slots[dot]]] & HALO;
    const at = pixels[dot];
    if (!halo) picture[at] ||= faint;
    else if (at > SIDE && at < SIDE * (SIDE - 1)) picture[at - 1] = picture[at + 1] = picture[at - SIDE] = picture[at + SIDE] = halo;
  }
  for (let dot = 0; dot < count; dot++) {
    const value = values[slots[dot]];
    // What is known is never painted over by what is not.
    if (palette[value] && (value || picture[pixels[dot]] >= 0 || picture[pixels[dot]] === faint)) picture[pixels[dot]] = palette[value];
  }
  context.putImageData(image, -1, -1);
}
