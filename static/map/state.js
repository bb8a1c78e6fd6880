// The address bar holds the whole view, so a link reproduces it.
const NAMES = [
  ...["layer", "stop", "plan", "mode", "class", "surface", "district", "hide", "area", "defects"],
  ...["page", "sort", "segment", "photo", "at"],
];
const WRITE_AFTER_MS = 50; // Safari refuses an address that changes too often

const asked = new URLSearchParams(location.search);
export const state = Object.fromEntries(NAMES.map((name) => [name, asked.get(name) ?? ""]));

/** Some of the state as a query, with more added. */
export function query(names = NAMES, more = {}) {
  const pairs = [...names.map((name) => [name, state[name]]), ...Object.entries(more)];
  const text = String(new URLSearchParams(pairs.filter(([, value]) => value)));
  return text && `?${text}`;
}

let writing;
export function remember(changes) {
  for (const [name, value] of Object.entries(changes)) state[name] = String(value || "");
  clearTimeout(writing);
  writing = setTimeout(() => history.replaceState(null, "", location.pathname + query()), WRITE_AFTER_MS);
}

/** The legend's entries that are switched off. */
export const hiddenBands = () => state.hide.match(/\d+/g)?.map(Number) ?? [];
