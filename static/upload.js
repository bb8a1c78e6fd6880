// Sends a survey's photos a few at a time. After a failure, Upload carries on where it stopped.
import { byId, request } from "./dom.js";

const FILES_PER_REQUEST = 20;
const BYTES_PER_REQUEST = 16 * 2 ** 20;
const LARGEST_BYTES = 64 * 2 ** 20;

const form = byId("upload");
const progress = form.querySelector("progress");
const say = (text) => (byId("upload-status").textContent = text);
let waiting = [];
let skipped = 0;
let survey = null;

function choose(files) {
  const own = files.filter((file) => !file.name.startsWith("."));
  waiting = own.filter((file) => file.size <= LARGEST_BYTES);
  skipped = own.length - waiting.length;
  survey = null;
  say(`${waiting.length} files chosen.${skipped ? ` ${skipped} over 64 MB are left out.` : ""}`);
}

async function filesUnder(entry) {
  if (entry.isFile) return [await new Promise((...settle) => entry.file(...settle))];
  const reader = entry.createReader();
  const found = [];
  for (let some; (some = await new Promise((...settle) => reader.readEntries(...settle))).length; ) {
    found.push(...(await Promise.all(some.map(filesUnder))).flat());
  }
  return found;
}

async function post(path, entries = []) {
  const body = new FormData();
  for (const entry of entries) body.append(...entry);
  const headers = { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  return (await request(`/api/v1/surveys/${path}`, { method: "POST", body, headers })).json();
}

async function send() {
  if (!survey) {
    survey = await post("", ["name", "mode"].map((key) => [key, form.elements[key].value]));
    progress.max = waiting.length;
  }
  while (waiting.length) {
    progress.value = progress.max - waiting.length;
    say(`Uploading, ${progress.value} of ${progress.max}. Keep this page open.`);
    let bytes = 0;
    const some = waiting
      .slice(0, FILES_PER_REQUEST)
      .filter((file, at) => (bytes += file.size) <= BYTES_PER_REQUEST || at === 0);
    await post(`${survey.id}/photos/`, some.map((file) => ["photos", file]));
    waiting.splice(0, some.length);
  }
  await post(`${survey.id}/submit/`);
  location.assign(`/surveys/${survey.id}/`);
}

form.elements.photos.onchange = ({ target }) => choose([...target.files]);
byId("drop").ondragover = (event) => event.preventDefault();
byId("drop").ondrop = async (event) => {
  event.preventDefault();
  const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  choose((await Promise.all(entries.map(filesUnder))).flat());
};
form.onsubmit = async (event) => {
  event.preventDefault();
  if (!waiting.length && !survey) return say("Choose some photos first.");
  event.submitter.disabled = true;
  progress.hidden = false;
  try {
    await send();
  } catch (error) {
    say(error.refused ? error.message : "The connection dropped. Press Upload to carry on.");
    event.submitter.disabled = false;
    progress.hidden = !survey;
  }
};
