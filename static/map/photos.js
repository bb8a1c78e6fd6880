// Steps along a segment's photos. Past either end, it follows the drive onto the next segment.
import { byId } from "../dom.js";

export function setUpPhotos(onShow = () => {}) {
  const strip = byId("photos");
  if (!strip) return onShow(null);
  const figures = [...strip.children];
  const [back, on, slider] = ["photo-back", "photo-on", "photo-slider"].map(byId);
  const [before, after] = [byId("photos-before"), byId("photos-after")];
  const placeOf = (figure) => figure.offsetLeft - figures[0].offsetLeft;
  let shown;

  function note(nth) {
    if (nth === shown) return;
    slider.value = shown = nth;
    slider.ariaValueText = figures[nth].querySelector("figcaption").textContent;
    byId("photo-number").textContent = Number(strip.dataset.before) + nth + 1;
    back.ariaDisabled = !nth && !before;
    on.ariaDisabled = nth === figures.length - 1 && !after;
    onShow(figures[nth].dataset);
  }

  function go(nth) {
    if (!figures[nth]) return (nth < 0 ? before : after)?.click();
    strip.scrollLeft = placeOf(figures[nth]);
    note(nth);
  }

  strip.onscroll = () => note(Math.min(figures.length - 1, Math.round(strip.scrollLeft / (placeOf(figures.at(-1)) / (figures.length - 1) || 1))));
  strip.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    go(shown + step);
  };
  back.onclick = () => go(shown - 1);
  on.onclick = () => go(shown + 1);
  slider.oninput = () => go(slider.valueAsNumber);
  go(figures.findIndex(({ dataset }) => dataset.photo === strip.dataset.photo));
}
