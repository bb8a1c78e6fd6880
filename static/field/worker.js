// Opens the field page with no signal. It keeps only what is the same for every user.
// The server puts KEPT before this: the page, its offline shell, their files, and a version.
const CACHE = `field-${KEPT.version}`;
const PATIENCE_MS = 8000;
const shells = new Set(); // pages that were opened from the cache, and so take their files from it

addEventListener("install", (event) => {
  // A redirect would be to the sign-in page.
  const fresh = (url) => new Request(url, { cache: "reload", redirect: "error" });
  const kept = caches.open(CACHE).then((cache) => cache.addAll([KEPT.shell, ...KEPT.files].map(fresh)));
  event.waitUntil(kept.then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const old = caches.keys().then((names) => names.filter((name) => name.startsWith("field-") && name !== CACHE));
  event.waitUntil(old.then((names) => Promise.all(names.map((name) => caches.delete(name)))).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin || event.request.method !== "GET") return;
  if (pathname === KEPT.page) event.respondWith(pageOrShell(event));
  if (KEPT.files.includes(pathname)) {
    event.respondWith(shells.has(event.clientId) ? stored(pathname) : promptly(event.request).catch(() => stored(pathname)));
  }
});

const stored = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

async function pageOrShell({ request, resultingClientId }) {
  try {
    return await promptly(request);
  } catch {
    shells.add(resultingClientId);
    return stored(KEPT.shell);
  }
}

/** A weak signal hangs rather than fails, and a proxy answers for a server that is down. */
async function promptly(request) {
  const late = new Promise((_, fail) => setTimeout(fail, PATIENCE_MS));
  const response = await Promise.race([fetch(request), late]);
  if (response.status >= 500) throw new Error(`The server answered ${response.status}.`);
  return response;
}
