// What the phone keeps, encrypted with a key that it has only while its owner is signed in.
const COOKIE = "field_key";
const STORE = "sealed";
const YEAR_S = 365 * 24 * 3600;

const heldKey = () => document.cookie.match(new RegExp(`(?:^|; )${COOKIE}=(\\d+\\.[0-9a-f]{64})`))?.[1];
const opened = heldKey();
const [ownerId, secret] = opened?.split(".") ?? [];

/** The id of the user who opened this page, or null if nobody is signed in. */
export const owner = opened ? Number(ownerId) : null;
export const ownerChanged = () => heldKey() !== opened;

/** Locks the phone at once. The server ends the session when it next hears from it. */
export function signOut() {
  document.cookie = `${COOKIE}=signed-out; path=/; max-age=${YEAR_S}; samesite=lax${location.protocol === "https:" ? "; secure" : ""}`;
}

let ready;
function open() {
  const request = indexedDB.open("chainage-field");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const bytes = Uint8Array.from(secret.match(/../g), (pair) => parseInt(pair, 16));
  return Promise.all([
    new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: () => fail(request.error) })),
    crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]),
  ]);
}

/** Resolves once the change is on disk. */
async function inStore(mode, work) {
  const [database] = await (ready ??= open());
  const transaction = database.transaction(STORE, mode, { durability: "strict" });
  const request = work(transaction.objectStore(STORE));
  return new Promise((done, fail) => {
    transaction.oncomplete = () => done(request.result);
    transaction.onabort = () => fail(transaction.error);
  });
}

async function seal(blob) {
  const [[, key], iv] = [await (ready ??= open()), crypto.getRandomValues(new Uint8Array(12))];
  return { iv, type: blob.type, data: await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, await blob.arrayBuffer()) };
}

/** Undefined if there is nothing there, or nothing that this key opens. */
async function unseal(name, part) {
  const sealed = (await inStore("readonly", (store) => store.get(`${owner}/${name}`)))?.[part];
  if (!sealed) return undefined;
  const [, key] = await ready;
  const clear = await crypto.subtle.decrypt({ name: "AES-GCM", iv: sealed.iv }, key, sealed.data).catch(() => undefined);
  return clear && new Blob([clear], { type: sealed.type });
}

/** Keeps a value and perhaps a photo, both or neither. */
export async function keep(name, value, photo) {
  const record = { value: await seal(new Blob([JSON.stringify(value)])), photo: photo && (await seal(photo)) };
  await inStore("readwrite", (store) => store.put(record, `${owner}/${name}`));
}

export async function valueOf(name) {
  const clear = await unseal(name, "value");
  return clear && JSON.parse(await clear.text());
}

export const photoOf = (name) => unseal(name, "photo");
export const forget = (name) => inStore("readwrite", (store) => store.delete(`${owner}/${name}`));

/** The owner's names that start so, in order. */
export async function namesUnder(start) {
  const own = `${owner}/`;
  const keys = await inStore("readonly", (store) => store.getAllKeys(IDBKeyRange.bound(own + start, `${own}${start}\uffff`)));
  return keys.map((key) => key.slice(own.length));
}
