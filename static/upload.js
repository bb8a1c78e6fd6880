// Sends a survey's footage: small files a few at a time, and large ones in chunks.
// It retries by itself, and skips whatever the server has already.
import { byId, get, send } from "./dom.js";

const FILES_PER_REQUEST = 40;
const BYTES_PER_REQUEST = 8 * 2 ** 20;
const LONGEST_WAIT_MS = 15_000;
const CLUTTER = /(^|\/)(\.|__MACOSX|Thumbs\.db|desktop\.ini)/i;

const form = byId("upload");
const progress = form.querySelector("progress");
const say = (text) => (byId("upload-status").textContent = text);
const megabytes = (bytes) => `${Math.ceil(bytes / 2 ** 20).toLocaleString()} MB`;
const total = (files) => files.reduce((sum, { file }) => sum + file.size, 0);
let chosen = [];
let survey = form.dataset.survey;

function choose(files) {
  chosen = files.filter(({ name }) => !CLUTTER.test(name));
  say(`${chosen.length.toLocaleString()} files chosen, ${megabytes(total(chosen))}.`);
}

async function filesUnder(entry) {
  const settled = (ask) => new Promise(ask);
  if (entry.isFile) return [{ name: entry.fullPath.slice(1), file: await settled((...both) => entry.file(...both)) }];
  const reader = entry.createReader();
  const found = [];
  for (let some; (some = await settled((...both) => reader.readEntries(...both))).length; ) {
    found.push(await Promise.all(some.map(filesUnder)));
  }
  return found.flat(2);
}

async function patiently(work) {
  for (let waitMs = 500; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
    try {
      return await work();
    } catch (error) {
      if (error.status === 409) return error.answer;
      if (error.refused && error.status <= 500) throw error;
      say("The connection dropped. Trying again.");
      await new Promise((wake) => setTimeout(wake, waitMs));
    }
  }
}

function advance(bytes) {
  progress.value += bytes;
  say(`Uploading, ${megabytes(progress.value)} of ${megabytes(progress.max)}. Keep this page open.`);
}

/** Null if the card was pulled out or cannot be read, which no retry would mend. */
const inMemory = (blob) => blob.arrayBuffer().then((bytes) => new Blob([bytes]), () => null);

async function sendLarge({ name, file }) {
  let upload = await patiently(() => send(`surveys/${survey}/files/`, { name, size: file.size }));
  advance(upload.received);
  while (upload.received < file.size) {
    const { id, received } = upload;
    const chunk = await inMemory(file.slice(received, received + BYTES_PER_REQUEST));
    if (!chunk) return; // the survey says how much of it came
    upload = await patiently(() => send(`surveys/${survey}/files/${id}/${received}/`, chunk, "PUT"));
    advance(upload.received - received);
  }
}

async function sendSmall(files) {
  const body = new FormData();
  for (const { name, file } of files) {
    body.append("photos", (await inMemory(file)) ?? new Blob(), "photo");
    body.append("names", name);
  }
  await patiently(() => send(`surveys/${survey}/photos/`, body));
  advance(total(files));
}

async function sendAll() {
  const settings = Object.fromEntries(["name", "mode", "camera"].map((key) => [key, form.elements[key]?.value]));
  survey ??= (await patiently(() => send("surveys/", settings))).id;
  // After a reload or a crash, this address offers to carry on.
  history.replaceState(null, "", `/surveys/${survey}/`);
  const received = await patiently(() => get(`surveys/${survey}/received/`));
  const known = new Set(received.map(({ name, size }) => `${size} ${name}`));
  const waiting = chosen.filter(({ name, file }) => !known.has(`${file.size} ${name}`));
  Object.assign(progress, { max: total(chosen) || 1, value: total(chosen) - total(waiting) });
  let batch = [];
  for (const each of waiting) {
    if (each.file.size > BYTES_PER_REQUEST) {
      await sendLarge(each);
    } else if (batch.push(each) === FILES_PER_REQUEST || total(batch) > BYTES_PER_REQUEST) {
      await sendSmall(batch);
      batch = [];
    }
  }
  if (batch.length) await sendSmall(batch);
  await patiently(() => send(`surveys/${survey}/submit/`));
}

form.elements.photos.onchange = ({ target }) => choose([...target.files].map((file) => ({ name: file.name, file })));
byId("drop").ondragover = (event) => event.preventDefault();
byId("drop").ondrop = async (event) => {
  event.preventDefault();
  const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  choose((await Promise.all(entries.map(filesUnder))).flat());
  form.requestSubmit();
};
form.onsubmit = async (event) => {
  event.preventDefault();
  if (!chosen.length) return say("Choose some files first.");
  const button = form.querySelector("button");
  if (button.disabled) return;
  [button.disabled, progress.hidden, onbeforeunload] = [true, false, (leaving) => leaving.preventDefault()];
  const sent = await sendAll().then(() => true, (error) => void say(error.message));
  [button.disabled, progress.hidden, onbeforeunload] = [false, true, null];
  if (sent) location.reload();
};
