// The tool that draws an area, to which the figures, defects and table then keep.
import { byId } from "../dom.js";
import { Area } from "./area.js";
import { remember, state } from "./state.js";

export function setUpDrawing(map, onChange) {
  const area = new Area(map);

  function showTools() {
    byId("drawing").hidden = !area.isOpen && !area.wkt;
    byId("drawing-help").hidden = byId("drawing-steps").hidden = !area.isOpen;
    byId("draw").ariaPressed = area.isOpen;
    byId("analyse-area").hidden = area.isOpen;
    byId("analyse-area").search = new URLSearchParams({ by: "area", area: area.wkt, mode: state.mode });
    byId("map").classList.toggle("drawing", area.isOpen);
    map.doubleClickZoom[area.isOpen ? "disable" : "enable"]();
  }

  function open(isOpen) {
    area.isOpen = isOpen;
    if (!isOpen && !area.wkt) area.set([]);
    showTools();
    byId(isOpen ? "map" : "draw").focus();
  }

  area.isOpen = false;
  area.wkt = state.area;
  area.layer.addTo(map);
  remember({ area: area.wkt });
  area.addEventListener("change", () => {
    showTools();
    if (area.wkt === state.area) return;
    remember({ area: area.wkt });
    onChange();
  });
  byId("draw").onclick = () => open(!area.isOpen);
  byId("finish-area").onclick = () => open(false);
  byId("use-view").onclick = () => (area.useView(map), open(false));
  byId("undo-corner").onclick = () => area.undo();
  byId("clear-area").onclick = () => (area.set([]), open(false));
  showTools();
  return { isOpen: () => area.isOpen, finish: () => open(false) };
}
