// The segments in view, as a table. The server sorts it, since there may be a million.
import { byId, element } from "../dom.js";
import { grouped, swatch } from "./key.js";
import { remember, state } from "./state.js";

const NUMBERS = ["length", "value"];

export class Table {
  constructor({ onChange, onChoose, onPoint }) {
    Object.assign(this, { onChoose, onPoint, headings: [...byId("table").querySelectorAll("th")] });
    const ask = (changes) => (remember(changes), onChange());
    for (const heading of this.headings) {
      const name = heading.dataset.sort;
      heading.firstChild.onclick = () => ask({ sort: this.sort === name ? `-${name}` : name, page: 1 });
    }
    byId("page-before").onclick = () => ask({ page: this.page - 1 });
    byId("page-after").onclick = () => ask({ page: this.page + 1 });
  }

  show({ sort, page, pages, start, heading, rows }, { count, legend }, choices) {
    Object.assign(this, { sort, page });
    byId("value-heading").textContent = heading;
    for (const each of this.headings) {
      const name = each.dataset.sort;
      each.hidden = name === "value" ? !heading : choices[name]?.length === 0;
      each.ariaSort = { [name]: "ascending", [`-${name}`]: "descending" }[sort] ?? null;
    }
    const columns = this.headings.filter(({ hidden }) => !hidden).map(({ dataset }) => dataset.sort);
    const nothing = element("td", { className: "empty", colSpan: columns.length }, "No segment here matches. Zoom out, or clear a filter.");
    const focused = byId("rows").querySelector(":focus")?.id;
    byId("rows").replaceChildren(...(rows.length ? rows.map((row) => this.row(row, columns, legend)) : [element("tr", {}, nothing)]));
    if (focused) byId(focused)?.focus();
    const [first, last, all] = [start + 1, start + rows.length, count].map(grouped);
    byId("row-count").textContent = rows.length ? `${first} to ${last} of ${all}` : "";
    byId("page-before").disabled = page === 1;
    byId("page-after").disabled = page === pages;
    this.mark();
  }

  row(row, columns, legend) {
    const { label, colour } = legend[row.band];
    const special = { name: [element("button", { id: `row-${row.id}`, className: "plain" }, row.name)], band: [swatch(colour), label] };
    const cell = (name) => element("td", { className: NUMBERS.includes(name) ? "number" : "" }, ...(special[name] ?? [row[name]]));
    const made = element("tr", { onclick: () => this.onChoose(row) }, ...columns.map(cell));
    for (const type of ["pointerenter", "focusin"]) made.addEventListener(type, () => this.onPoint(row.middle));
    for (const type of ["pointerleave", "focusout"]) made.addEventListener(type, () => this.onPoint(null));
    return made;
  }

  /** Shows which row is the selected segment. */
  mark() {
    byId("rows").querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = byId(`row-${state.segment}`)?.closest("tr");
    if (row) row.ariaCurrent = "true";
    return row;
  }
}
