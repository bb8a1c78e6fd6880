import { byId, element, latestOnly, request } from "../dom.js";

const PAUSE_MS = 150;

export function setUpSearch(onChoose, onError) {
  const [box, list] = [byId("search"), byId("matches")];
  const choose = (match) => {
    list.replaceChildren();
    onChoose(match);
  };
  const row = (match) => {
    const detail = element("span", { className: "quiet" }, `${match.segment} ${match.place && `· ${match.place}`}`);
    return element("li", {}, element("button", { type: "button", onclick: () => choose(match) }, match.title, detail));
  };
  const search = latestOnly(async (signal, takeFirst) => {
    const text = box.value.trim();
    const found = await (await request(`/api/v1/segments/search/?q=${encodeURIComponent(text)}`, { signal })).json();
    if (takeFirst && found.length) return choose(found[0]);
    const nothing = text ? [element("li", { className: "quiet" }, "Nothing matches.")] : [];
    list.replaceChildren(...(found.length ? found.map(row) : nothing));
  }, onError);

  let typing;
  box.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(search, PAUSE_MS, false);
  };
  box.parentElement.onkeydown = (event) => {
    const stops = [box, ...list.querySelectorAll("button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + step]?.focus();
    } else if (event.key === "Escape" && list.children.length) {
      event.stopPropagation();
      list.replaceChildren();
      box.focus();
    }
  };
  addEventListener("click", ({ target }) => box.parentElement.contains(target) || list.replaceChildren());
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === box || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    box.focus();
    box.select();
  });
  box.form.onsubmit = (event) => {
    event.preventDefault();
    clearTimeout(typing);
    search(true);
  };
}
