// Draws the cards of alerts and jobs, and of actions that have not been sent.
import { element, percent, shape } from "../dom.js";
import { photoAt } from "./photos.js";
import { directionsTo } from "./position.js";
import { photoOf } from "./vault.js";

const DONE = { acknowledge: "Acknowledged", assign: "Assigned", resolve: "Resolved", close: "Closed", report: "Reported" };

const tag = (text, tone = "") => element("span", { className: `tag ${tone}` }, text);
const button = (label, onclick, className = "") => element("button", { type: "button", className, onclick }, label);
export const words = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
export const titleOf = ({ verb, card, fields }) => `${DONE[verb]}: ${card?.title ?? words(fields.kind)}`;

/** Makes a list show these items. Those that have not changed keep their nodes, and the focus. */
export function keyedList(list, draw) {
  let drawn = new Map();
  return (items) => {
    const signatures = items.map((item) => JSON.stringify(item));
    drawn = new Map(items.map((item, at) => [signatures[at], drawn.get(signatures[at]) ?? draw(item)]));
    const [nodes, focused] = [[...drawn.values()], document.activeElement];
    if (nodes.length !== list.children.length || nodes.some((node, at) => node !== list.children[at])) {
      const within = list.contains(focused) && focused.closest("article")?.id;
      list.replaceChildren(...nodes);
      if (within) (focused.isConnected ? focused : (document.getElementById(within) ?? list)).focus({ preventScroll: true });
    }
    return nodes;
  };
}

export function drawCard(card, onAct) {
  const act = (verb, label, className) => (card.may.includes(verb) ? [button(label, () => onAct(verb, card), className)] : []);
  const first = card.may.includes("acknowledge");
  const navigate = card.position && { className: "button", href: directionsTo(card.position), target: "_blank", rel: "noreferrer" };
  return element(
    "article",
    { className: `card job${card.waiting ? " waiting" : ""}`, id: card.key, tabIndex: -1 },
    element("header", {}, element("h3", {}, card.title), element("span", { className: "away" })),
    element(
      "p",
      { className: "tags" },
      tag(`${card.overdue ? "Overdue since" : "Due"} ${card.due}`, card.overdue || card.waiting ? "bad" : ""),
      ...(card.holder ? [card.waiting || !card.alert ? tag(`Assigned to ${card.holder}`) : tag(`Taken by ${card.holder}`, "good")] : []),
      ...card.tags.map(([text, tone]) => tag(text, tone)),
      ...(card.unsent ? [tag("Not sent yet", "warn")] : []),
    ),
    ...(card.photo ? [drawPhoto(card)] : []),
    ...card.lines.map((line) => element("p", { className: "fact" }, line)),
    element(
      "div",
      { className: "doing" },
      ...act("acknowledge", card.waiting ? "Acknowledge" : "Take job", "primary"),
      ...(navigate ? [element("a", navigate, "Navigate")] : []),
      ...act("close", "Close job", first ? "" : "primary"),
    ),
    element(
      "div",
      { className: "lesser" },
      ...act("assign", "Assign"),
      ...act("resolve", "Resolve without work"),
      ...card.links.map(([label, href]) => element("a", { href }, label)),
    ),
  );
}

function drawPhoto({ photo, title }) {
  const boxes = photo.boxes.map(({ box: [x1, y1, x2, y2], label }) =>
    shape(
      "svg",
      { class: "box", x: percent(x1), y: percent(y1), width: percent(x2 - x1), height: percent(y2 - y1) },
      shape("rect", { width: "100%", height: "100%" }),
      shape("text", { y: y1 < 0.06 ? 13 : -4, ...(x1 > 0.55 && { x: "100%", "text-anchor": "end" }) }, label),
    ),
  );
  const frame = element("div", { className: "photo absent" }, "Loading the photo…");
  const load = () =>
    photoAt(photo.url).then(
      (src) => {
        const link = element("a", { className: "photo", href: src, target: "_blank" }, element("img", { src, alt: `Photo: ${title}` }));
        link.append(shape("svg", { "aria-hidden": "true" }, ...boxes));
        frame.replaceWith(link);
      },
      () => frame.replaceChildren("The photo is not on this phone. ", button("Try again", load)),
    );
  if (photo.size) frame.style.aspectRatio = photo.size.join(" / ");
  load();
  return frame;
}

export function drawAction(action, { onRetry, onEdit, onDiscard }) {
  const when = new Date(action.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const entry = element(
    "article",
    { className: `card unsent${action.refusal ? " refused" : ""}`, id: `action-${action.id}`, tabIndex: -1 },
    element("h3", {}, titleOf(action)),
    element("p", { className: "fact" }, [when, ...(action.summary ?? [])].join(" · ")),
    action.refusal
      ? element("p", { className: "notice error", role: "alert" }, element("strong", {}, "Not recorded. "), action.refusal)
      : element("p", { className: "tags" }, tag("Waiting to be sent", "warn")),
  );
  if (!action.refusal) return entry;
  const choices = element(
    "div",
    { className: "lesser" },
    button("Send again", () => onRetry(action)),
    ...(action.typed ? [button("Edit", () => onEdit(action))] : []),
    button("Discard", () => onDiscard(action)),
  );
  if (action.hasPhoto) {
    const link = (photo) => element("a", { href: URL.createObjectURL(photo), download: `photo-${action.at.slice(0, 10)}` }, "Save the photo");
    photoOf(action.name).then((photo) => choices.append(link(photo)));
  }
  entry.append(choices);
  return entry;
}
