// Photos of defects, kept for when there is no signal, and photos that the crew takes.
import { forget, keep, namesUnder, photoOf } from "./vault.js";

const FETCHING_MS = 30_000;
const LONGEST_SIDE_PX = 1600;

const addresses = new Map();
let fetching = Promise.resolve(); // one at a time, so that they hold up no action

/** An address that an <img> can show, or a rejection if the photo is not to be had. */
export function photoAt(url) {
  if (!addresses.has(url)) {
    const loading = load(url).then(URL.createObjectURL);
    addresses.set(url, loading);
    loading.catch(() => addresses.delete(url));
  }
  return addresses.get(url);
}

async function load(url) {
  return (await photoOf(`photo${url}`)) ?? (fetching = fetching.catch(() => {}).then(() => download(url)));
}

async function download(url) {
  if (!navigator.onLine) throw new Error("No signal");
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(FETCHING_MS) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const photo = await response.blob();
  await keep(`photo${url}`, null, photo);
  return photo;
}

/** Fetches the photos of some cards ahead of need, and drops those of cards that have gone. */
export async function stockPhotos(wanted, cards) {
  const current = new Set(cards.map((card) => `photo${card.photo?.url}`));
  for (const name of await namesUnder("photo")) if (!current.has(name)) await forget(name);
  for (const { photo } of wanted) if (photo) await photoAt(photo.url).catch(() => {});
}

/** Small enough for a weak signal. What the browser cannot read, such as HEIC, goes as it is. */
export async function shrunk(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const share = Math.min(1, LONGEST_SIDE_PX / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * share), Math.ceil(picture.height * share));
  canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
}
