// Fetches layers, and keeps the latest, so that stepping through the years waits for nothing.
import { request } from "../dom.js";
import { lookOf } from "./network.js";
import { query, state } from "./state.js";

export const FILTERS = ["mode", "class", "surface", "district"];
const MOST_KEPT = 16;

const kept = new Map();

export function layerAt(stop, name = state.layer) {
  const url = `/map/layers/${name}/${stop}${query(["plan", ...FILTERS])}`;
  if (!kept.has(url)) {
    const layer = request(url)
      .then((response) => response.json())
      .then((answer) => ({ ...answer, ...lookOf(answer) }));
    layer.catch(() => kept.delete(url));
    kept.set(url, layer);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value);
  }
  return kept.get(url);
}

export const forgetLayers = () => kept.clear();
