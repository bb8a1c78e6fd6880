// A segment on a page of its own.
import { setUpPhotos } from "./photos.js";

setUpPhotos();
document.querySelector(".lanes")?.addEventListener("click", ({ target }) => {
  const id = target.closest("[data-segment]")?.dataset.segment;
  if (id) location.assign(`/segments/${id}/`);
});
