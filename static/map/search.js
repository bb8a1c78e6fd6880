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
  box.form.onsubmit = (event) => {
    event.preventDefault();
    clearTimeout(typing);
    search(true);
  };
}
