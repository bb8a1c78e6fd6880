// The figures for what is in view, and the legend, whose entries switch colours on and off.
import { byId, element, percent } from "../dom.js";
import { hiddenBands, state } from "./state.js";

/** As toLocaleString, whose first use would hold up the first map. */
export const grouped = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

export function swatch(colour) {
  const made = element("i", { className: "swatch" });
  made.style.background = colour;
  return made;
}

/** `whole` is the legend of the whole network, which decides the entries that are worth a line. */
export function showKey({ count, figures, legend }, whole) {
  const segments = `${grouped(count)} segment${count === 1 ? "" : "s"}`;
  byId("scope").textContent = `${segments} in ${state.area ? "the area" : "view"}`;
  byId("figures").replaceChildren(
    ...figures.map(([label, value]) => element("div", {}, element("dt", {}, label), element("dd", {}, value))),
  );
  const longest = Math.max(...legend.map(({ km }) => km)) || 1;
  const entry = (band) => {
    const { label, colour, km, length } = legend[band];
    const box = element("input", { type: "checkbox", id: `band-${band}`, value: band, checked: !hiddenBands().includes(band) });
    const bar = element("span", { className: "share" }, swatch(colour));
    box.style.setProperty("--colour", colour);
    bar.firstChild.style.width = percent(km / longest);
    const amount = element("span", { className: "quiet" }, km ? length : "–");
    return element("li", {}, element("label", {}, box, element("span", {}, label), bar, amount));
  };
  const bands = [...legend.keys()];
  const focused = byId("legend").querySelector(":focus")?.id;
  byId("legend").replaceChildren(...[...bands.slice(1), 0].filter((band) => legend[band].km || whole[band]?.km).map(entry));
  if (focused) byId(focused)?.focus();
}

export const untickedBands = () => [...byId("legend").querySelectorAll("input:not(:checked)")].map(({ value }) => value);
