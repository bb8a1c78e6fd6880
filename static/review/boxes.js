// The boxes on the photo under review, and editing the chosen one.
import { byId, percent, pointOn, shape } from "../dom.js";

const STEP = 0.005;
const LEAST_SIDE = 0.01;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const words = (kind) => kind.replaceAll("_", " ");

export function drawBoxes(findings, chosen) {
  const drawn = [...findings.filter((each) => each.id !== chosen.id), chosen].map((finding) => {
    const [x1, y1, x2, y2] = finding.box;
    const styles = { box: true, chosen: finding === chosen, context: finding !== chosen, void: finding.stands === false };
    const mark = { accepted: " ✓", rejected: " ✗" }[finding.decision] ?? "";
    return shape(
      "svg",
      {
        class: Object.keys(styles).filter((name) => styles[name]).join(" "),
        "data-id": finding.id ?? "",
        ...{ x: percent(x1), y: percent(y1), width: percent(x2 - x1), height: percent(y2 - y1) },
      },
      shape("rect", { width: "100%", height: "100%" }),
      shape("text", { y: y1 < 0.05 ? 15 : -5, ...(x1 > 0.6 && { x: "100%", "text-anchor": "end" }) }, words(finding.kind) + mark),
    );
  });
  byId("boxes").replaceChildren(...drawn);
}

/** The box after an arrow key, or null for any other key. */
export function nudged([x1, y1, x2, y2], { key, shiftKey }) {
  if (!ARROWS[key]) return null;
  const [x, y] = ARROWS[key].map((step) => step * STEP);
  const box = shiftKey ? [x1, y1, x2 + x, y2 + y] : [x1 + x, y1 + y, x2 + x, y2 + y];
  const kept = box.map((share) => Math.min(1, Math.max(0, share)));
  return isBox(kept) ? kept : [x1, y1, x2, y2];
}

/** A drag draws a box; a click picks one. */
export function onPointer(onDraw, onPick) {
  const stage = byId("stage");
  let start = null;
  stage.onpointerdown = (event) => {
    start = { at: pointOn(stage, event), id: Number(event.target.closest(".box")?.dataset.id) };
    stage.setPointerCapture(event.pointerId);
  };
  stage.onpointermove = (event) => {
    if (!start) return;
    const [[ax, ay], [bx, by]] = [start.at, pointOn(stage, event)];
    const box = [Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)];
    if (!isBox(box)) return;
    start.id = null;
    onDraw(box);
  };
  stage.onpointerup = stage.onpointercancel = () => {
    if (start?.id) onPick(start.id);
    start = null;
  };
}

const isBox = ([x1, y1, x2, y2]) => x2 - x1 >= LEAST_SIDE && y2 - y1 >= LEAST_SIDE;
