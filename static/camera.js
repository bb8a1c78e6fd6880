// Sets a camera's horizon on a sample frame, with a lane drawn over it to check by.
import { byId, percent, pointOn, shape } from "./dom.js";

const HALF_LANE_M = 1.75;
const MARKS_M = [3, 5, 10, 15];

function start(fields, stage, picture) {
  let isPanorama = false;
  let dragged = null;

  /** Where a point of the road shows: the inverse of the server's `Camera`. */
  function onScreen(rightM, aheadM) {
    const aspect = picture.naturalHeight / picture.naturalWidth;
    const [height, view, horizon] = ["height_m", "field_of_view", "horizon"].map((name) => Number(fields[name].value));
    const focal = 0.5 / Math.tan((view * Math.PI) / 360);
    const pitch = Math.atan(((0.5 - horizon) * aspect) / focal);
    const depth = aheadM * Math.cos(pitch) + height * Math.sin(pitch);
    const below = height * Math.cos(pitch) - aheadM * Math.sin(pitch);
    return [0.5 + (focal * rightM) / depth, 0.5 + (focal * below) / depth / aspect];
  }

  const line = ([x1, y1], [x2, y2], style = "") =>
    shape("line", { class: style, x1: percent(x1), y1: percent(y1), x2: percent(x2), y2: percent(y2) });
  const label = ([x, y], text) => shape("text", { x: percent(x), y: percent(y), dx: 6, dy: -5 }, text);

  function draw() {
    if (!picture.naturalWidth) return;
    stage.style.setProperty("--aspect", picture.naturalWidth / picture.naturalHeight);
    const edges = ["horizon", "bonnet"].slice(Number(isPanorama)).map((name) => [name, Number(fields[name].value)]);
    byId("guides").replaceChildren(
      ...[-HALF_LANE_M, HALF_LANE_M].map((side) => line(onScreen(side, 1), onScreen(side, 1000))),
      ...MARKS_M.flatMap((m) => [line(onScreen(-HALF_LANE_M, m), onScreen(HALF_LANE_M, m)), label(onScreen(0, m), `${m} m`)]),
      ...edges.flatMap(([name, row]) => [line([0, row], [1, row], "edge"), label([0, row], name)]),
    );
  }

  function drag(event) {
    if (!dragged) return;
    dragged.value = Math.min(Number(dragged.max), pointOn(stage, event)[1]).toFixed(3);
    draw();
  }

  stage.onpointerdown = (event) => {
    const away = (field) => Math.abs(field.value - pointOn(stage, event)[1]);
    dragged = !isPanorama && away(fields.horizon) < 2 * away(fields.bonnet) ? fields.horizon : fields.bonnet;
    stage.setPointerCapture(event.pointerId);
    drag(event);
  };
  stage.onpointermove = drag;
  stage.onpointerup = stage.onpointercancel = () => (dragged = null);
  byId("camera").oninput = picture.onload = draw;

  const profiles = JSON.parse(byId("profiles").textContent);
  const take = (profile, names) => names.forEach((name) => (fields[name].value = profile[name]));
  byId("preset").oninput = ({ target }) => {
    if (!target.value) return;
    take(profiles[target.value], ["height_m", "field_of_view", "horizon", "bonnet", "yaw"]);
    fields.panoramic.checked = profiles[target.value].panoramic;
  };
  const samples = document.querySelectorAll("[data-photo]");
  for (const button of samples) {
    button.onclick = () => {
      // A panorama's view is cut level, so its horizon is known.
      isPanorama = fields.horizon.readOnly = fields.field_of_view.readOnly = "panorama" in button.dataset;
      if (isPanorama) take(profiles.find((each) => each.name === "360"), ["horizon", "field_of_view"]);
      picture.src = button.dataset.photo;
    };
  }
  samples[0].click();
}

if (byId("camera")) start(byId("camera").elements, byId("stage"), byId("sample"));
